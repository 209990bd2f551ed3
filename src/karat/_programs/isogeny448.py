"""Multiples of Ed448's base point by the Montgomery ladder, to compare the combs against.

The method is that of Bisheh-Niasar, Azarderakhsh and Mozaffari-Kermani, "Area-Time Efficient Hardware Architecture for
Signature Based on Ed448", 2021: a ladder on Curve448, and an isogeny back, which multiplies by 4. The paper shifts the
scalar right by two bits, which is right only for multiples of 4; here it is divided by 4 modulo L.
"""

from karat._microcode.values import Element
from karat._programs.edwards448 import BASE, constant_multiple
from karat._programs.field448 import P
from karat._programs.multiples448 import DIGITS
from karat._programs.scalar448 import L, multiply_add
from karat._programs.x448 import A, Ladder, Point, ladder

_U = 5
_V = BASE[1] * (2 - BASE[0] ** 2 - BASE[1] ** 2) * pow(BASE[0], -3, P) % P


def base_multiple_by_ladder(scalar: Element) -> tuple[Element, Element, Element]:
    program = scalar.program
    zero, one, u = map(program.constant, (0, 1, _U))
    quarter = program.call(multiply_add, scalar, program.constant(pow(4, -1, L)), zero)
    program.store(DIGITS, quarter)
    start = Ladder(Point(one, zero), Point(u, one), program.flag(False))
    x, y, z = _to_edwards(*_with_v(*ladder(u, start, DIGITS, range(446))))

    # Recovering v divides by zero where either point of the ladder is at infinity.
    for value, point in (0, (0, 1)), (L - 1, constant_multiple(L - 4)):
        special = (quarter - value).is_zero()
        x, y, z = (special.choose(program.constant(new), old) for new, old in zip((*point, 1), (x, y, z), strict=True))
    return x, y, z


def _with_v(point: Point, following: Point) -> tuple[Element, Element, Element]:
    """Recovers (u : v : w) of `point` from it and `following` = point + base point, by Okeya and Sakurai."""
    x, z = point
    uz, az = z * _U, z * (2 * A)
    v = ((x + uz + az) * (x * _U + z) - az * z) * following.z - (x - uz).square() * following.x
    scale = z * following.z * (2 * _V % P)
    return scale * x, v, scale * z


def _to_edwards(u: Element, v: Element, w: Element) -> tuple[Element, Element, Element]:
    """The isogeny of RFC 7748, section 4.2."""
    uu, ww, vw = u.square(), w.square(), v * w
    n = uu - ww
    nn, m = n.square(), vw.square() * 4
    x_above, x_below = n * vw * 4, nn + m
    y_above, y_below = u * (nn - m), (uu + ww) * (v * vw * 2) - u * nn
    return x_above * y_below, y_above * x_below, x_below * y_below
