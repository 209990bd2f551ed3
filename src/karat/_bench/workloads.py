"""The jobs that the benchmark times, each on a core and in OpenSSL."""

import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

from karat._api.core import Core
from karat._common.errors import CoreError
from karat._spec.oracle import NIST_CURVES, accepts, arbitrary, ecdsa_on

_MESSAGE = bytes(range(136))
_CURVE_BITS = {"weierstrass256": (192, 224, 256), "weierstrass384": (384,), "weierstrass521": (521,)}
_DIGEST_BYTES = {192: 32, 224: 32, 256: 32, 384: 48, 521: 64}


@dataclass(frozen=True)
class Workload:
    title: str
    on_core: Callable[[], bool]
    """Runs one job, and tells whether OpenSSL agrees with its answer."""
    in_openssl: Callable[[], object]
    is_charted: bool = True
    """A narrower curve runs the same program as the widest."""

    def run(self, core: Core) -> tuple[int, int]:
        """The cycles of the job, and those from the driver's first access to its last."""
        began = core._simulation.edges
        if not self.on_core():
            raise CoreError(f"OpenSSL disagrees with the {core.name} core on {self.title}")
        on_bus = core._simulation.edges - began
        return core._cycles(), on_bus

    def openssl_us(self) -> float:
        """Processor time, of the quickest of several batches."""
        calls = 50
        return 1e6 * min(timeit.repeat(self.in_openssl, timer=time.process_time, repeat=7, number=calls)) / calls


def workloads(core: Core) -> Iterator[Workload]:
    """Run each before taking the next: signing uses the key of the key generation before it."""
    if "x448" in core.operations:
        ours, theirs = (X448PrivateKey.from_private_bytes(arbitrary(name, 56)) for name in ("ours", "theirs"))
        scalar, peer = ours.private_bytes_raw(), theirs.public_key()
        exchange = partial(ours.exchange, peer)
        yield Workload("X448", lambda: core.x448(scalar, peer.public_bytes_raw()).u == exchange(), exchange)
    if "ed448_sign" in core.operations:
        yield from _ed448(core)
    for bits in _CURVE_BITS.get(core.name, ()):
        yield from _on_curve(core, NIST_CURVES[bits])


def _ed448(core: Core) -> Iterator[Workload]:
    secret = arbitrary("signer", 57)
    key = Ed448PrivateKey.from_private_bytes(secret)
    public, signature = key.public_key().public_bytes_raw(), key.sign(_MESSAGE)

    def with_secret(suffix: str, by_ladder: bool) -> Iterator[Workload]:
        yield Workload(
            f"Ed448 key generation{suffix}",
            lambda: core.ed448_keygen(secret, by_ladder=by_ladder).public == public,
            lambda: Ed448PrivateKey.from_private_bytes(secret).public_key(),
        )
        yield Workload(
            f"Ed448 signing{suffix}",
            lambda: core.ed448_sign(_MESSAGE, by_ladder=by_ladder).signature == signature,
            partial(key.sign, _MESSAGE),
        )

    yield from with_secret("", by_ladder=False)
    yield Workload(
        "Ed448 verification",
        lambda: core.ed448_verify(public, _MESSAGE, signature).valid,
        partial(key.public_key().verify, signature, _MESSAGE),
    )
    if not core.protected:
        yield from with_secret(", by the ladder", by_ladder=True)


def _on_curve(core: Core, curve: ec.EllipticCurve) -> Iterator[Workload]:
    name, is_widest = f"P-{curve.key_size}", core.name.endswith(str(curve.key_size))
    secret, other = (int.from_bytes(arbitrary(owner, curve.key_size // 8 - 1)) for owner in ("ours", "theirs"))
    key, peer = ec.derive_private_key(secret, curve), ec.derive_private_key(other, curve).public_key()
    digest = arbitrary("digest", _DIGEST_BYTES[curve.key_size])
    public, ecdsa = key.public_key(), ecdsa_on(digest)
    ours, theirs, signature = public.public_numbers(), peer.public_numbers(), key.sign(digest, ecdsa)
    exchange = partial(key.exchange, ec.ECDH(), peer)

    def multiplies() -> bool:
        point = core.point_mul(name, secret, (theirs.x, theirs.y)).point
        return point is not None and point[0] == int.from_bytes(exchange())

    def signs() -> bool:
        return accepts(public, digest, core.ecdsa_sign(name, secret, digest).signature)

    def verifies() -> bool:
        return core.ecdsa_verify(name, (ours.x, ours.y), digest, utils.decode_dss_signature(signature)).valid

    core._curve("point_mul", name)
    yield Workload(f"{name} multiplication", multiplies, exchange, is_widest)
    yield Workload(f"{name} signing", signs, partial(key.sign, digest, ecdsa), is_widest)
    yield Workload(f"{name} verification", verifies, partial(public.verify, signature, digest, ecdsa), is_widest)
