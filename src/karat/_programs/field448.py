"""The field of p = 2^448 - 2^224 - 1: its datapath, and the powers that its curves need."""

from karat._common.interval import Interval
from karat._microcode.isa import Opcode
from karat._microcode.program import Program
from karat._microcode.target import Product, Target
from karat._microcode.values import Element, Flag

P = 2**448 - 2**224 - 1
WIDTH = 452

# What rtl/field/karat_field448.sv promises. The sum of a factor's halves must fit the multiplier's ports.
PASS_A_RANGE = Interval.signed(229)
PASS_B_RANGE = Interval(-(2**225), 2**226 - 1)
_ANY = Interval.signed(WIDTH)
_NARROW = Interval(-2 * 2**448, 3 * 2**448 - 1)
_REDUCE_CYCLES = 3


def _field_unit(module: str, pass_cycles: int, pass_latency: int) -> Target:
    def product(first: int, passes: int, a_range: Interval, b_range: Interval) -> Product:
        last_pass = first + (passes - 1) * pass_cycles
        busy = tuple(range(first, last_pass + pass_cycles))
        return Product(last_pass + pass_latency + _REDUCE_CYCLES, busy, a_range, b_range)

    return Target(
        module=module,
        modulus=P,
        width=WIDTH,
        registers=32,
        sum_latency=1,
        products={
            Opcode.MULTIPLY: product(0, 3, _ANY, _NARROW),
            Opcode.MULTIPLY_SHORT: product(0, 2, _ANY, Interval.unsigned(224)),
            Opcode.SQUARE: product(1, 2, _NARROW, _NARROW),
        },
        product_range=Interval(0, 2**448 + 2**446 - 1),
    )


FAST = _field_unit("karat_field448", pass_cycles=1, pass_latency=2)
COMPACT = _field_unit("karat_field448 #(.Compact(1'b1))", pass_cycles=9, pass_latency=11)


def random_factor(program: Program) -> Element:
    """Never zero, and short enough for the quicker product."""
    return program.random() + 1


def is_zero(x: Element) -> Flag:
    """In the field."""
    return (x * 1).reduced().is_zero()


def square_times(x: Element, times: int) -> Element:
    x = x.square()
    return x if times == 1 else x.program.repeat(times - 1, lambda _, power: power.square(), x)


def inverse_square_root(x: Element) -> Element:
    """x^((p - 3) / 4), whose exponent is 223 ones, a zero and 222 ones."""
    ones = {1: x}  # x^(2^n - 1), by n
    for high, low in (1, 1), (2, 1), (3, 3), (6, 3), (9, 9), (18, 1), (19, 18), (37, 37), (74, 37), (111, 111):
        ones[high + low] = square_times(ones[high], low) * ones[low]
    return square_times(ones[222].square() * x, 223) * ones[222]


def inverse(x: Element) -> Element:
    """x^(p - 2): the inverse, or 0 for 0, in constant time."""
    return square_times(x.program.call(inverse_square_root, x), 2) * x
