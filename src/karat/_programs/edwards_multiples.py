"""Multiples of an Edwards curve's points, by tables and signed digits."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import lcm

from karat._microcode.ir import Buffer, Entry
from karat._microcode.program import Program, Table
from karat._microcode.values import Element, Flag, Position
from karat._programs.edwards import Addend, Edwards, Point, added, doubled
from karat._programs.prime_fields import is_zero
from karat._programs.signed_digits import Combs, look_up_digit, recoding_offset, signed_sums, window

Projective = tuple[Element, Element, Element]

_KEY_WINDOW = 4
"""The bits of a digit for a public key, whose table must fit the registers."""
_SERIAL_TEETH = 4
"""A word-serial core has little room for constants: one comb, and a verification's table, of so many bits each."""


@cache
def _constant_tables(curve: Edwards, weights: tuple[int, ...]) -> list[Table]:
    """Tables of x, y and -d t for the base point times the first weight, plus or minus each of the other weights."""
    points = signed_sums(weights, curve.constant_multiple, curve.constant_sum)
    return list(zip(*((x, y, curve.minus_d * x * y % curve.field.p) for x, y in points), strict=True))


def comb_tables(curve: Edwards, combs: Combs) -> Iterator[tuple[tuple[int, ...], list[Table]]]:
    """Yields each comb's bit positions in the last round, and its tables."""
    half = pow(2, -1, curve.order)
    for positions in combs.positions:
        yield positions, _constant_tables(curve, tuple(half << position for position in positions))


class Multiples:
    """Each method needs p as the modulus. `base_window` is the bits of a verification's digits for the base point."""

    def __init__(self, curve: Edwards, combs: Combs, base_window: int) -> None:
        self.curve, self._combs, self._base_window = curve, combs, base_window
        self.digits, self._other_digits = (
            Buffer(name=name, size=4 * (combs.bits // 32 + 1), secret=True) for name in ("digits", "other_digits")
        )

    def _shape_on(self, program: Program) -> tuple[Combs, int]:
        if not program.datapath.is_serial:
            return self._combs, self._base_window
        return Combs(1, _SERIAL_TEETH, rounds=self.curve.field.bits // _SERIAL_TEETH + 1), _SERIAL_TEETH

    def base_multiple(self, scalar: Element) -> Projective:
        """The base point times a scalar that is no longer than p, in constant time."""
        program, curve = scalar.program, self.curve
        combs, _ = self._shape_on(program)
        program.store(self.digits, scalar + recoding_offset(curve.order, combs.bits))

        def step(position: Position, state: Projective) -> Projective:
            total = doubled(*state)
            for teeth, tables in comb_tables(curve, combs):
                total = added(total, self._digit(program, self.digits, [position + tooth for tooth in teeth], tables))
            return total[:3]

        return program.repeat(combs.rounds, step, curve.neutral(program)[:3])

    def equation_holds(self, s: Element, k: Element, public: Sequence[Element], r: Sequence[Element]) -> Flag:
        """Whether h s B = h R + h k A, for the cofactor h and for s and k below L, by one joint multiplication.

        The recoding doubles each scalar and holds only modulo L. So A is first brought into the group of order L, and
        both sides of the equation are doubled. That is an equivalent check, because no point has order 2 h.
        """
        program, curve = s.program, self.curve
        _, base_window = self._shape_on(program)
        stride = lcm(base_window, _KEY_WINDOW)
        # A scalar that is one bit longer than a whole number of rounds starts from its top bit, and saves a round.
        has_top_bit = curve.order.bit_length() % stride == 1
        rounds = -(-(curve.order.bit_length() - has_top_bit) // stride)
        for buffer, scalar in (self.digits, s), (self._other_digits, k):
            offset = recoding_offset(curve.order, rounds * stride + has_top_bit)
            program.store(buffer, (scalar + offset).lowered(curve.order))

        multiple = self._times_power_of_two(-public[0], public[1], curve.cofactor_bits)
        key_tables = self._odd_multiples(multiple)
        weights = tuple(1 << curve.cofactor_bits + bit for bit in reversed(range(base_window)))
        terms = (
            (self.digits, base_window, _constant_tables(curve, weights)),
            (self._other_digits, _KEY_WINDOW, key_tables),
        )

        def step(position: Position, state: Projective) -> Projective:
            for bit in reversed(range(stride)):
                total = doubled(*state)
                for digits, width, tables in terms:
                    if bit % width == 0:
                        total = added(total, self._digit(program, digits, window(position + bit, width), tables))
                state = total[:3]
            return state

        start = self._top_digits(multiple, rounds * stride) if has_top_bit else curve.neutral(program)
        x, y, z = program.repeat(rounds, step, start[:3], stride=stride)
        r_x, r_y, r_z, _ = self._times_power_of_two(r[0], r[1], curve.cofactor_bits + 1)
        equal = is_zero(x * r_z - r_x * z) & is_zero(y * r_z - r_y * z)
        # No point has z = 0, but a fault can make (0 : 0 : 0), which would equal any other.
        return equal & ~is_zero(z * r_z) if program.protected else equal

    def _digit(
        self, program: Program, digits: Buffer, positions: Sequence[Position], tables: Sequence[Table]
    ) -> Addend:
        field = self.curve.field
        held = [tuple(field.held(program, each) for each in Entry(table).constants) or table for table in tables]
        entries, is_positive = look_up_digit(program, digits, positions, held)
        return Addend(*map(field.of, entries)).negated_unless(is_positive)

    def _times_power_of_two(self, x: Element, y: Element, doublings: int) -> Point:
        point = x, y, x.constant(1)
        for _ in range(doublings - 1):
            point = x.program.call(doubled, *point)[:3]
        return x.program.call(doubled, *point)

    def _sum(self, first: Point, second: Point) -> Point:
        return added(first, self.curve.addend(second))

    def _odd_multiples(self, multiple: Point) -> list[Table]:
        """Tables in the registers, of the point times 1, 3, 5 and so on."""
        program = multiple.x.program
        twice = program.call(doubled, *multiple[:3])
        entries = [self.curve.addend(multiple)]
        for _ in range(2 ** (_KEY_WINDOW - 1) - 1):
            multiple = program.call(self._sum, multiple, twice)
            entries.append(self.curve.addend(multiple))
        return [program.table(column) for column in zip(*entries, strict=True)]

    def _top_digits(self, multiple: Point, position: int) -> Point:
        """The sum of h B and the key's multiple, each with the sign of its scalar's bit at this position."""
        program, (x, y, z, t) = multiple.x.program, multiple
        tables = _constant_tables(self.curve, (1 << self.curve.cofactor_bits,))
        base = Addend(*(x.constant(value) for (value,) in tables if isinstance(value, int)))
        keep = program.bit(self._other_digits, position)
        signed = Point(keep.choose(x, -x), y, z, keep.choose(t, -t))
        return added(signed, base.negated_unless(program.bit(self.digits, position)))
