"""Seeded mutations of sound files: each is read, or refused in one line that repeats no secret."""

import base64
import io
import json
import random
import re

import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

import karat
from karat._common.files import parse_hex, parse_hex_integer
from karat._formats.job_files import read_jobs
from karat._formats.read import find_key
from karat._formats.signatures import ecdsa_fault, ecdsa_pair, read_signature
from support import keys
from support.key_files import CURVE, ENCRYPTED, KEY, PRIVATE, PUBLIC, SECRET

ROUNDS = [1, pytest.param(30, marks=pytest.mark.long)]
PIECES = [
    *(bytes([byte]) for byte in b'{}[],:"\\/*#\n\r\0 -=0\x30\x80\xff'),
    b"0x",
    b"/*",
    b"null",
    b"\xff\xfe",
    b"```",
]


def mutated(generator, content):
    for _ in range(generator.choice([1, 1, 2, 5])):
        at, size = generator.randrange(len(content) + 1), generator.choice([1, 1, 2, 8, 64])
        old = content[at : at + size]
        flipped = bytes(byte ^ 1 << generator.randrange(8) for byte in old)
        new = generator.choice(
            [b"", old * 2, flipped, flipped, generator.choice(PIECES), generator.choice(PIECES) + old]
        )
        content = content[:at] + new + content[at + size :]
    return content


def mutated_inside(generator, content):
    """Changes the DER in a PEM block, which a change to its text seldom leaves whole."""
    return re.sub(
        rb"(?<=\n)(?:[A-Za-z0-9+/=]{4,}\n)+(?=-----END)",
        lambda body: base64.encodebytes(mutated(generator, base64.b64decode(body[0]))),
        content,
    )


def check_message(error, secret):
    assert str(error).isprintable()
    assert len(str(error)) < 300
    assert secret not in str(error)


@pytest.mark.parametrize("rounds", ROUNDS)
def test_key_files(rounds):
    generator, outcomes = random.Random(1), []
    # An encrypted PKCS#12 file is the library's to parse, and slow.
    samples = [*PRIVATE.values(), *PUBLIC.values(), *(ENCRYPTED[form] for form in ENCRYPTED if form != "pkcs12")]
    for sample in samples * 150 * rounds:
        content = generator.choice([mutated, mutated, mutated_inside])(generator, sample)
        try:
            key = find_key(content, generator.choice(["private", "public", "either"]), lambda: [b"word"])
        except karat.InputError as error:
            check_message(error, f"{SECRET:x}"[8:20])
            outcomes.append(False)
        else:
            if key.kind == "EC" and key.point:
                (x, y), curve = key.point, key.curve
                assert (x**3 + curve.a * x + curve.b - y * y) % curve.p == 0
            outcomes.append(True)
    assert 0.05 < sum(outcomes) / len(outcomes) < 0.5


def test_an_openssh_line_whose_point_is_not_uncompressed():
    kind, body = KEY.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).split()
    blob = base64.b64decode(body)
    with pytest.raises(karat.InputError, match="cannot read in this form"):
        find_key(kind + b" " + base64.b64encode(blob[:-65] + b"\x06" + blob[-64:]), "public")


@pytest.mark.parametrize("rounds", ROUNDS)
def test_job_files(rounds):
    generator, secret = random.Random(2), "5ec4e7" * 8
    job = {"op": "ecdsa_sign", "curve": {"p": "17", "a": "0x1"}, "secret": secret, "prehash": False}
    line = json.dumps(job)
    for sample in [line, json.dumps([job] * 2, indent=1), f"```\n# a\n{line}, /* b\n*/\n```"] * 1500 * rounds:
        content = b" " * 4 + mutated(generator, sample.encode())
        *found, last = (job for _, job in read_jobs(io.BytesIO(content + b'\n*/\n]\n{"last": "job"}')))
        for item in found:
            if not isinstance(item, dict):
                check_message(item, secret[:12])
        # Whatever came before, the next job is found; only an array may be left open.
        assert {"last": "job"} in ([last] if isinstance(last, dict) else found[-1:])


def test_a_bracket_that_a_bad_job_leaves_open_swallows_no_job():
    (_, bad), (_, good) = read_jobs(io.BytesIO(b'[J {\n]\n{"last": "job"}'))
    assert (type(bad), good) == (karat.InputError, {"last": "job"})


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_line_that_is_json_reads_as_json_does(rounds):
    generator, compared = random.Random(3), 0
    line = json.dumps({"op": "x448", "curve": {"p": '1\\"7', "list": [True, None, "#"]}, "text": "/* // */"}).encode()
    for _ in range(4000 * rounds):
        content = b" " * 4 + mutated(generator, line).replace(b"\n", b" ").replace(b"\r", b" ")
        try:
            expected = json.loads(content.decode())
        except ValueError:
            continue
        if isinstance(expected, dict):
            ((_, job),) = read_jobs(io.BytesIO(content))
            assert job == expected or "given twice" in str(job)
            compared += 1
    assert compared > 300


@pytest.mark.parametrize("rounds", ROUNDS)
def test_hex_keeps_every_digit_or_is_refused(rounds):
    generator, read = random.Random(4), 0
    for _ in range(3000 * rounds):
        text = mutated(generator, b"0x01 23:45 0XAB cdef").decode(errors="replace")
        digits = re.sub(r"0[xX]|[\s:,-]", "", text).lower()
        for parse, expect in (parse_hex, bytes.fromhex), (parse_hex_integer, lambda digits: int(digits, 16)):
            try:
                value = parse("it", text)
            except karat.InputError:
                continue
            assert value == expect(digits)
            read += 1
    assert read > 500


@pytest.mark.parametrize("rounds", ROUNDS)
def test_signature_files(tmp_path, rounds):
    generator, signature, pairs = random.Random(5), keys.request(KEY).signature, []
    for sample in [signature, signature.hex().encode(), keys.pem("SIGNATURE", signature)] * 200 * rounds:
        (tmp_path / "signature").write_bytes(mutated(generator, sample))
        pairs.append(ecdsa_pair(CURVE, given := read_signature(tmp_path / "signature")))
        assert ecdsa_fault(CURVE, given) or pairs[-1]
    assert {type(pair) for pair in pairs} == {tuple, type(None)}
    assert all(min(pair) >= 0 for pair in pairs if pair)
