"""Finds the DER values in a file: in PEM blocks, in binary, or as bare base64 or hex.

The PEM readers of `cryptography` and `asn1crypto` need PEM as it was written. This one also reads a key that was pasted
into an email, a string or a word processor.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from cryptography.x509 import ObjectIdentifier

from karat._common.errors import InputError
from karat._common.files import parse_base64, parse_bytes
from karat._formats import der

# The PEM labels of keys and requests that Karat reads.
STANDARD_LABEL = re.compile(r"((EC|SM2|ENCRYPTED) )?(PRIVATE|PUBLIC) KEY|(NEW )?CERTIFICATE REQUEST")
# A BEGIN or END line. A word processor may have turned its hyphens into dashes.
_MARKER = re.compile(r"[-\u2010-\u2015] ?(BEGIN|END) ([A-Z0-9][A-Z0-9 ]{0,40}?) ?[-\u2010-\u2015]{1,5}")
# The header of OpenSSL's traditional encryption, with the cipher's name and the IV.
_CIPHER = re.compile(r"DEK-Info:\s*+([\w-]{1,30}),\s*+([0-9A-Fa-f]{16}(?:[0-9A-Fa-f]{16})?)")
# Line ends as a shell variable, JSON, XML or source code escapes them.
_ESCAPES = re.compile(r"\\+[nrt]|&#(?:1[03]|x[AD]);")
# Text in a block that is not part of its base64, such as an email's ">" or the quotes of a string.
_DECORATION = re.compile(r"""Proc-Type: ?4, ?ENCRYPTED|[\s>"',\\\u200b\ufeff]""")
# A PKCS#12 file is a SEQUENCE that begins with version 3; a PKCS#7 file begins with the identifier of signedData.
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
    """A PEM block, or a DER value with the label that it would have in PEM."""

    label: str
    content: bytes | None = field(repr=False)
    """None if the base64 is broken, which is an error only if the block is used."""
    cipher: tuple[str, bytes] | None = None
    """The cipher's name and the IV, if the block has OpenSSL's traditional encryption."""

    @property
    def data(self) -> bytes:
        """The content. Raises InputError if it is broken or empty."""
        if not self.content:
            raise InputError(f"is damaged: its {self.label} block is not whole base64")
        return self.content

    @property
    def value(self) -> bytes:
        """The content as one DER value, without padding. Raises ValueError if it is anything else."""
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
    """Reads a file that has no BEGIN and END lines. Returns no blocks unless every value in it is a known structure."""
    rest, blocks = parse_bytes(text) or content, []
    if _PKCS12.match(rest) or _PKCS7.match(rest):  # These go to their loaders unchanged, as they may be BER.
        return [Block("PKCS12" if _PKCS12.match(rest) else "PKCS7", rest)]
    while len(rest.rstrip(der.PADDING)) >= 2:
        try:
            value, rest = der.split_value(rest)
        except ValueError:
            return []
        if not (label := _label_of(value)):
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
            label = _label_of(der.whole_value(content)) or label
    return Block(label, content, cipher)


def _label_of(value: bytes) -> str | None:
    """Returns the PEM label that fits a DER value, or None if it is no known structure."""
    if der.try_decode(ObjectIdentifier, value):
        return "EC PARAMETERS"
    if integers := der.try_decode(list[int], value):
        # RSA and DSA keys are lists of integers, told apart by their number. An ECDSA signature is two integers too,
        # but not a large modulus and a small exponent.
        is_rsa_public = len(integers) == 2 and integers[1] < 2**32 < 2**511 < integers[0]
        return "RSA PUBLIC KEY" if is_rsa_public else {9: "RSA PRIVATE KEY", 6: "DSA PRIVATE KEY"}.get(len(integers))
    return next((label for structure, label in _LABELS.items() if der.try_decode(structure, value)), None)
