"""Multiples of Ed448's base point by the Montgomery ladder, to compare the combs against.

The method is that of Bisheh-Niasar, Azarderakhsh and Mozaffari-Kermani, "Area-Time Efficient Hardware Architecture for
Signature Based on Ed448", 2021: a ladder on Curve448, and an isogeny back, which multiplies by 4. The paper shifts the
scalar right by two bits, which is right only for multiples of 4; here it is divided by 4 modulo L.
"""

from karat._microcode.values import Element
from karat._programs.eddsa import ED448
from karat._programs.exchange import CURVE_448, Ladder, Point

_P, _L, _U = CURVE_448.field.p, CURVE_448.order, CURVE_448.base_u
_X, _Y = ED448.curve.standard_base
_V = _Y * (2 - _X**2 - _Y**2) * pow(_X, -3, _P) % _P


def base_multiple_by_ladder(scalar: Element) -> tuple[Element, Element, Element]:
    program = scalar.program
    zero, one, u = map(program.constant, (0, 1, _U))
    quarter = program.call(ED448.scalars.multiply_add, scalar, program.constant(pow(4, -1, _L)), zero)
    program.store(ED448.multiples.digits, quarter)
    start = Ladder(Point(one, zero), Point(u, one), program.flag(False))
    x, y, z = _to_edwards(*_with_v(*CURVE_448.ladder(u, start, ED448.multiples.digits, range(446))))

    # Recovering v divides by zero where either point of the ladder is at infinity.
    for value, point in (0, (0, 1)), (_L - 1, ED448.curve.constant_multiple(-4)):
        special = (quarter - value).is_zero()
        x, y, z = (special.choose(program.constant(new), old) for new, old in zip((*point, 1), (x, y, z), strict=True))
    return x, y, z


def _with_v(point: Point, following: Point) -> tuple[Element, Element, Element]:
    """Recovers (u : v : w) of `point` from it and `following` = point + base point, by Okeya and Sakurai."""
    x, z = point
    uz, az = z * _U, z * (2 * CURVE_448.a)
    v = ((x + uz + az) * (x * _U + z) - az * z) * following.z - (x - uz).square() * following.x
    scale = z * following.z * (2 * _V % _P)
    return scale * x, v, scale * z


def _to_edwards(u: Element, v: Element, w: Element) -> tuple[Element, Element, Element]:
    """The isogeny of RFC 7748, section 4.2."""
    uu, ww, vw = u.square(), w.square(), v * w
    n = uu - ww
    nn, m = n.square(), vw.square() * 4
    x_above, x_below = n * vw * 4, nn + m
    y_above, y_below = u * (nn - m), (uu + ww) * (v * vw * 2) - u * nn
    return x_above * y_below, y_above * x_below, x_below * y_below
