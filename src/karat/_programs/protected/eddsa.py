"""EdDSA key generation and signing on shares, with checks, and a verification that decides twice.

The hash itself is not masked.
"""

from functools import partial
from itertools import product

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.isa import RANDOM_BITS, WORD_BITS
from karat._microcode.program import Program
from karat._microcode.services import add_selected, refresh, split
from karat._microcode.values import Element, Flag
from karat._microcode.windows import in_shares
from karat._programs.checks import agreed, check, clear_checked, fill_checked, store_checked
from karat._programs.eddsa import ED448, ED25519, POINT, SECRET, Eddsa, S
from karat._programs.edwards_multiples import Projective
from karat._programs.limbs import copy, spans
from karat._programs.protected.blinding import blinded_scalar
from karat._programs.protected.comb import base_multiple, combs_for
from karat._programs.protected.masking import begin, exposes
from karat._programs.signed_digits import recoding_offset

Pair = tuple[Buffer, Buffer]

_MASK_SURPLUS_BYTES = 10
_TAG_BYTES = 32


def _pair(name: str, size: int) -> Pair:
    first, second = (Buffer(name=f"{name}{at}", size=size, secret=True) for at in (0, 1))
    return first, second


class ProtectedEddsa:
    def __init__(self, plain: Eddsa) -> None:
        self.plain, self._curve, self._scalars, self._hash = plain, plain.curve, plain.scalars, plain.hash
        self._field, self._order = plain.curve.field, plain.curve.order
        self._blinded = blinded_scalar(self._field, plain.scalars.limb_words)
        self._blinded_bits = self._order.bit_length() + self._blinded.factor_bits
        size, digest_size = 4 * self._field.words, plain.scalars.wide.size

        # Each of these secrets lies in two XOR shares.
        self._scalar = in_shares(Buffer(name="scalar", size=size, secret=True, kept=True))
        self._digest = in_shares(Buffer(name="digest", size=digest_size, secret=True))
        self._addend = in_shares(Buffer(name="addend", size=size, secret=True))

        # Each of these secrets lies in two shares that add up modulo L.
        self._key, self._nonce, self._challenge = (_pair(name, size) for name in ("key", "nonce", "challenge"))

        self._masked = Buffer(name="masked", size=-(-(digest_size + _MASK_SURPLUS_BYTES) // 4) * 4, secret=True)
        """A digest plus a mask that is at least 80 bits longer."""
        self._folded = Buffer(name="folded", size=self._masked.size, secret=True, scratch=True)
        self._seed = Buffer(name="seed", size=self._curve.size, secret=True)
        self._sums, self._affine, self._tags = _pair("sum", size), _pair("affine", size), _pair("tag", _TAG_BYTES)

    def keygen(self, program: Program) -> None:
        begin(program)
        refresh(program, SECRET)
        program.call(self._expand, program)
        program.call(self._share_key, program)
        program.call(self._release_key, *self._base_multiple(program, self._key))

    def sign(self, program: Program, hedged: bool = False) -> None:
        begin(program)
        self.plain.choose_prefix(program, hedged)
        program.call(self._sign, program)

    def _sign(self, program: Program) -> None:
        program.call(self.plain.messages.prepare, program)
        program.call(self._hash_nonce, program)
        self._share_selected(program, self._nonce)
        program.call(self._publish, *self._base_multiple(program, self._nonce))
        program.call(self._hash_challenge, program)
        self._share_selected(program, self._challenge)
        program.call(self._share_key, program)
        self._respond(program)
        program.call(self._release_signature, program)

    def verify(self, program: Program) -> None:
        """The hash lies within the lockstep, so the message is read once. All that follows it is done twice."""

        def decide(program: Program) -> Flag:
            copy(program, self._digest, self._scalars.wide)
            return self.plain.signature_holds(program.call(self._scalars.reduce_wide, program))

        program.report(Outcome.INVALID)
        self.plain.begin_verification(program)
        self.plain.messages.absorb_message(program)
        self._hash.finish(program, self._digest)
        program.report(Outcome.OK, when=agreed(program, lambda: program.call(decide, program)))

    def _base_multiple(self, program: Program, scalar: Pair) -> Projective:
        """Multiplies the base point by a scalar in two additive shares, and returns x, y and 1 / z.

        The shares are added to the blinding term r L one at a time, so that the scalar never appears unblinded.
        """

        def store_multiple() -> None:
            program.call(self._multiple_of_order, self._load_residue(program, scalar[0]))

        self._blinded.blinding.draw(program)
        fill_checked(program, store_multiple, self._blinded.buffer)
        program.scrub()
        store_checked(program, self._addend, lambda: program.load(scalar[1]))
        return program.call(self._finish_multiple, program)

    def _multiple_of_order(self, share: Element) -> None:
        order = self._blinded.order_limbs(share.program, self._order)
        combs = combs_for(share.program, self._blinded_bits)
        self._blinded.store_multiple(order, share + recoding_offset(self._order, combs.bits))

    @exposes("hash")
    def _expand(self, program: Program) -> None:
        """Hashes the selected secret into the expanded key. Keeps its scalar in shares, and its prefix unmasked."""
        expanded, words = self.plain.expanded, self._field.words
        clear_checked(program, self._seed)
        add_selected(program, self._seed)
        self._hash.begin(program)
        self._hash.absorb(program, self._seed)
        self._hash.finish(program, expanded)
        store_checked(program, self._scalar, lambda: program.load(expanded, words=words))
        split(program, self._scalar)
        program.store(expanded, program.constant(0), words=words)
        program.store(self._seed, program.constant(0))
        self._hash.clear(program)

    def _finish_nonce(self, program: Program, tag: Buffer) -> None:
        """Writes the nonce to `_digest`, and to `tag` other bytes of the same hash, or else a hash of the nonce.

        Equal tags show that both passes gave the same nonce, so the nonce itself need not be kept unmasked.
        """
        self._hash.finish(program, self._digest)
        if not self._hash.extends:
            self._hash.begin(program)
            self._hash.absorb(program, self._digest)
        self._hash.finish(program, tag)
        self._hash.clear(program)

    @exposes("hash")
    def _hash_nonce(self, program: Program) -> None:
        self.plain.begin_nonce_hash(program)
        self.plain.messages.absorb_message(program)
        self._finish_nonce(program, self._tags[0])
        split(program, self._digest)

    @exposes("hash")
    def _hash_challenge(self, program: Program) -> None:
        self.plain.absorb_second_pass(program)
        self._hash.swap(program)
        self._finish_nonce(program, self._tags[1])
        self._hash.swap(program)
        self._hash.finish(program, self._digest)
        self._hash.clear(program)
        same = agreed(program, lambda: (program.load(self._tags[0]) - program.load(self._tags[1])).is_zero())
        program.stop_if(~same.declassified(), Outcome.MESSAGE_CHANGED)
        split(program, self._digest)

    def _share_key(self, program: Program) -> None:
        refresh(program, self._scalar)
        self._share_selected(program, self._key, self._field.bits)

    def _share_selected(self, program: Program, shares: Pair, clamped_bits: int | None = None) -> None:
        """Turns the selected secret x into -m and m + x, modulo L, for a new mask m."""
        program.call(self._draw_mask, program)
        store_checked(program, shares[0], lambda: self._order - program.call(self._masked_residue, program))
        program.scrub()
        add_selected(program, self._masked, clamped_bits)
        store_checked(program, shares[1], lambda: program.call(self._masked_residue, program))
        program.scrub()

    def _draw_mask(self, program: Program) -> None:
        for first, words in spans(self._masked.words, RANDOM_BITS // WORD_BITS):
            program.store(self._masked, program.random(), first, words, truncates=True)
            program.wait()

    def _masked_residue(self, program: Program) -> Element:
        copy(program, self._masked, self._folded)
        return self._scalars.residue(program, self._folded)

    def _finish_multiple(self, program: Program) -> Projective:
        split(program, self._addend)
        program.scrub()
        add_selected(program, self._blinded.buffer)
        self._field.select(program)
        x, y, z = base_multiple(program, self._curve, combs_for(program, self._blinded_bits), self._blinded.buffer)
        return x, y, self._field.inverse(z)

    @exposes("unmasking")
    def _publish(self, x: Element, y: Element, over_z: Element) -> None:
        """Encodes the point, if it is on the curve."""
        program = x.program

        def affine() -> list[Element]:
            self._field.select(program)
            return [self._field.enter(program.load(buffer)) for buffer in self._affine]

        for buffer, coordinate in zip(self._affine, (x, y), strict=True):
            program.store(buffer, (coordinate * over_z).reduced())
        check(self._curve.is_on_curve(*(coordinate.square() for coordinate in affine())))
        fill_checked(program, lambda: self._curve.encode_affine(POINT, *affine()), POINT)

    @exposes("unmasking")
    def _release_key(self, x: Element, y: Element, over_z: Element) -> None:
        program = x.program
        program.call(self._publish, x, y, over_z)
        fill_checked(program, lambda: self.plain.keep_public(program), self.plain.own_public)
        program.report(Outcome.OK, release=[POINT], prepares_key=True)

    def _respond(self, program: Program) -> None:
        """Leaves S, less the nonce's second share, in `_sums[1]`. The nonce's first share masks every partial sum."""

        def next_sum(a: Buffer, b: Buffer, addend: Buffer) -> Element:
            factors = program.load(a), program.load(b)
            return program.call(self._scalars.multiply_add, *factors, self._load_residue(program, addend))

        total = self._nonce[0]
        for dest, (challenge, key) in zip(self._sums * 2, product(self._challenge, self._key), strict=True):
            store_checked(program, dest, partial(next_sum, challenge, key, total))
            program.scrub()
            total = dest

    def _load_residue(self, program: Program, buffer: Buffer) -> Element:
        return program.call(self._scalars.bounded, program.load(buffer))

    @exposes("unmasking")
    def _release_signature(self, program: Program) -> None:
        def store_s() -> None:
            total = self._load_residue(program, self._sums[1]) + self._load_residue(program, self._nonce[1])
            program.store(S, total.lowered(self._order).declassified())

        fill_checked(program, store_s, S)
        program.report(Outcome.OK, release=[POINT, S])


PROTECTED_ED448, PROTECTED_ED25519 = ProtectedEddsa(ED448), ProtectedEddsa(ED25519)
