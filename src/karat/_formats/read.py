"""Picks the key that a command needs out of a file."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from cryptography.exceptions import InternalError, UnsupportedAlgorithm
from cryptography.hazmat.asn1 import decode_der, encode_der
from cryptography.x509 import ObjectIdentifier

from karat._common.errors import InputError
from karat._common.files import read_small_file, text_of
from karat._formats import der
from karat._formats.blocks import STANDARD_LABEL, Block, bare_blocks, pem_blocks
from karat._formats.containers import ssh_public_keys, unpack
from karat._formats.diagnosis import bare_bytes_message, may_be_bare_key, why_no_key
from karat._formats.encryption import Passphrases, decrypted_der
from karat._formats.jwk import web_keys, web_members
from karat._formats.key import EcKey, Key, RawKey, UnsupportedKeyError, decode_private, decode_public, merge_copies
from karat._formats.purpose import ANY, Purpose, usable_keys

File = str | os.PathLike[str]
Need = Literal["private", "public", "either"]
"""Which key of a pair a command needs. For "either", the public key is taken if the file has a suitable one."""
# Decodes keys only when called, as that may ask for a passphrase or fail on keys that the command does not need.
_LazyKeys = Callable[[], list[Key]]

# The keys in a file are limited, as each may cost a derivation from the passphrase or the checks of an explicit curve.
_MAX_KEYS = 8
_CERTIFICATE_LABELS = "CERTIFICATE", "TRUSTED CERTIFICATE", "X509 CERTIFICATE"


@dataclass(frozen=True)
class KeyFile:
    """A key that has been read already. It stands in for its file's path, in arguments and in messages."""

    path: Path
    key: Key

    def __fspath__(self) -> str:
        return str(self.path)

    __str__ = __fspath__


def read_key(file: File, need: Need, passphrases: Passphrases = tuple, purpose: Purpose = ANY) -> KeyFile:
    """Reads the key that suits the purpose. If none does, it returns another, which the caller must refuse."""
    if isinstance(file, KeyFile):
        return file
    path = Path(file)
    content = read_small_file(path, "key")
    try:
        return KeyFile(path, find_key(content, need, passphrases, purpose))
    except InputError as error:
        raise InputError(f"{path} {error}") from None


def find_key(content: bytes, need: Need, passphrases: Passphrases = tuple, purpose: Purpose = ANY) -> Key:
    """Does the work of `read_key` on a file's content. Its messages lack the file's name."""
    text = text_of(content)
    try:
        if blocks := pem_blocks(text) or bare_blocks(content, text):
            return _from_blocks(list(dict.fromkeys(blocks)), need, passphrases, purpose)
        if readers := ssh_public_keys(text):
            return _choose(need, purpose, partial(usable_keys, readers, purpose), None)
        if members := web_members(text):
            public, private = (
                partial(web_keys, members, purpose, wanted) if any(("d" in key) == wanted for key in members) else None
                for wanted in (False, True)
            )
            return _choose(need, purpose, public, private)
    except InputError:
        raise
    except (UnsupportedAlgorithm, NotImplementedError):
        raise InputError("holds a key that Karat cannot read in this form; convert it to PEM with OpenSSL") from None
    except (ValueError, InternalError):
        raise InputError("is damaged: what it holds does not decode as a key") from None
    raise InputError(why_no_key(content, text))


def _from_blocks(blocks: list[Block], need: Need, passphrases: Passphrases, purpose: Purpose) -> Key:
    if need == "public" and blocks[0].label in ("PKCS12", "OPENSSH PRIVATE KEY"):
        raise _only_private()
    blocks = [inner for block in _limited(blocks, "PKCS12") for inner in unpack(block, passphrases)]
    private = [block for block in blocks if block.label.endswith("PRIVATE KEY")]
    public = [block for block in blocks if re.search(r"(PUBLIC KEY|CERTIFICATE|REQUEST)$", block.label)]
    if not private and not public:
        if any(block.label.endswith(" PARAMETERS") for block in blocks):
            raise InputError("holds parameters but no key; `openssl ecparam` makes a key with -genkey")
        raise _unknown_label(blocks[0]) if blocks else InputError("holds no key")

    def private_keys() -> list[Key]:
        return usable_keys(
            (partial(_private_key, key, blocks, passphrases) for key in _limited(private, "PRIVATE KEY")), purpose
        )

    def public_keys() -> list[Key]:
        return usable_keys(_public_readers(public), purpose)

    if need == "private" and not private:
        held = "a public key" if public[0].label.endswith("KEY") else "a certificate or request, with only a public key"
        raise InputError(f"holds {held}; this needs the private one")
    return _choose(need, purpose, public_keys if public else None, private_keys if private else None)


def _choose(need: Need, purpose: Purpose, public: _LazyKeys | None, private: _LazyKeys | None) -> Key:
    """Returns the one key that meets the need. `public` or `private` is None if the file has no such keys."""
    if need == "public" and not public:
        raise _only_private()
    if need == "private" and not private:
        raise InputError("holds a public key; this needs the private one")
    keys = public() if public and need != "private" else []
    if private and need != "public" and not any(map(purpose.takes, keys)):
        keys = private()
    elif private and need != "public" and not any(map(purpose.prefers, keys)):
        with suppress(InputError):
            keys = [key for key in private() if purpose.prefers(key)] or keys
    # Copies of one private key count once, whether or not they store the public point.
    distinct = {replace(key, point=None) if isinstance(key, EcKey) and key.is_private else key for key in keys}
    if len(distinct) > 1:
        raise _too_many(len(distinct), "private" if keys[0].is_private else "public")
    return merge_copies(keys)


def _private_key(block: Block, blocks: list[Block], passphrases: Passphrases) -> Key:
    if block.label in ("RSA PRIVATE KEY", "DSA PRIVATE KEY"):
        return RawKey(block.label[:3], True, block.data)
    curves = [other.data for other in blocks if other.label in ("EC PARAMETERS", "SM2 PARAMETERS")]
    outer_curve: der.CurveParameters | None = None
    if len(curves) == 1:
        outer_curve = der.try_decode(ObjectIdentifier, curves[0]) or der.try_decode(der.ExplicitCurve, curves[0])
    with _explaining_failure(block):
        return decode_private(decrypted_der(block, passphrases), outer_curve)


def _public_readers(blocks: list[Block]) -> list[Callable[[], Key]]:
    """Returns a function to decode each public key. Of a chain of certificates, in any order, only the leaf counts."""
    # Only a block's first value is decoded, as a TRUSTED CERTIFICATE has OpenSSL's trust settings after it.
    chain = [
        decode_der(der.Certificate, der.split_value(block.data)[0]).body
        for block in blocks
        if block.label in _CERTIFICATE_LABELS
    ]
    issuers = {bytes(body.issuer.data) for body in chain if body.issuer.data != body.subject.data}
    leaves = [body for body in chain if bytes(body.subject.data) not in issuers] or chain
    infos = [body.key for body in leaves]
    # Two leaves are refused even if only one suits the purpose: that one may be an issuer whose chain has a gap.
    if (count := len({encode_der(info) for info in infos})) > 1:
        raise _too_many(count, "public")
    others = [block for block in blocks if block.label not in _CERTIFICATE_LABELS]
    if len(others) > _MAX_KEYS:
        raise _too_many(len(others), "public")
    return [*(partial(decode_public, info) for info in infos[:1]), *(partial(_public_key, block) for block in others)]


def _public_key(block: Block) -> Key:
    if block.label == "RSA PUBLIC KEY":
        return RawKey("RSA", False, block.data)
    with _explaining_failure(block):
        if block.label.endswith("REQUEST"):
            return decode_public(decode_der(der.Request, block.value).body.key)
        return decode_public(decode_der(der.PublicKey, block.value))


@contextmanager
def _explaining_failure(block: Block) -> Iterator[None]:
    """Explains a block that does not decode. It counts as damaged only if its label names a form that Karat reads."""
    try:
        yield
    except InputError:
        raise
    except ValueError:
        if not block.cipher and may_be_bare_key(block.data):
            raise InputError(bare_bytes_message(block.data)) from None
        if STANDARD_LABEL.fullmatch(block.label):
            raise
        raise _unknown_label(block) from None


def _unknown_label(block: Block) -> InputError:
    return UnsupportedKeyError(f"holds a block labelled {block.label}, which is no form of key that Karat reads")


def _limited(blocks: list[Block], label: str) -> list[Block]:
    """Returns the blocks, unless too many of them have a label that ends with `label`."""
    if (count := sum(block.label.endswith(label) for block in blocks)) > _MAX_KEYS:
        raise _too_many(count, "private")
    return blocks


def _too_many(count: int, kind: str) -> InputError:
    return InputError(f"holds {count} {kind} keys; put the one to use in a file of its own")


def _only_private() -> InputError:
    return InputError("holds a private key; this needs a public one, which `karat pubkey` writes")
