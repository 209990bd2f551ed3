"""Points of the curve x^2 + y^2 = 1 + d x^2 y^2, with d = -39081. Its addition law has no exceptions."""

from typing import NamedTuple

from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag
from karat._programs.field448 import P, inverse, inverse_square_root, is_zero

MINUS_D = 39081
SIZE = 57
_Y_WORDS = 14
_SIGN = 0x80

Affine = tuple[int, int]
BASE: Affine = (
    0x4F1970C66BED0DED221D15A622BF36DA9E146570470F1767EA6DE324A3D3A46412AE1AF72AB66511433B80E18B00938E2626A82BC70CC05E,
    0x693F46716EB6BC248876203756C9C7624BEA73736CA3984087789C1E05A0C2D73AD3FF1CE67C39C4FDBD132C4ED7C8AD9808795BF230FA14,
)


class Point(NamedTuple):
    """(x / z, y / z), with t = x y / z."""

    x: Element
    y: Element
    z: Element
    t: Element


class Addend(NamedTuple):
    """A point that is ready to be added: `minus_dt` is -d t, and a `z` of None stands for 1."""

    x: Element
    y: Element
    minus_dt: Element
    z: Element | None = None

    def negated_unless(self, keep: Flag) -> "Addend":
        return self._replace(x=keep.choose(self.x, -self.x), minus_dt=keep.choose(self.minus_dt, -self.minus_dt))


def neutral(program: Program) -> Point:
    return Point(*map(program.constant, (0, 1, 1, 0)))


def addend(point: Point) -> Addend:
    return Addend(point.x, point.y, point.t * MINUS_D, point.z)


def added(point: Point, other: Addend) -> Point:
    """Adds two points, by Hisil, Wong, Carter and Dawson, "Twisted Edwards Curves Revisited", 2008.

    The compiler drops the product for any coordinate that the caller does not use.
    """
    xx, yy = point.x * other.x, point.y * other.y
    e = (point.x + point.y) * (other.x + other.y) - xx - yy
    z, c = point.z if other.z is None else point.z * other.z, point.t * other.minus_dt
    f, g, h = z + c, z - c, yy - xx
    return Point(e * f, g * h, f * g, e * h)


def doubled(x: Element, y: Element, z: Element) -> Point:
    xx, yy, zz = x.square(), y.square(), z.square()
    g, h = xx + yy, xx - yy
    e, f = g - (x - y).square(), g - (zz + zz)
    return Point(e * f, g * h, f * g, e * h)


def encode(buffer: Place, x: Element, y: Element, z: Element) -> None:
    scale = inverse(z)
    encode_affine(buffer, x * scale, y * scale)


def encode_affine(buffer: Place, x: Element, y: Element) -> None:
    """Stores the point in the encoding of RFC 8032, and declassifies it: an encoded point is public."""
    program = x.program
    sign = x.reduced().is_odd().choose(program.constant(_SIGN), program.constant(0))
    program.store(buffer, y.reduced().declassified(), words=_Y_WORDS)
    program.store(buffer, sign.declassified(), _Y_WORDS)


def load_encoding(program: Program, buffer: Place) -> tuple[Element, Element]:
    """Loads an encoded point or scalar in two parts: its low 448 bits, and its last byte."""
    return program.load(buffer, words=_Y_WORDS), program.load(buffer, _Y_WORDS)


def decode(y: Element, last_byte: Element) -> tuple[Element, Flag]:
    """The point's x, and whether the encoding is the canonical encoding of a point."""
    negative = (last_byte - _SIGN).is_zero()
    canonical = (y - P).is_negative() & (negative | last_byte.is_zero())
    yy = y.square()
    u, v = 1 - yy, yy * MINUS_D + 1
    x = (u * y.program.call(inverse_square_root, u * v)).reduced()
    on_curve = is_zero(x.square() * v - u)
    return (x.is_odd() ^ negative).choose(-x, x), canonical & on_curve & ~(x.is_zero() & negative)


def constant_sum(first: Affine, second: Affine) -> Affine:
    """Adds two points at compile time, for the ROM's tables."""
    (x1, y1), (x2, y2) = first, second
    c = -MINUS_D * x1 * x2 * y1 * y2
    return (x1 * y2 + y1 * x2) * pow(1 + c, -1, P) % P, (y1 * y2 - x1 * x2) * pow(1 - c, -1, P) % P


def constant_multiple(scalar: int) -> Affine:
    """A multiple of the base point, for the ROM's tables."""
    total = 0, 1
    for bit in f"{scalar:b}":
        total = constant_sum(total, total)
        if bit == "1":
            total = constant_sum(total, BASE)
    return total
