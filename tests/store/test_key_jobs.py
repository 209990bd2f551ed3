"""Keys of every kind through the Python API and the job format, against OpenSSL."""

import io
import json
import random
from contextlib import ExitStack
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

import karat
from karat import Slot
from karat._sim.weierstrass import curve_pointer
from support.store import CURVES, DIGEST, PRIVATE, PUBLIC, point_of, verify
from support.weierstrass import SECP112R1, multiply, tiny

long = pytest.mark.long
P256 = karat.Curve.named("P-256")


@pytest.fixture
def cores():
    with ExitStack() as stack:
        yield lambda name, protected=False, seed=1: stack.enter_context(
            karat.Core(name, protected=protected, seed=seed)
        )


def use(core, slot, kind, curve, public):
    """Has OpenSSL confirm that the slot's key belongs to this public key."""
    if kind == "ecdsa":
        verify(curve, public, core.ecdsa_sign(None, slot, DIGEST).signature)
    elif kind == "ecdh":
        peer = ec.generate_private_key(CURVES[curve])
        ours = ec.EllipticCurvePublicNumbers(*public, CURVES[curve]).public_key()
        assert core.point_mul(None, slot, point_of(peer)).point[0] == int.from_bytes(peer.exchange(ec.ECDH(), ours))
    elif kind.startswith("x"):
        peer = PRIVATE[kind].generate()
        shared = getattr(core, kind)(slot, peer.public_key().public_bytes_raw()).u
        assert shared == peer.exchange(PUBLIC[kind].from_public_bytes(public))
    else:
        signature = getattr(core, f"{kind}_sign")(b"message", key=slot).signature
        PUBLIC[kind].from_public_bytes(public).verify(signature, b"message")


ON_448 = ("x448", None), ("ed448", None)
ON_256 = ("ecdsa", "P-224"), ("ecdh", "brainpoolP256r1")
ON_FAST = ("x25519", None), ("ed25519", None), ("ecdsa", "P-256"), ("ecdh", "secp256k1")
ON_384 = ("ecdsa", "P-384"), ("ecdh", "brainpoolP384r1")
ON_521 = ("ecdsa", "P-521"), ("ecdh", "brainpoolP512r1"), ("ecdsa", "P-192")


@pytest.mark.parametrize(
    ("name", "protected", "keys"),
    [
        ("curve448", False, ON_448),
        ("curve448-compact", True, ON_448),
        ("weierstrass256", False, ON_256),
        ("weierstrass256", True, ON_256),
        ("fast256", False, ON_FAST),
        pytest.param("fast256", True, ON_FAST, marks=pytest.mark.builds),
        ("mini", False, ON_FAST),
        pytest.param("mini", True, ON_FAST, marks=long),
        pytest.param("mini", False, (*ON_448, ("ecdh", "P-521")), marks=long),
        pytest.param("curve448", True, ON_448, marks=long),
        *(
            pytest.param(name, protected, keys, marks=long)
            for name, keys in (("weierstrass384", ON_384), ("weierstrass521", ON_521))
            for protected in (False, True)
        ),
    ],
)
def test_generated_keys_of_every_kind_work_side_by_side(cores, name, protected, keys):
    core = cores(name, protected)
    publics = [core.key_generate(3 - at, *key).public for at, key in enumerate(keys)]
    for at, (key, public) in enumerate(zip(keys, publics, strict=True)):
        use(core, Slot(3 - at), *key, public)
        assert core.key_public(3 - at).public == public


def test_a_key_on_a_curve_is_the_first_candidate_in_range(cores):
    core, n = cores("weierstrass256"), karat.Curve.named("brainpoolP256r1").n
    words = []
    source = random.Random(5)
    core._simulation.offer_entropy(lambda: words.append(source.getrandbits(32)) or words[-1])
    rejected = 0
    for _ in range(3):
        # The word on offer is the start-up test's mark. 1,025 more serve that test, one is its result, and each
        # candidate has a mark of its own.
        del words[:-1]
        public = core.key_generate(1, "ecdh", "brainpoolP256r1").public
        draws = [words[at + 1 : at + 9] for at in range(1027, len(words) - 1, 9)]
        *others, last = (sum(word << 32 * at for at, word in enumerate(draw)) for draw in draws)
        assert all(other >= n for other in others)
        assert public == multiply(karat.Curve.named("brainpoolP256r1"), last)
        rejected += len(others)
    assert rejected


@pytest.mark.parametrize("kind", ["x25519", "ed25519", "ecdh", "ecdsa"])
def test_a_loaded_key_gives_openssls_public_key(cores, kind):
    core, curve = cores("fast256"), "P-256" if kind.startswith("ec") else None
    key = ec.generate_private_key(CURVES[curve]) if curve else PRIVATE[kind].generate()
    secret = key.private_numbers().private_value if curve else key.private_bytes_raw()
    public = point_of(key) if curve else key.public_key().public_bytes_raw()
    assert core.key_load(2, kind, secret, curve).public == core.key_public(2).public == public
    use(core, Slot(2), kind, curve, public)


def test_a_protected_core_loads_a_key_in_shares(cores):
    assert cores("weierstrass256", True).key_load(1, "ecdh", 12, SECP112R1, share=9).public == multiply(SECP112R1, 5)
    with pytest.raises(karat.InputError, match="only a protected core"):
        cores("weierstrass256").key_load(1, "ecdh", 12, SECP112R1, share=9)


def test_rfc_6979_is_a_permission_that_is_fixed_with_the_key(cores):
    core = cores("fast256")
    core.key_generate(0, "ecdsa", "P-256")
    allowed = core.key_generate(1, "ecdsa", "P-256", deterministic=True).public
    core.key_load(2, "ecdsa", 7, "P-256")
    core.key_load(3, "ecdsa", 7, "P-256", deterministic=False)
    for slot in Slot(0), Slot(3):
        for sign in core.ecdsa_sign, core.ecdsa_sign_message:
            with pytest.raises(karat.CoreError, match="may not sign in this way"):
                sign(None, slot, DIGEST, deterministic=True)
    first, again, loaded = (core.ecdsa_sign(None, Slot(at), DIGEST, deterministic=True).signature for at in (1, 1, 2))
    verify("P-256", allowed, first)
    assert (first, loaded) == (again, core.ecdsa_sign("P-256", 7, DIGEST, deterministic=True).signature)


def test_keys_outlast_other_curves_and_the_self_test(cores):
    core = cores("weierstrass256")
    named = core.key_generate(1, "ecdsa", "P-192").public
    custom = [core.key_load(slot, "ecdh", 3, curve).public for slot, curve in ((0, tiny(37, 0, 5)), (2, SECP112R1))]
    for p in 43, 47, 53, 59:
        core.ecdsa_verify(tiny(p, 1, 3), (0, 0), DIGEST, (1, 1))
    assert [core.key_public(slot).public for slot in (0, 2, 1)] == [*custom, named]
    own = core._driver.slot_of("P-192")
    core._simulation.drive("self_test", own, slot=1)
    core._simulation.drive("load_curve", own, curve_pointer(karat.Curve.named("P-192")))
    verify("P-192", named, core.ecdsa_sign(None, Slot(1), DIGEST).signature)
    assert core.key_public(2).public == custom[1]
    with pytest.raises(karat.CoreError, match="slot 0 is empty"):
        core.key_public(0)


def test_a_curve_that_other_software_has_replaced_gets_no_key(cores):
    core = cores("weierstrass256")
    core._simulation.drive("load_curve", core._driver.slot_of(P256), curve_pointer(replace(P256, a=0, b=0, gx=1, gy=1)))
    assert core.key_load(0, "ecdh", 5, P256).public == multiply(P256, 5)
    assert core.point_mul(None, Slot(0), (1, 1)).status == "invalid"


def test_with_every_curve_held_a_fifth_is_an_error(cores):
    core = cores("weierstrass256")
    for slot, p in enumerate((43, 47, 53, 59)):
        core.key_load(slot, "ecdh", 1, tiny(p, 1, 3))
    with pytest.raises(karat.CoreError, match="keys hold them all"):
        core.ecdsa_verify(SECP112R1, (0, 0), DIGEST, (1, 1))
    assert core.point_mul(SECP112R1, 5).point == multiply(SECP112R1, 5)


def answers(core, *jobs):
    return list(karat.run_jobs(core, io.BytesIO("\n".join(map(json.dumps, jobs)).encode())))


def test_a_slot_stands_for_the_secret_and_the_curve_in_a_job(cores):
    sign = {"op": "ecdsa_sign", "digest": DIGEST.hex()}
    made, locked, first, second, legacy, own, edwards, public, signed, erased = answers(
        cores("fast256"),
        {"op": "key_generate", "slot": 1, "kind": "ecdsa", "curve": "prime256v1"},
        {"op": "key_lock", "slot": 1},
        sign | {"slot": 1},
        sign | {"slot": 1.0, "curve": "P-256"},
        sign | {"curve": "P-256", "secret": "05"},
        {"op": "key_public", "slot": 0},
        {"op": "key_load", "slot": 2, "kind": "ed25519", "secret": "11" * 32},
        {"op": "ed25519_keygen", "slot": 2},
        {"op": "ed25519_sign", "slot": 2, "message": ""},
        {"op": "key_erase", "slot": 2},
    )
    for answer in first, second:
        verify("P-256", [int(made[name], 16) for name in "xy"], [int(answer[name], 16) for name in "rs"])
    assert (made.keys(), locked) == ({"status", "x", "y", "cycles", "load_cycles"}, {"status": "ok", "cycles": 0})
    assert (legacy["cycles"], (int(own["x"], 16), int(own["y"], 16))) == (first["cycles"], multiply(P256, 5))
    key = PRIVATE["ed25519"].from_private_bytes(b"\x11" * 32)
    assert edwards["public"] == public["public"] == key.public_key().public_bytes_raw().hex()
    assert (signed["signature"], "load_cycles" in signed, erased["status"]) == (key.sign(b"").hex(), False, "ok")


def test_each_curve_is_recognised_once_and_that_is_reported(cores):
    generate = {"op": "key_generate", "slot": 1, "kind": "ecdsa"}
    sign = {"op": "ecdsa_sign", "secret": "05", "digest": "01", "curve": "P-224"}
    curves = "P-192", "P-192", "secp256k1"
    done = answers(cores("fast256"), *(generate | {"curve": curve} for curve in curves), sign, sign)
    assert ["load_cycles" in answer for answer in done] == [True, False, True, True, False]


def test_each_wrong_use_is_an_error_that_changes_nothing(cores):
    core = cores("fast256")
    keys = [core.key_load(slot, "ecdsa", 5 + slot, "P-256").public for slot in (0, 1)]
    core.key_lock(0)
    sign, generate = {"op": "ecdsa_sign", "digest": "01"}, {"op": "key_generate", "slot": 1}
    custom = {name: f"{value:x}" for name, value in vars(SECP112R1).items()}
    wrong = [
        (sign | {"slot": 2}, "slot 2 is empty"),
        (sign | {"slot": 4}, "no such slot; this core has slots 0 to 3"),
        (sign | {"slot": -1}, "no such slot"),
        (sign | {"slot": 1e30}, "no such slot"),
        (sign | {"slot": "1"}, "whole number"),
        (sign | {"slot": True}, "whole number"),
        (sign | {"slot": 1.5}, "whole number"),
        (sign | {"slot": 1, "curve": "secp256k1"}, "for another curve"),
        (sign | {"slot": 1, "secret": "05"}, "slot and secret cannot be given together"),
        (sign | {"slot": 1, "nonce": "05"}, "slot and a nonce cannot be given together"),
        (sign | {"curve": "P-256", "secret": "05"}, "locked"),
        (sign | {"curve": "P-256", "secret": "05", "nonce": "05"}, "locked"),
        ({"op": "x25519", "slot": 1, "u": "09" + "00" * 31}, "of kind ecdsa, and this needs x25519"),
        ({"op": "ed25519_sign", "slot": 1, "message": ""}, "of kind ecdsa"),
        ({"op": "hash", "slot": 1, "hash": "sha256", "message": ""}, "unknown field 'slot'"),
        ({"op": "key_erase", "slot": 0}, "slot 0 is locked"),
        ({"op": "key_lock", "slot": 3}, "slot 3 is empty"),
        ({"op": "key_public"}, '"slot" is missing'),
        (generate | {"slot": 0, "kind": "x25519"}, "slot 0 is locked"),
        (generate, '"kind" is missing'),
        (generate | {"kind": "rsa"}, "unknown kind of key"),
        (generate | {"kind": "x448"}, "lacks the operation x448"),
        (generate | {"kind": "ecdsa"}, "needs a curve"),
        (generate | {"kind": "x25519", "curve": "P-256"}, "takes no curve"),
        (generate | {"kind": "ecdsa", "curve": "P-384"}, "too wide"),
        (generate | {"kind": "ecdsa", "curve": custom}, "only on the named curves"),
        (generate | {"kind": "x25519", "secret": "00"}, "unknown field 'secret'"),
        (generate | {"op": "key_load", "kind": "x25519", "secret": "00"}, "secret must be 32 bytes"),
    ]
    for answer, (_, cause) in zip(answers(core, *(job for job, _ in wrong)), wrong, strict=True):
        assert (answer["status"], cause in answer["message"]) == ("error", True), answer
    assert [core.key_public(slot).public for slot in (0, 1)] == keys


@pytest.mark.parametrize("kind", ["ecdh", "ecdsa"])
def test_a_secret_out_of_range_is_invalid_and_no_key(cores, kind):
    core = cores("weierstrass256")
    for secret in 0, SECP112R1.n, 2**256:
        assert core.key_load(1, kind, secret, SECP112R1).public is None
        with pytest.raises(karat.CoreError, match="slot 1 is empty"):
            core.key_public(1)
    assert core.key_load(1, kind, SECP112R1.n - 1, SECP112R1).public == multiply(SECP112R1, SECP112R1.n - 1)
