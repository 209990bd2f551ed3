"""Multiples of Ed448 points, by tables and signed digits.

Each bit of a recoded scalar stands for +1 if set and -1 if clear. Every digit is then odd, so no step adds the neutral
point, and a table needs only the digits whose top bit is set: the others are their negatives.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.values import Element, Flag, Position
from karat._programs.edwards448 import MINUS_D, Addend, Point, added, addend, constant_multiple, doubled, neutral
from karat._programs.field448 import P, is_zero
from karat._programs.scalar448 import L

_COMBS, _TEETH, _ROUNDS = 3, 5, 30
_WINDOW, _WINDOWS = 4, 112

DIGITS = Buffer(name="digits", size=60, secret=True)
_OTHER_DIGITS = Buffer(name="other_digits", size=56, secret=True)


def recoding_offset(bits: int) -> int:
    """The offset that recodes a scalar: with its bits read as +1 or -1, scalar + offset is twice the scalar mod L."""
    return ((1 << bits) - 1) * pow(2, -1, L) % L


def _recode(buffer: Buffer, scalar: Element, bits: int) -> None:
    scalar.program.store(buffer, scalar + recoding_offset(bits))


@cache
def _constant_tables(weights: tuple[int, ...]) -> list[Table]:
    """Tables of x, y and -d t for the base point times the first weight, plus or minus each of the other weights."""
    scalars = [weights[0]]
    for weight in weights[1:]:
        scalars = [scalar + sign * weight for scalar in scalars for sign in (-1, 1)]
    points = [constant_multiple(scalar % L) for scalar in scalars]
    return list(zip(*((x, y, MINUS_D * x * y % P) for x, y in points), strict=True))


def _digit(program: Program, buffer: Buffer, positions: Sequence[Position], tables: Sequence[Table]) -> Addend:
    """Looks up the point for the signed digit whose bits lie at `positions`, the most significant first."""
    sign, *bits = (program.bit(buffer, position) for position in positions)
    return Addend(*program.look_up(bits, *tables, invert=~sign)).negated_unless(sign)


def combs(count: int, teeth: int, rounds: int) -> Iterator[tuple[list[int], list[Table]]]:
    """Yields each comb's bit positions in the last round, the most significant first, and its tables.

    Together they take a scalar that was recoded to `count * teeth * rounds` bits. The method is that of Hamburg, "Fast
    and Compact Elliptic-Curve Cryptography", 2012.
    """
    half = pow(2, -1, L)
    for first in range(0, count * teeth, teeth):
        positions = [(first + tooth) * rounds for tooth in reversed(range(teeth))]
        yield positions, _constant_tables(tuple(half << position for position in positions))


def base_multiple(scalar: Element) -> tuple[Element, Element, Element]:
    """The scalar, below 2^448, times the base point, in constant time."""
    program = scalar.program
    _recode(DIGITS, scalar, _COMBS * _TEETH * _ROUNDS)

    def step(position: Position, state: tuple[Element, Element, Element]) -> tuple[Element, Element, Element]:
        total = doubled(*state)
        for teeth, tables in combs(_COMBS, _TEETH, _ROUNDS):
            total = added(total, _digit(program, DIGITS, [position + tooth for tooth in teeth], tables))
        return total[:3]

    return program.repeat(_ROUNDS, step, neutral(program)[:3])


def equation_holds(s: Element, k: Element, public: tuple[Element, Element], r: tuple[Element, Element]) -> Flag:
    """Whether 4 s B = 4 R + 4 k A, for s and k below L, by one joint multiplication.

    The recoding doubles each scalar and holds only modulo L. So A is first brought into the group of order L, and
    both sides of the equation are doubled. That is an equivalent check, because no point has order 8.
    """
    program = s.program
    _recode(DIGITS, s, _WINDOW * _WINDOWS)
    _recode(_OTHER_DIGITS, k, _WINDOW * _WINDOWS)
    one = program.constant(1)

    def times_power_of_two(x: Element, y: Element, doublings: int) -> Point:
        point = x, y, one
        for _ in range(doublings - 1):
            point = program.call(doubled, *point)[:3]
        return program.call(doubled, *point)

    def sum_of(first: Point, second: Point) -> Point:
        return added(first, addend(second))

    # -4A, -12A ... -60A.
    multiple = times_power_of_two(-public[0], public[1], 2)
    twice = program.call(doubled, *multiple[:3])
    odd_multiples = [addend(multiple)]
    for _ in range(2 ** (_WINDOW - 1) - 1):
        multiple = program.call(sum_of, multiple, twice)
        odd_multiples.append(addend(multiple))
    public_tables = [program.table(column) for column in zip(*odd_multiples, strict=True)]
    base_tables = _constant_tables(tuple(4 << bit for bit in reversed(range(_WINDOW))))

    def step(position: Position, state: tuple[Element, Element, Element]) -> tuple[Element, Element, Element]:
        for _ in range(_WINDOW):
            total = doubled(*state)
            state = total[:3]
        window = [position + bit for bit in reversed(range(_WINDOW))]
        total = added(total, _digit(program, DIGITS, window, base_tables))
        return added(total, _digit(program, _OTHER_DIGITS, window, public_tables))[:3]

    x, y, z = program.repeat(_WINDOWS, step, neutral(program)[:3], stride=_WINDOW)
    r_x, r_y, r_z, _ = times_power_of_two(*r, 3)
    equal = is_zero(x * r_z - r_x * z) & is_zero(y * r_z - r_y * z)
    # No point has z = 0, but a fault can make (0 : 0 : 0), which would equal any other.
    return equal & ~is_zero(z * r_z) if program.protected else equal
