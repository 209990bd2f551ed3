"""What the cores do with key files."""

from os import PathLike
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey, X448PublicKey

from karat._core import Core
from karat._errors import InputError
from karat._keys import key_type, public_pem, read_private_key, read_public_key

File = str | PathLike[str]


def derive(
    key: File, peer: File, *, core: str | None = None, protected: bool = False, waves: File | None = None
) -> bytes:
    """The secret that a private key shares with a peer's public key. Refuses one that is all zeros."""
    private, public = _x448_key(key), read_public_key(Path(peer))
    if not isinstance(public, X448PublicKey):
        raise InputError(f"{peer} holds an {key_type(public)} key; the peer of an X448 key must be X448 too")
    with Core(core or "x448", protected=protected, waves=waves) as hardware:
        result = hardware.x448(private.private_bytes_raw(), public.public_bytes_raw())
        if result.is_zero:
            raise InputError(f"the shared secret is all zeros, as {peer} is a point of small order; get another key")
        return result.u


def public_key(key: File, *, core: str | None = None, protected: bool = False, waves: File | None = None) -> bytes:
    """The public key of a private key, as PEM."""
    private = _x448_key(key)
    with Core(core or "x448", protected=protected, waves=waves) as hardware:
        return public_pem(X448PublicKey.from_public_bytes(hardware.x448(private.private_bytes_raw()).u))


def _x448_key(path: File) -> X448PrivateKey:
    key = read_private_key(Path(path))
    if not isinstance(key, X448PrivateKey):
        raise InputError(
            f"{path} holds an {key_type(key)} key; this needs X448, which `openssl genpkey -algorithm X448` makes"
        )
    return key
