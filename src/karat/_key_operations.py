"""What the cores do with key files. Each function takes `core`, `protected` and `waves` as the commands do."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey, EllipticCurvePublicKey
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey, Ed448PublicKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey, X448PublicKey

from karat import _ec_keys
from karat._core import Core
from karat._cores import CORES, WEIERSTRASS_BITS, check_core, check_operation
from karat._errors import InputError
from karat._keys import key_type, public_pem, read_key, read_private_key, read_public_key

File = str | PathLike[str]


def derive(
    key: File, peer: File, *, core: str | None = None, protected: bool = False, waves: File | None = None
) -> bytes:
    """The secret that a private key shares with a peer's public key. Refuses one that is all zeros."""
    private = read_private_key(Path(key))
    if not isinstance(private, X448PrivateKey | EllipticCurvePrivateKey):
        raise _wrong_type(key, key_type(private), "X448", "EC")
    public = read_public_key(Path(peer))
    if isinstance(private, EllipticCurvePrivateKey) and isinstance(public, EllipticCurvePublicKey):
        if private.curve.name != public.curve.name:
            raise InputError(f"{key} is on the curve {private.curve.name}, and {peer} on {public.curve.name}")
        with _ec_core(private, core, protected, waves) as hardware:
            return _ec_keys.derive(hardware, private, public)
    if not (isinstance(private, X448PrivateKey) and isinstance(public, X448PublicKey)):
        raise InputError(f"{peer} holds a key of type {key_type(public)}, and {key} one of type {key_type(private)}")
    with _core_for("x448", core, protected, waves) as hardware:
        result = hardware.x448(private.private_bytes_raw(), public.public_bytes_raw())
        if result.is_zero:
            raise InputError(f"the shared secret is all zeros, as {peer} is a point of small order; get another key")
        return result.u


def public_key(key: File, *, core: str | None = None, protected: bool = False, waves: File | None = None) -> bytes:
    """The public key of a private key, as PEM."""
    private = read_private_key(Path(key))
    if isinstance(private, X448PrivateKey):
        with _core_for("x448", core, protected, waves) as hardware:
            return public_pem(X448PublicKey.from_public_bytes(hardware.x448(private.private_bytes_raw()).u))
    if isinstance(private, Ed448PrivateKey):
        with _core_for("ed448_keygen", core, protected, waves) as hardware:
            public = hardware.ed448_keygen(private.private_bytes_raw()).public
            return public_pem(Ed448PublicKey.from_public_bytes(public))
    if isinstance(private, EllipticCurvePrivateKey):
        with _ec_core(private, core, protected, waves) as hardware:
            return public_pem(_ec_keys.public_key(hardware, private))
    raise _wrong_type(key, key_type(private), "X448", "Ed448", "EC")


def sign(
    key: File,
    message: bytes | BinaryIO,
    *,
    context: bytes = b"",
    prehash: bool = False,
    hash: str | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
) -> bytes:
    """The signature, as OpenSSL writes it."""
    private = read_private_key(Path(key))
    if not isinstance(private, Ed448PrivateKey | EllipticCurvePrivateKey):
        raise _wrong_type(key, key_type(private), "Ed448", "EC")
    _check_options(key_type(private), context, prehash, hash)
    if isinstance(private, EllipticCurvePrivateKey):
        digest = _ec_keys.digest(private, message, hash)
        with _ec_core(private, core, protected, waves) as hardware:
            return _ec_keys.sign(hardware, private, digest)
    with _core_for("ed448_sign", core, protected, waves) as hardware:
        hardware.ed448_keygen(private.private_bytes_raw())
        return hardware.ed448_sign(message, context=context, prehash=prehash).signature


def verify(
    key: File,
    message: bytes | BinaryIO,
    signature: bytes,
    *,
    context: bytes = b"",
    prehash: bool = False,
    hash: str | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
) -> bool:
    """Whether the signature holds. `key` is the signer's public key, or the private one."""
    signer = read_key(Path(key), "PUBLIC")
    if not isinstance(signer, Ed448PublicKey | Ed448PrivateKey | EllipticCurvePublicKey | EllipticCurvePrivateKey):
        raise _wrong_type(key, key_type(signer), "Ed448", "EC")
    _check_options(key_type(signer), context, prehash, hash)
    if isinstance(signer, EllipticCurvePublicKey | EllipticCurvePrivateKey):
        digest = _ec_keys.digest(signer, message, hash)
        with _ec_core(signer, core, protected, waves) as hardware:
            return _ec_keys.verify(hardware, signer, digest, signature)
    with _core_for("ed448_verify", core, protected, waves) as hardware:
        if isinstance(signer, Ed448PrivateKey):
            public = hardware.ed448_keygen(signer.private_bytes_raw()).public
        else:
            public = signer.public_bytes_raw()
        return hardware.ed448_verify(public, message, signature, context=context, prehash=prehash).valid


def _check_options(kind: str, context: bytes, prehash: bool, hash_name: str | None) -> None:
    if kind == "EC" and (context or prehash):
        raise InputError("a context and prehash belong to Ed448; ECDSA has neither")
    if kind != "EC" and hash_name is not None:
        raise InputError("Ed448 always hashes with SHAKE256; leave out the hash")


def _ec_core(key: _ec_keys.Key, name: str | None, protected: bool, waves: File | None) -> Core:
    """The named core, or else the narrowest that fits the key's curve."""
    bits = _ec_keys.curve_of(key).bits
    name = name or next(core for core, most in WEIERSTRASS_BITS.items() if bits <= most)
    return _core_for("point_mul", name, protected, waves)


def _core_for(operation: str, name: str | None, protected: bool, waves: File | None) -> Core:
    """The named core, or else the first that has the operation."""
    if name is None:
        name = next(core for core, operations in CORES.items() if operation in operations)
    check_core(name, protected)
    check_operation(name, operation)
    return Core(name, protected=protected, waves=waves)


def _wrong_type(path: File, found: str, *wanted: str) -> InputError:
    return InputError(
        f"{path} holds a key of type {found}; this needs {' or '.join(wanted)}, "
        f"as from `openssl genpkey -algorithm {wanted[0]}`"
    )
