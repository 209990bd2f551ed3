"""Reads signature files, and explains what is wrong with the form of a signature that does not hold.

An encoding that is nearly DER is refused, as anyone could otherwise turn one valid signature into many. The
functions that name a fault have no part in the verdict: they run after it, and only word the message.
"""

import re
from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.asn1 import TLV
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature

from karat._common.curves import Curve
from karat._common.files import parse_bytes, read_small_file, text_of
from karat._formats import der

# The BEGIN and END lines of a PEM block, and what `openssl dgst -hex` puts before the digits.
_FRAME = re.compile(r"-----(?:BEGIN|END) [A-Z0-9 ]{1,40}-----|\A[\w/-]{1,30}\(.*\)= ")
# Maps a pattern for the start of a file to the reason why the file is no plain signature.
_CONTAINERS = {
    rb"\x30.{1,4}\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02": "it is a CMS or PKCS#7 message",
    rb"SSHSIG": "it is in OpenSSH's format",
    rb"\s*-----BEGIN PGP": "it is in OpenPGP's format",
    rb"\s*eyJ[\w-]*\.[\w-]*\.[\w-]+\s*\Z": "it is a whole JSON Web Signature, of which only the last part is one",
    rb"\Z": "it is empty",
}


def read_signature(path: Path) -> bytes:
    """Reads a signature in binary, hex or base64. A binary one has bytes that are not text, which tells them apart."""
    content = read_small_file(path, "signature")
    return parse_bytes(_FRAME.sub("", text_of(content))) or content


def ecdsa_pair(curve: Curve, signature: bytes) -> tuple[int, int] | None:
    """Decodes r and s from strict DER, or from the two side by side, each as long as n. Returns None otherwise."""
    with suppress(ValueError):
        return decode_dss_signature(signature)
    size = _scalar_size(curve)
    if len(signature) != 2 * size:
        return None
    return int.from_bytes(signature[:size]), int.from_bytes(signature[size:])


def ecdsa_fault(curve: Curve, signature: bytes) -> str | None:
    """Says what is wrong with the form of an ECDSA signature, or returns None if the form is right."""
    size = _scalar_size(curve)
    if cause := _container_fault(signature) or _der_fault(signature):
        return cause
    if pair := ecdsa_pair(curve, signature):
        too_long = max(pair) >> 8 * size
        return f"its r or s is longer than this curve's {size} bytes, as from a key on another" if too_long else None
    found = f"its {len(signature)} bytes are neither DER, nor r and s of {size} bytes each"
    return found + ("; the odd one may be a recovery byte" if len(signature) == 2 * size + 1 else "")


def eddsa_fault(signature: bytes, size: int) -> str | None:
    """Says what is wrong with the form of an EdDSA signature, or returns None if it has the right `size` in bytes."""
    if len(signature) == size:
        return None
    if len(der.try_decode(list[int], signature) or ()) == 2:
        return "it is an ECDSA signature in DER"
    return _container_fault(signature) or f"it has {len(signature)} bytes, not {size}"


def _scalar_size(curve: Curve) -> int:
    return -(-curve.n.bit_length() // 8)


def _container_fault(signature: bytes) -> str | None:
    return next((cause for pattern, cause in _CONTAINERS.items() if re.match(pattern, signature, re.DOTALL)), None)


def _der_fault(signature: bytes) -> str | None:
    """Says why two ASN.1 integers are not strict DER. Returns None if they are, or if the bytes are something else."""
    try:
        value, rest = der.split_value(signature)
    except ValueError:
        # This matches a SEQUENCE header, and then the header of an INTEGER of a size that r may have.
        is_cut = re.match(rb"\x30(?:\x81.|[\x06-\x7f])\x02[\x01-\x43]", signature, re.DOTALL)
        return f"its DER is cut short, after {len(signature)} bytes" if is_cut else None
    if _two_integers(der.in_sequence(signature)):
        return "its two integers lack the SEQUENCE header of DER"
    if not (integers := _two_integers(value)):
        return None
    if rest:
        return f"it has {len(rest)} extra bytes after its DER"
    if value != signature:
        return "its lengths are in BER, not in the shortest form that DER needs"
    for name, integer in zip("rs", integers, strict=True):
        if integer[:1] >= b"\x80":
            return f"its {name} lacks the leading zero that DER needs, and so is negative"
        if len(integer) > 1 and int.from_bytes(integer[:2]) < 0x80:
            return f"its {name} is not minimal, as DER needs: it has a leading zero too many"
    return None


def _two_integers(sequence: bytes) -> list[bytes]:
    """Returns the raw contents of both integers if the SEQUENCE holds exactly two, and an empty list otherwise."""
    parts = der.try_decode(list[TLV], sequence) or []
    return [bytes(part.data) for part in parts] if [part.tag_bytes for part in parts] == [b"\x02"] * 2 else []
