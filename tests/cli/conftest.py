"""Runs commands inside the test's own process, which saves starting Python for each.

A test that needs standard input, a terminal or a signal starts a real process, as the `cli` and `refused` fixtures do.
"""

import os
import subprocess
import sys
import warnings

import pytest

from karat._cli.running import run_command


@pytest.fixture
def cli_in_process(tmp_path, x448_core, monkeypatch, capfd):
    """Runs `karat` in the test's folder, with no terminal, and gives its status and output."""

    def run(*arguments):
        capfd.readouterr()
        # A real command would print a warning among its messages, so here one fails the test.
        with monkeypatch.context() as patch, warnings.catch_warnings(action="error", category=UserWarning):
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", ["karat", *arguments])
            patch.setattr(os, "isatty", lambda _: False)
            with pytest.raises(SystemExit) as ending:
                run_command()
        return subprocess.CompletedProcess(arguments, ending.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def refused_in_process(cli_in_process):
    """Runs `karat`, expects one line and status 2, and gives the line."""

    def run(*arguments):
        done = cli_in_process(*arguments)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
        return done.stderr

    return run
