"""The formulas on every point and every scalar, against textbook addition; and a sample of that on the RTL."""

import random
from itertools import product

import pytest

import karat
from karat._generated.registers import Outcome
from karat._microcode.model import Model
from karat._spec.build import Build
from karat._spec.datapaths import montgomery
from karat._spec.store import CURVE_COMB
from support.firmware import traced
from support.weierstrass import multiply, points, sign, tiny, verify

# Among them a = 0, b = 0, cofactors from 1 to 6, n longer than p, n = p, and the least n.
CURVES = [
    tiny(*coefficients)
    for coefficients in (
        *((5, 4, 2), (5, 0, 1), (5, 3, 0), (5, 2, 1), (7, 0, 3), (7, 1, 6), (11, 1, 0), (11, 1, 7)),
        *((13, 0, 4), (17, 3, 0), (23, 2, 5), (29, 0, 1), (37, 0, 5), (43, 1, 0)),
    )
]
by_curve = pytest.mark.parametrize("curve", CURVES, ids=lambda c: f"p{c.p} a{c.a} b{c.b} n{c.n} h{c.h}")

OPERATIONS = Build.of("weierstrass256", operations="point_mul,ecdsa_sign,ecdsa_verify").operations
ENTRIES, BUFFERS = traced(montgomery(8), [*OPERATIONS, CURVE_COMB])
BUFFERS |= {name: BUFFERS[f"operand{at}"] for at, name in enumerate(("x", "y", "r", "s", "digest", "digest_size"))}


def run(curve, operation, comb=None, **inputs):
    """The outcome, and the results. `comb` is the comb store, which `curve_comb` fills."""
    inputs |= {name: getattr(curve, name) for name in ("p", "a", "b", "n", "gx", "gy")}
    for name in "pn":
        modulus = inputs[name]
        inputs |= {f"{name}_r_squared": 256**2 % modulus, f"{name}_top_bit": modulus.bit_length() - 1}
    inputs |= {"n_shortfall": 2 ** curve.n.bit_length() % curve.n, "checks_subgroup": curve.h > 1}
    model = Model(0, {BUFFERS[name]: value for name, value in inputs.items()}, montgomery_r=256)
    model.has_comb, model.comb = bool(comb), {} if comb is None else comb
    outcome = model.run(ENTRIES[operation])
    return outcome, (model.cells.get(BUFFERS["result0"]), model.cells.get(BUFFERS["result1"]))


def expected(curve, scalar, point):
    if scalar >= curve.n or point not in points(curve) or multiply(curve, curve.n, point) is not None:
        return "invalid", None
    return "ok" if scalar else "infinity", multiply(curve, scalar, point)


@by_curve
def test_every_multiple_of_every_point(curve):
    for point, scalar in product(points(curve), range(curve.n + 1)):
        outcome, result = run(curve, "point_mul", key=scalar, x=point[0], y=point[1])
        status = Outcome(outcome).name.lower()
        assert (status, result if status == "ok" else None) == expected(curve, scalar, point), (scalar, point)


@pytest.mark.parametrize("curve", [curve for curve in CURVES if curve.n <= 7][:6], ids=str)
def test_every_signature(curve):
    scalars = range(1, curve.n)
    for secret, digest in product(scalars, (0x00, 0x5F, 0xA0, 0xFF)):
        public, given = multiply(curve, secret), {"digest": digest, "digest_size": 1}
        for nonce in scalars:
            outcome, signature = run(curve, "ecdsa_sign_with_nonce", key=secret, nonce=nonce, **given)
            assert (signature if outcome == Outcome.OK else None) == sign(curve, secret, bytes([digest]), nonce)
        for r, s in product(range(curve.n + 1), repeat=2):
            outcome, _ = run(curve, "ecdsa_verify", x=public[0], y=public[1], r=r, s=s, **given)
            assert (outcome == Outcome.OK) == verify(curve, public, bytes([digest]), (r, s))


@by_curve
def test_every_nonce_by_the_comb(curve):
    comb, secret = {}, curve.n - 1
    assert run(curve, "curve_comb", comb)[0] == Outcome.OK
    assert len(comb) == 3 * 64
    for nonce in range(1, curve.n):
        outcome, signature = run(
            curve, "ecdsa_sign_with_nonce", comb, key=secret, nonce=nonce, digest=95, digest_size=1
        )
        assert (signature if outcome == Outcome.OK else None) == sign(curve, secret, bytes([95]), nonce)


@pytest.fixture(scope="module")
def core():
    with karat.Core("weierstrass256", seed=1) as core:
        yield core


@by_curve
def test_a_sample_on_the_rtl(core, curve):
    generator, cycles = random.Random(curve.p), set()
    cases = [(scalar, (curve.gx, curve.gy)) for scalar in range(curve.n + 1)]
    for scalar, point in cases + [(generator.randrange(curve.n), point) for point in points(curve)]:
        result = core.point_mul(curve, scalar, point)
        assert (result.status, result.point) == expected(curve, scalar, point), (scalar, point)
        cycles |= set() if result.status == "invalid" else {result.cycles}
    assert len(cycles) == 1
    for _ in range(10):
        secret, nonce, r, s = (generator.randrange(1, curve.n) for _ in range(4))
        digest, public = generator.randbytes(2), multiply(curve, secret)
        assert core.ecdsa_sign(curve, secret, digest, nonce=nonce).signature == sign(curve, secret, digest, nonce)
        assert core.ecdsa_verify(curve, public, digest, (r, s)).valid == verify(curve, public, digest, (r, s))


def test_a_zero_r_or_s_is_never_released(core):
    curve = tiny(7, 0, 3)
    assert any(sign(curve, 5, b"\x30", nonce) is None for nonce in range(1, curve.n))
    for _ in range(60):
        assert verify(curve, multiply(curve, 5), b"\x30", core.ecdsa_sign(curve, 5, b"\x30").signature)
    # Every x of this curve's subgroup is a multiple of n.
    with pytest.raises(karat.CoreError, match="every nonce gave r = 0 or s = 0"):
        core.ecdsa_sign(tiny(5, 0, 1), 1, b"\x30")
