"""`karat export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import karat
from karat._cli.options import Bits, CoreName, Family, Operations, Protected
from karat._export.design import BUSES


def export(
    core: CoreName,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write.")],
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
    )
    print(f"Wrote {output / 'files.f'} and its sources. The top module is {top}.", file=sys.stderr)
    print(f"{output / 'README.md'} says what else is there, and how to check it.", file=sys.stderr)
