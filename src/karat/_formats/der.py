"""The ASN.1 structures of key files, from RFC 2986, 5280, 5915, 5958, 7914 and 8018, and SEC 1.

`cryptography` decodes them, and raises ValueError for all that does not match. A `TLV` is a part left unread.
It takes only DER, so `asn1crypto` first rewrites the lengths that BER allows.
"""

from contextlib import suppress
from typing import Annotated, TypeVar

from asn1crypto import parser
from cryptography.hazmat.asn1 import TLV, BitString, Explicit, Implicit, decode_der, encode_der, sequence
from cryptography.x509 import ObjectIdentifier

Structure = TypeVar("Structure")

PADDING = b"\r\n\0\xff"
"""What an editor, a fixed-size buffer or erased flash leaves after a value."""
_DEEPEST = 32
_LONG_TAG = 0x1F
# Far longer than any key. The work grows with the square of the length.
_LONGEST_REWRITTEN = 2**14


@sequence
class Coefficients:
    a: bytes
    b: bytes
    seed: BitString | None


@sequence
class ExplicitCurve:
    version: int
    field: list[TLV]
    coefficients: Coefficients
    generator: bytes
    order: int
    cofactor: int | None


CurveParameters = ObjectIdentifier | ExplicitCurve


@sequence
class KeyAlgorithm:
    name: ObjectIdentifier
    parameters: ObjectIdentifier | ExplicitCurve | None


@sequence
class PublicKey:
    algorithm: TLV
    key: BitString


@sequence
class Pkcs8:
    version: int
    algorithm: TLV
    key: bytes
    attributes: Annotated[list[TLV] | None, Implicit(0)]
    public: Annotated[BitString | None, Implicit(1)]


@sequence
class Sec1:
    version: int
    secret: bytes
    parameters: Annotated[ObjectIdentifier | ExplicitCurve | None, Explicit(0)]
    public: Annotated[BitString | None, Explicit(1)]


@sequence
class Encrypted:
    scheme: list[TLV]
    ciphertext: bytes


@sequence
class Pbkdf2:
    salt: bytes
    iterations: int
    key_size: int | None
    mac: list[TLV] | None


@sequence
class Scrypt:
    salt: bytes
    cost: int
    block_size: int
    parallelism: int
    key_size: int | None


@sequence
class CertificateBody:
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
    version: int
    subject: TLV
    key: PublicKey
    attributes: Annotated[list[TLV] | None, Implicit(0)]


@sequence
class Request:
    body: RequestBody
    algorithm: TLV
    signature: TLV


def decoded(structure: type[Structure], der: bytes) -> Structure | None:
    with suppress(ValueError):
        return decode_der(structure, der)
    return None


def parsed(structure: type[Structure], part: TLV) -> Structure:
    """`TLV.parse` does not take a list."""
    return decode_der(structure, encode_der(part))


def name_of(algorithm: list[TLV]) -> str:
    """The dotted identifier with which an algorithm, or a field, begins."""
    name, *_ = algorithm
    return name.parse(ObjectIdentifier).dotted_string


def parameters_of(algorithm: list[TLV], structure: type[Structure]) -> Structure:
    _, parameters = algorithm
    return parsed(structure, parameters)


def split_value(ber: bytes, depth: int = 0) -> tuple[bytes, bytes]:
    """The first value with all its lengths as DER has them, and what follows it. Raises ValueError."""
    if depth > _DEEPEST or (ber and ber[0] & _LONG_TAG == _LONG_TAG):
        raise ValueError("no key has such a value")
    is_indefinite = ber[1:2] == b"\x80"
    kind, constructed, tag, header, contents, trailer = parser.parse(ber[:_LONGEST_REWRITTEN] if is_indefinite else ber)
    rest = ber[len(header) + len(contents) + len(trailer) :]
    if constructed and len(contents) <= _LONGEST_REWRITTEN:
        parts, left = [], contents
        while left:
            part, left = split_value(left, depth + 1)
            parts.append(part)
        contents = b"".join(parts)
    return parser.emit(kind, constructed, tag, contents), rest


def whole_value(ber: bytes) -> bytes:
    """The same for one value, which only padding may follow."""
    value, rest = split_value(ber)
    if rest.strip(PADDING):
        raise ValueError("more than one value")
    return value


def in_sequence(contents: bytes) -> bytes:
    return bytes(parser.emit(0, 1, 16, contents))
