"""Arithmetic on a Montgomery field unit, whose modulus is set at run time."""

from __future__ import annotations

from typing import NamedTuple

from karat._microcode.datapath import Montgomery
from karat._microcode.ir import DIVIDER, Space
from karat._microcode.isa import CompileError, Opcode
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag, Value


def montgomery(program: Program) -> Montgomery:
    """Returns the datapath's Montgomery unit. Raises CompileError if the datapath has a fixed modulus instead."""
    if not isinstance(field := program.datapath.field, Montgomery):
        raise CompileError("this field unit has a fixed modulus")
    return field


class Residue(Value):
    """A value in Montgomery form: its register holds x R mod m, from 0 to m - 1, for the modulus m that is set."""

    def _step(self, op: Opcode, other: Residue) -> Residue:
        return Residue(self.program, self.program.compute(op, Space.REGISTER, a=self.cell, b=other.cell))

    def __add__(self, other: Residue) -> Residue:
        return self._step(Opcode.ADD_MODULAR, other)

    def __sub__(self, other: Residue) -> Residue:
        return self._step(Opcode.SUBTRACT_MODULAR, other)

    def __mul__(self, other: Residue) -> Residue:
        return self._step(Opcode.MULTIPLY, other)

    def __neg__(self) -> Residue:
        return Residue(self.program, self.program.constant(0).cell) - self

    def square(self) -> Residue:
        return as_residue(self.raw.square())

    def is_zero(self) -> Flag:
        return self.raw.is_zero()

    @property
    def raw(self) -> Element:
        """The integer in the register, still in Montgomery form."""
        return Element(self.program, self.cell)

    def integer(self) -> Element:
        """The value converted out of Montgomery form, by a Montgomery product with 1."""
        return self.raw * 1


def as_residue(value: Element) -> Residue:
    """Treats an integer as a Residue, without converting it. The caller must know that it is below the modulus."""
    return Residue(value.program, value.cell)


def set_modulus(modulus: Element, inverse: Element) -> None:
    """Sets the modulus m, and `inverse` = 1 / m mod R. Only products and quotients need the inverse, or an odd m."""
    program = modulus.program
    program.wait()
    program.emit(Opcode.SET_MODULUS, a=modulus.cell, b=inverse.cell)
    program.wait()


class Field(NamedTuple):
    """The constants of the prime m that is set: R^2 mod m, and a public bound on the position of m's top bit."""

    r_squared: Residue
    top_bit: Element

    def enter(self, value: Element) -> Residue:
        """Converts an integer to Montgomery form. It must be below R, but need not be below m."""
        return as_residue(value) * self.r_squared

    def inverse(self, value: Residue) -> Residue:
        """1 / value, or 0 for 0, in a time that depends only on the modulus's length."""
        program = value.program
        program.emit(Opcode.DIVIDE, DIVIDER, a=self.r_squared.cell, b=value.cell)
        unit = montgomery(program)
        idle = unit.divide_cycles_a_bit - program.datapath.pipeline.jump
        program.repeat(8 * unit.size, lambda *_: program.wait(idle), None, start=self.top_bit)
        program.wait(unit.divide_extra_cycles)
        return Residue(program, program.compute(Opcode.QUOTIENT, Space.REGISTER, a=DIVIDER))
