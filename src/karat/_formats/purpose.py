"""What a command wants a key for, and so which of a file's keys it can use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from karat._common.curves import Curve
from karat._formats.key import SECOND_CHOICES, EcKey, Key, UnsupportedKeyError


@dataclass(frozen=True)
class Purpose:
    """The keys that a command accepts."""

    kinds: tuple[str, ...]
    web_use: str | None = None
    """The "use" that marks a JSON Web Key as meant for this purpose."""
    curve: Curve | None = None
    """If set, an EC key must be on this curve."""

    def takes(self, key: Key) -> bool:
        return key.kind in self.kinds and (not isinstance(key, EcKey) or self.curve in (None, key.curve))

    def prefers(self, key: Key) -> bool:
        return self.takes(key) and key.kind not in SECOND_CHOICES


EXCHANGE = Purpose(("X448", "X25519", "EC"), "enc")
SIGNATURES = Purpose(("Ed448", "Ed25519", "EC"), "sig")
ANY = Purpose(("X448", "Ed448", "X25519", "Ed25519", "EC"))


def peer_of(key: Key) -> Purpose:
    """Returns the purpose that accepts only keys which can share a secret with this one."""
    return Purpose((key.kind,), EXCHANGE.web_use, key.curve if isinstance(key, EcKey) else None)


def usable_keys(readers: Iterable[Callable[[], Key]], purpose: Purpose) -> list[Key]:
    """Returns the keys that suit the purpose. If none does, returns the first key, for the caller's message to name.

    Keys of a kind that Karat lacks are passed over. A damaged one is an error, as it may be the one that was meant.
    """
    keys, unsupported = [], []
    for read in readers:
        try:
            keys.append(read())
        except UnsupportedKeyError as error:
            unsupported.append(error)
    suitable = [key for key in keys if purpose.takes(key)]
    if unsupported and not suitable:
        raise unsupported[0]
    return [key for key in suitable if purpose.prefers(key)] or suitable or keys[:1]
