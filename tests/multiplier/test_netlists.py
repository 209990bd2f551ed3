"""What Yosys makes of the stand-alone multipliers: the reported DSPs, and the same products."""

import re

import pytest

from karat._export.multiplier import multiplier
from karat._export.yosys import MAPPINGS, Mapping
from karat._flow.synthesis import XC7, run_yosys
from karat._tools.programs import YOSYS
from support.multiplier import run_bench, sources_in
from support.netlists import MULT18X18D

LONG = pytest.mark.long

# For each block: the flow, its multiplier cells, and the models of the family's cells.
FLOWS = {
    "dsp48e1": (XC7, "DSP48E1", "xilinx/cells_sim.v"),
    "ecp5": (MAPPINGS["ecp5"], "MULT18X18D", "lattice/cells_sim_ecp5.v"),
    "dsp48e2": (Mapping("", "synth_xilinx -family xcup -noiopad -top {top} -run :coarse"), "DSP48E2", None),
    "intel27": (Mapping("", "synth_intel_alm -noiopad -top {top} -run :map_bram"), r"MISTRAL_MUL\w+", None),
}


@pytest.mark.parametrize(
    "choices",
    [
        {"width": 25, "width_b": 52, "dsp": "dsp48e1", "depth": 9},
        {"width": 37, "dsp": "ecp5"},
        pytest.param({"width": 8, "dsp": "dsp48e1"}, marks=LONG),
        pytest.param({"width": 25, "width_b": 18, "dsp": "dsp48e1", "method": "schoolbook"}, marks=LONG),
        pytest.param({"width": 73, "dsp": "dsp48e1", "addend": True}, marks=LONG),
        pytest.param({"width": 96, "dsp": "dsp48e1", "depth": 8}, marks=LONG),
        pytest.param({"width": 64, "dsp": "dsp48e1", "method": "karatsuba"}, marks=LONG),
        pytest.param({"width": 80, "dsp": "dsp48e1", "method": "symmetric", "depth": 3}, marks=LONG),
        pytest.param({"width": 36, "dsp": "ecp5"}, marks=LONG),
        pytest.param({"width": 68, "dsp": "ecp5", "depth": 9}, marks=LONG),
        pytest.param({"width": 130, "dsp": "dsp48e2"}, marks=LONG),
        pytest.param({"width": 54, "dsp": "intel27"}, marks=LONG),
        pytest.param({"width": 130, "dsp": "intel27"}, marks=LONG),
    ],
    ids=str,
)
def test_a_netlist(choices, tmp_path):
    mapping, cell, models = FLOWS[choices["dsp"]]
    made = multiplier(**choices)
    made.write(tmp_path / "rtl")
    then = "splitnets; opt_clean -purge; write_verilog -noattr netlist.v"
    run_yosys(sources_in(tmp_path / "rtl"), made.top, tmp_path, then, mapping=mapping)
    assert len(re.findall(rf"^\s*{cell} ", (tmp_path / "netlist.v").read_text(), re.MULTILINE)) == made.dsp
    if models:
        library = YOSYS.path().resolve().parents[1] / "share/yosys" / models
        (tmp_path / "mult.v").write_text(MULT18X18D)
        sources = "-DNO_INCLUDES", f"-I{library.parent}", tmp_path / "netlist.v", library, tmp_path / "mult.v"
        assert "PASS" in run_bench(made, tmp_path / "rtl", sources)
