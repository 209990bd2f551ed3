import signal
import subprocess
import sys

import pytest
from hypothesis import settings

import karat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def x448_core():
    with karat.Core("x448") as core:
        yield core


@pytest.fixture
def cli(tmp_path, x448_core):
    """Runs `karat` in an empty folder. The simulator is built already, so that no progress is printed."""

    def run(*arguments, stdin=b"", **options):
        command = [sys.executable, "-m", "karat", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path, **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run


@pytest.fixture
def refused(cli):
    """Runs `karat`, expects one line and status 2, and gives the line."""

    def run(*arguments, **options):
        done = cli(*arguments, **options)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
        return done.stderr

    return run
