"""Ed448 and Ed25519 behind one face, with PyCryptodome as the oracle: OpenSSL's binding has no contexts or prehash."""

import hashlib
from dataclasses import dataclass

from Crypto.Hash import SHA512, SHAKE256
from Crypto.Signature import eddsa
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from karat._programs.edwards import EDWARDS_448, EDWARDS_25519, Edwards
from support import ed448
from support.cycles import published


@dataclass(frozen=True)
class Scheme:
    """`secret`, `public` and `signature` are the first test of RFC 8032, whose message is empty."""

    name: str
    curve: Edwards
    in_openssl: type
    block: int
    secret: bytes
    public: bytes
    signature: bytes

    @property
    def size(self):
        return len(self.secret)

    def methods(self, core):
        return [getattr(core, f"{self.name}_{job}") for job in ("keygen", "sign", "verify")]

    def cycles(self, core):
        """Key generation; then signing and verification of 136 bytes without a context."""
        jobs = "key generation", "signing", "verification"
        return tuple(published(core.name, f"{self.name.title()} {job}", core.protected) for job in jobs)

    def prefix(self, context=b""):
        if self.name == "ed448":
            return b"SigEd448\0" + bytes([len(context)]) + context
        return context and b"SigEd25519 no Ed25519 collisions\0" + bytes([len(context)]) + context

    def hashed(self, data):
        digest = hashlib.shake_256(data).digest(114) if self.name == "ed448" else hashlib.sha512(data).digest()
        return int.from_bytes(digest, "little")

    def encoded(self, point):
        x = point[0] * self.curve.x_scale % self.curve.field.p
        return (point[1] | (x & 1) << 8 * self.size - 1).to_bytes(self.size, "little")

    def oracle_public(self, secret):
        return eddsa.import_private_key(secret).public_key().export_key(format="raw")

    def oracle_signature(self, secret, message, context=b"", prehash=False):
        signer = eddsa.new(eddsa.import_private_key(secret), "rfc8032", context=context)
        return signer.sign((SHAKE256 if self.name == "ed448" else SHA512).new(message) if prehash else message)


ED448 = Scheme("ed448", EDWARDS_448, Ed448PrivateKey, 136, ed448.SECRET, ed448.PUBLIC, ed448.SIGNATURE)
ED25519 = Scheme(
    "ed25519",
    EDWARDS_25519,
    Ed25519PrivateKey,
    128,
    bytes.fromhex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"),
    bytes.fromhex("d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"),
    bytes.fromhex(
        "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
        "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b"
    ),
)
SCHEMES = {"curve448": ED448, "curve448-compact": ED448, "fast256": ED25519}
