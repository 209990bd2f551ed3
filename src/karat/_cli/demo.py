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
_FOR_STORED_KEYS = "key_generate key_lock x25519 ecdsa_sign hash"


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


def run_demo_on_board(device: Path, waves: Path | None) -> bool:
    """Runs each part of the demo that the board's core has the operations for."""
    with karat.Core(None, device=device, waves=waves) as core:
        bits = core._build.core.curve_bits
        curve = ec.SECP256R1() if bits >= 256 else ec.SECP192R1()
        parts: list[tuple[str, str, Callable[[], list[_Row]]]] = [
            ("X25519", "x25519", lambda: _exchange(core.x25519, X25519PrivateKey)),
            ("X448", "x448", lambda: _exchange(core.x448, X448PrivateKey)),
            ("Ed25519", "", lambda: _ed25519(core)),
            ("Ed448", "", lambda: _ed448(core)),
            (curve.name, "", lambda: _weierstrass(core, curve) + _hashed(core, curve)),
            ("Keys that never leave the core", _FOR_STORED_KEYS, lambda: _stored(core, curve)),
        ]
        print(f"{device} has {core._build.title}.", flush=True)
        verdicts = [_show(title, rows()) for title, needs, rows in parts if _has(core, needs)]
    return all(verdicts)


def _has(core: karat.Core, operations: str) -> bool:
    return {*operations.split()} <= {*core.operations}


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
    return _signatures(core, "ed448", Ed448PrivateKey.generate())


def _ed25519(core: karat.Core) -> list[_Row]:
    return _signatures(core, "ed25519", Ed25519PrivateKey.generate())


def _signatures(core: karat.Core, scheme: str, key: Ed448PrivateKey | Ed25519PrivateKey) -> list[_Row]:
    public, signature, rows = key.public_key().public_bytes_raw(), key.sign(_MESSAGE), []
    if _has(core, keygen := f"{scheme}_keygen"):
        generated = getattr(core, keygen)(key.private_bytes_raw())
        rows.append(_compared("Public key", generated.public, generated.cycles, public))
    if _has(core, sign := f"{scheme}_sign"):
        signed = getattr(core, sign)(_MESSAGE)
        rows.append(_compared("Signature", signed.signature, signed.cycles, signature))
    if _has(core, verify := f"{scheme}_verify"):
        rows.append(_verdict(getattr(core, verify)(public, _MESSAGE, signature)))
    return rows


def _weierstrass(core: karat.Core, curve: ec.EllipticCurve) -> list[_Row]:
    key, peer = ec.generate_private_key(curve), ec.generate_private_key(curve).public_key()
    secret, public = key.private_numbers().private_value, key.public_key().public_numbers()
    digest, rows = hashlib.sha256(_MESSAGE).digest(), []
    if _has(core, "point_mul"):
        shared = core.point_mul(curve.name, secret, (peer.public_numbers().x, peer.public_numbers().y))
        shared_x = shared.point[0].to_bytes(curve.key_size // 8) if shared.point else b""
        rows.append(_compared("ECDH shared secret", shared_x, shared.cycles, key.exchange(ec.ECDH(), peer)))
    if _has(core, "ecdsa_sign"):
        signed = core.ecdsa_sign(curve.name, secret, digest)
        shown = f"{encode_dss_signature(*signed.signature or (0, 0))[:10].hex()}..."
        rows.append(_Row("ECDSA signature", shown, signed.cycles, accepts(key.public_key(), digest, signed.signature)))
    if _has(core, "ecdsa_verify"):
        signature = decode_dss_signature(key.sign(_MESSAGE, ec.ECDSA(SHA256())))
        rows.append(_verdict(core.ecdsa_verify(curve.name, (public.x, public.y), digest, signature)))
    return rows


def _hashed(core: karat.Core, curve: ec.EllipticCurve) -> list[_Row]:
    key, rows = ec.generate_private_key(curve), []
    if _has(core, "hash"):
        digest = core.hash("sha256", _MESSAGE)
        rows.append(_compared("SHA-256", digest.digest, digest.cycles, hashlib.sha256(_MESSAGE).digest()))
    if _has(core, "hash ecdsa_sign"):
        signed = core.ecdsa_sign_message(curve.name, key.private_numbers().private_value, _MESSAGE, deterministic=True)
        expected = key.sign(_MESSAGE, ec.ECDSA(SHA256(), deterministic_signing=True))
        signature = encode_dss_signature(*signed.signature or (0, 0))
        rows.append(_compared("Signature by RFC 6979", signature, signed.cycles, expected))
    return rows


def _verdict(verified: karat.VerifyResult) -> _Row:
    return _Row("OpenSSL's signature", "holds" if verified else "fails", verified.cycles, verified.valid)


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
    if rows:
        print(heading)
    for row in rows:
        verdict = "OpenSSL agrees" if row.agrees else "OPENSSL DISAGREES"
        print(f"  {row.title:22} {row.shown:23} {row.cycles:8,} cycles  {verdict}", flush=True)
    return all(row.agrees for row in rows)
