"""Turns ordered routines into the words of a word-serial core's ROM."""

from dataclasses import replace

from karat._microcode import ir
from karat._microcode.allocate import Numbers
from karat._microcode.datapath import Datapath
from karat._microcode.encode import Encoder, Line
from karat._microcode.ir import Cell, Entry, Routine, Space, Step
from karat._microcode.isa import Instruction, Opcode, Source
from karat._microcode.serial.dense import ConstantWords, packed


class SerialEncoder(Encoder):
    def __init__(self, numbers: Numbers, datapath: Datapath) -> None:
        super().__init__(numbers, datapath)
        self._datapath = datapath
        self._counters = 1 + max([1, *(at for cell, at in numbers.items() if cell.space is Space.COUNTER)])

    def place_constants(self, routines: list[Routine]) -> None:
        operands = [step.b for routine in routines for step in ir.steps(routine.body)]
        tables: list[tuple[int, ...]] = [(b,) for b in operands if isinstance(b, int)]
        tables += [values for b in operands if isinstance(b, Entry) and (values := b.constants)]
        layout = ConstantWords(tables, self._datapath.words)
        self.rom.constants, self._tables = layout.words, dict(layout.names.items())

    def word_of(self, line: Line) -> int:
        return packed(line.instruction, bool(line.step and line.step.fills), self._counters).encode()

    def _constant(self, value: int) -> int:
        return self._tables[value,]

    def _block(self, block: ir.Block) -> None:
        for step in block.steps:
            if step.op is Opcode.SET_MODULUS:
                self._set_modulus(step)
            elif not self._is_idle_copy(step):
                self._append(self._instruction(step), self._text(step) + " (whole)" * step.fills).step = step

    def _set_modulus(self, step: Step) -> None:
        """The last two registers are the modulus and its inverse."""
        for dest, name, operand in (2, "modulus", step.a), (1, "inverse", step.b):
            assert operand is not None
            move = self._instruction(replace(step, op=Opcode.MOVE, a=None, b=operand))
            move.dest = self._datapath.registers - dest
            self._append(move, f"{name} = move {self._name(operand)}").step = step

    def _is_idle_copy(self, step: Step) -> bool:
        if step.op is not Opcode.MOVE or not isinstance(step.b, Cell) or step.b.space is not Space.REGISTER:
            return False
        return self._number(step.dest) == self._number(step.b)

    def _instruction(self, step: Step) -> Instruction:
        instruction = super()._instruction(step)
        if step.op is Opcode.LOAD:
            instruction.dest = self._number(step.dest)
            instruction.source = Source.LOADED if step.dest is ir.LOADED else Source.REGISTER
        return instruction
