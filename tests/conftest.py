import os
import shlex
import signal
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import pytest
from hypothesis import settings

import karat
from karat._cli.running import run_command
from karat._tools.processes import is_plain
from karat._tools.programs import ICARUS

# Every simulator checks the RTL's assertions, also in the commands that the tests start.
os.environ["KARAT_ASSERTIONS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Some tests have make build in their own folders.
if not is_plain(Path(tempfile.gettempdir())):
    os.environ["TMPDIR"] = tempfile.tempdir = "/tmp"


@pytest.fixture
def icarus_on_path(tmp_path_factory, monkeypatch):
    """For scripts and libraries that call `iverilog` and `vvp` themselves."""
    folders = [ICARUS.path().parent]
    if folders[0].is_relative_to(ICARUS.home) and not is_plain(ICARUS.home):
        folders.insert(0, tmp_path_factory.mktemp("icarus"))
        (link := folders[0] / "home").symlink_to(ICARUS.home)
        command = shlex.join(word.format(link=link, home=ICARUS.home) for word in ICARUS.through_link)
        (folders[0] / "iverilog").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folders[0] / "iverilog").chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join([*map(str, folders), os.environ["PATH"]]))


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


def refusing(cli):
    """Runs `karat`, expects one line and status 2, and gives the line."""

    def run(*arguments, **options):
        done = cli(*arguments, **options)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
        return done.stderr

    return run


@pytest.fixture
def refused(cli):
    return refusing(cli)


@pytest.fixture
def cli_in_process(tmp_path, x448_core, monkeypatch, capfd):
    """Runs `karat` in the test's own process and folder, with no terminal, and gives its status and output.

    It saves starting Python. A test that needs standard input, a terminal or a signal uses `cli` or `refused`.
    """

    def run(*arguments):
        capfd.readouterr()
        # A real command would print a warning among its messages, so here one fails the test.
        with monkeypatch.context() as patch, warnings.catch_warnings(action="error", category=UserWarning):
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", ["karat", *map(str, arguments)])
            patch.setattr(os, "isatty", lambda _: False)
            with pytest.raises(SystemExit) as ending:
                run_command()
        return subprocess.CompletedProcess(arguments, ending.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def refused_in_process(cli_in_process):
    return refusing(cli_in_process)
