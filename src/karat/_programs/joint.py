"""u1 G + u2 Q on any loaded curve with few products, for a verification on a word-serial unit.

Both scalars go in signed digits of four bits, through one chain of doublings. The odd multiples of G and Q get one z,
and so are affine points of an isomorphic curve: Meloni, "New Point Addition Formulae for ECC Applications", 2007.

Nothing here is secret. The sums that the formulas get wrong are mended in a branch, so those take longer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.residues import Field, Residue
from karat._microcode.values import Element, Position
from karat._programs.signed_digits import doubled_digits, look_up_digit, window
from karat._programs.weierstrass import Affine, Weierstrass, tangent_slope

_WINDOW = 4
_ENTRIES = 2 ** (_WINDOW - 1)


class Point(NamedTuple):
    """(x / z^2, y / (2 z^3)), or the point at infinity if z is zero."""

    x: Residue
    y: Residue
    z: Residue


class _Multiples(NamedTuple):
    """A point times 2, and times odd numbers. All have this z, which is zero if any is at infinity."""

    twice: Affine
    odd: tuple[Affine, ...]
    z: Residue


def _scaled(point: Affine, zz: Residue, zzz: Residue) -> Affine:
    return Affine(point.x * zz, point.y * zzz)


def _doubled(point: Point, w: Residue) -> tuple[Point, Residue]:
    """w is a z^4. Also returns the factor by which that grows."""
    x, y, z = point
    yy = y.square()
    slope, s, yyyy = tangent_slope(x, w), x * yy, yy.square()
    x, z = slope.square() - s - s, y * z
    return Point(x, (slope * (s - x)).twice() - yyyy, z), yyyy


def _added(point: Point, other: Affine, a: Residue) -> Point:
    """The y of `other` is twice the curve's, as that of a Point is."""
    x, y, z = point
    zz = z.square()
    u, rise = other.x * zz, other.y * z * zz - y
    run = (u - x).twice()
    run_squared = run.square()
    kept, taken = x * run_squared, (u + x) * run_squared
    x = rise.square() - taken
    total = Point(x, (rise * (kept - x) - y * (taken - kept - kept)).twice(), z * run)
    return z.program.when(total.z.is_zero(), lambda wrong: z.program.call(_mended, z, wrong.x, other, a), total)


def _mended(z: Residue, x: Residue, other: Affine, a: Residue) -> Point:
    """A sum whose z came out as zero. `z` is that of its first term, and `x`, its own, is zero for equal terms."""
    program = z.program
    zero = Residue.of(program.constant(0))
    # The sum tells the compiler that the value is no longer than the modulus.
    one = Residue.of(program.load(program.shared(_one))) + zero
    was_infinite = z.is_zero()
    start = Point(other.x, other.y, (was_infinite | x.is_zero()).choose(one, zero))
    return program.when(~was_infinite, lambda point: _doubled(point, a)[0], start)


def _one(program: Program) -> Buffer:
    return Buffer(name="one", size=program.shared(Weierstrass).size, secret=False)


def _odd_multiples(point: Affine, a: Residue) -> tuple[tuple[Affine, ...], Residue]:
    """Returns the point times 1, 3, 5 and so on, and their z."""
    z, slope = point.y.twice(), tangent_slope(point.x, a)
    zz = z.square()
    once = _scaled(point, zz, zz * z)
    x = slope.square() - once.x - once.x

    def add_next(_: object, state: _Multiples) -> _Multiples:
        run, rise = state.odd[-1].x - state.twice.x, state.odd[-1].y - state.twice.y
        zz = run.square()
        zzz = zz * run
        twice, *odd = (_scaled(each, zz, zzz) for each in (state.twice, *state.odd[1:]))
        x = rise.square() - twice.x - odd[-1].x
        return _Multiples(twice, (*odd, Affine(x, rise * (twice.x - x) - twice.y)), state.z * run)

    # Each round pushes one of these copies out.
    start = _Multiples(Affine(x, slope * (once.x - x) - once.y), (once,) * _ENTRIES, z)
    return z.program.repeat(_ENTRIES - 1, add_next, start)[1:]


class Joint:
    def __init__(self, program: Program) -> None:
        self._curve = program.shared(Weierstrass)
        size = 4 * (self._curve.words + 1)
        self._scalars = [Buffer(name=f"joint_scalar{at}", size=4, secret=False) for at in (0, 1)]
        """Only their lowest words, for a tiny curve."""
        self._digits = [Buffer(name=f"joint_digits{at}", size=size, secret=False) for at in (0, 1)]

    def recode(self, field: Field, scalars: tuple[Element, Element]) -> None:
        """n must be the modulus. The digits reach up to R."""
        program = field.top_bit.program
        radix = Residue.of(field.r_squared.integer())
        for buffer, low, scalar in zip(self._digits, self._scalars, scalars, strict=True):
            program.store(low, scalar.declassified(), truncates=True)
            even = doubled_digits(scalar, radix, self._curve.value(program, "n"))
            words = min(buffer.words, program.datapath.words)
            program.store(buffer, even.declassified(), words=words)
            if words < buffer.words:
                program.store(buffer, program.constant(0), words)

    def multiple(self, field: Field) -> tuple[Residue, Residue]:
        """The x and z of the sum, after `recode`. p must be the modulus, and the operands' point of order n."""
        program, curve = field.top_bit.program, self._curve
        program.store(program.shared(_one), field.r_squared.integer())
        tables, scale, scaled_a = self._tables(field)
        zero = Residue.of(program.constant(0))
        infinity = Point(zero, zero, zero)

        def double(_: object, state: tuple[Point, Residue, Residue]) -> tuple[Point, Residue, Residue]:
            point, w, growth = state
            point, growth = _doubled(point, w := w * growth)
            return point, w, growth

        def step(position: Position, total: Point) -> Point:
            total, _, _ = program.repeat(_WINDOW, double, (total, scaled_a, total.z.square().square()))
            for digits, table in zip(self._digits, tables, strict=True):
                entry, is_positive = look_up_digit(program, digits, window(position + 1, _WINDOW), table)
                x, y = map(Residue.of, entry)
                total = _added(total, Affine(x, is_positive.choose(y, -y)), scaled_a)
            return total

        assert field.last_bit is not None
        rounds = 32 * curve.words // _WINDOW
        x, _, z = program.repeat(rounds, step, infinity, _WINDOW, start=field.last_bit - (_WINDOW - 1))

        def by_additions(_: object) -> tuple[Residue, Residue]:
            total, a = Point(*[Residue.of(program.constant(0))] * 3), field.enter(curve.value(program, "a"))
            for scalar, point in zip(self._scalars, (curve.generator, curve.given_unchecked), strict=True):
                total = program.call(_added_times, total, point(field), a, program.load(scalar))
            return total.x, total.z

        # Only an n below 2^_WINDOW puts an entry at infinity, and the scalars are then as small.
        return program.when(scale.is_zero(), by_additions, (x, z * scale))

    def _tables(self, field: Field) -> tuple[Sequence[Sequence[Table]], Residue, Residue]:
        """Returns both points' tables of x and 2 y, their z, and the a of the curve on which they are affine."""
        program, curve = field.top_bit.program, self._curve
        a = field.enter(curve.value(program, "a"))

        def powers(z: Residue) -> tuple[Residue, Residue]:
            return (zz := z.square()), zz * z

        firsts, first_z = program.call(_odd_multiples, curve.generator(field), a)
        zz, zzz = powers(first_z)
        a *= zz.square()
        seconds, second_z = program.call(_odd_multiples, _scaled(curve.given_unchecked(field), zz, zzz), a)
        zz, zzz = powers(second_z)
        zzz = zzz.twice()
        both = [_scaled(each, zz, zzz) for each in firsts], [Affine(x, y.twice()) for x, y in seconds]
        tables = [[program.table([each.raw for each in column]) for column in zip(*odd, strict=True)] for odd in both]
        return tables, first_z * second_z, a * zz.square()


def _added_times(total: Point, point: Affine, a: Residue, times: Element) -> Point:
    program, highest, point = a.program, times - 1, Affine(point.x, point.y.twice())

    def add(start: Point) -> Point:
        return program.repeat(2**_WINDOW, lambda _, so_far: _added(so_far, point, a), start, start=highest)

    return program.when(~highest.is_negative(), add, total)
