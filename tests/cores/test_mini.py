"""What is particular to the word-serial core: its lengths, its joint multiplication, and its trimmed builds."""

import hashlib
import json
import random
from itertools import product

import pytest

import karat
from karat import Curve
from karat._generated.registers import Outcome, Window
from karat._microcode.model import Model
from karat._programs.weierstrass import curve_values
from karat._spec.build import Build
from karat._spec.cores import OPERATIONS
from support.cycles import published
from support.firmware import traced
from support.port import ABORT, CAPABILITIES3, COMMAND, CONTROL, CURVE, OPERAND, Port
from support.weierstrass import SECP112R1, SECP224K1, cut, multiply, sign, tiny, verify

long = pytest.mark.long
P256 = Curve.named("P-256")
TRIMMED = {"bits": 256, "operations": "x25519,point_mul,ecdsa_sign,ecdsa_verify"}
# Orders below 16, which put an entry of a table at infinity; and larger ones, on which many sums are exceptions.
TINY = [
    tiny(*each)
    for each in ((5, 0, 3), (7, 0, 3), (13, 0, 4), (11, 1, 7), (19, 0, 2), (23, 1, 4), (43, 1, 3), (41, 1, 2))
]
# Curves y^2 = x^3 + b on which only p, or only n, needs a ninth word.
LONG_P = Curve(
    p=2**256 + 0x633A69FF062D6BE7D1ADF31AF113A2A3,
    a=0,
    b=3,
    n=2**256 - 0x7C1E40DAFD0A10462BD25EB9502747E3,
    h=1,
    gx=0x6E3D07F07CB67EE9B38EFC966840F08B51799CE8399B302E178ACAD4D51EAF3A,
    gy=0x63816654423E09D0C9B4AAC51B1E225317935F39326E1C4B2BF70BA2E4B3939D,
)
LONG_N = Curve(
    p=2**256 - 0x971ADB37531F8CF155E73F18BB18B3C1,
    a=0,
    b=29,
    n=2**256 + 0x569D03B29B45D14F28B372B9539B2CD3,
    h=1,
    gx=0x8CFEDF61995E7D159BC40E5A0AD98C54DFD882C5F3C349649CEF49D22B0030EC,
    gy=0x33007B676F748EAEE701C4438944B6582CA0F361C8CCDDCE2C9766F6CD782C4F,
)


@pytest.fixture(scope="module")
def mini():
    with karat.Core("mini", seed=1) as core:
        yield core


@pytest.fixture(scope="module")
def trimmed():
    with karat.Core("mini", seed=1, **TRIMMED) as core:
        yield core


def run_example(core, operation, curve=P256):
    inputs = operation.example_on(curve if operation.curve_field else None)
    if operation.key and operation.key.prepared_by:
        core._driver.run(operation.key.prepared_by, inputs)
    answer = core._driver.run(operation, inputs)
    assert (answer.status, operation.oracle(inputs).agrees(answer.outputs)) == ("ok", True), operation.name
    return answer.cycles


def title_of(operation):
    if operation.name == "hash":
        return "SHA-256 of 4 KiB"
    return f"P-256 {operation.title.partition(' ')[2]}" if operation.curve_field else operation.title


@pytest.mark.parametrize("name", Build.of("mini").names)
def test_each_operation_takes_its_published_cycles(mini, name):
    assert run_example(mini, OPERATIONS[name]) == published("mini", title_of(OPERATIONS[name]))


@pytest.mark.parametrize("protected", [False, pytest.param(True, marks=long)])
def test_the_variants(protected):
    with karat.Core("mini", protected=protected, seed=2) as core:
        for operation in (each for each in core._build.operations if each.variant_of or protected):
            run_example(core, operation)


@long
@pytest.mark.parametrize("protected", [False, True])
def test_the_drivers_self_test(protected):
    with karat.Core("mini", protected=protected, seed=2) as core:
        assert core._simulation.drive("self_test", 0) == 0


@pytest.mark.long
def test_a_protected_trimmed_build():
    with karat.Core("mini", protected=True, seed=3, **TRIMMED) as core:
        for name in core.operations:
            run_example(core, OPERATIONS[name])


def test_sha_256_takes_fewer_than_8_cycles_a_byte(mini):
    message = random.Random(1).randbytes(20_000)
    result = mini.hash("sha256", message)
    assert result.digest == hashlib.sha256(message).digest()
    assert result.cycles < 8 * len(message)


@pytest.mark.parametrize(
    "curve",
    [
        SECP112R1,
        LONG_P,
        LONG_N,
        pytest.param(SECP224K1, marks=long),
        *(pytest.param(Curve.named(name), marks=long) for name in ("brainpoolP384r1", "brainpoolP512r1", "P-521")),
    ],
    ids=lambda curve: f"p{curve.p.bit_length()} n{curve.n.bit_length()}",
)
def test_curves_of_other_lengths(mini, curve):
    secret, digest = curve.n - 2, hashlib.sha512(b"longer than n").digest()
    signature = mini.ecdsa_sign(curve, secret, digest, nonce=curve.n - 1).signature
    assert signature == sign(curve, secret, digest, curve.n - 1)
    assert mini.ecdsa_verify(curve, multiply(curve, secret), digest, signature).valid


def test_a_job_does_not_inherit_the_length_of_the_last(mini):
    before = mini.hash("sha256", b"").cycles
    assert mini.point_mul("P-521", 1, (1, 1)).status == "invalid"
    assert mini.hash("sha256", b"").cycles == before


def test_a_generated_key_leaves_no_bytes_for_the_next_in_its_slot(mini):
    mini.key_generate(1, "ed25519")
    assert mini.key_load(1, "ecdh", 5, SECP112R1).public == multiply(SECP112R1, 5)


def test_a_context_leaves_no_bytes_for_a_digest(mini):
    mini.ed25519_verify(bytes([255]) * 32, b"", bytes(64), context=bytes([255]) * 255)
    signature = sign(SECP112R1, 7, b"digest", 9)
    assert mini.ecdsa_verify(SECP112R1, multiply(SECP112R1, 7), b"digest", signature).valid
    # The driver pads the digest's last word. Firmware that writes only its 66 bytes leaves these two.
    port = Port(mini._simulation)
    port.put(OPERAND + 4 * 128 + 64, 0xFFFF_0000)
    port.put(COMMAND, OPERATIONS["ecdsa_verify"].code | mini._driver.slot_of(SECP112R1) << 8)
    assert port.wait().outcome == "ok"


VERIFIER = Build.of("mini", operations="ecdsa_verify", bits=256)
ENTRIES, BUFFERS = traced(VERIFIER.core.datapath, VERIFIER.operations)


def modelled(curve, public, digest, signature):
    given = dict(zip((f"operand{at}" for at in range(6)), (*public, *signature, digest[0], 1), strict=True))
    values = (curve_values(curve, 32) | given).items()
    model = Model(0, {BUFFERS[name]: value for name, value in values if name in BUFFERS})
    return model.run(ENTRIES["ecdsa_verify"]) == Outcome.OK


@pytest.mark.parametrize("curve", TINY, ids=lambda curve: f"n{curve.n} h{curve.h}")
@pytest.mark.builds
def test_signatures_on_a_tiny_curve(trimmed, curve):
    generator, verdicts = random.Random(curve.p), set()
    for at in range(12):
        secret, nonce, r, s = (generator.randrange(1, curve.n) for _ in range(4))
        digest, public = generator.randbytes(1), multiply(curve, secret)
        signature = (at % 2 and sign(curve, secret, digest, nonce)) or (r, s)
        verdicts.add(expected := verify(curve, public, digest, signature))
        assert modelled(curve, public, digest, signature) == expected
        if at < 2:
            assert trimmed.ecdsa_verify(curve, public, digest, signature).valid == expected
    assert verdicts == {False, True}


@pytest.mark.parametrize(("secret", "opposite"), list(product((1, P256.n - 1), (False, True))))
@pytest.mark.builds
def test_a_verification_whose_terms_meet(trimmed, secret, opposite):
    """With u1 = u2 or -u2, and a key of G or -G, each round adds a point to itself or to its negative."""
    u2 = 12345**17 % P256.n
    u1 = -u2 % P256.n if opposite else u2
    total = multiply(P256, (u1 + u2 * secret) % P256.n)
    r = total[0] % P256.n if total else 1
    s = r * pow(u2, -1, P256.n) % P256.n
    digest = (u1 * s % P256.n).to_bytes(32)
    assert cut(P256, digest) == u1 * s % P256.n
    result = trimmed.ecdsa_verify(P256, multiply(P256, secret), digest, (r, s))
    assert (result.valid, result.cycles < 750_000) == (total is not None, True)


@pytest.mark.builds
def test_an_abort_at_any_moment_leaves_the_next_job_right(trimmed):
    port, generator = Port(trimmed._simulation), random.Random(4)
    expected = trimmed.point_mul(SECP112R1, 3)
    for cycles in *range(40), *(generator.randrange(3000) for _ in range(40)):
        port.put(COMMAND, OPERATIONS["point_mul"].code | trimmed._driver.slot_of(SECP112R1) << 8)
        port.pins.tick(cycles)
        port.put(CONTROL, ABORT)
        assert port.wait().outcome == "aborted"
        if cycles % 16 == 0:
            assert trimmed.point_mul(SECP112R1, 3) == expected


def test_the_port_tells_of_long_jobs_and_lacks_the_last_value_of_a_curve(mini):
    port = Port(mini._simulation)
    assert port.get(CAPABILITIES3) & 0x40
    assert port.refusal(CURVE + 15 * 128, write=0) == "unmapped"


@pytest.mark.builds
def test_a_curve_beyond_the_bits_is_an_error_that_says_so(cli, trimmed):
    jobs = {"op": "point_mul", "curve": "P-384", "scalar": "1", "x": "1", "y": "1"}, {"op": "x448"}
    options = "--bits", 256, "--operations", TRIMMED["operations"]
    done = cli("run", "mini", *options, stdin="\n".join(map(json.dumps, jobs)).encode())
    wide, lacking = (json.loads(line)["message"] for line in done.stdout.splitlines())
    assert (done.returncode, "the curve is too wide: it needs 384 bits, and mini has 256" in wide) == (2, True)
    assert "x448 needs more than the 256 bits of this build" in lacking


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("x448", "--bits", 256), "the width of the x448 core is fixed; only mini takes a number of bits"),
        (("mini", "--bits", 522), "the number of bits must lie from 192 to 521"),
        (("mini", "--bits", 0), "the number of bits must lie from 192 to 521"),
        (("mini", "--bits", 256, "--operations", "ed448_sign"), "ed448_sign needs more than the 256 bits"),
    ],
)
def test_bad_bits(refused_in_process, tmp_path, arguments, cause):
    assert cause in refused_in_process("export", *arguments, "-o", "out")
    assert not (tmp_path / "out").exists()


def test_the_bits_leave_out_what_is_wider():
    assert {"x448", "ed448_sign"}.isdisjoint(Build.of("mini", bits=447).names)
    assert Build.of("mini", bits=448).names == Build.of("mini").names
    assert Build.of("mini", bits=521) == Build.of("mini")


def test_every_key_fits_the_size_that_the_core_announces():
    for bits in range(192, 522):
        firmware = Build.of("mini", bits=bits).firmware
        assert max(job.windows.get(Window.KEY, 0) for job in firmware.jobs) <= firmware.curve_bytes, bits


@long
@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("bits", [224, 254, 255, 257, 320, 352, 385, 447, 449, 481, 513, 520])
def test_each_kind_of_width_compiles(bits, protected):
    assert Build.of("mini", protected, bits=bits).image.rom.lines


@long
@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize(
    ("bits", "curve"), [(192, "P-192"), (257, "P-256"), (384, "P-384"), (448, "P-256"), (512, "brainpoolP512r1")]
)
def test_other_widths(bits, curve, protected):
    curve = Curve.named(curve)
    with karat.Core("mini", protected=protected, bits=bits, seed=1) as core:
        made = core.key_generate(1, "ecdsa", curve)
        signed = core.ecdsa_sign(None, karat.Slot(1), b"digest")
        assert verify(curve, made.public, b"digest", signed.signature)
        assert core.ecdsa_verify(curve, made.public, b"digest", signed.signature).valid
        for name in {"ed25519_sign", "ed448_sign", "x448"} & {*core.operations}:
            run_example(core, OPERATIONS[name])
