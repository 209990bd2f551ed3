"""ECDSA signing on a blinded nonce and a blinded key, with checks, and a verification that decides twice."""

from karat._generated.registers import Outcome
from karat._microcode import sha2
from karat._microcode.firmware import Formula
from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue
from karat._microcode.services import add_selected, refresh, split
from karat._microcode.values import Element, Flag
from karat._microcode.windows import in_shares
from karat._programs.checks import agreed, clear_checked, fill_checked, store_checked
from karat._programs.digests import cut_digest
from karat._programs.ecdsa import NONCE, SIGNATURE, Ecdsa
from karat._programs.hedging import draw_ecdsa_nonce
from karat._programs.limbs import load_limbs
from karat._programs.protected.masking import NONCE_ONLY, begin, exposes
from karat._programs.protected.random_model import random_factor
from karat._programs.protected.weierstrass import Multiple, ProtectedWeierstrass
from karat._programs.rfc6979 import Rfc6979
from karat._programs.weierstrass import KEY, RESULTS, Weierstrass


def sign(source: Formula, program: Program) -> None:
    program.call(source, program)
    program.call(program.shared(ProtectedEcdsa).sign, program)


def sign_with_nonce(source: Formula, program: Program) -> None:
    program.shared(ProtectedEcdsa).sign_with_nonce(program, source)


def sign_deterministically(source: Formula, program: Program) -> None:
    program.call(source, program)
    program.call(program.shared(ProtectedEcdsa).sign_deterministically, program)


def verify(source: Formula, program: Program) -> None:
    """Verifies twice, from the digest on. If the signature holds, the recomputed r is released, for the driver."""
    program.report(Outcome.INVALID)
    program.call(source, program)
    program.report(Outcome.OK, release=RESULTS[:1], when=agreed(program, lambda: program.call(_decide, program)))


def _decide(program: Program) -> Flag:
    _, recomputed = program.shared(Ecdsa).recompute_r(program)
    program.store(RESULTS[0], recomputed.integer().declassified())
    return (program.load(RESULTS[0]) - program.load(SIGNATURE[0])).is_zero()


@exposes(NONCE_ONLY)
def _split_nonce(program: Program) -> None:
    """The host writes its nonce whole."""
    split(program, NONCE)


class ProtectedEcdsa:
    def __init__(self, program: Program) -> None:
        self._curve, self._ladder = program.shared(Weierstrass), program.shared(ProtectedWeierstrass)
        self._nonces = program.shared(Rfc6979)
        self._whole_key = Buffer(name="whole_key", size=self._curve.size, secret=True)
        self._derived = in_shares(Buffer(name="derived_nonce", size=self._curve.size, secret=True))
        self._blinded_key = self._ladder.blinded_buffer("blinded_key")
        self._x = Buffer(name="nonce_x", size=self._curve.size, secret=False)
        self._usable = Buffer(name="usable", size=4, secret=False)
        """1 unless r or s is zero. No flag outlives the scrub that ends `_finish`."""

    def sign(self, program: Program) -> None:
        """Draws a nonce as long as a blinded scalar, which needs no blinding. No register ever holds it modulo n."""
        begin(program)
        program.call(self._draw_nonce, program)
        program.report(Outcome.UNLUCKY_NONCE, when=~program.call(self._sign, program))

    def sign_with_nonce(self, program: Program, source: Formula) -> None:
        def erase() -> None:
            for share in program.shares(NONCE):
                program.store(share, program.constant(0))

        begin(program)
        program.call(_split_nonce, program)
        invalid = ~program.call(self._ladder.selected_is_scalar, program)
        program.only_if(invalid, erase)
        program.stop_if(invalid, Outcome.INVALID)
        self._ladder.blind_selected(program, self._ladder.scalar)
        erase()
        program.call(source, program)
        program.report(Outcome.INVALID, when=~program.call(self._sign, program))

    def sign_deterministically(self, program: Program) -> None:
        def sign() -> None:
            self._ladder.blind_selected(program, self._ladder.scalar)
            program.stop_if(program.call(self._sign, program), None)

        def attempt() -> None:
            program.call(self._derive_nonce, program)
            program.only_if(program.call(self._ladder.selected_is_scalar, program), sign)

        self._nonces.prepare(program)
        begin(program)
        refresh(program, KEY)
        program.call(self._seed_nonces, program)
        self._nonces.try_candidates(program, attempt, self._reject_nonce)

    def _draw_nonce(self, program: Program) -> None:
        draw_ecdsa_nonce(program, self._ladder.scalar)
        sha2.clear(program)
        self._ladder.trim_scalar(program)
        program.scrub()

    @exposes("hash")
    def _seed_nonces(self, program: Program) -> None:
        """RFC 6979 hashes the selected key whole."""
        clear_checked(program, self._whole_key)
        add_selected(program, self._whole_key)
        self._nonces.seed(program, self._whole_key)
        program.store(self._whole_key, program.constant(0))

    @exposes("hash")
    def _derive_nonce(self, program: Program) -> None:
        """Selects the next candidate, in shares."""
        self._nonces.draw(program)
        store_checked(program, self._derived, lambda: self._nonces.candidate(program))
        split(program, self._derived)
        sha2.clear(program)

    @exposes("hash")
    def _reject_nonce(self, program: Program) -> None:
        self._nonces.reject(program)

    def _sign(self, program: Program) -> Flag:
        """Signs, and releases the signature unless r or s is zero. Returns whether it was released."""
        curve, ladder = self._curve, self._ladder
        refresh(program, KEY)
        program.stop_if(~program.call(ladder.selected_is_scalar, program), Outcome.INVALID)
        ladder.blind_selected(program, self._blinded_key)

        def finish(kind: type[Residue]) -> None:
            program.call(self._finish, ladder.multiple(program, kind, curve.generator))

        curve.in_its_field(program, finish, None)
        usable = program.bit(self._usable, 0)
        program.report(Outcome.OK, release=RESULTS, when=usable)
        return usable

    @exposes(NONCE_ONLY)
    def _finish(self, multiple: Multiple) -> None:
        """From here on the core handles r, which is public but differs with the nonce."""
        program = multiple.x.program
        program.call(self._ladder.store_point, multiple)
        store_checked(program, self._x, lambda: program.load(RESULTS[0]))
        fill_checked(program, lambda: program.call(self._respond, program), *RESULTS)

        # A nonce whose multiple is at infinity is zero modulo n, and so is its inverse, and s.
        def one_if_usable() -> Element:
            r_is_zero, s_is_zero = (program.load(buffer).is_zero() for buffer in RESULTS)
            return (r_is_zero | s_is_zero).choose(program.constant(0), program.constant(1))

        store_checked(program, self._usable, one_if_usable)

    def _respond(self, program: Program) -> None:
        """Stores r, and s = (m z + m r d) / (m k) for the digest z, the key d, the nonce k and a new mask m."""
        field = program.call(self._curve.modulo_n, program)
        digest, scale = program.call(cut_digest, field)
        mask, r = random_factor(field), field.enter(program.load(self._x))
        numerator = self._add_multiple(field, mask * digest, mask * scale * r, self._blinded_key)
        denominator = self._add_multiple(field, Residue.of(program.constant(0)), mask * scale, self._ladder.scalar)
        for buffer, value in zip(RESULTS, (r, numerator * field.inverse(denominator)), strict=True):
            program.store(buffer, value.integer().declassified())

    def _add_multiple(self, field: Field, total: Residue, factor: Residue, blinded: Buffer) -> Residue:
        """Returns total + factor * blinded, computed limb by limb.

        Each limb is only ever multiplied by the masked factor, since even one limb's residue shows bits of the secret.
        """
        program, limb_words = factor.program, self._curve.limb_words
        radix = field.enter(program.constant(1 << WORD_BITS * limb_words))
        factor = field.enter(factor.raw)
        for limb in load_limbs(program, blinded, limb_words):
            total, factor = total + Residue.of(limb.value) * factor, factor * radix
        return total
