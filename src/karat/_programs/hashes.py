"""SHAKE256 and SHA-512 behind one interface, for formulas that work with either."""

from collections.abc import Callable
from dataclasses import dataclass

from karat._microcode import services, sha2
from karat._microcode.program import Place, Program


@dataclass(frozen=True)
class Hash:
    """A hash that the core can hold two of."""

    begin: Callable[[Program], None]
    absorb: Callable[..., None]
    finish: Callable[[Program, Place], None]
    swap: Callable[[Program], None]
    clear: Callable[[Program], None]
    extends: bool
    """Whether a second `finish` gives further bytes. If not, it gives the same again."""


SHAKE256 = Hash(services.clear_hash, services.absorb, services.squeeze, services.swap_hash, services.clear_hash, True)
SHA512 = Hash(sha2.begin, sha2.absorb, sha2.finish, sha2.swap, sha2.clear, False)
