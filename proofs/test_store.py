"""No sequence of accesses changes a locked slot or its curve, or uses a key for another kind or on another curve."""

import pytest

from .checkers import UnprovedError, store
from .checkers.build import Build
from .checkers.design import exported

# The kind of key that each operation may use, by how its name begins. The first match counts. This list is written by
# hand, apart from the descriptions, so that no change of theirs can excuse itself.
KINDS = {"x448": 1, "ed448": 2, "point_mul": 3, "ecdh": 3, "x25519": 6, "ed25519": 7}
KINDS |= {"ecdsa_sign_with_nonce": 5, "ecdsa_sign_message_with_nonce": 5, "ecdsa": 4}


def prove(build):
    if not build.window("Key"):
        pytest.skip("this build has no key")
    users = {
        entry: name for entry, name in build.entries.items() if not name.endswith("_generate") and "verify" not in name
    }
    kinds = {
        entry: next(kind for start, kind in KINDS.items() if name.startswith(start))
        for entry, name in users.items()
        if name.startswith(tuple(KINDS))
    }
    if build.protected:
        store.prove_locks_outlast_faults(build)
    store.prove_slots(build, kinds, {entry for entry, name in users.items() if name.endswith("deterministic")})


def test_the_slots_keep_their_rules(build):
    prove(build)


X448, CURVES = ("x448", False, None, False), ("weierstrass256", False, None, True)
PROTECTED = "x448", True, None, False

# The build, the module to break, its right and wrong text, and the claim that must fail.
FLAWS = {
    "a lock that KEY_SETUP passes": (
        X448,
        "karat_key_slot",
        "begin_i && !(OnBus && locked_q)",
        "begin_i",
        "changes only by",
    ),
    "a lock that zeroize opens": (X448, "karat_key_slot", "(OnBus || stays)", "stays", "only by"),
    "a locked key that takes words": (X448, "karat_memory_gate", " && takes_key_i", "", "host writes no slot"),
    "a locked key that can be erased": (X448, "karat_admission", "!replaces_key ||", "!generates_q ||", "only zeroize"),
    "a locked key that can be replaced": (
        X448,
        "karat_admission",
        "!replaces_key ||",
        "generates_q || !replaces_key ||",
        "is generated in",
    ),
    "a job on the open slot": (X448, "karat_port", "busy_o ? job.slot", "busy_o && start_o ? job.slot", "but its own"),
    "a new kind for old bytes": (
        X448,
        "karat_key_store",
        "sweeps || sets_up || job_restarts_q",
        "sweeps",
        "another use",
    ),
    "a kind that is not checked": (
        CURVES,
        "karat_admission",
        "(locks_q || key_q.p",
        "(by_slot_q || key_q.p",
        "of its kind",
    ),
    "a curve that no lock holds": (CURVES, "karat_key_store", "(key.locked || OnBus", "(OnBus", "stays sealed"),
    "a curve that opens just after its lock": (
        CURVES,
        "karat_key_store",
        "4'(job_i.locks_curve)",
        "4'd0",
        "stays sealed",
    ),
    "a sealed curve that takes words": (CURVES, "karat_curve_store", " && !is_sealed;", ";", "no sealed curve"),
    "a name that outlives its curve": (
        CURVES,
        "karat_curve_store",
        "], 4'd0}",
        "], names_o[4*i+:4]}",
        "loses its name",
    ),
    "a sideloaded key on any curve": (
        CURVES,
        "karat_admission",
        "key_q.purpose.origin == KeyOriginHost && ",
        "",
        "own curve",
    ),
    "a sideloaded key that takes words": (CURVES, "karat_memory_gate", " && takes_key_i", "", "of the pins"),
    "RFC 6979 for all": (CURVES, "karat_admission", "HashesKey && key", "HashesKey && by_slot_q && key", "permission"),
    "a lock that a fault opens": (
        PROTECTED,
        "karat_lockstep",
        "own_locks & twin_locks | (own_locks | twin_locks) & locks_q;",
        "own_locks;",
        "outlasts a fault",
    ),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_store_fails(flaw):
    (core, protected, operations, sideload), *change, claim = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=claim):
        prove(Build(exported(core, operations=operations, sideload=sideload).broken(*change), protected=protected))
