"""Runs the leakage tests and fault campaigns of results/. It keeps current results, and resumes a stopped run."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from karat._common.errors import KaratError
from karat._common.files import write_file
from karat._evidence.faults import FaultCampaign
from karat._evidence.leakage import LeakageTest
from karat._evidence.operations import SECRET_OPERATIONS, secret_operations
from karat._evidence.plot import draw
from karat._evidence.report import PLOTTED, Result, failures
from karat._evidence.store import read_results, update_results
from karat._evidence.target import BUILDS, Target
from karat._spec.cores import CORES

KINDS = "leakage", "faults", "aimed"

# The traces in each of a leakage test's two sets, on a protected core.
_TRACES = {
    "x448": 10_000,
    "curve448": 1000,
    "curve448-compact": 100,
    "weierstrass256": 1000,
    "weierstrass384": 100,
    "weierstrass521": 50,
}
# The plain and the unblinded builds are expected to leak, which far fewer traces show.
_TRACES_TO_SHOW_A_LEAK = dict.fromkeys(CORES, 40) | {"x448": 500}
_FAULTS = dict.fromkeys(CORES, 200) | {"x448": 2000, "weierstrass256": 2000}
# Three cores get many aimed faults. Each of the others runs the same formulas as one of them, and simulates slower.
_AIMED_FAULTS = dict.fromkeys(CORES, 100) | {"x448": 1000, "curve448": 1000, "weierstrass256": 1000}
_AIMED_AT_A_PLAIN_CORE = 50


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m karat._evidence", description=__doc__)
    for name, choices in ("core", CORES), ("kind", KINDS), ("build", BUILDS), ("operation", SECRET_OPERATIONS):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=list(choices), help="by default all")
    parser.add_argument("--traces", type=int, help="in each set, instead of the published number")
    parser.add_argument("--faults", type=int, help="in each campaign, instead of the published number")
    parser.add_argument("--output", type=Path, default=Path("results"), help="by default %(default)s")
    parser.add_argument("--again", action="store_true", help="run a campaign even if its stored result is current")
    parser.add_argument("--report-only", action="store_true", help="only mark stale results and rewrite README.md")
    arguments = parser.parse_args()
    if arguments.faults is not None and arguments.faults < 1:
        parser.error("--faults must be at least 1")
    return arguments


def _campaigns(chosen: argparse.Namespace) -> Iterator[tuple[str, LeakageTest | FaultCampaign]]:
    for core in chosen.core:
        for build in chosen.build:
            # The unblinded build serves only as a control for the leakage test, and one core is enough for that.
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


def _is_current(stored: Result, campaign: LeakageTest | FaultCampaign) -> bool:
    """Tells whether a stored result is of the present RTL, and of as many traces or trials as the campaign asks for."""
    size = "traces" if isinstance(campaign, LeakageTest) else "trials"
    return (stored["rtl"], stored[size]) == (campaign.target.rtl_hash, getattr(campaign, size))


def _run_and_store(name: str, campaign: LeakageTest | FaultCampaign, folder: Path) -> Result:
    if isinstance(campaign, LeakageTest):
        leakage = campaign.run()
        result = leakage.summary()
        if name in PLOTTED:
            (folder / "plots").mkdir(exist_ok=True)
            write_file(folder / "plots" / f"{name}.png", draw(leakage))
    else:
        result = campaign.run()
        if not campaign.target.protected:
            # A plain core promises nothing about faults, so its hundreds of failing cases are only counted.
            del result["cases"]
    update_results(folder, {name: result})
    return result


def main() -> int:
    """Returns the exit status, which is 1 if the result of a chosen campaign misses its target."""
    chosen, missed = _arguments(), False
    campaigns = [] if chosen.report_only else list(_campaigns(chosen))
    if not campaigns and not chosen.report_only:
        raise KaratError("no campaign fits these options")
    chosen.output.mkdir(parents=True, exist_ok=True)
    for name, campaign in campaigns:
        result = read_results(chosen.output).get(name)
        if chosen.again or result is None or not _is_current(result, campaign):
            result = _run_and_store(name, campaign, chosen.output)
        misses = failures(result)
        missed |= bool(misses)
        print(f"{name}: {result.get('outcomes') or result['max_t']}", *misses, sep="; MISSED: ", flush=True)
    update_results(chosen.output, {})
    return int(missed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (KaratError, OSError) as error:
        print("karat:", error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
