"""The operations on a secret key, each with fixed public inputs and with OpenSSL as its oracle."""

import hashlib
from abc import ABC, abstractmethod
from random import Random
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

from karat._api.core import ED448_KEY_BYTES, X448_BYTES
from karat._common.errors import unknown
from karat._evidence.target import ProbedCore
from karat._generated.registers import WINDOW_BYTES, Window
from karat._spec.cores import CORES, WEIERSTRASS_BITS, WEIERSTRASS_BYTES, check_operation
from karat._spec.curves import Curve
from karat._spec.oracle import NIST_CURVES, accepts, arbitrary

_MESSAGE = b"Karat's evidence"
_DIGEST = hashlib.sha256(_MESSAGE).digest()


class Operation(ABC):
    """A key is an integer. `value` and `share` are what `split` makes of it."""

    key_bytes: int

    def __init__(self, core: str) -> None:
        self.core = core

    def draw_key(self, generator: Random) -> int:
        return generator.getrandbits(8 * self.key_bytes)

    def split(self, key: int, core: ProbedCore, generator: Random) -> tuple[Any, dict[str, Any]]:
        """The key as its method takes it: on a protected core, as two fresh shares."""
        if not core.protected:
            return self._encoded(key), {}
        share = generator.getrandbits(8 * self.key_bytes)
        return self._encoded(key ^ share), {"share": self._encoded(share)}

    def _encoded(self, key: int) -> Any:
        return key.to_bytes(self.key_bytes, "little")

    def set_up(self, core: ProbedCore) -> None:  # noqa: B027
        """Loads what does not depend on the key."""

    def prepare(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> None:  # noqa: B027
        """Runs the jobs that come before the one under test."""

    @abstractmethod
    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> Any:
        """Runs the job under test. Gives its answer, or None if the core calls the input invalid."""

    @abstractmethod
    def is_right(self, key: int, answer: Any) -> bool: ...

    def difference(self, key: int, answer: Any, other: Any) -> str | None:
        """Between two right answers."""
        return None


class X448(Operation):
    key_bytes = X448_BYTES
    _PEER = X448PrivateKey.from_private_bytes(arbitrary("peer", X448_BYTES)).public_key()

    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> bytes:
        return core.x448(value, self._PEER.public_bytes_raw(), **share).u

    def is_right(self, key: int, answer: Any) -> bool:
        return bool(answer == X448PrivateKey.from_private_bytes(self._encoded(key)).exchange(self._PEER))


class Ed448Keygen(Operation):
    key_bytes = ED448_KEY_BYTES

    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> bytes:
        return core.ed448_keygen(value, **share).public

    def is_right(self, key: int, answer: Any) -> bool:
        return bool(answer == Ed448PrivateKey.from_private_bytes(self._encoded(key)).public_key().public_bytes_raw())


class Ed448Sign(Operation):
    key_bytes = ED448_KEY_BYTES

    def prepare(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> None:
        core.ed448_keygen(value, **share)
        # Or the memory's read register keeps the public key's last byte, which differs with the key and is no secret.
        core.simulation.read(Window.OPERAND0 * WINDOW_BYTES)

    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> bytes:
        return core.ed448_sign(_MESSAGE).signature

    def is_right(self, key: int, answer: Any) -> bool:
        return bool(answer == Ed448PrivateKey.from_private_bytes(self._encoded(key)).sign(_MESSAGE))


class _OnCurve(Operation):
    """On the NIST curve of the core's width."""

    def __init__(self, core: str) -> None:
        super().__init__(core)
        bits = WEIERSTRASS_BITS[core]
        self.key_bytes = WEIERSTRASS_BYTES[core]
        self._name = f"P-{bits}"
        self._order = Curve.named(self._name).n
        self._openssl = NIST_CURVES[bits]

    def draw_key(self, generator: Random) -> int:
        return generator.randrange(1, self._order)

    def _encoded(self, key: int) -> int:
        return key

    def _public(self, scalar: int) -> ec.EllipticCurvePublicKey:
        return ec.derive_private_key(scalar % self._order, self._openssl).public_key()

    def set_up(self, core: ProbedCore) -> None:
        core._curve("point_mul", self._name)


class PointMul(_OnCurve):
    _PEER = int.from_bytes(arbitrary("peer", 80))

    def _multiple(self, scalar: int) -> tuple[int, int]:
        numbers = self._public(scalar * self._PEER).public_numbers()
        return numbers.x, numbers.y

    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> object:
        result = core.point_mul(self._name, value, self._multiple(1), **share)
        return result.status if result.status == "infinity" else result.point

    def is_right(self, key: int, answer: Any) -> bool:
        return bool(answer == self._multiple(key))


class EcdsaSign(_OnCurve):
    def run(self, core: ProbedCore, value: Any, share: dict[str, Any]) -> tuple[int, int] | None:
        return core.ecdsa_sign(self._name, value, _DIGEST, **share).signature

    def is_right(self, key: int, answer: Any) -> bool:
        return accepts(self._public(key), _DIGEST, answer)

    def difference(self, key: int, answer: Any, other: Any) -> str:
        """A valid signature still gives the key away if the fault made its nonce guessable, so show the nonce."""
        nonce, usual = (
            (int.from_bytes(_DIGEST) + r * key) * pow(s, -1, self._order) % self._order for r, s in (answer, other)
        )
        return f"the nonce is {nonce:x}, which differs in {(nonce ^ usual).bit_count()} bits"


OPERATIONS: dict[str, type[Operation]] = {
    "x448": X448,
    "ed448_keygen": Ed448Keygen,
    "ed448_sign": Ed448Sign,
    "point_mul": PointMul,
    "ecdsa_sign": EcdsaSign,
}


def secret_operations(core: str) -> list[str]:
    """The last is the default: signing, where the core can."""
    return [name for name in OPERATIONS if name in CORES[core]]


def operation_of(core: str, name: str) -> Operation:
    if name not in OPERATIONS:
        raise unknown("operation on a secret key", name, secret_operations(core))
    check_operation(core, name)
    return OPERATIONS[name](core)
