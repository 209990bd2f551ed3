"""ECDH and ECDSA on parsed EC keys, in OpenSSL's encodings."""

import hashlib
from typing import BinaryIO

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature

from karat._core import Core
from karat._curves import Curve
from karat._errors import InputError
from karat._files import as_stream

Key = ec.EllipticCurvePrivateKey | ec.EllipticCurvePublicKey

_HASHES = "sha1", "sha224", "sha256", "sha384", "sha512", "sha3-224", "sha3-256", "sha3-384", "sha3-512"
_OUT_OF_RANGE = "the private key is not between 1 and n - 1, or the peer's point is not on its curve"


def curve_of(key: Key) -> Curve:
    try:
        return Curve.named(key.curve.name)
    except InputError:
        raise InputError(f"the key is on {key.curve.name}; give that curve's values in a job instead") from None


def derive(core: Core, private: ec.EllipticCurvePrivateKey, peer: ec.EllipticCurvePublicKey) -> bytes:
    x, _ = _multiple(core, private, _point(peer))
    return x.to_bytes(-(-curve_of(private).p.bit_length() // 8))


def public_key(core: Core, private: ec.EllipticCurvePrivateKey) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicNumbers(*_multiple(core, private, None), private.curve).public_key()


def digest(key: Key, message: bytes | BinaryIO, name: str | None) -> bytes:
    """By default SHA-256, SHA-384 or SHA-512: the shortest that is as long as the curve."""
    if name is None:
        name = next((f"sha{bits}" for bits in (256, 384) if curve_of(key).bits <= bits), "sha512")
    known = name.lower().replace("_", "-").replace("sha2-", "sha").replace("sha-", "sha")
    if known not in _HASHES:
        raise InputError(f"unknown hash; choose from {', '.join(_HASHES)}")
    state = hashlib.new(known.replace("-", "_"))
    stream = as_stream(message)
    while block := stream.read(1 << 16):
        state.update(block)
    return state.digest()


def sign(core: Core, private: ec.EllipticCurvePrivateKey, digest: bytes) -> bytes:
    signature = core.ecdsa_sign(curve_of(private), private.private_numbers().private_value, digest).signature
    if signature is None:
        raise InputError(_OUT_OF_RANGE)
    return encode_dss_signature(*signature)


def verify(core: Core, key: Key, digest: bytes, signature: bytes) -> bool:
    try:
        pair = decode_dss_signature(signature)
    except ValueError:
        return False
    public = _multiple(core, key, None) if isinstance(key, ec.EllipticCurvePrivateKey) else _point(key)
    return core.ecdsa_verify(curve_of(key), public, digest, pair).valid


def _point(key: ec.EllipticCurvePublicKey) -> tuple[int, int]:
    numbers = key.public_numbers()
    return numbers.x, numbers.y


def _multiple(core: Core, private: ec.EllipticCurvePrivateKey, point: tuple[int, int] | None) -> tuple[int, int]:
    result = core.point_mul(curve_of(private), private.private_numbers().private_value, point).point
    if result is None:
        raise InputError(_OUT_OF_RANGE)
    return result
