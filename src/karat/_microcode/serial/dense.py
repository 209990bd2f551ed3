"""The ROM of a word-serial core: instructions whose fields overlap, and constants in words."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from karat._microcode.isa import (
    DENSE_BITS,
    FILLS_BIT,
    WORD_BITS,
    CompileError,
    Instruction,
    Opcode,
    Property,
    Source,
)

CONSTANT_SIZES = 1, 8, 16, 32
"""The words that a constant takes. Its instruction names one of these, and the words above count as zero."""
CONSTANT_WORD_BITS = 12
NO_REGISTER = 63
"""Stands in an unused field, so that the engine sees no result there to wait for."""
FLAG_SHIFT = 6


@dataclass(frozen=True)
class Dense:
    """The `immediate` of an instruction on values holds b and the flag, or a constant, and whether it fills."""

    shuffled: int
    op: int
    source: int
    dest: int
    a: int
    immediate: int

    def encode(self) -> int:
        word = 0
        for field in fields(self):
            value, bits = getattr(self, field.name), DENSE_BITS[field.name]
            if not 0 <= value < 1 << bits:
                raise CompileError(f"{Opcode(self.op).name} has no room for {field.name} = {value}")
            word = word << bits | value
        return word


def packed(full: Instruction, fills: bool, counters: int) -> Dense:
    """The engine keeps its return addresses after its `counters`."""
    dest, a, immediate, op = full.dest, full.a, full.immediate, full.op
    match op:
        case Opcode.LOAD:
            a = full.hold
        case Opcode.STORE:
            dest, a = full.hold, full.b
        case Opcode.COUNT_FROM:
            a = full.b
        case Opcode.COUNT:
            a = dest
        case Opcode.LOOP | Opcode.SERVICE:
            dest = full.b
        case Opcode.CALL | Opcode.RETURN:
            a += counters
        case Opcode.SKIP | Opcode.REPORT:
            dest, a = full.b, full.flag
        case _ if op is Opcode.TEST_BIT or op.has(Property.SHUFFLES):
            top_bit, immediate = divmod(immediate, 1 << DENSE_BITS["immediate"])
            dest |= top_bit << DENSE_BITS["dest"] - 1
        case Opcode.LOGIC | Opcode.START_INDEX | Opcode.EXTEND_INDEX:
            immediate |= full.b << FLAG_SHIFT
        case _ if op.has(Property.READS_B):
            immediate |= full.flag << FLAG_SHIFT | full.b
            a = a if op.has(Property.READS_A) or full.source is Source.CHOSEN else NO_REGISTER
    return Dense(full.shuffled, op, full.source, dest, a, immediate | fills << FILLS_BIT)


class ConstantWords:
    """Lays out tables of constants, largest first, so that each starts at a multiple of its size."""

    def __init__(self, tables: Iterable[tuple[int, ...]], register_words: int) -> None:
        self.words: list[int] = []
        self.names: dict[tuple[int, ...], int] = {}
        """For each table, the immediate that names it. A lone constant is a table of one."""
        modulus = 1 << WORD_BITS * register_words
        sized = {table: _size_of(max(value % modulus for value in table)) for table in tables}
        for table, size in sorted(sized.items(), key=lambda each: -len(each[0]) * each[1]):
            if len(table) > 1 and size == CONSTANT_SIZES[-1]:
                raise CompileError(f"the entries of a table have at most {CONSTANT_SIZES[-2]} words")
            self.names[table] = CONSTANT_SIZES.index(size) << CONSTANT_WORD_BITS | len(self.words)
            self.words += [value % modulus >> WORD_BITS * at & 0xFFFF_FFFF for value in table for at in range(size)]
        if len(self.words) > 1 << CONSTANT_WORD_BITS:
            raise CompileError(f"the constants take {len(self.words):,} words, beyond {1 << CONSTANT_WORD_BITS:,}")


def _size_of(value: int) -> int:
    return next(size for size in CONSTANT_SIZES if value < 1 << WORD_BITS * size)
