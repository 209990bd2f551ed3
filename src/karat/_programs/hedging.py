"""Nonces that follow from fresh entropy and the key together.

With a sound source they are new in every job. With one that repeats, or replays itself after a reset, they are as good
as a deterministic signature's: unknown without the key, and equal only for equal signatures.
"""

from karat._generated.registers import Window
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import fill_with_entropy, refresh
from karat._programs.digests import DIGEST, DIGEST_SIZE
from karat._programs.hashes import SHA512, Hash
from karat._programs.weierstrass import Weierstrass

SEED = Buffer(name="hedge", size=64, secret=True)
_NOISE = Buffer(name="noise", size=32, secret=True)


def absorb_noise_and_key(program: Program, hashing: Hash) -> None:
    """Begins a hash, and absorbs new entropy and the key.

    A protected core masks the key anew, and hashes each share in a hash of its own, whose digest begins the next. So
    the hash never holds the key, nor both shares of a word.
    """
    fill_with_entropy(program, _NOISE)
    if program.protected:
        refresh(program, Window.KEY)
    first, *others = program.shares(Window.KEY)
    hashing.begin(program)
    hashing.absorb(program, _NOISE)
    hashing.absorb(program, first, size=program.size_of(Window.KEY))
    for share in others:
        hashing.finish(program, SEED)
        hashing.begin(program)
        hashing.absorb(program, SEED)
        hashing.absorb(program, share, size=program.size_of(Window.KEY))


def draw_seed(program: Program, hashing: Hash) -> None:
    """Fills SEED, which stands in for the secret prefix of EdDSA."""
    absorb_noise_and_key(program, hashing)
    hashing.finish(program, SEED)


def draw_ecdsa_nonce(program: Program, nonce: Buffer) -> None:
    """Fills a buffer of any number of words from the entropy, the key, the digest and the curve.

    The curve's n and generator count because one key may be loaded for two curves, and must not use one nonce on both.
    """
    absorb_noise_and_key(program, SHA512)
    for window in DIGEST_SIZE, DIGEST:
        sha2.absorb(program, window)
    for name in "n", "gx":
        program.shared(Weierstrass).absorb_value(program, name)
    if nonce.size <= sha2.LONGEST_DIGEST:
        sha2.finish(program, nonce)
        return
    # Part i is the hash of i + 1 copies of the seed.
    sha2.finish(program, SEED)
    for part, first in enumerate(range(0, nonce.size, sha2.LONGEST_DIGEST)):
        sha2.begin(program)
        for _ in range(part + 1):
            sha2.absorb(program, SEED)
        sha2.finish(program, nonce, first)
