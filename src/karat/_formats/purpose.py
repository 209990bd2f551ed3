"""What a command wants a key for, and so which of a file's keys it can use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from karat._formats.key import EcKey, Key, UnsupportedKeyError
from karat._spec.curves import Curve


@dataclass(frozen=True)
class Purpose:
    kinds: tuple[str, ...]
    web_use: str | None = None
    """What a JSON Web Key for this purpose has as its "use", if it has any."""
    curve: Curve | None = None

    def takes(self, key: Key) -> bool:
        return key.kind in self.kinds and (not isinstance(key, EcKey) or self.curve in (None, key.curve))


EXCHANGE = Purpose(("X448", "EC"), "enc")
SIGNATURES = Purpose(("Ed448", "EC"), "sig")
ANY = Purpose(("X448", "Ed448", "EC"))


def peer_of(key: Key) -> Purpose:
    return Purpose((key.kind,), EXCHANGE.web_use, key.curve if isinstance(key, EcKey) else None)


def usable(readers: Iterable[Callable[[], Key]], purpose: Purpose) -> list[Key]:
    """The keys that suit the purpose. If none does, the first of the others, so that the caller can say what it is.

    Keys of a kind that Karat lacks are passed over. A damaged one is an error, as it may be the one that was meant.
    """
    keys, lacking = [], []
    for read in readers:
        try:
            keys.append(read())
        except UnsupportedKeyError as error:
            lacking.append(error)
    suitable = [key for key in keys if purpose.takes(key)]
    if lacking and not suitable:
        raise lacking[0]
    return suitable or keys[:1]
