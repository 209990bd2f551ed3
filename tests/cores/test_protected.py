"""The protected builds give the plain ones' answers, in cycles that depend on neither secret nor entropy."""

import hashlib
import random

import pytest

import karat
from karat import Curve
from karat._programs.scalars import ORDER_448 as L
from support import ed448, weierstrass, x448
from support.boundaries import P
from support.cycles import published
from support.driver import INVALID, OK, Driver, big_endian
from support.port import RESULT, VERSION
from support.weierstrass import SECP224K1, multiply, points, sign, tiny, verify

SCALAR = x448.RFC_7748[0][0]
MESSAGE = bytes(range(136))
DIGEST = hashlib.sha256(b"message").digest()
long = pytest.mark.long


def last_digits(value):
    return f"{value:x}"[-6:]


def xor(first, second):
    return bytes(a ^ b for a, b in zip(first, second, strict=True))


def cycles_of(core, operation):
    return published(core.name, operation, protected=True)


def opened(name):
    with karat.Core(name, protected=True, seed=3) as core:
        yield core


@pytest.fixture(scope="module")
def small():
    yield from opened("x448")


@pytest.fixture(scope="module", params=["curve448-compact", pytest.param("curve448", marks=long)])
def edwards(request):
    yield from opened(request.param)


@pytest.fixture(scope="module")
def generic():
    yield from opened("weierstrass256")


def check_x448(core, scalar, u, share=None):
    result = core.x448(scalar if share is None else xor(scalar, share), u, share=share)
    expected = x448.oracle(scalar, u)
    assert (result.u, result.is_zero, result.cycles) == (expected, not any(expected), cycles_of(core, "X448"))


def test_x448_on_the_curve_and_its_twist(small):
    generator = random.Random(1)
    for scalar, u, _ in x448.RFC_7748:
        check_x448(small, scalar, u)
    for _ in range(8):
        check_x448(small, *(generator.randbytes(56) for _ in range(3)))


@pytest.mark.parametrize("u", [0, 1, 2, P - 2, P - 1, P, P + 1, 2**448 - 1], ids=last_digits)
def test_x448_on_points_of_small_order_and_their_neighbours(small, u):
    check_x448(small, SCALAR, x448.encode(u))


@pytest.mark.parametrize("scalar", [0, 3, 2**447 - 1, 2**448 - 1, 4 * L, 4 * L - 4], ids=last_digits)
def test_x448_clamps_the_shares(small, scalar):
    check_x448(small, x448.encode(scalar), x448.encode(5), share=b"\xff" * 56)


@pytest.mark.parametrize("end", [0, 2**32 - 1], ids=["least", "greatest"])
def test_x448_with_the_blinding_factor_near_its_ends(end):
    with karat.Core("x448", protected=True) as core:
        # The health tests let no word come twice.
        core._simulation.offer_entropy((end ^ word for word in range(1000)).__next__)
        for _, u, _ in x448.RFC_7748:
            check_x448(core, b"\xff" * 56, u)


def test_ed448(edwards):
    share = random.Random(2).randbytes(57)
    for secret, given in (ed448.SECRET, None), (b"\xff" * 57, share):
        generated = edwards.ed448_keygen(secret if given is None else xor(secret, given), share=given)
        signed = edwards.ed448_sign(MESSAGE)
        assert generated.public == ed448.oracle_public(secret)
        assert signed.signature == ed448.oracle_signature(secret, MESSAGE)
        assert [generated.cycles, signed.cycles] == [
            cycles_of(edwards, f"Ed448 {job}") for job in ("key generation", "signing")
        ]
    assert edwards.ed448_verify(generated.public, MESSAGE, signed.signature)
    assert not edwards.ed448_verify(generated.public, b"", signed.signature)
    for prehash in False, True:
        signature = edwards.ed448_sign(MESSAGE * 4, context=b"c", prehash=prehash).signature
        assert signature == ed448.oracle_signature(secret, MESSAGE * 4, b"c", prehash)
    check_x448(edwards, *x448.RFC_7748[1][:2], share=share[:56])


def test_the_two_controllers_leave_reset_in_step_from_any_state(edwards):
    for seed in range(40):
        with karat.Core(edwards.name, protected=True, seed=seed) as core:
            core._simulation.tick(20)
            assert not core._simulation.alert


def test_ed448_signs_no_message_that_changes(edwards):
    class Changing:
        passes, left = 0, b""

        def seekable(self):
            return True

        def tell(self):
            return 0

        def seek(self, _):
            self.passes += 1
            self.left = bytes([self.passes])

        def read(self, _):
            data, self.left = self.left, b""
            return data

    edwards.ed448_keygen(ed448.SECRET)
    with pytest.raises(karat.CoreError, match="changed"):
        edwards.ed448_sign(Changing())
    with pytest.raises(karat.InputError, match="by_ladder"):
        edwards.ed448_sign(b"", by_ladder=True)


def test_a_key_generation_that_is_aborted_leaves_no_key_to_sign_with(edwards):
    pins = edwards._simulation
    edwards.ed448_keygen(ed448.SECRET)
    assert pins.write(0x20, 2)
    pins.tick(1200)
    pins.drive("abort")
    with pytest.raises(karat.CoreError, match="no key"):
        edwards.ed448_sign(b"")


def check_curve(core, curve, digest=DIGEST):
    """Blinding takes the scalars near 0 and n through the point at infinity."""
    generator, n = random.Random(4), curve.n
    cycles = set()
    for scalar in 0, 1, 2, n - 2, n - 1, generator.randrange(n):
        share = generator.getrandbits(curve.bits)
        result = core.point_mul(curve, scalar ^ share, share=share)
        assert (result.status, result.point) == ("ok" if scalar else "infinity", multiply(curve, scalar))
        cycles.add(result.cycles)
    assert len(cycles) == 1
    for secret in 1, n - 1:
        signed = core.ecdsa_sign(curve, secret ^ share, digest, share=share)
        assert verify(curve, multiply(curve, secret), digest, signed.signature)
        assert core.ecdsa_sign(curve, secret, digest, nonce=n - secret).signature == sign(
            curve, secret, digest, n - secret
        )
    assert core.ecdsa_verify(curve, multiply(curve, secret), digest, signed.signature)
    return *cycles, signed.cycles


def cycles_on(core, name):
    return cycles_of(core, f"{name} multiplication"), cycles_of(core, f"{name} signing")


def test_weierstrass(generic):
    assert check_curve(generic, Curve.named("P-256")) == cycles_on(generic, "P-256")
    check_curve(generic, SECP224K1)


def test_a_verification_releases_its_r_only_if_it_holds_and_the_driver_compares_it(generic):
    curve, pins, spoiled = weierstrass.SECP112R1, generic._simulation, {}
    public, (r, s) = multiply(curve, 5), sign(curve, 5, DIGEST, 7)
    assert not generic.ecdsa_verify(curve, public, DIGEST, (r, s ^ 1))
    assert pins.read(RESULT) == (False, 0)
    assert generic.ecdsa_verify(curve, public, DIGEST, (r, s))
    assert [pins.read(RESULT + 4 * at)[1] for at in range(8)] == [r >> 32 * at & 2**32 - 1 for at in range(8)]

    def verdict():
        driver = Driver(pins._library, lambda offset: pins.read(offset)[1] ^ spoiled.get(offset, 0), pins.write)
        operands = map(big_endian, (*public, r, s, int.from_bytes(DIGEST)))
        assert driver.ecdsa_verify_start(generic._driver.curves.slot_of(curve), *operands) == OK
        pins.tick(60_000)
        return driver.ecdsa_verify_finish()

    assert verdict() == OK
    for offset in RESULT, RESULT + 28:
        spoiled = {offset: 1 << 31}
        assert verdict() == INVALID
    # A core of version 1.2 releases no r, so the driver must not ask for one.
    spoiled[VERSION] = pins.read(VERSION)[1] ^ 0x01_02_00
    assert verdict() == OK


@long
@pytest.mark.parametrize(
    ("name", "curve", "hashing"), [("weierstrass384", "P-384", "sha384"), ("weierstrass521", "P-521", "sha512")]
)
def test_the_wider_cores(name, curve, hashing):
    with karat.Core(name, protected=True) as core:
        assert check_curve(core, Curve.named(curve), hashlib.new(hashing).digest()) == cycles_on(core, curve)


def test_ranges_are_checked_on_the_shares(generic):
    curve, share = weierstrass.SECP112R1, 2**256 - 1
    for value in curve.n, curve.n + 1, 2**255, 2**256 - 1:
        assert generic.point_mul(curve, value ^ share, share=share).status == "invalid"
    assert generic.point_mul(curve, 1, (curve.gx, curve.gy + 1)).status == "invalid"
    for secret, nonce in (0, 1), (curve.n, 1), (1, 0), (1, curve.n), (0, None):
        assert generic.ecdsa_sign(curve, secret, DIGEST, nonce=nonce).signature is None


# Among them a = 0, b = 0, cofactors, n longer than p, and the least n.
@pytest.mark.parametrize(
    "coefficients",
    [
        (5, 4, 2),
        (5, 3, 0),
        *(pytest.param(more, marks=long) for more in [(5, 0, 1), (5, 2, 1), (7, 0, 3), (11, 1, 0), (13, 0, 4)]),
    ],
    ids=str,
)
def test_tiny_curves(generic, coefficients):
    curve = tiny(*coefficients)
    for scalar in range(curve.n):
        assert generic.point_mul(curve, scalar).point == multiply(curve, scalar)
    for point in points(curve):
        has_order_n = multiply(curve, curve.n, point) is None
        assert generic.point_mul(curve, 2, point).point == (multiply(curve, 2, point) if has_order_n else None)
    for nonce in range(1, curve.n):
        assert generic.ecdsa_sign(curve, 2, b"\xa0", nonce=nonce).signature == sign(curve, 2, b"\xa0", nonce)


def test_a_plain_core_takes_no_shares(x448_core):
    with pytest.raises(karat.InputError, match="only a protected core"):
        x448_core.x448(SCALAR, share=bytes(56))
    assert x448_core._simulation.call_driver("x448_set_key_shares", SCALAR, SCALAR) == 5
