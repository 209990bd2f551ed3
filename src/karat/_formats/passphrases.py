"""Where a passphrase comes from."""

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
    if not isinstance(passphrase, str | bytes | None):
        raise InputError(f"passphrase must be text or bytes, not {type(passphrase).__name__}")
    return lambda: [] if passphrase is None else [os.fsencode(passphrase)]


def from_file(path: Path) -> Passphrases:
    """The first line: as text, and as OpenSSL takes it, with any byte-order mark and carriage return."""
    content = read_small_file(path, "passphrase")
    if not content:
        raise InputError(f"{path} is empty; it should hold the passphrase")
    line = re.split(r"[\r\n]", text_of(content), maxsplit=1)[0]
    # `echo word > file` in cmd.exe leaves a space after the word.
    spellings = line.encode(), content.split(b"\n")[0], line.strip().encode()
    return lambda: list(dict.fromkeys(spellings))


def from_terminal(key: Path) -> Passphrases:
    """Asks once at most, and never without a terminal."""

    @cache
    def ask() -> Sequence[bytes]:
        if not (os.isatty(0) or os.isatty(2)):
            return []
        try:
            return [os.fsencode(getpass.getpass(f"Passphrase for {key}: "))]
        except EOFError:
            return []

    return ask
