"""Runs the campaigns behind docs/evidence. Results that are current stay, and a stopped run goes on."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from karat._common.errors import KaratError
from karat._common.files import write_file
from karat._evidence.faults import FaultCampaign
from karat._evidence.leakage import LeakageTest
from karat._evidence.operations import SECRET_OPERATIONS, secret_operations
from karat._evidence.plot import draw
from karat._evidence.report import failures, report
from karat._evidence.target import BUILDS, Target
from karat._spec.cores import CORES

KINDS = "leakage", "faults", "aimed"

# A set's traces on the protected core. A leak that is meant to show needs few.
_TRACES = {
    "x448": 10_000,
    "curve448": 1000,
    "curve448-compact": 100,
    "weierstrass256": 1000,
    "weierstrass384": 100,
    "weierstrass521": 50,
}
_TRACES_TO_SHOW_A_LEAK = dict.fromkeys(CORES, 40) | {"x448": 500}
_FAULTS = dict.fromkeys(CORES, 200) | {"x448": 2000, "weierstrass256": 2000}
# The other cores run the same formulas as one of these three, and are slower to simulate.
_AIMED_FAULTS = dict.fromkeys(CORES, 100) | {"x448": 1000, "curve448": 1000, "weierstrass256": 1000}
_AIMED_AT_A_PLAIN_CORE = 50


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m karat._evidence", description=__doc__)
    for name, choices in ("core", CORES), ("kind", KINDS), ("build", BUILDS), ("operation", SECRET_OPERATIONS):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=list(choices), help="by default all")
    parser.add_argument("--traces", type=int, help="in each set, instead of the published number")
    parser.add_argument("--faults", type=int, help="in each campaign, instead of the published number")
    parser.add_argument("--output", type=Path, default=Path("docs/evidence"), help="by default %(default)s")
    parser.add_argument("--again", action="store_true", help="also where the stored result is current")
    parser.add_argument("--report-only", action="store_true", help="only rewrite README.md from the results")
    arguments = parser.parse_args()
    if arguments.faults is not None and arguments.faults < 1:
        parser.error("--faults must be at least 1")
    return arguments


def _campaigns(chosen: argparse.Namespace) -> Iterator[tuple[str, LeakageTest | FaultCampaign]]:
    for core in chosen.core:
        for build in chosen.build:
            # Only X448 is shown without blinding.
            if build == "unblinded" and (core != "x448" or "leakage" not in chosen.kind):
                continue
            target = Target(core, *BUILDS[build])
            for operation in (name for name in secret_operations(target.described) if name in chosen.operation):
                name = f"{core}-{build}-{operation}"
                if "leakage" in chosen.kind:
                    traces = _TRACES[core] if build == "protected" else _TRACES_TO_SHOW_A_LEAK[core]
                    traces = traces if chosen.traces is None else chosen.traces
                    yield f"leakage-{name}", LeakageTest(target, operation, traces, resumable=True)
                for kind, counts in ("faults", _FAULTS), ("aimed", _AIMED_FAULTS):
                    if kind in chosen.kind and build != "unblinded":
                        trials = _AIMED_AT_A_PLAIN_CORE if (kind, build) == ("aimed", "plain") else counts[core]
                        trials = chosen.faults or trials
                        yield (
                            f"{kind}-{name}",
                            FaultCampaign(target, operation, trials, kind == "aimed", resumable=True),
                        )


def _as_json(result: dict[str, Any]) -> bytes:
    """A line for each field, and for each item of a list."""

    def shown(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
        return json.dumps(value)

    return ("{\n" + ",\n".join(f' "{name}": {shown(value)}' for name, value in result.items()) + "\n}\n").encode()


def _write_report(folder: Path) -> None:
    results = {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}
    write_file(folder / "README.md", report(results).encode())


def _current(path: Path, campaign: LeakageTest | FaultCampaign) -> dict[str, Any] | None:
    """The stored result, if it is of this RTL and of as many traces or trials."""
    stored: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    size = "traces" if isinstance(campaign, LeakageTest) else "trials"
    return (
        stored if (stored.get("rtl"), stored.get(size)) == (campaign.target.rtl_hash, getattr(campaign, size)) else None
    )


def _run(campaign: LeakageTest | FaultCampaign, path: Path) -> dict[str, Any]:
    if isinstance(campaign, LeakageTest):
        leakage = campaign.run()
        result = leakage.summary()
        write_file(path.with_suffix(".png"), draw(leakage))
    else:
        result = campaign.run()
        if not campaign.target.protected:
            # A plain core promises nothing, and has hundreds.
            del result["cases"]
    write_file(path, _as_json(result))
    return result


def main() -> int:
    """The status is 1 if a result misses its target."""
    chosen, missed = _arguments(), False
    campaigns = [] if chosen.report_only else list(_campaigns(chosen))
    if not campaigns and not chosen.report_only:
        raise KaratError("no campaign fits these options")
    chosen.output.mkdir(parents=True, exist_ok=True)
    for name, campaign in campaigns:
        path = chosen.output / f"{name}.json"
        result = None if chosen.again else _current(path, campaign)
        if result is None:
            result = _run(campaign, path)
            _write_report(chosen.output)
        misses = failures(result)
        missed |= bool(misses)
        print(f"{name}: {result.get('outcomes') or result['max_t']}", *misses, sep="; MISSED: ", flush=True)
    _write_report(chosen.output)
    return int(missed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (KaratError, OSError) as error:
        print("karat:", error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
