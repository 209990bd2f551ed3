"""A finish succeeds only for a job of its own kind that ran on the operands given, and only once."""

import ctypes
import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey

import karat
from karat._sim.messages import eddsa_options, streamed
from karat._sim.weierstrass import Pair
from support.driver import (
    BAD_PARAMETER,
    BUSY,
    INVALID,
    NO_CURVE,
    NO_JOB,
    NO_KEY,
    OK,
    REFUSED,
    Driver,
    big_endian,
    driver_of,
)
from support.port import COMMAND, CONTROL, KEY, OPERAND, ZEROIZE, Port
from support.store import ERASE
from support.weierstrass import SECP112R1, multiply, sign
from support.x448 import RFC_7748

SECRET, DIGEST = 0x123456789, 0x42
GOOD = [*multiply(SECP112R1, SECRET), *sign(SECP112R1, SECRET, bytes([DIGEST]), 7), DIGEST]
FORGED = [[value ^ (at == changed) for at, value in enumerate(GOOD)] for changed in range(5)]
GENERATOR = big_endian(SECP112R1.gx), big_endian(SECP112R1.gy)

ED448_KEY = Ed448PrivateKey.from_private_bytes(bytes(57))
MESSAGE = bytes(range(256)) + b"tail"
ED448_GOOD = ED448_KEY.sign(MESSAGE), ED448_KEY.public_key().public_bytes_raw(), MESSAGE
SCALAR, U, SHARED = RFC_7748[0]

either_version = pytest.fixture(params=[False, True], ids=["today's core", "version 1.0"])
todays_core = pytest.mark.parametrize("ecdsa", [False], indirect=True)


@either_version
def ecdsa(request):
    with karat.Core("weierstrass256", seed=1) as core:
        assert core._driver.curves.slot_of(SECP112R1) == 0
        yield driver_of(core._simulation, request.param)


@either_version
def ed448(request):
    with karat.Core("curve448") as core:
        yield driver_of(core._simulation, request.param)


def operands(values):
    *integers, digest = values
    return 0, *map(big_endian, integers), big_endian(digest, 1)


def run(driver, start, *arguments):
    """Leaves the job to be finished, as an interrupt handler that only clears the interrupt does."""
    assert getattr(driver, start)(*arguments) == driver.wait() == OK
    driver.clear_interrupt()


def verify_ed448(driver, signature, public, message):
    with streamed(message, rereads=False) as source:
        return driver.ed448_verify(signature, public, source, None)


def start_ed448(driver, *chunks):
    assert driver.ed448_verify_start(*ED448_GOOD[:2], None) == OK
    statuses = []
    for chunk in chunks:
        while not driver.wants_message() & 1:
            pass
        statuses.append(driver.give_chunk(chunk, len(chunk)))
    assert driver.wait() == OK
    return statuses


def test_a_verdict_is_given_once_also_after_the_interrupt_was_cleared(ecdsa):
    run(ecdsa, "ecdsa_verify_start", *operands(GOOD))
    assert [ecdsa.ecdsa_verify_finish(), ecdsa.ecdsa_verify_finish()] == [OK, NO_JOB]
    assert ecdsa.cycles() > 0
    assert [ecdsa.ecdsa_verify(*operands(GOOD)), ecdsa.ecdsa_verify_finish()] == [OK, NO_JOB]


@pytest.mark.parametrize(("spoiled", "status"), [(0, NO_CURVE), (1, INVALID), (2, INVALID), (3, INVALID), (4, INVALID)])
def test_a_start_that_fails_leaves_no_verdict(ecdsa, spoiled, status):
    run(ecdsa, "ecdsa_verify_start", *operands(GOOD))
    arguments = list(operands(GOOD))
    arguments[spoiled] = big_endian(1 << 256, 33) if spoiled else 4
    assert [ecdsa.ecdsa_verify_start(*arguments), ecdsa.ecdsa_verify_finish()] == [status, NO_JOB]
    assert ecdsa.ecdsa_verify(*operands(GOOD)) == OK


def test_a_verification_that_finds_the_core_busy_does_not_get_the_verdict_of_another(ecdsa):
    assert ecdsa.ecdsa_verify_start(*operands(GOOD)) == OK
    assert ecdsa.ecdsa_verify_start(*operands(FORGED[2])) == BUSY
    assert [ecdsa.wait(), ecdsa.ecdsa_verify_finish()] == [OK, NO_JOB]


def test_each_finish_takes_only_its_own_kind(ecdsa):
    pair = Pair(32)
    assert ecdsa.ecdsa_set_key(0, big_endian(SECRET)) == ecdsa.ecdsa_sign_start(0, big_endian(DIGEST, 1)) == OK
    assert [ecdsa.ecdsa_verify_start(*operands(GOOD)), ecdsa.wait()] == [BUSY, OK]
    assert ecdsa.ecdsa_verify_finish() == ecdsa.ed448_verify_finish() == NO_JOB
    assert [ecdsa.pair_finish(Pair(2)), ecdsa.pair_finish(pair)] == [BAD_PARAMETER, OK]
    signature = pair.values()
    assert (ecdsa.pair_finish(pair), pair.values()) == (NO_JOB, (0, 0))
    run(ecdsa, "ecdsa_verify_start", *operands([*GOOD[:2], *signature, DIGEST]))
    assert [ecdsa.pair_finish(pair), ecdsa.ed448_verify_finish(), ecdsa.ecdsa_verify_finish()] == [NO_JOB, NO_JOB, OK]


def test_a_point_is_not_given_for_a_start_that_failed(ecdsa):
    assert ecdsa.ecdh_set_key(0, big_endian(SECRET)) == OK
    run(ecdsa, "point_mul_start", 0, *GENERATOR)
    assert ecdsa.point_mul_start(0, GENERATOR[0], big_endian(1 << 256, 33)) == INVALID
    assert ecdsa.pair_finish(Pair(32)) == NO_JOB


def test_the_448_bit_finishes(ed448):
    result = ctypes.create_string_buffer(114)
    finishes = {
        "x448": lambda: ed448.x448_finish(result),
        "keygen": lambda: ed448.ed448_keygen_finish(result),
        "sign": lambda: ed448.ed448_sign_finish(result),
        "verify": ed448.ed448_verify_finish,
    }

    def only(name):
        assert {finish() for other, finish in finishes.items() if other != name} == {NO_JOB}
        assert [finishes[name](), finishes[name]()] == [OK, NO_JOB]
        assert result.raw == bytes(114)

    assert ed448.x448_set_key(SCALAR) == OK
    run(ed448, "x448_start", U)
    only("x448")
    run(ed448, "ed448_keygen_start", bytes(57), False)
    only("keygen")
    assert ed448.ed448_sign_start(eddsa_options(b"", True, False)) == OK
    while not ed448.wants_message() & 1:
        pass
    assert ed448.give_chunk(b"", 0) == ed448.wait() == OK
    only("sign")
    assert start_ed448(ed448, MESSAGE[:256], MESSAGE[256:]) == [OK, OK]
    only("verify")


def test_an_ed448_verification_with_a_step_that_failed_has_no_verdict(ed448):
    start_ed448(ed448, MESSAGE[:256], MESSAGE[256:])
    assert ed448.ed448_verify_start(*ED448_GOOD[:2], eddsa_options(bytes(256), False, False)) == BAD_PARAMETER
    assert ed448.ed448_verify_finish() == NO_JOB
    assert start_ed448(ed448, bytes(257), MESSAGE[:256], MESSAGE[256:]) == [BAD_PARAMETER, OK, OK]
    assert ed448.ed448_verify_finish() == NO_JOB


def assert_no_lost_write_helps(driver, verify_good, verify_forged):
    """Loses, in turn, each write to a register, and each that sets a word of the last job to another value."""
    driver.writes = []
    assert verify_good() == OK
    good, driver.writes = dict(driver.writes), []
    assert verify_forged() == INVALID
    places = [at for at, (to, value) in enumerate(driver.writes) if to < 0x200 or good.get(to, value) != value]
    assert any(driver.writes[at][0] == COMMAND for at in places)
    for place in places:
        assert verify_good() == OK
        driver.writes, driver.lost = [], place
        assert verify_forged() in (INVALID, REFUSED)
        driver.lost = None


@pytest.mark.parametrize("forged", FORGED)
def test_no_lost_write_makes_an_ecdsa_forgery_hold(ecdsa, forged):
    good, bad = operands(GOOD), operands(forged)
    assert_no_lost_write_helps(ecdsa, lambda: ecdsa.ecdsa_verify(*good), lambda: ecdsa.ecdsa_verify(*bad))


@pytest.mark.parametrize("forgery", ["signature", "message", "a chunk before the message"])
def test_no_lost_write_makes_an_ed448_forgery_hold(ed448, forgery):
    signature, public, message = good = ED448_KEY.sign(b"pay 1 coin"), ED448_GOOD[1], b"pay 1 coin"
    forged = {
        "signature": (signature[:60] + b"\0" + signature[61:], public, message),
        "message": (signature, public, b"pay 9 coin"),
        "a chunk before the message": (signature, public, message[:4] * 64 + message),
    }[forgery]
    assert_no_lost_write_helps(ed448, lambda: verify_ed448(ed448, *good), lambda: verify_ed448(ed448, *forged))


@todays_core
def test_no_lost_write_makes_a_forged_message_hold_by_ecdsa(ecdsa):
    signature = sign(SECP112R1, SECRET, hashlib.sha256(b"pay 1 coin").digest(), 7)

    def verify(message):
        with streamed(message, rereads=False) as source:
            return ecdsa.ecdsa_verify_message(0, *map(big_endian, [*GOOD[:2], *signature]), 32, source)

    assert_no_lost_write_helps(ecdsa, lambda: verify(b"pay 1 coin"), lambda: verify(b"pay 9 coin"))


@todays_core
def test_a_digest_is_given_once_and_only_for_the_hash_that_ran(ecdsa):
    digest = ctypes.create_string_buffer(b"\xff" * 64, 64)
    assert [ecdsa.hash_start(20), ecdsa.hash_finish(digest, 20)] == [BAD_PARAMETER] * 2
    assert digest.raw == b"\xff" * 64
    assert ecdsa.hash_start(48) == OK
    while not ecdsa.wants_message() & 1:
        pass
    assert ecdsa.give_chunk(b"abc", 3) == ecdsa.wait() == OK
    assert (ecdsa.hash_finish(digest, 64), digest.raw) == (BAD_PARAMETER, bytes(64))
    assert ecdsa.ecdsa_verify_finish() == NO_JOB
    assert (ecdsa.hash_finish(digest, 48), digest.raw[:48]) == (OK, hashlib.sha384(b"abc").digest())
    assert ecdsa.hash_finish(digest, 48) == NO_JOB


def test_a_lost_write_gives_no_stale_secret_and_no_false_zeroize(ed448):
    result = ctypes.create_string_buffer(56)
    ed448.writes = []
    assert (ed448.x448(result, SCALAR, U), result.raw) == (OK, SHARED)
    for place in [at for at, (offset, _) in enumerate(ed448.writes) if offset in (COMMAND, OPERAND)]:
        ed448.writes, ed448.lost = [], place
        assert (ed448.x448(result, SCALAR, bytes([5]) + U[1:]), result.raw) == (REFUSED, bytes(56))
    ed448.writes, ed448.lost = [], 0
    assert [ed448.zeroize(), ed448.zeroize()] == [REFUSED, OK]


def test_a_failed_start_leaves_no_verdict_though_a_write_is_lost(ecdsa):
    arguments = list(operands(GOOD))
    arguments[3] = big_endian(1 << 256, 33)
    for place in range(20):
        run(ecdsa, "ecdsa_verify_start", *operands(GOOD))
        ecdsa.writes, ecdsa.lost = [], place
        assert [ecdsa.ecdsa_verify_start(*arguments), ecdsa.ecdsa_verify_finish()] == [INVALID, NO_JOB]
        ecdsa.lost = None


@pytest.mark.parametrize("window", [KEY, COMMAND])
def test_a_given_nonce_does_not_stay_behind_when_its_job_cannot_start(ecdsa, window):
    def sign_with_nonce():
        return ecdsa.ecdsa_sign_with_nonce(Pair(32), 0, big_endian(DIGEST, 1), big_endian(SECRET), big_endian(7))

    ecdsa.writes = []
    assert sign_with_nonce() == OK
    clears = {(CONTROL, ZEROIZE), (COMMAND, ERASE)}
    assert clears.isdisjoint(ecdsa.writes)
    ecdsa.writes, ecdsa.lost = [], [offset for offset, _ in ecdsa.writes].index(window)
    assert sign_with_nonce() in (NO_KEY, REFUSED)
    assert not clears.isdisjoint(ecdsa.writes)


def test_a_handler_may_finish_the_job_before_its_start_returns():
    with karat.Core("weierstrass256", seed=1) as core:
        core._driver.curves.slot_of(SECP112R1)
        pins, verdicts = core._simulation, []
        handler = driver_of(pins)

        def write(offset, value):
            pins.write(offset, value)
            if offset == COMMAND:
                verdicts.extend([handler.wait(), handler.ecdsa_verify_finish()])

        preempted = Driver(pins._library, lambda offset: pins.read(offset)[1], write)
        assert (preempted.ecdsa_verify_start(*operands(GOOD)), verdicts) == (OK, [OK, OK])


def test_handles_on_one_core_agree_on_whose_job_it_is():
    with karat.Core("weierstrass256", seed=1) as core:
        core._driver.curves.slot_of(SECP112R1)
        first, second = driver_of(core._simulation), driver_of(core._simulation)
        run(first, "ecdsa_verify_start", *operands(GOOD))
        assert [second.ecdsa_verify_finish(), first.ecdsa_verify_finish()] == [OK, NO_JOB]
        run(first, "ecdsa_verify_start", *operands(GOOD))
        assert driver_of(core._simulation).ecdsa_verify_finish() == NO_JOB
        assert first.ecdsa_set_key(0, big_endian(SECRET)) == OK
        run(first, "ecdsa_verify_start", *operands(FORGED[2]))
        port = Port(core._simulation)
        port.put(COMMAND, 8)
        assert (port.wait().outcome, first.ecdsa_verify_finish()) == ("ok", NO_JOB)
