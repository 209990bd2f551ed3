"""The key store at the register port, and OpenSSL's view of its keys."""

from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, utils, x448, x25519
from cryptography.hazmat.primitives.hashes import SHA256

from support.port import COMMAND, KEY, KEY_SETUP, KEY_STATUS, Port

X448, POINT_MUL, SIGN, SIGN_WITH_NONCE, SIGN_DETERMINISTIC = 1, 7, 8, 9, 16
LOCK, ERASE, ENTROPY_TEST, IDENTIFY, ECDH_PUBLIC, ECDSA_PUBLIC = range(23, 29)
X448_GENERATE, ED448_GENERATE, ECDH_GENERATE, ECDSA_GENERATE = range(29, 33)
KINDS = {"x448": 1, "ed448": 2, "ecdh": 3, "ecdsa": 4, "ecdsa_once": 5, "x25519": 6, "ed25519": 7}
NAMES = {"P-192": 1, "P-224": 2, "P-256": 3, "P-384": 4, "P-521": 5, "secp256k1": 6}

PRIVATE = {
    "x448": x448.X448PrivateKey,
    "x25519": x25519.X25519PrivateKey,
    "ed448": ed448.Ed448PrivateKey,
    "ed25519": ed25519.Ed25519PrivateKey,
}
PUBLIC = {
    "x448": x448.X448PublicKey,
    "x25519": x25519.X25519PublicKey,
    "ed448": ed448.Ed448PublicKey,
    "ed25519": ed25519.Ed25519PublicKey,
}
CURVES = {
    "P-192": ec.SECP192R1(),
    "P-224": ec.SECP224R1(),
    "P-256": ec.SECP256R1(),
    "P-384": ec.SECP384R1(),
    "P-521": ec.SECP521R1(),
    "secp256k1": ec.SECP256K1(),
    "brainpoolP256r1": ec.BrainpoolP256R1(),
    "brainpoolP384r1": ec.BrainpoolP384R1(),
    "brainpoolP512r1": ec.BrainpoolP512R1(),
}
DIGEST = bytes(range(32))


class Key(NamedTuple):
    kind: int
    origin: str
    valid: bool
    locked: bool


EMPTY = Key(0, "host", False, False)


class StorePort(Port):
    def start(self, operation, slot=0, curve=0, more=0):
        self.put(COMMAND, operation | curve << 8 | slot << 12 | 1 << 15 | more)

    def run(self, operation, slot=0, curve=0, more=0):
        self.start(operation, slot, curve, more)
        return self.wait().outcome

    def load(self, slot, kind, secret, curve=0, name=0):
        self.put(KEY_SETUP, KINDS[kind] | curve << 4 | name << 8 | slot << 12)
        self.put_bytes(KEY, secret)

    def key(self, slot):
        value = self.get(KEY_STATUS + 4 * slot)
        origin = ("host", "generated", "sideloaded")[value >> 12 & 3]
        return Key(value & 15, origin, bool(value >> 16 & 1), bool(value >> 18 & 1))


def holds(core, secret):
    """Whether the core's memory has these bytes in a row. Each byte of a word lies in a memory of its own."""
    return secret[::4] in core._simulation.state


def verify(curve, public, signature, digest=DIGEST):
    key = ec.EllipticCurvePublicNumbers(*public, CURVES[curve]).public_key()
    key.verify(utils.encode_dss_signature(*signature), digest, ec.ECDSA(utils.Prehashed(SHA256())))


def point_of(key):
    numbers = key.public_key().public_numbers()
    return numbers.x, numbers.y
