"""`karat leakage`."""

import json
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from karat._cli.options import CoreName, Operations, Protected
from karat._common.errors import InputError
from karat._common.files import replacing

_PLOT_FORMATS = ".png", ".svg", ".pdf"


def leakage(
    core: CoreName,
    protected: Protected = False,
    operation: Annotated[
        str | None, typer.Option(metavar="NAME", help="As in a job. By default signing, or x448 on that core.")
    ] = None,
    traces: Annotated[int, typer.Option(metavar="N", help="Traces in each of the two sets.")] = 2000,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the keys and the entropy.")] = 0,
    no_blinding: Annotated[
        bool, typer.Option("--no-blinding", help="With --protected: make the blinding factor zero, which must leak.")
    ] = False,
    registers: Annotated[
        bool, typer.Option("--registers", help="Run the traces again, to name the registers in the worst cycles.")
    ] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new .png, .svg or .pdf file. By default leakage-CORE.png.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
    operations: Operations = None,
) -> None:
    """Test the simulated switching of the registers for a leak of the key."""
    # The imports in here load NumPy and Matplotlib, for which no other command should wait.
    from karat._evidence.leakage import LeakageTest
    from karat._evidence.operations import default_operation
    from karat._evidence.target import Target

    target = Target(core, protected, blinding=not no_blinding, operations=tuple(operations) if operations else None)
    test = LeakageTest(target, default_operation(target.described) if operation is None else operation, traces, seed)
    plot = plot or _unused_name(f"leakage-{core}" + (f"-{target.build_name}" if protected else ""))
    if plot.suffix.lower() not in _PLOT_FORMATS:
        raise InputError(f"cannot tell the format of {plot}: end the name of a plot in .png, .svg or .pdf")
    if plot.exists():
        raise InputError(f"{plot} exists; move it, or give --plot another name")
    with replacing(plot) as draft:
        result = test.run()
        summary: dict[str, Any] = result.summary() | {"plot": str(plot)}
        if registers:
            found = test.worst_registers([worst["cycle"] for worst in summary["worst"]])
            for worst in summary["worst"]:
                worst["registers"] = found[worst["cycle"]]
        from karat._evidence.plot import draw

        draft.write_bytes(draw(result, plot.suffix.lower()[1:]))
    print(json.dumps(summary) if as_json else "\n".join(_described(summary)))


def _unused_name(stem: str) -> Path:
    names = (Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png") for number in count(1))
    return next(name for name in names if not name.exists())


def _described(summary: dict[str, Any]) -> list[str]:
    lines = ["Registers        Bits   max |t|"]
    lines += [f"{name:<10} {group['bits']:>10,} {group['max_t']:>9.2f}" for name, group in summary["groups"].items()]
    lines += ["", "The worst cycles, each with the instruction that is being decoded:"]
    for worst in summary["worst"]:
        lines.append("{cycle:>9,} {t:>10.2f}  {group:<9} {address:>4} in {routine}: {instruction}".format(**worst))
        lines += [f"{t:>20.2f}    {name}" for name, t in worst.get("registers", {}).items()]
    if summary["left_out"]:
        lines += ["", "Left out:"]
    for cycles in summary["left_out"]:
        lines.append("{first:>9,} to {last:,}: {reason}, in {routine}; max |t| {max_t:.2f}".format(**cycles))
    verdict = "a leak: above" if summary["max_t"] > summary["threshold"] else "no leak found: at most"
    return [
        *lines,
        "",
        f"max_t {summary['max_t']:.2f} in {summary['cycles']:,} cycles, with 2 sets of {summary['traces']:,} traces; "
        f"{verdict} {summary['threshold']}.",
        f"The plot is {summary['plot']}. This simulates registers: it sees no glitches, and measures no board.",
    ]
