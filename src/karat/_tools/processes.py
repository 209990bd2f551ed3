"""Runs other programs so that none outlives the command, in folders whose names they can take."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from karat._common.errors import ToolError


def is_plain(path: Path) -> bool:
    """Whether make, Verilator and ABC can take the path: they break on spaces, quotes and letters beyond ASCII."""
    return all(re.fullmatch(r"[\w./+-]+", str(form), re.ASCII) for form in (path, path.resolve()))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder with a plain path: in TMPDIR if that is one, and else in the system's."""
    places = (Path(place).resolve() for place in (tempfile.gettempdir(), "/tmp", "/var/tmp"))
    parent = next((place for place in places if is_plain(place) and os.access(place, os.W_OK)), None)
    if parent is None:
        raise ToolError("the tools need a temporary folder without spaces or accents in its path; set TMPDIR to one")
    with tempfile.TemporaryDirectory(prefix="karat-", dir=parent, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch)


@contextmanager
def process_group() -> Iterator[int]:
    """A group to start programs in. They and all that they start are killed when the block ends, or this process.

    The group's leader only waits for its input to close, which the system does however this process dies.
    """
    leader = ["/bin/sh", "-c", "read -r _; kill -s KILL 0"]
    with subprocess.Popen(leader, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0) as process:
        yield process.pid
