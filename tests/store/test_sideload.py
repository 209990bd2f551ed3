"""The sideload pins, and the parameters KeySlots and CallerNonce, which share its simulator."""

import ctypes
import random
from contextlib import ExitStack, contextmanager

import pytest

import karat
from karat import Slot
from karat._rtl.sources import as_files, build_sources
from karat._sim.build import build_simulator
from karat._sim.simulation import Simulation
from karat._spec.build import Build
from support.port import CAPABILITIES3, CONTROL, CURVE_SETUP, KEY, KEY_SETUP, NONCE, OPERAND, ZEROIZE
from support.store import (
    DIGEST,
    ECDSA_GENERATE,
    EMPTY,
    ERASE,
    KINDS,
    NAMES,
    POINT_MUL,
    PRIVATE,
    SIGN,
    SIGN_WITH_NONCE,
    Key,
    StorePort,
    verify,
)
from support.weierstrass import SECP112R1, multiply

pytestmark = pytest.mark.builds
P192 = karat.Curve.named("P-192")
SECRET = random.Random(1).getrandbits(190)
SIDELOADED = Key(KINDS["ecdsa"], "sideloaded", True, True)


@contextmanager
def sideloading(name, protected, operations, *parameters):
    build = Build.of(name, protected, operations, sideload=True)
    options = ["-CFLAGS", "-DKARAT_SIDELOAD", f"-GProtected={protected:d}", *parameters]
    with as_files(build_sources(build)) as sources:
        library = build_simulator(sources, build.core.top, options=options)
    core = karat.Core.__new__(karat.Core)
    core._attach(build, Simulation(library, seed=1), ExitStack())
    with core:
        yield core


@pytest.fixture
def core():
    """Slot 2 is the pins'."""
    operations = "ecdsa_sign,hash,key_generate,key_load,key_lock,key_public"
    with sideloading("weierstrass256", True, operations, "-GKeySlots=3", "-GCallerNonce=0") as core:
        yield core


def offer(core, secret=SECRET, kind="ecdsa", curve="P-192", rfc6979=False, valid=True):
    """Returns sideload_done_o."""
    mask = random.Random(2).getrandbits(8 * 68)
    first, second = (share.to_bytes(68, "little") for share in (secret ^ mask, mask))
    pins, function = core._simulation, core._simulation._library.sim_sideload
    function.restype = ctypes.c_bool
    return function(ctypes.c_void_p(pins._handle), valid, KINDS[kind], NAMES.get(curve, 0), rfc6979, first, second)


def deliver(core, *arguments, **options):
    assert not offer(core, *arguments, **options)
    core._simulation.tick(40)
    assert offer(core, *arguments, **options)
    offer(core, 0, valid=False)
    core._simulation.tick()
    assert not offer(core, 0, valid=False)


def test_a_sideloaded_key_signs_on_its_named_curve_alone(core):
    port = StorePort(core._simulation)
    assert (port.get(CAPABILITIES3) & 0x1F, port.key(2)) == (0x13, EMPTY._replace(locked=True))
    deliver(core)
    assert (port.key(2), core.key_public(2).public) == (SIDELOADED, multiply(P192, SECRET))
    verify("P-192", multiply(P192, SECRET), core.ecdsa_sign(None, Slot(2), DIGEST).signature)
    others = [core._driver.slot_of(curve) for curve in (SECP112R1, "P-224")]
    assert [port.run(SIGN, 2, curve) for curve in others] == ["wrong_key"] * 2
    deliver(core, curve=None)
    assert {port.run(SIGN, 2, curve) for curve in range(3)} == {"wrong_key"}


def test_the_bus_can_neither_write_nor_erase_nor_weaken_it(core):
    port, curve = StorePort(core._simulation), core._driver.slot_of(P192)
    for _ in "before", "after":
        assert port.refusal(KEY_SETUP, write=KINDS["ecdh"] | 2 << 12) == port.refusal(KEY, write=0) == "locked"
        assert port.run(ERASE, 2) == port.run(ECDSA_GENERATE, 2, curve) == "locked"
        deliver(core)
    with pytest.raises(karat.CoreError, match="may not sign in this way"):
        core.ecdsa_sign(None, Slot(2), DIGEST, deterministic=True)
    deliver(core, rfc6979=True)
    sideloaded, loaded = (core.ecdsa_sign(P192, key, DIGEST, deterministic=True) for key in (Slot(2), SECRET))
    assert sideloaded == loaded


def test_a_lock_keeps_its_curve_but_not_the_next_delivery(core):
    port = StorePort(core._simulation)
    deliver(core)
    core.key_lock(2)
    assert port.refusal(CURVE_SETUP, write=core._driver.slot_of(P192)) == "locked"
    deliver(core, 5)
    assert core.key_public(2).public == multiply(P192, 5)
    port.put(CURVE_SETUP, core._driver.slot_of(P192))


def test_a_delivery_waits_for_a_job_and_gives_way_to_the_host(core):
    port, curve = StorePort(core._simulation), core._driver.slot_of(P192)
    core.key_load(1, "ecdsa", 5, P192)
    port.start(SIGN, 1, curve)
    offer(core)
    port.pins.tick(1000)
    assert (offer(core), port.key(2).valid) == (False, False)
    port.put(CONTROL, 1)
    while port.status().busy:
        pass
    port.load(0, "ecdsa", (7).to_bytes(32, "little"), curve)
    port.put_bytes(OPERAND + 4 * 128, DIGEST)
    assert (offer(core), port.get_bytes(OPERAND + 4 * 128, 32)) == (True, DIGEST)
    assert [core.key_public(slot).public for slot in range(3)] == [multiply(P192, key) for key in (7, 5, SECRET)]


def test_an_offer_that_ends_early_leaves_the_slot_empty(core):
    deliver(core)
    offer(core, 5)
    core._simulation.tick(6)
    offer(core, valid=False)
    assert not StorePort(core._simulation).key(2).valid


def test_zeroize_erases_it_unless_it_is_still_offered(core):
    port = StorePort(core._simulation)
    deliver(core)
    for expected in EMPTY._replace(locked=True), SIDELOADED:
        port.put(CONTROL, ZEROIZE)
        port.wait()
        port.pins.tick(40)
        assert port.key(2) == expected
        offer(core)
        port.pins.tick(40)
    assert core.key_public(2).public == multiply(P192, SECRET)


def test_the_parameters_leave_out_slots_and_the_callers_nonce(core):
    port = StorePort(core._simulation)
    assert (port.run(SIGN_WITH_NONCE), port.run(POINT_MUL), port.refusal(NONCE, write=1)) == (
        *("unsupported",) * 2,
        "unmapped",
    )
    assert port.run(ERASE, 3) == "no_slot"
    with pytest.raises(karat.CoreError, match="lacks the operation"):
        core.ecdsa_sign(P192, 5, DIGEST, nonce=7)
    deliver(core)
    assert (port.pins.drive("self_test", 0), port.key(2)) == (0, SIDELOADED)


@pytest.mark.long
def test_a_plain_core_with_eight_slots_takes_keys_of_bytes():
    with sideloading("curve448", False, None, "-GKeySlots=8") as core:
        publics = [core.key_generate(slot, "x448").public for slot in range(7)]
        key = PRIVATE["ed448"].generate()
        deliver(core, int.from_bytes(key.private_bytes_raw(), "little"), "ed448", None)
        assert core.key_public(7).public == key.public_key().public_bytes_raw()
        assert core.ed448_sign(b"", key=Slot(7)).signature == key.sign(b"")
        assert [core.key_public(slot).public for slot in range(7)] == publics
        assert len(set(publics)) == 7


@pytest.mark.long
@pytest.mark.parametrize("protected", [False, True])
def test_mini_takes_a_key_into_its_block_ram(protected):
    with sideloading("mini", protected, "ecdsa_sign,key_load,key_public") as core:
        core.key_load(2, "ecdsa", 5, P192)
        deliver(core)
        verify("P-192", multiply(P192, SECRET), core.ecdsa_sign(None, Slot(3), DIGEST).signature)
        assert core.key_public(2).public == multiply(P192, 5)
