"""`karat synth`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

import karat
from karat._cli.options import AsJson, Bits, CoreName, Family, Operations, Protected
from karat._flow.ecp5 import DEVICE
from karat._rtl.families import check_family


def synth(
    core: CoreName,
    protected: Protected = False,
    family: Family = "xc7",
    route: Annotated[bool, typer.Option("--route", help="For ecp5: place and route, for up to an hour.")] = False,
    as_json: AsJson = False,
    operations: Operations = None,
    bits: Bits = None,
) -> None:
    """Report area and clock period: estimated for Xilinx 7-series, routed for ECP5, and area alone elsewhere."""
    check_family(family)
    result: karat.Synthesis | karat.FamilySynthesis
    if family == "ecp5":
        result = karat.synthesise_ecp5(core, protected=protected, route=route, operations=operations, bits=bits)
    elif route:
        raise karat.InputError("--route needs --family ecp5; `karat board` also routes for ice40 and gowin")
    elif family != "xc7":
        result = karat.synthesise_for(core, family, protected=protected, operations=operations, bits=bits)
    else:
        result = karat.synthesise(core, protected=protected, operations=operations, bits=bits)
    if as_json:
        print(json.dumps({key: value for key, value in asdict(result).items() if key != "critical_path"}))
        return
    if result.critical_path:
        print(
            "Critical path, in ns:" if family == "ecp5" else "Critical path with cautious wires, in ns:",
            *result.critical_path,
            "",
            sep="\n",
        )
    luts, clock = _estimated(result) if isinstance(result, karat.Synthesis) else _routed(result)
    print(f"DSPs          {result.dsp:,}")
    print(f"LUTs          {luts}")
    print(f"Flip-flops    {result.ff:,}")
    print(f"Block RAMs    {result.bram:g}")
    print(f"Clock period  {clock}")
    if isinstance(result, karat.FamilySynthesis):
        print(f"Sources       {result.sources}")


def _estimated(result: karat.Synthesis) -> tuple[str, str]:
    """The LUTs and the clock, in words."""
    hopeful, cautious = result.period_ns, result.cautious_ns
    return (
        f"{result.lut_sites:,}, of which {result.lut_sites - result.lut:,} only lead into a carry chain",
        f"{hopeful:.2f} to {cautious:.2f} ns ({1000 / hopeful:.1f} to {1000 / cautious:.1f} MHz), "
        "an estimate for Artix-7 -1: nothing was placed or routed",
    )


def _routed(result: karat.FamilySynthesis) -> tuple[str, str]:
    period = result.period_ns
    clock = f"{period:.2f} ns ({1000 / period:.1f} MHz), routed on an {DEVICE}" if period else "unknown without routing"
    return f"{result.lut:,}", clock
