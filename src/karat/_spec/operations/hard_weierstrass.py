"""The inputs on which point multiplication and ECDSA are most likely to leak, or to go wrong after a fault."""

from collections.abc import Iterator

from karat._common.curves import NAMED_CURVES, Curve, Point, multiple_on, sum_on
from karat._generated.registers import Outcome
from karat._spec.operation import HardCase, Values
from karat._spec.oracle import arbitrary, leftmost_bits

# Curve25519 in Weierstrass form, as a curve with a cofactor. RFC 7748 has its A, its order and its base point.
_P, _A = 2**255 - 19, 486662
_THIRD_OF_A = _A * pow(3, -1, _P) % _P
WEI25519 = Curve(
    p=_P,
    a=(1 - _A * _THIRD_OF_A) % _P,
    b=(2 * _THIRD_OF_A**3 - _THIRD_OF_A) % _P,
    n=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED,
    h=8,
    gx=9 + _THIRD_OF_A,
    gy=14781619447589544791020593568409986887264606134616475288964881837755586237401,
)
_OF_ORDER_2N = sum_on(WEI25519, (WEI25519.gx, WEI25519.gy), (_THIRD_OF_A, 0))

_EVEN_SCALAR = 2 * int.from_bytes(arbitrary("forgery", 24))


def _generator(curve: Curve) -> Point:
    return curve.gx, curve.gy


def _coordinates(point: Point) -> Values:
    assert point
    return {"x": point[0], "y": point[1]}


def multiplications(example: Values) -> Iterator[HardCase]:
    curve: Curve = example["curve"]
    root = pow(curve.b, (curve.p + 1) // 4, curve.p)
    if root**2 % curve.p == curve.b:
        # A random factor leaves a zero as it is: Goubin, "A Refined Power-Analysis Attack on Elliptic Curve
        # Cryptosystems", 2003.
        half = multiple_on(curve, (curve.n + 1) // 2, (0, root))
        yield HardCase("x = 0", {"x": 0, "y": root}, tests_leakage=True)
        yield HardCase("a point whose double has x = 0", _coordinates(half), tests_leakage=True)
        yield HardCase("x = p", {"x": curve.p, "y": root}, Outcome.INVALID)
    yield HardCase("the generator", _coordinates(_generator(curve)), tests_leakage=True)
    yield HardCase("a point off the curve", {"y": example["y"] ^ 1}, Outcome.INVALID)
    yield HardCase("the key 0", {"scalar": 0}, Outcome.INFINITY)
    yield HardCase("the key 1", {"scalar": 1})
    yield HardCase("the key n - 1", {"scalar": curve.n - 1})
    yield HardCase("the key n", {"scalar": curve.n}, Outcome.INVALID)
    yield HardCase("a cofactor", {"curve": WEI25519, **_coordinates(_generator(WEI25519))}, has_oracle=False)
    yield HardCase("a point of order 2 n", {"curve": WEI25519, **_coordinates(_OF_ORDER_2N)}, Outcome.INVALID)


def signings(example: Values) -> Iterator[HardCase]:
    size, n = len(example["digest"]), example["curve"].n
    yield HardCase("a digest of zeros", {"digest": bytes(size)}, tests_leakage=True)
    yield HardCase("a digest of ones", {"digest": b"\xff" * size}, tests_leakage=True)
    yield HardCase("a short digest", {"digest": example["digest"][:28]})
    yield HardCase("a digest that is cut", {"curve": NAMED_CURVES["P-224"], "digest": example["digest"][:32]})
    yield HardCase("the key 0", {"secret": 0}, Outcome.INVALID)
    yield HardCase("the key 1", {"secret": 1})
    yield HardCase("the key n - 1", {"secret": n - 1})


def deterministic_signings(_: Values) -> Iterator[HardCase]:
    yield HardCase("a candidate that is cut", {"curve": WEI25519}, has_oracle=False)
    yield HardCase("a candidate that may be rejected", {"curve": NAMED_CURVES["brainpoolP256r1"]}, has_oracle=False)
    yield HardCase("the key 0", {"secret": 0}, Outcome.INVALID)


def signings_with_a_nonce(example: Values) -> Iterator[HardCase]:
    n = example["curve"].n
    yield HardCase("the nonce 0", {"nonce": 0}, Outcome.INVALID)
    yield HardCase("the nonce 1", {"nonce": 1})
    yield HardCase("the nonce n - 1", {"nonce": n - 1})


def forgeries(valid: Values) -> Iterator[HardCase]:
    """Each would hold but for a check, or but for one bit of a value."""
    curve: Curve = valid["curve"]
    n, k, z = curve.n, _EVEN_SCALAR, leftmost_bits(valid["digest"], curve.n)

    def r_of(curve: Curve, scalar: int, point: Point) -> int:
        return int(_coordinates(multiple_on(curve, scalar, point))["x"] % curve.n)

    def key_of(secret: int) -> Values:
        return _coordinates(multiple_on(curve, secret % n, _generator(curve)))

    def without_digest(curve: Curve, key: Point) -> Values:
        """Anyone can sign a digest of zero, since the key's multiple alone then gives r."""
        r = r_of(curve, k, key)
        return {
            "curve": curve,
            **_coordinates(key),
            "r": r,
            "s": r * pow(k, -1, curve.n) % curve.n,
            "digest": bytes(32),
        }

    r, doubled_r = r_of(curve, k, _generator(curve)), r_of(curve, 2 * k, _generator(curve))
    for name, changed in {
        "s = 0, and r is the key's x": {"r": valid["x"] % n, "s": 0},
        "r = 0 and s = 0": {"r": 0, "s": 0},
        "s + n": {**key_of((k - z) * pow(r, -1, n)), "r": r, "s": 1 + n},
        "r is one bit off": {"r": valid["r"] ^ 1},
        "s is one bit off": {"s": valid["s"] ^ 1},
        "the digest is one bit off": {"digest": bytes([valid["digest"][0] ^ 1]) + valid["digest"][1:]},
        # The two multiples are opposite, and r is what their sum would give if they were equal.
        "a sum at infinity": {**key_of(-z * pow(doubled_r, -1, n)), "r": doubled_r, "s": z * pow(k, -1, n) % n},
        "the key is off the curve": without_digest(curve, (valid["x"], valid["y"] ^ 1)),
        "the key is (0, 0)": {"x": 0, "y": 0},
        "the key has order 2 n": without_digest(WEI25519, _OF_ORDER_2N),
    }.items():
        yield HardCase(name, changed, Outcome.INVALID)
