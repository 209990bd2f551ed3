"""`karat board`."""

import json
import shlex
import sys
from typing import Annotated

import typer

import karat
from karat._cli.options import AsJson, Bits, CoreName, Folder, Operations, Protected


def board(
    name: Annotated[str, typer.Argument(metavar="BOARD", help=f"One of: {', '.join(karat.BOARDS)}.")],
    core: CoreName,
    output: Folder,
    protected: Protected = False,
    operations: Operations = None,
    bits: Bits = None,
    mhz: Annotated[float | None, typer.Option(metavar="N", help="The clock to try first.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a whole design for a board, and route it to a bitstream where open tools can."""
    design = karat.board(name, core, output, protected=protected, operations=operations, bits=bits, mhz=mhz)
    if as_json:
        routed = {"mhz": design.mhz, "bitstream": str(design.bitstream)} if design.bitstream else {}
        print(json.dumps({**routed, "clock_mhz": design.clock_mhz, "load": design.load, "usage": design.usage}))
        return
    if design.critical_path:
        print("Critical path, in ns:", *design.critical_path, "", sep="\n")
    for resource, (used, present) in design.usage.items():
        print(f"{resource[0].upper() + resource[1:]:14}{used:,g} of {present:,}")
    limit = f"the routes allow {design.mhz:.2f}" if design.mhz else "nothing was routed"
    print(f"{'Clock':14}{design.clock_mhz} MHz; {limit}\n")
    if not design.bitstream:
        print(f"Make the bitstream:  vivado -mode batch -source {shlex.quote(str(output / 'vivado.tcl'))}")
    print(f"Load it:             {design.load}")
    print("Try it:              karat demo --device /dev/ttyUSB1   # or whichever serial port the board has")
    print("No bitstream of Karat has run on a board. The folder's README.md says how to report one.", file=sys.stderr)
