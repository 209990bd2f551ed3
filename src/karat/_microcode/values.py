"""The values that formulas compute with. Each operation on one appends a step to the program being traced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, TypeVar

from karat._common.interval import Interval
from karat._microcode.datapath import FixedPrime
from karat._microcode.ir import Cell, Chosen, Space
from karat._microcode.isa import CompileError, Opcode

if TYPE_CHECKING:
    from karat._microcode.program import Program

# Truth tables of the LOGIC instruction.
FIRST, NOT_FIRST, AND, OR, XOR, EQUAL = 0b1100, 0b0011, 0b1000, 0b1110, 0b0110, 0b1001


@dataclass(frozen=True, eq=False)
class Value:
    program: Program
    cell: Cell

    def __bool__(self) -> bool:
        raise CompileError("a value is not known while compiling: use choose() or Program.when()")


class Element(Value):
    """A signed integer. Sums are exact; a product is some integer congruent to it in the field."""

    has_cheap_products: ClassVar[bool] = False
    """Whether a product holds the field unit no longer than a sum does. A formula then saves steps, not products."""

    def _computed(self, op: Opcode, a: Element | None, b: Element | int) -> Element:
        operands = {"a": None if a is None else a.cell, "b": b if isinstance(b, int) else b.cell}
        return type(self)(self.program, self.program.compute(op, Space.REGISTER, **operands))

    def _test(self, op: Opcode) -> Flag:
        return Flag(self.program, self.program.compute(op, Space.FLAG, b=self.cell))

    def __add__(self, other: Element | int) -> Element:
        return self._computed(Opcode.ADD, self, other)

    def __sub__(self, other: Element | int) -> Element:
        return self._computed(Opcode.SUBTRACT, self, other)

    def __mul__(self, other: Element | int) -> Element:
        return self._computed(Opcode.MULTIPLY, self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: int) -> Element:
        return self.constant(other) - self

    def __neg__(self) -> Element:
        return self._computed(Opcode.NEGATE, None, self)

    def square(self) -> Element:
        return self._computed(Opcode.SQUARE, None, self)

    def constant(self, value: int) -> Element:
        """A constant in the same field as this value."""
        return type(self)(self.program, self.program.constant(value).cell)

    def is_negative(self) -> Flag:
        return self._test(Opcode.TEST_NEGATIVE)

    def is_zero(self) -> Flag:
        return self._test(Opcode.TEST_ZERO)

    def is_odd(self) -> Flag:
        return self._test(Opcode.TEST_ODD)

    def reduced(self) -> Element:
        """The residue from 0 to p - 1 of a value below 2p, such as a product.

        If the formula's own integer provably lies from 0 to p - 1, the result equals it: small products are exact.
        """
        field = self.program.datapath.field
        if not isinstance(field, FixedPrime):
            raise CompileError("a Montgomery unit's products are reduced already")
        return self._lowered(field.modulus, Interval(0, field.modulus - 1))

    def lowered(self, modulus: int) -> Element:
        """Subtracts `modulus`, unless the difference would be negative."""
        return self._lowered(modulus, None)

    def _lowered(self, modulus: int, residues: Interval | None) -> Element:
        program, lowered = self.program, self - modulus
        # A product may not be tested before it is reduced. `reduces_to` exempts the reduction's own test, which is
        # right for any congruent integer.
        negative = program.compute(
            Opcode.TEST_NEGATIVE, Space.FLAG, b=lowered.cell, reduces_to=residues and Interval(0, 1)
        )
        chosen = Chosen(negative, self.cell, lowered.cell, wrap=modulus)
        return Element(program, program.compute(Opcode.MOVE, Space.REGISTER, b=chosen, reduces_to=residues))

    def declassified(self) -> Element:
        """The same value, no longer secret: it may leave the core, or steer the program."""
        return Element(self.program, self.program.compute(Opcode.MOVE, Space.REGISTER, b=self.cell, declassifies=True))


_AnyValue = TypeVar("_AnyValue", bound=Value)


class Flag(Value):
    """One bit."""

    def _logic(self, table: int, other: Flag, declassifies: bool = False) -> Flag:
        cell = self.program.compute(
            Opcode.LOGIC, Space.FLAG, a=self.cell, b=other.cell, immediate=table, declassifies=declassifies
        )
        return Flag(self.program, cell)

    def __invert__(self) -> Flag:
        return self._logic(NOT_FIRST, self)

    def __and__(self, other: Flag) -> Flag:
        return self._logic(AND, other)

    def __or__(self, other: Flag) -> Flag:
        return self._logic(OR, other)

    def __xor__(self, other: Flag) -> Flag:
        return self._logic(XOR, other)

    def choose(self, when_set: _AnyValue, when_clear: _AnyValue) -> _AnyValue:
        """One of two values, in constant time."""
        chosen = Chosen(self.cell, when_set.cell, when_clear.cell)
        return type(when_set)(self.program, self.program.compute(Opcode.MOVE, Space.REGISTER, b=chosen))

    def declassified(self) -> Flag:
        return self._logic(FIRST, self, declassifies=True)


@dataclass(frozen=True)
class Position:
    """A loop's counter plus a constant. It names a bit of a buffer."""

    counter: Cell
    offset: int = 0

    def __add__(self, offset: int) -> Position:
        return Position(self.counter, self.offset + offset)
