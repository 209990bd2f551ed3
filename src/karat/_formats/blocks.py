"""Finds the DER in a file: in PEM blocks, as it is, or as bare base64 or hex."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from cryptography.x509 import ObjectIdentifier

from karat._common.errors import InputError
from karat._common.files import parse_base64, parse_bytes
from karat._formats import der

STANDARD_LABEL = re.compile(r"((EC|SM2|ENCRYPTED) )?(PRIVATE|PUBLIC) KEY|(NEW )?CERTIFICATE REQUEST")
# A word processor turns the hyphens into dashes.
_MARKER = re.compile(r"[-\u2010-\u2015] ?(BEGIN|END) ([A-Z0-9][A-Z0-9 ]{0,40}?) ?[-\u2010-\u2015]{1,5}")
_CIPHER = re.compile(r"DEK-Info:\s*+([\w-]{1,30}),\s*+([0-9A-Fa-f]{16}(?:[0-9A-Fa-f]{16})?)")
# What a key picks up in an email, a shell variable, JSON, XML or source code.
_ESCAPES = re.compile(r"\\+[nrt]|&#(?:1[03]|x[AD]);")
_DECORATION = re.compile(r"""Proc-Type: ?4, ?ENCRYPTED|[\s>"',\\\u200b\ufeff]""")
_PKCS12 = re.compile(rb"\x30.{1,4}\x02\x01\x03\x30", re.DOTALL)
_PKCS7 = re.compile(rb"\x30.{1,4}\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02", re.DOTALL)
_LABELS: dict[type[object], str] = {
    der.Pkcs8: "PRIVATE KEY",
    der.Sec1: "PRIVATE KEY",
    der.Encrypted: "ENCRYPTED PRIVATE KEY",
    der.PublicKey: "PUBLIC KEY",
    der.Certificate: "CERTIFICATE",
    der.Request: "CERTIFICATE REQUEST",
    der.ExplicitCurve: "EC PARAMETERS",
}


@dataclass(frozen=True)
class Block:
    """`content` is None if the block is not base64. `cipher` has the name and IV of traditional encryption."""

    label: str
    content: bytes | None = field(repr=False)
    cipher: tuple[str, bytes] | None = None

    @property
    def data(self) -> bytes:
        if not self.content:
            raise InputError(f"is damaged: its {self.label} block is not whole base64")
        return self.content

    @property
    def value(self) -> bytes:
        """The block's one ASN.1 value, in DER. Raises ValueError."""
        return der.whole_value(self.data)


def pem_blocks(text: str) -> list[Block]:
    blocks = []
    for begin, end in pairwise([*_MARKER.finditer(text), None]):
        if begin and begin[1] == "BEGIN":
            if not end or end.groups() != ("END", begin[2]):
                raise InputError(f"is not a key, or is cut short: its {begin[2]} block has no END line")
            blocks.append(_pem_block(begin[2], text[begin.end() : end.start()].strip("-\u2010\u2013\u2014")))
    return blocks


def bare_blocks(content: bytes, text: str) -> list[Block]:
    """The DER values of a file without PEM's labels; none if it holds anything else."""
    rest, blocks = parse_bytes(text) or content, []
    if _PKCS12.match(rest) or _PKCS7.match(rest):  # These may be BER.
        return [Block("PKCS12" if _PKCS12.match(rest) else "PKCS7", rest)]
    while len(rest.rstrip(der.PADDING)) >= 2:
        try:
            value, rest = der.split_value(rest)
        except ValueError:
            return []
        if not (label := _label(value)):
            return []
        blocks.append(Block(label, value))
    return blocks


def _pem_block(label: str, body: str) -> Block:
    body = _ESCAPES.sub("\n", body)
    found = _CIPHER.search(body)
    cipher = (found[1].upper(), bytes.fromhex(found[2])) if found else None
    try:
        content = parse_base64(_DECORATION.sub("", _CIPHER.sub("", body)))
    except ValueError:
        return Block(label, None)
    # People put keys under the wrong label, and the content tells the right one.
    if STANDARD_LABEL.fullmatch(label) and not cipher:
        with suppress(ValueError):
            label = _label(der.whole_value(content)) or label
    return Block(label, content, cipher)


def _label(value: bytes) -> str | None:
    if der.decoded(ObjectIdentifier, value):
        return "EC PARAMETERS"
    if integers := der.decoded(list[int], value):
        # The exponent sets an RSA public key apart from an ECDSA signature.
        is_rsa_public = len(integers) == 2 and integers[1] < 2**32 < 2**511 < integers[0]
        return "RSA PUBLIC KEY" if is_rsa_public else {9: "RSA PRIVATE KEY", 6: "DSA PRIVATE KEY"}.get(len(integers))
    return next((label for structure, label in _LABELS.items() if der.decoded(structure, value)), None)
