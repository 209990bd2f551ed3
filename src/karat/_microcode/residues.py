"""Arithmetic on a Montgomery field unit, whose modulus is set at run time."""

from __future__ import annotations

from functools import cache
from typing import ClassVar, NamedTuple, Self, TypeVar

from karat._microcode import fermat
from karat._microcode.datapath import Montgomery
from karat._microcode.ir import DIVIDER, Buffer, Space
from karat._microcode.isa import WORD_BITS, CompileError, Opcode
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag, Value

_DIVIDER_EXTRA_CYCLES = 2
"""One to start, and one for the quotient to reach the adder."""
_Factor = TypeVar("_Factor", Element, "Residue")


def montgomery(program: Program) -> Montgomery:
    """Returns the datapath's Montgomery unit. Raises CompileError if the datapath has a fixed modulus instead."""
    if not isinstance(field := program.datapath.field, Montgomery):
        raise CompileError("this field unit has a fixed modulus")
    return field


class Residue(Value):
    """A value in Montgomery form: its register holds x R mod m, from 0 to m - 1, for the modulus m that is set."""

    _MULTIPLY, _SQUARE = Opcode.MULTIPLY, Opcode.SQUARE

    @classmethod
    def of(cls, value: Element) -> Self:
        """Treats an integer as a residue, without converting it. The caller must know that it is below the modulus."""
        return cls(value.program, value.cell)

    def _step(self, op: Opcode, other: Residue) -> Self:
        if type(other) is not type(self):
            raise CompileError("a residue in Montgomery form meets one that is not")
        return type(self)(self.program, self.program.compute(op, Space.REGISTER, a=self.cell, b=other.cell))

    def __add__(self, other: Residue) -> Self:
        return self._step(Opcode.ADD_MODULAR, other)

    def __sub__(self, other: Residue) -> Self:
        return self._step(Opcode.SUBTRACT_MODULAR, other)

    def __mul__(self, other: Residue) -> Self:
        return self._step(self._MULTIPLY, other)

    def __neg__(self) -> Self:
        return type(self)(self.program, self.program.compute(Opcode.NEGATE_MODULAR, Space.REGISTER, b=self.cell))

    def square(self) -> Self:
        return type(self)(self.program, self.program.compute(self._SQUARE, Space.REGISTER, b=self.cell))

    def twice(self) -> Self:
        return self + self

    def is_zero(self) -> Flag:
        return self.raw.is_zero()

    @property
    def raw(self) -> Element:
        """The integer in the register, still in Montgomery form."""
        return Element(self.program, self.cell)

    def integer(self) -> Element:
        """The value converted out of Montgomery form, by a Montgomery product with 1."""
        return self.raw * 1


class FoldedResidue(Residue):
    """A residue modulo a prime that the field unit can fold. Its products take one pass, and its R is 1."""

    _MULTIPLY, _SQUARE = Opcode.MULTIPLY_FOLDED, Opcode.SQUARE_FOLDED

    def integer(self) -> Element:
        return self.raw


class Modular(Element):
    """An element of one prime field on a Montgomery unit, for formulas that also run on a fixed prime.

    Its register holds x `radix` mod p, from 0 to p - 1. The radix is 1 where the field unit can fold p. The compiler
    checks that p is the modulus wherever one is computed.
    """

    prime: ClassVar[int]
    radix: ClassVar[int]
    _SUMS: ClassVar = {
        Opcode.ADD: Opcode.ADD_MODULAR,
        Opcode.SUBTRACT: Opcode.SUBTRACT_MODULAR,
        Opcode.NEGATE: Opcode.NEGATE_MODULAR,
    }
    _FOLDED: ClassVar = {Opcode.MULTIPLY: Opcode.MULTIPLY_FOLDED, Opcode.SQUARE: Opcode.SQUARE_FOLDED}

    @staticmethod
    @cache
    def modulo(prime: int, unit: Montgomery) -> type[Modular]:
        folds = prime in unit.folded_primes
        radix = 1 if folds else unit.radix_for(prime)
        return type("Modular", (Modular,), {"prime": prime, "radix": radix, "has_cheap_products": folds})

    @classmethod
    def held(cls, value: int) -> int:
        """What a register holds for this constant."""
        return value * cls.radix % cls.prime

    def _computed(self, op: Opcode, a: Element | None, b: Element | int) -> Element:
        op = (self._SUMS | self._FOLDED if self.radix == 1 else self._SUMS).get(op, op)
        computed = super()._computed(op, a, self.held(b) if isinstance(b, int) else b)
        self.program.open_steps[-1].modulus = self.prime
        return computed

    def constant(self, value: int) -> Element:
        return super().constant(self.held(value))

    def reduced(self) -> Element:
        return Element(self.program, (self if self.radix == 1 else self * pow(self.radix, -1, self.prime)).cell)


def set_length(program: Program, top_bit: Element | int, is_exact: bool = False) -> None:
    """On a word-serial unit, R becomes the first power of 2^32 above this public bit, but at least 2^256."""
    highest = WORD_BITS * program.datapath.serial.words - 1
    counter = program.counter(top_bit) if isinstance(top_bit, int) else program.counter(highest, top_bit)
    program.wait()
    program.emit(Opcode.SET_LENGTH, a=counter, immediate=is_exact)
    program.wait()


def set_modulus(modulus: Element, inverse: Element) -> None:
    """Sets the modulus m, and `inverse` = 1 / m mod R. Only Montgomery products need the inverse."""
    program = modulus.program
    program.wait()
    program.emit(Opcode.SET_MODULUS, a=modulus.cell, b=inverse.cell)
    program.wait()


def set_constant_modulus(program: Program, modulus: int) -> int:
    """Sets a modulus for Montgomery products, and returns their R."""
    radix = montgomery(program).radix_for(modulus)
    if program.datapath.is_serial:
        set_length(program, modulus.bit_length() - 1)
    set_modulus(program.constant(modulus), program.constant(pow(modulus, -1, radix)))
    return radix


def set_exact_products(program: Program) -> None:
    """Makes every product and modular sum the plain one, as long as that stays below 256^size - 1.

    A word-serial unit then computes modulo its largest R. Any other takes R - 1 as the modulus, so that R is 1.
    """
    if program.datapath.is_serial:
        _set_no_modulus(program, is_exact=True)
    else:
        all_ones = program.constant(256 ** montgomery(program).size - 1)
        set_modulus(all_ones, all_ones)


def _set_no_modulus(program: Program, is_exact: bool) -> None:
    """A word-serial product is then the lower half of A B if it is exact, and otherwise the upper half."""
    set_length(program, WORD_BITS * program.datapath.serial.words - 1, is_exact)
    set_modulus(zero := program.constant(0), zero)


def quotient(dividend: Value, divisor: Value, top_bit: Element | int) -> Element:
    """dividend / divisor modulo an odd prime, or 0 for a divisor of 0. The time depends only on the prime's top bit."""
    program = divisor.program
    program.emit(Opcode.DIVIDE, DIVIDER, a=dividend.cell, b=divisor.cell)
    unit = montgomery(program)
    highest, start = (top_bit, None) if isinstance(top_bit, int) else (8 * unit.size - 1, top_bit)
    idle = unit.divide_cycles - program.datapath.pipeline.jump
    # The count is capped at a multiple of the stride, which costs no round.
    program.repeat(highest // unit.divide_bits + 1, lambda *_: program.wait(idle), None, unit.divide_bits, start)
    program.wait(_DIVIDER_EXTRA_CYCLES)
    return Element(program, program.compute(Opcode.QUOTIENT, Space.REGISTER, a=DIVIDER))


def with_sure_sign(inverse: _Factor, value: _Factor) -> _Factor:
    """One bit of the divider decides a quotient's sign, and the negative of a point can pass a check on its curve.

    So a protected core squares the sign away.
    """
    return inverse.square() * value if value.program.protected else inverse


def shifted_right(value: Element, bits: Element) -> Element:
    """Shifts an integer by a public number of bits, which may be negative for none. Changes the modulus."""
    program, width = value.program, 8 * montgomery(value.program).size
    if program.datapath.is_serial:
        return _shifted_serially(value, bits)

    def halved(_: object, rest: Element) -> Element:
        # Modulo R - 1, a product with R / 2 halves an even number. A modular difference is known to fit a factor.
        even = Residue.of(rest) - Residue.of(rest.is_odd().choose(program.constant(1), program.constant(0)))
        return even.raw * (1 << width - 1)

    def shifted(rest: Element) -> Element:
        set_exact_products(program)
        return program.repeat(width, halved, rest, start=highest)

    highest = bits - 1
    return program.when(~highest.is_negative(), shifted, value)


def _shifted_serially(value: Element, bits: Element) -> Element:
    """Shifts by whole words for as long as it can, and then by single bits."""
    program, width = value.program, WORD_BITS * value.program.datapath.serial.words

    def shifted(rest: Element, stride: int, highest: Element) -> Element:
        def steps(start: Element) -> Element:
            return program.repeat(width // stride, lambda _, x: x * (1 << width - stride), start, stride, highest)

        return program.when(~highest.is_negative(), steps, rest)

    count = program.shared(_shift_count)
    program.store(count, bits.is_negative().choose(program.constant(0), bits), truncates=True)
    low_bits = [program.bit(count, bit) for bit in reversed(range(5))]
    (odd_bits,) = program.look_up(low_bits, tuple(range(WORD_BITS)))
    _set_no_modulus(program, is_exact=False)
    return shifted(shifted(value, WORD_BITS, bits - WORD_BITS), 1, odd_bits - 1)


def _shift_count(_: Program) -> Buffer:
    return Buffer(name="shift_count", size=4, secret=False)


class Field(NamedTuple):
    """The constants of the prime m that is set: R^2 mod m, and a public bound on the position of m's top bit."""

    r_squared: Residue
    top_bit: Element
    last_bit: Element | None = None
    """On a word-serial unit, R is 2 to the power of one more than this."""

    @property
    def kind(self) -> type[Residue]:
        return type(self.r_squared)

    def enter(self, value: Element) -> Residue:
        """Converts an integer to a residue. It must be below R, but need not be below m."""
        return self.kind.of(value) * self.r_squared

    def inverse(self, value: Residue) -> Residue:
        """1 / value, or 0 for 0, in a time that depends only on the modulus's length."""
        if self.last_bit is not None:
            return value.program.call(fermat.inverse, value, self.kind.of(self.r_squared.integer()), self.last_bit)
        return with_sure_sign(self.kind.of(quotient(self.r_squared, value, self.top_bit)), value)
