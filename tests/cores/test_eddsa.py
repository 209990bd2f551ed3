"""Ed448 and Ed25519. Every test of what is refused runs on both."""

import hashlib
import io
import random
from functools import cache

import pytest

import karat
from support.eddsa import ED448, ED25519, SCHEMES
from support.x448 import RFC_7748, encode, oracle

MESSAGE = bytes(range(136))


@pytest.fixture(scope="module")
def opened():
    cores = []
    yield cache(lambda name: cores.append(karat.Core(name)) or cores[-1])
    for core in cores:
        core.close()


@pytest.fixture(params=SCHEMES)
def core(request, opened):
    return opened(request.param)


@pytest.fixture(params=["curve448", "fast256"])
def fast(request, opened):
    """For what does not depend on the field unit: a core, its scheme, and its three methods."""
    core, scheme = opened(request.param), SCHEMES[request.param]
    return core, scheme, *scheme.methods(core)


def number(data):
    return int.from_bytes(data, "little")


def forged(scheme, r_bytes, nonce, public_bytes, scalar):
    """A signature of MESSAGE that fits the equation if these bytes stand for those multiples of the base point."""
    challenge = scheme.hashed(scheme.prefix() + r_bytes + public_bytes + MESSAGE)
    return r_bytes + ((nonce + challenge * scalar) % scheme.curve.order).to_bytes(scheme.size, "little")


def test_rfc_8032(core):
    scheme = SCHEMES[core.name]
    keygen, sign, verify = scheme.methods(core)
    assert keygen(scheme.secret).public == scheme.public
    assert sign(b"").signature == scheme.signature
    assert verify(scheme.public, b"", scheme.signature)


@pytest.mark.parametrize("name", ["curve448", "curve448-compact"])
def test_x448(opened, name):
    p = ED448.curve.field.p
    for scalar, u in [case[:2] for case in RFC_7748] + [(ED448.secret[:56], encode(value)) for value in (p - 2, p)]:
        assert opened(name).x448(scalar, u).u == oracle(scalar, u)


def test_openssl_agrees_and_the_cycles_do_not_depend_on_secret_or_message(core):
    scheme, generator = SCHEMES[core.name], random.Random(8)
    keygen, sign, verify = scheme.methods(core)
    secrets = bytes(scheme.size), b"\xff" * scheme.size, generator.randbytes(scheme.size)
    for secret, message in zip(secrets, (bytes(136), b"\xff" * 136, MESSAGE), strict=True):
        key = scheme.in_openssl.from_private_bytes(secret)
        generated, signed = keygen(secret), sign(message)
        assert generated.public == key.public_key().public_bytes_raw()
        key.public_key().verify(signed.signature, message)
        verified = verify(generated.public, message, key.sign(message))
        assert verified
        assert (generated.cycles, signed.cycles, verified.cycles) == scheme.cycles(core)


@pytest.mark.parametrize("name", ["curve448", "curve448-compact"])
def test_the_published_method_gives_the_same_answers(opened, name):
    core = opened(name)
    generated = core.ed448_keygen(ED448.secret, by_ladder=True)
    signed = core.ed448_sign(b"", by_ladder=True)
    assert (generated.public, signed.signature) == (ED448.public, ED448.signature)
    assert signed.cycles > generated.cycles > 2 * ED448.cycles(core)[0]


def test_the_published_method_on_nonces_that_are_no_multiple_of_four(opened):
    core = opened("curve448")
    core.ed448_keygen(ED448.secret)
    prefix, remainders = hashlib.shake_256(ED448.secret).digest(114)[57:], set()
    for message in (bytes([byte]) for byte in range(10)):
        remainders.add(ED448.hashed(ED448.prefix() + prefix + message) % ED448.curve.order % 4)
        assert core.ed448_sign(message, by_ladder=True).signature == ED448.oracle_signature(ED448.secret, message)
    assert remainders == {0, 1, 2, 3}


@pytest.mark.parametrize("context_size", [0, 1, 2, 11, 12, 13, 69, 255])
def test_each_side_of_the_hash_blocks(fast, context_size):
    _, scheme, keygen, sign, verify = fast
    keygen(scheme.secret)
    generator = random.Random(context_size)
    context = generator.randbytes(context_size)
    # The nonce's hash has half a signature before the message, and the challenge's twice that. SHA-512 needs another
    # block once fewer than 17 bytes are left.
    before = [len(scheme.prefix(context)) + halves * scheme.size for halves in (1, 2)]
    margins = (0, 16) if scheme is ED25519 else (0,)
    ends = {
        (-size - margin) % scheme.block + scheme.block * (context_size % 2) for size in before for margin in margins
    }
    for size in sorted({max(0, end + offset) for end in ends for offset in (-1, 0, 1)}):
        message = generator.randbytes(size)
        signature = sign(message, context=context).signature
        assert signature == scheme.oracle_signature(scheme.secret, message, context)
        assert verify(scheme.public, message, signature, context=context)


@pytest.mark.parametrize(("context", "prehash"), [(b"c", False), (b"c", True), (b"", True)])
@pytest.mark.parametrize("size", [0, 135, 136, 137, 255, 256, 257, 512, 3001])
def test_each_side_of_the_chunks_with_and_without_prehash(fast, size, context, prehash):
    _, scheme, keygen, sign, verify = fast
    keygen(scheme.secret)
    message = random.Random(size).randbytes(size)
    signature = sign(io.BytesIO(message), context=context, prehash=prehash).signature
    assert signature == scheme.oracle_signature(scheme.secret, message, context, prehash)
    assert verify(scheme.public, message, signature, context=context, prehash=prehash)


def test_a_signature_holds_for_nothing_else(fast):
    _, scheme, _, _, verify = fast
    public, size, bits = scheme.public, scheme.size, scheme.curve.field.bits
    signature = scheme.oracle_signature(scheme.secret, MESSAGE)
    assert not verify(public, MESSAGE[:-1], signature)
    assert not verify(public, MESSAGE, signature, context=b"\0")
    assert not verify(public, MESSAGE, signature, prehash=True)
    assert not verify(scheme.oracle_public(bytes(size)), MESSAGE, signature)
    in_each_half = 0, bits - 3, bits - 2, bits - 1, bits, 8 * size - 2, 8 * size - 1
    for bit in (half + bit for half in (0, 8 * size) for bit in in_each_half):
        assert not verify(public, MESSAGE, (number(signature) ^ 1 << bit).to_bytes(2 * size, "little"))
    for multiple in 1, 2, 3, 8, 14:
        s = number(signature[size:]) + multiple * scheme.curve.order
        assert not verify(public, MESSAGE, signature[:size] + s.to_bytes(size, "little"))
    assert verify(public, MESSAGE, signature[:-1]) == karat.VerifyResult(valid=False, cycles=None)
    assert verify(public, MESSAGE, signature)


def test_only_the_right_encoding_of_a_point_is_accepted(fast):
    """Each is a point of small order or resembles one, so the cofactored equation holds if it is decoded at all."""
    _, scheme, _, _, verify = fast
    p, sign_bit = scheme.curve.field.p, 1 << 8 * scheme.size - 1
    right, wrong = [1, p - 1, 0, sign_bit], [p + 1, p, p | sign_bit, 1 | sign_bit, p - 1 | sign_bit, 2]
    wrong += [1 | 1 << 448, 1 | 1 << 454, 1 | 1 << 454 | sign_bit, 1 << 448 | sign_bit] * (scheme is ED448)
    other = scheme.encoded(scheme.curve.constant_multiple(7))
    for value in right + wrong:
        small = value.to_bytes(scheme.size, "little")
        assert verify(other, MESSAGE, forged(scheme, small, 0, other, 7)).valid == (value in right), hex(value)
        assert verify(small, MESSAGE, forged(scheme, other, 7, small, 0)).valid == (value in right), hex(value)


def torsion(scheme):
    """Points of each small order but 1."""
    p = scheme.curve.field.p
    yield from ((1, 0), (0, p - 1))
    if scheme is ED25519:
        y = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
        doubled = scheme.curve.constant_sum((y, y), (y, y))
        assert doubled in ((1, 0), (p - 1, 0))
        yield y, y


def test_the_equation_is_cofactored(core):
    scheme = SCHEMES[core.name]
    curve, verify = scheme.curve, scheme.methods(core)[2]
    for small in torsion(scheme):
        r, public = (scheme.encoded(curve.constant_sum(curve.constant_multiple(each), small)) for each in (11, 13))
        assert verify(public, MESSAGE, forged(scheme, r, 11, public, 13))


def test_an_s_at_either_end_of_its_range(fast):
    """With the neutral point as the key, R = s B makes any s hold."""
    _, scheme, _, _, verify = fast
    order, neutral = scheme.curve.order, scheme.encoded((0, 1))
    for s in 0, 1, 2, order // 2, order // 2 + 1, order - 2, order - 1, 1 << order.bit_length() - 1:
        r = scheme.encoded(scheme.curve.constant_multiple(s))
        assert verify(neutral, MESSAGE, r + s.to_bytes(scheme.size, "little"))
    assert not verify(neutral, MESSAGE, neutral + order.to_bytes(scheme.size, "little"))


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
    core, scheme, keygen, sign, _ = fast
    keygen(scheme.secret)
    with pytest.raises(karat.CoreError, match="the message changed"):
        sign(Changing(bytes(300), second))
    assert core._simulation.read(0x800) == core._simulation.read(0x880) == (False, 0)
    assert sign(Changing(b"", b"")).signature == scheme.signature


def test_a_message_that_is_abandoned_halfway(fast):
    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell():
                raise OSError("gone")
            return super().read(size)

    _, scheme, keygen, sign, verify = fast
    keygen(scheme.secret)
    with pytest.raises(OSError, match="gone"):
        sign(Failing(bytes(1000)))
    with pytest.raises(OSError, match="gone"):
        verify(scheme.public, Failing(bytes(1000)), scheme.signature)
    assert sign(b"").signature == scheme.signature


def test_a_key_outlasts_a_verification_but_not_another_key(fast):
    core, scheme, keygen, sign, verify = fast
    keygen(scheme.secret)
    other = bytes(scheme.size)
    assert verify(scheme.oracle_public(other), b"", scheme.oracle_signature(other, b""))
    assert sign(b"").signature == scheme.signature
    core.x448(bytes(56)) if scheme is ED448 else core.x25519(bytes(32))
    with pytest.raises(karat.CoreError, match="no key"):
        sign(b"")


def test_two_bad_jobs_and_then_a_good_one(fast):
    core, scheme, *_ = fast
    job = {"op": f"{scheme.name}_sign", "secret": scheme.secret.hex(), "message": ""}
    with pytest.raises(karat.InputError, match="context must be at most 255 bytes, not 256"):
        karat.run_job(core, job | {"context": "00" * 256})
    with pytest.raises(karat.InputError, match="prehash must be true or false"):
        karat.run_job(core, job | {"prehash": "false"})
    bad = {
        "op": f"{scheme.name}_verify",
        "public": "ff" * scheme.size,
        "message": "",
        "signature": scheme.signature.hex(),
    }
    assert karat.run_job(core, bad).keys() == {"status", "cycles"}
    assert karat.run_job(core, bad)["status"] == karat.run_job(core, bad | {"public": "00"})["status"] == "invalid"
    answer = karat.run_job(core, job)
    assert (answer["signature"], answer["load_cycles"]) == (scheme.signature.hex(), scheme.cycles(core)[0])
