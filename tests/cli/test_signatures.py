import base64
import os
import random
import re
import signal
import subprocess
import sys
import threading

import pytest
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

import karat
from support.ed448 import SECRET, oracle_signature
from support.keys import private, public

KEY = Ed448PrivateKey.from_private_bytes(SECRET)
MESSAGE = b"Two lines,\r\nwith their own ends.\n" * 20


@pytest.fixture(autouse=True)
def files(tmp_path):
    karat.Core("curve448").close()
    contents = {
        "key": private(KEY),
        "key.pub": public(KEY.public_key()),
        "x448": private(X448PrivateKey.generate()),
        "message": MESSAGE,
        "empty": b"",
        "good.sig": KEY.sign(MESSAGE),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)


def test_pubkey(cli_in_process):
    assert cli_in_process("pubkey", "--key", "key").stdout.encode() == public(KEY.public_key())


@pytest.mark.parametrize("name", ["message", "empty"])
def test_openssl_verifies_what_we_sign(cli_in_process, tmp_path, name):
    assert cli_in_process("sign", "--key", "key", name, "-o", "our.sig").returncode == 0
    KEY.public_key().verify((tmp_path / "our.sig").read_bytes(), (tmp_path / name).read_bytes())
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "our.sig", name).returncode == 0


def test_we_verify_what_openssl_signs(cli, cli_in_process):
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "good.sig", "message").returncode == 0
    assert cli("verify", "--key", "key", "--signature", "good.sig", "-", stdin=MESSAGE).returncode == 0
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "good.sig", "empty").returncode == 1
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "empty", "message").returncode == 1


@pytest.mark.parametrize("options", [(), ("--prehash",)])
def test_signing_a_pipe_with_a_context(cli, options):
    done = cli("sign", "--key", "key", "--context", "ours", *options, "-", stdin=MESSAGE)
    assert done.stdout == oracle_signature(SECRET, MESSAGE, b"ours", bool(options)).hex() + "\n"


@pytest.mark.parametrize("encode", [lambda data: f"{data.hex()}\r\n".encode("utf-16"), base64.encodebytes])
def test_a_signature_as_text(cli_in_process, tmp_path, encode):
    (tmp_path / "text.sig").write_bytes(encode(KEY.sign(MESSAGE)))
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "text.sig", "message").returncode == 0


def test_bad_input_gets_one_line(refused_in_process, tmp_path):
    assert "this needs Ed448" in refused_in_process("sign", "--key", "x448", "message")
    assert "this needs X448 or X25519 or EC" in refused_in_process("derive", "--key", "key", "--peer", "key.pub")
    assert "holds a public key" in refused_in_process("sign", "--key", "key.pub", "message")
    assert "cannot read absent" in refused_in_process("sign", "--key", "key", "absent", "-o", "out")
    assert "cannot read absent" in refused_in_process("verify", "--key", "key.pub", "--signature", "absent", "message")
    assert "at most 255 bytes" in refused_in_process(
        "sign", "--key", "key", "--context", "c" * 256, "message", "-o", "out"
    )
    assert "use curve448 or curve448-compact" in refused_in_process("sign", "--key", "key", "--core", "x448", "message")
    assert "is an input" in refused_in_process("sign", "--key", "key", "message", "-o", "message")
    assert not (tmp_path / "out").exists()


def test_a_signature_never_replaces_the_message_on_standard_input(tmp_path):
    with (tmp_path / "message").open("rb") as message:
        command = [sys.executable, "-m", "karat", "sign", "--key", "key", "-", "-o", "message"]
        assert subprocess.run(command, stdin=message, cwd=tmp_path, capture_output=True).returncode == 2
    assert (tmp_path / "message").read_bytes() == MESSAGE


def test_ctrl_c_at_any_moment_aborts_the_job_and_signs_nothing():
    with karat.Core("curve448") as core:
        core.ed448_keygen(SECRET)
        for delay in 0.02, 0.05, 0.11, 0.17:
            threading.Timer(delay, os.kill, (os.getpid(), signal.SIGINT)).start()
            with pytest.raises(KeyboardInterrupt):
                core.ed448_sign(bytes(2_000_000), prehash=True)
        assert core.ed448_sign(MESSAGE).signature == KEY.sign(MESSAGE)


@pytest.mark.long
def test_ten_megabytes_in_memory_that_does_not_grow(tmp_path):
    def peak_kilobytes(*arguments):
        """Has the command report its own peak, as the figure that a parent gets includes the parent's memory."""
        report = "atexit.register(lambda: print(open('/proc/self/status').read()))"
        command = [sys.executable, "-c", f"import atexit; {report}; import karat.__main__", *arguments]
        printed = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
        return int(re.search(r"VmHWM:\s*(\d+)", printed)[1])

    peaks = {}
    for name, size in ("empty", 0), ("long", 10_000_000):
        generator = random.Random(11)
        with (tmp_path / name).open("wb") as file:
            for _ in range(size // 100_000):
                file.write(generator.randbytes(100_000))
        signing = peak_kilobytes("sign", "--key", "key", name, "-o", f"{name}.sig")
        peaks[name] = signing, peak_kilobytes("verify", "--key", "key.pub", "--signature", f"{name}.sig", name)
    for name in peaks:
        KEY.public_key().verify((tmp_path / f"{name}.sig").read_bytes(), (tmp_path / name).read_bytes())
    assert all(long < empty + 3000 for long, empty in zip(peaks["long"], peaks["empty"], strict=True))
