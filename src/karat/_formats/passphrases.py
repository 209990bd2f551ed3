"""The sources of a passphrase: an argument, a file or the terminal."""

import getpass
import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from karat._common.errors import InputError
from karat._common.files import read_small_file, text_of
from karat._formats.encryption import Passphrases


def given(passphrase: str | bytes | None) -> Passphrases:
    """Takes the passphrase from an argument of the Python API."""
    if not isinstance(passphrase, str | bytes | None):
        raise InputError(f"passphrase must be text or bytes, not {type(passphrase).__name__}")
    return lambda: [] if passphrase is None else [os.fsencode(passphrase)]


def from_file(path: Path) -> Passphrases:
    """Takes the passphrase from the first line of a file.

    The line is tried as decoded text; as raw bytes with any byte-order mark and carriage return, which is how OpenSSL
    reads it; and without surrounding spaces, as `echo word > file` in cmd.exe leaves one after the word.
    """
    content = read_small_file(path, "passphrase")
    if not content:
        raise InputError(f"{path} is empty; it should hold the passphrase")
    line = re.split(r"[\r\n]", text_of(content), maxsplit=1)[0]
    spellings = line.encode(), content.split(b"\n")[0], line.strip().encode()
    return lambda: list(dict.fromkeys(spellings))


def from_terminal(key: Path) -> Passphrases:
    """Asks for the passphrase when it is first needed. Without a terminal, there is no passphrase."""

    @cache
    def ask() -> Sequence[bytes]:
        if not (os.isatty(0) or os.isatty(2)):
            return []
        try:
            return [os.fsencode(getpass.getpass(f"Passphrase for {key}: "))]
        except EOFError:
            return []

    return ask
