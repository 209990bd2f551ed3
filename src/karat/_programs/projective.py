"""Points of y^2 = x^3 + a x + b as (x / z, y / z), with an addition that never fails on points of odd order."""

from typing import NamedTuple

from karat._microcode.residues import Residue


class Point(NamedTuple):
    """The point at infinity is (0, y, 0), for any y but zero."""

    x: Residue
    y: Residue
    z: Residue


class Law(NamedTuple):
    """The curve's a, and three times its b."""

    a: Residue
    three_b: Residue


def added(first: Point, second: Point, law: Law) -> Point:
    """By Renes, Costello and Batina, "Complete Addition Formulas for Prime Order Elliptic Curves", 2016."""

    def crossed(one: int, other: int) -> Residue:
        return (first[one] + first[other]) * (second[one] + second[other]) - (alike[one] + alike[other])

    alike = [mine * theirs for mine, theirs in zip(first, second, strict=True)]
    (xx, yy, zz), xz = alike, crossed(0, 2)
    return _from_products(xx, yy, zz, crossed(0, 1), xz, crossed(1, 2), law)


def doubled(point: Point, law: Law) -> Point:
    """The same law, with fewer sums."""
    x, y, z = point
    zz, xx, xz = z.square(), x.square(), (x * z).twice()
    return _from_products(xx, y.square(), zz, (x * y).twice(), xz, (y * z).twice(), law)


def _from_products(xx: Residue, yy: Residue, zz: Residue, xy: Residue, xz: Residue, yz: Residue, law: Law) -> Point:
    """xy is x1 y2 + x2 y1, and so on."""
    a_zz = law.a * zz
    shift = law.three_b * zz + law.a * xz
    v, w = law.three_b * xz + law.a * (xx - a_zz), xx.twice() + xx + a_zz
    minus, plus = yy - shift, yy + shift
    z = yz * plus + xy * w
    return Point(xy * minus - yz * v, plus * minus + w * v, z)
