"""ECDH and ECDSA on parsed EC keys, in OpenSSL's encodings."""

import hashlib
import re
from dataclasses import replace
from typing import BinaryIO

from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature

from karat._api.core import Core
from karat._common.errors import InputError
from karat._common.files import as_stream
from karat._formats.key import EcKey
from karat._formats.points import Point, field_size
from karat._formats.signatures import ecdsa_pair
from karat._spec.fields import HASHES, default_hash

_HASHES = "sha1", "sha224", "sha256", "sha384", "sha512", "sha3-224", "sha3-256", "sha3-384", "sha3-512"
_OUT_OF_RANGE = "the private key is not between 1 and n - 1"
HALVES_DIFFER = "the private key is damaged: it does not match the public key stored with it"
_LONGEST_DIGEST = 64
# Matches a digest that was given as text. In hex or base64 a digest has at least 40 printable characters, except
# SHA-1's in base64, which the second pattern matches. A binary digest practically never begins with so many.
_SPELLED_DIGEST = re.compile(rb"[\s!-~]{40}|[A-Za-z0-9+/]{27}=")


def derive(core: Core, private: EcKey, peer: EcKey) -> bytes:
    point = core.point_mul(private.curve, _secret(core, private), peer.point).point
    if point is None:
        _public_point(core, private)  # Raises if the private key, not the peer's, is invalid.
        raise InputError("the peer's point is outside the subgroup of order n; get another key")
    return point[0].to_bytes(field_size(private.curve))


def public_key(core: Core, private: EcKey) -> EcKey:
    return replace(private, secret=None, point=_public_point(core, private))


def digest(key: EcKey, message: bytes | BinaryIO, name: str | None) -> bytes:
    """Hashes the message with the hash `name`. With "none", the message is taken as a digest already.

    The default is the shortest of SHA-256, SHA-384 and SHA-512 that is as long as the curve, or else SHA-512.
    """
    known = default_hash(key.curve) if name is None else _spelled_plainly(name)
    if known == "none":
        return _ready_digest(as_stream(message))
    if known not in _HASHES:
        raise InputError(f"unknown hash; choose from {', '.join(_HASHES)}, or none for a digest")
    state = hashlib.new(known.replace("-", "_"))
    stream = as_stream(message)
    while block := stream.read(1 << 16):
        state.update(block)
    return state.digest()


def require_hash_of_core(name: str | None) -> None:
    """RFC 6979 derives its nonce by the message's own hash, so the core must have that."""
    if name is not None and _spelled_plainly(name) not in (*HASHES, "none"):
        raise InputError(f"a deterministic signature needs a hash that the core has: {', '.join(HASHES)}")


def hash_of(digest: bytes) -> str:
    """The core's hash whose digests have this length."""
    if name := next((name for name, size in HASHES.items() if size == len(digest)), None):
        return name
    raise InputError(
        f"a deterministic signature needs a digest of {', '.join(HASHES)}; this one has {len(digest)} bytes"
    )


def _spelled_plainly(name: str) -> str:
    return name.lower().replace("_", "-").replace("sha2-", "sha").replace("sha-", "sha")


def _ready_digest(stream: BinaryIO) -> bytes:
    """Reads an input that is already a digest, and refuses one that is empty, text or too long.

    ECDSA would truncate a long input, and so sign only the start of what is most likely a message.
    """
    given = b""
    while len(given) <= _LONGEST_DIGEST and (more := stream.read(_LONGEST_DIGEST + 1)):
        given += more
    if _SPELLED_DIGEST.match(given):
        cause = "text"
    elif len(given) > _LONGEST_DIGEST:
        cause = f"longer than {_LONGEST_DIGEST} bytes"
    elif not given:
        cause = "empty"
    else:
        return given
    raise InputError(f"the hash none needs a digest's bytes, as from `openssl dgst -binary`, and this input is {cause}")


def sign(core: Core, private: EcKey, digest: bytes, nonce_hash: str | None) -> bytes:
    """With `nonce_hash`, by RFC 6979."""
    secret = _secret(core, private)
    signature = core.ecdsa_sign(
        private.curve, secret, digest, deterministic=bool(nonce_hash), hash=nonce_hash
    ).signature
    if signature is None:
        raise InputError(_OUT_OF_RANGE)
    return encode_dss_signature(*signature)


def verify(core: Core, key: EcKey, digest: bytes, signature: bytes) -> bool:
    if not (pair := ecdsa_pair(key.curve, signature)):
        return False
    public = key.point if key.point and not key.is_private else _public_point(core, key)
    return core.ecdsa_verify(key.curve, public, digest, pair).valid


def _secret(core: Core, private: EcKey) -> int:
    """Returns the secret, checked against the file's public point if it has one: nothing else reveals damage to it."""
    assert private.secret is not None
    if private.point:
        _public_point(core, private)
    return private.secret


def _public_point(core: Core, private: EcKey) -> Point:
    assert private.secret is not None
    point = core.point_mul(private.curve, private.secret).point
    if point is None:
        raise InputError(_OUT_OF_RANGE)
    if private.point not in (None, point):
        raise InputError(HALVES_DIFFER)
    return point
