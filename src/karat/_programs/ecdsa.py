"""ECDSA, by FIPS 186-5."""

from karat._generated.registers import Outcome, Window
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue, as_residue, set_modulus
from karat._microcode.services import fill_with_entropy
from karat._microcode.values import Element, Flag, Position
from karat._programs.checks import agreed
from karat._programs.weierstrass import KEY, RESULTS, Affine, Weierstrass, tangent_slope

_EXTRA_NONCE_BITS = 64

SIGNATURE = Window.OPERAND2, Window.OPERAND3
_DIGEST, _DIGEST_SIZE = Window.OPERAND4, Window.OPERAND5
NONCE = Window.NONCE


def ecdsa_sign(program: Program) -> None:
    program.shared(Ecdsa).sign(program)


def ecdsa_sign_with_nonce(program: Program) -> None:
    program.shared(Ecdsa).sign_with_nonce(program)


def ecdsa_verify(program: Program) -> None:
    program.shared(Ecdsa).verify(program)


class Ecdsa:
    def __init__(self, program: Program) -> None:
        self.curve = program.shared(Weierstrass)
        self._entropy = Buffer(name="entropy", size=4 * self.curve.words + _EXTRA_NONCE_BITS // 8, secret=True)

    def sign(self, program: Program) -> None:
        """The nonce is (c mod (n - 1)) + 1, where c has 64 more bits than n: appendix A.3.1."""
        fill_with_entropy(program, self._entropy)
        zero, one = (as_residue(program.constant(value)) for value in (0, 1))
        program.call(self.curve.modulo_n, program)
        set_modulus((-one).raw, zero.raw)

        def step(position: Position, rest: Residue) -> Residue:
            return rest + rest + program.bit(self._entropy, position).choose(one, zero)

        highest = self.curve.value(program, "n_top_bit") + _EXTRA_NONCE_BITS
        rest = program.repeat(8 * self.curve.size + _EXTRA_NONCE_BITS, step, zero, start=highest)
        program.call(self.curve.modulo_n, program)
        nonce = rest + one
        program.report(Outcome.UNLUCKY_NONCE, when=~program.call(self._sign, nonce.raw))

    def sign_with_nonce(self, program: Program) -> None:
        nonce = program.load(NONCE)
        program.store(NONCE, program.constant(0))
        program.call(self._require_scalar, nonce)
        program.report(Outcome.INVALID, when=~program.call(self._sign, nonce))

    def _sign(self, nonce: Element) -> Flag:
        """Signs, and releases the signature unless r or s is zero. Returns whether it was released."""
        program, curve = nonce.program, self.curve
        secret = program.load(KEY)
        program.call(self._require_scalar, secret)
        field = program.call(curve.modulo_p, program)
        x = program.call(curve.multiple, field, nonce, curve.generator(field)).x.integer()

        self.require_digest(program)
        field = program.call(curve.modulo_n, program)
        digest, scale = program.call(self.cut_digest, field)
        r = field.enter(x)
        s = (digest + scale * r * field.enter(secret)) * field.inverse(scale * field.enter(nonce))
        for buffer, value in zip(RESULTS, (r, s), strict=True):
            program.store(buffer, value.integer().declassified())
        usable = ~(r.is_zero() | s.is_zero()).declassified()
        program.report(Outcome.OK, release=RESULTS, when=usable)
        return usable

    def verify(self, program: Program) -> None:
        program.report(Outcome.INVALID)
        r, recomputed, infinite = self.recompute_r(program)
        # The verdict is public, but must be declassified: the compiler treats the ladders' bit buffers as secret.
        program.report(Outcome.OK, when=((recomputed - r).is_zero() & ~infinite).declassified())

    def recompute_r(self, program: Program) -> tuple[Residue, Residue, Flag]:
        """Returns the signature's r, the r that it should have, and whether that is of the point at infinity instead.

        Ends the job if an operand is invalid. Leaves n as the modulus.
        """
        curve = self.curve
        r, s = map(program.load, SIGNATURE)
        for value in r, s:
            program.call(self._require_scalar, value)
        self.require_digest(program)
        field = program.call(curve.modulo_n, program)
        digest, scale = program.call(self.cut_digest, field)
        w = field.inverse(scale * field.enter(s))
        u1, u2 = (digest * w).integer(), (scale * field.enter(r) * w).integer()

        program.call(curve.given_point, program.call(curve.modulo_p, program))
        only_second = u1.is_zero()
        field, first, second = curve.both_multiples(u1, u2)
        total, infinite = self._x_of_sum(field, first, second)
        x, infinite = only_second.choose(second.x, total).integer(), infinite & ~only_second

        field = program.call(curve.modulo_n, program)
        recomputed = field.enter(x)
        return field.enter(r), recomputed, infinite

    def _x_of_sum(self, field: Field, first: Affine, second: Affine) -> tuple[Residue, Flag]:
        """Returns the x of first + second, and a flag for a sum at infinity, in which case that x means nothing."""
        run, rise = second.x - first.x, second.y - first.y
        same_x = run.is_zero()
        tangent = tangent_slope(first.x, field.enter(self.curve.value(run.program, "a")))
        slope = same_x.choose(tangent, rise) * field.inverse(same_x.choose(first.y + first.y, run))
        return slope.square() - first.x - second.x, same_x & ~rise.is_zero()

    def _require_scalar(self, value: Element) -> None:
        """Ends the job unless the value lies from 1 to n - 1."""
        in_range = (value - self.curve.value(value.program, "n")).is_negative() & ~value.is_zero()
        value.program.stop_if(~in_range.declassified(), Outcome.INVALID)

    def require_digest(self, program: Program) -> None:
        """Ends the job unless the digest fits its stated length, and that length fits the window.

        This may change the modulus, so the caller must set it afterwards.
        """

        def require_fit() -> None:
            misfit = agreed(program, lambda: program.call(self._digest_misfits, program))
            program.stop_if(misfit, Outcome.BAD_PARAMETER)

        fills_window = agreed(program, lambda: (program.load(_DIGEST_SIZE) - self.curve.size).is_zero())
        program.only_if(~fills_window, require_fit)

    def _digest_misfits(self, program: Program) -> Flag:
        """Whether the stated length exceeds the window, or the digest is at least 256^length.

        The length must not equal the window's, as 256^length would then be R, which the field unit cannot hold.
        """
        window = self.curve.size
        # Modulo R - 1, R is 1, so a Montgomery product that stays below R - 1 is the plain product.
        all_ones, one = program.constant(256**window - 1), program.constant(1)
        set_modulus(all_ones, all_ones)
        limit = as_residue(one)
        for bit in range((window - 1).bit_length()):
            limit *= as_residue(program.bit(_DIGEST_SIZE, bit).choose(program.constant(256 ** (1 << bit)), one))
        too_long = (window - program.load(_DIGEST_SIZE)).is_negative()
        return too_long | ~(program.load(_DIGEST) - limit.raw).is_negative()

    def cut_digest(self, field: Field) -> tuple[Residue, Residue]:
        """Returns the digest's leftmost bits, as many as n has, as the fraction numerator / scale.

        The numerator is the digest with its surplus low bits cleared, and the scale is 2 to the number of those bits.
        Callers multiply their other terms by the scale, which saves shifting the digest.
        """
        program = field.top_bit.program
        size = program.load(_DIGEST_SIZE)
        for _ in range(3):
            size += size
        highest_cut = size - field.top_bit - 2
        zero, one = as_residue(program.constant(0)), field.enter(program.constant(1))

        def step(position: Position, state: tuple[Residue, Residue]) -> tuple[Residue, Residue]:
            cut, scale = state
            return cut + cut + program.bit(_DIGEST, position).choose(one, zero), scale + scale

        def cut_bits(start: tuple[Residue, Residue]) -> tuple[Residue, Residue]:
            return program.repeat(8 * self.curve.size, step, start, start=highest_cut)

        cut, scale = program.when(~highest_cut.is_negative(), cut_bits, (zero, one))
        return field.enter(program.load(_DIGEST)) - cut, scale
