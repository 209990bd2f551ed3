import random
import re
from itertools import product

import pytest

from karat._cores import rtl_sources
from karat._interval import Interval
from karat._multiplier.plan import DSP48E1, DspShape, plan
from karat._multiplier.wiring import LATENCY, write_multiplier
from karat._programs.field448 import PASS_A_RANGE, PASS_B_RANGE
from support.bench import netlist, simulate
from support.boundaries import digit_patterns

CELLS = rtl_sources("karat_dsp_product", "karat_dsp_pair", "karat_compress3", "karat_compress6")


def check_products(sources, name, package, tiling, patterns, simulator):
    row_bits, excess = re.search(r"(\d+)'h(\w+);", package).groups()
    generator = random.Random(1)
    a_values = digit_patterns(tiling.a_range, tiling.a_digits, generator, patterns)
    b_values = digit_patterns(tiling.b_range, tiling.b_digits, generator, patterns)
    operands = list(product(a_values, b_values))
    for _ in range(10 * patterns):
        operands.append(tuple(generator.randint(r.low, r.high) for r in (tiling.a_range, tiling.b_range)))
    generator.shuffle(operands)
    outputs = simulate(
        sources,
        name,
        {"a_i": tiling.a_range.bits, "b_i": tiling.b_range.bits},
        {"sum_o": int(row_bits), "carry_o": int(row_bits)},
        [{"a_i": a, "b_i": b} for a, b in operands] + [{}] * LATENCY,
        simulator,
    )
    for (a, b), rows in zip(operands, outputs[LATENCY:], strict=True):
        assert rows["sum_o"] + rows["carry_o"] == a * b + int(excess, 16), (hex(a), hex(b))


@pytest.mark.parametrize(
    ("a_range", "b_range", "shape"),
    [
        *((Interval.unsigned(bits), Interval.unsigned(bits), DSP48E1) for bits in (8, 25, 49, 96, 145, 256)),
        (Interval.unsigned(200), Interval.unsigned(40), DSP48E1),
        (Interval.unsigned(30), Interval.unsigned(170), DSP48E1),
        (Interval.signed(100), Interval.signed(100), DSP48E1),
        (Interval.signed(64), Interval.unsigned(64), DSP48E1),
        (Interval.unsigned(100), Interval.unsigned(100), DspShape(18, 18, 54)),
        (Interval.unsigned(130), Interval.unsigned(130), DspShape(27, 18, 48)),
    ],
    ids=str,
)
def test_a_multiplier_of_any_width(a_range, b_range, shape, tmp_path):
    tiling = plan(a_range, b_range, shape)
    files = write_multiplier(tiling, "multiplier")
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    sources = [*CELLS, *(tmp_path / name for name in files)]
    check_products(sources, "multiplier", files["multiplier_pkg.sv"], tiling, 3, "icarus")


def test_the_cores_multiplier():
    sources = rtl_sources("karat_mul224")
    check_products(sources, "karat_mul224", sources[0].read_text(), plan(PASS_A_RANGE, PASS_B_RANGE), 150, "verilator")


def test_the_netlist_of_the_cores_multiplier():
    sources = rtl_sources("karat_mul224")
    cells = netlist(sources, "karat_mul224")
    assert len(re.findall(r"^\s*DSP48E1 ", cells[0].read_text(), re.MULTILINE)) == 88
    check_products(cells, "karat_mul224", sources[0].read_text(), plan(PASS_A_RANGE, PASS_B_RANGE), 10, "icarus")
