"""`karat faults`."""

import json
from typing import Annotated, Any

import typer

from karat._cli.options import AsJson, Bits, CoreName, Operations, Protected
from karat._common.errors import InputError

_CASES_SHOWN = 10


def faults(
    core: CoreName,
    protected: Protected = False,
    operation: Annotated[str | None, typer.Option(metavar="NAME", help="As in a job. By default all.")] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="N", help="Of processor time, shared among all processors. By default 5.")
    ] = None,
    trials: Annotated[
        int | None, typer.Option(metavar="N", help="Run so many trials instead, the same on any machine.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the keys, the entropy and the upsets.")] = 0,
    as_json: AsJson = False,
    operations: Operations = None,
    bits: Bits = None,
) -> None:
    """Flip aimed bits in the simulated core, and count the wrong results."""
    # The imports in here load NumPy, for which no other command should wait.
    from karat._evidence.faults import DEFAULT_MINUTES, FaultCampaign
    from karat._evidence.target import Target

    if minutes is not None and trials is not None:
        raise InputError("give --minutes or --trials, not both")
    target = Target(core, protected, operations=tuple(operations) if operations else None, bits=bits)
    result = FaultCampaign(target, operation, DEFAULT_MINUTES if minutes is None else minutes, trials, seed).run()
    print(json.dumps(result) if as_json else "\n".join(_described(result)))


def _described(result: dict[str, Any]) -> list[str]:
    lines = ["Operation              Inputs    Trials    Wrong     Hung"]
    for name, each in result["operations"].items():
        lines.append("{name:<22} {inputs:>6} {trials:>9,} {wrong:>8,} {hung:>8,}".format(name=name, **each))
    lines += ["", *(f"{count:>9,} {outcome.replace('_', ' ')}" for outcome, count in result["outcomes"].items())]
    failures = [case for case in result["cases"] if case["outcome"] in ("wrong", "hung")]
    if failures:
        lines += ["", "Some of the upsets that got through:"]
    for case in failures[:: max(1, len(failures) // _CASES_SHOWN)][:_CASES_SHOWN]:
        lines.append(
            "{outcome:<5}  {operation}, {input}: bit {bit} of {register} in cycle {cycle:,} ({routine})".format(**case)
        )
    routines, classes = (
        f"{each['total'] - len(each['missed'])} of {each['total']}" for each in (result["routines"], result["classes"])
    )
    return [
        *lines,
        "",
        "{wrong:,} wrong and {hung:,} hung in {trials:,} trials, ".format(**result)
        + f"which reached {routines} routines and {classes} classes of register.",
        "This simulates one upset of a stored bit in each job, and is a sample of those. It measures no board.",
    ]
