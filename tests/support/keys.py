"""Key files, as OpenSSL writes them. PyCryptodome encodes those that `cryptography` cannot."""

import base64
import datetime
import json

from Crypto.IO import PEM, PKCS8
from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence
from cryptography import x509
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

EC = "1.2.840.10045.2.1"
P256, SM2 = DerObjectId("1.2.840.10045.3.1.7"), DerObjectId("1.2.156.10197.1.301")


def private(key, encoding=Encoding.PEM, encryption=None):
    return key.private_bytes(encoding, PrivateFormat.PKCS8, encryption or NoEncryption())


def traditional(key, encoding=Encoding.PEM, encryption=None):
    return key.private_bytes(encoding, PrivateFormat.TraditionalOpenSSL, encryption or NoEncryption())


def public(key, encoding=Encoding.PEM):
    return key.public_bytes(encoding, PublicFormat.SubjectPublicKeyInfo)


def pem(label, der, passphrase=None):
    return PEM.encode(der, label, passphrase, bytes).encode() + b"\n"


def octets(curve, point, form=4):
    """`form` is 4 for uncompressed, 2 for compressed and 6 for hybrid."""
    x, y = (value.to_bytes(-(-curve.p.bit_length() // 8)) for value in point)
    return bytes([form if form == 4 else form + point[1] % 2]) + x + (b"" if form == 2 else y)


def explicit(curve, form=4, field="1.2.840.10045.1.1"):
    """Spells out a curve as SEC 1 does. A cofactor of 0 is left out."""
    coefficients = (DerOctetString(value.to_bytes(-(-curve.p.bit_length() // 8))) for value in (curve.a, curve.b))
    generator = DerOctetString(octets(curve, (curve.gx, curve.gy), form))
    parts = [1, DerSequence([DerObjectId(field), curve.p]), DerSequence(list(coefficients)), generator, curve.n]
    return DerSequence(parts + [curve.h] * bool(curve.h))


def sec1(secret, parameters=None, point=None):
    parts = [1, DerOctetString(secret.to_bytes(-(-secret.bit_length() // 8)))]
    if parameters is not None:
        parts.append(DerSequence([parameters], implicit=0))
    if point:
        parts.append(DerBitString(point, explicit=1))
    return DerSequence(parts).encode()


def pkcs8(key, parameters, passphrase=None, protection="PBKDF2WithHMAC-SHA256AndAES256-CBC", **costs):
    costs = costs or {"iteration_count": 2}
    return PKCS8.wrap(key, EC, passphrase, protection if passphrase else None, costs, parameters, bytes)


def public_info(parameters, point):
    return DerSequence([DerSequence([DerObjectId(EC), parameters]), DerBitString(point)]).encode()


def certificate(subject, key, issuer, signer):
    day = datetime.datetime(2020, 1, 1)
    builder = x509.CertificateBuilder(_name(issuer), _name(subject), key.public_key(), 1, day, day)
    return builder.add_extension(x509.BasicConstraints(False, None), True).sign(
        signer, SHA256(), ecdsa_deterministic=True
    )


def request(key):
    return x509.CertificateSigningRequestBuilder(_name("request")).sign(key, SHA256(), ecdsa_deterministic=True)


def web_key(kty, crv, **values):
    encoded = {name: base64.urlsafe_b64encode(value).decode().rstrip("=") for name, value in values.items()}
    return json.dumps({"kty": kty, "crv": crv, **encoded}, indent=2).encode()


def _name(name):
    return x509.Name.from_rfc4514_string(f"CN={name}")
