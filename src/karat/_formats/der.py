"""The ASN.1 structures of key files, declared for `cryptography`'s DER decoder, which raises ValueError on a mismatch.

A field of type `TLV` (tag, length, value) is left undecoded. The ready-made alternatives do not serve:

- `cryptography`'s key loaders refuse SM2 and most explicit curves. They also compute the public key and compare it with
  the stored one, which is the RTL's job.
- `asn1crypto`'s structures accept damaged keys: a public key with a wrong tag is skipped as an unknown field, and so
  would never be checked. They also lack version 2 of PKCS#8, and raise KeyError for an algorithm that they do not know.
"""

from contextlib import suppress
from typing import Annotated, TypeVar

from asn1crypto import parser
from cryptography.hazmat.asn1 import TLV, BitString, Explicit, Implicit, decode_der, encode_der, sequence
from cryptography.x509 import ObjectIdentifier

Structure = TypeVar("Structure")

PADDING = b"\r\n\0\xff"
"""What an editor, a fixed-size buffer or erased flash leaves after a value."""
_MAX_DEPTH = 32
# A tag whose low five bits are all set continues in more bytes. No structure here has one.
_LONG_TAG = 0x1F
# Rewriting nested lengths takes quadratic time, so it stops at this size, which is far above any key's.
_MAX_REWRITTEN_BYTES = 2**14


@sequence
class Coefficients:
    """SEC 1's Curve: the a and b of an explicit curve."""

    a: bytes
    b: bytes
    seed: BitString | None


@sequence
class ExplicitCurve:
    """SEC 1's SpecifiedECDomain: a curve given by its values instead of a name."""

    version: int
    field: list[TLV]
    coefficients: Coefficients
    generator: bytes
    order: int
    cofactor: int | None


CurveParameters = ObjectIdentifier | ExplicitCurve


@sequence
class KeyAlgorithm:
    """The AlgorithmIdentifier of an EC key, or of one of RFC 8410. Only an EC key has parameters."""

    name: ObjectIdentifier
    parameters: ObjectIdentifier | ExplicitCurve | None


@sequence
class PublicKey:
    """SubjectPublicKeyInfo, from RFC 5280."""

    algorithm: TLV
    key: BitString


@sequence
class Pkcs8:
    """OneAsymmetricKey, from RFC 5958. For an EC key, `key` holds a `Sec1`."""

    version: int
    algorithm: TLV
    key: bytes
    attributes: Annotated[list[TLV] | None, Implicit(0)]
    public: Annotated[BitString | None, Implicit(1)]


@sequence
class Sec1:
    """ECPrivateKey, from RFC 5915."""

    version: int
    secret: bytes
    parameters: Annotated[ObjectIdentifier | ExplicitCurve | None, Explicit(0)]
    public: Annotated[BitString | None, Explicit(1)]


@sequence
class Encrypted:
    """EncryptedPrivateKeyInfo, from RFC 5958."""

    scheme: list[TLV]
    ciphertext: bytes


@sequence
class Pbkdf2:
    """PBKDF2-params, from RFC 8018."""

    salt: bytes
    iterations: int
    key_size: int | None
    mac: list[TLV] | None


@sequence
class Scrypt:
    """scrypt-params, from RFC 7914."""

    salt: bytes
    cost: int
    block_size: int
    parallelism: int
    key_size: int | None


@sequence
class CertificateBody:
    """TBSCertificate, from RFC 5280. Only the key is decoded; the names are compared as bytes."""

    version: Annotated[int | None, Explicit(0)]
    serial: TLV
    algorithm: TLV
    issuer: TLV
    validity: TLV
    subject: TLV
    key: PublicKey
    issuer_id: Annotated[BitString | None, Implicit(1)]
    subject_id: Annotated[BitString | None, Implicit(2)]
    extensions: Annotated[list[TLV] | None, Explicit(3)]


@sequence
class Certificate:
    body: CertificateBody
    algorithm: TLV
    signature: TLV


@sequence
class RequestBody:
    """CertificationRequestInfo, from RFC 2986."""

    version: int
    subject: TLV
    key: PublicKey
    attributes: Annotated[list[TLV] | None, Implicit(0)]


@sequence
class Request:
    body: RequestBody
    algorithm: TLV
    signature: TLV


def try_decode(structure: type[Structure], der: bytes) -> Structure | None:
    """Decodes the bytes, or returns None if they are not that structure."""
    with suppress(ValueError):
        return decode_der(structure, der)
    return None


def decode_field(structure: type[Structure], part: TLV) -> Structure:
    """Decodes a field that was left undecoded. Unlike `TLV.parse`, it also takes a list as the structure."""
    return decode_der(structure, encode_der(part))


def oid_of(algorithm: list[TLV]) -> str:
    """Returns the dotted object identifier of an AlgorithmIdentifier, or of a FieldID, which has the same shape."""
    name, *_ = algorithm
    return name.parse(ObjectIdentifier).dotted_string


def parameters_of(algorithm: list[TLV], structure: type[Structure]) -> Structure:
    """Decodes the parameters that follow the object identifier in an AlgorithmIdentifier or a FieldID."""
    _, parameters = algorithm
    return decode_field(structure, parameters)


def split_value(ber: bytes, depth: int = 0) -> tuple[bytes, bytes]:
    """Returns the first ASN.1 value and the bytes after it. Raises ValueError if there is no whole value.

    Some programs write BER's indefinite or needlessly long lengths, which the decoder refuses. The value
    that is returned has all its lengths rewritten as DER's.
    """
    if depth > _MAX_DEPTH or (ber and ber[0] & _LONG_TAG == _LONG_TAG):
        raise ValueError("no key has such a value")
    is_indefinite = ber[1:2] == b"\x80"
    kind, constructed, tag, header, contents, trailer = parser.parse(
        ber[:_MAX_REWRITTEN_BYTES] if is_indefinite else ber
    )
    rest = ber[len(header) + len(contents) + len(trailer) :]
    if constructed and len(contents) <= _MAX_REWRITTEN_BYTES:
        parts = []
        while contents:
            part, contents = split_value(contents, depth + 1)
            parts.append(part)
        contents = b"".join(parts)
    return parser.emit(kind, constructed, tag, contents), rest


def whole_value(ber: bytes) -> bytes:
    """Returns the only ASN.1 value, with DER's lengths. Raises ValueError if more than padding follows it."""
    value, rest = split_value(ber)
    if rest.strip(PADDING):
        raise ValueError("more than one value")
    return value


def in_sequence(contents: bytes) -> bytes:
    """Puts the header of a SEQUENCE before the bytes."""
    return bytes(parser.emit(class_=0, method=1, tag=16, contents=contents))
