"""Opens PKCS#12, PKCS#7 and OpenSSH files with `cryptography`'s loaders."""

import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from asn1crypto import pem
from cryptography.hazmat.asn1 import decode_der
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, pkcs7, pkcs12

from karat._common.errors import InputError
from karat._formats import der
from karat._formats.blocks import Block
from karat._formats.encryption import Passphrases, pkcs8_of, unlock
from karat._formats.key import Key, RawKey, damaged, decode_public

_SSH_OTHER_KINDS = {"ssh-rsa": "RSA", "ssh-dss": "DSA"}
_SSH_PUBLIC = re.compile(
    rf"(?<!sk-)\b((?:ecdsa-sha2-nistp\d{{3}}|ssh-ed25519|{'|'.join(_SSH_OTHER_KINDS)})(?:-cert-v01@openssh\.com)?)"
    r"\s+(AAAA[A-Za-z0-9+/=]+)"
)
_SSH_NOT_ENCRYPTED = b"openssh-key-v1\0\0\0\0\4none"


def unpack(block: Block, passphrases: Passphrases) -> list[Block]:
    """Returns the keys and certificates in a container. A block that is no container is returned alone."""
    # The library warns of the BER that Windows and Java write, and reads it all the same.
    with warnings.catch_warnings(action="ignore"):
        if block.label == "PKCS12":
            return _pkcs12(block.data, passphrases)
        if block.label in ("PKCS7", "CMS"):
            certificates = pkcs7.load_der_pkcs7_certificates(block.data)
            return [Block("CERTIFICATE", certificate.public_bytes(Encoding.DER)) for certificate in certificates]
        if block.label == "OPENSSH PRIVATE KEY":
            return [_ssh_private(block.data)]
    if block.label == "SSH2 PUBLIC KEY":
        raise InputError("is in SSH's export format; convert it with `ssh-keygen -i`")
    return [block]


def ssh_public_keys(text: str) -> list[Callable[[], Key]]:
    """Returns one function for each OpenSSH public key or certificate in the text, which decodes it when called."""
    return [partial(_ssh_public, kind, digits) for kind, digits in _SSH_PUBLIC.findall(text)]


def _ssh_public(kind: str, digits: str) -> Key:
    if other := _SSH_OTHER_KINDS.get(kind.removesuffix("-cert-v01@openssh.com")):
        return RawKey(other, False)
    try:
        key = serialization.load_ssh_public_key(f"{kind} {digits}".encode())
    except ValueError:
        if "ed25519" in kind:
            raise damaged("Ed25519", "is damaged: its Ed25519 line does not decode as a key") from None
        raise
    return decode_public(decode_der(der.PublicKey, key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)))


def _pkcs12(data: bytes, passphrases: Passphrases) -> list[Block]:
    def load(passphrase: bytes) -> list[Block]:
        # The loader cannot take a passphrase with a NUL in it.
        key, certificate, others = pkcs12.load_key_and_certificates(data, passphrase.replace(b"\0", b"") or None)
        certificates = [certificate] if certificate else others
        blocks = [Block("CERTIFICATE", certificate.public_bytes(Encoding.DER)) for certificate in certificates]
        return [*blocks, Block("PRIVATE KEY", pkcs8_of(key))] if key else blocks

    # Many such files have an empty passphrase, so that is tried before the user is asked.
    with suppress(ValueError):
        return load(b"")
    return unlock(load, passphrases)


def _ssh_private(data: bytes) -> Block:
    if not data.startswith(_SSH_NOT_ENCRYPTED):
        # Most versions of ssh-keygen write an Ed25519 key in no other format.
        verb, options = ("decrypt", "-N ''") if b"ssh-ed25519" in data else ("convert", "-m PKCS8")
        raise InputError(f"is encrypted in OpenSSH's own way; {verb} a copy with `ssh-keygen -p {options} -f COPY`")
    key = serialization.load_ssh_private_key(pem.armor("OPENSSH PRIVATE KEY", data), None)
    return Block("PRIVATE KEY", pkcs8_of(key))
