"""The user's cache of tools, simulators and synthesis figures."""

import ast
import hashlib
import io
import os
import shutil
import sys
import tempfile
import tokenize
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from karat._common.errors import ToolError
from karat._common.files import describe
from karat._common.progress import working
from karat._tools.processes import scratch_folder


def cache_folder(part: str) -> Path:
    return Path(os.environ.get("KARAT_CACHE") or user_cache_path("karat")).absolute() / part


def content_key(files: Iterable[Path], *settings: object) -> str:
    """Hashes the exact names and bytes of the files, and the `repr` of the settings."""
    digest = hashlib.sha256(repr(settings).encode())
    for path in files:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:20]


def code_key(files: Iterable[Path], *settings: object) -> str:
    """Like `content_key` for Python files, but their comments, docstrings, imports and empty lines do not count."""
    return content_key([], [_code_lines(path.read_text(encoding="utf-8")) for path in files], *settings)


def _code_lines(source: str) -> list[str]:
    # The text is hashed, and not the tokens or the syntax tree, because those differ between versions of Python.
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column]
    for node in ast.walk(ast.parse(source)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.stmt) and (is_docstring or isinstance(node, ast.Import | ast.ImportFrom)):
            for row in range(node.lineno - 1, node.end_lineno or node.lineno):
                lines[row] = ""
    return [line.rstrip() for line in lines if line.strip()]


@contextmanager
def locked(entry: Path) -> Iterator[None]:
    """Keeps other processes from making the same entry. The system frees the lock if its holder dies."""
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
            raise unusable(entry.parent, describe(error)) from None
        yield


def cached_file(entry: Path, make: Callable[[Path], Path]) -> Path:
    """Returns `entry`, after making it if it is missing or damaged.

    `make` gets a scratch folder, and returns the file that it built there. That file then becomes `entry` atomically.
    """
    if _is_whole(entry):
        return entry
    with locked(entry):
        if not _is_whole(entry):
            if entry.exists():
                print(f"{entry} is damaged, and will be made again.", file=sys.stderr)
            for abandoned in entry.parent.glob(f"{entry.name}.draft*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with scratch_folder() as scratch:
                _store(make(scratch), entry)
    return entry


def unusable(folder: Path, cause: str) -> ToolError:
    return ToolError(f"cannot use {folder}: {cause}; set KARAT_CACHE to another folder")


def _store(made: Path, entry: Path) -> None:
    try:
        _checksum_file(entry).write_bytes(_checksum(made))
        with tempfile.TemporaryDirectory(prefix=f"{entry.name}.draft", dir=entry.parent) as draft:
            Path(shutil.copy(made, draft)).replace(entry)
    except OSError as error:
        raise unusable(entry.parent, describe(error)) from None


def _is_whole(entry: Path) -> bool:
    """Compares an entry with its stored checksum. A truncated simulator would crash the process that loads it."""
    try:
        return _checksum_file(entry).read_bytes() == _checksum(entry)
    except OSError:
        return False


def _checksum_file(entry: Path) -> Path:
    return entry.with_name(f"{entry.name}.sha256")


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()
