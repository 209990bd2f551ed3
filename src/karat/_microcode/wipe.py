"""The programs that clear the engine. The datapath has no reset, so they run in its place."""

from collections.abc import Iterable

from karat._microcode.ir import INDEX, LOADED, Buffer, Cell, Routine, Space
from karat._microcode.isa import FLAGS, Opcode
from karat._microcode.program import Program
from karat._microcode.target import PRODUCTS


def wipe(program: Program, name: str, buffers: Iterable[Buffer], outcome: int) -> Routine:
    """Clears every register, flag and pipeline stage, and the buffers, of which there must be one."""
    target, buffers = program.target, list(buffers)
    zero = Cell(Space.REGISTER, 0)

    def formula(program: Program) -> None:
        # The job that this interrupts may have results on their way.
        program.wait(target.longest_latency)
        program.emit(Opcode.MOVE, zero, b=0)
        for buffer in buffers:
            for word in range(0, buffer.words, target.words):
                program.emit(Opcode.STORE, buffer, b=zero, immediate=word, words=min(target.words, buffer.words - word))
        program.emit(Opcode.LOAD, LOADED, a=buffers[0], words=1)
        for number in range(1, target.registers):
            program.emit(Opcode.MOVE, Cell(Space.REGISTER, number), b=0)
        for number in range(1, FLAGS):
            program.emit(Opcode.LOGIC, Cell(Space.FLAG, number))
        program.emit(Opcode.START_INDEX, INDEX)
        # Zeros through every path of the field unit. A product of zeros may be p, so it too is overwritten.
        spare = Cell(Space.REGISTER, 1)
        for op in PRODUCTS:
            program.emit(op, spare, a=None if op is Opcode.SQUARE else zero, b=zero)
        program.emit(Opcode.MOVE, spare, b=0)
        program.wait(target.longest_latency)
        program.report(outcome)

    formula.__name__ = name
    return program.entry(formula)
