"""The comb of a loaded curve: when signing uses it, and that it changes nothing but the time."""

import random

import pytest

import karat
from karat import Curve
from support.cycles import BENCH, published
from support.driver import OK, UNSUPPORTED
from support.port import ABORT, COMMAND, CONTROL, Port
from support.weierstrass import SECP112R1, SECP224K1, sign, tiny

P256, DIGEST = Curve.named("P-256"), bytes(range(32))
CURVE_SETUP, SEALED, CURVE_STATUS, HAS_COMB, CURVE_COMB = 0x38, 4, 0x60, 4, 35


@pytest.fixture
def core():
    with karat.Core("weierstrass256", seed=1) as core:
        yield core


def combs(core):
    return [bool(Port(core._simulation).get(CURVE_STATUS + 4 * slot) & HAS_COMB) for slot in range(4)]


def cycles_to_sign(core, curve, nonce=5):
    signed = core.ecdsa_sign(curve, 3, DIGEST, nonce=nonce)
    assert signed.signature == sign(curve, 3, DIGEST, nonce)
    return signed.cycles


@pytest.mark.parametrize("curve", [P256, SECP112R1, SECP224K1], ids=lambda curve: curve.bits)
def test_every_nonce_takes_the_same_time(core, curve):
    n, generator = curve.n, random.Random(1)
    teeth = [2**bit for bit in range(22, n.bit_length() - 1, 22)]
    nonces = 1, 2, 3, n // 2, n // 2 + 1, n - 2, n - 1, *teeth, sum(teeth), *(generator.randrange(n) for _ in range(5))
    assert len({cycles_to_sign(core, curve, nonce) for nonce in nonces}) == 1


def test_without_the_command_signing_keeps_the_ladder(core):
    core._driver.builds_combs = False
    assert core.ecdsa_sign(P256, 3, DIGEST).cycles == published("weierstrass256", "P-256 signing, by the ladder")
    assert cycles_to_sign(core, P256) > 2 * published("weierstrass256", "P-256 signing, with a given nonce")
    assert combs(core) == [False] * 4


def test_the_first_signature_on_a_curve_reports_the_building(core):
    job = {"op": "ecdsa_sign", "curve": "P-256", "secret": "3", "digest": DIGEST.hex()}
    core.point_mul(P256, 1)
    first, second = (karat.run_job(core, job) for _ in range(2))
    (build,) = (each for each in BENCH["builds"] if (each["core"], each["protected"]) == ("weierstrass256", False))
    (row,) = (each for each in build["operations"] if each["operation"] == "P-256 signing")
    assert (first["cycles"], first["load_cycles"]) == (row["cycles"], row["load_cycles"])
    assert (second["cycles"], "load_cycles" in second) == (row["cycles"], False)


def test_each_curve_has_its_own_and_loses_it_with_its_slot(core):
    curves = [SECP112R1, SECP224K1, P256, Curve.named("secp256k1")]
    times = [cycles_to_sign(core, curve) for curve in curves]
    core.zeroize()
    assert combs(core) == [True] * 4
    assert [cycles_to_sign(core, curve) for curve in curves] == times
    core.point_mul(tiny(43, 1, 0), 1)
    assert combs(core) == [False, True, True, True]
    cycles_to_sign(core, Curve.named("P-192"))
    assert combs(core) == [False, True, True, True]


def test_sealing_anew_or_a_reset_forgets_it(core):
    port = Port(core._simulation)
    cycles_to_sign(core, SECP112R1)
    port.put(CURVE_SETUP, 0)
    port.put(CURVE_SETUP, SEALED)
    assert not combs(core)[0]
    cycles_to_sign(core, SECP112R1)
    assert combs(core)[0]
    core._simulation.reset()
    assert not combs(core)[0]


@pytest.mark.parametrize("wait", [300, 1500, 20_000])
def test_an_aborted_building_leaves_the_ladder(core, wait):
    port, slot = Port(core._simulation), core._driver.slot_of(P256)
    port.put(COMMAND, CURVE_COMB | slot << 8)
    core._simulation.tick(wait)
    port.put(CONTROL, ABORT)
    assert port.wait().outcome == "aborted"
    core._driver.builds_combs = False
    cycles_to_sign(core, P256)
    assert not combs(core)[slot]


def test_a_host_cannot_spoil_a_comb_by_aborting_a_second_building(core):
    port, usual = Port(core._simulation), cycles_to_sign(core, P256)
    for wait in *range(12), 300, 1500, 3000, 20_000:
        port.put(COMMAND, CURVE_COMB)
        core._simulation.tick(wait)
        port.put(CONTROL, ABORT)
        port.wait()
        assert cycles_to_sign(core, P256, P256.n // 3 + wait) == usual


@pytest.mark.parametrize(
    ("name", "protected"), [("weierstrass256", False), ("weierstrass256", True), ("fast256", False)]
)
def test_the_driver_says_which_cores_have_none(name, protected):
    with karat.Core(name, protected=protected) as core:
        status = core._simulation.call_driver("build_comb", core._driver.slot_of(SECP112R1))
        assert status == (OK if (name, protected) == ("weierstrass256", False) else UNSUPPORTED)
