import re

import pytest

from karat._common.interval import Interval
from karat._common.modules import by_module, gathered, rtl_sources, with_cells
from karat._multiplier.plan import DSP48E1, ECP5, DspShape, plan
from karat._multiplier.wiring import Style, write_multiplier
from karat._rtl.sources import as_files
from karat._spec.datapaths import PASS_A_RANGE, PASS_B_RANGE
from support.bench import netlist
from support.multiplier import check_rows


@pytest.mark.parametrize(
    ("a_range", "b_range", "shape", "product_cycles"),
    [
        *((Interval.unsigned(bits), Interval.unsigned(bits), DSP48E1, 1) for bits in (8, 25, 49, 96, 145, 256)),
        (Interval.unsigned(200), Interval.unsigned(40), DSP48E1, 1),
        (Interval.unsigned(30), Interval.unsigned(170), DSP48E1, 1),
        (Interval.signed(100), Interval.signed(100), DSP48E1, 1),
        (Interval.signed(64), Interval.unsigned(64), DSP48E1, 1),
        (Interval.unsigned(100), Interval.unsigned(100), DspShape(18, 18, 54), 1),
        (Interval.unsigned(130), Interval.unsigned(130), DspShape(27, 18, 48), 1),
        (Interval.signed(70), Interval.signed(70), DSP48E1, 2),
        (Interval.signed(15), Interval.signed(60), ECP5, 1),
    ],
    ids=str,
)
def test_a_multiplier_of_any_width(a_range, b_range, shape, product_cycles):
    tiling = plan(a_range, b_range, shape)
    sources = with_cells(
        by_module(write_multiplier(tiling, "karat_rows", Style(product_cycles, excess_step=3**product_cycles << 40))),
        ["karat_rows"],
    )
    with as_files(sources) as files:
        check_rows(files, "karat_rows", sources, tiling, 3, "icarus")


@pytest.mark.parametrize(
    ("a_range", "b_range"),
    [
        (Interval.unsigned(66), Interval.unsigned(66)),
        (Interval.unsigned(170), Interval.unsigned(90)),
        (Interval.signed(70), Interval.signed(150)),
    ],
    ids=str,
)
def test_a_multiplier_that_gathers_its_plain_products(a_range, b_range):
    tiling = plan(a_range, b_range, ECP5)
    sources = with_cells(by_module(write_multiplier(tiling, "karat_rows", Style(gathers=True))), ["karat_rows"])
    assert "karat_staged_pair" not in sources
    with as_files(sources) as files:
        check_rows(files, "karat_rows", sources, tiling, 3, "icarus")


def test_the_cores_multiplier():
    sources = rtl_sources("karat_mul224")
    check_rows(
        sources, "karat_mul224", gathered(["karat_mul224"], {}), plan(PASS_A_RANGE, PASS_B_RANGE), 150, "verilator"
    )


@pytest.mark.long
def test_the_netlist_of_the_cores_multiplier():
    sources = rtl_sources("karat_mul224")
    cells = netlist(sources, "karat_mul224")
    assert len(re.findall(r"^\s*DSP48E1 ", cells[0].read_text(), re.MULTILINE)) == 88
    check_rows(cells, "karat_mul224", gathered(["karat_mul224"], {}), plan(PASS_A_RANGE, PASS_B_RANGE), 10, "icarus")
