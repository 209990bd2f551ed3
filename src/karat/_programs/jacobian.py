"""Points of y^2 = x^3 + a x + b in Jacobian coordinates, with formulas arranged for short chains of products.

Every y here is twice the curve's, which saves sums. These formulas have exceptions: if an operand or the result is the
point at infinity, or an addition meets two equal points, z becomes zero and stays zero.
"""

from typing import NamedTuple

from karat._microcode.residues import Residue


class Entry(NamedTuple):
    """An affine point, as a table holds it."""

    x: Residue
    y: Residue

    def scaled(self, zz: Residue, zzz: Residue) -> "Entry":
        """The x and y of the same point with another z, whose square and cube are given."""
        return Entry(self.x * zz, self.y * zzz)


class Point(NamedTuple):
    """(x / z^2, y / z^3), with w = a z^4."""

    x: Residue
    y: Residue
    z: Residue
    w: Residue


def doubled(point: Point) -> Point:
    x, y, z, w = point
    xx, yy, two_x = x.square(), y.square(), x.twice()
    slope = xx.twice() + (xx + w)
    two_s, three_s, yyyy, square = two_x * yy, (two_x + x) * yy, yy.square(), slope.square()
    z = y * z
    return Point(square - two_s, slope.twice() * (three_s - square) - yyyy, z, w * yyyy)


def added(point: Point, other: Entry) -> Point:
    x, y, z, w = point
    zz, y_z = z.square(), other.y * z
    u, s = other.x * zz, y_z * zz
    run, both = (u - x).twice(), u + x
    run_squared, z, rise = run.square(), z * run, s - y
    square, taken = rise.square(), both * run_squared
    drop = (both + x) * run_squared - square
    return Point(square - taken, rise.twice() * drop - y * run * run_squared, z, w * run_squared.square())
