"""Reads the user's files as people save them, and writes files whole or not at all."""

import codecs
import io
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from karat._errors import InputError


def describe(error: OSError) -> str:
    reason = error.strerror or type(error).__name__
    return reason[0].lower() + reason[1:]


def open_input(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read {path}: {describe(error)}") from None


def encoding_of(head: bytes) -> str:
    """The encoding of a text that begins with an ASCII character or a byte-order mark."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8-sig"


def as_text(stream: BinaryIO) -> TextIO:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    return io.TextIOWrapper(buffered, encoding=encoding_of(buffered.peek(4)), errors="replace")


def as_stream(message: bytes | BinaryIO) -> BinaryIO:
    if isinstance(message, bytes | bytearray | memoryview):
        return io.BytesIO(message)
    if isinstance(message, io.TextIOBase) or not hasattr(message, "read"):
        raise InputError(f"message must be bytes or a binary file, not {type(message).__name__}")
    return message


def is_open_as(path: Path, descriptor: int) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(descriptor))
    except OSError:
        return False


def parse_hex(name: str, text: str) -> bytes:
    """Hex in either case, with or without 0x, and with spaces or colons between the bytes."""
    groups = _hex_groups(name, text)
    if any(len(group) % 2 for group in groups):
        raise InputError(f"{name} has an odd number of hex digits")
    return bytes.fromhex("".join(groups))


def parse_hex_integer(name: str, text: str) -> int:
    """The same for a big-endian integer, whose first group may be odd."""
    groups = _hex_groups(name, text)
    if not any(groups):
        raise InputError(f"{name} has no hex digits")
    if any(len(group) % 2 for group in groups[1:]):
        raise InputError(f"{name} has a group with an odd number of hex digits")
    return int("".join(groups), 16)


def _hex_groups(name: str, text: str) -> list[str]:
    groups = [re.sub(r"^0[xX]", "", group) for group in text.replace(":", " ").split()]
    if not all(re.fullmatch(r"[0-9a-fA-F]*", group) for group in groups):
        raise InputError(f"{name} has a character that is not a hex digit")
    return groups


@contextmanager
def replacing(path: Path, secret: bool = False) -> Iterator[Path]:
    """Gives an empty file to write, which becomes `path` only if the block ends well."""
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if path.exists() and not path.is_file():  # A device or a pipe, such as /dev/null.
        yield path
        return
    final = Path(os.path.realpath(path))
    if final.is_symlink():
        raise InputError(f"cannot write {path}: its links go in a circle")
    draft = final.with_name(f".{final.name[:100]}.{secrets.token_hex(4)}.tmp")
    try:
        os.close(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if secret else 0o666))
    except OSError as error:
        raise InputError(f"cannot write {path}: {describe(error)}") from None
    try:
        yield draft
        if final.exists() and not secret:
            shutil.copymode(final, draft)
        draft.replace(final)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes, secret: bool = False) -> None:
    try:
        # Such as /dev/stdout, which may lead to a file that is being added to.
        if descriptor := next((number for number in (1, 2) if is_open_as(path, number)), None):
            os.write(descriptor, content)
            return
        with replacing(path, secret) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {describe(error)}") from None
