"""A simulated core, as the Python API shows it."""

import ctypes
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self

from karat._api.results import EcdsaResult, KeygenResult, PointResult, SignResult, VerifyResult, X448Result
from karat._common.errors import InputError
from karat._common.files import replacing
from karat._rtl.families import as_files, build_sources
from karat._sim.build import WAVE_FORMATS, build_simulator
from karat._sim.messages import ed448_options, streamed
from karat._sim.simulation import DriverStatus, Simulation
from karat._sim.weierstrass import Bytes, CurveSlots, Pair, integer
from karat._spec.cores import (
    CORES,
    WEIERSTRASS_BITS,
    WEIERSTRASS_BYTES,
    check_core,
    check_operation,
    top_module,
)
from karat._spec.curves import Curve, check_curve

X448_BYTES = 56
ED448_KEY_BYTES = 57
ED448_SIGNATURE_BYTES = 114
ED448_LONGEST_CONTEXT = 255
X448_BASE_POINT = (5).to_bytes(X448_BYTES, "little")


class Core:
    """The RTL of a core in Verilator, driven through the C driver. Use it in a `with` block, from one thread.

    `seed` makes the entropy input repeatable. `waves` names a `.fst` or `.vcd` file, which is written on closing.
    `family` chooses the multipliers. A `protected` core takes a key in two parts too: then it is the XOR of the
    value and `share`.
    """

    def __init__(
        self,
        name: str,
        *,
        protected: bool = False,
        seed: int | None = None,
        waves: str | PathLike[str] | None = None,
        family: str = "xc7",
    ) -> None:
        check_core(name)
        self.name = name
        self.protected = bool(protected)
        self.operations = CORES[name]
        wave_format = None if waves is None else Path(waves).suffix.lower().removeprefix(".")
        if wave_format not in (None, *WAVE_FORMATS):
            raise InputError(f"cannot tell the format of {waves}: end the name of a waves file in .fst or .vcd")
        with ExitStack() as stack:
            # Waves show the key.
            draft = None if waves is None else stack.enter_context(replacing(Path(waves), secret=True))
            with as_files(build_sources(name, self.protected, family)) as sources:
                library = build_simulator(sources, top_module(name), wave_format, ["-GProtected=1"] * self.protected)
            self._simulation = Simulation(library, draft, seed)
            stack.callback(self._simulation.close)
            self._curves = CurveSlots(self._simulation)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self._resources.__exit__(kind, error, None)

    def close(self) -> None:
        self._resources.close()

    def x448(self, scalar: bytes, u: bytes = X448_BASE_POINT, *, share: bytes | None = None) -> X448Result:
        """The function X448 of RFC 7748. Without `u`, the public key of `scalar`."""
        check_operation(self.name, "x448")
        result = ctypes.create_string_buffer(X448_BYTES)
        u = _sized("u", u, X448_BYTES)
        self._set_key("x448_set_key", _sized("scalar", scalar, X448_BYTES), self._share(share, X448_BYTES))
        self._simulation.drive("x448_start", u)
        self._simulation.drive("wait")
        status = self._simulation.drive("x448_finish", result)
        return X448Result(result.raw, status is DriverStatus.ZERO, self._cycles())

    def ed448_keygen(self, secret: bytes, *, by_ladder: bool = False, share: bytes | None = None) -> KeygenResult:
        """Loads a secret and derives its public key. It signs until another key, X448 too, is loaded.

        `by_ladder` takes the published method instead of the combs: the same result, for comparing cycles.
        """
        check_operation(self.name, "ed448_keygen")
        public = ctypes.create_string_buffer(ED448_KEY_BYTES)
        secret, by_ladder = _sized("secret", secret, ED448_KEY_BYTES), self._by_ladder(by_ladder)
        if share is None:
            self._simulation.drive("ed448_keygen_start", secret, by_ladder)
        else:
            self._simulation.drive("ed448_keygen_start_shares", secret, self._share(share, ED448_KEY_BYTES))
        self._simulation.drive("wait")
        self._simulation.drive("ed448_keygen_finish", public)
        return KeygenResult(public.raw, self._cycles())

    def ed448_sign(
        self, message: bytes | BinaryIO, *, context: bytes = b"", prehash: bool = False, by_ladder: bool = False
    ) -> SignResult:
        """Signs with the key of the last `ed448_keygen`. A file is read from where it stands, twice, in small parts."""
        check_operation(self.name, "ed448_sign")
        signature = ctypes.create_string_buffer(ED448_SIGNATURE_BYTES)
        options = ed448_options(_context(context), prehash, self._by_ladder(by_ladder))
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

    def point_mul(
        self, curve: Curve | str, scalar: int, point: tuple[int, int] | None = None, *, share: int | None = None
    ) -> PointResult:
        """The scalar times a point, by default the generator. A curve is loaded when it is first used."""
        curve, slot = self._curve("point_mul", curve)
        x, y = (curve.gx, curve.gy) if point is None else point
        if not (values := self._integers(scalar=scalar, x=x, y=y)):
            return PointResult("invalid", None, None)
        result = Pair(WEIERSTRASS_BYTES[self.name])
        self._set_key("ecdh_set_key", slot, values[0], self._integer_share(share))
        status = self._simulation.drive("point_mul", result, slot, *values[1:])
        if status is DriverStatus.OK:
            return PointResult("ok", result.values(), self._cycles())
        return PointResult("infinity" if status is DriverStatus.INFINITY else "invalid", None, self._cycles())

    def ecdsa_sign(
        self, curve: Curve | str, secret: int, digest: bytes, *, nonce: int | None = None, share: int | None = None
    ) -> EcdsaResult:
        """The core draws the nonce from its entropy input. Give one only for known-answer tests."""
        _, slot = self._curve("ecdsa_sign", curve)
        hashed = _digest(digest)
        if nonce is not None and share is not None:
            raise InputError("a key that signs with a given nonce is no secret; leave out the share")
        if not (values := self._integers(secret=secret, nonce=0 if nonce is None else nonce)):
            return EcdsaResult(None, None)
        result = Pair(WEIERSTRASS_BYTES[self.name])
        if nonce is None:
            self._set_key("ecdsa_set_key", slot, values[0], self._integer_share(share))
            status = self._simulation.drive("ecdsa_sign", result, slot, hashed)
        else:
            status = self._simulation.drive("ecdsa_sign_with_nonce", result, slot, hashed, *values)
        return EcdsaResult(result.values() if status is DriverStatus.OK else None, self._cycles())

    def ecdsa_verify(
        self, curve: Curve | str, public: tuple[int, int], digest: bytes, signature: tuple[int, int]
    ) -> VerifyResult:
        _, slot = self._curve("ecdsa_verify", curve)
        hashed = _digest(digest)
        if not (values := self._integers(x=public[0], y=public[1], r=signature[0], s=signature[1])):
            return VerifyResult(valid=False, cycles=None)
        status = self._simulation.drive("ecdsa_verify", slot, *values, hashed)
        return VerifyResult(status is DriverStatus.OK, self._cycles())

    def _curve(self, operation: str, curve: Curve | str) -> tuple[Curve, int]:
        check_operation(self.name, operation)
        curve = Curve.named(curve) if isinstance(curve, str) else curve
        check_curve(curve, self.name, WEIERSTRASS_BITS[self.name])
        return curve, self._curves.slot_of(curve)

    def _integers(self, **values: int) -> list[Bytes]:
        """None of them, if one does not fit the core's registers."""
        size = WEIERSTRASS_BYTES[self.name]
        for name, value in values.items():
            if not isinstance(value, int):
                raise InputError(f"{name} must be an integer, not {type(value).__name__}")
        fit = all(0 <= value < 256**size for value in values.values())
        return [integer(value, size) for value in values.values()] if fit else []

    def _share(self, share: bytes | None, size: int) -> bytes | None:
        if share is not None and not self.protected:
            raise InputError("only a protected core takes a key in shares")
        return None if share is None else _sized("share", share, size)

    def _integer_share(self, share: int | None) -> Bytes | None:
        size = WEIERSTRASS_BYTES[self.name]
        if share is None:
            return None
        if not self._integers(share=share):
            raise InputError(f"share must lie from 0 to 2^{8 * size} - 1")
        return Bytes(self._share(share.to_bytes(size), size), size)

    def _set_key(self, function: str, *arguments: object) -> None:
        """The last argument is the second share, or None."""
        if arguments[-1] is None:
            self._simulation.drive(function, *arguments[:-1])
        else:
            self._simulation.drive(f"{function}_shares", *arguments)

    def _by_ladder(self, wanted: bool) -> bool:
        if wanted and self.protected:
            raise InputError("by_ladder is for comparing plain cores; a protected one has only its combs")
        return bool(wanted)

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


def _digest(digest: bytes) -> Bytes:
    digest = _bytes("digest", digest)
    return Bytes(digest, len(digest))


def _context(context: bytes) -> bytes:
    if len(context := _bytes("context", context)) > ED448_LONGEST_CONTEXT:
        raise InputError(f"context must be at most {ED448_LONGEST_CONTEXT} bytes, not {len(context)}")
    return context
