"""The reduction alone, on rows that no product of the multiplier would reach."""

import random
from pathlib import Path

import pytest

from karat import ToolError
from karat._common.modules import rtl_sources
from karat._multiplier.plan import plan
from karat._multiplier.starts import TILED_SERIAL_ROWS, parallel_rows
from karat._multiplier.wiring import lay_out
from karat._spec.datapaths import FAST_448, PASS_A_RANGE, PASS_B_RANGE
from karat._tools.programs import VERILATOR
from support.bench import simulate
from support.boundaries import F, P, runs_of_ones

ROWS = {"parallel": parallel_rows(lay_out(plan(PASS_A_RANGE, PASS_B_RANGE))), "serial": TILED_SERIAL_ROWS}
FACTORS = [1, F, 1 - F, 1 + F]
# By the code with which an operation begins, the factor codes of its passes.
PASSES = {1: [2, 0, 1], 2: [0, 1], 3: [0, 3]}


@pytest.mark.parametrize("multiplier", ROWS)
def test_extreme_rows(multiplier):
    row_bits, excess = ROWS[multiplier].bits, ROWS[multiplier].excess
    generator = random.Random(4)
    vectors, expected = [], {}
    for _ in range(3000):
        begins = generator.choice(list(PASSES))
        total = 0
        for place, factor in enumerate(PASSES[begins]):
            value = generator.choice([0, 2**row_bits - 1, runs_of_ones(row_bits, generator)])
            row = generator.choice([0, value, value // 2, value & runs_of_ones(row_bits, generator)])
            code = 1 << 5 | (0 if place else begins) << 3 | factor << 1 | (place == len(PASSES[begins]) - 1)
            vectors.append({"pass_i": code, "sum_i": row, "carry_i": value - row})
            total += (value - excess) * FACTORS[factor]
        expected[len(vectors) + 1] = total % P
    outputs = simulate(
        rtl_sources("karat_field448_reduce"),
        f"karat_field448_reduce #(.RowBits({row_bits}), .Excess({row_bits}'h{excess:x}))",
        {"pass_i": 6, "sum_i": row_bits, "carry_i": row_bits},
        {"valid_o": 1, "product_o": 449, "upset_o": 1},
        [*vectors, {}, {}],
        "verilator",
    )
    results = {at: out["product_o"] for at, out in enumerate(outputs) if at > 1 and out["valid_o"]}
    assert all(result in FAST_448.product_range for result in results.values())
    assert {at: result % P for at, result in results.items()} == expected


def test_a_multiplier_without_start_values_is_refused(tmp_path):
    def lint(excess):
        parameters = "-GRowBits=457", f"-GExcess=457'h{excess:x}"
        VERILATOR.run("--lint-only", *parameters, *rtl_sources("karat_field448_reduce"), cwd=tmp_path)

    lint(TILED_SERIAL_ROWS.excess)
    with pytest.raises(ToolError) as failure:
        lint(TILED_SERIAL_ROWS.excess + 1)
    assert "start values were generated for" in Path(str(failure.value).rpartition("see ")[2]).read_text()
