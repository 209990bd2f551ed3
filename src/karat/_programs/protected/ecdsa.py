"""ECDSA signing on a blinded nonce and a blinded key, with checks, and a verification that decides twice."""

from typing import cast

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue, as_residue
from karat._microcode.services import fill_with_entropy, refresh, split
from karat._microcode.values import Flag
from karat._programs.checks import agreed, fill_checked, store_checked
from karat._programs.ecdsa import NONCE, SIGNATURE, Ecdsa
from karat._programs.limbs import load_limbs
from karat._programs.protected.masking import NONCE_ONLY, begin, exposes
from karat._programs.protected.random_model import random_factor
from karat._programs.protected.weierstrass import Multiple, ProtectedWeierstrass
from karat._programs.weierstrass import KEY, RESULTS


def ecdsa_sign(program: Program) -> None:
    program.shared(ProtectedEcdsa).sign(program)


def ecdsa_sign_with_nonce(program: Program) -> None:
    program.shared(ProtectedEcdsa).sign_with_nonce(program)


def ecdsa_verify(program: Program) -> None:
    """Verifies twice, from the operands on. If the signature holds, the recomputed r is released, for the driver."""

    def decide(program: Program) -> Flag:
        _, recomputed, infinite = program.shared(Ecdsa).recompute_r(program)
        program.store(RESULTS[0], recomputed.integer().declassified())
        return (program.load(RESULTS[0]) - program.load(SIGNATURE[0])).is_zero() & ~infinite.declassified()

    program.report(Outcome.INVALID)
    program.report(Outcome.OK, release=RESULTS[:1], when=agreed(program, lambda: program.call(decide, program)))


@exposes(NONCE_ONLY)
def _split_nonce(program: Program) -> None:
    """The host writes its nonce whole."""
    split(program, NONCE)
    program.scrub()


class ProtectedEcdsa:
    def __init__(self, program: Program) -> None:
        self._plain, self._ladder = program.shared(Ecdsa), program.shared(ProtectedWeierstrass)
        self._curve = self._plain.curve
        self._blinded_key = self._ladder.blinded_buffer("blinded_key")
        self._x = Buffer(name="nonce_x", size=self._curve.size, secret=False)

    def sign(self, program: Program) -> None:
        """Draws a nonce as long as a blinded scalar, which needs no blinding. No register ever holds it modulo n."""
        begin(program)
        fill_with_entropy(program, self._ladder.scalar)
        program.report(Outcome.UNLUCKY_NONCE, when=~program.call(self._sign, program))

    def sign_with_nonce(self, program: Program) -> None:
        def erase() -> None:
            for share in program.buffer(NONCE), cast(Buffer, program.buffer(NONCE).followed_by):
                program.store(share, program.constant(0))

        begin(program)
        program.call(_split_nonce, program)
        invalid = ~program.call(self._ladder.selected_is_scalar, program)
        program.only_if(invalid, erase)
        program.stop_if(invalid, Outcome.INVALID)
        self._ladder.blind_selected(program, self._ladder.scalar)
        erase()
        program.report(Outcome.INVALID, when=~program.call(self._sign, program))

    def _sign(self, program: Program) -> Flag:
        """Signs, and releases the signature unless r or s is zero. Returns whether it was released."""
        curve, ladder = self._curve, self._ladder
        refresh(program, KEY)
        program.stop_if(~program.call(ladder.selected_is_scalar, program), Outcome.INVALID)
        self._plain.require_digest(program)
        ladder.blind_selected(program, self._blinded_key)
        return program.call(self._finish, ladder.multiple(program, curve.generator))

    @exposes(NONCE_ONLY)
    def _finish(self, multiple: Multiple) -> Flag:
        """From here on the core handles r, which is public but differs with the nonce."""
        program = multiple.x.program
        program.call(self._ladder.store_point, multiple)
        store_checked(program, self._x, lambda: program.load(RESULTS[0]))
        fill_checked(program, lambda: program.call(self._respond, program), *RESULTS)

        # A nonce whose multiple is at infinity is zero modulo n, and so is its inverse, and s.
        r, s = RESULTS
        usable = agreed(program, lambda: ~(program.load(r).is_zero() | program.load(s).is_zero()))
        program.report(Outcome.OK, release=RESULTS, when=usable)
        return usable

    def _respond(self, program: Program) -> None:
        """Stores r, and s = (m z + m r d) / (m k) for the digest z, the key d, the nonce k and a new mask m."""
        field = program.call(self._curve.modulo_n, program)
        digest, scale = program.call(self._plain.cut_digest, field)
        mask, r = random_factor(field), field.enter(program.load(self._x))
        numerator = self._add_multiple(field, mask * digest, mask * scale * r, self._blinded_key)
        denominator = self._add_multiple(field, as_residue(program.constant(0)), mask * scale, self._ladder.scalar)
        for buffer, value in zip(RESULTS, (r, numerator * field.inverse(denominator)), strict=True):
            program.store(buffer, value.integer().declassified())

    def _add_multiple(self, field: Field, total: Residue, factor: Residue, blinded: Buffer) -> Residue:
        """Returns total + factor * blinded, computed limb by limb.

        Each limb is only ever multiplied by the masked factor, since even one limb's residue shows bits of the secret.
        """
        program, limb_words = factor.program, self._curve.size // 4 - 1
        radix = field.enter(program.constant(1 << WORD_BITS * limb_words))
        factor = field.enter(factor.raw)
        for limb in load_limbs(program, blinded, limb_words):
            total, factor = total + as_residue(limb.value) * factor, factor * radix
        return total
