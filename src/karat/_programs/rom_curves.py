"""P-256 and secp256k1, whose generators have tables in the ROM of a core that can fold both primes."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from operator import and_
from typing import NamedTuple

from karat._common.curves import NAMED_CURVES, Curve, multiple_on, sum_on
from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.residues import Field, FoldedResidue, Residue, montgomery, set_modulus
from karat._microcode.values import Element, Flag, Position
from karat._programs.jacobian import Entry, Point, added, doubled
from karat._programs.signed_digits import Combs, look_up_digit, recoding_offset, signed_sums, window
from karat._programs.weierstrass import Weierstrass

CURVES = NAMED_CURVES["P-256"], NAMED_CURVES["secp256k1"]
COMBS = Combs(4, teeth=4, rounds=16)
"""These must take exactly as many bits as n has: see `RomCurves.x_of_multiple`."""
WINDOW = 4
START = int.from_bytes(hashlib.sha256(b"the first point of a joint multiplication").digest())
"""A verification starts from this multiple of the generator, which no small relation ties to any usual key."""


class Known(NamedTuple):
    """Whether the job's curve is one of CURVES, and whether it is the second."""

    is_known: Flag
    is_second: Flag


@cache
def _tables(weights: Callable[[Curve], Sequence[int]]) -> list[Table]:
    """Tables of x and of 2 y, with a section for each curve."""
    entries = []
    for curve in CURVES:
        multiples = signed_sums(weights(curve), partial(_multiple, curve), partial(sum_on, curve))
        entries += [(point[0], 2 * point[1] % curve.p) for point in multiples if point]
    return list(zip(*entries, strict=True))


def _multiple(curve: Curve, scalar: int) -> tuple[int, int] | None:
    return multiple_on(curve, scalar % curve.n, (curve.gx, curve.gy))


@cache
def _comb_weights(positions: tuple[int, ...]) -> Callable[[Curve], Sequence[int]]:
    return lambda curve: [pow(2, position - 1, curve.n) for position in positions]


def _window_weights(_: Curve) -> Sequence[int]:
    return [1 << bit for bit in reversed(range(WINDOW))]


def _start_weight(_: Curve) -> Sequence[int]:
    return [START]


def has_rom_curves(program: Program) -> bool:
    return all(curve.p in montgomery(program).folded_primes for curve in CURVES)


class RomCurves:
    def __init__(self, program: Program) -> None:
        self._loaded = program.shared(Weierstrass)
        self._nonce = Buffer(name="comb_digits", size=self._loaded.size, secret=True)
        self._digits = [Buffer(name=f"joint_digits{at}", size=self._loaded.size, secret=False) for at in (0, 1)]

    def identify(self, program: Program) -> Known:
        """Compares all that defines the loaded curve with each of CURVES."""
        names = "p", "a", "b", "n", "gx", "gy"
        loaded = {name: self._loaded.value(program, name) for name in names}
        first, second = (
            reduce(and_, ((loaded[name] - getattr(curve, name)).is_zero() for name in names)) for curve in CURVES
        )
        return Known(first | second, second)

    def x_of_multiple(self, scalar: Element, is_second: Flag) -> Element:
        """The x of the generator times a scalar from 1 to n - 1, in constant time.

        An addition fails only if its two points' scalars, which are signed sums of distinct powers of two, add up or
        differ to a multiple of n. Before the last round, that sum is below 2^255. In the last round it is twice such a
        number, until the comb that has bit 0 is added. So that comb comes last, and only the very last addition can
        fail. It does so for one scalar of each curve, whose multiple is twice the last entry.
        """
        program = scalar.program
        offset = _constant(is_second, lambda curve: recoding_offset(curve.n, COMBS.bits))
        set_modulus(n := _constant(is_second, lambda curve: curve.n), n)
        program.store(self._nonce, (Residue.of(scalar) + Residue.of(offset)).raw)
        field = self._loaded.field_p(program, FoldedResidue)
        one, a = field.r_squared, field.kind.of(_constant(is_second, lambda curve: curve.a))

        def step(position: Position, state: tuple[Point, Entry, Flag]) -> tuple[Point, Entry, Flag]:
            total, entry, is_first = state
            total = doubled(total)
            for at, teeth in enumerate(reversed(COMBS.positions)):
                positions = [position + tooth for tooth in teeth]
                entry = _digit(program, self._nonce, positions, _tables(_comb_weights(teeth)), [is_second])
                total = added(total, entry)
                if at == 0:
                    total = Point(*map(is_first.choose, (*entry, one, a), total))
            return total, entry, program.flag(False)

        start = Point(one, one, one, one), Entry(one, one), program.flag(True)
        total, entry, _ = program.repeat(COMBS.rounds, step, start)
        twice, has_failed = doubled(Point(*entry, one, a)), total.z.is_zero()
        over_z = field.inverse(has_failed.choose(twice.z, total.z))
        return (has_failed.choose(twice.x, total.x) * over_z.square()).integer()

    def joint_multiple(self, u1: Element, u2: Element, is_second: Flag) -> tuple[Field, Residue, Residue]:
        """Returns x and z of u1 G + u2 Q, for the operands' point Q. Needs n as the modulus, and leaves p.

        Ends the job if Q is invalid. z is zero if the sum is at infinity, or if an addition met an exception, which
        takes inputs that were made for it.
        """
        program = u1.program
        half = _constant(is_second, lambda curve: pow(2, 8 * self._loaded.size - 1, curve.n))
        for digits, scalar, start in zip(self._digits, (u1, u2), (START, 0), strict=True):
            offset = _constant(is_second, partial(_joint_offset, start))
            program.store(digits, (Residue.of(scalar * half) + Residue.of(offset)).raw)

        field = self._loaded.field_p(program, FoldedResidue)
        x, y = program.call(self._loaded.given_point, field)
        one, a = field.r_squared, field.kind.of(_constant(is_second, lambda curve: curve.a))
        entries, common_z = _odd_multiples(Point(x, y.twice(), one, a))
        key_tables = [program.table([each.raw for each in column]) for column in zip(*entries, strict=True)]
        # The key's entries share one z, and so are affine on a curve that is scaled by it. The work is done there.
        zz = common_z.square()
        zzz = zz * common_z

        def step(position: Position, total: Point) -> Point:
            for _ in range(WINDOW):
                total = doubled(total)
            bits = window(position, WINDOW)
            of_generator = _digit(program, self._digits[0], bits, _tables(_window_weights), [is_second])
            total = added(total, _digit(program, self._digits[1], bits, key_tables))
            return added(total, of_generator.scaled(zz, zzz))

        first = Entry(*map(field.kind.of, program.look_up([is_second], *_tables(_start_weight)))).scaled(zz, zzz)
        total = program.repeat(COMBS.bits // WINDOW, step, Point(*first, one, a * zz.square()), stride=WINDOW)
        return field, total.x, total.z * common_z


def _constant(is_second: Flag, value: Callable[[Curve], int]) -> Element:
    return is_second.program.look_up([is_second], tuple(map(value, CURVES)))[0]


def _joint_offset(start: int, curve: Curve) -> int:
    """Recodes half a scalar, and takes off what the start has become after all the doublings."""
    return (recoding_offset(curve.n, COMBS.bits) - (start << COMBS.bits - 1)) % curve.n


def _digit(
    program: Program,
    digits: Buffer,
    positions: Sequence[Position],
    tables: Sequence[Table],
    section: Sequence[Flag] = (),
) -> Entry:
    entries, is_positive = look_up_digit(program, digits, positions, tables, section)
    x, y = map(FoldedResidue.of, entries)
    return Entry(x, is_positive.choose(y, -y))


def _odd_multiples(point: Point) -> tuple[list[Entry], Residue]:
    """The point, which must have z = 1, times 1, 3, 5 and so on, all with one z. Returns them, and that z."""
    program, one = point.x.program, point.z
    twice = doubled(point)
    stride, common_z = Entry(twice.x, twice.y), twice.z
    entries = [Entry(point.x, point.y).scaled(*_square_and_cube(common_z))]
    for _ in range(2 ** (WINDOW - 1) - 1):
        entry, z, *powers = program.call(_next_multiple, entries[-1], stride, one)
        *entries, stride = (each.scaled(*powers) for each in (*entries, stride))
        entries, common_z = [*entries, entry], common_z * z
    return entries, common_z


def _next_multiple(last: Entry, stride: Entry, one: Residue) -> tuple[Entry, Residue, Residue, Residue]:
    """Adds two points that share their z. Returns the sum, the factor that its z has gained, and that one's powers."""
    x, y, z, _ = added(Point(*last, one, one), stride)
    return Entry(x, y), z, *_square_and_cube(z)


def _square_and_cube(z: Residue) -> tuple[Residue, Residue]:
    zz = z.square()
    return zz, zz * z
