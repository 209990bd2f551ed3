"""Gives every cell a number, so that no two that are alive at once share one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from karat._microcode import ir
from karat._microcode.datapath import Datapath
from karat._microcode.ir import Cell, Entry, Routine, Space
from karat._microcode.isa import FLAGS, CompileError, Opcode

Numbers = dict[Cell, int]
Life = tuple[int, int]
"""The first and last cycle in which a cell's value must be kept."""

# Flag 0 is always set, and counter 0 is always zero.
_FIRST_NUMBER = {Space.FLAG: 1, Space.COUNTER: 1}


class OutOfCellsError(CompileError):
    pass


def allocate(routines: list[Routine], datapath: Datapath) -> Numbers:
    clashes: dict[Cell, set[Cell]] = defaultdict(set)
    numbers: Numbers = {}
    for routine in routines:
        for cell, others in _Lives(routine, datapath).clashes():
            if cell.number is not None:
                numbers[cell] = cell.number
            clashes[cell].update(others)
            for other in others:
                clashes[other].add(cell)

    # Each copy costs a word-serial core a line of its ROM, and time, unless both cells are one register.
    leaders = _merge_copies(routines, clashes) if datapath.is_serial else {}
    limits = {Space.REGISTER: datapath.free_registers, Space.FLAG: FLAGS}
    # Registers take their numbers in the order of their lives. The other spaces are crowded by the few cells that live
    # across calls, and need fewer numbers if those come first.
    in_order = sorted(clashes, key=lambda cell: 0 if cell.space is Space.REGISTER else -len(clashes[cell]))
    for group in [*_tables(routines), *((cell,) for cell in in_order)]:
        if group[0] in numbers:
            continue
        space = group[0].space
        taken = {numbers[other] - at for at, cell in enumerate(group) for other in clashes[cell] if other in numbers}
        first = next(number for number in count(_FIRST_NUMBER.get(space, 0), len(group)) if number not in taken)
        if space in limits and first + len(group) > limits[space]:
            raise OutOfCellsError(f"the program needs more than {limits[space]} {space.value}s")
        numbers.update((cell, first + at) for at, cell in enumerate(group))
    return numbers | {cell: numbers[leader] for cell, leader in leaders.items()}


def _merge_copies(routines: list[Routine], clashes: dict[Cell, set[Cell]]) -> dict[Cell, Cell]:
    """Merges the two registers of each copy, unless they clash. Returns the cell that stands for each merged one."""
    placed = {cell for table in _tables(routines) for cell in table} | {
        each for each in clashes if each.number is not None
    }
    leaders: dict[Cell, Cell] = {}

    def leader_of(cell: Cell) -> Cell:
        return leader_of(leaders[cell]) if cell in leaders else cell

    every = [step for routine in routines for step in ir.steps(routine.body)]
    pairs = [(step.dest, step.b) for step in every if step.op is Opcode.MOVE]
    # An entry of a table takes the place of its operand too, which saves registers while the table fills.
    pairs += [(step.dest, step.a) for step in every if step.dest in placed and not step.dest.shuffled_with]
    for pair in pairs:
        ends = [leader_of(cell) for cell in pair if isinstance(cell, Cell) and cell.space is Space.REGISTER]
        if len(set(ends)) == len(pair):
            merged, kept = sorted(ends, key=placed.__contains__)
            if merged not in placed and merged not in clashes[kept]:
                leaders[merged] = kept
                clashes[kept] |= clashes[merged]
                for other in clashes.pop(merged):
                    clashes[other].remove(merged)
                    clashes[other].add(kept)
    return {cell: leader_of(cell) for cell in leaders}


def _tables(routines: list[Routine]) -> list[tuple[Cell, ...]]:
    steps = [step for routine in routines for step in ir.steps(routine.body)]
    tables = [tuple(ir.cells(step.b)[1:]) for step in steps if isinstance(step.b, Entry)]
    tables += [step.dest.shuffled_with for step in steps if step.dest]
    return [table for table in tables if table]


class _Lives:
    """Finds the life of each cell of one routine. A cell alive at a call clashes with all that the callee writes."""

    def __init__(self, routine: Routine, datapath: Datapath) -> None:
        self._datapath = datapath
        self._now = 0
        self._lives: dict[Cell, Life] = {}
        self._earlier_lives: list[tuple[Cell, Life]] = []
        self._loops: list[Life] = []
        self._calls: list[tuple[int, Routine]] = []
        link = [routine.link] if routine.link else []
        self._touch(routine.parameters + link, 0)
        self._lay_out(routine.body)
        self._touch(routine.results + link, self._now)

    def clashes(self) -> Iterator[tuple[Cell, list[Cell]]]:
        """Yields each cell, in the order in which lives begin, with the cells whose numbers it must not share."""
        alive: list[tuple[Cell, int]] = []
        lives = ((self._across_loops(life), cell) for cell, life in [*self._earlier_lives, *self._lives.items()])
        for (first, last), cell in sorted(lives, key=lambda span: span[0]):
            alive = [(other, end) for other, end in alive if end >= first]
            others = [other for other, _ in alive]
            for callee in dict.fromkeys(callee for time, callee in self._calls if first <= time <= last):
                if cell not in callee.parameters + callee.results:
                    others += _cells_of(callee)
            yield cell, [other for other in others if other.space is cell.space and other is not cell]
            alive.append((cell, last))

    def _touch(self, cells: list[Cell], first: int, last: int | None = None) -> None:
        for cell in cells:
            so_far = self._lives.get(cell, (first, first))
            self._lives[cell] = min(so_far[0], first), max(so_far[1], first if last is None else last)

    def _lay_out(self, body: list[ir.Node]) -> None:
        for node in body:
            match node:
                case ir.Block():
                    for step, start in zip(node.steps, node.starts, strict=True):
                        timing, now = self._datapath.timing(step), self._now + start
                        self._touch(step.reads, now, now + timing.duration - 1)
                        self._touch(step.overwrites, now + timing.clobber, now + timing.latency)
                    self._now += node.length
                case ir.Loop() | ir.Until():
                    # Leave a cycle's gap, so that a value written just before the loop counts as written outside it.
                    self._now += 1
                    first = self._now
                    self._lay_out(node.body)
                    self._touch([node.counter if isinstance(node, ir.Loop) else node.flag], self._now)
                    self._now += self._datapath.pipeline.jump + (node.drain if isinstance(node, ir.Loop) else 0)
                    self._loops.append((first, self._now))
                    self._now += 1
                case ir.When():
                    self._touch([node.flag], self._now)
                    self._now += self._datapath.pipeline.jump
                    self._lay_out(node.body)
                case ir.Call():
                    self._now += 1
                    self._touch(node.routine.parameters, self._now)
                    # A word-serial core has more routines and needs its registers, so between calls these are free.
                    for cell in node.routine.parameters + node.routine.results if self._datapath.is_serial else ():
                        if cell in self._lives:
                            self._earlier_lives.append((cell, self._lives.pop(cell)))
                    self._touch(node.routine.results, self._now)
                    self._calls.append((self._now, node.routine))
                    self._now += 1

    def _across_loops(self, life: Life) -> Life:
        """Extends a life to the whole of each loop that the value enters or leaves, since every round must keep it."""
        first, last = life
        for begin, end in self._loops:
            if first <= end and begin <= last and not (begin <= first and last <= end):
                first, last = min(first, begin), max(last, end)
        return first, last


def _cells_of(routine: Routine) -> list[Cell]:
    """The cells that a call of the routine may write.

    Cells with pinned numbers, which a scrub writes, are left out: `hazards.py` finds any value that lives across a
    scrub.
    """
    found: list[Cell] = []
    for callee in ir.reachable([routine]):
        found += ir.cells(callee.link) + [cell for step in ir.steps(callee.body) for cell in step.overwrites]
    return [cell for cell in dict.fromkeys(found) if cell.number is None]
