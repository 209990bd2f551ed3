import hashlib
import io
import random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey

import karat
from karat._programs.edwards448 import constant_multiple, constant_sum
from karat._programs.field448 import P
from karat._programs.scalar448 import L
from support.ed448 import CYCLES, PUBLIC, SECRET, SIGNATURE, oracle_public, oracle_signature
from support.x448 import RFC_7748, encode, oracle

MESSAGE = bytes(range(136))


@pytest.fixture(scope="module", params=CYCLES)
def core(request):
    with karat.Core(request.param) as core:
        yield core


@pytest.fixture(scope="module")
def fast():
    """For what does not depend on the field unit."""
    with karat.Core("curve448") as core:
        yield core


def number(data):
    return int.from_bytes(data, "little")


def encoded(point):
    return (point[1] | (point[0] & 1) << 455).to_bytes(57, "little")


def forged(r_bytes, nonce, public_bytes, scalar):
    """A signature of MESSAGE that fits the equation if these bytes stand for those multiples of the base point."""
    challenge = number(hashlib.shake_256(b"SigEd448\0\0" + r_bytes + public_bytes + MESSAGE).digest(114))
    return r_bytes + ((nonce + challenge * scalar) % L).to_bytes(57, "little")


def test_rfc_8032(core):
    assert core.ed448_keygen(SECRET).public == PUBLIC
    assert core.ed448_sign(b"").signature == SIGNATURE
    assert core.ed448_verify(PUBLIC, b"", SIGNATURE)


def test_x448(core):
    for scalar, u in [case[:2] for case in RFC_7748] + [(SECRET[:56], encode(value)) for value in (P - 2, P)]:
        assert core.x448(scalar, u).u == oracle(scalar, u)


def test_openssl_agrees_and_the_cycles_do_not_depend_on_secret_or_message(core):
    generator = random.Random(8)
    for secret, message in (bytes(57), bytes(136)), (b"\xff" * 57, b"\xff" * 136), (generator.randbytes(57), MESSAGE):
        key = Ed448PrivateKey.from_private_bytes(secret)
        generated, signed = core.ed448_keygen(secret), core.ed448_sign(message)
        assert generated.public == key.public_key().public_bytes_raw()
        key.public_key().verify(signed.signature, message)
        verified = core.ed448_verify(generated.public, message, key.sign(message))
        assert verified
        assert (generated.cycles, signed.cycles, verified.cycles) == CYCLES[core.name]


def test_the_published_method_gives_the_same_answers(core):
    generated = core.ed448_keygen(SECRET, by_ladder=True)
    signed = core.ed448_sign(b"", by_ladder=True)
    assert (generated.public, signed.signature) == (PUBLIC, SIGNATURE)
    assert signed.cycles > generated.cycles > 2 * CYCLES[core.name][0]


def test_the_published_method_on_nonces_that_are_no_multiple_of_four(fast):
    fast.ed448_keygen(SECRET)
    prefix, remainders = hashlib.shake_256(SECRET).digest(114)[57:], set()
    for message in (bytes([byte]) for byte in range(10)):
        remainders.add(number(hashlib.shake_256(b"SigEd448\0\0" + prefix + message).digest(114)) % L % 4)
        assert fast.ed448_sign(message, by_ladder=True).signature == oracle_signature(SECRET, message)
    assert remainders == {0, 1, 2, 3}


# The nonce's hash has 67 bytes before the message, and the challenge's 124, besides the context.
@pytest.mark.parametrize("context_size", [0, 1, 11, 12, 13, 69, 255])
def test_each_side_of_the_hash_blocks(fast, context_size):
    fast.ed448_keygen(SECRET)
    generator = random.Random(context_size)
    context = generator.randbytes(context_size)
    ends = {(-before - context_size) % 136 + 136 * (context_size % 2) for before in (67, 124)}
    for size in sorted({max(0, end + offset) for end in ends for offset in (-1, 0, 1)}):
        message = generator.randbytes(size)
        signature = fast.ed448_sign(message, context=context).signature
        assert signature == oracle_signature(SECRET, message, context)
        assert fast.ed448_verify(PUBLIC, message, signature, context=context)


@pytest.mark.parametrize("prehash", [False, True])
@pytest.mark.parametrize("size", [0, 135, 136, 137, 255, 256, 257, 512, 3001])
def test_each_side_of_the_chunks_with_and_without_prehash(fast, size, prehash):
    fast.ed448_keygen(SECRET)
    message = random.Random(size).randbytes(size)
    signature = fast.ed448_sign(io.BytesIO(message), context=b"c", prehash=prehash).signature
    assert signature == oracle_signature(SECRET, message, b"c", prehash)
    assert fast.ed448_verify(PUBLIC, message, signature, context=b"c", prehash=prehash)


def test_a_signature_holds_for_nothing_else(fast):
    signature = oracle_signature(SECRET, MESSAGE)
    assert not fast.ed448_verify(PUBLIC, MESSAGE[:-1], signature)
    assert not fast.ed448_verify(PUBLIC, MESSAGE, signature, context=b"\0")
    assert not fast.ed448_verify(PUBLIC, MESSAGE, signature, prehash=True)
    assert not fast.ed448_verify(oracle_public(bytes(57)), MESSAGE, signature)
    for bit in 0, 447, 448, 454, 455, 456, 901, 902, 903, 904, 911:
        assert not fast.ed448_verify(PUBLIC, MESSAGE, (number(signature) ^ 1 << bit).to_bytes(114, "little"))
    for multiple in 1, 2, 3:
        s = number(signature[57:]) + multiple * L
        assert not fast.ed448_verify(PUBLIC, MESSAGE, signature[:57] + s.to_bytes(57, "little"))
    assert fast.ed448_verify(PUBLIC, MESSAGE, signature[:-1]) == karat.VerifyResult(valid=False, cycles=None)
    assert fast.ed448_verify(PUBLIC, MESSAGE, signature)


@pytest.mark.parametrize(
    ("value", "valid"),
    [
        (1, True),
        (P - 1, True),
        (0, True),
        (1 << 455, True),
        (P + 1, False),
        (P, False),
        (1 | 1 << 455, False),
        (P - 1 | 1 << 455, False),
        (1 | 1 << 448, False),
        (1 | 1 << 454, False),
        (2, False),
    ],
    ids=lambda value: f"{value:x}"[:12],
)
def test_only_the_right_encoding_of_a_point_is_accepted(fast, value, valid):
    """Each is a point of small order or resembles one, so the cofactored equation holds if it is decoded at all."""
    small, other = value.to_bytes(57, "little"), encoded(constant_multiple(7))
    assert fast.ed448_verify(other, MESSAGE, forged(small, 0, other, 7)).valid == valid
    assert fast.ed448_verify(small, MESSAGE, forged(other, 7, small, 0)).valid == valid


@pytest.mark.parametrize("torsion", [(1, 0), (0, P - 1)])
def test_the_equation_is_cofactored(core, torsion):
    r, public = (encoded(constant_sum(constant_multiple(scalar), torsion)) for scalar in (11, 13))
    assert core.ed448_verify(public, MESSAGE, forged(r, 11, public, 13))


class Changing(io.BytesIO):
    """Gives another message once it has been read to its end."""

    def __init__(self, first, second):
        super().__init__(first)
        self.second = second

    def seek(self, *position):
        if self.tell():
            super().__init__(self.second)
        return super().seek(*position)


@pytest.mark.parametrize("second", [b"\1" + bytes(299), bytes(299) + b"\1", bytes(299), bytes(301), b""], ids=len)
def test_a_message_that_changes_between_its_passes_is_not_signed(fast, second):
    fast.ed448_keygen(SECRET)
    with pytest.raises(karat.CoreError, match="the message changed"):
        fast.ed448_sign(Changing(bytes(300), second))
    assert fast._simulation.read(0x800) == fast._simulation.read(0x880) == (False, 0)
    assert fast.ed448_sign(Changing(b"", b"")).signature == SIGNATURE


def test_a_message_that_is_abandoned_halfway(fast):
    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell():
                raise OSError("gone")
            return super().read(size)

    fast.ed448_keygen(SECRET)
    with pytest.raises(OSError, match="gone"):
        fast.ed448_sign(Failing(bytes(1000)))
    with pytest.raises(OSError, match="gone"):
        fast.ed448_verify(PUBLIC, Failing(bytes(1000)), SIGNATURE)
    assert fast.ed448_sign(b"").signature == SIGNATURE


def test_a_key_outlasts_a_verification_but_not_another_key(fast):
    fast.ed448_keygen(SECRET)
    assert fast.ed448_verify(oracle_public(bytes(57)), b"", oracle_signature(bytes(57), b""))
    assert fast.ed448_sign(b"").signature == SIGNATURE
    fast.x448(bytes(56))
    with pytest.raises(karat.CoreError, match="no key"):
        fast.ed448_sign(b"")


def test_two_bad_jobs_and_then_a_good_one(fast):
    job = {"op": "ed448_sign", "secret": SECRET.hex(), "message": ""}
    with pytest.raises(karat.InputError, match="context must be at most 255 bytes, not 256"):
        karat.run_job(fast, job | {"context": "00" * 256})
    with pytest.raises(karat.InputError, match="prehash must be true or false"):
        karat.run_job(fast, job | {"prehash": "false"})
    bad = {"op": "ed448_verify", "public": "ff" * 57, "message": "", "signature": SIGNATURE.hex()}
    assert karat.run_job(fast, bad).keys() == {"status", "cycles"}
    assert karat.run_job(fast, bad)["status"] == karat.run_job(fast, bad | {"public": "00"})["status"] == "invalid"
    answer = karat.run_job(fast, job)
    assert (answer["signature"], answer["load_cycles"]) == (SIGNATURE.hex(), CYCLES["curve448"][0])
