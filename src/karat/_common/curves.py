"""Short Weierstrass curves: the named ones, and the checks that seven integers form a valid curve."""

import json
import random
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path

from karat._common.errors import InputError, unknown

WIDEST_CURVE_BITS = 521
"""No core takes a curve whose p or n has more bits than this."""

Point = tuple[int, int] | None
"""None is the point at infinity."""


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + a x + b modulo the prime p. (gx, gy) has the prime order n, and the curve has h n points."""

    p: int
    a: int
    b: int
    n: int
    h: int
    gx: int
    gy: int

    @property
    def bits(self) -> int:
        return max(self.p, self.n).bit_length()

    @staticmethod
    def named(name: str) -> "Curve":
        """Looks up a curve by Karat's name for it or by OpenSSL's, in any letter case."""
        names = {known.lower(): known for known in NAMED_CURVES} | _ALIASES
        if name.lower() not in names:
            raise unknown("curve", name, names)
        return NAMED_CURVES[names[name.lower()]]


def as_curve(curve: object) -> Curve:
    """Takes a Curve or a name."""
    if not isinstance(curve, Curve | str):
        raise InputError(f"a curve must be a name or a Curve, not {type(curve).__name__}")
    return Curve.named(curve) if isinstance(curve, str) else curve


def sum_on(curve: Curve, first: Point, second: Point) -> Point:
    """For checking curves and making test inputs; not for secrets. It does not use b, so a point may lie elsewhere."""
    if first is None or second is None:
        return first or second
    p, (x1, y1), (x2, y2) = curve.p, first, second
    if x1 == x2 and (y1 + y2) % p == 0:
        return None
    slope = (3 * x1 * x1 + curve.a) * pow(2 * y1, -1, p) if x1 == x2 else (y2 - y1) * pow(x2 - x1, -1, p)
    x = (slope * slope - x1 - x2) % p
    return x, (slope * (x1 - x) - y1) % p


def multiple_on(curve: Curve, scalar: int, point: Point) -> Point:
    total = None
    for bit in f"{scalar:b}":
        total = sum_on(curve, sum_on(curve, total, total), point if bit == "1" else None)
    return total


# From FIPS 186-4, SEC 2, GB/T 32918 and RFC 5639.
NAMED_CURVES = {
    name: Curve(**{key: int(value, 16) for key, value in values.items()})
    for name, values in json.loads(Path(__file__).with_name("named_curves.json").read_bytes()).items()
}
CURVE_CODES = {name: code for code, name in enumerate(NAMED_CURVES, 1)}
"""How the register port names them. A new curve goes at the end of the file."""
_NAMED_PRIMES = {prime for curve in NAMED_CURVES.values() for prime in (curve.p, curve.n)}
_ALIASES = {f"secp{bits}r1": f"P-{bits}" for bits in (192, 224, 256, 384, 521)}
_ALIASES |= {"prime192v1": "P-192", "prime256v1": "P-256"}


@lru_cache(maxsize=64)
def check_curve(curve: Curve, core: str, most_bits: int) -> None:
    """Raises InputError, naming the first thing that is wrong."""
    p, a, b, n, h, gx, gy = values = astuple(curve)
    if not all(isinstance(value, int) and value >= 0 for value in values):
        raise InputError("the curve's values must be integers, and not negative")
    check_primes(p, n, core, most_bits)
    if curve in NAMED_CURVES.values():
        return
    if max(a, b, gx, gy) >= p:
        raise InputError("the curve's a, b, gx and gy must be below p")
    if (4 * a**3 + 27 * b**2) % p == 0:
        raise InputError("the curve is singular")
    if (gx**3 + a * gx + b - gy**2) % p:
        raise InputError("the generator is not on the curve")
    if multiple_on(curve, n, (gx, gy)) is not None:
        raise InputError("the generator does not have order n")
    if h > p or (h * n - p - 1) ** 2 > 4 * p:
        raise InputError("the cofactor is wrong: no curve modulo p has h n points")


def check_primes(p: int, n: int, core: str, most_bits: int) -> None:
    if (bits := max(p, n).bit_length()) > most_bits:
        raise InputError(f"the curve is too wide: it needs {bits} bits, and {core} has {most_bits}")
    for name, value, least in ("p", p, 5), ("n", n, 3):
        if value % 2 == 0 or value < least or not (value in _NAMED_PRIMES or _is_prime(value)):
            fault = "even" if value % 2 == 0 else f"below {least}" if value < least else "composite"
            raise InputError(f"the curve's {name} is {fault}; it must be an odd prime")


@lru_cache(maxsize=128)
def _is_prime(number: int) -> bool:
    """The Miller-Rabin test, for an odd number above 1. Its bases are random, so no composite can be built to pass."""
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for _ in range(40):
        power = pow(random.SystemRandom().randrange(2, number), (number - 1) >> twos, number)
        if power != 1 and all(pow(power, 1 << step, number) != number - 1 for step in range(twos)):
            return False
    return True
