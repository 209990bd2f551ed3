"""Picks the key that a command needs out of a file."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
from karat._formats.containers import ssh_public_keys, unpacked
from karat._formats.diagnosis import bare_bytes, is_bare, why_no_key
from karat._formats.encryption import Passphrases, plain_der
from karat._formats.jwk import web_keys, web_members
from karat._formats.key import EcKey, Key, RawKey, UnsupportedKeyError, decode_private, decode_public, one_private
from karat._formats.purpose import ANY, Purpose, usable

File = str | os.PathLike[str]
Need = Literal["private", "public", "either"]
_Keys = Callable[[], list[Key]]

# Each may cost a passphrase's derivation or the checks of a curve.
_MOST_KEYS = 8
_CERTIFICATES = "CERTIFICATE", "TRUSTED CERTIFICATE", "X509 CERTIFICATE"


@dataclass(frozen=True)
class KeyFile:
    """A key that has been read, which is a path to messages and to the functions that take a key file."""

    path: Path
    key: Key

    def __fspath__(self) -> str:
        return str(self.path)

    __str__ = __fspath__


def read_key(file: File, need: Need, passphrases: Passphrases = tuple, purpose: Purpose = ANY) -> KeyFile:
    """For `either`, the public key if the file has one. The key suits the purpose, unless none in the file does."""
    if isinstance(file, KeyFile):
        return file
    path = Path(file)
    content = read_small_file(path, "key")
    try:
        return KeyFile(path, find_key(content, need, passphrases, purpose))
    except InputError as error:
        raise InputError(f"{path} {error}") from None


def find_key(content: bytes, need: Need, passphrases: Passphrases = tuple, purpose: Purpose = ANY) -> Key:
    """An InputError says what the file does: "holds ..."."""
    text = text_of(content)
    try:
        if blocks := pem_blocks(text) or bare_blocks(content, text):
            return _from_blocks(list(dict.fromkeys(blocks)), need, passphrases, purpose)
        if readers := ssh_public_keys(text):
            return _choose(need, purpose, partial(usable, readers, purpose), None)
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
    blocks = [inner for block in _few(blocks, "PKCS12") for inner in unpacked(block, passphrases)]
    private = [block for block in blocks if block.label.endswith("PRIVATE KEY")]
    public = [block for block in blocks if re.search(r"(PUBLIC KEY|CERTIFICATE|REQUEST)$", block.label)]
    if not private and not public:
        if any(block.label.endswith(" PARAMETERS") for block in blocks):
            raise InputError("holds parameters but no key; `openssl ecparam` makes a key with -genkey")
        raise _unknown_label(blocks[0]) if blocks else InputError("holds no key")

    def private_keys() -> list[Key]:
        return usable(
            (partial(_private_key, key, blocks, passphrases) for key in _few(private, "PRIVATE KEY")), purpose
        )

    def public_keys() -> list[Key]:
        return usable(_public_readers(public), purpose)

    if need == "private" and not private:
        held = "a public key" if public[0].label.endswith("KEY") else "a certificate or request, with only a public key"
        raise InputError(f"holds {held}; this needs the private one")
    return _choose(need, purpose, public_keys if public else None, private_keys if private else None)


def _choose(need: Need, purpose: Purpose, public: _Keys | None, private: _Keys | None) -> Key:
    """Each is None if there are no such keys. `private` is called only if needed, as it may ask for a passphrase."""
    if need == "public" and not public:
        raise _only_private()
    if need == "private" and not private:
        raise InputError("holds a public key; this needs the private one")
    keys = public() if public and need != "private" else []
    if private and need != "public" and not any(map(purpose.takes, keys)):
        keys = private()
    distinct = {replace(key, point=None) if isinstance(key, EcKey) and key.is_private else key for key in keys}
    if len(distinct) > 1:
        raise _too_many(len(distinct), "private" if keys[0].is_private else "public")
    return one_private(keys)


def _private_key(block: Block, blocks: list[Block], passphrases: Passphrases) -> Key:
    if block.label in ("RSA PRIVATE KEY", "DSA PRIVATE KEY"):
        return RawKey(block.label[:3], True, block.data)
    curves = [other.data for other in blocks if other.label in ("EC PARAMETERS", "SM2 PARAMETERS")]
    beside: der.CurveParameters | None = None
    if len(curves) == 1:
        beside = der.decoded(ObjectIdentifier, curves[0]) or der.decoded(der.ExplicitCurve, curves[0])
    with _as_labelled(block):
        return decode_private(plain_der(block, passphrases), beside)


def _public_readers(blocks: list[Block]) -> list[Callable[[], Key]]:
    """Of a chain, in any order, only the certificates that issue no other count."""
    # A trusted certificate has OpenSSL's settings after it.
    chain = [
        decode_der(der.Certificate, der.split_value(block.data)[0]).body
        for block in blocks
        if block.label in _CERTIFICATES
    ]
    issuers = {bytes(body.issuer.data) for body in chain if body.issuer.data != body.subject.data}
    infos = [body.key for body in [body for body in chain if bytes(body.subject.data) not in issuers] or chain]
    # A stray certificate is most likely an issuer's, so its key must not stand in for one that does not suit.
    if (count := len({encode_der(info) for info in infos})) > 1:
        raise _too_many(count, "public")
    others = [block for block in blocks if block.label not in _CERTIFICATES]
    if len(others) > _MOST_KEYS:
        raise _too_many(len(others), "public")
    return [*(partial(decode_public, info) for info in infos[:1]), *(partial(_public_key, block) for block in others)]


def _public_key(block: Block) -> Key:
    if block.label == "RSA PUBLIC KEY":
        return RawKey("RSA", False, block.data)
    with _as_labelled(block):
        if block.label.endswith("REQUEST"):
            return decode_public(decode_der(der.Request, block.value).body.key)
        return decode_public(decode_der(der.PublicKey, block.value))


@contextmanager
def _as_labelled(block: Block) -> Iterator[None]:
    """A block that does not decode is damaged only if its label promises a form that Karat reads."""
    try:
        yield
    except InputError:
        raise
    except ValueError:
        if not block.cipher and is_bare(block.data):
            raise InputError(bare_bytes(block.data)) from None
        if STANDARD_LABEL.fullmatch(block.label):
            raise
        raise _unknown_label(block) from None


def _unknown_label(block: Block) -> InputError:
    return UnsupportedKeyError(f"holds a block labelled {block.label}, which is no form of key that Karat reads")


def _few(blocks: list[Block], label: str) -> list[Block]:
    if (count := sum(block.label.endswith(label) for block in blocks)) > _MOST_KEYS:
        raise _too_many(count, "private")
    return blocks


def _too_many(count: int, kind: str) -> InputError:
    return InputError(f"holds {count} {kind} keys; put the one to use in a file of its own")


def _only_private() -> InputError:
    return InputError("holds a private key; this needs a public one, which `karat pubkey` writes")
