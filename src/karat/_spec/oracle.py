"""Helpers for checking results against OpenSSL. They never supply a result in a core's place."""

import hashlib

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA224, SHA256, SHA384, SHA512

from karat._common.curves import NAMED_CURVES, Curve

NIST_CURVES = {192: ec.SECP192R1(), 224: ec.SECP224R1(), 256: ec.SECP256R1(), 384: ec.SECP384R1(), 521: ec.SECP521R1()}

_HASHES = {hashing.digest_size: hashing for hashing in (SHA224(), SHA256(), SHA384(), SHA512())}


def in_openssl(curve: Curve) -> ec.EllipticCurve:
    """For secp256k1 or a NIST curve."""
    return ec.SECP256K1() if curve == NAMED_CURVES["secp256k1"] else NIST_CURVES[curve.bits]


def arbitrary(label: str, size: int) -> bytes:
    """Reproducible bytes derived from a label. Anyone can derive them, so they are no secret."""
    return hashlib.shake_256(label.encode()).digest(size)


def leftmost_bits(digest: bytes, n: int) -> int:
    """The number that ECDSA makes of a digest."""
    return int.from_bytes(digest) >> max(0, 8 * len(digest) - n.bit_length())


def ecdsa_on(digest: bytes) -> ec.ECDSA:
    return ec.ECDSA(utils.Prehashed(_HASHES[len(digest)]))


def accepts(public: ec.EllipticCurvePublicKey, digest: bytes, signature: tuple[int, int] | None) -> bool:
    try:
        public.verify(utils.encode_dss_signature(*signature or (0, 0)), digest, ecdsa_on(digest))
    except InvalidSignature:
        return False
    return True
