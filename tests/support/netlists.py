"""Yosys's netlists, and the models of their cells, as Verilog that a simulator takes."""

import json
import re

from karat._tools.programs import YOSYS

# Yosys has no model of this cell. Ours covers its use without registers, which is how Yosys maps it.
_PINS = {port: [f"{port}{bit}" for bit in reversed(range(36 if port == "P" else 18))] for port in "ABCP"}
_A, _B, _C, _P = (", ".join(pins) for pins in _PINS.values())
MULT18X18D = f"""
module MULT18X18D (input {_A}, {_B}, {_C}, SIGNEDA, SIGNEDB, SOURCEA, SOURCEB, output {_P});
  assign {{{_P}}} = {{{{18{{SIGNEDA & A17}}}}, {_A}}} * {{{{18{{SIGNEDB & B17}}}}, {_B}}};
endmodule
"""

_MODELS = {
    "xc7": ["xilinx/cells_sim.v"],
    "ultrascale": ["xilinx/cells_sim.v"],
    "ecp5": ["lattice/common_sim.vh", "lattice/ccu2c_sim.vh"],
    "ice40": ["ice40/cells_sim.v"],
    "gowin": ["gowin/cells_sim.v"],
    "cyclonev": [f"intel_alm/common/{each}_sim.v" for each in ("alm", "dff", "dsp", "mem", "misc")],
}


def cell_models(family):
    """Without the empty shell of the iCE40's PLL, for which the tests have a stand-in."""
    share = YOSYS.path().resolve().parents[1] / "share/yosys"
    text = "".join((share / file).read_text() for file in _MODELS[family]) + MULT18X18D * (family == "ecp5")
    text = re.sub(r"(\(\* blackbox \*\)\s*)?module SB_PLL40_PAD\b.*?endmodule", "", text, flags=re.DOTALL)
    # The model of the M10K has illegal ranges, and lacks the other polarity that Yosys gives the widest form's enable.
    text = re.sub(r"\((\w+) \+ 1\) \* CFG_DBITS - 1 : \1 \* CFG_DBITS", r"\1 * CFG_DBITS +: CFG_DBITS", text)
    text = text.replace("if (!A1EN)", "if (A1EN == (CFG_DBITS == 40))")
    return "`define NO_ICE40_DEFAULT_ASSIGNMENTS\n`define NO_INCLUDES\n`define cyclonev\n" + text


def as_verilog(netlist, top, folder):
    """Writes netlist.v, and gives its text."""
    (folder / "netlist.json").write_text(json.dumps(netlist))
    script = (
        f"read_json netlist.json; hierarchy -top {top}; opt_clean -purge; splitnets; write_verilog -noattr netlist.v"
    )
    YOSYS.run("-qq", "-p", script, cwd=folder)
    return (folder / "netlist.v").read_text()
