"""X448, by RFC 7748."""

from typing import NamedTuple

from karat._generated.registers import Outcome, Window
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag, Position
from karat._programs.field448 import inverse

A24 = 39081
SIZE = 56

SCALAR = Buffer(name="scalar", size=SIZE, secret=True, window=Window.KEY, kept=True)
U = Buffer(name="u", size=SIZE, secret=False, window=Window.OPERAND0, kept=True)
RESULT = Buffer(name="result", size=SIZE, secret=False, window=Window.RESULT0)


class Point(NamedTuple):
    x: Element
    z: Element


class Ladder(NamedTuple):
    """Two points that differ by the input. `bit` is the last bit read: if set, `double` is the higher multiple."""

    double: Point
    total: Point
    bit: Flag


def doubled(plus: Element, minus: Element) -> Point:
    """Twice the point whose x + z and x - z are given."""
    aa, bb = plus.square(), minus.square()
    e = aa - bb
    return Point(aa * bb, e * (aa + A24 * e))


def ladder_step(u: Element, ladder: Ladder, bit: Flag) -> Ladder:
    double, total, last_bit = ladder
    a, b = double.x + double.z, double.x - double.z
    c, d = total.x + total.z, total.x - total.z
    da, cb = d * a, c * b
    # The sum is the same in either order, so of the standard's swap only the choice of what to double remains.
    swap = bit ^ last_bit
    double = doubled(swap.choose(c, a), swap.choose(d, b))
    return Ladder(double, Point((da + cb).square(), u * (da - cb).square()), bit)


def x448(program: Program) -> None:
    """Clamps by never reading bits 447, 1 and 0 of the scalar: it starts as after a one, and ends with two zeros."""
    u = program.load(U)

    def step(position: Position, ladder: Ladder) -> Ladder:
        return ladder_step(u, ladder, program.bit(SCALAR, position + 2))

    start = Ladder(doubled(u + 1, u - 1), Point(u, program.constant(1)), program.flag(True))
    double, total, bit = program.repeat(445, step, start)
    x, z = bit.choose(total.x, double.x), bit.choose(total.z, double.z)
    for _ in range(2):
        x, z = doubled(x + z, x - z)

    result = (x * inverse(z)).reduced().declassified()
    program.store(RESULT, result)
    program.report(Outcome.OK, release=[RESULT])
    program.report(Outcome.ZERO, release=[RESULT], when=result.is_zero())
