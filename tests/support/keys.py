"""Key files, as OpenSSL writes them."""

from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat


def private(key, encoding=Encoding.PEM, encryption=None):
    return key.private_bytes(encoding, PrivateFormat.PKCS8, encryption or NoEncryption())


def public(key, encoding=Encoding.PEM):
    return key.public_bytes(encoding, PublicFormat.SubjectPublicKeyInfo)
