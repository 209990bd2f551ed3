"""The types of an operation's inputs and outputs. A field knows its values, and where the port takes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from karat._common.curves import Curve, as_curve
from karat._common.errors import InputError, unknown
from karat._generated.registers import WINDOW_BYTES, Window
from karat._microcode.datapath import Datapath, Montgomery
from karat._microcode.isa import CompileError
from karat._microcode.sha2 import DIGEST_SIZES

CHUNK_BYTES = 256
HASHES = {f"sha{8 * size}": size for size in DIGEST_SIZES}
"""The bytes of each hash's digest."""
_WORD_BYTES = 4


class Placed(NamedTuple):
    """Bytes at an address of the register port."""

    address: int
    data: bytes
    is_padded: bool = False
    """Zeros follow, up to the core's CAPABILITIES.KEY_BYTES."""


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    """As in a job."""

    @property
    def default(self) -> Any:
        """None for a field that has no fixed default."""
        return None

    @property
    def is_optional(self) -> bool:
        return self.default is not None

    def default_in(self, inputs: Mapping[str, Any]) -> Any:
        """The value of an optional field in a job that leaves it out."""
        return self.default

    @property
    def described(self) -> str:
        """For the manual's table."""
        return ""

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        """The bytes that it needs in each window."""
        return {}

    def checked(self, value: Any) -> Any:
        """The value in its plain form. Raises InputError for one of the wrong type or length."""
        return value

    def placed(self, value: Any) -> list[Placed]:
        """What the host writes for this value, or reads."""
        return []


@dataclass(frozen=True, eq=False)
class Bytes(Field):
    """Exactly `size` bytes, in the order of their standard. Several `parts` lie in as many windows in a row."""

    window: Window
    size: int
    parts: int = 1

    @property
    def described(self) -> str:
        return f"{self.size} bytes in {' and '.join(Window(self.window + part).name for part in range(self.parts))}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {Window(self.window + part): self.size // self.parts for part in range(self.parts)}

    def checked(self, value: Any) -> bytes:
        if len(data := as_bytes(self.name, value)) != self.size:
            raise InputError(f"{self.name} must be {self.size} bytes, not {len(data)}")
        return data

    def placed(self, value: bytes) -> list[Placed]:
        each = self.size // self.parts
        return [
            Placed(_address(self.window + part), value[part * each :][:each], self.window is Window.KEY)
            for part in range(self.parts)
        ]


@dataclass(frozen=True, eq=False)
class Integer(Field):
    """A value on a loaded curve. It is as long as the field unit's values, and lies lowest byte first."""

    window: Window

    @property
    def described(self) -> str:
        return f"an integer in {self.window.name}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {self.window: integer_bytes(datapath)}

    def checked(self, value: Any) -> int:
        if not isinstance(value, int):
            raise InputError(f"{self.name} must be an integer, not {type(value).__name__}")
        return value

    def placed(self, value: int) -> list[Placed]:
        return [Placed(_address(self.window), value.to_bytes(-(-value.bit_length() // 8), "little"), True)]


@dataclass(frozen=True, eq=False)
class Digest(Field):
    """Bytes of any length, of which the core takes as many as an integer has: as that integer, and their number."""

    window: Window
    length_window: Window

    @property
    def described(self) -> str:
        return f"a big-endian number, as an integer in {self.window.name}; its bytes in {self.length_window.name}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {self.window: integer_bytes(datapath), self.length_window: _WORD_BYTES}

    def checked(self, value: Any) -> bytes:
        return as_bytes(self.name, value)

    def placed(self, value: bytes) -> list[Placed]:
        return [Placed(_address(self.window), value[::-1], True), _word(self.length_window, 0, len(value))]


@dataclass(frozen=True, eq=False)
class ShortBytes(Field):
    """Up to `longest` bytes, by default none. Their number is the first word of `length_window`."""

    window: Window
    length_window: Window
    longest: int

    @property
    def default(self) -> bytes:
        return b""

    @property
    def described(self) -> str:
        return f"up to {self.longest} bytes from {self.window.name} on; their number in {self.length_window.name}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {self.window: self.longest, self.length_window: _WORD_BYTES}

    def checked(self, value: Any) -> bytes:
        if len(data := as_bytes(self.name, value)) > self.longest:
            raise InputError(f"{self.name} must be at most {self.longest} bytes, not {len(data)}")
        return data

    def placed(self, value: bytes) -> list[Placed]:
        return [_word(self.length_window, 0, len(value)), *[Placed(_address(self.window), value)] * bool(value)]


@dataclass(frozen=True, eq=False)
class Boolean(Field):
    """One word of a window, which is 0 or 1. It is false by default."""

    window: Window
    word: int = 0

    @property
    def default(self) -> bool:
        return False

    @property
    def described(self) -> str:
        return f"0 or 1 in word {self.word} of {self.window.name}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {self.window: _WORD_BYTES * (self.word + 1)}

    def checked(self, value: Any) -> bool:
        return bool(value)

    def placed(self, value: bool) -> list[Placed]:
        return [_word(self.window, self.word, value)]


@dataclass(frozen=True, eq=False)
class Message(Field):
    """Bytes or a file of any length, which the host streams in chunks while the job runs."""

    read_twice_unless: Boolean | None = None
    """If set, the core reads the message twice, unless the job sets that field."""

    @property
    def described(self) -> str:
        return "streamed" + (f" twice, or once with `{self.read_twice_unless.name}`" if self.read_twice_unless else "")

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {Window.CHUNK0: CHUNK_BYTES, Window.CHUNK_LENGTH: _WORD_BYTES}


@dataclass(frozen=True, eq=False, kw_only=True)
class HashedMessage(Message):
    """A message whose digest the core writes where the host would otherwise have."""

    digest: Digest

    @property
    def described(self) -> str:
        return f"streamed; its digest replaces {self.digest.window.name} and {self.digest.length_window.name}"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return super().windows(datapath) | self.digest.windows(datapath)


@dataclass(frozen=True, eq=False)
class HashChoice(Field):
    """A key of HASHES. The port takes the bytes of its digest, in one word."""

    window: Window
    follows_curve: bool = False
    """Whether it may be left out, for the hash that suits the job's curve."""

    @property
    def is_optional(self) -> bool:
        return self.follows_curve

    def default_in(self, inputs: Mapping[str, Any]) -> str:
        return default_hash(inputs["curve"])

    @property
    def described(self) -> str:
        return f"32, 48 or 64 in {self.window.name}, for SHA-256, SHA-384 or SHA-512"

    def windows(self, datapath: Datapath) -> dict[Window, int]:
        return {self.window: _WORD_BYTES}

    def checked(self, value: Any) -> str:
        return hash_named(value)

    def placed(self, value: str) -> list[Placed]:
        return [_word(self.window, 0, HASHES[value])]


@dataclass(frozen=True, eq=False, kw_only=True)
class HashResult(Bytes):
    """As many of the bytes as the chosen hash gives. Zeros follow them."""

    choice: HashChoice

    @property
    def described(self) -> str:
        return f"up to {super().described}, half in each"

    def placed(self, value: bytes) -> list[Placed]:
        return super().placed(value.ljust(self.size, b"\0"))


@dataclass(frozen=True, eq=False)
class Switch(Field):
    """True in every job of this operation. A job in which it is false or missing is one of another."""

    @property
    def default(self) -> bool:
        return True

    @property
    def described(self) -> str:
        return "true"


@dataclass(frozen=True, eq=False)
class LoadedCurve(Field):
    """A Weierstrass curve. The host loads it once, and a command then names its slot."""

    @property
    def described(self) -> str:
        return "a loaded curve, named in COMMAND"


def hash_named(name: object) -> str:
    """The key of HASHES for a name in any letter case, with a hyphen or without. Raises InputError for any other."""
    if not isinstance(name, str):
        raise InputError(f"hash must be one of the names {', '.join(HASHES)}")
    if (key := name.lower().replace("-", "")) not in HASHES:
        raise unknown("hash", name, HASHES)
    return key


def default_hash(curve: Curve | str) -> str:
    """The shortest hash that is as long as the curve, or else the longest."""
    bits = as_curve(curve).bits
    return next((name for name, size in HASHES.items() if bits <= 8 * size), "sha512")


def integer_bytes(datapath: Datapath) -> int:
    if not isinstance(datapath.field, Montgomery):
        raise CompileError("only a datapath that loads curves has integer fields")
    return datapath.field.size


def as_bytes(name: str, value: Any) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise InputError(f"{name} must be bytes, not {type(value).__name__}")
    return bytes(value)


def _address(window: int) -> int:
    return window * WINDOW_BYTES


def _word(window: Window, word: int, value: int) -> Placed:
    return Placed(_address(window) + _WORD_BYTES * word, value.to_bytes(_WORD_BYTES, "little"))
