"""A core with a part of its operations."""

import json
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

import karat
from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.isa import Unit
from karat._microcode.solver import ScheduleBook
from karat._rtl.digest import rtl_hash
from karat._rtl.sources import build_sources, core_sources
from karat._spec.build import SCHEDULES, Build
from karat._spec.cores import ALL_OPERATIONS, CORES, NamedCore
from karat._spec.operations.eddsa import ED448_VERIFY
from karat._spec.operations.exchange import X448
from support.cycles import published
from support.port import CAPABILITIES, COMMAND, KEY, KEY_SETUP, RESULT, Port

long = pytest.mark.long


def as_job(operation, case):
    def text(value):
        if isinstance(value, karat.Curve):
            return "P-256"
        if isinstance(value, str):
            return value
        return value.hex() if isinstance(value, bytes) else f"{value:x}"

    job = {"op": (operation.variant_of or operation).name} | {name: text(value) for name, value in case.inputs.items()}
    return job, {"status": case.outcome.name.lower()} | {name: text(value) for name, value in case.outputs.items()}


def check_known_answers(core):
    for operation in core._build.operations:
        for case in operation.known_answers:
            job, wanted = as_job(operation, case)
            assert karat.run_job(core, job).items() >= wanted.items()
    assert core._simulation.drive("self_test", 0) == 0


@pytest.fixture(scope="module")
def verifier():
    with karat.Core("weierstrass256", operations=["ecdsa_verify"]) as core:
        yield core


@pytest.mark.builds
def test_a_verifier_works_without_a_key_or_entropy(verifier):
    verifier._simulation.offer_entropy(None)
    check_known_answers(verifier)
    port = Port(verifier._simulation)
    assert verifier.operations == ("ecdsa_verify",)
    assert port.get(CAPABILITIES) == 32 << 24 | 4 << 20 | 1 << 10
    assert [port.refusal(KEY, write=1), port.refusal(RESULT)] == ["unmapped"] * 2
    port.put(KEY_SETUP, 3)
    port.put(COMMAND, 7)
    assert (port.status().outcome, port.get(KEY_SETUP)) == ("unsupported", 0)


@pytest.mark.builds
def test_what_a_build_lacks_is_an_error_that_says_so(verifier):
    with pytest.raises(karat.InputError, match="this build of the weierstrass256 core lacks the operation point_mul"):
        verifier.point_mul("P-256", 5)
    with pytest.raises(karat.InputError, match="lacks the operation ecdsa_sign; add it"):
        karat.run_job(verifier, {"op": "ecdsa_sign"})
    with pytest.raises(karat.InputError, match="lacks the operation x448; use x448 or curve448"):
        verifier.x448(bytes(56))
    job, _ = as_job(verifier._build.operations[0], verifier._build.operations[0].known_answers[0])
    del job["digest"]
    with pytest.raises(karat.InputError, match="lacks the operation hash"):
        karat.run_job(verifier, job | {"message": "00", "hash": "sha256"})
    for function in "ecdh_set_key", "ecdsa_set_key", "ecdsa_sign_start":
        with pytest.raises(karat.CoreError, match="lacks the operation"):
            verifier._simulation.drive(function, 0, None, 0)


@pytest.mark.parametrize(
    ("operations", "cause"),
    [
        ("x44", "unknown operation 'x44'; did you mean 'x448'?"),
        ("x448,ed448_sign", "the x448 core lacks the operation ed448_sign; use curve448 or curve448-compact"),
        ("key_lock", "key_lock needs an operation that uses a key"),
        (" , ", "the list of operations is empty"),
    ],
)
def test_a_bad_list_is_one_line_and_writes_nothing(refused_in_process, tmp_path, operations, cause):
    assert cause in refused_in_process("export", "x448", "--operations", operations, "-o", "out")
    assert not list(tmp_path.iterdir())


def test_a_list_may_have_spaces_repeats_and_any_order():
    assert Build.of("curve448", operations="ed448_sign, x448,x448,").names == ("x448", "ed448_keygen", "ed448_sign")
    assert Build.of("weierstrass256", operations=reversed(Build.of("weierstrass256").all_names)).is_whole
    assert Build.of("curve448", operations=["x448", "ed448_verify,x448"]).names == ("x448", "ed448_verify")
    for operations in [1], 5, True, b"x448":
        with pytest.raises(karat.InputError, match="by their names"):
            Build.of("x448", operations=operations)


def test_a_key_command_says_at_once_what_else_it_needs(refused, tmp_path):
    key = ec.generate_private_key(ec.SECP256R1())
    (tmp_path / "key.pem").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    message = refused(
        "sign", "--key", "key.pem", "key.pem", "--operations", "ecdsa_sign", "--operations", "ecdsa_verify"
    )
    assert "lacks the operation point_mul, which computes the private key's public half" in message


def test_a_missing_protected_formula_is_an_error_that_says_so(monkeypatch):
    monkeypatch.setitem(vars(X448), "protected", None)
    build = Build.of("curve448", protected=True)
    assert "x448" in Build.of("curve448").names
    assert "x448" not in [*build.names, *(job.name for job in build.firmware.jobs)]
    for attempt in lambda: build.operation("x448"), lambda: karat.Core("curve448", protected=True, operations="x448"):
        with pytest.raises(karat.InputError, match="lacks the operation x448, which has no protected formula"):
            attempt()


@pytest.mark.parametrize(
    ("core", "protected", "operations", "units", "registers", "absent"),
    [
        ("curve448", False, "x448", set(), 32, "hash_service shake256 entropy_service lockstep mul224_serial"),
        ("curve448", False, "ed448_keygen", {Unit.HASH}, 32, "entropy_service nonce_guard"),
        ("curve448", True, "ed448_verify", {Unit.HOST, Unit.HASH}, 64, "key_store trivium mask_service"),
        ("weierstrass256", False, "point_mul", set(), 32, "entropy_service nonce_guard sha2_service"),
        ("fast256", False, "x25519", set(), 32, "entropy_service nonce_guard sha2_service"),
    ],
)
def test_a_part_leaves_out_what_it_does_not_need(core, protected, operations, units, registers, absent):
    part = Build.of(core, protected, operations)
    assert ({service.unit for service in part.image.services}, part.image.registers) == (units, registers)
    assert not build_sources(part).keys() & {f"karat_{module}" for module in absent.split()}
    windows = {buffer.window for buffer in part.image.memory} - {None}
    assert windows == {window for job in part.firmware.jobs for window in job.windows}
    assert (Window.KEY in windows) == (operations != "ed448_verify")


def test_a_part_compiles_to_what_a_core_of_those_operations_would(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools", None)
    part, alone = Build.of("curve448", operations=Build.of("x448").all_names).image, Build.of("x448").image
    assert [line.instruction for line in part.rom.lines] == [line.instruction for line in alone.rom.lines]


def test_the_hash_of_a_build_ignores_the_other_build_and_unused_modules():
    def hashes(operation):
        core = NamedCore("part", CORES["x448"].datapath, (operation, ED448_VERIFY))
        return [rtl_hash(build_sources(Build(core, (operation,), protected))) for protected in (False, True)]

    def with_another_outcome(program):
        X448.protected(program)
        program.report(Outcome.INVALID)

    before, after = hashes(X448), hashes(replace(X448, protected=with_another_outcome))
    assert (before[0] == after[0], before[1] == after[1]) == (True, False)
    only_protected = core_sources(Build.of("x448")).keys() - build_sources(Build.of("x448")).keys()
    assert {"karat_lockstep", "karat_mask_service", "karat_x448_protected_rom"} <= only_protected


def parts_of(core):
    """Each operation alone, and up to 16 larger parts."""
    build = Build.of(core)
    names, keyed = build.all_names, {each.name for each in build.operations if each.key}
    larger = [part for size in range(2, len(names)) for part in combinations(names, size) if keyed & {*part}]
    return [*combinations(build.names, 1), *Random(1).sample(larger, min(16, len(larger)))]


@long
@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("core", karat.CORES)
def test_parts_compile_with_the_stored_schedules(core, protected):
    book = ScheduleBook(SCHEDULES.read_text(), may_solve=False)
    for part in parts_of(core):
        compile_firmware(Build.of(core, protected, part).firmware, book)
    assert book.misses == 0


@long
@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize(
    ("core", "operation"),
    [(core, name) for core in ("curve448", "weierstrass256") for name in Build.of(core).names]
    + [("fast256", name) for name in ("x25519", "ed25519_verify", "ecdsa_verify")],
)
def test_each_operation_works_alone(core, operation, protected):
    with karat.Core(core, protected=protected, operations=operation, seed=1) as part:
        check_known_answers(part)


@long
@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("operation", ["ecdsa_verify", "ed25519_verify"])
def test_a_narrow_mini_verifies_alone(operation, protected):
    with karat.Core("mini", protected=protected, operations=operation, bits=256, seed=1) as part:
        check_known_answers(part)


def test_every_known_answer_agrees_with_openssl():
    for operation in ALL_OPERATIONS:
        case = operation.known_answers[0]
        assert operation.oracle(operation.with_defaults(case.inputs)).outputs == case.outputs


@pytest.mark.builds
def test_the_command_runs_a_part(cli, verifier):
    operation = verifier._build.operations[0]
    jobs = [as_job(operation, operation.known_answers[0])[0], {"op": "point_mul"}]
    done = cli("run", "weierstrass256", "--operations", "ecdsa_verify", stdin="\n".join(map(json.dumps, jobs)).encode())
    holds, lacking = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, holds["status"], lacking["status"]) == (2, "ok", "error")
    assert holds["cycles"] <= published("weierstrass256", "P-256 verification")
    assert "line 2: this build of the weierstrass256 core lacks the operation point_mul" in lacking["message"]
