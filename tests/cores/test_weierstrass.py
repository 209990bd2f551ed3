import hashlib
import random
from dataclasses import asdict, replace

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import Prehashed, decode_dss_signature, encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256, SHA384, SHA512

import karat
from karat import Curve
from karat._common.curves import NAMED_CURVES
from support.weierstrass import CYCLES, SECP112R1, SECP224K1, cut, multiply, sign

P256 = Curve.named("P-256")
DIGEST = hashlib.sha256(b"message").digest()
OPENSSL = {
    "P-192": (ec.SECP192R1, SHA256),
    "P-224": (ec.SECP224R1, SHA256),
    "P-256": (ec.SECP256R1, SHA256),
    "secp256k1": (ec.SECP256K1, SHA256),
    "brainpoolP256r1": (ec.BrainpoolP256R1, SHA256),
    "P-384": (ec.SECP384R1, SHA384),
    "brainpoolP384r1": (ec.BrainpoolP384R1, SHA384),
    "brainpoolP512r1": (ec.BrainpoolP512R1, SHA512),
    "P-521": (ec.SECP521R1, SHA512),
}


@pytest.fixture(scope="module")
def core():
    with karat.Core("weierstrass256", seed=1) as core:
        yield core


def against_openssl(core, name):
    kind, hashing = OPENSSL[name]
    curve, generator, ecdsa = Curve.named(name), random.Random(name), ec.ECDSA(Prehashed(hashing()))
    for secret in 1, curve.n - 2, generator.randrange(curve.n):
        key, peer = (ec.derive_private_key(value, kind()) for value in (secret, generator.randrange(curve.n)))
        ours, theirs = (k.public_key().public_numbers() for k in (key, peer))
        digest = generator.randbytes(hashing.digest_size)
        shared, signed = core.point_mul(name, secret, (theirs.x, theirs.y)), core.ecdsa_sign(name, secret, digest)
        assert shared.point[0] == int.from_bytes(key.exchange(ec.ECDH(), peer.public_key()))
        key.public_key().verify(encode_dss_signature(*signed.signature), digest, ecdsa)
        verified = core.ecdsa_verify(name, (ours.x, ours.y), digest, decode_dss_signature(key.sign(digest, ecdsa)))
        assert verified
        if (core.name, name) in CYCLES:
            assert (shared.cycles, signed.cycles, verified.cycles) == CYCLES[core.name, name]


@pytest.mark.parametrize("name", list(OPENSSL)[:5])
def test_openssl_agrees(core, name):
    against_openssl(core, name)


@pytest.mark.long
@pytest.mark.parametrize(
    ("wide", "names"),
    [("weierstrass384", ["P-384", "brainpoolP384r1"]), ("weierstrass521", ["P-521", "brainpoolP512r1", "P-256"])],
)
def test_the_wider_cores(wide, names):
    with karat.Core(wide) as core:
        for name in names:
            against_openssl(core, name)


@pytest.mark.parametrize("curve", NAMED_CURVES.values(), ids=NAMED_CURVES)
def test_a_named_curves_generator_has_order_n(curve):
    assert (curve.gx**3 + curve.a * curve.gx + curve.b - curve.gy**2) % curve.p == 0
    assert multiply(curve, curve.n) is None


@pytest.mark.parametrize("curve", [P256, Curve.named("SM2"), SECP112R1, SECP224K1], ids=lambda curve: curve.bits)
def test_the_scalars_that_the_published_ladder_gets_wrong_take_the_usual_time(core, curve):
    scalars = 0, 1, 2, 3, curve.n // 2, curve.n // 2 + 1, curve.n - 3, curve.n - 2, curve.n - 1
    results = [core.point_mul(curve, scalar) for scalar in scalars]
    assert [result.point for result in results] == [multiply(curve, scalar) for scalar in scalars]
    assert [result.status for result in results] == ["infinity"] + ["ok"] * 8
    assert len({result.cycles for result in results}) == 1


def test_a_point_with_x_zero(core):
    point = 0, pow(P256.b, (P256.p + 1) // 4, P256.p)
    assert core.point_mul(P256, 12345, point).point == multiply(P256, 12345, point)
    assert core.point_mul(P256, pow(7, -1, P256.n), multiply(P256, 7, point)).point == point


def test_the_hardware_refuses_bad_values_and_takes_the_next_job(core):
    curve = SECP112R1
    for scalar, point in [
        (curve.n, None),
        (2**256 - 1, None),
        (1, (0, 0)),
        (1, (curve.gx, curve.gy + 1)),
        (1, (curve.gx + curve.p, curve.gy)),
        (1, (curve.gx, curve.gy + curve.p)),
    ]:
        result = core.point_mul(curve, scalar, point)
        assert (result.status, result.point, result.cycles is None) == ("invalid", None, False)
        assert core._simulation.read(0x800) == (False, 0)
    for secret, nonce in (0, 1), (curve.n, 1), (1, 0), (1, curve.n), (0, None):
        assert core.ecdsa_sign(curve, secret, DIGEST, nonce=nonce).signature is None
    assert core.point_mul(curve, 2**256) == karat.PointResult("invalid", None, None)
    assert core.point_mul(curve, 2).point == multiply(curve, 2)


@pytest.mark.parametrize("size", [0, 1, 28, 29, 32, 33, 100])
def test_a_digest_is_cut_to_the_bits_of_n(core, size):
    digest = b"\xff" * size
    signature = core.ecdsa_sign(SECP224K1, 3, digest, nonce=5).signature
    assert signature == sign(SECP224K1, 3, digest, 5)
    assert core.ecdsa_verify(SECP224K1, multiply(SECP224K1, 3), digest, signature)


def test_verification_at_its_special_points(core):
    curve, n, nonce = SECP112R1, SECP112R1.n, 777
    r, e = multiply(curve, nonce)[0] % n, cut(curve, DIGEST)
    same, opposite = e * pow(r, -1, n) % n, -e * pow(r, -1, n) % n
    assert core.ecdsa_verify(curve, multiply(curve, same), DIGEST, sign(curve, same, DIGEST, nonce))
    assert not core.ecdsa_verify(curve, multiply(curve, opposite), DIGEST, (r, 1))
    assert core.ecdsa_sign(curve, opposite, DIGEST, nonce=nonce).signature is None
    assert core.ecdsa_verify(curve, multiply(curve, 9), bytes(32), sign(curve, 9, bytes(32), nonce))
    r, s = sign(curve, 9, DIGEST, nonce)
    for altered in (r + 1, s), (r, s + 1), (r + n, s), (r, s + n), (0, s), (r, 0), (0, 0):
        assert not core.ecdsa_verify(curve, multiply(curve, 9), DIGEST, altered)
    assert core.ecdsa_verify(curve, multiply(curve, 9), DIGEST, (r, n - s))


@pytest.mark.parametrize(
    ("curve", "cause"),
    [
        (replace(SECP112R1, p=SECP112R1.p + 1), "p is even"),
        (replace(SECP112R1, p=(2**61 - 1) * (2**31 - 1)), "p is composite"),
        (replace(SECP112R1, n=561), "n is composite"),
        (replace(SECP112R1, a=0, b=0, gx=1, gy=1), "singular"),
        (replace(SECP112R1, gy=1), "generator is not on the curve"),
        (replace(SECP112R1, n=2**107 - 1), "does not have order n"),
        (replace(SECP112R1, h=2), "cofactor is wrong"),
        (replace(SECP112R1, a=SECP112R1.a + SECP112R1.p), "must be below p"),
        (Curve.named("secp384r1"), "too wide: it needs 384 bits, and weierstrass256 has 256"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_curve_that_is_no_curve(core, curve, cause):
    job = {"op": "point_mul", "scalar": "1", "x": "1", "y": "1"}
    with pytest.raises(karat.InputError, match=cause):
        karat.run_job(core, job | {"curve": {name: f"{value:x}" for name, value in asdict(curve).items()}})


def test_jobs(core):
    point = {"x": f"{P256.gx:X}", "y": f"0x{P256.gy:x}"}
    answer = karat.run_job(core, {"op": "point_mul", "curve": "PRIME256V1", "scalar": "0" * 99 + "2", **point})
    assert (int(answer["x"], 16), int(answer["y"], 16)) == multiply(P256, 2)
    signed = karat.run_job(core, {"op": "ecdsa_sign", "curve": "p-256", "secret": "1", "digest": DIGEST.hex()})
    job = {"op": "ecdsa_verify", "curve": "P-256", "digest": DIGEST.hex(), "r": signed["r"], "s": signed["s"], **point}
    assert karat.run_job(core, job)["status"] == "ok"
    assert karat.run_job(core, job | {"r": "f" * 65}) == {"status": "invalid"}
    for change, cause in (
        ({"curve": "P256"}, "did you mean 'p-256'"),
        ({"r": ""}, "no hex digits"),
        ({"r": "-1"}, "hex"),
    ):
        with pytest.raises(karat.InputError, match=cause):
            karat.run_job(core, job | change)


def test_the_seed_repeats_the_nonce():
    def signature(seed):
        with karat.Core("weierstrass256", seed=seed) as core:
            return core.ecdsa_sign(SECP112R1, 1, DIGEST).signature

    assert signature(1) == signature(1) != signature(2)
    assert signature(None) != signature(None)
