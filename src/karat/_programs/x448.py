"""X448, by RFC 7748."""

from typing import NamedTuple

from karat._generated.registers import Outcome, Window
from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag, Position
from karat._programs.field448 import inverse

A = 156326
A24 = (A - 2) // 4
SIZE = 56
WORDS = SIZE // 4

SCALAR, U, SHARED = Window.KEY, Window.OPERAND0, Window.RESULT0


class Point(NamedTuple):
    x: Element
    z: Element


class Ladder(NamedTuple):
    """Two points that differ by the input. `double` is the higher multiple if `bit`, the last bit read, is set."""

    double: Point
    total: Point
    bit: Flag


def doubled(plus: Element, minus: Element) -> Point:
    """Twice the point whose x + z and x - z are given."""
    aa, bb = plus.square(), minus.square()
    e = aa - bb
    return Point(aa * bb, e * (aa + A24 * e))


def quadrupled(point: Point) -> Point:
    for _ in range(2):
        point = doubled(point.x + point.z, point.x - point.z)
    return point


def ladder_step(u: Element, state: Ladder, bit: Flag) -> Ladder:
    double, total, last_bit = state
    a, b = double.x + double.z, double.x - double.z
    c, d = total.x + total.z, total.x - total.z
    da, cb = d * a, c * b
    # The sum is the same in either order, so of the standard's swap only the choice of what to double remains.
    swap = bit ^ last_bit
    return Ladder(doubled(swap.choose(c, a), swap.choose(d, b)), Point((da + cb).square(), u * (da - cb).square()), bit)


def ladder(u: Element, start: Ladder, scalar: Place, bits: range) -> tuple[Point, Point]:
    """Runs the ladder from `start` over these bits, highest first. Returns the multiple k P, and (k + 1) P."""

    def step(position: Position, state: Ladder) -> Ladder:
        return ladder_step(u, state, u.program.bit(scalar, position + bits.start))

    double, total, bit = u.program.repeat(len(bits), step, start)
    low = Point(bit.choose(total.x, double.x), bit.choose(total.z, double.z))
    return low, Point(bit.choose(double.x, total.x), bit.choose(double.z, total.z))


def x448(program: Program) -> None:
    release_multiple(program.load(U))


def release_multiple(u: Element) -> None:
    """Ends the job with X448(key, u).

    The key is clamped by never reading its bits 447, 1 and 0. The ladder starts in the state that a set bit 447 would
    give, and two doublings stand for the clear bits 1 and 0.
    """
    program = u.program
    start = Ladder(doubled(u + 1, u - 1), Point(u, program.constant(1)), program.flag(True))
    x, z = quadrupled(ladder(u, start, SCALAR, range(2, 447))[0])

    shared = (x * inverse(z)).reduced().declassified()
    program.store(SHARED, shared)
    program.report(Outcome.OK, release=[SHARED])
    program.report(Outcome.ZERO, release=[SHARED], when=shared.is_zero())
