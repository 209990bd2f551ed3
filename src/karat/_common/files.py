"""Reads the user's files as people save them, and writes files whole or not at all."""

import base64
import codecs
import io
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from karat._common.errors import InputError

_LARGEST_SMALL_FILE = 2**20
_ARCHIVES = {b"\x1f\x8b\x08": "gzip", b"PK\x03\x04": "zip", b"\xfd7zX": "xz", b"\x28\xb5\x2f\xfd": "zstd"}
# Tables for `str.translate` that turn the separators of hex digits into spaces. U+3000 is the last space in Unicode.
_HEX_SPACES = dict.fromkeys([ord(":"), *(code for code in range(0x3001) if chr(code).isspace())], " ")
_BYTE_SEPARATORS = _HEX_SPACES | dict.fromkeys(b",-", " ")


def describe(error: OSError) -> str:
    """Returns the system's reason for an error, in lower case, to follow a colon in a message."""
    reason = error.strerror or type(error).__name__
    return reason[0].lower() + reason[1:]


def open_input(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read {path}: {describe(error)}") from None


def read_small_file(path: Path, kind: str) -> bytes:
    """Reads a file of at most 1 MB. `kind` names what it should be, such as "key", for the message."""
    with open_input(path) as file:
        content = file.read(_LARGEST_SMALL_FILE + 1)
    if len(content) > _LARGEST_SMALL_FILE:
        raise InputError(f"{path} is too large to be a {kind}")
    return content


def archive_format(head: bytes) -> str | None:
    """Names the archive or compression format that begins with these bytes, if any does."""
    return next((name for magic, name in _ARCHIVES.items() if head.startswith(magic)), None)


def encoding_of(head: bytes) -> str:
    """Tells UTF-8 from UTF-16 and UTF-32. The text must begin with ASCII or a byte-order mark."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8-sig"


def text_of(content: bytes) -> str:
    """Decodes a file, and drops byte-order marks and the Ctrl-Z with which DOS ends one."""
    return content.decode(encoding_of(content), errors="replace").replace("\ufeff", "").removesuffix("\x1a")


@contextmanager
def as_text(stream: BinaryIO) -> Iterator[TextIO]:
    """Reads a binary stream as text, and leaves the stream open afterwards. Refuses an archive."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    if archive := archive_format(head := buffered.peek(4)):
        raise InputError(f"this is a {archive} file; unpack it first")
    text = io.TextIOWrapper(buffered, encoding=encoding_of(head), errors="replace")
    try:
        yield text
    finally:
        # A wrapper closes its stream when it is collected, unless it has been detached.
        if not stream.closed and text.detach() is not stream:
            buffered.detach()


def as_stream(message: bytes | BinaryIO) -> BinaryIO:
    if isinstance(message, bytes | bytearray | memoryview):
        return io.BytesIO(message)
    if isinstance(message, io.TextIOBase) or not hasattr(message, "read"):
        raise InputError(f"message must be bytes or a binary file, not {type(message).__name__}")
    return message


def is_open_as(path: Path, descriptor: int) -> bool:
    """Tells whether the path leads to the file that this descriptor has open."""
    try:
        return os.path.samestat(path.stat(), os.fstat(descriptor))
    except OSError:
        return False


def parse_hex(name: str, text: str) -> bytes:
    """Parses hex in either case, with or without 0x, and with spaces, colons, commas or hyphens between the bytes.

    A leading hyphen is refused, as it may be a sign. Messages call the value `name`, and never repeat it.
    """
    digits = _hex_digits(name, text, _HEX_SPACES if re.match(r"\s*+-", text) else _BYTE_SEPARATORS)
    try:
        return bytes.fromhex(digits)
    except ValueError:
        raise InputError(f"{name} has an odd number of hex digits") from None


def parse_hex_integer(name: str, text: str) -> int:
    """Parses a big-endian integer in hex. Only its first group may have an odd number of digits.

    Commas and hyphens are refused, as they suggest a decimal or a negative number.
    """
    first, _, rest = _hex_digits(name, text, _HEX_SPACES).partition(" ")
    if not first:
        raise InputError(f"{name} has no hex digits")
    try:
        return int.from_bytes(bytes.fromhex("0" * (len(first) % 2) + first + rest))
    except ValueError:
        raise InputError(f"{name} has a group with an odd number of hex digits") from None


def _hex_digits(name: str, text: str, separators: dict[int, str]) -> str:
    """Returns the groups of digits, separated by spaces. A list of millions of groups would take too much memory."""
    digits = f" {text.translate(separators)}".replace(" 0X", " 0x").replace(" 0x", " ").strip()
    if re.search(r"[^0-9a-fA-F ]", digits):
        raise InputError(f"{name} has a character that is not a hex digit")
    return digits


def parse_base64(text: str) -> bytes:
    """Parses standard or URL-safe base64, with or without padding. Raises ValueError for anything else."""
    digits = "".join(text.split()).rstrip("=")
    return base64.b64decode(digits + "=" * (-len(digits) % 4), b"-_", validate=True)


def parse_bytes(text: str) -> bytes | None:
    """Parses a whole text as hex or else as base64, or returns None if it is neither."""
    text = text.strip().strip("\"'")
    with suppress(ValueError):
        return parse_hex("it", text)
    with suppress(ValueError):
        return parse_base64(text)
    return None


@contextmanager
def replacing(path: Path, secret: bool = False) -> Iterator[Path]:
    """Gives an empty file to write, which replaces `path` only if the `with` block raises nothing.

    A `secret` file can be read by its owner alone. Any other keeps the permissions of the file that it replaces.
    """
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if path.exists() and not path.is_file():  # A device or a pipe, such as /dev/null, is written in place.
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
    """Writes a file whole or not at all, and turns a failure into an InputError."""
    try:
        # /dev/stdout may lead to a file that the shell appends to. Replacing that file would lose what it holds.
        if descriptor := next((number for number in (1, 2) if is_open_as(path, number)), None):
            os.write(descriptor, content)
            return
        with replacing(path, secret) as draft:
            draft.write_bytes(content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {path}: {describe(error)}") from None
