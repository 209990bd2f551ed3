"""The results of a core's operations. `cycles` is None if no job ran because an input does not fit the core."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class X448Result:
    u: bytes = field(repr=False)
    is_zero: bool
    """The core's flag for an all-zero `u`, which must not be used as a shared secret."""
    cycles: int


@dataclass(frozen=True)
class X25519Result(X448Result):
    """The same fields, with 32 bytes in `u`."""


@dataclass(frozen=True)
class HashResult:
    digest: bytes
    cycles: int


@dataclass(frozen=True)
class KeygenResult:
    public: bytes
    cycles: int


@dataclass(frozen=True)
class SignResult:
    signature: bytes
    cycles: int


@dataclass(frozen=True)
class VerifyResult:
    """True only if the signature holds."""

    valid: bool
    cycles: int | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class PointResult:
    """`point` is (x, y) if the status is ok."""

    status: Literal["ok", "infinity", "invalid"]
    point: tuple[int, int] | None = field(repr=False)
    cycles: int | None


@dataclass(frozen=True)
class EcdsaResult:
    """`signature` is (r, s), or None if the secret or the nonce is invalid."""

    signature: tuple[int, int] | None
    cycles: int | None
