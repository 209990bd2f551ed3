"""`karat leakage`."""

import json
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from karat._cli.options import AsJson, Bits, CoreName, Operations, Protected
from karat._common.errors import InputError
from karat._common.files import replacing

_PLOT_FORMATS = ".png", ".svg", ".pdf"


def leakage(
    core: CoreName,
    protected: Protected = False,
    operation: Annotated[
        str | None, typer.Option(metavar="NAME", help="As in a job. By default a signing, if the core has one.")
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
    as_json: AsJson = False,
    operations: Operations = None,
    bits: Bits = None,
) -> None:
    """Test the simulated switching of the registers for a leak of the key or the nonce."""
    # The imports in here load NumPy and Matplotlib, for which no other command should wait.
    from karat._evidence.leakage import LeakageTest
    from karat._evidence.operations import default_operation
    from karat._evidence.target import Target

    target = Target(
        core, protected, blinding=not no_blinding, operations=tuple(operations) if operations else None, bits=bits
    )
    test = LeakageTest(target, default_operation(target.described) if operation is None else operation, traces, seed)
    plot = plot or _unused_name(f"leakage-{core}" + (f"-{target.build_name}" if protected else ""))
    if plot.suffix.lower() not in _PLOT_FORMATS:
        raise InputError(f"cannot tell the format of {plot}: end the name of a plot in .png, .svg or .pdf")
    if plot.exists():
        raise InputError(f"{plot} exists; move it, or give --plot another name")
    with replacing(plot) as draft:
        result = test.run()
        summary: dict[str, Any] = result.summary() | {"plot": str(plot)}
        for series in sorted({worst["series"] for worst in summary["worst"]}) if registers else ():
            own = [worst for worst in summary["worst"] if worst["series"] == series]
            found = test.worst_registers(series, [worst["cycle"] for worst in own])
            for worst in own:
                worst["registers"] = found[worst["cycle"]]
        from karat._evidence.plot import draw

        draft.write_bytes(draw(result, plot.suffix.lower()[1:]))
    print(json.dumps(summary) if as_json else "\n".join(_described(summary)))


def _unused_name(stem: str) -> Path:
    names = (Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png") for number in count(1))
    return next(name for name in names if not name.exists())


def _described(summary: dict[str, Any]) -> list[str]:
    lines = ["Series  Traces   max |t|"]
    for number, each in enumerate(summary["series"]):
        lines.append("{0:>6} {traces:>7,} {max_t:>9.2f}  the {secret}, on {input}".format(number, **each))
    for secret, t in summary["controls"].items():
        lines.append(f"{t:>24.2f}  the control for the {secret}: with frozen entropy it must leak")
    lines += ["", "Registers        Bits   max |t|   One trace"]
    for name, group in summary["groups"].items():
        lines.append(
            f"{name:<10} {group['bits']:>10,} {group['max_t']:>9.2f} {_share(group['single_trace_accuracy']):>11}"
        )
    lines += ["", "The worst cycles, each with its series and the instruction that is being decoded:"]
    for worst in summary["worst"]:
        lines.append(
            "{series:>2} {cycle:>9,} {t:>10.2f}  {group:<9} {address:>4} in {routine}: {instruction}".format(**worst)
        )
        lines += [f"{t:>23.2f}    {name}" for name, t in worst.get("registers", {}).items()]
    left_out = [(number, cycles) for number, each in enumerate(summary["series"]) for cycles in each["left_out"]]
    if left_out:
        lines += ["", "Left out:"]
    for number, cycles in left_out:
        lines.append(
            "{0:>2} {first:>9,} to {last:,}: {reason}, in {routine}; max |t| {max_t:.2f}".format(number, **cycles)
        )
    verdict = "a leak: above" if summary["max_t"] > summary["threshold"] else "no leak found: at most"
    reach = "This is a smoke test: it finds" if summary["smoke_test"] else "That finds"
    return [
        *lines,
        "",
        f"max_t {summary['max_t']:.2f} in {summary['cycles']:,} cycles, with 2 sets of {summary['traces']:,} traces; "
        f"{verdict} {summary['threshold']}.",
        f"{reach} no shift below {summary['least_shift']} standard deviations.",
        f"single_trace_accuracy {_share(summary['single_trace_accuracy'])}, where 0.5 is guessing.",
        f"The plot is {summary['plot']}. This simulates registers: it sees no glitches, and measures no board.",
    ]


def _share(accuracy: float | None) -> str:
    """A job without a ladder or comb has none."""
    return "none" if accuracy is None else f"{accuracy:.3f}"
