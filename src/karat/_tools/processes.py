"""Gives outside programs a scratch folder whose path they accept, and ends them when the command ends."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from karat._common.errors import ToolError


def is_plain(path: Path) -> bool:
    """Tells whether make, Verilator and ABC accept the path. They break on spaces, quotes and non-ASCII letters."""
    return all(re.fullmatch(r"[\w./+-]+", str(form), re.ASCII) for form in (path, path.resolve()))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Makes a temporary folder whose path `is_plain`: under TMPDIR if possible, and otherwise in /tmp or /var/tmp."""
    places = (Path(place).resolve() for place in (tempfile.gettempdir(), "/tmp", "/var/tmp"))
    parent = next((place for place in places if is_plain(place) and os.access(place, os.W_OK)), None)
    if parent is None:
        raise ToolError("the tools need a temporary folder without spaces or accents in its path; set TMPDIR to one")
    with tempfile.TemporaryDirectory(prefix="karat-", dir=parent, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch)


@contextmanager
def process_group() -> Iterator[int]:
    """Yields the id of a new process group, whose members are killed when the block ends or this process dies.

    The group's leader is a shell that waits for its input to close, and then kills the group. The system closes that
    pipe however this process ends, even by SIGKILL.
    """
    leader = ["/bin/sh", "-c", "read -r _; kill -s KILL 0"]
    with subprocess.Popen(leader, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0) as process:
        yield process.pid
