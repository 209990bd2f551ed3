"""The reduction alone, on rows that no product of the multiplier would reach."""

import random

from karat._common.modules import rtl_sources
from karat._programs.field448 import FAST, P
from support.bench import simulate
from support.boundaries import F, runs_of_ones

ROW_BITS = 457
EXCESS = 3 << 450
FACTORS = [1, F, 1 - F, 1 + F]
# By the code with which an operation begins, the factor codes of its passes.
PASSES = {1: [2, 0, 1], 2: [0, 1], 3: [0, 3]}


def test_extreme_rows():
    generator = random.Random(4)
    vectors, expected = [], {}
    for _ in range(3000):
        begins = generator.choice(list(PASSES))
        total = 0
        for place, factor in enumerate(PASSES[begins]):
            value = generator.choice([0, 2**ROW_BITS - 1, runs_of_ones(ROW_BITS, generator)])
            row = generator.choice([0, value, value // 2, value & runs_of_ones(ROW_BITS, generator)])
            code = 1 << 5 | (0 if place else begins) << 3 | factor << 1 | (place == len(PASSES[begins]) - 1)
            vectors.append({"pass_i": code, "sum_i": row, "carry_i": value - row})
            total += (value - EXCESS) * FACTORS[factor]
        expected[len(vectors) + 1] = total % P
    outputs = simulate(
        rtl_sources("karat_field448_reduce"),
        f"karat_field448_reduce #(.RowBits({ROW_BITS}), .Excess({ROW_BITS}'h{EXCESS:x}))",
        {"pass_i": 6, "sum_i": ROW_BITS, "carry_i": ROW_BITS},
        {"valid_o": 1, "product_o": 449},
        [*vectors, {}, {}],
        "verilator",
    )
    results = {at: out["product_o"] for at, out in enumerate(outputs) if at > 1 and out["valid_o"]}
    assert all(result in FAST.product_range for result in results.values())
    assert {at: result % P for at, result in results.items()} == expected
