"""`karat export`."""

import sys
from typing import Annotated

import typer

import karat
from karat._cli.options import Bits, CoreName, Family, Folder, Operations, Protected
from karat._export.design import BUSES


def export(
    core: CoreName,
    output: Folder,
    protected: Protected = False,
    bus: Annotated[
        str | None, typer.Option("--bus", metavar="BUS", help=f"One of: {', '.join(BUSES)}. Else the register port.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Rename the top module, and prefix all others.")
    ] = None,
    family: Family = "xc7",
    operations: Operations = None,
    bits: Bits = None,
    sideload: Annotated[bool, typer.Option("--sideload", help="Add the pins for a key that no software sees.")] = False,
    language: Annotated[
        str, typer.Option(metavar="NAME", help="systemverilog, or verilog for Verilog-2005 with fixed parameters.")
    ] = "systemverilog",
    parameters: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=N", help="A parameter's default; may be repeated.")
    ] = None,
) -> None:
    """Write a core's RTL, bench, driver and project files to a folder."""
    top = karat.export(
        core,
        output,
        protected=protected,
        bus=bus,
        name=name,
        family=family,
        operations=operations,
        bits=bits,
        sideload=sideload,
        language=language,
        parameters=dict(map(_setting, parameters or ())),
    )
    print(f"Wrote {output / 'files.f'} and its sources. The top module is {top}.", file=sys.stderr)
    print(f"{output / 'README.md'} says what else is there, and how to check it.", file=sys.stderr)


def _setting(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), int(value, 0)
    except ValueError:
        raise karat.InputError("--set takes a parameter and a whole number, as in --set KeySlots=2") from None
