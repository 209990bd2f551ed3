"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

import karat
from karat._rtl.families import FAMILIES

CoreName = Annotated[str, typer.Argument(metavar="CORE", help=f"One of: {', '.join(karat.CORES)}.")]
Folder = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write.")]
Protected = Annotated[bool, typer.Option("--protected", help="The build with countermeasures.")]
Operations = Annotated[
    list[str] | None, typer.Option("--operations", metavar="A,B", help="Build the core with these operations alone.")
]
Bits = Annotated[int | None, typer.Option(metavar="N", help="Narrow mini to fields of up to N bits.")]
Family = Annotated[str, typer.Option(metavar="NAME", help=f"The FPGA family: {', '.join(FAMILIES)}.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
Waves = Annotated[Path | None, typer.Option(metavar="FILE", help="Record waves, as .fst or .vcd. They show the key.")]
Device = Annotated[
    Path | None, typer.Option(metavar="PATH", help="Use the board at this serial port, not the simulator.")
]
