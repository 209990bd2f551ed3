"""A core in the simulator or on a board, as the Python API shows it."""

from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Literal, Self, cast

from karat._api.results import (
    EcdsaResult,
    HashResult,
    KeygenResult,
    PointResult,
    SignResult,
    VerifyResult,
    X448Result,
    X25519Result,
)
from karat._common.curves import Curve, as_curve
from karat._common.errors import InputError
from karat._common.files import replacing
from karat._sim.build import WAVE_FORMATS, simulator_of
from karat._sim.connection import Connection
from karat._sim.device import Device
from karat._sim.driver import Driver
from karat._sim.key_store import KeyResult, Slot
from karat._sim.simulation import Simulation
from karat._spec.build import Build, OperationNames
from karat._spec.fields import hash_named
from karat._spec.operation import Operation, Values
from karat._spec.operations.eddsa import (
    ED448_KEYGEN,
    ED448_KEYGEN_BY_LADDER,
    ED448_SIGN,
    ED448_SIGN_BY_LADDER,
    ED448_SIGN_HEDGED,
    ED448_VERIFY,
    ED25519_KEYGEN,
    ED25519_SIGN,
    ED25519_SIGN_HEDGED,
    ED25519_VERIFY,
)
from karat._spec.operations.exchange import X448, X25519
from karat._spec.operations.hashed_ecdsa import (
    ECDSA_SIGN_DETERMINISTIC,
    ECDSA_SIGN_MESSAGE,
    ECDSA_SIGN_MESSAGE_DETERMINISTIC,
    ECDSA_SIGN_MESSAGE_WITH_NONCE,
    ECDSA_VERIFY_MESSAGE,
)
from karat._spec.operations.hashing import HASH
from karat._spec.operations.weierstrass import ECDH_KEY, ECDSA_SIGN, ECDSA_SIGN_WITH_NONCE, ECDSA_VERIFY, POINT_MUL

X448_BASE_POINT = (5).to_bytes(56, "little")
X25519_BASE_POINT = (9).to_bytes(32, "little")


class Core:
    """The RTL of a core in Verilator, driven through the C driver. Use it in a `with` block, from one thread.

    `seed` makes the entropy input repeatable. `waves` names a `.fst` or `.vcd` file, which is written on closing.
    `family` chooses the multipliers. A `protected` core takes a key in two parts too: then it is the XOR of the
    value and `share`. `operations` builds the core with those alone, and `bits` narrows `mini`.

    With `device`, a serial port, the core is that of the board behind it, and `name` may be None. It is reset on
    opening and on closing. If the board's core is not what the other arguments ask for, that is a DeviceError.

    A method that is given a secret loads it into key slot 0. With a `Slot` in its place, it uses that slot's key, and
    its `curve` may be None.
    """

    def __init__(
        self,
        name: str | None,
        *,
        protected: bool = False,
        seed: int | None = None,
        waves: str | PathLike[str] | None = None,
        family: str = "xc7",
        operations: OperationNames = None,
        bits: int | None = None,
        device: str | PathLike[str] | None = None,
    ) -> None:
        if device is not None:
            if waves is not None:
                raise InputError("a board records no waves; leave out either the waves or the device")
            board = Device(device, seed)
            with ExitStack() as stack:
                stack.callback(board.close)
                board.require(name, protected, operations, bits)
                self._attach(board.build, board, stack)
            return
        if name is None:
            raise InputError("name a core, or give a device")
        build = Build.of(name, protected, operations, bits=bits)
        wave_format = None if waves is None else Path(waves).suffix.lower().removeprefix(".")
        if wave_format not in (None, *WAVE_FORMATS):
            raise InputError(f"cannot tell the format of {waves}: end the name of a waves file in .fst or .vcd")
        with ExitStack() as stack:
            # Waves show the key.
            draft = None if waves is None else stack.enter_context(replacing(Path(waves), secret=True))
            self._attach(build, Simulation(simulator_of(build, family, wave_format), draft, seed), stack)

    def _attach(self, build: Build, connection: Connection, stack: ExitStack) -> None:
        """Takes over the connection and all that the stack holds, which are closed with the core."""
        self.name, self.protected, self.operations = build.core.name, build.protected, build.all_names
        self._build, self._connection, self._driver = build, connection, Driver(build, connection)
        stack.callback(connection.close)
        self._resources = stack.pop_all()

    @property
    def _simulation(self) -> Simulation:
        """For what only a simulator shows, such as its pins."""
        assert isinstance(self._connection, Simulation)
        return self._connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self._resources.__exit__(kind, error, None)

    def close(self) -> None:
        self._resources.close()

    def x448(self, scalar: bytes | Slot, u: bytes = X448_BASE_POINT, *, share: bytes | None = None) -> X448Result:
        """The function X448 of RFC 7748. Without `u`, the public key of `scalar`."""
        answer = self._driver.run(X448, {"scalar": scalar, "u": u}, share)
        return X448Result(answer.outputs["u"], answer.status == "zero", cast(int, answer.cycles))

    def ed448_keygen(
        self, secret: bytes | Slot, *, by_ladder: bool = False, share: bytes | None = None
    ) -> KeygenResult:
        """Loads a secret and derives its public key. It signs until another key, X448 too, replaces it.

        `by_ladder` takes the published method instead of the combs: the same result, for comparing cycles.
        """
        answer = self._driver.run(ED448_KEYGEN_BY_LADDER if by_ladder else ED448_KEYGEN, {"secret": secret}, share)
        return KeygenResult(answer.outputs["public"], cast(int, answer.cycles))

    def ed448_sign(
        self,
        message: bytes | BinaryIO,
        *,
        context: bytes = b"",
        prehash: bool = False,
        by_ladder: bool = False,
        hedged: bool = False,
        key: Slot | None = None,
    ) -> SignResult:
        """Signs with `key`, or with that of the last `ed448_keygen`. A file is read from where it stands, twice.

        A `hedged` signature also takes entropy, and so is not the RFC's, but verifies like it.
        """
        if by_ladder and hedged:
            raise InputError("by_ladder and hedged cannot be given together")
        operation = ED448_SIGN_BY_LADDER if by_ladder else ED448_SIGN_HEDGED if hedged else ED448_SIGN
        return self._sign_by_eddsa(operation, {"message": message, "context": context, "prehash": prehash}, key)

    def _sign_by_eddsa(self, operation: Operation, inputs: Values, key: Slot | None) -> SignResult:
        if key is not None and not isinstance(key, Slot):
            raise InputError(f"key must be a Slot, not {type(key).__name__}")
        answer = self._driver.run(operation, {**inputs, "secret": key} if key else inputs)
        return SignResult(answer.outputs["signature"], cast(int, answer.cycles))

    def ed448_verify(
        self, public: bytes, message: bytes | BinaryIO, signature: bytes, *, context: bytes = b"", prehash: bool = False
    ) -> VerifyResult:
        inputs = {"public": public, "message": message, "signature": signature, "context": context, "prehash": prehash}
        answer = self._driver.run(ED448_VERIFY, inputs)
        return VerifyResult(answer.status == "ok", answer.cycles)

    def x25519(self, scalar: bytes | Slot, u: bytes = X25519_BASE_POINT, *, share: bytes | None = None) -> X25519Result:
        """The function X25519 of RFC 7748. Without `u`, the public key of `scalar`."""
        answer = self._driver.run(X25519, {"scalar": scalar, "u": u}, share)
        return X25519Result(answer.outputs["u"], answer.status == "zero", cast(int, answer.cycles))

    def ed25519_keygen(self, secret: bytes | Slot, *, share: bytes | None = None) -> KeygenResult:
        """Loads a secret and derives its public key. It signs until another key of any kind replaces it."""
        answer = self._driver.run(ED25519_KEYGEN, {"secret": secret}, share)
        return KeygenResult(answer.outputs["public"], cast(int, answer.cycles))

    def ed25519_sign(
        self,
        message: bytes | BinaryIO,
        *,
        context: bytes = b"",
        prehash: bool = False,
        hedged: bool = False,
        key: Slot | None = None,
    ) -> SignResult:
        """As `ed448_sign`. A context selects Ed25519ctx, and `prehash` Ed25519ph."""
        operation = ED25519_SIGN_HEDGED if hedged else ED25519_SIGN
        return self._sign_by_eddsa(operation, {"message": message, "context": context, "prehash": prehash}, key)

    def ed25519_verify(
        self, public: bytes, message: bytes | BinaryIO, signature: bytes, *, context: bytes = b"", prehash: bool = False
    ) -> VerifyResult:
        inputs = {"public": public, "message": message, "signature": signature, "context": context, "prehash": prehash}
        answer = self._driver.run(ED25519_VERIFY, inputs)
        return VerifyResult(answer.status == "ok", answer.cycles)

    def hash(self, name: str, message: bytes | BinaryIO) -> HashResult:
        """`name` is sha256, sha384 or sha512."""
        answer = self._driver.run(HASH, {"hash": name, "message": message})
        return HashResult(answer.outputs["digest"], cast(int, answer.cycles))

    def point_mul(
        self,
        curve: Curve | str | None,
        scalar: int | Slot,
        point: tuple[int, int] | None = None,
        *,
        share: int | None = None,
    ) -> PointResult:
        """The scalar times a point, by default the generator. A curve is loaded when it is first used."""
        self._build.require(POINT_MUL)
        if isinstance(scalar, Slot):
            curve = self._driver.keys.curve_for(scalar.number, ECDH_KEY, curve)
        curve = as_curve(curve)
        x, y = (curve.gx, curve.gy) if point is None else point
        answer = self._driver.run(POINT_MUL, {"curve": curve, "scalar": scalar, "x": x, "y": y}, share)
        multiple = (answer.outputs["x"], answer.outputs["y"]) if answer.outputs else None
        return PointResult(cast(Literal["ok", "infinity", "invalid"], answer.status), multiple, answer.cycles)

    def ecdsa_sign(
        self,
        curve: Curve | str | None,
        secret: int | Slot,
        digest: bytes,
        *,
        nonce: int | None = None,
        share: int | None = None,
        deterministic: bool = False,
        hash: str | None = None,
    ) -> EcdsaResult:
        """The core derives the nonce from entropy, key and digest. Give one only for known-answer tests.

        `deterministic` derives it by RFC 6979 instead, with `hash`, which is by default as long as the curve.
        """
        forms = ECDSA_SIGN, ECDSA_SIGN_WITH_NONCE, ECDSA_SIGN_DETERMINISTIC
        inputs = {"curve": curve, "secret": secret, "digest": digest, **_hash_input(hash)}
        return self._sign(forms, inputs, nonce, share, deterministic)

    def ecdsa_sign_message(
        self,
        curve: Curve | str | None,
        secret: int | Slot,
        message: bytes | BinaryIO,
        *,
        nonce: int | None = None,
        share: int | None = None,
        deterministic: bool = False,
        hash: str | None = None,
    ) -> EcdsaResult:
        """As `ecdsa_sign`, on a message that the core hashes with `hash`."""
        forms = ECDSA_SIGN_MESSAGE, ECDSA_SIGN_MESSAGE_WITH_NONCE, ECDSA_SIGN_MESSAGE_DETERMINISTIC
        inputs = {"curve": curve, "secret": secret, "message": message, **_hash_input(hash)}
        return self._sign(forms, inputs, nonce, share, deterministic)

    def _sign(
        self, forms: tuple[Operation, ...], inputs: Values, nonce: int | None, share: int | None, deterministic: bool
    ) -> EcdsaResult:
        drawing, given, deriving = forms
        self._build.require(ECDSA_SIGN)
        if nonce is not None and deterministic:
            raise InputError("nonce and deterministic cannot be given together")
        if nonce is not None and share is not None:
            raise InputError("a key that signs with a given nonce is no secret; leave out the share")
        operation = deriving if deterministic else drawing if nonce is None else given
        answer = self._driver.run(operation, {**inputs, "nonce": nonce}, share)
        return EcdsaResult((answer.outputs["r"], answer.outputs["s"]) if answer.outputs else None, answer.cycles)

    def ecdsa_verify(
        self, curve: Curve | str, public: tuple[int, int], digest: bytes, signature: tuple[int, int]
    ) -> VerifyResult:
        return self._verify(ECDSA_VERIFY, {"curve": curve, "digest": digest}, public, signature)

    def ecdsa_verify_message(
        self,
        curve: Curve | str,
        public: tuple[int, int],
        message: bytes | BinaryIO,
        signature: tuple[int, int],
        *,
        hash: str | None = None,
    ) -> VerifyResult:
        """The core hashes the message with `hash`, which is by default as long as the curve."""
        inputs = {"curve": curve, "message": message, **_hash_input(hash)}
        return self._verify(ECDSA_VERIFY_MESSAGE, inputs, public, signature)

    def _verify(
        self, operation: Operation, inputs: Values, public: tuple[int, int], signature: tuple[int, int]
    ) -> VerifyResult:
        values = {"x": public[0], "y": public[1], "r": signature[0], "s": signature[1]}
        answer = self._driver.run(operation, {**inputs, **values})
        return VerifyResult(answer.status == "ok", answer.cycles)

    def key_generate(
        self, slot: int, kind: str, curve: Curve | str | None = None, *, deterministic: bool = False
    ) -> KeyResult:
        """Has the core make a key, which never leaves it.

        `kind` is x448, x25519, ed448, ed25519, ecdh or ecdsa. The last two need a named curve. `deterministic` permits
        RFC 6979.
        """
        return self._driver.keys.generate(slot, kind, curve, deterministic)

    def key_load(
        self,
        slot: int,
        kind: str,
        secret: bytes | int,
        curve: Curve | str | None = None,
        *,
        deterministic: bool = True,
        share: bytes | int | None = None,
    ) -> KeyResult:
        """As `key_generate`, for a key that you have, on any curve. One that is out of range leaves the slot empty."""
        return self._driver.keys.load(slot, kind, secret, curve, deterministic, share)

    def key_public(self, slot: int) -> KeyResult:
        return self._driver.keys.public(slot)

    def key_lock(self, slot: int) -> None:
        """For as long as this core lives, the key can be used, but neither replaced nor erased, except by `zeroize`."""
        self._driver.keys.lock(slot)

    def key_erase(self, slot: int) -> None:
        self._driver.keys.erase(slot)

    def zeroize(self) -> None:
        """Clears every key and all other data in the core."""
        self._connection.drive("zeroize")


def _hash_input(name: str | None) -> Values:
    return {} if name is None else {"hash": hash_named(name)}
