"""The errors of the public API. Each message is one line, and holds no secret."""

from collections.abc import Iterable
from difflib import get_close_matches


class KaratError(Exception):
    """The base of every error that Karat raises on purpose."""


class InputError(KaratError, ValueError):
    """An argument, job or file cannot be used."""


class ToolError(KaratError):
    """A tool could not be installed, or failed."""


class CoreError(KaratError):
    """The driver reported that a job failed, such as signing without a key."""


class DeviceError(KaratError):
    """A board cannot be reached, is not the one that was asked for, or its link has failed."""


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    """Makes the error for an unknown name, and suggests the nearest known one.

    The message repeats the name only if it is short, as a long one may be a misplaced secret.
    """
    known = list(known)
    shown = f" {name!r}" if len(name) <= 24 else ""
    if near := get_close_matches(name[:64].lower(), known, n=1):
        return InputError(f"unknown {what}{shown}; did you mean {near[0]!r}?")
    return InputError(f"unknown {what}{shown}; choose from {', '.join(known)}")
