"""`--device` on a pseudo-terminal: with a board's simulated design behind it, and with what is no board."""

import io
import json
import os
import threading
import time
from contextlib import nullcontext
from itertools import product

import pytest
import serial
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

import karat
from karat._board.script import Action
from karat._sim import device
from support.board import netlist_of, relayed, rtl_of, running, small_system, system_of, terminal

long = pytest.mark.long
tools = pytest.mark.tools

SECRET = X25519PrivateKey.from_private_bytes(bytes(range(32)))
PUBLIC = SECRET.public_key().public_bytes_raw()
JOB = json.dumps({"op": "x25519", "scalar": bytes(range(32)).hex(), "u": "09" + "00" * 31}).encode()


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """A simulated board is far slower than a real one. The library is built first, so that no progress is printed."""
    device._library()
    monkeypatch.setenv("KARAT_DEVICE_TIMEOUT", "60")


@pytest.fixture(scope="module")
def small_board():
    with running(system := small_system(), rtl_of(system)) as (path, passed):
        assert passed
        yield path


def test_what_is_no_serial_port(refused_in_process, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("mine")
    assert "cannot open absent: there is no such device" in refused_in_process("demo", "--device", "absent")
    assert "cannot open file: it is no serial port" in refused_in_process("demo", "--device", "file")
    assert "cannot open .: it is no serial port" in refused_in_process("demo", "--device", ".")
    assert "records no waves" in refused_in_process("demo", "--device", "file", "--waves", "waves.fst")
    assert (tmp_path / "file").read_text() == "mine"
    with terminal() as (_, path), serial.Serial(path, exclusive=True):
        assert "another program is using it" in refused_in_process("demo", "--device", path)
    monkeypatch.setenv("KARAT_DEVICE_TIMEOUT", "soon")
    assert "KARAT_DEVICE_TIMEOUT must be" in refused_in_process("demo", "--device", "absent")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda _: b"", "did not answer"),
        (lambda request: request, "did not answer"),
        (lambda _: b"login incorrect\r\n", "what answers is no design of `karat board`"),
        (lambda _: b"KRL1KRL1", "bytes were lost or changed"),
    ],
    ids=["silent", "echo", "console", "wrong check"],
)
def test_a_silent_or_wrong_device_gets_one_line_and_no_write(answer, cause, refused_in_process, monkeypatch):
    monkeypatch.setenv("KARAT_DEVICE_TIMEOUT", "0.25")
    requests = []

    def serve(far):
        while (request := os.read(far, 6)) != b"end":
            requests.append(request)
            os.write(far, answer(request))

    with terminal() as (far, path):
        (thread := threading.Thread(target=serve, args=[far], daemon=True)).start()
        line = refused_in_process("demo", "--device", path)
        with serial.Serial(path) as port:
            port.write(b"end")
            thread.join()
    assert f"{path}: " in line
    assert cause in line
    assert set(requests) == {bytes.fromhex("02 02 00009000")}


@long
@tools
def test_the_netlist_of_the_icebreakers_design_runs_jobs_and_key_commands(cli, tmp_path):
    signer = ec.derive_private_key(7, ec.SECP256R1())
    (tmp_path / "public.pem").write_bytes(
        signer.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    )
    (tmp_path / "signature").write_bytes(signer.sign(b"message", ec.ECDSA(SHA256())))
    with running(system := small_system(), netlist_of(system, tmp_path)) as (path, passed):
        assert passed
        ran = cli("run", "mini", "--device", path, stdin=JOB)
        assert (ran.returncode, json.loads(ran.stdout)["u"]) == (0, PUBLIC.hex())
        verified = cli(
            "verify", "--device", path, "--key", "public.pem", "--signature", "signature", "-", stdin=b"message"
        )
        assert (verified.returncode, verified.stdout) == (0, "The signature holds.\n")


@long
@tools
def test_the_demo_and_the_key_commands_use_what_the_board_has(small_board, cli, refused, tmp_path):
    shown = cli("demo", "--device", small_board)
    assert (shown.returncode, shown.stdout.count("OpenSSL agrees")) == (0, 6), shown.stderr
    for name, key in ("x.pem", SECRET), ("wide.pem", ec.derive_private_key(7, ec.SECP384R1())):
        (tmp_path / name).write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    public = SECRET.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()
    assert cli("pubkey", "--key", "x.pem", "--device", small_board).stdout == public
    assert "lacks the operation ecdsa_sign" in refused("sign", "--key", "wide.pem", "x.pem", "--device", small_board)
    assert "mini has 256" in refused("pubkey", "--key", "wide.pem", "--device", small_board)
    for other in ["x448"], ["mini", "--protected"], ["mini", "--bits", 384], ["mini", "--operations", "hash"]:
        assert "the board has the plain mini of 256 bits" in refused("run", *other, "--device", small_board, stdin=JOB)


def holds_key(path):
    """Asks in plain UARTBone, as LiteX's own tools would."""
    with serial.Serial(path, timeout=60) as port:
        port.write(bytes.fromhex("02 01 0000000a"))
        return bool(int.from_bytes(port.read(4)) & 4)


@long
@tools
def test_closing_leaves_no_key_on_the_board(small_board):
    with karat.Core(None, device=small_board) as core:
        assert core.x25519(bytes(range(32))).u == PUBLIC
        assert core._connection.register(0x28) & 4
    assert not holds_key(small_board)
    with pytest.raises(karat.CoreError, match="closed"):
        core.x25519(bytes(32))


@long
@pytest.mark.parametrize(
    ("way", "place", "damage"),
    [
        *(pytest.param("to_board", place, b"", marks=[tools] * (place == 250)) for place in (100, 250, 251, 255, 400)),
        pytest.param("to_host", 300, b"", marks=tools),
        pytest.param("to_host", -13, None, marks=tools),
        ("to_host", -28, b""),
        ("to_board", 252, None),
        ("to_board", 253, b"\1\1"),
    ],
)
def test_a_damaged_byte_gives_an_error_and_the_next_run_works(way, place, damage, small_board, monkeypatch):
    """A `damage` of None flips a bit. A negative place counts from the end of the result's last word."""
    monkeypatch.setenv("KARAT_DEVICE_TIMEOUT", "5")
    seen, hits = bytearray(), []

    def passing(number, byte):
        seen.extend(byte)
        is_hit = number == place or (place < 0 and not hits and PUBLIC[(place - 1) // 4 * 4 :][:4][:0:-1] in seen)
        hits.extend([number] * is_hit)
        return byte if not is_hit else bytes([byte[0] ^ 1]) if damage is None else damage

    with relayed(small_board, **{way: passing}) as path:
        with pytest.raises(karat.DeviceError, match="bytes were lost"), karat.Core("mini", device=path) as core:
            list(karat.run_jobs(core, io.BytesIO(JOB)))
        assert hits
    with karat.Core("mini", device=small_board) as core:
        assert core.x25519(bytes(range(32))).u == PUBLIC


@long
@tools
def test_a_frame_that_the_board_gave_up_is_not_confirmed(small_board):
    """No byte is lost here. One only comes so late that the board has ended its frame, and skips the rest."""

    def passing(number, byte):
        seen.extend(byte)
        if seen.endswith(b"\xbb\xbb") and not stalled:
            stalled.append(number)
            time.sleep(15)
        return byte

    seen, stalled = bytearray(), []
    with (
        relayed(small_board, to_board=passing) as path,
        karat.Core("mini", device=path) as core,
        pytest.raises(karat.DeviceError, match="lost or changed"),
    ):
        core.x25519(bytes(32), b"\xbb" * 32)
    assert stalled


@long
@pytest.mark.parametrize("breaks_for_good", [False, True])
def test_a_last_reset_that_is_damaged_is_repeated_or_reported(breaks_for_good, small_board, monkeypatch):
    monkeypatch.setenv("KARAT_DEVICE_TIMEOUT", "3")
    spoil = []

    def passing(_, byte):
        if spoil and breaks_for_good:
            return b""
        return bytes([byte[0] ^ spoil.pop()]) if spoil else byte

    with relayed(small_board, to_board=passing) as path:
        core = karat.Core("mini", device=path)
        core.x25519(bytes(32))
        spoil += [8, 0, 0, 0, 0, 0]
        with pytest.raises(karat.DeviceError, match="a key may stay") if breaks_for_good else nullcontext():
            core.close()
    assert holds_key(small_board) == breaks_for_good


@long
def test_a_board_that_goes_away():
    with running(system := small_system(), rtl_of(system)) as (path, _):
        core = karat.Core("mini", device=path)
    for _ in range(2):
        with pytest.raises(karat.DeviceError, match="serial port has failed"):
            core.x25519(bytes(32))
    core.close()


@long
def test_a_wrong_answer_fails_the_power_on_test(refused):
    sources = rtl_of(system := small_system())
    script = sources["karat_board_script.sv"]
    last = script.rindex(f"11'h{Action.EXPECT.value}") + 5
    sources["karat_board_script.sv"] = script[:last] + f"{int(script[last], 16) ^ 1:x}" + script[last + 1 :]
    with running(system, sources) as (path, passed):
        assert not passed
        assert "has failed its power-on test" in refused("demo", "--device", path)


@long
@pytest.mark.parametrize(
    ("core", "options"),
    [
        ("x448", {}),
        ("mini", {"bits": 192, "operations": "ecdsa_verify"}),
        ("mini", {"bits": 256, "operations": "ed25519_verify"}),
        ("mini", {"bits": 256, "operations": "hash"}),
        ("mini", {"operations": "ecdsa_sign"}),
        ("mini", {"bits": 256, "operations": "ecdsa_sign", "protected": True}),
        ("curve448-compact", {"operations": "ed448_sign", "protected": True}),
    ],
    ids=str,
)
def test_the_power_on_test_of_other_builds(core, options):
    with running(system := system_of("ulx3s-85f", core, 15, **options), rtl_of(system)) as (path, passed):
        assert passed
        with karat.Core(None, device=path) as found:
            assert found._build == system.build


@long
@pytest.mark.parametrize("protected", [False, True])
def test_with_one_seed_a_board_and_the_simulator_give_the_same_answers(protected):
    """So the core gets the host's entropy whole and in order, and counts no wait for it."""
    on_slot = {"slot": 1, "message": "ab" * 300}
    jobs = [
        {"op": "key_generate", "slot": 1, "kind": "ecdsa", "curve": "P-256"},
        {"op": "key_lock", "slot": 1},
        {"op": "ecdsa_sign", **on_slot},
        {"op": "key_erase", "slot": 1},
        {"op": "key_generate", "slot": 2, "kind": "ed25519"},
        {"op": "ed25519_sign", **on_slot, "slot": 2, "hedged": True},
    ]
    lines = "\n".join(map(json.dumps, jobs)).encode()
    with karat.Core("mini", protected=protected, seed=5) as core:
        expected = list(karat.run_jobs(core, io.BytesIO(lines)))
    assert [answer["status"] for answer in expected] == ["ok", "ok", "ok", "error", "ok", "ok"]
    system = system_of("ulx3s-25f", "mini", 15, protected=protected)
    with running(system, rtl_of(system)) as (path, _), karat.Core("mini", device=path, seed=5) as core:
        found = list(karat.run_jobs(core, io.BytesIO(lines)))
    if protected:
        # Its generator runs on during a wait, and so its nonces and a few of its cycles depend on the host's pace.
        assert all(
            0 <= one.pop("cycles", 0) - other.pop("cycles", 0) <= 16 for one, other in zip(expected, found, strict=True)
        )
        for answer, name in product(expected + found, ("r", "s", "signature")):
            answer[name] = name in answer
    assert found == expected
