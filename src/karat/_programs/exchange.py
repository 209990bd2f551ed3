"""X448 and X25519, by RFC 7748."""

from dataclasses import dataclass
from typing import NamedTuple

from karat._generated.registers import Outcome, Window
from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag, Position
from karat._programs.prime_fields import FIELD_448, FIELD_25519, PrimeField
from karat._programs.scalars import ORDER_448, ORDER_25519

SCALAR, U, SHARED = Window.KEY, Window.OPERAND0, Window.RESULT0


class Point(NamedTuple):
    x: Element
    z: Element


class Ladder(NamedTuple):
    """Two points that differ by the input. `double` is the higher multiple if `bit`, the last bit read, is set."""

    double: Point
    total: Point
    bit: Flag


@dataclass(frozen=True)
class Exchange:
    """The curve v^2 = u^3 + a u^2 + u, which has 2^cofactor_bits times `order` points."""

    field: PrimeField
    a: int
    order: int
    cofactor_bits: int
    base_u: int
    order_eight: tuple[int, ...] = ()
    """The u of each point of order 8. With 0, 1 and -1, they are all the points of small order."""

    @property
    def a24(self) -> int:
        return (self.a - 2) // 4

    @property
    def size(self) -> int:
        return 4 * self.field.words

    def doubled(self, plus: Element, minus: Element) -> Point:
        """Twice the point whose x + z and x - z are given."""
        aa, bb = plus.square(), minus.square()
        e = aa - bb
        # With one product more, the longest chain has one sum less.
        factor = (self.a24 + 1) * aa - self.a24 * bb if e.has_cheap_products else aa + self.a24 * e
        return Point(aa * bb, e * factor)

    def times_cofactor(self, point: Point) -> Point:
        def double(_: object, point: Point) -> Point:
            return self.doubled(point.x + point.z, point.x - point.z)

        program = point.x.program
        if program.datapath.is_serial:  # A loop costs it no time to speak of, and the iCEBreaker's ROM is full.
            return program.repeat(self.cofactor_bits, double, point)
        for _ in range(self.cofactor_bits):
            point = double(None, point)
        return point

    def ladder_step(self, u: Element, state: Ladder, bit: Flag) -> Ladder:
        double, total, last_bit = state
        a, b = double.x + double.z, double.x - double.z
        c, d = total.x + total.z, total.x - total.z
        da, cb = d * a, c * b
        # The sum is the same in either order, so of the standard's swap only the choice of what to double remains.
        swap = bit ^ last_bit
        double = self.doubled(swap.choose(c, a), swap.choose(d, b))
        return Ladder(double, Point((da + cb).square(), u * (da - cb).square()), bit)

    def ladder(self, u: Element, start: Ladder, scalar: Place, bits: range) -> tuple[Point, Point]:
        """Runs the ladder from `start` over these bits, highest first. Returns the multiple k P, and (k + 1) P."""

        def step(position: Position, state: Ladder) -> Ladder:
            return self.ladder_step(u, state, u.program.bit(scalar, position + bits.start))

        double, total, bit = u.program.repeat(len(bits), step, start)
        low = Point(bit.choose(total.x, double.x), bit.choose(total.z, double.z))
        return low, Point(bit.choose(double.x, total.x), bit.choose(double.z, total.z))

    def given_u(self, program: Program) -> Element:
        """The operand, without any bit beyond the prime's length."""
        u = program.load(U)
        return self.field.enter(u.lowered(2**self.field.bits) if self.field.bits % 8 else u)

    def exchange(self, program: Program) -> None:
        self.field.select(program)
        self.release_multiple(self.given_u(program))

    def release_multiple(self, u: Element) -> None:
        """Ends the job with the key times u.

        The key is clamped by never reading its highest and lowest bits. The ladder starts in the state that a set top
        bit would give, and doublings stand for the clear bits at the bottom.
        """
        program = u.program
        start = Ladder(self.doubled(u + 1, u - 1), Point(u, u.constant(1)), program.flag(True))
        x, z = self.times_cofactor(self.ladder(u, start, SCALAR, range(self.cofactor_bits, self.field.bits - 1))[0])

        shared = (x * self.field.inverse(z)).reduced().declassified()
        program.store(SHARED, shared)
        program.report(Outcome.OK, release=[SHARED])
        program.report(Outcome.ZERO, release=[SHARED], when=shared.is_zero())


CURVE_448 = Exchange(FIELD_448, a=156326, order=ORDER_448, cofactor_bits=2, base_u=5)
CURVE_25519 = Exchange(
    FIELD_25519,
    a=486662,
    order=ORDER_25519,
    cofactor_bits=3,
    base_u=9,
    order_eight=(
        0x00B8495F16056286FDB1329CEB8D09DA6AC49FF1FAE35616AEB8413B7C7AEBE0,
        0x57119FD0DD4E22D8868E1C58C45C44045BEF839C55B1D0B1248C50A3BC959C5F,
    ),
)
