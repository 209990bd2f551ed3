"""Ed448 key generation and signing on shares, with checks, and a verification that decides twice.

SHAKE256 itself is not masked.
"""

from functools import partial
from itertools import product

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.isa import RANDOM_BITS, WORD_BITS
from karat._microcode.program import Program
from karat._microcode.services import absorb, add_selected, clear_hash, refresh, split, squeeze, swap_hash
from karat._microcode.values import Element, Flag
from karat._microcode.windows import in_shares
from karat._programs.checks import agreed, check, fill_checked, store_checked
from karat._programs.ed448 import (
    EXPANDED,
    OWN_PUBLIC,
    POINT,
    SECRET,
    S,
    absorb_second_pass,
    begin_challenge,
    begin_nonce_hash,
    keep_public,
    signature_holds,
)
from karat._programs.edwards448 import MINUS_D, SIZE, encode_affine
from karat._programs.field448 import inverse, is_zero
from karat._programs.limbs import copy, pieces, spans
from karat._programs.messages448 import absorb_message, prepare
from karat._programs.multiples448 import recoding_offset
from karat._programs.protected.blinding448 import BLINDED, BLINDING, order_limbs, store_multiple
from karat._programs.protected.comb448 import COMB_BITS, base_multiple
from karat._programs.protected.masking import begin, exposes
from karat._programs.scalar448 import WIDE, WORDS, L, multiply_add, reduce_wide, residue

Pair = tuple[Buffer, Buffer]


def _pair(name: str, size: int = 4 * WORDS) -> Pair:
    first, second = (Buffer(name=f"{name}{at}", size=size, secret=True) for at in (0, 1))
    return first, second


# Each of these secrets lies in two XOR shares.
_SCALAR = in_shares(Buffer(name="scalar", size=4 * WORDS, secret=True, kept=True))
_DIGEST = in_shares(Buffer(name="digest", size=2 * SIZE, secret=True))
_ADDEND = in_shares(Buffer(name="addend", size=4 * WORDS, secret=True))

# Each of these secrets lies in two shares that add up modulo L.
_KEY, _NONCE, _CHALLENGE = _pair("key"), _pair("nonce"), _pair("challenge")

_MASKED = Buffer(name="masked", size=124, secret=True)
"""A digest plus a mask that is 80 bits longer."""
_FOLDED = Buffer(name="folded", size=_MASKED.size, secret=True, scratch=True)
_SEED = Buffer(name="seed", size=SIZE, secret=True)
_SUMS, _AFFINE, _TAGS = _pair("sum"), _pair("affine"), _pair("tag", 32)


def ed448_keygen(program: Program) -> None:
    begin(program)
    refresh(program, SECRET)
    program.call(_expand, program)
    program.call(_share_key, program)
    program.call(_release_key, *_base_multiple(program, _KEY))


def ed448_sign(program: Program) -> None:
    begin(program)
    program.call(prepare, program)
    program.call(_hash_nonce, program)
    _share_selected(program, _NONCE)
    program.call(_publish, *_base_multiple(program, _NONCE))
    program.call(_hash_challenge, program)
    _share_selected(program, _CHALLENGE)
    program.call(_share_key, program)
    _respond(program)
    program.call(_release_signature, program)


def ed448_verify(program: Program) -> None:
    """The hash lies within the lockstep, so the message is read once. All that follows it is done twice."""

    def decide(program: Program) -> Flag:
        copy(program, _DIGEST, WIDE)
        return signature_holds(program.call(reduce_wide, program))

    program.report(Outcome.INVALID)
    begin_challenge(program)
    absorb_message(program)
    squeeze(program, _DIGEST)
    program.report(Outcome.OK, when=agreed(program, lambda: program.call(decide, program)))


def _base_multiple(program: Program, scalar: Pair) -> tuple[Element, Element, Element]:
    """Multiplies the base point by a scalar in two additive shares, and returns x, y and 1 / z.

    The shares are added to the blinding term r L one at a time, so that the scalar never appears unblinded.
    """
    BLINDING.draw(program)
    fill_checked(program, lambda: program.call(_multiple_of_order, _load_residue(program, scalar[0])), BLINDED)
    program.scrub()
    store_checked(program, _ADDEND, lambda: program.load(scalar[1]))
    return program.call(_finish_multiple, program)


def _multiple_of_order(share: Element) -> None:
    store_multiple(order_limbs(share.program, L), share + recoding_offset(COMB_BITS))


@exposes("hash")
def _expand(program: Program) -> None:
    """Hashes the selected secret into the expanded key. Keeps its scalar in shares, and its prefix unmasked."""
    program.store(_SEED, program.constant(0))
    for first, words in pieces(program, _SEED):
        check(program.load(_SEED, first, words).is_zero())
    add_selected(program, _SEED)
    clear_hash(program)
    absorb(program, _SEED)
    squeeze(program, EXPANDED)
    store_checked(program, _SCALAR, lambda: program.load(EXPANDED, words=WORDS))
    split(program, _SCALAR)
    program.store(EXPANDED, program.constant(0), words=WORDS)
    program.store(_SEED, program.constant(0))
    clear_hash(program)
    program.scrub()


def _squeeze_nonce(program: Program, tag: Buffer) -> None:
    """Squeezes the nonce into _DIGEST, and other bytes of the same hash into `tag`.

    Equal tags show that both passes gave the same nonce, so the nonce itself need not be kept unmasked.
    """
    squeeze(program, _DIGEST)
    squeeze(program, tag)
    clear_hash(program)


@exposes("hash")
def _hash_nonce(program: Program) -> None:
    begin_nonce_hash(program)
    absorb_message(program)
    _squeeze_nonce(program, _TAGS[0])
    split(program, _DIGEST)
    program.scrub()


@exposes("hash")
def _hash_challenge(program: Program) -> None:
    absorb_second_pass(program)
    swap_hash(program)
    _squeeze_nonce(program, _TAGS[1])
    swap_hash(program)
    squeeze(program, _DIGEST)
    clear_hash(program)
    same = agreed(program, lambda: (program.load(_TAGS[0]) - program.load(_TAGS[1])).is_zero())
    program.stop_if(~same.declassified(), Outcome.MESSAGE_CHANGED)
    split(program, _DIGEST)
    program.scrub()


def _share_key(program: Program) -> None:
    refresh(program, _SCALAR)
    _share_selected(program, _KEY, clamped=True)


def _share_selected(program: Program, shares: Pair, clamped: bool = False) -> None:
    """Turns the selected secret x into -m and m + x, modulo L, for a new mask m."""
    program.call(_draw_mask, program)
    store_checked(program, shares[0], lambda: L - program.call(_masked_residue, program))
    program.scrub()
    add_selected(program, _MASKED, clamped)
    store_checked(program, shares[1], lambda: program.call(_masked_residue, program))
    program.scrub()


def _draw_mask(program: Program) -> None:
    for first, words in spans(_MASKED.words, RANDOM_BITS // WORD_BITS):
        program.store(_MASKED, program.random(), first, words, truncates=True)
        program.wait()


def _masked_residue(program: Program) -> Element:
    copy(program, _MASKED, _FOLDED)
    return residue(program, _FOLDED)


def _finish_multiple(program: Program) -> tuple[Element, Element, Element]:
    split(program, _ADDEND)
    program.scrub()
    add_selected(program, BLINDED)
    x, y, z = base_multiple(program, BLINDED)
    return x, y, inverse(z)


@exposes("unmasking")
def _publish(x: Element, y: Element, over_z: Element) -> None:
    """Encodes the point, if it is on the curve."""
    program = x.program
    for buffer, coordinate in zip(_AFFINE, (x, y), strict=True):
        program.store(buffer, (coordinate * over_z).reduced())
    xx, yy = (program.load(buffer).square() for buffer in _AFFINE)
    check(is_zero(xx + yy + xx * yy * MINUS_D - 1))
    fill_checked(program, lambda: encode_affine(POINT, *map(program.load, _AFFINE)), POINT)
    program.scrub()


@exposes("unmasking")
def _release_key(x: Element, y: Element, over_z: Element) -> None:
    program = x.program
    program.call(_publish, x, y, over_z)
    fill_checked(program, lambda: keep_public(program), OWN_PUBLIC)
    program.scrub()
    program.report(Outcome.OK, release=[POINT], prepares_key=True)


def _respond(program: Program) -> None:
    """Leaves S, less the nonce's second share, in _SUMS[1]. The nonce's first share masks every partial sum."""

    def next_sum(a: Buffer, b: Buffer, addend: Buffer) -> Element:
        return program.call(multiply_add, program.load(a), program.load(b), _load_residue(program, addend))

    total = _NONCE[0]
    for dest, (challenge, key) in zip(_SUMS * 2, product(_CHALLENGE, _KEY), strict=True):
        store_checked(program, dest, partial(next_sum, challenge, key, total))
        program.scrub()
        total = dest


def _load_residue(program: Program, buffer: Buffer) -> Element:
    """Loads a value that is at most L. The conditional subtractions prove that bound to the compiler."""
    return program.load(buffer).lowered(2 * L).lowered(L)


@exposes("unmasking")
def _release_signature(program: Program) -> None:
    def store_s() -> None:
        total = _load_residue(program, _SUMS[1]) + _load_residue(program, _NONCE[1])
        program.store(S, total.lowered(L).declassified())

    fill_checked(program, store_s, S)
    program.report(Outcome.OK, release=[POINT, S])
