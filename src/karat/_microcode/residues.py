"""Arithmetic on a Montgomery field unit, whose modulus is set at run time."""

from __future__ import annotations

from functools import cache
from typing import ClassVar, NamedTuple, Self

from karat._microcode.datapath import Montgomery
from karat._microcode.ir import DIVIDER, Space
from karat._microcode.isa import CompileError, Opcode
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag, Value

_DIVIDER_START_CYCLES = 1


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


class Folded(Element):
    """An element of one prime field that the field unit can fold, for formulas that also run on a fixed prime.

    It always lies from 0 to p - 1. The compiler checks that p is the modulus wherever one is computed.
    """

    prime: ClassVar[int]
    has_cheap_products = True
    _OPCODES: ClassVar = {
        Opcode.ADD: Opcode.ADD_MODULAR,
        Opcode.SUBTRACT: Opcode.SUBTRACT_MODULAR,
        Opcode.NEGATE: Opcode.NEGATE_MODULAR,
        Opcode.MULTIPLY: Opcode.MULTIPLY_FOLDED,
        Opcode.SQUARE: Opcode.SQUARE_FOLDED,
    }

    @staticmethod
    @cache
    def modulo(prime: int) -> type[Folded]:
        return type("Folded", (Folded,), {"prime": prime})

    def _computed(self, op: Opcode, a: Element | None, b: Element | int) -> Element:
        computed = super()._computed(self._OPCODES[op], a, b % self.prime if isinstance(b, int) else b)
        self.program.open_steps[-1].modulus = self.prime
        return computed

    def constant(self, value: int) -> Element:
        return super().constant(value % self.prime)

    def reduced(self) -> Element:
        return Element(self.program, self.cell)


def set_modulus(modulus: Element, inverse: Element) -> None:
    """Sets the modulus m, and `inverse` = 1 / m mod R. Only Montgomery products need the inverse."""
    program = modulus.program
    program.wait()
    program.emit(Opcode.SET_MODULUS, a=modulus.cell, b=inverse.cell)
    program.wait()


def set_exact_products(program: Program) -> None:
    """Makes R - 1 the modulus. R is then 1, so a Montgomery product that stays below R - 1 is the plain product."""
    all_ones = program.constant(256 ** montgomery(program).size - 1)
    set_modulus(all_ones, all_ones)


def quotient(dividend: Value, divisor: Value, top_bit: Element | int) -> Element:
    """dividend / divisor modulo an odd prime, or 0 for a divisor of 0. The time depends only on the prime's top bit."""
    program = divisor.program
    program.emit(Opcode.DIVIDE, DIVIDER, a=dividend.cell, b=divisor.cell)
    unit = montgomery(program)
    highest, start = (top_bit, None) if isinstance(top_bit, int) else (8 * unit.size - 1, top_bit)
    idle = unit.divide_cycles - program.datapath.pipeline.jump
    # The count is capped at a multiple of the stride, which costs no round.
    program.repeat(highest // unit.divide_bits + 1, lambda *_: program.wait(idle), None, unit.divide_bits, start)
    program.wait(_DIVIDER_START_CYCLES)
    return Element(program, program.compute(Opcode.QUOTIENT, Space.REGISTER, a=DIVIDER))


def shifted_right(value: Element, bits: Element) -> Element:
    """Shifts an integer by a public number of bits, which may be negative for none. Changes the modulus."""
    program, width = value.program, 8 * montgomery(value.program).size

    def halved(_: object, rest: Element) -> Element:
        # Modulo R - 1, a product with R / 2 halves an even number. A modular difference is known to fit a factor.
        even = Residue.of(rest) - Residue.of(rest.is_odd().choose(program.constant(1), program.constant(0)))
        return even.raw * (1 << width - 1)

    def shifted(rest: Element) -> Element:
        set_exact_products(program)
        return program.repeat(width, halved, rest, start=highest)

    highest = bits - 1
    return program.when(~highest.is_negative(), shifted, value)


class Field(NamedTuple):
    """The constants of the prime m that is set: R^2 mod m, and a public bound on the position of m's top bit."""

    r_squared: Residue
    top_bit: Element

    @property
    def kind(self) -> type[Residue]:
        return type(self.r_squared)

    def enter(self, value: Element) -> Residue:
        """Converts an integer to a residue. It must be below 2^bits of the field unit, but need not be below m."""
        return self.kind.of(value) * self.r_squared

    def inverse(self, value: Residue) -> Residue:
        """1 / value, or 0 for 0, in a time that depends only on the modulus's length."""
        return self.kind.of(quotient(self.r_squared, value, self.top_bit))
