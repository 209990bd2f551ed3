"""Runs a command, and turns every expected failure into one line."""

import os
import signal
import sys
from typing import NoReturn

import typer

from karat import KaratError
from karat._cli.commands import app
from karat._files import describe

USAGE_ERROR = 2


def main() -> NoReturn:
    # Unwind as for Ctrl-C, so that no draft of a file stays behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        status = app(args=sys.argv[1:] or ["--help"], prog_name="karat", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        _fail(f"{error.format_message()} See `karat --help`.")
    except KaratError as error:
        _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)
    except OSError as error:
        _fail(f"{error.filename}: {describe(error)}" if error.filename else describe(error))
    sys.exit(status or 0)


def _fail(message: str) -> NoReturn:
    print("karat:", *message.split(), file=sys.stderr)
    sys.exit(USAGE_ERROR)
