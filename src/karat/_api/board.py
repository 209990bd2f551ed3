"""Writes a whole design for a development board, and its bitstream where open tools can make one."""

import shlex
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from karat._board import flow
from karat._board.boards import board_named
from karat._export.folder import write_folder
from karat._spec.build import Build, OperationNames


@dataclass(frozen=True)
class BoardDesign:
    """Where only the vendor's tool can route, `mhz` and `bitstream` are None, and `critical_path` is empty."""

    clock_mhz: int
    """What the design runs at."""
    mhz: float | None
    """The highest clock that nextpnr allows for these routes."""
    bitstream: Path | None
    load: str
    """The command that loads the bitstream."""
    usage: dict[str, tuple[float, int]]
    """By the name of a resource, how much of it is used, and how much the part has."""
    critical_path: tuple[str, ...] = ()


def board(
    name: str,
    core: str,
    folder: str | PathLike[str],
    *,
    protected: bool = False,
    operations: OperationNames = None,
    bits: int | None = None,
    mhz: float | None = None,
) -> BoardDesign:
    """Takes minutes, unless the result is in the cache. A core that does not fit raises InputError before any routing.

    `mhz` is the clock to try first. It is lowered to what the board can make, and then to what the routes allow. The
    folder is treated as by `export`.
    """
    described, build = board_named(name), Build.of(core, protected, operations, bits=bits)
    flow.require_multipliers(described, build)
    system = flow.first_system(described, build, mhz)
    path = Path(folder, described.bitstream)
    load = f"openFPGALoader -b {described.loader} {shlex.quote(str(path))}"
    files: dict[str, str | bytes] = {**system.files, **system.companions(None)}
    write_folder(folder, files | ({described.bitstream: b""} if described.route else {}), only_checks=True)
    if not described.route:
        usage = flow.usage_of(system)
        write_folder(folder, files)
        return BoardDesign(system.clock.mhz, None, None, load, usage)
    found = flow.routed(system)
    system = found.system
    write_folder(folder, {**system.files, **system.companions(found.mhz), described.bitstream: found.bitstream})
    return BoardDesign(system.clock.mhz, found.mhz, path, load, found.usage, found.critical_path)
