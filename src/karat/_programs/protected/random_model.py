"""A Weierstrass curve and a point of it under a random isomorphism, which takes (x, y) to (x m^2, y m^3).

Were a ladder's constants plain, a peer could choose a point for which one flipped bit turns an early multiple into
another multiple. No check on the points would see that. In a random model, nobody can foresee what a flip does. The
isomorphism is from Joye and Tymen, "Protections against Differential Analysis for Elliptic Curve Cryptography", 2001.
"""

from collections.abc import Callable
from typing import NamedTuple

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue
from karat._programs.checks import check
from karat._programs.weierstrass import Affine, Weierstrass


def random_factor(field: Field) -> Residue:
    """A random residue that is never zero, even modulo a tiny prime."""
    drawn = field.enter(field.top_bit.program.random())
    return drawn.is_zero().choose(field.r_squared, drawn)


class Model(NamedTuple):
    """The point (x, y), on the curve y^2 = x^3 + a x + b."""

    x: Residue
    y: Residue
    a: Residue
    four_b: Residue


class RandomModel:
    """Keeps one model, and its factor m, in the memory."""

    def __init__(self, curve: Weierstrass) -> None:
        self._curve = curve
        self._factor, *self._buffers = (
            Buffer(name=f"model_{name}", size=curve.size, secret=True) for name in ("factor", *Model._fields)
        )

    def draw(self, program: Program, kind: type[Residue], load_point: Callable[[Field], Affine]) -> None:
        """Computes the model twice. A fault could otherwise leave a curve on which the point has a tiny order."""
        field = self._curve.field_p(program, kind)
        program.store(self._factor, random_factor(field).raw)
        program.call(self._store, field, load_point(field))
        field = self._curve.field_p(program, kind)
        program.call(self._check, field, load_point(field))

    def load(self, field: Field) -> Model:
        return Model(*(field.kind.of(field.top_bit.program.load(buffer)) for buffer in self._buffers))

    def factor(self, field: Field) -> Residue:
        return field.kind.of(field.top_bit.program.load(self._factor))

    def _store(self, field: Field, point: Affine) -> None:
        for buffer, value in zip(self._buffers, self._computed(field, point), strict=True):
            value.program.store(buffer, value.raw)

    def _check(self, field: Field, point: Affine) -> None:
        for stored, value in zip(self.load(field), self._computed(field, point), strict=True):
            check((stored.raw - value.raw).is_zero())

    def _computed(self, field: Field, point: Affine) -> Model:
        program = point.x.program
        a, b = (field.enter(self._curve.value(program, name)) for name in "ab")
        factor, two_b = self.factor(field), b + b
        square = factor.square()
        cube = square * factor
        return Model(point.x * square, point.y * cube, a * square.square(), (two_b + two_b) * cube.square())
