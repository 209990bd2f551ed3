"""The user's cache of tools, simulators and synthesis figures."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from karat._errors import ToolError
from karat._files import describe
from karat._progress import working


def cache_folder(part: str) -> Path:
    return Path(os.environ.get("KARAT_CACHE") or user_cache_path("karat")).absolute() / part


def content_key(files: Iterable[Path], *settings: object) -> str:
    digest = hashlib.sha256(repr(settings).encode())
    for path in files:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:20]


@contextmanager
def locked(entry: Path) -> Iterator[None]:
    """Keeps other processes from making the same entry. The system frees the lock of one that dies."""
    with ExitStack() as stack:
        try:
            entry.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(f"{entry}.lock")
            try:
                stack.enter_context(lock.acquire(blocking=False))
            except Timeout:
                with working("Waiting for another Karat command that is preparing the same thing"):
                    stack.enter_context(lock)
        except OSError as error:
            raise ToolError(
                f"cannot use {entry.parent}: {describe(error)}; set KARAT_CACHE to another folder"
            ) from None
        yield


def cached_file(entry: Path, make: Callable[[Path], Path]) -> Path:
    """The file `entry`. If it is missing, `make` builds it in a scratch folder, and it appears all at once."""
    if entry.is_file():
        return entry
    with locked(entry):
        if not entry.is_file():
            for abandoned in entry.parent.glob(f"{entry.name}.draft*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix="karat-", ignore_cleanup_errors=True) as scratch:
                made = make(Path(scratch))
                with tempfile.TemporaryDirectory(prefix=f"{entry.name}.draft", dir=entry.parent) as draft:
                    Path(shutil.copy(made, draft)).replace(entry)
    return entry
