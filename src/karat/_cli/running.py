"""Runs a command, and turns every expected failure into one line."""

import os
import signal
import sys
from typing import NoReturn

import typer

from karat import KaratError
from karat._cli.commands import app
from karat._common.files import describe

USAGE_ERROR = 2


def run_command() -> NoReturn:
    try:
        status = _run()
    except typer.TyperException as error:
        message = error.format_message()
        _fail(f"{message}{'' if message.endswith(('.', '?')) else '.'} See `karat --help`.")
    except KaratError as error:
        _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        _drop_output()
        sys.exit(128 + signal.SIGPIPE)
    except OSError as error:
        _drop_output()
        _fail(f"{error.filename}: {describe(error)}" if error.filename else describe(error))
    sys.exit(status)


def _run() -> int:
    try:
        status = app(args=sys.argv[1:] or ["--help"], prog_name="karat", standalone_mode=False)
    except SystemExit as ending:
        # Typer turns a closed pipe into status 1, which would say that a signature does not hold.
        if isinstance(ending.__context__, BrokenPipeError):
            raise ending.__context__ from None
        raise
    if sys.stdout:
        sys.stdout.flush()
    return int(status or 0)


def _drop_output() -> None:
    """Points standard output at the null device. Otherwise Python would flush it again at exit, and print an error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _fail(message: str) -> NoReturn:
    print("karat:", *message.split(), file=sys.stderr)
    sys.exit(USAGE_ERROR)
