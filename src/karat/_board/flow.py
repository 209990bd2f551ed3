"""From a board's sources to its bitstream: synthesis, the check that it fits, routing and packing."""

import json
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from karat._board.boards import Board
from karat._board.clocks import clock_up_to
from karat._board.design import TOP, System
from karat._common.errors import InputError, ToolError
from karat._common.progress import working
from karat._flow import area, nextpnr
from karat._flow.timing import Json
from karat._rtl.digest import rtl_hash
from karat._rtl.families import multipliers_of
from karat._rtl.sources import build_sources
from karat._spec.build import Build
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import YOSYS

# nextpnr's names for the resources that a core may run short of.
_RESOURCES = {
    "logic cells": "ICESTORM_LC",
    "LUTs": "TRELLIS_COMB|LUT4",
    "flip-flops": "TRELLIS_FF|DFF",
    "block RAMs": "ICESTORM_RAM|DP16KD|BSRAM",
    "multipliers": "ICESTORM_DSP|MULT18X18D?",
}
_ARTIX_35T = {"LUTs": 20_800, "flip-flops": 41_600, "block RAMs": 50}

Usage = dict[str, tuple[float, int]]
"""By the name of a resource, how much of it is used, and how much the part has."""


@dataclass(frozen=True)
class Routed:
    system: System
    mhz: float
    """The highest clock that the routes allow. The system's own is not above it."""
    usage: Usage
    critical_path: tuple[str, ...]
    bitstream: bytes


def first_system(board: Board, build: Build, mhz: float | None = None) -> System:
    """Without `mhz`, its clock is a guess that saves routing twice: a plain mini has the least deep logic."""
    if mhz is None and build.core.datapath.is_serial:
        mhz = board.mhz * (0.6 if build.protected else 1)
    elif mhz is None:
        mhz = 35 if board.route else 60
    return System(board, build, clock_up_to(board, mhz if board.is_fully_timed else min(mhz, board.mhz)))


def require_multipliers(board: Board, build: Build) -> None:
    """Needs no synthesis, and so refuses a wide core on a small board at once."""
    needed = multipliers_of(build_sources(build), board.family)
    _require_room(board, build, {"multipliers": (needed, board.multipliers)})


def key_of(system: System) -> str:
    """Changes with all that the bitstream depends on, but for the versions of the tools."""
    others = {name: text for name, text in system.files.items() if not name.endswith(".sv")}
    return f"{system.board.name}-{content_key([], rtl_hash(system.design.sources), others, system.route)}"


def netlist_of(system: System) -> Json:
    def make(scratch: Path) -> Path:
        _write(system, scratch)
        with working(f"Synthesising {system.build.title} for the {system.board.title}"):
            YOSYS.run("-qq", "synth.ys", cwd=scratch)
        return area.packed(scratch / "netlist.json")

    return area.unpacked(cached_file(_entry(system, "netlist.gz"), make))


def usage_of(system: System) -> Usage:
    """Raises InputError, with what to trim, unless the design fits."""
    netlist, board = netlist_of(system), system.board
    if board.route:
        usage = _packed_usage(system, netlist)
    else:
        found = area.area_of(netlist["modules"][TOP], "")
        used = {"LUTs": found.lut, "flip-flops": found.ff, "block RAMs": found.bram}
        usage = {name: (used[name], present) for name, present in _ARTIX_35T.items()}
        usage["multipliers"] = found.dsp, board.multipliers
    _require_room(board, system.build, usage)
    return usage


def was_routed(system: System) -> bool:
    return _entry(system, "routed.json").is_file()


def routed(system: System) -> Routed:
    """Lowers the clock, and begins again, for as long as the routes do not allow it."""
    while True:
        usage, entry = usage_of(system), _entry(system, "routed.json")
        found = json.loads(cached_file(entry, partial(_route, system)).read_bytes())
        if found["bitstream"]:
            return Routed(system, found["mhz"], usage, tuple(found["path"]), bytes.fromhex(found["bitstream"]))
        try:
            system = replace(system, clock=clock_up_to(system.board, 0.97 * found["mhz"]))
        except InputError as error:
            raise ToolError(f"the routes allow only {found['mhz']} MHz, and {error}") from None


def _route(system: System, scratch: Path) -> Path:
    """Packs a bitstream only if the routes allow the system's clock."""
    board, log, bitstream = system.board, _entry(system, "log"), b""
    _write(system, scratch, netlist_of(system))
    with working(f"Placing and routing it for {system.clock.mhz} MHz; {log} shows how far it is"):
        nextpnr.run(board.family, (*system.route, "--timing-allow-fail", "--report", "report.json"), scratch, log)
        nextpnr.require_hold_times(log)
        mhz, path = nextpnr.slowest_path(json.loads((scratch / "report.json").read_bytes()))
        if mhz >= system.clock.mhz:
            nextpnr.run(board.family, board.pack, scratch, _entry(system, "pack.log"))
            bitstream = (scratch / board.bitstream).read_bytes()
    found = {"mhz": int(100 * mhz) / 100, "path": path, "bitstream": bitstream.hex()}
    (scratch / "found.json").write_text(json.dumps(found))
    return scratch / "found.json"


def _packed_usage(system: System, netlist: Json) -> Usage:
    """Only nextpnr knows which LUTs and flip-flops can share a cell, so it packs them, and stops there."""

    def make(scratch: Path) -> Path:
        _write(system, scratch, netlist)
        log = _entry(system, "fit.log")
        nextpnr.run(system.board.family, (*_without_output(system.route), "--pack-only"), scratch, log)
        return log

    text = cached_file(_entry(system, "usage"), make).read_text(encoding="utf-8", errors="replace")
    found = {name: re.search(rf"\s(?:{cells}): +(\d+)/ *(\d+)", text) for name, cells in _RESOURCES.items()}
    return {name: (int(counts[1]), int(counts[2])) for name, counts in found.items() if counts}


def _without_output(command: tuple[str, ...]) -> tuple[str, ...]:
    place = command.index("routed")
    return *command[: place - 1], *command[place + 1 :]


def _require_room(board: Board, build: Build, usage: Usage) -> None:
    if short := [f"{used:,g} {name} of {present:,}" for name, (used, present) in usage.items() if used > present]:
        remedies = ["leave out --protected"] * build.protected
        if build.core.datapath.is_serial:
            remedies += ["narrow it with --bits 256"] * (build.core.curve_bits > 256)
            remedies += ["list fewer --operations"]
        else:
            remedies = ["use the mini core, or a larger board"]
        raise InputError(f"on the {board.title}, {build.title} needs {' and '.join(short)}; {', or '.join(remedies)}")


def _entry(system: System, suffix: str) -> Path:
    tools = YOSYS.run("-V", cwd=Path()).split()[:2], system.board.route and nextpnr.version_for(system.board.family)
    return cache_folder("boards") / f"{key_of(system)}-{content_key([], tools)[:8]}.{suffix}"


def _write(system: System, folder: Path, netlist: Json | None = None) -> None:
    for file, text in system.files.items():
        (folder / file).write_text(text, encoding="utf-8")
    if netlist:
        (folder / "netlist.json").write_text(json.dumps(netlist))
