"""The key types, how they are decoded from DER, and how a public key is written as PEM."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isqrt

from asn1crypto import pem
from asn1crypto.keys import FieldType, NamedCurve, PublicKeyAlgorithmId
from cryptography.hazmat.asn1 import TLV, BitString, Null, decode_der, encode_der
from cryptography.x509 import ObjectIdentifier

from karat._common.curves import NAMED_CURVES, WIDEST_CURVE_BITS, Curve, check_curve, check_primes
from karat._common.errors import InputError
from karat._formats import der
from karat._formats.points import Point, decode_point, encode_point, field_size

# `unmap` gives the dotted object identifier of a name. Those that `asn1crypto` lacks are written out.
_SM2, _DIFFIE_HELLMAN = "1.2.156.10197.1.301", "1.2.840.113549.1.3.1"
_SEC_CURVES = "secp192r1", "secp224r1", "secp256r1", "secp384r1", "secp521r1", "secp256k1"
_BRAINPOOL_CURVES = "brainpoolP256r1", "brainpoolP384r1", "brainpoolP512r1"
_CURVE_NAMES = {NamedCurve.unmap(name.lower()): name for name in _SEC_CURVES + _BRAINPOOL_CURVES} | {_SM2: "SM2"}
_ALGORITHMS = {
    kind: PublicKeyAlgorithmId.unmap(kind.lower())
    for kind in ("EC", "X448", "Ed448", "X25519", "Ed25519", "RSA", "DSA")
}
_KINDS: dict[str, str] = {identifier: kind for kind, identifier in _ALGORITHMS.items()} | {
    _SM2: "EC",  # Some libraries name the SM2 curve as the algorithm too.
    PublicKeyAlgorithmId.unmap("rsassa_pss"): "RSA",
    _DIFFIE_HELLMAN: "DH",
}
RAW_SIZES = {"X448": 56, "Ed448": 57, "X25519": 32, "Ed25519": 32}
SECOND_CHOICES = "X25519", "Ed25519"
"""A file's key of these kinds is taken only if no other suits. The first release passed over them in such files."""
_PRIME_FIELD = FieldType.unmap("prime_field")


class UnsupportedKeyError(InputError):
    """The key is of a kind that Karat lacks, or is otherwise passed over if its file has another that suits."""


@dataclass(frozen=True)
class RawKey:
    """A key of RFC 8410. It also stands for a key that Karat cannot use, such as RSA, for messages to name."""

    kind: str
    is_private: bool
    value: bytes = field(default=b"", repr=False)
    stored_public: bytes | None = field(default=None, compare=False)
    """The public key that was stored with this private key. It is unchecked until the RTL has computed the true one."""


@dataclass(frozen=True)
class EcKey:
    """A key on a Weierstrass curve. A public key has no `secret`; a private key has a `point` if one was stored."""

    curve: Curve
    parameters: der.CurveParameters = field(compare=False)
    """How `public_pem` writes the curve."""
    secret: int | None = field(repr=False)
    point: Point | None

    kind = "EC"

    @property
    def is_private(self) -> bool:
        return self.secret is not None

    @property
    def curve_name(self) -> str:
        if isinstance(self.parameters, ObjectIdentifier):
            return f"the curve {_CURVE_NAMES[self.parameters.dotted_string]}"
        return f"a curve of {self.curve.bits} bits that it spells out"


Key = RawKey | EcKey


def decode_private(data: bytes, outer_curve: der.CurveParameters | None = None) -> Key:
    """Decodes PKCS#8 or SEC 1. `outer_curve` is a curve that the file gives outside the key, as in EC PARAMETERS."""
    outer_public = None
    if info := der.try_decode(der.Pkcs8, data):
        kind, outer_public = _kind_of(info.algorithm), info.public.as_bytes() if info.public else None
        if kind != "EC":
            # RFC 8410 wraps the secret in a second OCTET STRING. Some libraries leave that out, as the length shows.
            is_wrapped = kind in RAW_SIZES and len(info.key) != RAW_SIZES[kind]
            return raw_key(kind, True, decode_der(bytes, info.key) if is_wrapped else info.key, outer_public)
        data, outer_curve = der.whole_value(info.key), _curve_parameters(info.algorithm)
        inner_curve = decode_der(der.Sec1, data).parameters
        if inner_curve and outer_curve and _checked_curve(inner_curve)[0] != _checked_curve(outer_curve)[0]:
            raise InputError("is damaged: its key names two different curves")
    key = decode_der(der.Sec1, data)
    # Both SEC 1 and the PKCS#8 around it may store a public key, and the two must agree.
    points = {key.public.as_bytes() if key.public else None, outer_public}
    return merge_copies([ec_key(key.parameters or outer_curve, key.secret, point) for point in points])


def merge_copies(copies: Sequence[Key]) -> Key:
    """Picks one of several copies of a key. A copy with a stored public key is preferred, so that the RTL checks it."""
    by_public_key = {key.point if isinstance(key, EcKey) else key.stored_public: key for key in copies}
    by_public_key.pop(None, None)
    if len(by_public_key) > 1:
        raise InputError("is damaged: it gives two different public keys for its private key")
    return next(iter(by_public_key.values()), copies[0])


def decode_public(info: der.PublicKey) -> Key:
    kind = _kind_of(info.algorithm)
    if kind != "EC":
        return raw_key(kind, False, info.key.as_bytes())
    return ec_key(_curve_parameters(info.algorithm), None, info.key.as_bytes())


def damaged(kind: str, message: str) -> InputError:
    """The error for a damaged key. One of the second choices is passed over if its file has another that suits."""
    return (UnsupportedKeyError if kind in SECOND_CHOICES else InputError)(message)


def raw_key(kind: str, is_private: bool, value: bytes, stored_public: bytes | None = None) -> RawKey:
    """Makes a RawKey, after checking the lengths of a kind that Karat has."""
    for what, part in ("key", value), ("public key", stored_public):
        if part is not None and len(part) != RAW_SIZES.get(kind, len(part)):
            raise damaged(kind, f"holds an {kind} {what} of {len(part)} bytes, not {RAW_SIZES[kind]}")
    return RawKey(kind, is_private, value, stored_public)


def ec_key(parameters: der.CurveParameters | None, secret: bytes | None, point: bytes | None) -> EcKey:
    """Makes an EcKey, after checking the curve and that the point is on it."""
    if parameters is None:
        raise InputError("holds an EC key that does not name its curve")
    curve, parameters = _checked_curve(parameters)
    public = None if point is None else decode_point(curve, point)
    if point is not None and public is None:
        size = field_size(curve)
        if len(point) not in (1 + size, 1 + 2 * size):
            raise InputError(
                f"holds a public key that is not a point on its curve: it has {len(point)} bytes, where SEC 1 has "
                f"{1 + 2 * size}, or {1 + size} if compressed"
            )
        raise InputError("is damaged: its public key is not a point on its curve")
    return EcKey(curve, parameters, None if secret is None else int.from_bytes(secret), public)


def public_pem(key: Key) -> bytes:
    """Writes a public key as PEM, with an uncompressed point, and with the curve's name if it has one."""
    if isinstance(key, EcKey):
        assert key.point
        parameters, value = key.parameters, encode_point(key.curve, key.point)
    else:
        parameters, value = None, key.value
    algorithm = der.KeyAlgorithm(name=ObjectIdentifier(_ALGORITHMS[key.kind]), parameters=parameters)
    info = der.PublicKey(algorithm=decode_der(TLV, encode_der(algorithm)), key=BitString(value, 0))
    return bytes(pem.armor("PUBLIC KEY", encode_der(info)))


def identifier_of(curve: Curve) -> ObjectIdentifier:
    """Returns the object identifier of a curve, which must be one of NAMED_CURVES."""
    return ObjectIdentifier(next(oid for oid, name in _CURVE_NAMES.items() if Curve.named(name) == curve))


def _kind_of(algorithm: TLV) -> str:
    identifier = der.oid_of(der.decode_field(list[TLV], algorithm))
    return _KINDS.get(identifier, identifier)


def _curve_parameters(algorithm: TLV) -> der.CurveParameters | None:
    """Returns an EC key's curve, or None if it is absent or NULL. NULL means the curve of the certificate's issuer."""
    *_, last = der.decode_field(list[TLV], algorithm)
    return None if der.try_decode(Null, encode_der(last)) else algorithm.parse(der.KeyAlgorithm).parameters


def _checked_curve(parameters: der.CurveParameters) -> tuple[Curve, der.CurveParameters]:
    """Returns the checked curve, and the parameters with which to write it: its name if it has one."""
    if isinstance(parameters, ObjectIdentifier):
        if parameters.dotted_string not in _CURVE_NAMES:
            raise UnsupportedKeyError(
                f"names the curve {parameters.dotted_string}, whose values Karat does not have; "
                "if its field is prime, spell them out with `openssl ec -param_enc explicit`"
            )
        return Curve.named(_CURVE_NAMES[parameters.dotted_string]), parameters
    if der.oid_of(parameters.field) != _PRIME_FIELD:
        raise UnsupportedKeyError("holds a key on a curve over a binary field; the cores need a prime field")
    try:
        curve = _explicit_curve(parameters)
    except InputError as error:
        raise InputError(f"spells out a curve that cannot be used: {error}") from None
    if curve in NAMED_CURVES.values():
        return curve, identifier_of(curve)
    return curve, parameters


def _explicit_curve(parameters: der.ExplicitCurve) -> Curve:
    p, n, h = der.parameters_of(parameters.field, int), parameters.order, parameters.cofactor
    a, b = int.from_bytes(parameters.coefficients.a), int.from_bytes(parameters.coefficients.b)
    widest_core = f"weierstrass{WIDEST_CURVE_BITS}"
    # This check comes first, as decompressing the generator ends quickly only if p is a prime of bounded size.
    check_primes(p, n, widest_core, WIDEST_CURVE_BITS)
    if not h:
        # The cofactor is optional. By Hasse's bound, h n is within 2 sqrt(p) of p + 1, which fixes h if n is large.
        if n <= 4 * isqrt(p) + 4:
            raise InputError("the cofactor is left out, and n is too small to tell it")
        h = (p + 1 + n // 2) // n
    generator = decode_point(Curve(p, a, b, n, h, 0, 0), parameters.generator)
    if generator is None:
        raise InputError("the generator is not on the curve")
    check_curve(curve := Curve(p, a, b, n, h, *generator), widest_core, WIDEST_CURVE_BITS)
    return curve
