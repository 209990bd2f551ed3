"""The hash job, ECDSA on a message, and RFC 6979."""

import hashlib
import hmac
import io
import random

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature

import karat
from karat import Curve
from support.port import COMMAND, OPERAND, Port
from support.weierstrass import SECP112R1, SECP224K1, cut, multiply, sign, tiny, verify

HASHES = "sha256", "sha384", "sha512"
P256 = Curve.named("P-256")
DATA = random.Random(0).randbytes(20_000)


def opened(name, protected=False):
    with karat.Core(name, protected=protected, seed=1) as core:
        yield core


@pytest.fixture(scope="module")
def core():
    yield from opened("weierstrass256")


@pytest.fixture(scope="module")
def protected():
    yield from opened("weierstrass256", protected=True)


@pytest.fixture(params=["core", "protected"])
def either(request):
    return request.getfixturevalue(request.param)


def by_rfc_6979(curve, secret, digest, name):
    """The signature, or None if 256 candidates give none; and the number that were drawn in vain."""
    size, length = hashlib.new(name).digest_size, -(-curve.n.bit_length() // 8)
    key, value = bytes(size), b"\1" * size

    def rekey(more):
        nonlocal key, value
        key = hmac.digest(key, value + more, name)
        value = hmac.digest(key, value, name)

    for separator in b"\0", b"\1":
        rekey(separator + secret.to_bytes(length) + (cut(curve, digest) % curve.n).to_bytes(length))
    for rejected in range(256):
        drawn = b""
        while len(drawn) < length:
            drawn += (value := hmac.digest(key, value, name))
        if 0 < cut(curve, drawn) < curve.n and (signature := sign(curve, secret, digest, cut(curve, drawn))):
            return signature, rejected
        rekey(b"\0")
    return None, 256


@pytest.mark.parametrize("name", HASHES)
def test_every_length_across_two_blocks_and_a_chunk(core, name):
    for size in *range(260), 511, 512, 513:
        assert core.hash(name, DATA[:size]).digest == hashlib.new(name, DATA[:size]).digest(), size


@pytest.mark.parametrize("name", HASHES)
def test_a_long_message_takes_at_most_two_cycles_a_byte_whatever_it_holds(either, name):
    result = either.hash(name, io.BytesIO(DATA))
    assert result.digest == hashlib.new(name, DATA).digest()
    assert result.cycles == either.hash(name, bytes(len(DATA))).cycles <= 2 * len(DATA)


def test_a_short_digest_shows_nothing_of_an_earlier_result(core):
    core.hash("sha512", b"")
    core.hash("sha256", b"")
    assert [core._simulation.read(0x880 + at) for at in range(0, 32, 4)] == [(True, 0)] * 8


@pytest.mark.parametrize("choice", [0, 20, 28, 33, 65, 4096 + 32, 2**32 - 1])
def test_the_core_refuses_a_hash_that_it_lacks(either, choice):
    port = Port(either._simulation)
    port.put(OPERAND + 6 * 128, choice)
    port.put(COMMAND, 15)
    assert port.wait().outcome == "bad_parameter"
    assert either.hash("sha256", b"").digest == hashlib.sha256().digest()


@pytest.mark.parametrize("name", HASHES)
def test_openssl_agrees_on_messages(core, name):
    key, hashing = ec.derive_private_key(77, ec.SECP256R1()), getattr(hashes, name.upper())()
    public, message = multiply(P256, 77), DATA[:300]
    digest = hashlib.new(name, message).digest()
    expected = decode_dss_signature(key.sign(message, ec.ECDSA(hashing, deterministic_signing=True)))
    assert by_rfc_6979(P256, 77, digest, name)[0] == expected
    assert core.ecdsa_sign_message(P256, 77, message, hash=name, deterministic=True).signature == expected
    assert core.ecdsa_sign(P256, 77, digest, hash=name, deterministic=True).signature == expected
    assert core.ecdsa_sign_message(P256, 77, message, hash=name, nonce=5).signature == sign(P256, 77, digest, 5)
    assert verify(P256, public, digest, core.ecdsa_sign_message(P256, 77, message, hash=name).signature)
    assert core.ecdsa_verify_message(P256, public, message, expected, hash=name)
    assert not core.ecdsa_verify_message(P256, public, message[:-1], expected, hash=name)


def test_every_form_on_a_protected_core(protected):
    curve, digest, share = SECP112R1, hashlib.sha256(b"m").digest(), 2**200 + 3
    expected, _ = by_rfc_6979(curve, 9, digest, "sha256")
    assert protected.ecdsa_sign_message(curve, 9 ^ share, b"m", deterministic=True, share=share).signature == expected
    assert protected.ecdsa_sign(curve, 9, digest, deterministic=True).signature == expected
    assert protected.ecdsa_sign_message(curve, 9, b"m", nonce=5).signature == sign(curve, 9, digest, 5)
    assert verify(curve, multiply(curve, 9), digest, protected.ecdsa_sign_message(curve, 9, b"m").signature)
    assert protected.ecdsa_verify_message(curve, multiply(curve, 9), b"m", expected)
    assert not protected.ecdsa_verify_message(curve, multiply(curve, 9), b"n", expected)


def check_rfc_6979(core, curve, name, digests):
    """Returns the cycles by the number of rejected candidates, on which alone they may depend."""
    generator, cycles = random.Random(curve.p), {}
    for digest in digests:
        secret = generator.randrange(1, curve.n)
        expected, rejected = by_rfc_6979(curve, secret, digest, name)
        result = core.ecdsa_sign(curve, secret, digest, deterministic=True, hash=name)
        assert result.signature == expected
        assert cycles.setdefault(rejected, result.cycles) == result.cycles
    return cycles


@pytest.mark.parametrize("curve", [SECP224K1, Curve.named("brainpoolP256r1")], ids=["225 bits", "256 bits"])
def test_candidates_are_drawn_again_and_only_their_number_shows(either, curve):
    digests = [bytes(32), b"\xff" * 32, curve.n.to_bytes(32), *(DATA[at:][:32] for at in range(5))]
    assert len(check_rfc_6979(either, curve, "sha256", digests)) > 1


@pytest.mark.parametrize("size", [0, 1, 14, 15, 64])
def test_a_digest_of_any_length(core, size):
    check_rfc_6979(core, SECP112R1, "sha384", [b"\xf7" * size])


def test_a_nonce_that_gives_a_zero_r_or_s_is_drawn_again_but_not_for_ever(core):
    curve = tiny(7, 0, 3)
    for byte in range(0, 256, 8):
        expected, _ = by_rfc_6979(curve, 5, bytes([byte]), "sha256")
        assert core.ecdsa_sign(curve, 5, bytes([byte]), deterministic=True).signature == expected
    for message in DATA[:20]:
        digest, signature = (
            hashlib.sha256(bytes([message])).digest(),
            core.ecdsa_sign_message(curve, 5, bytes([message])),
        )
        assert verify(curve, multiply(curve, 5), digest, signature.signature)
    # Every x of this curve's subgroup is a multiple of n.
    with pytest.raises(karat.CoreError, match="every nonce gave r = 0 or s = 0"):
        core.ecdsa_sign(tiny(5, 0, 1), 1, b"\x30", deterministic=True)


def test_a_key_out_of_range_signs_nothing(either):
    for secret in 0, SECP112R1.n, 2**255:
        assert either.ecdsa_sign_message(SECP112R1, secret, b"", deterministic=True).signature is None


@pytest.mark.long
@pytest.mark.parametrize("is_protected", [False, True])
@pytest.mark.parametrize(("wide", "curves"), [("weierstrass384", ["P-384"]), ("weierstrass521", ["P-521", "P-384"])])
def test_candidates_that_take_several_macs(wide, curves, is_protected):
    with karat.Core(wide, protected=is_protected) as core:
        for curve, name in ((Curve.named(curve), name) for curve in curves for name in HASHES):
            digest = hashlib.new(name, b"m").digest()
            assert core.hash(name, b"m").digest == digest
            result = core.ecdsa_sign_message(curve, 7, b"m", deterministic=True, hash=name)
            assert result.signature == by_rfc_6979(curve, 7, digest, name)[0]


SIGNING = {"op": "ecdsa_sign", "curve": "P-256", "secret": "1"}


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        (SIGNING | {"message": "", "digest": "00"}, "message and digest cannot be given together"),
        (SIGNING | {"digest": "00", "nonce": "1", "deterministic": True}, "nonce and deterministic cannot be given"),
        (SIGNING | {"message": "", "deterministic": "true"}, "deterministic must be true or false"),
        (SIGNING | {"message": "", "hash": "sha1"}, "unknown hash 'sha1'"),
        (SIGNING | {"digest": "00", "hash": 256}, "hash must be one of the names sha256, sha384, sha512"),
        (SIGNING, '"digest" is missing'),
        ({"op": "hash", "message": ""}, '"hash" is missing'),
        ({"op": "ecdsa_verify", "digest": "", "message": ""}, "digest and message cannot be given together"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_job(core, job, cause):
    with pytest.raises(karat.InputError, match=cause):
        karat.run_job(core, job)


def test_jobs_that_leave_options_out_or_switch_them_off(core):
    expected = sign(P256, 1, hashlib.sha256().digest(), 2)
    for given in (
        {"message": ""},
        {"message": "", "hash": "SHA-256"},
        {"digest": hashlib.sha256().hexdigest(), "hash": "sha256"},
    ):
        answer = karat.run_job(core, SIGNING | given | {"nonce": "2", "deterministic": False})
        assert (int(answer["r"], 16), int(answer["s"], 16)) == expected
    answer = karat.run_job(core, {"op": "hash", "hash": "sha384", "message": "00"})
    assert answer["digest"] == hashlib.sha384(b"\0").hexdigest()
