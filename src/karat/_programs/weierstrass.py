"""Multiples of points on any curve y^2 = x^3 + a x + b, which the host loads at run time.

The ladder is that of Hamburg, "Faster Montgomery and Double-Add Ladders for Short Weierstrass Curves", 2020. It does
not track z, which its end recovers in one of two ways, since any coordinate or coefficient may be zero.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from karat._common.curves import Curve
from karat._generated.registers import Outcome, Window
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.isa import CURVE_WORD, FEWEST_WORDS
from karat._microcode.program import Program, State
from karat._microcode.residues import Field, FoldedResidue, Residue, montgomery, set_modulus
from karat._microcode.values import Element, Flag, Position
from karat._programs.checks import store_checked
from karat._programs.projective import Law, Point
from karat._programs.serial_fields import serial_field

# A curve's values, in the order of the CURVE window. docs/register-port.md defines them.
CURVE_VALUES = (
    *("p", "p_inverse", "p_r_squared", "p_top_bit"),
    *("n", "n_inverse", "n_r_squared", "n_top_bit"),
    *("a", "b", "gx", "gy", "n_shortfall", "checks_subgroup"),
)
_ONE_WORD = "p_top_bit", "n_top_bit", "checks_subgroup"

KEY = Window.KEY
GIVEN = Window.OPERAND0, Window.OPERAND1
"""The x and y of the operands' point."""
RESULTS = Window.RESULT0, Window.RESULT1


class Affine(NamedTuple):
    x: Residue
    y: Residue


class Line(NamedTuple):
    """Two multiples Q and R = Q + P of the input point P, which share one z, and the line through P, Q and -R.

    Each x field holds (x - x_P) z^2, `y_q` holds 2 y_Q z^3, and `slope` is the line's times 2 z.
    """

    x_q: Residue
    x_r: Residue
    y_q: Residue
    slope: Residue

    @property
    def y_p(self) -> Residue:
        """2 y_P z^3. It is zero once the ladder has met the point at infinity, or if y_P is."""
        return self.y_q - self.slope * self.x_q


class Ladder(NamedTuple):
    """The ladder's state. With d = x_r - x_q, g is d^2 and `rise` is d times the slope.

    A step thus ends in products, which need not have ended when the next step begins.
    """

    line: Line
    g: Residue
    rise: Residue

    def swapped_if(self, swap: Flag) -> Line:
        """The swap replaces Q and R by -R and -Q."""
        x_q, x_r, y_q, slope = self.line
        return Line(swap.choose(x_r, x_q), swap.choose(x_q, x_r), swap.choose(y_q + self.rise, y_q), slope)


def curve_values(curve: Curve, size: int) -> dict[str, int]:
    """What a CURVE window holds on a field unit of `size` bytes, in its order."""
    radix = 256**size
    values = {name: getattr(curve, name) for name in ("p", "n", "a", "b", "gx", "gy")}
    for name, modulus in ("p", curve.p), ("n", curve.n):
        values[f"{name}_inverse"] = pow(modulus, -1, radix)
        values[f"{name}_r_squared"] = radix**2 % modulus
        values[f"{name}_top_bit"] = modulus.bit_length() - 1
    values |= {"n_shortfall": (1 << curve.n.bit_length()) % curve.n, "checks_subgroup": int(curve.h != 1)}
    return {name: values[name] for name in CURVE_VALUES}


def tangent_slope(x: Residue, a: Residue) -> Residue:
    """The numerator 3 x^2 + a of the tangent's slope, whose denominator is 2 y."""
    xx = x.square()
    return xx + xx + xx + a


def ladder_start(point: Affine, a: Residue) -> Ladder:
    """Q = P and R = 2 P."""
    zz, tangent = point.y.twice().square(), tangent_slope(point.x, a)
    x_zz, y_q, slope = point.x * zz, zz.square(), tangent.twice()
    x_r = tangent.square() - x_zz - x_zz - x_zz
    return Ladder(Line(a.of(a.program.constant(0)), x_r, y_q, slope), x_r.square(), slope * x_r)


def ladder_step(state: Ladder, swap: Flag) -> Ladder:
    """Replaces Q and R by Q + R and 2 R, after swapping them if the flag is set."""
    (x_q, x_r, y_q, _), g, rise = state
    x_r, x_q, y_r = swap.choose(x_q, x_r) * g, swap.choose(x_r, x_q) * g, y_q + rise
    yy, h = y_q * y_r, swap.choose(y_q, y_r).square()
    j = x_r - yy
    v, x_sum = h * (x_q - yy), h * yy
    apart, y_sum, slope = x_r * j + v, (j * yy + v) * h, j + x_r - h
    return Ladder(Line(x_sum, x_sum + apart, y_sum, slope), apart.square(), slope * apart)


class Recoding(NamedTuple):
    """`negated` says that the ladder runs on n - k instead of k, and `is_one` that the scalar it runs on is 1."""

    negated: Flag
    is_one: Flag


_Rung = tuple[Ladder, Flag]
"""A ladder's state, and the last bit of the scalar that it took."""


def _ladder_end(line: Line, point: Affine, a: Residue, recoding: Recoding) -> Point:
    """Finds z as a fraction, from z^3 and either z^2 or z^4.

    The x of three points on a line add up to its slope squared, which gives x_P z^2. Where x_P is zero, their products
    give a z^4. Where a is zero too, P has order 3, and its only scalar is 1.
    """
    x_q, x_r, y_q, slope = line
    y_p, has_no_x = line.y_p, point.x.is_zero()
    twelve_x_p, two_a = slope.square() - (x_q + x_r).twice().twice(), (x_q * x_r).twice() + slope * y_p
    two_x = point.x.twice()
    above = has_no_x.choose(two_a, y_p) * has_no_x.choose(point.y, two_x.twice() + two_x)
    below = has_no_x.choose(y_p, twelve_x_p) * has_no_x.choose(a, point.y)
    # For the scalar 1, any z but zero will do, and y_P is one such.
    above, below = recoding.is_one.choose(point.y, above), recoding.is_one.choose(a.of(a.program.constant(0)), below)
    squared, twice = below.square(), above.twice()
    z = twice * above.square()
    y = recoding.is_one.choose(point.y * z, y_q * below * squared)
    return Point(point.x * z + twice * x_q * squared, recoding.negated.choose(-y, y), z)


def point_mul(program: Program) -> None:
    program.call(program.shared(Weierstrass).point_mul, program)


class Weierstrass:
    """The formulas and buffers for one field unit, whose values have `size` bytes."""

    def __init__(self, program: Program) -> None:
        self.size = size = montgomery(program).size
        self.words = -(-size // 4)
        self.limb_words = (FEWEST_WORDS if program.datapath.is_serial else size // 4) - 1
        """A number of so many words is below R on every curve, and so is the power of two above it."""
        self._bits, self._other_bits = (Buffer(name=f"bits{at}", size=size + 1, secret=True) for at in (0, 1))
        self._folds = Buffer(name="folds", size=4, secret=False)
        self._hashed = Buffer(name="curve_value", size=size, secret=False)
        self.values = {
            name: Buffer(number=CURVE_WORD + 32 * at, name=name, size=4 if name in _ONE_WORD else size, secret=False)
            for at, name in enumerate(CURVE_VALUES)
        }

    def value(self, program: Program, name: str) -> Element:
        return program.load(self.values[name])

    def absorb_value(self, program: Program, name: str) -> None:
        """Hashes one of the curve's values by SHA-2, which can read only the memory."""
        store_checked(program, self._hashed, lambda: self.value(program, name))
        sha2.absorb(program, self._hashed)

    def is_scalar(self, value: Element) -> Flag:
        """Whether the value lies from 1 to n - 1."""
        return ((value - self.value(value.program, "n")).is_negative() & ~value.is_zero()).declassified()

    def in_its_field(self, program: Program, formula: Callable[[type[Residue]], State], blank: State) -> State:
        """Runs the formula with the quickest kind of residue that the curve's p allows.

        `blank` has the shape of its result. Only a formula without a result may scrub.
        """
        if not montgomery(program).folded_primes:
            return formula(Residue)
        # The choice waits in the memory, as the formulas may need every flag.
        store_checked(program, self._folds, lambda: program.call(self._one_if_p_folds, program))
        result = program.when(program.bit(self._folds, 0), lambda _: formula(FoldedResidue), blank)
        return program.when(~program.bit(self._folds, 0), lambda _: formula(Residue), result)

    def _one_if_p_folds(self, program: Program) -> Element:
        p = self.value(program, "p")
        folds = reduce(or_, ((p - prime).is_zero() for prime in montgomery(program).folded_primes))
        return folds.choose(program.constant(1), program.constant(0))

    def field_p(self, program: Program, kind: type[Residue] = Residue) -> Field:
        """Makes p the modulus."""
        return program.call(self._modulo_p, program, kind)

    def _modulo_p(self, program: Program, kind: type[Residue]) -> Field:
        if program.datapath.is_serial:
            return self._serial_field(program, "p")
        p = self.value(program, "p")
        set_modulus(p, p if kind is FoldedResidue else self.value(program, "p_inverse"))
        return self._constants_of_p(program, kind)

    def _constants_of_p(self, program: Program, kind: type[Residue]) -> Field:
        if kind is FoldedResidue:
            return Field(kind.of(program.constant(1)), program.constant(8 * self.size - 1))
        return Field(kind.of(self.value(program, "p_r_squared")), self.value(program, "p_top_bit"))

    def _serial_field(self, program: Program, name: str) -> Field:
        values = (self.value(program, name + part) for part in ("", "_inverse", "_r_squared", "_top_bit"))
        return program.call(self._serial_field_of, *values)

    def _serial_field_of(self, modulus: Element, inverse: Element, r_squared: Element, top_bit: Element) -> Field:
        of_p, of_n = (self.value(modulus.program, f"{name}_top_bit") for name in "pn")
        return serial_field(modulus, inverse, r_squared, top_bit, (of_p - of_n).is_negative().choose(of_n, of_p))

    def modulo_n(self, program: Program) -> Field:
        if program.datapath.is_serial:
            return self._serial_field(program, "n")
        set_modulus(self.value(program, "n"), self.value(program, "n_inverse"))
        return Field(Residue.of(self.value(program, "n_r_squared")), self.value(program, "n_top_bit"))

    def generator(self, field: Field) -> Affine:
        return Affine(*(field.enter(self.value(field.top_bit.program, name)) for name in ("gx", "gy")))

    def law(self, field: Field) -> Law:
        a, b = (field.enter(self.value(field.top_bit.program, name)) for name in "ab")
        return Law(a, b.twice() + b)

    def given_unchecked(self, field: Field) -> Affine:
        return Affine(*(field.enter(field.top_bit.program.load(buffer)) for buffer in GIVEN))

    def point_mul(self, program: Program) -> None:
        scalar = program.load(KEY)
        program.stop_if(~(scalar - self.value(program, "n")).is_negative().declassified(), Outcome.INVALID)

        def multiply(kind: type[Residue]) -> tuple[Element, Element]:
            field = self.field_p(program, kind)
            x, y, z = program.call(self.multiple, field, scalar, program.call(self.given_point, field))
            over_z = field.kind.of(field.inverse(z).integer())
            return (x * over_z).raw, (y * over_z).raw

        for buffer, coordinate in zip(RESULTS, self.in_its_field(program, multiply, (scalar, scalar)), strict=True):
            program.store(buffer, coordinate.declassified())
        infinite = scalar.is_zero().declassified()
        program.report(Outcome.OK, release=RESULTS, when=~infinite)
        program.report(Outcome.INFINITY, when=infinite)

    def given_point(self, field: Field) -> Affine:
        """The operands' point. Ends the job unless it is on the curve and has order n."""
        program = field.top_bit.program
        point, a, valid = self.load_point(field, GIVEN)
        program.stop_if(~valid, Outcome.INVALID)

        def check_order() -> None:
            program.stop_if(~self.has_order_n(point, a), Outcome.INVALID)

        program.only_if(self.checks_subgroup(program), check_order)
        return point

    def load_point(self, field: Field, buffers: Sequence[Window]) -> tuple[Affine, Residue, Flag]:
        """Loads a point. Returns it, the curve's a, and whether the point is on the curve with coordinates below p."""
        program = field.top_bit.program
        p, (x, y) = self.value(program, "p"), map(program.load, buffers)
        point = Affine(field.enter(x), field.enter(y))
        a, b = (field.enter(self.value(program, name)) for name in "ab")
        on_curve = ((point.x.square() + a) * point.x + b - point.y.square()).is_zero()
        return point, a, on_curve & (x - p).is_negative() & (y - p).is_negative()

    def checks_subgroup(self, program: Program) -> Flag:
        return ~self.value(program, "checks_subgroup").is_zero()

    def has_order_n(self, point: Affine, a: Residue) -> Flag:
        """Whether n P is at infinity. With j = (n - 1) / 2, that holds exactly when j P and (j + 1) P share their x."""
        program = a.program
        program.store(self._bits, self.value(program, "n"))
        state = program.call(self._ladder, point, a, self.value(program, "n_top_bit") - 2)
        return ((state.x_q - state.x_r).is_zero() & ~state.y_p.is_zero()).declassified()

    def multiple(self, field: Field, scalar: Element, point: Affine) -> Point:
        """Multiplies a point of order n by a scalar below n, in constant time. The result for 0 means nothing."""
        program = scalar.program
        recoding = program.call(self._recode_first, scalar)
        self.field_p(program, field.kind)
        a = field.enter(self.value(program, "a"))
        line = program.call(self._ladder, point, a, self.value(program, "n_top_bit"))
        return program.call(_ladder_end, line, point, a, recoding)

    def both_multiples(
        self, kind: type[Residue], of_generator: Element, of_given: Element
    ) -> tuple[Field, Point, Point]:
        """Multiplies the generator by one scalar, and the operands' point, which must be valid, by the other.

        The two ladders run in one loop, so that each works while the other waits for its products.
        """
        program, buffers = of_given.program, (self._bits, self._other_bits)
        recodings = program.call(self._recode_first, of_generator), program.call(self._recode_second, of_given)

        field = self.field_p(program, kind)
        a = field.enter(self.value(program, "a"))
        starts = [
            program.call(ladder_start, point, a) for point in (self.generator(field), self.given_unchecked(field))
        ]
        lines = self._climb(starts, buffers, self.value(program, "n_top_bit"))
        # Reload the field's constants and the points: with 32 registers, the two ladders leave none for them.
        field = self._constants_of_p(program, kind)
        a = field.enter(self.value(program, "a"))
        first = program.call(_ladder_end, lines[0], self.generator(field), a, recodings[0])
        second = program.call(_ladder_end, lines[1], self.given_unchecked(field), a, recodings[1])
        return field, first, second

    def _recode_first(self, scalar: Element) -> Recoding:
        return self._recode(scalar, self._bits)

    def _recode_second(self, scalar: Element) -> Recoding:
        return self._recode(scalar, self._other_bits)

    def _recode(self, scalar: Element, bits: Buffer) -> Recoding:
        """The ladder needs a leading one, so it runs on 2^l + (k - 2^l mod n), where n has l bits.

        That ladder meets infinity only for k = 0, 1, n - 2 and n - 1. Running it on the smaller of k and n - k leaves
        only 0 and 1 as special cases.
        """
        program = scalar.program
        n = self.value(program, "n")
        set_modulus(n, n)
        opposite = -Residue.of(scalar)
        negated = (opposite.raw - scalar).is_negative()
        smaller = negated.choose(opposite, Residue.of(scalar))
        low_bits = (smaller - Residue.of(self.value(program, "n_shortfall"))).raw
        program.store(bits, low_bits + low_bits)
        return Recoding(negated, is_one=(smaller.raw - 1).is_zero())

    def _ladder(self, point: Affine, a: Residue, highest: Element) -> Line:
        """Runs one ladder on `self._bits`, starting from `point`. It takes no step if `highest` is negative."""
        start = ladder_start(point, a)
        return a.program.when(
            ~highest.is_negative(), lambda _: self._climb((start,), (self._bits,), highest)[0], start.line
        )

    def _climb(self, starts: Sequence[Ladder], buffers: Sequence[Buffer], highest: Element) -> list[Line]:
        """Each ladder takes bits `highest` + 1 down to 1 of its buffer."""
        program = highest.program

        def step(position: Position, rungs: tuple[_Rung, ...]) -> tuple[_Rung, ...]:
            # A clear bit doubles Q, by a step with Q and R swapped.
            return tuple(
                (ladder_step(ladder, (bit := program.bit(buffer, position + 1)) ^ last_bit), bit)
                for (ladder, last_bit), buffer in zip(rungs, buffers, strict=True)
            )

        rungs = tuple((start, program.flag(True)) for start in starts)
        return [ladder.swapped_if(~bit) for ladder, bit in program.repeat(8 * self.size, step, rungs, start=highest)]
