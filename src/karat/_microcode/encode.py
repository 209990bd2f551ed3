"""Turns scheduled routines into the words of the ROM."""

from dataclasses import dataclass, field

from karat._microcode import ir
from karat._microcode.allocate import Numbers
from karat._microcode.datapath import Datapath
from karat._microcode.ir import Buffer, Cell, Chosen, Entry, Routine, Space, Step
from karat._microcode.isa import (
    CONSTANT_ADDRESS_BITS,
    MOST_HOLD,
    ROM_ADDRESS_BITS,
    WORD_BITS,
    CompileError,
    Instruction,
    Opcode,
    Property,
    Service,
    Shuffled,
    Source,
)

_PREFIXES = {Space.REGISTER: "r", Space.FLAG: "f", Space.COUNTER: "c", Space.LINK: "l"}


@dataclass
class Line:
    instruction: Instruction
    text: str
    """The instruction, for people to read."""
    routine: Routine | None
    """The routine that the line belongs to, or None for a line of the jump table."""
    step: Step | None = None
    """What it was made from, or None for a jump, a halt or a NOP."""
    word: int = 0
    """The instruction, as the ROM holds it."""


@dataclass
class Rom:
    lines: list[Line] = field(default_factory=list)
    constants: list[int] = field(default_factory=list)


def _check_fit(rom: Rom) -> None:
    for what, words, bits in (
        ("instructions", rom.lines, ROM_ADDRESS_BITS),
        ("constants", rom.constants, CONSTANT_ADDRESS_BITS),
    ):
        if len(words) > 1 << bits:
            raise CompileError(f"the program has {len(words):,} {what}, and a ROM has room for {1 << bits:,}")


class Encoder:
    def __init__(self, numbers: Numbers, datapath: Datapath) -> None:
        self.rom = Rom()
        self._addresses: dict[Routine, int] = {}
        self._jumps: list[tuple[Instruction, Routine]] = []
        self._numbers, self._pipeline = numbers, datapath.pipeline
        self._routine: Routine | None = None
        self._tables: dict[tuple[object, ...], int] = {}
        self._may_extend = False

    def encode(self, entries: list[Routine], routines: list[Routine]) -> Rom:
        """Lays out the ROM: a table with a jump to each entry, and then the routines."""
        self.place_constants(routines)
        for entry in entries:
            self.jump_to(entry, Opcode.JUMP)
        for routine in routines:
            self.routine(routine)
        for instruction, routine in self._jumps:
            instruction.immediate = self._addresses[routine]
        _check_fit(self.rom)
        for line in self.rom.lines:
            try:
                line.word = self.word_of(line)
            except CompileError as error:
                raise CompileError(f"{line.routine.name if line.routine else 'the jump table'}: {error}") from None
        return self.rom

    def word_of(self, line: Line) -> int:
        return line.instruction.encode()

    def place_constants(self, routines: list[Routine]) -> None:
        """Places the tables of constants, largest first, so that each starts at a multiple of its size."""
        operands = (step.b for routine in routines for step in ir.steps(routine.body))
        tables = dict.fromkeys(b.table for b in operands if isinstance(b, Entry) and isinstance(b.table[0], int))
        for table in sorted(tables, key=len, reverse=True):
            self._tables[table] = len(self.rom.constants)
            self.rom.constants += [entry for entry in table if isinstance(entry, int)]

    def routine(self, routine: Routine) -> None:
        self._routine, self._addresses[routine] = routine, self._target_here()
        self._body(routine.body)
        if routine.link:
            self._jump(Instruction(Opcode.RETURN, a=self._numbers[routine.link]), "return")

    def jump_to(self, routine: Routine, op: Opcode) -> None:
        instruction = Instruction(op, a=self._number(routine.link))
        self._jump(instruction, f"{op.name.lower()} {routine.name}")
        self._jumps.append((instruction, routine))

    def _body(self, body: list[ir.Node]) -> None:
        for node in body:
            match node:
                case ir.Block():
                    self._block(node)
                case ir.Loop():
                    top = self._target_here()
                    self._body(node.body)
                    again = Instruction(Opcode.LOOP, a=self._numbers[node.counter], b=node.stride, immediate=top)
                    self._jump(again, f"loop {self._name(node.counter)} to {top}")
                    self._wait(node.drain)
                case ir.Until():
                    top = self._target_here()
                    self._body(node.body)
                    again = Instruction(Opcode.SKIP, flag=self._numbers[node.flag], immediate=top)
                    self._jump(again, f"skip to {top} unless {self._name(node.flag)}")
                case ir.When():
                    skip = Instruction(Opcode.SKIP, flag=self._numbers[node.flag])
                    line = self._jump(skip, "")
                    self._body(node.body)
                    skip.immediate = self._target_here()
                    line.text = f"skip to {skip.immediate} unless {self._name(node.flag)}"
                case ir.Call():
                    self.jump_to(node.routine, Opcode.CALL)
                case ir.Halt():
                    self._jump(Instruction(Opcode.HALT), "halt")

    def _block(self, block: ir.Block) -> None:
        now = 0
        for start, step in sorted(zip(block.starts, block.steps, strict=True), key=lambda placed: placed[0]):
            self._wait(start - now)
            instruction = self._instruction(step)
            self._append(instruction, self._text(step)).step = step
            self._may_extend = not step.op.has(Property.BURSTS)
            now = start + instruction.hold + 1
        self._wait(block.length - now)

    def _wait(self, cycles: int) -> None:
        """Idles by extending the last instruction's `hold` if every path to here runs it, and otherwise by NOPs."""
        for _ in range(cycles):
            if self._may_extend and self.rom.lines[-1].instruction.hold < MOST_HOLD:
                self.rom.lines[-1].instruction.hold += 1
            else:
                self._append(Instruction(Opcode.NOP), "nop")
                self._may_extend = True

    def _target_here(self) -> int:
        self._may_extend = False
        return len(self.rom.lines)

    def _jump(self, instruction: Instruction, text: str) -> Line:
        instruction.hold = self._pipeline.jump - 1
        return self._append(instruction, text)

    def _append(self, instruction: Instruction, text: str) -> Line:
        self._may_extend = False
        self.rom.lines.append(Line(instruction, text, self._routine))
        return self.rom.lines[-1]

    def _constant(self, value: int) -> int:
        if value not in self.rom.constants:
            self.rom.constants.append(value)
        return self.rom.constants.index(value)

    def _number(self, cell: Cell | None) -> int:
        return 0 if cell is None else self._numbers[cell]

    def _instruction(self, step: Step) -> Instruction:
        a, dest = self._number(step.a), self._number(step.dest)
        if step.op is Opcode.LOAD:
            return Instruction(step.op, immediate=a + step.immediate, hold=step.words - 1)
        if step.op is Opcode.REPORT:
            return Instruction(step.op, flag=a, b=step.modifier, immediate=step.immediate)
        if step.op is Opcode.SERVICE:
            word = self._number(step.b if isinstance(step.b, Buffer) else step.dest)
            byte = WORD_BITS // 8 * word + step.immediate
            return Instruction(step.op, a=a, b=step.modifier, immediate=byte, hold=self._pipeline.service - 1)
        if step.op is Opcode.STORE:
            instruction = Instruction(step.op, immediate=dest + step.immediate, hold=step.words - 1)
        else:
            instruction = Instruction(step.op, dest=dest, a=a, immediate=step.immediate)
        match step.b:
            case Buffer():
                instruction.immediate += WORD_BITS * self._numbers[step.b]
            case Cell(space=Space.LOADED):
                instruction.source = Source.LOADED
            case Cell(space=Space.RANDOM):
                instruction.source = Source.RANDOM
            case Cell():
                instruction.b = self._numbers[step.b]
            case Chosen():
                instruction.source = Source.CHOSEN
                instruction.flag, instruction.b, instruction.a = map(self._number, ir.cells(step.b))
            case Entry(table=(Cell() as first, *_)):
                instruction.source, instruction.b = Source.REGISTER_TABLE, self._numbers[first]
            case Entry():
                instruction.source, instruction.immediate = Source.CONSTANT_TABLE, self._tables[step.b.table]
            case int():
                instruction.source, instruction.immediate = Source.CONSTANT, self._constant(step.b)
        if step.op.has(Property.SQUARES) and instruction.source is not Source.CHOSEN:
            instruction.a = instruction.b
        named = step.dest, step.b if step.op.has(Property.SQUARES) else step.a, step.b
        for bit, cell in zip(Shuffled, named, strict=True):
            instruction.shuffled |= bit.value * (isinstance(cell, Cell) and bool(cell.shuffled_with))
        return instruction

    def _text(self, step: Step) -> str:
        operands = [self._name(operand) for operand in (step.a, step.b) if operand is not None]
        if step.immediate:
            operands.append(str(step.immediate))
        dest = f"{self._name(step.dest)} = " if step.dest else ""
        action = Service(step.modifier) if step.op is Opcode.SERVICE else step.op
        return f"{dest}{action.name.lower()} {', '.join(operands)}".rstrip()

    def _name(self, operand: ir.Operand) -> str:
        match operand:
            case Buffer():
                return operand.name
            case Cell():
                prefix = _PREFIXES.get(operand.space)
                mark = "~" * bool(operand.shuffled_with)
                return f"{mark}{prefix}{self._numbers[operand]}" if prefix else operand.space.value
            case Chosen():
                return "{} ? {} : {}".format(*map(self._name, ir.cells(operand)))
            case Entry(table=(Cell() as first, *_)):
                return f"r[{self._numbers[first]} + index]"
            case Entry():
                return f"constant[{self._tables[operand.table]} + index]"
        return f"#{operand}" if abs(operand) < 1 << 20 else f"constant[{self._constant(operand)}]"
