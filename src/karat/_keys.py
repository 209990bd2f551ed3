"""Reads and writes key and signature files. `cryptography` only parses and encodes here: the RTL computes."""

import base64
import re
from contextlib import suppress
from pathlib import Path
from typing import cast

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes, PublicKeyTypes

from karat._errors import InputError
from karat._files import encoding_of, open_input, parse_hex

_LARGEST_FILE = 2**20
_PEM_BLOCK = re.compile(r"-----BEGIN ([A-Z0-9 ]*KEY)-----(.*?)-----END \1-----", re.DOTALL)


def read_private_key(path: Path) -> PrivateKeyTypes:
    key = read_key(path, "PRIVATE")
    if not is_private(key):
        raise InputError(f"{path} holds a public key; this needs the private one")
    return cast(PrivateKeyTypes, key)


def read_public_key(path: Path) -> PublicKeyTypes:
    key = read_key(path, "PUBLIC")
    if is_private(key):
        raise InputError(f"{path} holds a private key; this needs a public one, which `karat pubkey` writes")
    return cast(PublicKeyTypes, key)


def key_type(key: PrivateKeyTypes | PublicKeyTypes) -> str:
    return "EC" if hasattr(key, "curve") else re.sub(r"(Private|Public)Key$", "", type(key).__name__)


def public_pem(key: PublicKeyTypes) -> bytes:
    return key.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)


def is_private(key: PrivateKeyTypes | PublicKeyTypes) -> bool:
    return hasattr(key, "private_bytes")


def read_key(path: Path, preferred: str) -> PrivateKeyTypes | PublicKeyTypes:
    """The key of the kind `preferred`, PRIVATE or PUBLIC, if the file has one; else its first."""
    content = _read_small_file(path, "key")
    if not content.strip():
        raise InputError(f"{path} is empty")
    blocks = _PEM_BLOCK.findall(content.decode(encoding_of(content), errors="replace"))
    blocks = [block for block in blocks if preferred in block[0]] or blocks[:1]
    if len(set(blocks)) > 1:
        raise InputError(
            f"{path} holds {len(blocks)} {preferred.lower()} keys; put the one to use in a file of its own"
        )
    try:
        return _load_pem(*blocks[0]) if blocks else _load_der(content)
    except TypeError:
        raise InputError(f"{path} is encrypted; decrypt it with `openssl pkey`") from None
    except UnsupportedAlgorithm:
        raise InputError(f"{path} holds a key of a type or curve that Karat cannot read") from None
    except ValueError:
        raise InputError(f"{path} is not a key in PEM or DER form, or is damaged") from None


def read_signature(path: Path) -> bytes:
    """The bytes that OpenSSL writes, or those as hex or base64. Every signature has a byte that is no text."""
    content = _read_small_file(path, "signature")
    text = content.decode(encoding_of(content), errors="replace")
    for decode in _from_hex, _from_base64:
        with suppress(ValueError):
            return decode(text)
    return content


def _from_hex(text: str) -> bytes:
    return parse_hex("the signature", text)


def _from_base64(text: str) -> bytes:
    return base64.b64decode("".join(text.split()), validate=True)


def _read_small_file(path: Path, kind: str) -> bytes:
    with open_input(path) as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise InputError(f"{path} is too large to be a {kind}")
    return content


def _load_pem(label: str, body: str) -> PrivateKeyTypes | PublicKeyTypes:
    # A key that was pasted may be indented, or have its line ends doubled or escaped.
    lines = [line.strip() for line in body.replace("\\n", "\n").splitlines() if line.strip()]
    if any("ENCRYPTED" in line for line in lines[:1]):
        raise TypeError
    pem = f"-----BEGIN {label}-----\n{''.join(''.join(lines).split())}\n-----END {label}-----\n".encode()
    return (
        serialization.load_pem_private_key(pem, None) if "PRIVATE" in label else serialization.load_pem_public_key(pem)
    )


def _load_der(content: bytes) -> PrivateKeyTypes | PublicKeyTypes:
    try:
        return serialization.load_der_private_key(content, None)
    except ValueError:
        return serialization.load_der_public_key(content)
