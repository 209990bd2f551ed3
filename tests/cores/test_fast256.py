"""X25519, and what fast256 does differently from weierstrass256. test_eddsa.py has Ed25519."""

import hashlib
import random
from dataclasses import replace
from itertools import count

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

import karat
from karat import Curve
from karat._programs import rom_curves
from karat._programs.exchange import CURVE_25519
from karat._programs.signed_digits import recoding_offset
from karat._spec.operations.hard_weierstrass import WEI25519
from support.boundaries import stripes
from support.cycles import published
from support.eddsa import ED25519
from support.weierstrass import SECP112R1, add, multiply, sign, verify

P = 2**255 - 19
P256, K1 = Curve.named("P-256"), Curve.named("secp256k1")
DIGEST = hashlib.sha256(b"message").digest()
SCALAR = bytes.fromhex("a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4")
by_rom_curve = pytest.mark.parametrize("name", ["P-256", "secp256k1"])


@pytest.fixture(scope="module")
def core():
    with karat.Core("fast256", seed=1) as core:
        yield core


@pytest.fixture(scope="module")
def protected():
    with karat.Core("fast256", protected=True, seed=1) as core:
        yield core


@pytest.fixture(params=["core", pytest.param("protected", marks=pytest.mark.builds)])
def either(request):
    return request.getfixturevalue(request.param)


def encode(value):
    return value.to_bytes(32, "little")


def xor(first, second):
    return bytes(a ^ b for a, b in zip(first, second, strict=True))


def check_x25519(core, scalar, u):
    try:
        expected = X25519PrivateKey.from_private_bytes(scalar).exchange(X25519PublicKey.from_public_bytes(u))
    except ValueError:  # OpenSSL refuses an all-zero result.
        expected = bytes(32)
    share = random.Random(scalar + u).randbytes(32) if core.protected else None
    result = core.x25519(xor(scalar, share) if share else scalar, u, share=share)
    assert result == karat.X25519Result(expected, not any(expected), published("fast256", "X25519", core.protected))


def test_x25519_on_the_curve_and_its_twist(either):
    generator = random.Random(1)
    for _ in range(8):
        check_x25519(either, generator.randbytes(32), generator.randbytes(32))


def test_x25519_on_points_of_small_order_and_unreduced_ones(either):
    for u in 0, 1, 2, P - 2, P - 1, P, P + 1, P + 9, 2**255 - 1, *CURVE_25519.order_eight:
        check_x25519(either, SCALAR, encode(u))
    for u in 0, 9, 2**255 - 1:
        check_x25519(either, SCALAR, encode(u | 2**255))


def test_x25519_clamps_its_scalar(either):
    for scalar in 0, 7, 8, 2**254 - 1, 2**255, 2**256 - 1, *stripes(256, 1):
        check_x25519(either, encode(scalar), encode(9))


@pytest.mark.parametrize("end", [0, 2**32 - 1], ids=["least", "greatest"])
@pytest.mark.builds
def test_25519_with_the_blinding_factor_near_its_ends(end):
    with karat.Core("fast256", protected=True) as core:
        # The health tests let no word come twice.
        core._simulation.offer_entropy((end ^ word for word in range(1000)).__next__)
        for u in 9, 2:
            check_x25519(core, b"\xff" * 32, encode(u))
        assert core.ed25519_keygen(ED25519.secret).public == ED25519.public


def test_the_thousand_iterations_of_rfc_7748_begin_right(core):
    assert core.x25519(encode(9), encode(9)).u.hex().startswith("422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b78")


@pytest.mark.long
def test_the_thousand_iterations_of_rfc_7748(core):
    scalar = u = encode(9)
    for _ in range(1000):
        scalar, u = core.x25519(scalar, u).u, scalar
    assert scalar.hex() == "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51"


@pytest.mark.builds
def test_ed25519_on_shares(protected):
    message, share = bytes(range(136)), random.Random(2).randbytes(32)
    for secret, given in (ED25519.secret, None), (b"\xff" * 32, share):
        generated = protected.ed25519_keygen(xor(secret, given) if given else secret, share=given)
        signed = protected.ed25519_sign(message)
        assert generated.public == ED25519.oracle_public(secret)
        assert signed.signature == ED25519.oracle_signature(secret, message)
        verified = protected.ed25519_verify(generated.public, message, signed.signature)
        assert verified
        assert (generated.cycles, signed.cycles, verified.cycles) == ED25519.cycles(protected)
    assert not protected.ed25519_verify(generated.public, b"", signed.signature)
    for prehash in False, True:
        signature = protected.ed25519_sign(message * 4, context=b"c", prehash=prehash).signature
        assert signature == ED25519.oracle_signature(secret, message * 4, b"c", prehash)


def test_a_25519_key_needs_no_curve_and_outlasts_the_loading_of_one():
    with karat.Core("fast256") as core:
        core.ed25519_keygen(ED25519.secret)
        assert not core.ecdsa_verify(P256, (P256.gx, P256.gy), DIGEST, (1, 1))
        assert core.hash("sha512", b"").digest == hashlib.sha512().digest()
        assert core.ed25519_sign(b"").signature == ED25519.signature


def cycles_on(core, curve):
    """Of a multiplication, a signature and a verification, whose answers are checked."""
    secret, nonce = curve.n // 3, curve.n // 7
    multiple, signed = core.point_mul(curve, secret), core.ecdsa_sign(curve, secret, DIGEST, nonce=nonce)
    assert (multiple.point, signed.signature) == (multiply(curve, secret), sign(curve, secret, DIGEST, nonce))
    verified = core.ecdsa_verify(curve, multiple.point, DIGEST, signed.signature)
    assert verified
    assert not core.ecdsa_verify(curve, multiple.point, bytes(32), signed.signature)
    return multiple.cycles, signed.cycles, verified.cycles


def with_generator(curve, point):
    return replace(curve, gx=point[0], gy=point[1])


def isomorphic(curve):
    return replace(
        curve, a=curve.a * 16 % curve.p, b=curve.b * 64 % curve.p, gx=curve.gx * 4 % curve.p, gy=curve.gy * 8 % curve.p
    )


@by_rom_curve
def test_the_roms_tables_serve_only_their_very_curve_and_the_folder_every_curve_on_its_prime(core, name):
    curve = Curve.named(name)
    quick, general = cycles_on(core, curve), cycles_on(core, Curve.named("brainpoolP256r1"))
    assert (quick[0], quick[2]) == tuple(
        published("fast256", f"{name} {job}") for job in ("multiplication", "verification")
    )
    negated, doubled = (curve.gx, curve.p - curve.gy), multiply(curve, 2)
    for other in with_generator(curve, negated), with_generator(curve, doubled), isomorphic(curve):
        folded = cycles_on(core, other)
        assert quick[0] == folded[0] < general[0]
        assert all(quick[at] < folded[at] < general[at] for at in (1, 2))


def test_every_path_of_both_builds(either):
    for curve in P256, K1, isomorphic(P256), WEI25519, SECP112R1:
        cycles_on(either, curve)


def exceptional_nonce(curve):
    """The one whose last addition in the comb meets two equal points."""
    combs = rom_curves.COMBS
    digits = (2**combs.bits - 1 - curve.n) // 2 ^ sum(1 << position for position in combs.positions[0])
    nonce = (digits - recoding_offset(curve.n, combs.bits)) % curve.n
    last = sum((2 * (digits >> position & 1) - 1) << position for position in combs.positions[0])
    assert digits < curve.n
    assert nonce == last % curve.n
    return nonce


@by_rom_curve
def test_the_comb_is_right_for_every_kind_of_nonce_in_constant_time(core, name):
    curve, generator = Curve.named(name), random.Random(name)
    special, offset = exceptional_nonce(curve), recoding_offset(curve.n, 256)
    nonces = [1, 2, curve.n - 2, curve.n - 1, special, curve.n - special, special + 1, generator.randrange(curve.n)]
    nonces += [(digits - offset) % curve.n for digits in (0, curve.n - 1, *stripes(256, 16), *stripes(256, 64))]
    results = [core.ecdsa_sign(curve, 5, DIGEST, nonce=nonce) for nonce in nonces]
    assert [result.signature for result in results] == [sign(curve, 5, DIGEST, nonce) for nonce in nonces]
    assert len({result.cycles for result in results}) == 1


def forged(curve, public, u1, u2):
    """A digest and a signature for which a verification computes u1 G + u2 Q."""
    r = add(curve, multiply(curve, u1), multiply(curve, u2, public))[0] % curve.n
    s = r * pow(u2, -1, curve.n) % curve.n
    return (u1 * s % curve.n).to_bytes(32), (r, s)


@by_rom_curve
def test_keys_and_scalars_with_small_relations_take_the_usual_time(core, name):
    curve, usual = Curve.named(name), published("fast256", f"{name} verification")
    big = 2**200
    for secret, u1, u2 in (1, big, big), (1, 0, big), (curve.n - 1, 2 * big, big), (3, 3 * big, big), (1, -big, -big):
        public = multiply(curve, secret)
        verified = core.ecdsa_verify(curve, public, *forged(curve, public, u1 % curve.n, u2 % curve.n))
        assert verified == karat.VerifyResult(True, usual)


@by_rom_curve
def test_a_tiny_nonce_can_break_the_last_addition_and_still_verifies(core, name):
    curve = Curve.named(name)
    generator = curve.gx, curve.gy
    tiny_sums = (1, 1), (curve.n - 1, curve.n - 1), (curve.n - 994, 1000)
    verdicts = [core.ecdsa_verify(curve, generator, *forged(curve, generator, u1, u2)) for u1, u2 in tiny_sums]
    assert all(verdicts)
    assert max(each.cycles for each in verdicts) > 2 * published("fast256", f"{name} verification")


@by_rom_curve
@pytest.mark.parametrize("sign_of_key", [1, -1], ids=["equal", "opposite"])
def test_a_key_that_is_made_to_break_the_joint_multiplication_is_left_to_the_ladders(either, name, sign_of_key):
    curve, u1, u2 = Curve.named(name), 12345, 67890
    first_digit = 2 * ((u2 * pow(2, -1, curve.n) + recoding_offset(curve.n, 256)) % curve.n >> 252) - 15
    public = multiply(curve, sign_of_key * 16 * rom_curves.START * pow(first_digit, -1, curve.n) % curve.n)
    digest, (r, s) = forged(curve, public, u1, u2)
    verified = either.ecdsa_verify(curve, public, digest, (r, s))
    assert verified
    assert verified.cycles > 2 * published("fast256", f"{name} verification", either.protected)


@by_rom_curve
def test_an_x_between_n_and_p(either, name):
    """Only r = x - n holds for it. r + n must not be taken modulo p either, for a point whose x is r + n - p."""
    curve = Curve.named(name)

    def point_from(first):
        for x in count(first):
            square = (x**3 + curve.a * x + curve.b) % curve.p
            if (y := pow(square, (curve.p + 1) // 4, curve.p)) ** 2 % curve.p == square:
                break
        return x, y

    high, low = point_from(curve.n + 1), point_from(1)
    for point, r, holds in (high, high[0] - curve.n, True), (low, low[0] + curve.p - curve.n, False):
        # With a digest of zero and s = r, the sum is the key itself.
        assert verify(curve, point, bytes(32), (r, r)) == holds
        assert either.ecdsa_verify(curve, point, bytes(32), (r, r)).valid == holds
