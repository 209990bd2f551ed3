"""The health tests of the entropy input, and the nonces that stay safe when those are fooled."""

import hashlib
import itertools
import random

import pytest

import karat
from support.port import CAPABILITIES
from support.store import DIGEST, EMPTY, ENTROPY_TEST, PRIVATE, X448_GENERATE, StorePort, verify
from support.weierstrass import SECP112R1, SECP224K1, sign

STUCK = "stuck, or repeats itself"


def sound(seed=1):
    generator = random.Random(seed)
    return lambda: generator.getrandbits(32)


def cycling(period, after=0):
    source = sound(period)
    return itertools.chain(
        [source() for _ in range(after)], itertools.cycle([source() for _ in range(period)])
    ).__next__


def masked(mask):
    source = sound()
    return lambda: source() & mask


BAD_SOURCES = {
    "zero": lambda: int,
    "alternating": lambda: itertools.cycle([0, 0xFFFFFFFF]).__next__,
    **{f"period {period}": lambda period=period: cycling(period) for period in (3, 17, 100, 1024)},
    "a cycle that begins late": lambda: cycling(50, after=700),
    "a counter": lambda: itertools.count(1).__next__,
    "a stuck bit": lambda: masked(0xFFFF_7FFF),
}


@pytest.mark.parametrize("name", BAD_SOURCES)
def test_a_bad_source_fails_the_self_test_and_makes_no_key(name):
    with karat.Core("x448") as core:
        port = StorePort(core._simulation)
        port.pins.offer_entropy(BAD_SOURCES[name]())
        with pytest.raises(karat.CoreError, match=STUCK):
            port.pins.drive("self_test", 0)
        port.pins.reset()
        port.wait()
        port.pins.offer_entropy(BAD_SOURCES[name]())
        assert (port.run(X448_GENERATE, 1), port.key(1)) == ("stuck_entropy", EMPTY)
        port.pins.offer_entropy(sound(7))
        assert port.run(ENTROPY_TEST) == port.run(X448_GENERATE, 1) == "ok"


def signatures(core, count):
    for at in range(count):
        try:
            yield core.ecdsa_sign(SECP112R1, 5, bytes([at])).signature
        except karat.CoreError:
            yield None


@pytest.mark.parametrize(("period", "passes"), [(1, 0), (2, 0), (8, 0), (9, 1), (20, 2), (100, 11)])
def test_a_cycle_is_caught_once_it_has_come_round_and_stays_caught(period, passes):
    with karat.Core("weierstrass256") as core:
        core._simulation.offer_entropy(cycling(period))
        assert [each is not None for each in signatures(core, passes + 3)] == [True] * passes + [False] * 3


@pytest.mark.parametrize("name", ["x448", "curve448"])
def test_a_plain_448_bit_core_needs_no_source(name):
    with karat.Core(name) as core:
        port = StorePort(core._simulation)
        port.pins.offer_entropy(None)
        port.pins.reset()
        port.wait()
        assert (port.get(CAPABILITIES) >> 17 & 1, port.pins.drive("self_test", 0)) == (0, 0)
        key = PRIVATE["x448"].generate()
        assert core.key_load(1, "x448", key.private_bytes_raw()).public == key.public_key().public_bytes_raw()
        if name == "x448":
            assert (port.run(X448_GENERATE, 1), port.key(1)) == ("no_entropy", EMPTY)


def replayed(name, protected, work):
    """A new core, whose source gives the same words as every other's."""
    with karat.Core(name, protected=protected, seed=3) as core:
        return work(core)


@pytest.mark.parametrize("protected", [False, True])
def test_a_source_that_replays_itself_gives_no_nonce_twice_but_for_the_same_signature(protected):
    jobs = [(5, DIGEST), (5, DIGEST), (5, DIGEST[:31] + b"\0"), (6, DIGEST), (5, DIGEST[1:])]
    done = [replayed("weierstrass256", protected, lambda core, job=job: core.ecdsa_sign("P-192", *job)) for job in jobs]
    assert done[0] == done[1]
    assert len({each.signature[0] for each in done}) == len(jobs) - 1


def nonce_from(drawn, curve, top_bits):
    """Joins the highest `top_bits` and enough of the lowest to have 64 more than n has, and reduces that."""
    whole, low_bits = int.from_bytes(drawn, "little"), curve.n.bit_length() + 64 - top_bits
    return (whole >> 8 * len(drawn) - top_bits << low_bits | whole % 2**low_bits) % (curve.n - 1) + 1


@pytest.mark.parametrize(("curve", "top_bits"), [(SECP112R1, 0), (SECP224K1, 128), (karat.Curve.named("P-256"), 256)])
def test_the_nonce_is_64_more_bits_than_n_has_of_a_hash_of_entropy_key_digest_and_curve(curve, top_bits):
    words = list(itertools.islice(iter(sound(), None), 10))
    with karat.Core("weierstrass256") as core:
        core._simulation.offer_entropy(iter(words).__next__)
        signature = core.ecdsa_sign(curve, 5, b"\x42").signature
    parts = *((word, 4) for word in words[1:9]), (5, 32), (1, 4), (0x42, 32), (curve.n, 32), (curve.gx, 32)
    drawn = hashlib.sha512(b"".join(value.to_bytes(size, "little") for value, size in parts)).digest()
    assert signature == sign(curve, 5, b"\x42", nonce_from(drawn[:40], curve, top_bits))


@pytest.mark.long
def test_every_part_of_a_long_nonce_is_new():
    curve, secret = karat.Curve.named("P-521"), 5
    words = list(itertools.islice(iter(sound(), None), 10))
    with karat.Core("weierstrass521") as core:
        core._simulation.offer_entropy(iter(words).__next__)
        signature = core.ecdsa_sign(curve, secret, b"\x42").signature
    parts = *((word, 4) for word in words[1:9]), (secret, 66), (1, 4), (0x42, 66), (curve.n, 66), (curve.gx, 66)
    seed = hashlib.sha512(b"".join(value.to_bytes(size, "little") for value, size in parts)).digest()
    drawn = hashlib.sha512(seed).digest() + hashlib.sha512(2 * seed).digest()
    assert signature == sign(curve, secret, b"\x42", nonce_from(drawn[:76], curve, top_bits=512))


def test_signatures_differ_and_their_cycles_do_not():
    with karat.Core("fast256") as core:
        public = core.key_load(0, "ecdsa", 5, "P-256").public
        done = [core.ecdsa_sign("P-256", 5, DIGEST) for _ in range(4)]
        given = core.ecdsa_sign("P-256", 5, DIGEST, nonce=7)
    for each in done:
        verify("P-256", public, each.signature)
    assert (len({each.signature for each in done}), len({each.cycles for each in done})) == (4, 1)
    assert done[0].cycles - given.cycles < 3000


@pytest.mark.parametrize(
    ("name", "protected", "kind"),
    [
        ("curve448", False, "ed448"),
        ("curve448-compact", True, "ed448"),
        ("fast256", False, "ed25519"),
        pytest.param("fast256", True, "ed25519", marks=pytest.mark.long),
    ],
)
def test_hedged_eddsa_is_fresh_and_safe_under_a_replay_and_the_default_stays_the_rfcs(name, protected, kind):
    key, other = (PRIVATE[kind].generate() for _ in range(2))

    def signing(key, *messages, then=lambda sign: None):
        def work(core):
            core.key_load(0, kind, key.private_bytes_raw())
            sign = getattr(core, f"{kind}_sign")
            return [sign(message, hedged=True).signature for message in messages], then(sign)

        return replayed(name, protected, work)

    (first, second), usual = signing(key, b"a", b"a", then=lambda sign: sign(b"a").signature)
    [changed], _ = signing(key, b"b")
    [others], _ = signing(other, b"a")
    for signature, message in (first, b"a"), (second, b"a"), (changed, b"b"):
        key.public_key().verify(signature, message)
    assert usual == key.sign(b"a")
    assert len({each[:32] for each in (first, second, usual, changed, others)}) == 5
