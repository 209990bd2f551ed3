"""The field of p = 2^448 - 2^224 - 1, and the powers that its curves need."""

from karat._microcode.program import Program
from karat._microcode.values import Element, Flag

P = 2**448 - 2**224 - 1


def random_factor(program: Program) -> Element:
    """A random field element that is never zero, and is short enough for MULTIPLY_SHORT."""
    return program.random() + 1


def wide_random_factor(program: Program) -> Element:
    """A random field element that is never zero, and has the full width."""
    return random_factor(program) * random_factor(program) * random_factor(program)


def is_zero(x: Element) -> Flag:
    """Whether x is zero modulo p."""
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
