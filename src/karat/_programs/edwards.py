"""Points of the curves x^2 + y^2 = 1 + d x^2 y^2, whose addition law has no exceptions, and their encodings.

Ed25519's own equation has -x^2. Multiplying each x by a square root of -1 gives it this form, with -d for d.
"""

from dataclasses import dataclass
from typing import NamedTuple

from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag
from karat._programs.prime_fields import FIELD_448, FIELD_25519, PrimeField, is_zero
from karat._programs.scalars import ORDER_448, ORDER_25519

Affine = tuple[int, int]

_SIGN = 0x80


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


def added(point: Point, other: Addend) -> Point:
    """Adds two points, by Hisil, Wong, Carter and Dawson, "Twisted Edwards Curves Revisited", 2008.

    The compiler drops the product for any coordinate that the caller does not use.
    """
    xx, yy = point.x * other.x, point.y * other.y
    if point.x.has_cheap_products:
        e = point.x * other.y + point.y * other.x
    else:
        e = (point.x + point.y) * (other.x + other.y) - xx - yy
    z, c = point.z if other.z is None else point.z * other.z, point.t * other.minus_dt
    f, g, h = z + c, z - c, yy - xx
    return Point(e * f, g * h, f * g, e * h)


def doubled(x: Element, y: Element, z: Element) -> Point:
    xx, yy, zz = x.square(), y.square(), z.square()
    g, h = xx + yy, xx - yy
    e = (x + x) * y if x.has_cheap_products else g - (x - y).square()
    f = g - (zz + zz)
    return Point(e * f, g * h, f * g, e * h)


class _Encoding(NamedTuple):
    y: Element
    is_odd: Flag
    is_canonical: Flag


@dataclass(frozen=True)
class Edwards:
    """The curve has 2^cofactor_bits times `order` points. RFC 8032's x is this curve's x times `x_scale`."""

    field: PrimeField
    minus_d: int
    order: int
    cofactor_bits: int
    standard_base: Affine
    x_scale: int = 1

    @property
    def size(self) -> int:
        """The bytes of an encoded point or scalar: those of y, and one bit more for the sign of x."""
        return self.field.bits // 8 + 1

    @property
    def _has_sign_word(self) -> bool:
        """Whether y fills its words, so that the sign lies in a word of its own."""
        return self.size > 4 * self.field.words

    def neutral(self, program: Program) -> Point:
        return Point(*(self.field.constant(program, value) for value in (0, 1, 1, 0)))

    def addend(self, point: Point) -> Addend:
        return Addend(point.x, point.y, point.t * self.minus_d, point.z)

    def is_on_curve(self, xx: Element, yy: Element) -> Flag:
        """Takes the squares of an affine point's coordinates."""
        return is_zero(xx + yy + xx * yy * self.minus_d - 1)

    def encode(self, buffer: Place, x: Element, y: Element, z: Element) -> None:
        scale = self.field.inverse(z)
        self.encode_affine(buffer, x * scale, y * scale)

    def encode_affine(self, buffer: Place, x: Element, y: Element) -> None:
        """Stores the point in the encoding of RFC 8032, and declassifies it: an encoded point is public."""
        program, words = x.program, self.field.words
        sign_bit = _SIGN if self._has_sign_word else 1 << self.field.bits
        sign = self._standard(x).is_odd().choose(program.constant(sign_bit), program.constant(0))
        if self._has_sign_word:
            program.store(buffer, y.reduced().declassified(), words=words)
            program.store(buffer, sign.declassified(), words)
        else:
            program.store(buffer, (y.reduced() + sign).declassified())

    def load_scalar(self, program: Program, buffer: Place) -> tuple[Element, Flag]:
        """Loads an encoded scalar's whole words. Returns them, and whether the scalar is below the order."""
        scalar = program.load(buffer, words=self.field.words)
        is_below = (scalar - self.order).is_negative()
        return scalar, is_below & program.load(buffer, self.field.words).is_zero() if self._has_sign_word else is_below

    def decode_both(self, program: Program, *buffers: Place) -> tuple[list[tuple[Element, Element]], Flag]:
        """Returns two points, and whether both encodings are the canonical encoding of a point."""
        encodings = [self._load_encoding(program, buffer) for buffer in buffers]
        squares = [encoding.y.square() for encoding in encodings]
        ratios = [(1 - yy, yy * self.minus_d + 1) for yy in squares]
        powers = self.field.root_powers(*(u * v for u, v in ratios))
        points, verdicts = [], []
        for (y, is_odd, is_canonical), (u, v), power in zip(encodings, ratios, powers, strict=True):
            x = self.field.least(self.field.root_of_ratio(u, v, power))
            standard, on_curve = self._standard(x), is_zero(x.square() * v - u)
            points.append(((standard.is_odd() ^ is_odd).choose(-x, x), y))
            verdicts.append(is_canonical & on_curve & ~(standard.is_zero() & is_odd))
        return points, verdicts[0] & verdicts[1]

    def _load_encoding(self, program: Program, buffer: Place) -> _Encoding:
        field = self.field
        y, is_odd = program.load(buffer, words=field.words), program.bit(buffer, 8 * self.size - 1)
        if not self._has_sign_word:
            y = y.lowered(1 << field.bits)
            return _Encoding(field.enter(y), is_odd, (y - field.p).is_negative())
        has_only_sign = program.load(buffer, field.words).lowered(_SIGN).is_zero()
        return _Encoding(field.enter(y), is_odd, (y - field.p).is_negative() & has_only_sign)

    def _standard(self, x: Element) -> Element:
        """RFC 8032's x as an integer, from a product."""
        return (x if self.x_scale == 1 else x * self.x_scale).reduced()

    def constant_sum(self, first: Affine, second: Affine) -> Affine:
        """Adds two points at compile time, for the ROM's tables."""
        (x1, y1), (x2, y2), p = first, second, self.field.p
        c = -self.minus_d * x1 * x2 * y1 * y2
        return (x1 * y2 + y1 * x2) * pow(1 + c, -1, p) % p, (y1 * y2 - x1 * x2) * pow(1 - c, -1, p) % p

    def constant_multiple(self, scalar: int) -> Affine:
        """A multiple of the base point, for the ROM's tables."""
        x, y = self.standard_base
        base, total = (x * pow(self.x_scale, -1, self.field.p), y), (0, 1)
        for bit in f"{scalar % self.order:b}":
            total = self.constant_sum(total, total)
            if bit == "1":
                total = self.constant_sum(total, base)
        return total


EDWARDS_448 = Edwards(
    FIELD_448,
    minus_d=39081,
    order=ORDER_448,
    cofactor_bits=2,
    standard_base=(
        0x4F1970C66BED0DED221D15A622BF36DA9E146570470F1767EA6DE324A3D3A46412AE1AF72AB66511433B80E18B00938E2626A82BC70CC05E,
        0x693F46716EB6BC248876203756C9C7624BEA73736CA3984087789C1E05A0C2D73AD3FF1CE67C39C4FDBD132C4ED7C8AD9808795BF230FA14,
    ),
)
EDWARDS_25519 = Edwards(
    FIELD_25519,
    minus_d=-121665 * pow(121666, -1, FIELD_25519.p) % FIELD_25519.p,
    order=ORDER_25519,
    cofactor_bits=3,
    standard_base=(
        0x216936D3CD6E53FEC0A4E231FDD6DC5C692CC7609525A7B2C9562D608F25D51A,
        0x6666666666666666666666666666666666666666666666666666666666666658,
    ),
    x_scale=FIELD_25519.root_of_minus_one,
)
