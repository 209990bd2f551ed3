"""Runs the leakage tests and fault campaigns of results/. It keeps current results, and resumes a stopped run."""

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from karat._common.errors import KaratError
from karat._common.files import write_file
from karat._evidence.faults import FaultCampaign
from karat._evidence.leakage import FEWEST_TRACES, LeakageTest
from karat._evidence.operations import SECRET_OPERATIONS, secret_operations
from karat._evidence.plot import draw
from karat._evidence.report import PLOTTED, Result, failures
from karat._evidence.store import read_results, update_results
from karat._evidence.target import BUILDS, published_target
from karat._spec.cores import CORES

KINDS = "leakage", "faults"

# Four cores get the long campaigns. Each of the others runs the same formulas as one of them, and simulates slower.
_THOROUGHLY_TESTED = "x448", "curve448", "weierstrass256", "fast256"
# The traces in each of a leakage test's two sets, on a protected core.
_TRACES = dict.fromkeys(CORES, 100) | dict.fromkeys(_THOROUGHLY_TESTED, 1000) | {"mini": FEWEST_TRACES}
# This test raises false alarms with 20 and with 40 traces, as results/README.md explains.
_MORE_TRACES = {("mini", "ecdsa_sign"): 100}
_MINUTES = dict.fromkeys(CORES, 1.0) | dict.fromkeys(_THOROUGHLY_TESTED, 60.0) | {"mini": 30.0}
# The plain and the unblinded builds are controls. They must fail, which far less work shows.
_TRACES_OF_A_CONTROL, _MINUTES_OF_A_CONTROL = 40, 1.0


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m karat._evidence", description=__doc__)
    for name, choices in ("core", CORES), ("kind", KINDS), ("build", BUILDS):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=list(choices), help="by default all")
    parser.add_argument(
        "--operation", nargs="+", choices=SECRET_OPERATIONS, default=SECRET_OPERATIONS, help="of the leakage tests"
    )
    parser.add_argument("--traces", type=int, help="in each set, instead of the published number")
    parser.add_argument("--faults", type=int, help="trials in each campaign, instead of the published minutes")
    parser.add_argument("--output", type=Path, default=Path("results"), help="by default %(default)s")
    parser.add_argument("--again", action="store_true", help="run a campaign even if its stored result is current")
    parser.add_argument("--report-only", action="store_true", help="only mark stale results and rewrite README.md")
    return parser.parse_args()


def _campaigns(chosen: argparse.Namespace) -> Iterator[tuple[str, LeakageTest | FaultCampaign]]:
    for core, build in product(chosen.core, chosen.build):
        if core not in {"protected": CORES, "plain": _THOROUGHLY_TESTED, "unblinded": ["x448"]}[build]:
            continue
        target, is_control = published_target(core, build), build != "protected"
        if "leakage" in chosen.kind:
            for operation in (name for name in secret_operations(target.described) if name in chosen.operation):
                published = _TRACES_OF_A_CONTROL if is_control else _MORE_TRACES.get((core, operation), _TRACES[core])
                traces = published if chosen.traces is None else chosen.traces
                yield f"leakage-{core}-{build}-{operation}", LeakageTest(target, operation, traces, resumable=True)
        if "faults" in chosen.kind and build != "unblinded":
            minutes = _MINUTES_OF_A_CONTROL if is_control else _MINUTES[core]
            yield f"faults-{core}-{build}", FaultCampaign(target, None, minutes, chosen.faults, resumable=True)


def _is_current(stored: Result, campaign: LeakageTest | FaultCampaign) -> bool:
    """Tells whether a stored result is of the present RTL, and as long as the campaign asks for."""
    size = "traces" if isinstance(campaign, LeakageTest) else "minutes" if campaign.trials is None else "trials"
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
