"""Multiples by a blinded scalar on any Weierstrass curve, with checks.

A blinded scalar passes through the point at infinity where k is near 0 or n, and all the time on a tiny curve. So this
ladder has no exceptions: that of Brier and Joye, "Weierstrass Elliptic Curves and Side-Channel Attacks", 2002, with a
sum that does not divide by x.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue
from karat._microcode.services import add_selected, refresh, selected_reaches
from karat._microcode.shuffle import Shuffle
from karat._microcode.values import Element, Flag, Position
from karat._programs.checks import agreed, check, fill_checked, store_checked
from karat._programs.limbs import Limb, load_limbs, store_product
from karat._programs.protected.masking import Blinding, begin, exposes, in_order, swapped
from karat._programs.protected.random_model import Model, RandomModel, random_factor
from karat._programs.weierstrass import GIVEN, KEY, RESULTS, Affine, Weierstrass

_SHORTER_WORDS = 8, 12
"""A word-serial core blinds a scalar of up to so many words as the core for that width would, and not as its widest."""


class Projective(NamedTuple):
    """A point's x-coordinate as the fraction x / z. It does not tell the point from its negative."""

    x: Residue
    z: Residue


class Multiple(NamedTuple):
    """The point (x scale, y scale). If `infinite` is set, the coordinates are those of a stand-in on the curve."""

    x: Residue
    y: Residue
    scale: Residue
    infinite: Flag


def _doubled(point: Projective, a: Residue, four_b: Residue) -> Projective:
    zz, xx, xz = point.z.square(), point.x.square(), (point.x * point.z).twice()
    a_zz, b_zz = a * zz, four_b * zz
    return Projective((xx - a_zz).square() - b_zz * xz, xz.twice() * (xx + a_zz) + b_zz * zz)


def _sum(first: Projective, second: Projective, apart: Residue, a: Residue, four_b: Residue) -> Projective:
    """Adds two points whose difference has the x-coordinate `apart`."""
    zz, xz, zx, xx = first.z * second.z, first.x * second.z, first.z * second.x, first.x * second.x
    z = (xz - zx).square()
    return Projective((xz + zx).twice() * (xx + a * zz) + four_b * zz * zz - apart * z, z)


def _differ_by(model: Model, low: Projective, high: Projective) -> Flag:
    """Whether the model's x is a root of the quadratic whose roots belong to the points' sum and difference."""
    zz, xz, zx, xx = low.z * high.z, low.x * high.z, low.z * high.x, low.x * high.x
    x, a_zz, b_zz, across = model.x, model.a * zz, model.four_b * zz, xz + zx
    middle = across.twice() * (xx + a_zz) + b_zz * zz
    quadratic = ((xz - zx).square() * x - middle) * x + (xx - a_zz).square() - b_zz * across
    # (0 : 0) is not a point but would satisfy the quadratic, so it is rejected separately.
    return quadratic.is_zero() & ~(low.x.is_zero() & low.z.is_zero()) & ~(high.x.is_zero() & high.z.is_zero())


def _with_y(field: Field, model: Model, factor: Residue, low: Projective, high: Projective) -> Multiple:
    """Recovers the y of `low` from `high` = low + point, by Okeya and Sakurai, and undoes the model's factor.

    The formula fails where `high` is at infinity; `low` is then the negative of the point.
    """
    (x, z), point, a, four_b = low, Affine(model.x, model.y), model.a, model.four_b
    xz, zz = point.x * z, z * high.z
    y = (four_b * z.square() + (a * z + point.x * x).twice() * (xz + x)) * high.z - high.x.twice() * (xz - x).square()
    scale = point.y.twice().twice() * zz
    x, z, special = x * scale, z * scale, zz.is_zero()
    # The stand-in would pass the check on the curve, so a fault in one of these tests must be found here.
    infinite = low.z.is_zero()
    check(~(special ^ (infinite | high.z.is_zero())))
    x, y, z = special.choose(point.x, x), special.choose(-point.y, y), special.choose(factor, z * factor)
    return Multiple(x * factor, y, field.inverse(z * factor.square()), infinite)


def _factor_words(words: int) -> int:
    return Blinding.for_field(words).factor.words


def _blinded_words(words: int) -> int:
    return words + _factor_words(words)


def point_mul(program: Program) -> None:
    program.call(program.shared(ProtectedWeierstrass).point_mul, program)


class ProtectedWeierstrass:
    def __init__(self, program: Program) -> None:
        self.curve = curve = program.shared(Weierstrass)
        self._model = RandomModel(curve)
        self._blinding = Blinding.for_field(curve.words)
        self.scalar = self.blinded_buffer("blinded")
        """The blinded scalar that `multiple` multiplies by."""
        self._shorter = [words for words in _SHORTER_WORDS if program.datapath.is_serial and words < curve.words]
        self._first_round = Buffer(name="first_round", size=4, secret=False)
        verdict = Buffer(name="verdict", size=4, secret=True)
        self._bound = Buffer(name="bound", size=curve.size, secret=True, followed_by=verdict)

    def blinded_buffer(self, name: str) -> Buffer:
        return Buffer(name=name, size=4 * self.curve.words + self._blinding.factor.size, secret=True)

    def _fits(self, program: Program, words: int) -> Flag:
        return (self.curve.value(program, "n_top_bit") - WORD_BITS * words).is_negative()

    def _trim(self, program: Program, buffer: Buffer, kept_words: Callable[[int], int]) -> None:
        """Clears the words of a buffer that a shorter curve has no use for."""

        def clear(first: int) -> None:
            program.store(buffer, program.constant(0), first, buffer.words - first)
            program.wait()
            check(program.load(buffer, first).is_zero())

        for words in (words for words in self._shorter if kept_words(words) < buffer.words):
            program.only_if(agreed(program, partial(self._fits, program, words)), partial(clear, kept_words(words)))

    def trim_scalar(self, program: Program) -> None:
        """Cuts a `scalar` that was drawn, and not blinded, to the length that a blinded one has."""
        self._trim(program, self.scalar, _blinded_words)

    def point_mul(self, program: Program) -> None:
        begin(program)
        refresh(program, KEY)
        program.stop_if(program.call(self._selected_reaches_n, program), Outcome.INVALID)
        program.stop_if(~agreed(program, lambda: program.call(self._is_on_curve, program)), Outcome.INVALID)

        def check_order() -> None:
            program.stop_if(~agreed(program, lambda: program.call(self._has_order_n, program)), Outcome.INVALID)

        program.only_if(agreed(program, lambda: self.curve.checks_subgroup(program)), check_order)
        self.blind_selected(program, self.scalar)

        def multiply(kind: type[Residue]) -> None:
            program.call(self._release, self.multiple(program, kind, self.curve.given_unchecked))

        self.curve.in_its_field(program, multiply, None)

    def _is_on_curve(self, program: Program) -> Flag:
        return self.curve.load_point(self.curve.field_p(program), GIVEN)[2]

    def _has_order_n(self, program: Program) -> Flag:
        point, a, _ = self.curve.load_point(self.curve.field_p(program), GIVEN)
        return self.curve.has_order_n(point, a)

    @exposes("unmasking")
    def _release(self, multiple: Multiple) -> None:
        program, infinite = multiple.x.program, multiple.infinite.declassified()
        program.call(self.store_point, multiple)
        program.report(Outcome.OK, release=RESULTS, when=~infinite)
        program.report(Outcome.INFINITY, when=infinite)

    def store_point(self, multiple: Multiple) -> None:
        """Stores the point in the result windows without releasing them, and checks that it is on the curve.

        A fault in the recovery of y, in the division or in the modulus fails that check, which sets the modulus anew.
        """
        program = multiple.x.program

        def affine(coordinate: Residue) -> Element:
            return (coordinate * multiple.scale).integer().declassified()

        for buffer, coordinate in zip(RESULTS, multiple[:2], strict=True):
            store_checked(program, buffer, partial(affine, coordinate), shares_modulus=True)
        point, _, valid = self.curve.load_point(self.curve.field_p(program, type(multiple.x)), RESULTS)
        check(valid & ~point.y.is_zero())

    def _selected_reaches_n(self, program: Program) -> Flag:
        store_checked(program, self._bound, lambda: self.curve.value(program, "n"))
        return selected_reaches(program, self._bound).declassified()

    def selected_is_scalar(self, program: Program) -> Flag:
        """Whether the selected secret lies from 1 to n - 1."""
        store_checked(program, self._bound, lambda: program.constant(1))
        return selected_reaches(program, self._bound).declassified() & ~program.call(self._selected_reaches_n, program)

    def blind_selected(self, program: Program, dest: Buffer) -> None:
        """dest = k + r n, for the selected secret k."""
        curve = self.curve

        def multiple_of_n(program: Program) -> None:
            limb_words = (curve.size // 4 - 1) // 2
            n = load_limbs(program, curve.values["n"], limb_words)
            factor = load_limbs(program, self._blinding.factor, limb_words)
            store_product(dest, n, factor, Limb(program.constant(0), 1))

        self._blinding.draw(program)
        if self._shorter:
            program.call(self._trim_factor, program)
        fill_checked(program, lambda: program.call(multiple_of_n, program), dest)
        program.scrub()
        add_selected(program, dest)

    def _trim_factor(self, program: Program) -> None:
        self._trim(program, self._blinding.factor, _factor_words)

    def multiple(self, program: Program, kind: type[Residue], load_point: Callable[[Field], Affine]) -> Multiple:
        """Multiplies a point of odd order by `self.scalar`."""
        self._model.draw(program, kind, load_point)
        return program.call(self._ladder, program, kind)

    def _ladder(self, program: Program, kind: type[Residue]) -> Multiple:
        """The loop's count is fixed or else checked in the memory, so no fault in a register can shorten it."""
        field = self.curve.field_p(program, kind)
        x, _, a, four_b = self._model.load(field)

        def step(position: Position, state: tuple[Projective, Projective]) -> tuple[Projective, Projective]:
            # As in X448, the first point is the double, which is the higher multiple after a set bit.
            factor = random_factor(field)
            chosen, other = swapped(Shuffle.by_change(program, self.scalar, position), *state, factor)
            return _doubled(chosen, a, four_b), _sum(chosen, other, x, a, four_b)

        # The top bit needs no hiding: while the bits are clear, the zero of the point at infinity shows them anyway.
        top = WORD_BITS * self.scalar.words - 1
        z, is_set = random_factor(field), program.bit(self.scalar, top)
        total = Projective(x * z, z)
        twice, infinity = _doubled(total, a, four_b), Projective(z, kind.of(program.constant(0)))
        double = Projective(is_set.choose(twice.x, infinity.x), is_set.choose(twice.z, infinity.z))

        def first_round() -> Element:
            position = program.constant(top - 1)
            for words in reversed(self._shorter):
                position = self._fits(program, words).choose(
                    program.constant(WORD_BITS * _blinded_words(words) - 1), position
                )
            return position

        if self._shorter:
            store_checked(program, self._first_round, first_round)
        double, total = program.repeat(top, step, (double, total), start=self._first_round if self._shorter else None)
        low, high = in_order(Shuffle.by_bits(program, self.scalar, 0), double, total, lambda: random_factor(field))
        multiple = _with_y(field, self._model.load(field), self._model.factor(field), low, high)
        # The points are checked after their use, so that no fault can come between the check and the use.
        check(_differ_by(self._model.load(field), low, high))
        return multiple
