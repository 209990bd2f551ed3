"""The checkers read Yosys's cells, and cut ranges, as they should."""

import operator
from itertools import product

import pytest

from .checkers.algebra import aligned_blocks
from .checkers.design import Design
from .checkers.logic import constant
from .checkers.unroll import Unrolling

OPERATORS = {
    "a + b": operator.add,
    "a - b": operator.sub,
    "a & b": operator.and_,
    "a | b": operator.or_,
    "a ^ b": operator.xor,
    "a == b": operator.eq,
    "a != b": operator.ne,
    "a < b": operator.lt,
    "a <= b": operator.le,
    "a > b": operator.gt,
    "a >= b": operator.ge,
    "a && b": lambda a, b: bool(a and b),
    "a || b": lambda a, b: bool(a or b),
    "~a": lambda a, b: ~a,
    "!a": lambda a, b: not a,
    "&a": lambda a, b: a & 15 == 15,
    "|a": lambda a, b: a != 0,
    "a ? a : b": lambda a, b: a or b,
    "a[b[1:0]]": lambda a, b: a >> (b & 3) & 1,
    "a[2*b[0]+:2]": lambda a, b: a >> 2 * (b & 1) & 3,
    "4 * a": lambda a, b: 4 * a,
    "a << b": lambda a, b: a << (b & 7),
}


@pytest.mark.parametrize(
    ("sign", "a_values", "b_values"), [("", range(16), range(8)), ("signed", range(-8, 8), range(-4, 4))]
)
def test_every_rule_for_a_cell(sign, a_values, b_values):
    ports = "".join(f", output [5:0] y{number}" for number in range(len(OPERATORS)))
    body = "".join(f"assign y{number} = {expression};" for number, expression in enumerate(OPERATORS))
    netlist = Design(
        {"m": f"module m(input {sign} [3:0] a, input {sign} [2:0] b{ports}); {body} endmodule"}, "m"
    ).elaborate()
    for a, b in product(a_values, b_values):
        run = Unrolling(netlist)
        run.drive("a", 0, a)
        run.drive("b", 0, b)
        for number, (expression, compute) in enumerate(OPERATORS.items()):
            assert run.read(f"y{number}", 0) == constant(compute(a, b), 6), (expression, a, b)


def test_aligned_blocks_cover_their_range():
    for start, stop in product(range(-17, 18), repeat=2):
        blocks = list(aligned_blocks(range(start, stop)))
        assert [value for block in blocks for value in block] == list(range(start, stop))
        assert all(len(block).bit_count() == 1 and block.start % len(block) == 0 for block in blocks)
