"""The microcode lets secrets through the gates, and into what the host can read, only where it is meant to."""

from dataclasses import replace

import pytest

from karat._microcode.isa import ENTRY_ABORT, FIRST_JOB_ENTRY, Instruction, Opcode, Source
from karat._microcode.serial.dense import packed

from .checkers import UnprovedError, require
from .checkers.build import Build
from .checkers.design import exported
from .checkers.rom import Program
from .checkers.rom_words import rom_words

SIGNATURE = {"RESULT0", "RESULT1"}

# All that depends on a secret and may be seen; docs/proofs.md gives the reasons. A protected build adds FAULT.
# This list is written by hand, apart from the descriptions, so that no change of theirs can excuse itself.
INTENDED = {
    "x448": {"RESULT0", "ZERO"},
    "ed448_keygen": {"RESULT0"},
    "ed448_keygen_by_ladder": {"RESULT0"},
    "ed448_sign": SIGNATURE | {"a stop with MESSAGE_CHANGED"},
    "ed448_sign_by_ladder": SIGNATURE | {"a stop with MESSAGE_CHANGED"},
    "ed448_verify": {"OK"},
    "x25519": {"RESULT0", "ZERO"},
    "ed25519_keygen": {"RESULT0"},
    "ed25519_sign": SIGNATURE | {"a stop with MESSAGE_CHANGED"},
    "ed25519_verify": {"OK"},
    "point_mul": {"RESULT0", "RESULT1", "a stop with INVALID", "OK", "INFINITY"},
    "ecdsa_sign": SIGNATURE | {"a stop with INVALID", "OK", "UNLUCKY_NONCE"},
    "ecdsa_sign_with_nonce": SIGNATURE | {"a stop with INVALID", "OK", "INVALID"},
    "ecdsa_sign_deterministic": SIGNATURE | {"a stop with INVALID", "OK", "a branch"},
}
INTENDED |= {name.replace("sign", "sign_message"): INTENDED[name] for name in INTENDED if "ecdsa_sign" in name}
INTENDED |= {f"{name}_hedged": INTENDED[name] for name in ("ed448_sign", "ed25519_sign")}
INTENDED |= {f"{kind}_public": INTENDED["point_mul"] for kind in ("ecdh", "ecdsa")}
INTENDED |= {f"{kind}_generate": INTENDED["point_mul"] | {"a branch", "BAD_PAIR"} for kind in ("ecdh", "ecdsa")}
INTENDED |= {f"{kind}_generate": INTENDED[kind] | {"BAD_PAIR"} for kind in ("x448", "x25519")}
INTENDED |= {f"{kind}_generate": {"RESULT0", "BAD_PAIR"} for kind in ("ed448", "ed25519")}
KEYLESS = "hash", "entropy_test", "curve_identify", "curve_comb"
VERIFICATIONS = "ed448_verify", "ed25519_verify", "ecdsa_verify", "ecdsa_verify_message"


def prove(build):
    program, in_use, cleared = Program(build), set(), []
    for entry in *range(FIRST_JOB_ENTRY), *build.entries:
        found = program.disclosures(entry)
        if build.protected:
            found.pop("FAULT", None)
        name = build.entries.get(entry)
        intended = INTENDED.get(name, set())
        require(found.keys() == intended, f"entry {entry} discloses {sorted(intended)}; found, by address: {found}")
        if build.protected and name not in VERIFICATIONS:
            require(not program.open_choices, f"entry {entry} shuffles its choices, unlike at {program.open_choices}")
        if name or entry == ENTRY_ABORT:
            prove_slot_kept(build, program, name or "abort")
            in_use |= program.reached & set(build.slot_words)
        else:
            cleared.append(program.changed)
    require(all(in_use <= words for words in cleared), "zeroize and erase clear all that a job leaves in a slot")


def prove_slot_kept(build, program, name):
    """The ROM's part of the rules that test_store.py proves of the port."""
    slot, key = set(build.slot_words), {*build.window("Key"), *build.window("KeyShare")}
    if name in (*KEYLESS, *VERIFICATIONS, "abort"):
        require(slot.isdisjoint(program.reached), f"{name} reaches no key")
    elif not name.endswith("_generate"):
        require(program.changed.isdisjoint(key if "keygen" in name else slot), f"{name} changes no key")
    require(program.names_curve == (name == "curve_identify"), "only curve_identify names a curve")
    require(program.builds_comb == (name == "curve_comb"), "only curve_comb builds a comb")


def test_each_job_discloses_only_what_it_is_meant_to(build):
    prove(build)


def rewritten(core, wanted, change, protected=False):
    """The build, with the first instruction that is wanted changed in the text of the ROM."""
    build = Build(exported(core), protected=protected)
    address, right = next(place for place in enumerate(Program(build).instructions) if wanted(build, place[1]))
    words = (f"'h{instruction.encode():014x}" for instruction in (right, change(build, address, right)))
    return Build(build.design.broken(f"{build.design.top}{'_protected' * protected}_rom", *words), protected=protected)


def stores_the_result(build, instruction):
    return instruction.op is Opcode.STORE and instruction.immediate == build.window("Result0").start


def test_a_branch_on_a_bit_of_the_scalar_fails():
    def branch(build, address, choice):
        return Instruction(Opcode.SKIP, flag=choice.flag, immediate=address + 1, hold=max(choice.hold, 1))

    with pytest.raises(UnprovedError, match="'a branch'"):
        prove(rewritten("curve448", lambda _, each: (each.op, each.source) == (Opcode.SQUARE, Source.CHOSEN), branch))


def test_a_secret_that_is_stored_in_an_operand_fails():
    def misplace(build, address, store):
        return replace(store, immediate=build.window("Operand0").start)

    with pytest.raises(UnprovedError, match="'an operand'"):
        prove(rewritten("x448", stores_the_result, misplace))


def test_a_job_that_writes_its_key_fails():
    def misplace(build, address, store):
        return replace(store, immediate=build.window("Key").start)

    build = rewritten("x448", stores_the_result, misplace)
    (program := Program(build)).disclosures(FIRST_JOB_ENTRY)
    with pytest.raises(UnprovedError, match="x448 changes no key"):
        prove_slot_kept(build, program, "x448")


def test_a_ladder_that_copies_its_bits_to_a_flag_fails():
    def unshuffled(build, address, flip):
        return replace(flip, op=Opcode.TEST_BIT, dest=0)

    with pytest.raises(UnprovedError, match="shuffles its choices"):
        prove(rewritten("weierstrass256", lambda _, each: each.op is Opcode.FLIP_SHUFFLE, unshuffled, True))


def test_a_serial_ladder_that_branches_on_its_bit_fails():
    build = Build(exported("mini", operations="x25519,hash", bits=256), protected=False)
    words, instructions = list(rom_words(build)), Program(build).instructions
    address = next(
        at for at, each in enumerate(instructions) if (each.op, each.source) == (Opcode.SQUARE, Source.CHOSEN)
    )
    branch = packed(Instruction(Opcode.SKIP, flag=instructions[address].flag, immediate=address + 1), False, 0)
    broken = build.design.broken("karat_mini_rom", *(f"'h{word:09x}" for word in (words[address], branch.encode())))
    with pytest.raises(UnprovedError, match="'a branch'"):
        prove(Build(broken, protected=False))
