"""Writes the sources of a board's design: the core, the link to the host, the clock, the pins and the scripts."""

from dataclasses import asdict, dataclass
from functools import cached_property

from karat._board.boards import Board
from karat._board.clocks import Clock
from karat._board.script import steps_of, tested_run
from karat._common.data import DATA
from karat._common.modules import gathered
from karat._common.templates import render
from karat._export.companions import c_files
from karat._export.design import Design, design_of
from karat._export.placement import placement
from karat._export.yosys import MAPPINGS, READ_SOURCES, script
from karat._flow.ecp5 import FOR_WIDE_CORES
from karat._sim.device import BAUD
from karat._spec.build import Build

TOP, SYSTEM = "karat_board", "karat_board_system"
_ENTROPY_SECONDS = 5
"""How long a job waits for the host's entropy."""
_LONGEST_SCRIPT_IN_LUTS = 256
_GENERATED = "karat_board_script", SYSTEM
# synth_gowin would put pads on the ports of every kept module, so they are added once the netlist is flat.
_GOWIN_PADS = f"iopadmap -bits -inpad IBUF O:I -outpad OBUF I:O {TOP}\n"


@dataclass(frozen=True)
class System:
    board: Board
    build: Build
    clock: Clock

    @cached_property
    def design(self) -> Design:
        """All but the top, which is in Verilog since it has the vendor's cell for the PLL."""
        run, hertz = tested_run(self.build), self.clock.mhz * 1_000_000
        steps = list(steps_of(self.build, run))
        context = {
            "core": self.build.core.top,
            "build": self.build,
            "run": run,
            "steps": steps,
            "script_bits": (len(steps) - 1).bit_length(),
            "script_is_short": len(steps) <= _LONGEST_SCRIPT_IN_LUTS,
            "bit_cycles": hertz // BAUD,
            "patience": hertz // 10,
            "entropy_timeout": _ENTROPY_SECONDS * hertz,
            "test_has_entropy": bool(run.operation.key and (self.build.protected or run.operation.checked_by)),
        }
        core = design_of(self.build, family=self.board.family)
        own = {name: render(f"board/{name.removeprefix('karat_board_')}.sv", **context) for name in _GENERATED}
        return Design(SYSTEM, core.sources | gathered([SYSTEM], own, left_out=core.sources))

    @property
    def route(self) -> tuple[str, ...]:
        """The command that places and routes netlist.json."""
        wide = FOR_WIDE_CORES if self.board.family == "ecp5" and not self.build.core.datapath.is_serial else ()
        return *self.board.route, *wide, "--json", "netlist.json", "--freq", str(self.clock.mhz), "--seed", "1"

    @cached_property
    def files(self) -> dict[str, str]:
        """All that the tools read."""
        board, mapping = self.board, MAPPINGS[self.board.family]
        read = f"{READ_SOURCES.format(top=SYSTEM, parameters='')}\nread_verilog {TOP}.v"
        commands = script(TOP, mapping, read=read).strip() + "\n"
        commands += placement(self.design.sources, board.family)
        commands += _GOWIN_PADS if board.family == "gowin" else ""
        context = {"board": board, "clock": self.clock, "pins": asdict(board.pins), "script": commands}
        templates = {f"{TOP}.v": "top.v", board.constraints: board.constraints, "synth.ys": "synth.ys"}
        if not board.route:
            templates["vivado.tcl"] = "vivado.tcl"
        return self.design.files | {file: render(f"board/{each}", **context) for file, each in templates.items()}

    def companions(self, limit_mhz: float | None) -> dict[str, str]:
        """What people read, and the C for a host without Python."""
        context = {"system": self, "board": self.board, "run": tested_run(self.build), "limit_mhz": limit_mhz}
        return {
            "README.md": render("board/README.md", **context),
            "LICENSE": (DATA / "LICENSE").read_text(encoding="utf-8"),
            **c_files("driver"),
            **c_files("integrations/link"),
        }
