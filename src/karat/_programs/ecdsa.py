"""ECDSA, by FIPS 186-5.

Each formula takes its digest from a `source`: one of the two functions of `digests.py`.
"""

from karat._generated.registers import Outcome, Window
from karat._microcode.comb_store import has_comb
from karat._microcode.firmware import Formula
from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue, set_modulus
from karat._microcode.values import Element, Flag, Position
from karat._programs.digests import cut_digest
from karat._programs.hedging import draw_ecdsa_nonce
from karat._programs.joint import Joint
from karat._programs.loaded_comb import LoadedComb, can_have_comb
from karat._programs.projective import added
from karat._programs.rfc6979 import Rfc6979
from karat._programs.rom_curves import RomCurves, has_rom_curves
from karat._programs.weierstrass import KEY, RESULTS, Weierstrass

_EXTRA_NONCE_BITS = 64

SIGNATURE = Window.OPERAND2, Window.OPERAND3
NONCE = Window.NONCE


def sign(source: Formula, program: Program) -> None:
    program.call(source, program)
    program.call(program.shared(Ecdsa).sign, program)


def sign_with_nonce(source: Formula, program: Program) -> None:
    program.shared(Ecdsa).sign_with_nonce(program, source)


def sign_deterministically(source: Formula, program: Program) -> None:
    program.call(source, program)
    program.call(program.shared(Ecdsa).sign_deterministically, program)


def verify(source: Formula, program: Program) -> None:
    program.report(Outcome.INVALID)
    program.call(source, program)
    program.call(program.shared(Ecdsa).verify, program)


class Ecdsa:
    def __init__(self, program: Program) -> None:
        self.curve = program.shared(Weierstrass)
        self._in_rom = program.shared(RomCurves) if has_rom_curves(program) else None
        self._drawn = Buffer(name="drawn_nonce", size=4 * self.curve.words + _EXTRA_NONCE_BITS // 8, secret=True)

    def sign(self, program: Program) -> None:
        """The nonce is (c mod (n - 1)) + 1, where the hedged number c has 64 more bits than n: appendix A.3.1."""
        draw_ecdsa_nonce(program, self._drawn)
        zero, one = (Residue.of(program.constant(value)) for value in (0, 1))
        program.call(self.curve.modulo_n, program)
        modulus = (-one).raw
        set_modulus(modulus, zero.raw)

        def step(position: Position, terms: tuple[Residue, Residue]) -> tuple[Residue, Residue]:
            """The rest so far is the sum of both terms. The newest bit stays apart, as it takes longest to come."""
            return (terms[0] + terms[1]).twice(), program.bit(self._drawn, position).choose(one, zero)

        top_bit = self.curve.value(program, "n_top_bit")
        top, highest = zero.raw, top_bit + _EXTRA_NONCE_BITS
        for words in self._whole_words(program):
            # Where n is at least so long, c's top words need at most one subtraction. Only the rest goes bit by bit.
            is_shorter = (top_bit - (WORD_BITS * words - 1)).is_negative()
            top = is_shorter.choose(top, program.load(self._drawn, self._drawn.words - words))
            highest = is_shorter.choose(highest, top_bit - (WORD_BITS * words - _EXTRA_NONCE_BITS))
        start = Residue.of(top) + zero
        even, bit = program.repeat(8 * self.curve.size + _EXTRA_NONCE_BITS, step, (start, zero), start=highest)
        rest = even + bit
        program.call(self.curve.modulo_n, program)
        nonce = rest + one
        program.report(Outcome.UNLUCKY_NONCE, when=~program.call(self._sign, nonce.raw))

    def _whole_words(self, program: Program) -> list[int]:
        """How many words of c may enter the reduction at once, fewest first. Only a comb makes two worth their ROM."""
        size = self.curve.size
        counts = [size // 8, size // 4] if can_have_comb(program) else [size // 4] if size % 4 == 0 else []
        return [words for words in counts if words]

    def sign_with_nonce(self, program: Program, source: Formula) -> None:
        # The port counts the nonce as erased from the start of this job, so nothing may end the job before this.
        nonce = program.load(NONCE)
        program.store(NONCE, program.constant(0))
        program.call(self._require_scalar, nonce)
        program.call(source, program)
        program.report(Outcome.INVALID, when=~program.call(self._sign, nonce))

    def sign_deterministically(self, program: Program) -> None:
        nonces = program.shared(Rfc6979)

        def attempt() -> None:
            nonces.draw(program)
            nonce = nonces.candidate(program)
            program.only_if(self.curve.is_scalar(nonce), lambda: program.stop_if(program.call(self._sign, nonce), None))

        nonces.prepare(program)
        nonces.seed(program, KEY)
        nonces.try_candidates(program, attempt, nonces.reject)

    def _sign(self, nonce: Element) -> Flag:
        """Signs, and releases the signature unless r or s is zero. Returns whether it was released."""
        program, curve = nonce.program, self.curve
        secret = program.load(KEY)
        program.call(self._require_scalar, secret)
        x = self._x_of_multiple(nonce)

        field = program.call(curve.modulo_n, program)
        digest, scale = program.call(cut_digest, field)
        r = field.enter(x)
        s = (digest + scale * r * field.enter(secret)) * field.inverse(scale * field.enter(nonce))
        for buffer, value in zip(RESULTS, (r, s), strict=True):
            program.store(buffer, value.integer().declassified())
        usable = ~(r.is_zero() | s.is_zero()).declassified()
        program.report(Outcome.OK, release=RESULTS, when=usable)
        return usable

    def _x_of_multiple(self, nonce: Element) -> Element:
        program, curve, in_rom = nonce.program, self.curve, self._in_rom

        def by_ladder(kind: type[Residue]) -> Element:
            field = curve.field_p(program, kind)
            x, _, z = program.call(curve.multiple, field, nonce, curve.generator(field))
            return (x * field.inverse(z)).integer()

        if can_have_comb(program):
            x = program.when(has_comb(program), program.shared(LoadedComb).x_of_multiple, nonce)
            return program.when(~has_comb(program), lambda blank: curve.in_its_field(program, by_ladder, blank), x)
        if in_rom is None:
            return curve.in_its_field(program, by_ladder, nonce)
        is_known, is_second = program.call(in_rom.identify, program)
        x = program.when(is_known, lambda _: in_rom.x_of_multiple(nonce, is_second), nonce)
        return program.when(~is_known, lambda blank: curve.in_its_field(program, by_ladder, blank), x)

    def verify(self, program: Program) -> None:
        r, recomputed = self.recompute_r(program)
        # The verdict is public, but must be declassified: the compiler treats the ladders' bit buffers as secret.
        program.report(Outcome.OK, when=(recomputed - r).is_zero().declassified())

    def recompute_r(self, program: Program) -> tuple[Residue, Residue]:
        """Returns the signature's r and the r that it should have, which is 0 for the point at infinity.

        A plain core may also give 0 wherever the two differ. Ends the job if an operand is invalid. Leaves n as the
        modulus.
        """
        curve = self.curve
        r, s = map(program.load, SIGNATURE)
        for value in r, s:
            program.call(self._require_scalar, value)
        field = program.call(curve.modulo_n, program)
        digest, scale = program.call(cut_digest, field)
        w = field.inverse(scale * field.enter(s))
        u1, u2 = (digest * w).integer(), (scale * field.enter(r) * w).integer()
        x = self._x_by_windows(field, u1, u2, r) if program.datapath.is_serial else self._x_of_sum(u1, u2, r)

        field = program.call(curve.modulo_n, program)
        recomputed = field.enter(x)
        return field.enter(r), recomputed

    def _x_by_windows(self, modulo_n: Field, u1: Element, u2: Element, r: Element) -> Element:
        """As `_x_of_sum`, with the fewest products."""
        program, curve = r.program, self.curve
        joint = program.shared(Joint)
        joint.recode(modulo_n, (u1, u2))
        field = curve.field_p(program)
        program.call(curve.given_point, field)
        x, z = joint.multiple(field)
        return self._x_of_fraction(field, x, z.square(), r)

    def _x_of_sum(self, u1: Element, u2: Element, r: Element) -> Element:
        """The x of u1 G + u2 Q, or 0 as for `recompute_r`."""
        program, curve, in_rom = r.program, self.curve, self._in_rom

        def by_ladders(blank: Element) -> Element:
            return curve.in_its_field(program, lambda kind: self._by_ladders(kind, u1, u2), blank)

        if in_rom is None:
            return by_ladders(r)
        is_known, is_second = program.call(in_rom.identify, program)

        def jointly(_: object) -> tuple[Element, Flag]:
            field, x, z = in_rom.joint_multiple(u1, u2, is_second)
            return self._x_of_fraction(field, x, z.square(), r), z.is_zero()

        # The ladders have no exceptions, and so also decide what the joint multiplication could not.
        x, is_open = program.when(is_known, jointly, (r, program.flag(True)))
        return program.when(is_open, by_ladders, x)

    def _by_ladders(self, kind: type[Residue], u1: Element, u2: Element) -> Element:
        program, curve = u1.program, self.curve
        program.call(curve.given_point, curve.field_p(program, kind))
        only_second = u1.is_zero()
        field, first, second = curve.both_multiples(kind, u1, u2)
        total = program.call(added, first, second, program.call(curve.law, field))
        x, z = only_second.choose(second.x, total.x), only_second.choose(second.z, total.z)
        return self._x_of_fraction(field, x, z, program.load(SIGNATURE[0]))

    def _x_of_fraction(self, field: Field, x: Residue, z: Residue, r: Element) -> Element:
        """x / z, or 0 as for `recompute_r`.

        A plain core saves the inversion, and only tries r and r + n. If p is below 2 n, nothing else gives r.
        """
        program, curve = r.program, self.curve

        def divided(_: object) -> Element:
            return (x * field.inverse(z)).integer()

        if program.protected:
            return divided(None)
        p, n = (curve.value(program, name) for name in "pn")
        first = field.enter(r) * z - x
        is_first, is_second = first.is_zero(), (field.enter(n) * z + first).is_zero()
        matches = (is_first & (r - p).is_negative() | is_second & (r - p + n).is_negative()) & ~z.is_zero()
        return program.when((n - p + n).is_negative(), divided, matches.choose(r, program.constant(0)))

    def _require_scalar(self, value: Element) -> None:
        value.program.stop_if(~self.curve.is_scalar(value), Outcome.INVALID)
