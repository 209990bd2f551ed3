"""A traced program: steps on named cells, in blocks, loops, branches and calls."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from karat._common.interval import Interval
from karat._microcode.isa import WORD_BITS, Opcode


class Space(Enum):
    REGISTER = "register"
    FLAG = "flag"
    COUNTER = "counter"
    LINK = "link"
    INDEX = "index"
    CHOICE = "choice"
    LOADED = "loaded"
    RANDOM = "random"
    DIVIDER = "divider"
    MEMORY = "memory"


@dataclass(eq=False)
class Cell:
    """A place for one value. The allocator gives it a number, unless `number` pins it."""

    space: Space
    number: int | None = None
    shuffled_with: tuple[Cell, ...] = field(default=(), repr=False)
    """For an entry of a shuffled table, all the table's cells. Any of their registers may hold this entry."""


INDEX = Cell(Space.INDEX, 0)
CHOICE = Cell(Space.CHOICE, 0)
DIVIDER = Cell(Space.DIVIDER, 0)
LOADED = Cell(Space.LOADED, 0)
RANDOM = Cell(Space.RANDOM, 0)


@dataclass(eq=False, kw_only=True)
class Buffer(Cell):
    """`size` bytes of the memory, in whole words. It has a place in every core whose formulas use it.

    Formulas make only their working buffers. The buffers that the port shows have a `window`, and come from
    `windows.py`.
    """

    space: Space = Space.MEMORY
    name: str
    size: int
    secret: bool
    window: int | None = None
    kept: bool = False
    """Whether the buffer keeps its contents through an abort. Unless it is an operand, each key slot has its own."""
    scratch: bool = False
    """Whether `Program.scrub` clears the buffer."""
    part_of: tuple[Buffer, int] | None = None
    """For a window that a longer one runs through: that one, and the word of it where this begins."""
    followed_by: Buffer | None = None
    """A buffer that must lie directly after this one in the memory, such as a secret's second share."""
    is_indexed: bool = False
    """Whether it lies in the comb store, in the entry that the index register names."""

    @property
    def words(self) -> int:
        return -(-8 * self.size // WORD_BITS)


@dataclass(frozen=True)
class Chosen:
    """An operand that is one of two registers, chosen by a flag.

    Where `wrap` is set, the flag says that `when_clear` is negative, and `when_set` is `when_clear + wrap`.
    """

    flag: Cell
    when_set: Cell
    when_clear: Cell
    wrap: int | None = None


@dataclass(frozen=True)
class Entry:
    """An operand that the index register selects, from a table of constants or of consecutive registers."""

    table: tuple[int, ...] | tuple[Cell, ...]

    @property
    def constants(self) -> tuple[int, ...]:
        """Empty for a table of registers."""
        return tuple(entry for entry in self.table if isinstance(entry, int))


Operand = Cell | Chosen | Entry | int


def cells(operand: Operand | None) -> list[Cell]:
    match operand:
        case Cell():
            return [operand]
        case Chosen():
            return [operand.flag, operand.when_set, operand.when_clear]
        case Entry():
            return [INDEX, *(entry for entry in operand.table if isinstance(entry, Cell))]
    return []


@dataclass(eq=False)
class Step:
    """One instruction, before cells have numbers. `origin` is the line of the formula that made it."""

    op: Opcode
    dest: Cell | None = None
    a: Cell | None = None
    b: Operand | None = None
    immediate: int = 0
    words: int = 0
    modifier: int = 0
    """Field b of the instruction: the results that a REPORT releases, or the service that a SERVICE calls."""
    origin: str = ""
    reduces_to: Interval | None = None
    """The range of one full set of residues, which the result must be proved to lie in."""
    modulus: int | None = None
    """The modulus that must be set, where the formula knows it."""
    declassifies: bool = False
    truncates: bool = False
    """Whether a STORE may drop the value's upper words."""
    fills: bool = False
    """On a word-serial datapath: whether it covers a whole register, or only as many words as the modulus has."""

    @property
    def reads(self) -> list[Cell]:
        """The cells whose values the step may need. A read of a shuffled entry may give any entry of its table."""
        named = cells(self.a) + cells(self.b)
        found = [each for cell in named for each in cell.shuffled_with or (cell,)]
        uses_table = any(cell.shuffled_with for cell in (*named, *cells(self.dest)))
        if uses_table or self.op in (Opcode.EXTEND_SHUFFLE, Opcode.FLIP_SHUFFLE):
            found.append(CHOICE)
        is_indexed = any(isinstance(cell, Buffer) and cell.is_indexed for cell in (self.a, self.dest))
        return found + ([INDEX] if self.op is Opcode.EXTEND_INDEX or is_indexed else [])

    @property
    def overwrites(self) -> list[Cell]:
        """The cells whose places the step may write."""
        return [each for cell in cells(self.dest) for each in cell.shuffled_with or (cell,)]


@dataclass(eq=False)
class Block:
    """Steps without control flow. The scheduler sets the cycle at which each starts, and the block's length."""

    steps: list[Step] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    length: int = 0
    least_length: int = 0


@dataclass(eq=False)
class Loop:
    """Runs the body, then lowers the counter by `stride` and repeats, unless the counter would go below zero."""

    counter: Cell
    stride: int
    body: list[Node]
    drain: int = 0
    """Cycles to wait after the last round, for results that are still on their way."""


@dataclass(eq=False)
class Until:
    """Runs the body, and repeats it unless it leaves the flag set."""

    flag: Cell
    body: list[Node]
    origin: str


@dataclass(eq=False)
class When:
    flag: Cell
    body: list[Node]
    origin: str


@dataclass(eq=False)
class Routine:
    name: str
    body: list[Node]
    parameters: list[Cell] = field(default_factory=list)
    results: list[Cell] = field(default_factory=list)
    link: Cell | None = None
    """Holds the return address; an entry point has none."""
    exposes: str = ""
    """Why a protected core handles unmasked values here. The leakage test leaves these cycles out."""


@dataclass(eq=False)
class Call:
    routine: Routine


@dataclass(eq=False)
class Halt:
    pass


Node = Block | Loop | Until | When | Call | Halt


def walk(body: list[Node]) -> Iterator[Node]:
    """Every node of a routine, outer ones first. Does not enter calls."""
    for node in body:
        yield node
        if isinstance(node, Loop | Until | When):
            yield from walk(node.body)


def steps(body: list[Node]) -> Iterator[Step]:
    return (step for node in walk(body) if isinstance(node, Block) for step in node.steps)


def reachable(entries: list[Routine]) -> list[Routine]:
    """The routines and all that they call, each once, callers first."""
    found = list(entries)
    for routine in found:
        for node in walk(routine.body):
            if isinstance(node, Call) and node.routine not in found:
                found.append(node.routine)
    return found
