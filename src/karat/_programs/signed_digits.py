"""Scalars as signed digits, for multiples by tables on any curve.

Each bit of a recoded scalar stands for +1 if set and -1 if clear. Every digit is then odd, so no step adds the neutral
point, and a table needs only the digits whose top bit is set: the others are their negatives.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.residues import Residue
from karat._microcode.values import Element, Flag, Position

_Point = TypeVar("_Point")


class Combs(NamedTuple):
    """The method of Hamburg, "Fast and Compact Elliptic-Curve Cryptography", 2012.

    Each round doubles once, and then adds one entry of each comb's table, which stands for `teeth` bits of the scalar.
    """

    combs: int
    teeth: int
    rounds: int

    @property
    def bits(self) -> int:
        """The length to which the scalar must be recoded."""
        return self.combs * self.teeth * self.rounds

    @property
    def positions(self) -> list[tuple[int, ...]]:
        """Each comb's bits in the last round, the most significant first. The first comb has bit 0."""
        firsts = range(0, self.combs * self.teeth, self.teeth)
        return [tuple((first + tooth) * self.rounds for tooth in reversed(range(self.teeth))) for first in firsts]


def recoding_offset(order: int, bits: int) -> int:
    """With its bits read as +1 or -1, scalar + this offset is twice the scalar, modulo the order."""
    return ((1 << bits) - 1) * pow(2, -1, order) % order


def doubled_digits(scalar: Element, power: Residue, order: Element) -> Element:
    """Recodes a scalar for an order that is known only at run time, and is the modulus.

    The register of `power` holds 2^n modulo the order. With its n bits read as +1 or -1, (scalar + 2^n - 1) / 2 is the
    scalar. This returns twice that, which saves halving it.
    """
    twice = (Residue.of(scalar) + (power - Residue.of(scalar.program.constant(1)))).raw
    return twice.is_odd().choose(twice + order, twice)


def signed_sums(
    weights: Sequence[int], multiple: Callable[[int], _Point], add: Callable[[_Point, _Point], _Point]
) -> list[_Point]:
    """A table, at compile time: the multiple by the first weight, plus or minus that by each of the others."""
    points = [multiple(weights[0])]
    for weight in weights[1:]:
        both = multiple(-weight), multiple(weight)
        points = [add(point, other) for point in points for other in both]
    return points


def window(position: Position, bits: int) -> list[Position]:
    """The bits from this position up, the most significant first."""
    return [position + bit for bit in reversed(range(bits))]


def look_up_digit(
    program: Program,
    digits: Buffer,
    positions: Sequence[Position],
    tables: Sequence[Table],
    section: Sequence[Flag] = (),
) -> tuple[list[Element], Flag]:
    """Reads the entries for the digit whose bits lie at `positions`, the most significant first, in constant time.

    Returns them, and whether the digit is positive. If it is not, the caller must negate the point.
    """
    sign = select_digit(program, digits, positions, section)
    return program.entries(len(section) + len(positions) - 1, tables), sign


def select_digit(program: Program, digits: Buffer, positions: Sequence[Position], section: Sequence[Flag]) -> Flag:
    """Sets the index register for `look_up_digit`, and returns whether the digit is positive."""
    sign, *bits = (program.bit(digits, position) for position in positions)
    program.set_index(bits, sign, section)
    return sign
