"""`karat demo`: each operation on the RTL, beside OpenSSL and the published design."""

from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

import karat

_PUBLISHED_X448_CYCLES = 30_469


def run_demo(waves: Path | None) -> bool:
    """Whether OpenSSL agrees with every result."""
    alice, bob = X448PrivateKey.generate(), X448PrivateKey.generate()
    with karat.Core("x448", waves=waves) as core:
        alice_public = core.x448(alice.private_bytes_raw())
        bob_public = core.x448(bob.private_bytes_raw())
        alice_secret = core.x448(alice.private_bytes_raw(), bob_public.u)
        bob_secret = core.x448(bob.private_bytes_raw(), alice_public.u)
    shared = alice.exchange(bob.public_key())
    rows = [
        ("Alice's public key", alice_public, alice.public_key().public_bytes_raw()),
        ("Bob's public key", bob_public, bob.public_key().public_bytes_raw()),
        ("Alice's shared secret", alice_secret, shared),
        ("Bob's shared secret", bob_secret, shared),
    ]
    print("An X448 key exchange with throwaway keys, on the RTL of the x448 core\n")
    for title, result, expected in rows:
        verdict = "OpenSSL agrees" if result.u == expected else "OPENSSL DISAGREES"
        print(f"  {title:22} {result.u[:10].hex()}...  {result.cycles:,} cycles  {verdict}")
    print(f"\nThe published design (Awaludin et al., 2022) takes {_PUBLISHED_X448_CYCLES:,} cycles on as many DSPs.")
    return all(result.u == expected for _, result, expected in rows)
