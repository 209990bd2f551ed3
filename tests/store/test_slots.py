"""The rules of the key slots at the register port, as a host that ignores the driver could try them."""

import random
from dataclasses import replace

import pytest

import karat
from karat._programs.weierstrass import curve_values
from karat._sim.weierstrass import curve_pointer
from support.driver import INVALID, OK, REFUSED, big_endian, driver_of
from support.port import (
    ABORT,
    CAPABILITIES3,
    COMMAND,
    CONTROL,
    CURVE,
    CURVE_SETUP,
    CURVE_STATUS,
    KEY,
    KEY_SETUP,
    KEY_SHARE,
    KEY_STATUS,
    NONCE,
    OPERAND,
    RESULT,
    ZEROIZE,
)
from support.store import (
    ECDH_PUBLIC,
    ECDSA_GENERATE,
    ECDSA_PUBLIC,
    EMPTY,
    ERASE,
    IDENTIFY,
    KINDS,
    LOCK,
    NAMES,
    POINT_MUL,
    PRIVATE,
    SIGN,
    SIGN_DETERMINISTIC,
    SIGN_WITH_NONCE,
    X448,
    X448_GENERATE,
    Key,
    StorePort,
    holds,
)
from support.weierstrass import SECP112R1, multiply

SEALED = 4
SECRETS = [random.Random(slot).randbytes(56) for slot in range(4)]
P256 = karat.Curve.named("P-256")
FIVE = (5).to_bytes(32, "little")


@pytest.fixture
def core(request):
    with karat.Core("x448", protected=getattr(request, "param", "") == "protected", seed=1) as core:
        yield core


both_builds = pytest.mark.parametrize("core", ["plain", "protected"], indirect=True)


@pytest.fixture
def port(core):
    port = StorePort(core._simulation)
    for slot, secret in enumerate(SECRETS):
        port.load(slot, "x448", secret)
    return port


@pytest.fixture
def curves():
    """P-256 in curve slot 0, and a curve without a name in 1."""
    with karat.Core("weierstrass256", seed=1) as core:
        assert [core._driver.slot_of(curve) for curve in (P256, SECP112R1)] == [0, 1]
        port = StorePort(core._simulation)
        port.put(OPERAND + 5 * 128, 32)
        port.put(OPERAND + 6 * 128, 32)
        yield port


def public(port, slot):
    port.put_bytes(OPERAND, (5).to_bytes(56, "little"))
    outcome = port.run(X448, slot)
    return port.get_bytes(RESULT, 56) if outcome == "ok" else outcome


def expected(slot):
    return PRIVATE["x448"].from_private_bytes(SECRETS[slot]).public_key().public_bytes_raw()


def point(port):
    return tuple(int.from_bytes(port.get_bytes(RESULT + at, 32), "little") for at in (0, 128))


@both_builds
def test_each_slot_keeps_its_own_key(port):
    assert port.get(CAPABILITIES3) & 0x1F == 4
    assert [public(port, slot) for slot in (3, 0, 2, 1)] == [expected(slot) for slot in (3, 0, 2, 1)]


def test_each_wrong_slot_has_its_own_outcome_and_changes_nothing(port):
    port.load(2, "ed448", SECRETS[2])
    assert (port.run(ERASE, 1), port.run(LOCK, 3)) == ("ok", "ok")
    before = [port.key(slot) for slot in range(4)]
    assert [public(port, slot) for slot in (1, 2, 4, 7)] == ["no_key", "wrong_key", "no_slot", "no_slot"]
    assert [port.run(operation, 3) for operation in (ERASE, X448_GENERATE)] == ["locked"] * 2
    assert [port.run(operation, 5) for operation in (ERASE, X448_GENERATE, LOCK)] == ["no_slot"] * 3
    assert port.run(LOCK, 1) == "no_key"
    port.put(COMMAND, X448 | 3 << 12)
    assert port.wait().outcome == "unsupported"
    assert port.refusal(KEY_STATUS + 16) == "unmapped"
    assert [port.key(slot) for slot in range(4)] == before
    assert [public(port, slot) for slot in (0, 3)] == [expected(0), expected(3)]


@both_builds
def test_a_locked_slot_cannot_be_written_until_reset(core, port):
    assert port.run(LOCK, 3) == port.run(LOCK, 3) == "ok"
    # The slot was locked while it was open, and is then opened again.
    for _ in range(2):
        assert port.refusal(KEY, write=0) == "locked"
        assert port.refusal(KEY_SHARE, write=0) == ("locked" if core.protected else "unmapped")
        assert port.refusal(KEY_SETUP, write=KINDS["ed448"] | 3 << 12) == "locked"
    assert (port.key(3), public(port, 3)) == (Key(1, "host", True, True), expected(3))

    port.put(CONTROL, ZEROIZE)
    assert port.wait().outcome == "zeroized"
    assert [port.key(slot) for slot in range(4)] == [EMPTY] * 3 + [EMPTY._replace(locked=True)]
    assert not any(holds(core, secret) for secret in SECRETS)
    assert (port.refusal(KEY_SETUP, write=1 | 3 << 12), port.run(X448_GENERATE, 3)) == ("locked", "locked")
    port.pins.reset()
    port.wait()
    port.load(3, "x448", SECRETS[3])
    assert public(port, 3) == expected(3)


@pytest.mark.parametrize("slot", [0, 6])
def test_a_key_for_a_slot_that_refuses_it_lands_in_no_other(port, slot):
    port.run(LOCK, 0)
    port.load(2, "x448", SECRETS[2])
    cause = "no_slot" if slot else "locked"
    assert port.refusal(KEY_SETUP, write=1 | slot << 12) == port.refusal(KEY, write=1) == cause
    assert public(port, 2) == expected(2)


def test_the_bytes_of_one_slot_do_not_count_for_another(port):
    port.load(1, "x448", SECRETS[1][:52])
    port.put(KEY_SETUP, 1 | 2 << 12)
    port.put(KEY + 52, 0)
    port.put(KEY_SETUP, 1 | 1 << 12)
    port.put(KEY + 52, 0)
    assert [public(port, slot) for slot in (1, 2, 3)] == ["no_key", "no_key", expected(3)]


@both_builds
def test_no_part_of_a_generated_key_can_be_replaced(port):
    port.load(3, "x448", SECRETS[3][:52])
    assert port.run(X448_GENERATE, 3) == "ok"
    made = port.get_bytes(RESULT, 56)
    assert port.refusal(KEY + 52, write=0) == "not_wanted"
    assert (port.key(3), public(port, 3)) == (Key(1, "generated", True, False), made)
    port.put(KEY_SETUP, 1 | 3 << 12)
    port.put(KEY + 52, 0)
    assert public(port, 3) == "no_key"


def test_erasing_clears_one_slot_and_what_its_jobs_left(core, port):
    public(port, 2)
    assert all(holds(core, secret) for secret in SECRETS)
    assert port.run(ERASE, 2) == "ok"
    assert [holds(core, secret) for secret in SECRETS] == [True, True, False, True]
    assert (port.key(2), port.refusal(RESULT), public(port, 1)) == (EMPTY, "no_result", expected(1))


def test_a_generation_that_is_cut_short_leaves_its_slot_empty(core, port):
    port.run(X448_GENERATE, 0)
    cycles = core._driver.cycles
    generator = random.Random(1)
    for wait in 0, 500, 1060, 1075, cycles // 2, *range(cycles - 9, cycles - 2):
        words = []
        port.pins.offer_entropy(lambda words=words: words.append(generator.getrandbits(32)) or words[-1])
        port.load(1, "x448", SECRETS[1])
        port.start(X448_GENERATE, 1)
        port.pins.tick(wait)
        # The very next access still finds the old key, whole.
        assert not (key := port.key(1)).valid or wait > cycles // 2 or (wait, key.origin) == (0, "host")
        port.put(CONTROL, ABORT)
        if (outcome := port.wait().outcome) == "ok":
            assert (wait > cycles // 2, port.key(1).valid) == (True, True)
            continue
        assert (outcome, port.key(1), port.refusal(RESULT)) == ("aborted", EMPTY, "no_result")
        drawn = b"".join(word.to_bytes(4, "little") for word in words[-9:-1])
        assert not holds(core, SECRETS[1])
        assert len(words) < 9 or not holds(core, drawn)
    assert public(port, 2) == expected(2)
    port.start(X448_GENERATE, 1)
    port.pins.tick(5000)
    port.pins.reset()
    port.wait()
    assert port.key(1) == EMPTY


def test_a_sealed_curve_reads_back_and_an_open_one_does_not(curves):
    for at, value in enumerate(curve_values(P256, 32).values()):
        assert curves.get_bytes(CURVE + 128 * at, 32) == value.to_bytes(32, "little")
    assert curves.refusal(CURVE + 2 * 2048) == "write_only"
    checks = [curves.pins.call_driver("check_curve", slot, curve_pointer(P256)) for slot in range(3)]
    assert checks == [0, 28, 15]


def test_a_curve_with_any_value_changed_has_no_name(curves):
    assert (curves.run(ECDSA_GENERATE, 1), curves.run(IDENTIFY), curves.get(CURVE_STATUS) >> 8) == (
        "unnamed_curve",
        "ok",
        3,
    )
    for at, value in enumerate(curve_values(P256, 32).values()):
        for word in value % 2**32 ^ 2, value % 2**32:
            curves.put(CURVE_SETUP, 0)
            curves.put(CURVE + 128 * at, word)
            curves.put(CURVE_SETUP, SEALED)
            assert curves.get(CURVE_STATUS) >> 8 == 0
            assert curves.run(IDENTIFY) == ("ok" if word == value % 2**32 else "unnamed_curve")
    assert (curves.run(IDENTIFY, curve=1), curves.run(ECDSA_GENERATE, 1, curve=1)) == ("unnamed_curve",) * 2
    assert (curves.run(IDENTIFY, curve=2), curves.key(1)) == ("no_curve", EMPTY)


def test_a_generated_key_follows_its_curves_name_and_not_its_place(curves):
    curves.run(IDENTIFY)
    assert curves.run(ECDSA_GENERATE, 1) == "ok"
    made = point(curves)
    singular = replace(P256, a=0, b=0, gx=1, gy=1)
    for slot, curve in (0, singular), (1, karat.Curve.named("secp256k1")), (2, P256):
        curves.pins.drive("load_curve", slot, curve_pointer(curve))
    assert [curves.run(SIGN, 1, curve) for curve in range(4)] == ["wrong_key", "wrong_key", "ok", "no_curve"]
    assert (curves.run(ECDSA_PUBLIC, 1, 2), point(curves)) == ("ok", made)


def test_a_key_serves_no_other_kind_of_job(curves):
    curves.load(1, "ecdsa", FIVE)
    curves.load(2, "ecdh", FIVE)
    curves.load(3, "ecdsa_once", FIVE)
    curves.put_bytes(NONCE, FIVE)
    assert [curves.run(job, 1) for job in (POINT_MUL, ECDH_PUBLIC, SIGN_WITH_NONCE)] == ["wrong_key"] * 3
    assert [curves.run(job, 2) for job in (SIGN, SIGN_DETERMINISTIC, ECDSA_PUBLIC)] == ["wrong_key"] * 3
    assert (curves.run(SIGN, 1, curve=1), curves.run(SIGN_WITH_NONCE, 3)) == ("wrong_key", "not_permitted")
    assert (curves.run(ECDH_PUBLIC, 2), point(curves)) == ("ok", multiply(P256, 5))


def test_a_key_can_be_generated_over_one_that_was_to_sign_once(curves):
    curves.run(IDENTIFY)
    curves.load(0, "ecdsa_once", FIVE)
    assert curves.run(LOCK) == "not_permitted"
    assert (curves.run(ECDSA_GENERATE), curves.key(0)) == ("ok", Key(4, "generated", True, False))


def test_a_key_without_a_name_holds_its_curve_except_in_slot_0(curves):
    for slot in 0, 1:
        curves.load(slot, "ecdh", FIVE, curve=slot)
    assert curves.refusal(CURVE_SETUP, write=1) == "locked"
    curves.put(CURVE_SETUP, 0)
    assert (curves.wait().outcome, curves.key(0)) == ("zeroized", EMPTY)
    assert (curves.run(ECDH_PUBLIC, 1, 1), point(curves)) == ("ok", multiply(SECP112R1, 5))
    curves.run(ERASE, 1)
    curves.put(CURVE_SETUP, 1)


@pytest.mark.parametrize(("slot", "name"), [(0, 0), (0, NAMES["P-256"]), (2, NAMES["P-256"])])
def test_a_lock_covers_the_keys_curve(curves, slot, name):
    curves.pins.drive("load_curve", 3, curve_pointer(P256))
    assert curves.run(IDENTIFY) == curves.run(IDENTIFY, curve=3) == "ok"
    curves.load(slot, "ecdh", FIVE, curve=0 if name else 3, name=name)
    assert (curves.run(LOCK, slot, curve=1), curves.run(LOCK, slot, curve=3)) == ("wrong_key", "ok")
    assert curves.refusal(CURVE_SETUP, write=3) == curves.refusal(CURVE_SETUP, write=3 | SEALED) == "locked"
    # A second lock does not move the first.
    curves.run(LOCK, slot, curve=0)
    assert [curves.get(CURVE_STATUS + 4 * curve) & 3 for curve in range(4)] == [1, 1, 0, 3]
    assert [curves.pins.call_driver("load_curve", 3, curve_pointer(each)) for each in (P256, SECP112R1)] == [0, 22]
    assert (curves.run(ECDH_PUBLIC, slot, 3), point(curves)) == ("ok", multiply(P256, 5))


def test_the_driver_notices_a_lost_zeroize_or_set_up_and_leaves_no_half_key(curves):
    driver = driver_of(curves.pins)
    assert driver.zeroize() == driver.select_key(driver.handle, 1) == driver.ecdsa_set_key(0, big_endian(5)) == OK
    driver.writes, driver.lost = [], 0
    assert driver.zeroize() == REFUSED
    driver.writes, driver.lost = [], 1
    assert (driver.ecdh_set_key(0, big_endian(7)), driver.writes[1][0]) == (REFUSED, KEY_SETUP)
    assert (curves.run(ECDSA_PUBLIC, 1), point(curves)) == ("ok", multiply(P256, 5))
    assert driver.ecdsa_set_key(0, big_endian(2**256, 33)) == INVALID
    curves.put(CURVE_SETUP, 0)
