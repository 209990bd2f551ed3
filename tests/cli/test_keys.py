import fcntl
import os
import signal
import stat
import subprocess
import sys
import termios
from contextlib import suppress

import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, x448
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
)

import karat
from support.keys import private, public

ALICE, BOB = (x448.X448PrivateKey.from_private_bytes(bytes([n]) * 56) for n in (0x5A, 0xC3))
SHARED = ALICE.exchange(BOB.public_key())


@pytest.fixture(autouse=True)
def files(tmp_path):
    other = ed25519.Ed25519PrivateKey.generate()
    contents = {
        "alice": private(ALICE),
        "bob.pub": public(BOB.public_key()),
        "small.pub": public(x448.X448PublicKey.from_public_bytes(bytes([1]) + bytes(55))),
        "other": private(other),
        "other.pub": public(other.public_key()),
        "locked": private(ALICE, encryption=BestAvailableEncryption(b"word")),
        "cut": private(ALICE)[:60],
        "two": private(ALICE) + private(BOB),
        "empty": b"",
        "word": "word\r\n".encode("utf-16"),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    return contents


def test_derive(cli_in_process, tmp_path):
    assert cli_in_process("derive", "--key", "alice", "--peer", "bob.pub").stdout == SHARED.hex() + "\n"
    assert cli_in_process("derive", "--key", "alice", "--peer", "bob.pub", "-o", "secret").stdout == ""
    assert (tmp_path / "secret").read_bytes() == SHARED
    assert stat.S_IMODE((tmp_path / "secret").stat().st_mode) == 0o600


def test_pubkey(cli_in_process, tmp_path):
    assert cli_in_process("pubkey", "--key", "alice").stdout.encode() == public(ALICE.public_key())
    cli_in_process("pubkey", "--key", "alice", "--core", "x448", "-o", "alice.pub")
    assert (tmp_path / "alice.pub").read_bytes() == public(ALICE.public_key())


@pytest.mark.parametrize(
    "content",
    [
        private(ALICE, Encoding.DER),
        private(ALICE).decode().replace("\n", "\r\n").encode("utf-16"),
        b"\xef\xbb\xbf" + private(ALICE).strip(),
        b"Alice's key\n" + public(ALICE.public_key()) + private(ALICE) + b"X448 Private-Key:\n",
        private(ALICE).replace(b"\n", b"\n    "),
    ],
    ids=["der", "powershell", "bom", "with other text", "indented"],
)
def test_keys_as_people_hold_them(tmp_path, content):
    (tmp_path / "key").write_bytes(content)
    (tmp_path / "peer").write_bytes(public(BOB.public_key(), Encoding.DER))
    assert karat.derive(tmp_path / "key", tmp_path / "peer") == SHARED


@pytest.mark.parametrize(
    ("key", "peer", "cause"),
    [
        ("absent", "bob.pub", "cannot read absent: no such file"),
        (".", "bob.pub", "is a directory"),
        ("bob.pub", "bob.pub", "bob.pub holds a public key"),
        ("alice", "alice", "alice holds a private key"),
        ("other", "bob.pub", "other holds a key of type Ed25519"),
        ("alice", "other.pub", "other.pub holds a key of type Ed25519"),
        ("locked", "bob.pub", "locked is encrypted"),
        ("cut", "bob.pub", "cut is not a key"),
        ("empty", "bob.pub", "empty is empty"),
        ("two", "bob.pub", "two holds 2 private keys"),
        ("alice", "small.pub", "the shared secret is all zeros"),
    ],
)
def test_a_bad_key_gets_one_line_and_leaves_no_file(refused_in_process, tmp_path, files, key, peer, cause):
    assert cause in refused_in_process("derive", "--key", key, "--peer", peer, "-o", "secret")
    assert {path.name for path in tmp_path.iterdir()} == files.keys()


def test_a_passphrase_from_a_file(cli_in_process, refused, refused_in_process):
    command = "derive", "--key", "locked", "--peer", "bob.pub", "--passphrase-file"
    assert cli_in_process(*command, "word").stdout == SHARED.hex() + "\n"
    assert "locked cannot be decrypted: the passphrase is wrong" in refused(*command, "-", stdin=b"sword\n")
    assert "is an input" in refused_in_process(*command, "word", "-o", "word")
    assert "empty is empty" in refused_in_process(*command, "empty")
    assert "only one input" in refused_in_process("pubkey", "--key", "-", "--passphrase-file", "-")


@pytest.mark.parametrize(("typed", "status"), [(b"word\n", 0), (b"\x03", 130), (b"\x04", 2)])
def test_a_terminal_is_asked_for_the_passphrase_and_does_not_show_it(tmp_path, x448_core, typed, status):
    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "karat", "pubkey", "--key", "locked"]
    streams = {"stdin": terminal, "stderr": terminal, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command, cwd=tmp_path, start_new_session=True, preexec_fn=take_terminal, **streams
    ) as process:
        os.close(terminal)
        assert os.read(keyboard, 100) == b"Passphrase for locked: "
        os.write(keyboard, typed)
        assert process.stdout.read() == (b"" if status else public(ALICE.public_key()))
    shown = b""
    with suppress(OSError):
        while part := os.read(keyboard, 1000):
            shown += part
    os.close(keyboard)
    assert process.returncode == status
    assert b"word" not in shown
    assert b"Traceback" not in shown


def test_an_output_never_replaces_the_key(refused_in_process, tmp_path, files):
    assert "is an input" in refused_in_process("pubkey", "--key", "alice", "-o", "./alice")
    assert (tmp_path / "alice").read_bytes() == files["alice"]


def test_an_output_may_be_a_stream_that_is_added_to(tmp_path):
    (tmp_path / "log").write_bytes(b"earlier\n")
    with (tmp_path / "log").open("ab") as log:
        command = [sys.executable, "-m", "karat", "pubkey", "--key", "alice", "-o", "/dev/stdout"]
        subprocess.run(command, stdout=log, cwd=tmp_path, check=True)
    assert (tmp_path / "log").read_bytes() == b"earlier\n" + public(ALICE.public_key())


def test_outputs_that_cannot_be(refused_in_process, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert "go in a circle" in refused_in_process("pubkey", "--key", "alice", "-o", "loop")
    assert "a file each" in refused_in_process("pubkey", "--key", "alice", "-o", "both.vcd", "--waves", "both.vcd")
