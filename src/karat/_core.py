"""A simulated core, as the Python API shows it."""

import ctypes
from contextlib import ExitStack
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self

from karat._cores import CORES, check_core, check_operation, rtl_sources, top_module
from karat._errors import InputError
from karat._files import replacing
from karat._sim.build import WAVE_FORMATS, build_simulator
from karat._sim.messages import ed448_options, streamed
from karat._sim.simulation import DriverStatus, Simulation

X448_BYTES = 56
ED448_KEY_BYTES = 57
ED448_SIGNATURE_BYTES = 114
ED448_LONGEST_CONTEXT = 255
X448_BASE_POINT = (5).to_bytes(X448_BYTES, "little")


@dataclass(frozen=True)
class X448Result:
    u: bytes = field(repr=False)
    is_zero: bool
    """The core's flag for an all-zero `u`, which must not be used as a shared secret."""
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
    """True only if the signature holds. `cycles` is None for a value of the wrong length, which no register holds."""

    valid: bool
    cycles: int | None

    def __bool__(self) -> bool:
        return self.valid


class Core:
    """The RTL of a core in Verilator, driven through the C driver. Use it in a `with` block, from one thread.

    `seed` makes the entropy input repeatable. `waves` names a `.fst` or `.vcd` file, which is written on closing.
    """

    def __init__(
        self,
        name: str,
        *,
        protected: bool = False,
        seed: int | None = None,
        waves: str | PathLike[str] | None = None,
    ) -> None:
        check_core(name, protected)
        self.name = name
        self.operations = CORES[name]
        wave_format = None if waves is None else Path(waves).suffix.lower().removeprefix(".")
        if wave_format not in (None, *WAVE_FORMATS):
            raise InputError(f"cannot tell the format of {waves}: end the name of a waves file in .fst or .vcd")
        with ExitStack() as stack:
            # Waves show the key.
            draft = None if waves is None else stack.enter_context(replacing(Path(waves), secret=True))
            top = top_module(name)
            self._simulation = Simulation(build_simulator(rtl_sources(top), top, wave_format), draft, seed)
            stack.callback(self._simulation.close)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self._resources.__exit__(kind, error, None)

    def close(self) -> None:
        self._resources.close()

    def x448(self, scalar: bytes, u: bytes = X448_BASE_POINT) -> X448Result:
        """The function X448 of RFC 7748. Without `u`, the public key of `scalar`."""
        result = ctypes.create_string_buffer(X448_BYTES)
        arguments = _sized("scalar", scalar, X448_BYTES), _sized("u", u, X448_BYTES)
        status = self._simulation.drive("x448", result, *arguments)
        return X448Result(result.raw, status is DriverStatus.ZERO, self._cycles())

    def ed448_keygen(self, secret: bytes, *, by_ladder: bool = False) -> KeygenResult:
        """Loads a secret and derives its public key. It signs until another key, X448 too, is loaded.

        `by_ladder` takes the published method instead of the combs: the same result, for comparing cycles.
        """
        check_operation(self.name, "ed448_keygen")
        public = ctypes.create_string_buffer(ED448_KEY_BYTES)
        self._simulation.drive("ed448_keygen_start", _sized("secret", secret, ED448_KEY_BYTES), bool(by_ladder))
        self._simulation.drive("wait")
        self._simulation.drive("ed448_keygen_finish", public)
        return KeygenResult(public.raw, self._cycles())

    def ed448_sign(
        self, message: bytes | BinaryIO, *, context: bytes = b"", prehash: bool = False, by_ladder: bool = False
    ) -> SignResult:
        """Signs with the key of the last `ed448_keygen`. A file is read from where it stands, twice, in small parts."""
        check_operation(self.name, "ed448_sign")
        signature = ctypes.create_string_buffer(ED448_SIGNATURE_BYTES)
        options = ed448_options(_context(context), prehash, by_ladder)
        with streamed(message, rereads=not prehash) as source:
            self._simulation.drive("ed448_sign", signature, source, options)
        return SignResult(signature.raw, self._cycles())

    def ed448_verify(
        self, public: bytes, message: bytes | BinaryIO, signature: bytes, *, context: bytes = b"", prehash: bool = False
    ) -> VerifyResult:
        check_operation(self.name, "ed448_verify")
        options = ed448_options(_context(context), prehash, by_ladder=False)
        public, signature = _bytes("public", public), _bytes("signature", signature)
        if (len(public), len(signature)) != (ED448_KEY_BYTES, ED448_SIGNATURE_BYTES):
            return VerifyResult(valid=False, cycles=None)
        with streamed(message, rereads=False) as source:
            status = self._simulation.drive("ed448_verify", signature, public, source, options)
        return VerifyResult(status is DriverStatus.OK, self._cycles())

    def _cycles(self) -> int:
        return self._simulation.call_driver("cycles")

    def zeroize(self) -> None:
        """Clears the key and all other data in the core."""
        self._simulation.drive("zeroize")


def _bytes(name: str, value: bytes) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise InputError(f"{name} must be bytes, not {type(value).__name__}")
    return bytes(value)


def _sized(name: str, value: bytes, size: int) -> bytes:
    if len(value := _bytes(name, value)) != size:
        raise InputError(f"{name} must be {size} bytes, not {len(value)}")
    return value


def _context(context: bytes) -> bytes:
    if len(context := _bytes("context", context)) > ED448_LONGEST_CONTEXT:
        raise InputError(f"context must be at most {ED448_LONGEST_CONTEXT} bytes, not {len(context)}")
    return context
