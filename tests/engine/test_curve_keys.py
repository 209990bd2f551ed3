"""Curves, keys and entropy from the pins, as a host that ignores the driver could use them."""

import ctypes
import random
from functools import partial

import pytest

import karat
from karat._sim.weierstrass import Pair, integer
from support.port import CAPABILITIES, COMMAND, CONTROL, CURVE, CYCLES, KEY, KEY_SETUP, OPERAND, RESULT, ZEROIZE, Port
from support.weierstrass import SECP112R1, SECP224K1, multiply, sign, tiny

NONCE, CURVE_SETUP, SEALED = 0x100, 0x38, 4
POINT_MUL, SIGN, SIGN_WITH_NONCE, VERIFY = 7, 8, 9, 10
ECDH, ECDSA, ECDSA_ONCE = 3, 4, 5
CURVES = [SECP112R1, SECP224K1, tiny(37, 0, 5), tiny(43, 1, 0)]
SECRET, DIGEST = 0x123456789, b"\x42"


both_builds = pytest.mark.parametrize("port", ["plain", "protected"], indirect=True)


@pytest.fixture
def port(request):
    with karat.Core("weierstrass256", protected=getattr(request, "param", "") == "protected", seed=1) as core:
        assert [core._driver.curves.slot_of(curve) for curve in CURVES] == [0, 1, 2, 3]
        port = Port(core._simulation)
        put_integer(port, OPERAND + 4 * 128, DIGEST[0])
        port.put(OPERAND + 5 * 128, 1)
        yield port


def put_integer(port, window, value):
    port.put_bytes(window, value.to_bytes(32, "little"))


def load_key(port, kind, slot=0, secret=SECRET):
    port.put(KEY_SETUP, kind | slot << 4)
    put_integer(port, KEY, secret)


def run(port, operation, slot=0):
    """The results, or the outcome where there are none."""
    port.put(COMMAND, operation | slot << 8)
    if (outcome := port.wait().outcome) != "ok":
        assert port.refusal(RESULT) == port.refusal(RESULT + 128) == "no_result"
        return outcome
    return tuple(int.from_bytes(port.get_bytes(RESULT + at, 32), "little") for at in (0, 128))


def test_capabilities(port):
    assert port.get(CAPABILITIES) == 32 << 24 | 4 << 20 | 1 << 19 | 1 << 17 | 1 << 15 | 0b1111 << 7


def test_four_curves_stay_loaded(port):
    for slot in 3, 0, 2, 1, 0:
        load_key(port, ECDH, slot, 5)
        put_integer(port, OPERAND, CURVES[slot].gx)
        put_integer(port, OPERAND + 128, CURVES[slot].gy)
        assert run(port, POINT_MUL, slot) == multiply(CURVES[slot], 5)


@pytest.mark.parametrize("word", range(8))
def test_writing_any_word_voids_the_key_until_all_are_written(port, word):
    load_key(port, ECDSA)
    port.put(KEY + 4 * word, 0)
    assert run(port, SIGN) == "no_key"
    for other in set(range(8)) - {word}:
        assert not port.status().key_valid
        port.put(KEY + 4 * other, other == (word == 0))
    assert isinstance(run(port, SIGN), tuple)


def test_a_key_serves_only_its_curve_and_purpose(port):
    load_key(port, ECDSA)
    assert run(port, SIGN, slot=1) == run(port, POINT_MUL) == "no_key"
    assert isinstance(run(port, SIGN), tuple)


@pytest.mark.parametrize("setting", [0, SEALED])
def test_rewriting_its_curve_erases_a_key(port, setting):
    secret = random.Random(1).getrandbits(100)
    load_key(port, ECDSA, secret=secret)
    assert port.refusal(CURVE, write=1) == "sealed"
    port.put(CURVE_SETUP, 1)
    assert port.status().key_valid
    low_bytes = secret.to_bytes(32, "little")[:12:4]
    assert low_bytes in port.pins.state
    port.put(CURVE_SETUP, setting)
    assert port.wait()[2:4] == (False, "zeroized")
    assert low_bytes not in port.pins.state
    assert run(port, SIGN) == ("no_key" if setting else "no_curve")


def test_a_nonce_is_taken_only_with_a_key_that_was_written_for_that_job(port):
    load_key(port, ECDSA)
    put_integer(port, NONCE, 7)
    assert run(port, SIGN_WITH_NONCE) == "no_key"
    port.put(KEY_SETUP, ECDSA_ONCE)
    assert run(port, SIGN_WITH_NONCE) == "no_key"
    load_key(port, ECDSA_ONCE)
    assert run(port, SIGN_WITH_NONCE) == sign(SECP112R1, SECRET, DIGEST, 7)
    put_integer(port, KEY, SECRET)
    assert run(port, SIGN_WITH_NONCE) == "no_key"
    # The last nonce is gone too.
    load_key(port, ECDSA_ONCE)
    assert run(port, SIGN_WITH_NONCE) == "invalid"
    assert port.refusal(NONCE) == port.refusal(KEY) == "write_only"


def another_job(port):
    assert run(port, VERIFY) == "invalid"


def a_new_key(port):
    load_key(port, ECDSA_ONCE, secret=1)


def the_key_rewritten(port):
    put_integer(port, KEY, 1)


def most_of_a_key(port):
    port.put_bytes(KEY, bytes(28))


def set_up(port):
    port.put(KEY_SETUP, ECDSA_ONCE)


def nothing(port):
    pass


@both_builds
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (a_new_key, [another_job, a_new_key]),
        (a_new_key, [a_new_key]),
        (a_new_key, [the_key_rewritten]),
        (a_new_key, [lambda port: load_key(port, ECDH), a_new_key]),
        (set_up, [a_new_key]),
        (set_up, [most_of_a_key, the_key_rewritten]),
        (nothing, [set_up, most_of_a_key, a_new_key]),
        (nothing, [lambda port: load_key(port, ECDSA), a_new_key]),
        (nothing, [another_job, a_new_key]),
        (nothing, [a_new_key, a_new_key]),
        (nothing, [a_new_key, the_key_rewritten]),
    ],
)
def test_an_unused_nonce_goes_with_its_key(port, before, after):
    before(port)
    put_integer(port, NONCE, 0x1234_5678_9ABC)
    for step in after:
        step(port)
    assert run(port, SIGN_WITH_NONCE) == "invalid"
    put_integer(port, NONCE, 7)
    assert run(port, SIGN_WITH_NONCE) == sign(SECP112R1, 1, DIGEST, 7)


def test_no_byte_of_an_unused_nonce_serves_the_next_key(port):
    a_new_key(port)
    for kept in range(32):
        put_integer(port, NONCE, 7)
        a_new_key(port)
        for at in set(range(32)) - {kept}:
            port.put(NONCE + at, 7 * (at == 0), strobes=1 << at % 4)
        assert run(port, SIGN_WITH_NONCE) == "invalid"
    port.put(NONCE + 31, 0, strobes=0b1000)
    assert run(port, SIGN_WITH_NONCE) == sign(SECP112R1, 1, DIGEST, 7)


@both_builds
def test_a_short_nonce_needs_no_padding_once_the_last_was_erased(port):
    put_integer(port, NONCE, 2**200)
    another_job(port)
    port.put(CONTROL, ZEROIZE)
    port.wait()
    put_integer(port, OPERAND + 4 * 128, DIGEST[0])
    port.put(OPERAND + 5 * 128, 1)
    for nonce in 7, 8:
        port.put(NONCE, nonce)
        a_new_key(port)
        assert run(port, SIGN_WITH_NONCE) == sign(SECP112R1, 1, DIGEST, nonce)


def test_slow_entropy_costs_no_cycles(port):
    load_key(port, ECDSA)
    run(port, SIGN)
    cycles, generator = port.get(CYCLES), random.Random(2)
    port.pins.offer_entropy(None)
    port.put(COMMAND, SIGN)
    port.pins.tick(5000)
    port.pins.offer_entropy(lambda: generator.getrandbits(32))
    assert (port.wait().outcome, port.get(CYCLES)) == ("ok", cycles)


def test_missing_or_stuck_entropy_has_its_own_outcome_and_the_next_job_runs(port):
    load_key(port, ECDSA)
    for source, outcome in (
        (None, "no_entropy"),
        (iter([*range(8), 7, 0, 0]).__next__, "stuck_entropy"),
        (lambda: 0, "stuck_entropy"),
        (lambda: 0xDEADBEEF, "stuck_entropy"),
    ):
        port.pins.offer_entropy(source)
        assert run(port, SIGN) == outcome
    port.pins.offer_entropy(partial(random.Random(1).getrandbits, 32))
    assert isinstance(run(port, SIGN), tuple)


def test_the_driver_leaves_no_key_for_a_nonce_when_the_job_cannot_start(port):
    port.put(CURVE_SETUP, 3)
    with pytest.raises(karat.CoreError, match="no curve"):
        port.pins.drive("ecdsa_sign_with_nonce", Pair(32), 3, *(integer(1, 1) for _ in range(3)))
    assert not port.status().key_valid


@both_builds
@pytest.mark.parametrize("length", [33, 64, 256 + 20, 2**32 - 1])
def test_a_digest_longer_than_its_window(port, length):
    load_key(port, ECDSA)
    port.put(OPERAND + 5 * 128, length)
    assert run(port, SIGN) == "bad_parameter"


@both_builds
def test_a_digest_with_a_bit_beyond_its_stated_length_is_neither_signed_nor_verified(port):
    public = multiply(SECP112R1, 1)
    for length in range(32) if port.get(CAPABILITIES) >> 16 & 1 == 0 else (0, 20, 31):
        largest = b"\xff" * length
        signature = sign(SECP112R1, 1, largest, 7)
        for at, value in enumerate([*public, *signature]):
            put_integer(port, OPERAND + 128 * at, value)
        port.put(OPERAND + 5 * 128, length)
        for digest, expected in (256**length, "bad_parameter"), (2**255, "bad_parameter"), (256**length - 1, signature):
            put_integer(port, OPERAND + 4 * 128, digest)
            a_new_key(port)
            put_integer(port, NONCE, 7)
            assert run(port, SIGN_WITH_NONCE) == expected
            port.put(COMMAND, VERIFY)
            assert port.wait().outcome == ("ok" if expected == signature else expected)


@pytest.mark.parametrize("name", ["P-192", "P-256", "secp256k1", "SM2", "brainpoolP256r1"])
def test_the_drivers_named_curves(port, name):
    curve, result = karat.Curve.named(name), Pair(32)
    constants = ctypes.c_char.in_dll(port.pins._library, f"karat_{name.lower().replace('-', '')}")
    port.pins.drive("load_curve", 2, ctypes.pointer(constants))
    port.pins.drive("ecdh_set_key", 2, integer(SECRET, 5))
    port.pins.drive("point_mul", result, 2, integer(curve.gx, 40), integer(curve.gy, 32))
    assert result.values() == multiply(curve, SECRET)
    with pytest.raises(karat.CoreError, match="out of range"):
        port.pins.drive("load_curve", 2, ctypes.pointer(ctypes.c_char.in_dll(port.pins._library, "karat_p384")))
