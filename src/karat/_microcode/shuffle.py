"""Secret choices that no single register's toggles show, for protected cores.

`Flag.choose` and `Program.look_up` put the secret on a register's address, and copy the chosen value, which then
equals one that the datapath has just held. A shuffle does neither. The candidates are written to random places, by the
very instructions that compute them, and the chosen one is read from its place by each instruction that uses it.
"""

from dataclasses import dataclass
from typing import Self, TypeVar

from karat._microcode.ir import CHOICE, Cell, Space
from karat._microcode.isa import SHUFFLE_BITS, CompileError, Opcode, Property
from karat._microcode.program import Place, Program, origin
from karat._microcode.values import Position, Value

_Entry = TypeVar("_Entry", bound=Value)


@dataclass(frozen=True)
class Shuffle:
    """A secret number of `bits` bits. The engine holds one at a time, so it lasts until the next is made."""

    program: Program
    bits: int

    @classmethod
    def by_bits(cls, program: Program, place: Place, *positions: Position | int) -> Self:
        """The choice is these bits of a buffer, the most significant first."""
        if not 0 < len(positions) <= SHUFFLE_BITS:
            raise CompileError(f"{origin()}: a shuffle takes 1 to {SHUFFLE_BITS} bits")
        for at, position in enumerate(positions):
            op = Opcode.EXTEND_SHUFFLE if at else Opcode.START_SHUFFLE
            program.emit(op, CHOICE, **program.bit_operands(place, position))
        return cls(program, len(positions))

    @classmethod
    def by_change(cls, program: Program, place: Place, position: Position) -> Self:
        """The choice is 1 if the bit at `position` differs from the one above it, as for a ladder's swap."""
        shuffle = cls.by_bits(program, place, position + 1)
        program.emit(Opcode.FLIP_SHUFFLE, CHOICE, **program.bit_operands(place, position))
        return shuffle

    def of(self, *entries: _Entry) -> list[_Entry]:
        """Returns a list whose item n is `entries[n ^ choice]`. So its first is the chosen one, and a pair is swapped.

        Each entry must be a sum or product that was computed since the choice, and that nothing else uses. The items
        can only be added and multiplied.
        """
        if len(entries) != 1 << self.bits:
            raise CompileError(f"{origin()}: a choice of {self.bits} bits needs {1 << self.bits} entries")
        table = tuple(Cell(Space.REGISTER) for _ in entries)
        steps = self.program.open_steps
        since_choice = steps[max((at for at, step in enumerate(steps) if step.dest is CHOICE), default=len(steps)) :]
        for entry, cell in zip(entries, table, strict=True):
            maker = next((step for step in since_choice if step.dest is entry.cell), None)
            if not (maker and maker.op.has(Property.READS_A)) or any(entry.cell in step.reads for step in steps):
                raise CompileError(f"{origin()}: only a new sum or product, which nothing else uses, can be shuffled")
            maker.dest, cell.shuffled_with = cell, table
        return [type(entry)(self.program, cell) for entry, cell in zip(entries, table, strict=True)]
