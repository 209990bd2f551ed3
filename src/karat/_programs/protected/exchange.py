"""X448 and X25519 on a blinded scalar, with checks."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import add_selected, refresh
from karat._microcode.shuffle import Shuffle
from karat._microcode.values import Element, Flag, Position
from karat._programs.checks import agreed, check, fill_checked, store_checked
from karat._programs.eddsa import ED448, ED25519
from karat._programs.exchange import CURVE_448, CURVE_25519, SCALAR, SHARED, Exchange, Point
from karat._programs.prime_fields import is_zero
from karat._programs.protected.blinding import blinded_scalar
from karat._programs.protected.masking import begin, exposes, in_order, rescaled


class _Scaled(NamedTuple):
    """The ladder's constants, u and (A - 2) / 4, each times a random factor.

    Were they plain, a peer could choose a u for which one flipped bit turns an early multiple into another multiple.
    No check on the points would see that.
    """

    u: Element
    a24: Element
    factor: Element


class _Unfinished(NamedTuple):
    """The ladder's two points before their last products, which a round does first while it reads its choice."""

    double_x: Element
    double_z: tuple[Element, Element]
    squares: tuple[Element, Element]

    def points(self, scaled: _Scaled) -> tuple[Point, Point]:
        of_sum, of_difference = self.squares
        double = Point(self.double_x, self.double_z[0] * self.double_z[1])
        return double, Point(of_sum * scaled.factor, scaled.u * of_difference)


class ProtectedExchange:
    def __init__(self, curve: Exchange, limb_words: int) -> None:
        self.curve, self._field = curve, curve.field
        self._blinded = blinded_scalar(curve.field, limb_words)
        self._u = Buffer(name="ladder_u", size=curve.size, secret=False)
        # A blinded scalar must stay a multiple of the cofactor, which may be twice the twist's.
        self._curve_order = curve.order << curve.cofactor_bits
        twist_order = 2 * curve.field.p + 2 - self._curve_order
        self._twist_order = twist_order * 2**curve.cofactor_bits // (twist_order & -twist_order)

    def exchange(self, program: Program) -> None:
        self.release_multiple(program, lambda: self.curve.given_u(program))

    def release_multiple(self, program: Program, given_u: Callable[[], Element]) -> None:
        """Ends the job with the key times u. Each check calls `given_u` anew, so none trusts a register to keep u."""
        curve, field, blinded = self.curve, self._field, self._blinded

        def fresh_u() -> Element:
            field.select(program)
            return given_u()

        def has_small_order(program: Program) -> Flag:
            u = fresh_u()
            return is_zero(reduce(lambda product, root: product * (u - root), curve.order_eight, (u.square() - 1) * u))

        begin(program)
        # The multiples of a point of small order have coordinates that are zero, or equal, whatever their random
        # factor. So the ladder runs on the base point instead, and the result is forced to the zero that they give.
        is_small = agreed(program, lambda: program.call(has_small_order, program))
        store_checked(program, self._u, lambda: is_small.choose(program.constant(curve.base_u), field.leave(fresh_u())))
        on_twist = self._is_on_twist(program)
        blinded.blinding.draw(program)
        fill_checked(program, lambda: program.call(self._multiple_of_order, on_twist), blinded.buffer)
        refresh(program, SCALAR)
        add_selected(program, blinded.buffer, field.bits)

        field.select(program)
        scaled = self._scaled_by(field.random_factor(program))
        low, high = self._ladder(scaled)
        x, z = program.call(curve.times_cofactor, low)
        over_z = is_small.choose(z.constant(0), field.inverse(z))
        # No curve equation can check an x alone, so the result is computed again, from a copy that is checked. Checking
        # `low` itself would not do, as its check and its use may read an upset register differently.
        copy = rescaled(low, 1)
        check(self._differ_by(self._load_u(program), copy, high) & self._is_intact(scaled))
        again = program.call(curve.times_cofactor, copy)
        program.call(self._release, x, over_z, Point(again.x, is_small.choose(z.constant(0), again.z)))

    def _load_u(self, program: Program) -> Element:
        """Also sets the modulus anew, so that no check shares an upset one with what it checks."""
        self._field.select(program)
        return self._field.enter(program.load(self._u))

    def _scaled_by(self, factor: Element) -> _Scaled:
        # Unlike a product, these sums are known to be short, which the 448-bit multiplier is quicker with.
        a24 = factor
        for bit in f"{self.curve.a24:b}"[1:]:
            a24 = a24 + a24 + factor if bit == "1" else a24 + a24
        return _Scaled(self._load_u(factor.program) * factor, a24, factor)

    def _is_intact(self, scaled: _Scaled) -> Flag:
        u, a24, factor = scaled
        return is_zero(self._load_u(u.program) * factor - u) & is_zero(factor * self.curve.a24 - a24)

    def _ladder(self, scaled: _Scaled) -> tuple[Point, Point]:
        """Returns k P and (k + 1) P, where k is the blinded scalar without the cofactor's bits, which are clear."""
        u, a24, factor = scaled
        program, field, digits, lowest_bit = u.program, self._field, self._blinded.buffer, self.curve.cofactor_bits

        def step(position: Position, state: _Unfinished) -> _Unfinished:
            double, total = state.points(scaled)
            # In the first round, the bit above is the clear one beyond the scalar.
            swap = Shuffle.by_change(program, digits, position + lowest_bit)
            a, c = swap.of(double.x + double.z, total.x + total.z)
            b, d = swap.of(double.x - double.z, total.x - total.z)
            da, cb = d * a, c * b
            aa, bb = a.square(), b.square()
            e, scaled_aa = aa - bb, aa * factor
            return _Unfinished(scaled_aa * bb, (e, scaled_aa + e * a24), ((da + cb).square(), (da - cb).square()))

        first, second, zero = field.wide_random_factor(program), field.wide_random_factor(program), u.constant(0)
        start = _Unfinished(first, (zero, zero), (u.square() * second, factor.square() * second))
        bits = max(self._curve_order, self._twist_order).bit_length() + self._blinded.factor_bits
        double, total = program.repeat(bits - lowest_bit, step, start).points(scaled)
        last_bit = Shuffle.by_bits(program, digits, lowest_bit)
        return in_order(last_bit, double, total, lambda: field.random_factor(program))

    def _multiple_of_order(self, on_twist: Flag) -> None:
        program, blinded = on_twist.program, self._blinded
        orders = (blinded.order_limbs(program, order) for order in (self._twist_order, self._curve_order))
        blinded.store_multiple([on_twist.choose(*limbs) for limbs in zip(*orders, strict=True)], program.constant(0))

    @exposes("unmasking")
    def _release(self, x: Element, over_z: Element, again: Point) -> None:
        program = x.program
        program.store(SHARED, (x * over_z).reduced().declassified())
        stored, infinite = program.load(SHARED), is_zero(again.z)
        u = self._field.enter(stored)
        check(is_zero(infinite.choose(u, u * again.z - again.x)) & (stored - self._field.p).is_negative())
        program.report(Outcome.OK, release=[SHARED])
        program.report(Outcome.ZERO, release=[SHARED], when=infinite.declassified())

    def _is_on_twist(self, program: Program) -> Flag:
        """Whether u lies on the twist, by Euler's criterion.

        A fault in the exponentiation leaves a symbol that is neither 1 nor -1, which raises the alert. One flipped bit
        can turn 1 into -1, so the last product is computed twice.
        """

        def v_squared() -> Element:
            u = self._load_u(program)
            return ((u + self.curve.a) * u + 1) * u

        power = program.call(self._field.root_power, v_squared())

        def decide() -> Flag:
            symbol = self._field.character(v_squared(), power)
            on_twist = is_zero(symbol + 1)
            check(on_twist ^ is_zero(symbol - 1))
            return on_twist

        return agreed(program, decide)

    def _differ_by(self, u: Element, low: Point, high: Point) -> Flag:
        """Whether the points differ by u, a root of the quadratic whose roots are their sum and their difference."""
        xx, zz, xz, zx = low.x * high.x, low.z * high.z, low.x * high.z, low.z * high.x
        middle = (xx + zz) * (xz + zx) + xx * zz * (2 * self.curve.a)
        quadratic = ((xz - zx).square() * u - middle - middle) * u + (xx - zz).square()
        # (0 : 0) is not a point but would satisfy the quadratic, so it is rejected separately.
        return is_zero(quadratic) & ~(is_zero(low.x) & is_zero(low.z)) & ~(is_zero(high.x) & is_zero(high.z))


PROTECTED_448 = ProtectedExchange(CURVE_448, ED448.scalars.limb_words)
PROTECTED_25519 = ProtectedExchange(CURVE_25519, ED25519.scalars.limb_words)
