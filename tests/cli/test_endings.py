"""A command that is stopped ends quietly, and leaves no file."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

from support.keys import private

KARAT = sys.executable, "-m", "karat"


@pytest.fixture
def run_into(tmp_path, x448_core):
    (tmp_path / "key").write_bytes(private(X448PrivateKey.generate()))

    def run(output, *arguments):
        options = {"input": b"{}\n", "stdout": output, "stderr": subprocess.PIPE, "cwd": tmp_path}
        done = subprocess.run([*KARAT, *arguments], **options)
        assert [path.name for path in tmp_path.iterdir()] == ["key"]
        return done.returncode, done.stderr

    return run


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("run x448 --waves waves.fst", marks=pytest.mark.builds),
        "pubkey --key key",
        "pubkey --key key -o /dev/stdout",
    ],
)
def test_a_closed_pipe(run_into, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        status, messages = run_into(pipe, *command.split())
    assert status == 141
    assert [
        line for line in messages.splitlines() if not line.startswith((b"Installing", b"Waiting", b"Building", b"Done"))
    ] == []


def test_a_full_disk(run_into):
    with Path("/dev/full").open("wb") as full:
        assert run_into(full, "pubkey", "--key", "key") == (2, b"karat: no space left on device\n")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.builds
def test_a_signal_leaves_no_waves(tmp_path, ending):
    command = [*KARAT, "run", "x448", "--waves", "waves.fst"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, cwd=tmp_path, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL), **pipes
    ) as process:
        process.stdin.write(b"{}\n")
        process.stdin.flush()
        assert process.stdout.readline()
        assert len(list(tmp_path.iterdir())) == 1
        process.send_signal(ending)
        assert process.wait() == 128 + ending
        assert b"Traceback" not in process.stderr.read()
    assert list(tmp_path.iterdir()) == []
