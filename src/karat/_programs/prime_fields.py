"""The fields of 2^448 - 2^224 - 1 and 2^255 - 19, and the powers that their curves need.

A formula over such a field runs on a field unit for that one prime, on a Montgomery unit that can fold it, or on a
word-serial one.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self, TypeVar

from karat._microcode import inversion
from karat._microcode.datapath import FixedPrime
from karat._microcode.program import Program
from karat._microcode.residues import Modular, montgomery, quotient, set_constant_modulus, set_modulus, with_sure_sign
from karat._microcode.values import Element, Flag


class Both(NamedTuple):
    """Two values that go through one chain of products, each while the other waits for its result."""

    first: Element
    second: Element

    @property
    def program(self) -> Program:
        return self.first.program

    def square(self) -> Self:
        return type(self)(self.first.square(), self.second.square())

    def __mul__(self, other: Self) -> Self:  # type: ignore[override]
        return type(self)(self.first * other.first, self.second * other.second)


Power = TypeVar("Power", Element, Both)


def is_zero(x: Element) -> Flag:
    """Whether x is zero in its field."""
    return (x if isinstance(x, Modular) else (x * 1).reduced()).is_zero()


def square_times(x: Power, times: int) -> Power:
    x = x.square()
    return x if times == 1 else x.program.repeat(times - 1, lambda _, power: power.square(), x)


def _runs_of_ones(x: Power, *joins: tuple[int, int]) -> dict[int, Power]:
    """x^(2^n - 1), by n. Each join makes one run from two shorter ones."""
    ones = {1: x}
    for high, low in joins:
        ones[high + low] = square_times(ones[high], low) * ones[low]
    return ones


class PrimeField(ABC):
    p: int

    @property
    def bits(self) -> int:
        return self.p.bit_length()

    @property
    def words(self) -> int:
        return -(-self.bits // 32)

    def select(self, program: Program) -> None:
        """Makes p the modulus, where the field unit has a choice. A scrub, or work on scalars, undoes that."""
        if program.datapath.is_serial:
            program.call(self._select_serially, program)
        elif not _is_fixed(program):
            set_modulus(p := program.constant(self.p), p)

    def _select_serially(self, program: Program) -> None:
        set_constant_modulus(program, self.p)

    def _kind(self, program: Program) -> type[Modular]:
        return Modular.modulo(self.p, montgomery(program))

    def held(self, program: Program, value: int) -> int:
        """What a register holds for this constant, which is below p."""
        return value if _is_fixed(program) else self._kind(program).held(value)

    def of(self, value: Element) -> Element:
        """Treats what a register holds as an element of the field. Unless it is below p, it may only be multiplied."""
        return value if _is_fixed(value.program) else self._kind(value.program)(value.program, value.cell)

    def enter(self, value: Element) -> Element:
        """Makes an element of the field from any integer of `words` words."""
        return value if _is_fixed(value.program) else self.of(value) * self._kind(value.program).radix

    def leave(self, x: Element) -> Element:
        """An integer from which `enter` makes x again. x must come from `enter`."""
        return x if _is_fixed(x.program) else x.reduced()

    def least(self, x: Element) -> Element:
        """The same element, held below p. x must be a product."""
        return x.reduced() if _is_fixed(x.program) else x

    def constant(self, program: Program, value: int) -> Element:
        return self.of(program.constant(self.held(program, value)))

    def random_factor(self, program: Program) -> Element:
        """A random element that is never zero, and is short enough for MULTIPLY_SHORT."""
        return self.of(program.random() + 1)

    def wide_random_factor(self, program: Program) -> Element:
        """A random element that is never zero, and has the full width."""
        return self.random_factor(program) * self.random_factor(program) * self.random_factor(program)

    def inverse(self, x: Element) -> Element:
        """1 / x, or 0 for 0, in constant time."""
        return with_sure_sign(self.of(quotient(x.constant(1), x, self.bits - 1)), x)

    def root_powers(self, first: Element, second: Element) -> tuple[Element, Element]:
        """A word-serial unit gains nothing from working on both at once, and saves the ROM a second chain."""
        if first.program.datapath.is_serial:
            return first.program.call(self.root_power, first), first.program.call(self.root_power, second)
        return self.root_power(Both(first, second))

    @abstractmethod
    def root_power(self, x: Power) -> Power:
        """The long power of x from which its square root and its quadratic character both follow."""

    @abstractmethod
    def character(self, x: Element, power: Element) -> Element:
        """x^((p - 1) / 2): 1 for a square, and -1 for any other x but zero. `power` is `root_power(x)`."""

    @abstractmethod
    def root_of_ratio(self, u: Element, v: Element, power: Element) -> Element:
        """A square root of u / v, if there is one. `power` is `root_power(u * v)`."""


class _Field448(PrimeField):
    p = 2**448 - 2**224 - 1

    def root_power(self, x: Power) -> Power:
        """x^((p - 3) / 4), whose exponent is 223 ones, a zero and 222 ones."""
        joins = (1, 1), (2, 1), (3, 3), (6, 3), (9, 9), (18, 1), (19, 18), (37, 37), (74, 37), (111, 111)
        ones = _runs_of_ones(x, *joins)
        return square_times(ones[222].square() * x, 223) * ones[222]

    def character(self, x: Element, power: Element) -> Element:
        return power.square() * x

    def root_of_ratio(self, u: Element, v: Element, power: Element) -> Element:
        return u * power

    def inverse(self, x: Element) -> Element:
        """x^(p - 2) on a word-serial unit, which has no divider."""
        if not x.program.datapath.is_serial:
            return x.program.call(inversion.inverse, x)
        power: Element = x.program.call(self.root_power, x)
        return square_times(power, 2) * x


class _Field25519(PrimeField):
    p = 2**255 - 19
    root_of_minus_one = pow(2, (p - 1) // 4, p)

    def root_power(self, x: Power) -> Power:
        """x^((p - 5) / 8), whose exponent is 250 ones, a zero and a one."""
        ones = _runs_of_ones(
            x, (1, 1), (2, 2), (4, 1), (5, 5), (10, 5), (15, 15), (30, 30), (60, 60), (120, 5), (125, 125)
        )
        return square_times(ones[250], 2) * x

    def character(self, x: Element, power: Element) -> Element:
        return (power.square() * x).square()

    def root_of_ratio(self, u: Element, v: Element, power: Element) -> Element:
        root = u * power
        return is_zero(root.square() * v - u).choose(root, root * self.root_of_minus_one)

    def inverse(self, x: Element) -> Element:
        """x^(p - 2) on a word-serial unit, which has no divider."""
        if not x.program.datapath.is_serial:
            return super().inverse(x)
        power: Element = x.program.call(self.root_power, x)
        return (square_times(power, 2) * x).square() * x


def _is_fixed(program: Program) -> bool:
    return isinstance(program.datapath.field, FixedPrime)


FIELD_448, FIELD_25519 = _Field448(), _Field25519()
