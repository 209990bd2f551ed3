"""X448 on a blinded scalar, with checks."""

from collections.abc import Callable
from typing import NamedTuple

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import add_selected, refresh
from karat._microcode.shuffle import Shuffle
from karat._microcode.values import Element, Flag, Position
from karat._programs.checks import agreed, check, fill_checked, store_checked
from karat._programs.field448 import P, inverse, inverse_square_root, is_zero, random_factor, wide_random_factor
from karat._programs.protected.blinding448 import BLINDED, BLINDED_BITS, BLINDING, order_limbs, store_multiple
from karat._programs.protected.masking import begin, exposes, in_order
from karat._programs.scalar448 import L
from karat._programs.x448 import A24, SCALAR, SHARED, SIZE, A, Point, U, quadrupled

_CURVE_ORDER = 4 * L
_TWIST_ORDER = 2 * P + 2 - _CURVE_ORDER
_BASE_U = 5
_LOWEST_BIT = 2

_U = Buffer(name="ladder_u", size=SIZE, secret=False)


class _Scaled(NamedTuple):
    """The ladder's constants, u and (A - 2) / 4, each times a random factor.

    Were they plain, a peer could choose a u for which one flipped bit turns an early multiple into another multiple.
    No check on the points would see that.
    """

    u: Element
    a24: Element
    factor: Element

    @staticmethod
    def by(factor: Element) -> "_Scaled":
        # Unlike a product, these sums are known to be short, which the ladder's multiplier is quicker with.
        a24 = factor
        for bit in f"{A24:b}"[1:]:
            a24 = a24 + a24 + factor if bit == "1" else a24 + a24
        return _Scaled(factor.program.load(_U) * factor, a24, factor)

    def is_intact(self) -> Flag:
        u, a24, factor = self
        return is_zero(u.program.load(_U) * factor - u) & is_zero(factor * A24 - a24)


def x448(program: Program) -> None:
    release_multiple(program, lambda: program.load(U))


def release_multiple(program: Program, given_u: Callable[[], Element]) -> None:
    """Ends the job with X448(key, u). Each check calls `given_u` anew, so none trusts a register to keep u."""

    def has_small_order(program: Program) -> Flag:
        u = given_u()
        return is_zero((u.square() - 1) * u)

    begin(program)
    # The multiples of u = 0, 1 and -1 have coordinates that are zero, or equal, whatever their random factor. So the
    # ladder runs on the base point instead, and the result is forced to the zero that those points give.
    is_small = agreed(program, lambda: program.call(has_small_order, program))
    store_checked(program, _U, lambda: is_small.choose(program.constant(_BASE_U), given_u()))
    on_twist = _is_on_twist(program)
    BLINDING.draw(program)
    fill_checked(program, lambda: program.call(_multiple_of_order, on_twist), BLINDED)
    refresh(program, SCALAR)
    add_selected(program, BLINDED, clamped=True)

    scaled = _Scaled.by(random_factor(program))
    low, high = _ladder(scaled)
    x, z = program.call(quadrupled, low)
    over_z = is_small.choose(program.constant(0), inverse(z))
    # The points are checked after their use, so that no fault can come between the check and the use.
    check(_differ_by(program.load(_U), low, high) & scaled.is_intact())
    again = program.call(quadrupled, low)
    program.call(_release, x, over_z, Point(again.x, is_small.choose(program.constant(0), again.z)))


def _ladder(scaled: _Scaled) -> tuple[Point, Point]:
    """Returns k P and (k + 1) P, where k is the blinded scalar without its two lowest bits, which are clear."""
    u, a24, factor = scaled
    program = u.program

    def step(position: Position, state: tuple[Point, Point]) -> tuple[Point, Point]:
        double, total = state
        # In the first round, the bit above is the clear one beyond the scalar.
        swap = Shuffle.by_change(program, BLINDED, position + _LOWEST_BIT)
        a, c = swap.of(double.x + double.z, total.x + total.z)
        b, d = swap.of(double.x - double.z, total.x - total.z)
        da, cb = d * a, c * b
        aa, bb = a.square(), b.square()
        e, scaled_aa = aa - bb, aa * factor
        double = Point(scaled_aa * bb, e * (scaled_aa + e * a24))
        return double, Point((da + cb).square() * factor, u * (da - cb).square())

    first, second = wide_random_factor(program), wide_random_factor(program)
    start = Point(first, program.constant(0)), Point(u * second, second * factor)
    double, total = program.repeat(BLINDED_BITS - _LOWEST_BIT, step, start)
    return in_order(Shuffle.by_bits(program, BLINDED, _LOWEST_BIT), double, total, lambda: random_factor(program))


def _multiple_of_order(on_twist: Flag) -> None:
    program = on_twist.program
    orders = zip(order_limbs(program, _TWIST_ORDER), order_limbs(program, _CURVE_ORDER), strict=True)
    store_multiple([on_twist.choose(*limbs) for limbs in orders], program.constant(0))


@exposes("unmasking")
def _release(x: Element, over_z: Element, again: Point) -> None:
    program = x.program
    program.store(SHARED, (x * over_z).reduced().declassified())
    stored, infinite = program.load(SHARED), is_zero(again.z)
    check(is_zero(infinite.choose(stored, stored * again.z - again.x)) & (stored - P).is_negative())
    program.report(Outcome.OK, release=[SHARED])
    program.report(Outcome.ZERO, release=[SHARED], when=infinite.declassified())


def _is_on_twist(program: Program) -> Flag:
    """Whether u lies on the twist, by Euler's criterion.

    A fault in the exponentiation leaves a symbol that is neither 1 nor -1, which raises the alert. One flipped bit can
    turn 1 into -1, so the last product is computed twice.
    """

    def v_squared() -> Element:
        u = program.load(_U)
        return ((u + A) * u + 1) * u

    root = program.call(inverse_square_root, v_squared())

    def decide() -> Flag:
        symbol = root.square() * v_squared()
        on_twist = is_zero(symbol + 1)
        check(on_twist ^ is_zero(symbol - 1))
        return on_twist

    return agreed(program, decide)


def _differ_by(u: Element, low: Point, high: Point) -> Flag:
    """Whether the points differ by u: u must be a root of the quadratic whose roots are their sum and difference."""
    xx, zz, xz, zx = low.x * high.x, low.z * high.z, low.x * high.z, low.z * high.x
    middle = (xx + zz) * (xz + zx) + xx * zz * (2 * A)
    quadratic = ((xz - zx).square() * u - middle - middle) * u + (xx - zz).square()
    # (0 : 0) is not a point but would satisfy the quadratic, so it is rejected separately.
    return is_zero(quadratic) & ~(is_zero(low.x) & is_zero(low.z)) & ~(is_zero(high.x) & is_zero(high.z))
