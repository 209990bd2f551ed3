"""The other side of identity.c: the peer, the certificate authority's check, and an eavesdropper on the bus."""

from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

import karat

CURVE = ec.SECP256R1()
PEER = ec.generate_private_key(CURVE)
KEY_WORDS = 8


def inputs() -> dict[str, bytes]:
    return {"peer_key": PEER.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)}


def check(folder: Path, output: str) -> None:
    """`folder` has what system.sv recorded, and `output` is what the firmware printed."""
    shown = dict(line.split(": ") for line in output.splitlines() if ": " in line)
    request = x509.load_der_x509_csr(bytes.fromhex(shown["request"]))
    ephemeral, shared, signature = (bytes.fromhex(shown[name]) for name in ("ephemeral", "shared", "signature"))
    identity = request.public_key()
    assert isinstance(identity, ec.EllipticCurvePublicKey)
    print(request.public_bytes(Encoding.PEM).decode(), end="")
    report("OpenSSL accepts the request", request.is_signature_valid)
    theirs = PEER.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, ephemeral))
    report("The peer has the same secret", theirs == shared)
    identity.verify(signature, ephemeral, ec.ECDSA(SHA256()))
    print("OpenSSL accepts the second signature: ok")

    words = [bytes.fromhex(word) for word in (folder / "bus.txt").read_text().split()]
    seen = quartets(b"".join(words)) | quartets(b"".join(word[::-1] for word in words))
    # The shared secret did cross the bus, so a search that misses it would prove nothing.
    report("The recording of the bus has the shared secret", bool(seen & quartets(shared)))
    report(f"Its {len(words):,} words have no four bytes of the key", not seen & quartets(secret_of(identity, folder)))


def quartets(data: bytes) -> set[bytes]:
    """Every four bytes in a row, in both orders."""
    return {each[at : at + 4] for each in (data, data[::-1]) for at in range(len(data) - 3)}


def secret_of(public: ec.EllipticCurvePublicKey, folder: Path) -> bytes:
    """Finds the key in the core's memory, which only a simulator can read."""
    words = (folder / "memory.txt").read_text().split()
    for first in range(0, len(words), KEY_WORDS):
        secret = int("".join(reversed(words[first : first + KEY_WORDS])), 16)
        if 0 < secret < karat.Curve.named("P-256").n and ec.derive_private_key(secret, CURVE).public_key() == public:
            return secret.to_bytes(4 * KEY_WORDS)
    raise karat.CoreError("the core's memory lacks the identity key")


def report(step: str, is_right: bool) -> None:
    print(f"{step}: {'ok' if is_right else 'WRONG'}")
    if not is_right:
        raise karat.CoreError("the identity example failed")
