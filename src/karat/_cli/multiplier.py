"""`karat multiplier`."""

import json
import sys
from typing import Annotated

import typer

from karat._cli.options import AsJson, Folder
from karat._export import multiplier as standalone
from karat._flow.multiplier_comparison import (
    PLAIN_LATENCY,
    Figures,
    check_comparable,
    generated_subject,
    measure,
    plain_subject,
)
from karat._multiplier.methods import METHODS

Dsp = Annotated[str, typer.Option(metavar="BLOCK", help=f"{', '.join(standalone.SHAPES)}, or signed ports as 25x18.")]
Depth = Annotated[
    int | None,
    typer.Option(metavar="CYCLES", help="The latency; by default the least at which the DSPs set the clock."),
]
Compare = Annotated[bool, typer.Option("--compare", help="Synthesise it and a registered a * b, and show both.")]


def multiplier(
    width: Annotated[int, typer.Option(metavar="BITS", help="Of a_i, from 8 to 1024.")],
    output: Folder,
    width_b: Annotated[int | None, typer.Option(metavar="BITS", help="Of b_i, if it differs.")] = None,
    dsp: Dsp = "dsp48e1",
    method: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(METHODS)}.")] = "asymmetric",
    depth: Depth = None,
    addend: Annotated[bool, typer.Option("--addend", help="Add an input c_i, as wide as the product.")] = False,
    name: Annotated[str | None, typer.Option(help="Rename the top module, and prefix all others.")] = None,
    compare: Compare = False,
    as_json: AsJson = False,
) -> None:
    """Write a pipelined wide multiplier, with files.f and a bench, to a folder."""
    made = standalone.multiplier(width, width_b, dsp=dsp, method=method, depth=depth, addend=addend, name=name)
    if compare:
        check_comparable(dsp)
    made.write(output)
    if made.method != method:
        print(f"The {method} method saves no DSP here, so this multiplier is {made.method}.", file=sys.stderr)
    print(f"Wrote {output / 'files.f'} and its sources. The top module is {made.top}.", file=sys.stderr)
    measured = {}
    if compare:
        plain = measure(plain_subject(width, width_b or width, addend), dsp, PLAIN_LATENCY)
        measured = {"generated": measure(generated_subject(made), dsp, made.latency), "plain": plain}
    if as_json:
        print(json.dumps({"dsp": made.dsp, "latency": made.latency, "method": made.method, "top": made.top} | measured))
    elif compare:
        _print_beside(measured["generated"], measured["plain"])
    else:
        print(f"DSPs     {made.dsp:,}\nLatency  {made.latency} cycles")


def _print_beside(generated: Figures, plain: Figures) -> None:
    counts = {
        "dsp": "DSPs",
        "lut": "LUTs",
        "lut_sites": "LUT sites",
        "ff": "Flip-flops",
        "latency": "Latency, in cycles",
    }
    periods = {"period_ns": "Period in ns, hopeful", "cautious_ns": "Period in ns, cautious"}
    print(f"{'':22}{'Generated':>10}{'a * b':>10}")
    for titles, form in (counts, "10,"), (periods, "10.2f"):
        for key, title in titles.items():
            if generated.get(key) is not None:
                print(f"{title:22}{generated[key]:{form}}{plain[key]:{form}}")
    if generated["period_ns"] is not None:
        print("The periods are estimates: nothing was placed or routed.")
