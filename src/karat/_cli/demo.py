"""`karat demo`: each operation on the RTL, beside OpenSSL and the published designs."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256

import karat
from karat._spec.oracle import accepts

_MESSAGE = b"Signed in hardware."


class _Row(NamedTuple):
    title: str
    shown: str
    cycles: int | None
    agrees: bool


def run_demo(waves: Path | None) -> bool:
    """Runs the demo, and returns whether OpenSSL agrees with every result. `waves` records only the X448 jobs."""
    with karat.Core("x448", waves=waves) as core:
        agrees = _show("X448 on the RTL of the x448 core, with throwaway keys", _exchange(core.x448, X448PrivateKey))
    print("  Awaludin et al., 2022, take 30,469 cycles on as many DSPs.\n", flush=True)
    for name, dsps in ("curve448", 88), ("curve448-compact", 16):
        with karat.Core(name) as core:
            agrees &= _show(f"Ed448 on the RTL of the {name} core, with {dsps} DSPs", _ed448(core))
    print("  Bisheh-Niasar et al., 2021, take 376,120 cycles to sign and 650,123 to verify, on 16 DSPs.\n", flush=True)
    with karat.Core("weierstrass256") as core:
        for curve in ec.SECP256R1(), ec.BrainpoolP256R1():
            agrees &= _show(f"{curve.name} on the RTL of the weierstrass256 core", _weierstrass(core, curve))
    print("  Awaludin et al., 2021, take 32,272 cycles for a multiplication, on 136 DSPs where this core has 111.\n")
    with karat.Core("fast256") as core:
        where = "on the RTL of the fast256 core"
        agrees &= _show(f"X25519 {where}, with the same 111 DSPs", _exchange(core.x25519, X25519PrivateKey))
        agrees &= _show(f"Ed25519 {where}", _ed25519(core))
        agrees &= _show(f"secp256r1 {where}", [*_weierstrass(core, ec.SECP256R1()), *_hashed(core, ec.SECP256R1())])
        agrees &= _show(f"Keys that never leave the core, {where}", _stored(core, ec.SECP256R1()))
    print()
    with karat.Core("mini") as core:
        where = "on the RTL of the mini core"
        agrees &= _show(f"Ed25519 {where}, with 4 DSPs", _ed25519(core))
        agrees &= _show(f"secp256r1 {where}", _weierstrass(core, ec.SECP256R1()))
    return agrees


def _exchange(multiply: Callable[..., karat.X448Result], keys: Any) -> list[_Row]:
    """`keys` is OpenSSL's class of private keys for that curve."""
    alice, bob = keys.generate(), keys.generate()
    alice_public, bob_public = multiply(alice.private_bytes_raw()), multiply(bob.private_bytes_raw())
    shared = alice.exchange(bob.public_key())
    results = [
        ("Alice's public key", alice_public, alice.public_key().public_bytes_raw()),
        ("Bob's public key", bob_public, bob.public_key().public_bytes_raw()),
        ("Alice's shared secret", multiply(alice.private_bytes_raw(), bob_public.u), shared),
        ("Bob's shared secret", multiply(bob.private_bytes_raw(), alice_public.u), shared),
    ]
    return [_compared(title, result.u, result.cycles, expected) for title, result, expected in results]


def _ed448(core: karat.Core) -> list[_Row]:
    return _signatures(Ed448PrivateKey.generate(), core.ed448_keygen, core.ed448_sign, core.ed448_verify)


def _ed25519(core: karat.Core) -> list[_Row]:
    return _signatures(Ed25519PrivateKey.generate(), core.ed25519_keygen, core.ed25519_sign, core.ed25519_verify)


def _signatures(
    key: Ed448PrivateKey | Ed25519PrivateKey,
    keygen: Callable[[bytes], karat.KeygenResult],
    sign: Callable[[bytes], karat.SignResult],
    verify: Callable[[bytes, bytes, bytes], karat.VerifyResult],
) -> list[_Row]:
    public, signature = key.public_key().public_bytes_raw(), key.sign(_MESSAGE)
    generated, signed = keygen(key.private_bytes_raw()), sign(_MESSAGE)
    verified = verify(public, _MESSAGE, signature)
    return [
        _compared("Public key", generated.public, generated.cycles, public),
        _compared("Signature", signed.signature, signed.cycles, signature),
        _Row("OpenSSL's signature", "holds" if verified else "fails", verified.cycles, verified.valid),
    ]


def _weierstrass(core: karat.Core, curve: ec.EllipticCurve) -> list[_Row]:
    key, peer = ec.generate_private_key(curve), ec.generate_private_key(curve).public_key()
    secret, public, theirs = (
        key.private_numbers().private_value,
        key.public_key().public_numbers(),
        peer.public_numbers(),
    )
    digest, ecdsa = hashlib.sha256(_MESSAGE).digest(), ec.ECDSA(SHA256())
    shared = core.point_mul(curve.name, secret, (theirs.x, theirs.y))
    signed = core.ecdsa_sign(curve.name, secret, digest)
    signature = encode_dss_signature(*signed.signature or (0, 0))
    verified = core.ecdsa_verify(
        curve.name, (public.x, public.y), digest, decode_dss_signature(key.sign(_MESSAGE, ecdsa))
    )
    shared_x = shared.point[0].to_bytes(32) if shared.point else b""
    return [
        _compared("ECDH shared secret", shared_x, shared.cycles, key.exchange(ec.ECDH(), peer)),
        _Row(
            "ECDSA signature",
            f"{signature[:10].hex()}...",
            signed.cycles,
            accepts(key.public_key(), digest, signed.signature),
        ),
        _Row("OpenSSL's signature", "holds" if verified else "fails", verified.cycles, verified.valid),
    ]


def _hashed(core: karat.Core, curve: ec.EllipticCurve) -> list[_Row]:
    key, digest = ec.generate_private_key(curve), core.hash("sha256", _MESSAGE)
    signed = core.ecdsa_sign_message(curve.name, key.private_numbers().private_value, _MESSAGE, deterministic=True)
    expected = key.sign(_MESSAGE, ec.ECDSA(SHA256(), deterministic_signing=True))
    return [
        _compared("SHA-256", digest.digest, digest.cycles, hashlib.sha256(_MESSAGE).digest()),
        _compared("Signature by RFC 6979", encode_dss_signature(*signed.signature or (0, 0)), signed.cycles, expected),
    ]


def _stored(core: karat.Core, curve: ec.EllipticCurve) -> list[_Row]:
    identity, ephemeral = core.key_generate(1, "ecdsa", curve.name), core.key_generate(2, "x25519")
    core.key_lock(1)
    assert isinstance(identity.public, tuple)
    assert isinstance(ephemeral.public, bytes)
    public, peer = ec.EllipticCurvePublicNumbers(*identity.public, curve).public_key(), X25519PrivateKey.generate()
    shared = core.x25519(karat.Slot(2), peer.public_key().public_bytes_raw())
    expected = peer.exchange(X25519PublicKey.from_public_bytes(ephemeral.public))
    signed = core.ecdsa_sign_message(None, karat.Slot(1), _MESSAGE)
    holds = accepts(public, hashlib.sha256(_MESSAGE).digest(), signed.signature)
    return [
        _compared("X25519 shared secret", shared.u, shared.cycles, expected),
        _Row("Locked key's signature", "holds" if holds else "fails", signed.cycles, holds),
    ]


def _compared(title: str, result: bytes, cycles: int | None, expected: bytes) -> _Row:
    return _Row(title, f"{result[:10].hex()}...", cycles, result == expected)


def _show(heading: str, rows: list[_Row]) -> bool:
    print(heading)
    for row in rows:
        verdict = "OpenSSL agrees" if row.agrees else "OPENSSL DISAGREES"
        print(f"  {row.title:22} {row.shown:23} {row.cycles:8,} cycles  {verdict}", flush=True)
    return all(row.agrees for row in rows)
