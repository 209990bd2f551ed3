"""Removes the steps that tracing leaves over: dead values, copies, and moves that an operand can do itself."""

from collections import Counter
from dataclasses import replace

from karat._microcode.datapath import Datapath
from karat._microcode.ir import (
    RANDOM,
    Block,
    Cell,
    Chosen,
    Entry,
    Loop,
    Routine,
    Space,
    Step,
    Until,
    When,
    cells,
    steps,
    walk,
)
from karat._microcode.isa import Opcode, Property
from karat._microcode.values import FIRST


def simplify(routines: list[Routine], datapath: Datapath) -> None:
    blocks = [node for routine in routines for node in walk(routine.body) if isinstance(node, Block)]
    changed = True
    while changed:
        reads = Counter(cell for routine in routines for cell in _reads(routine))
        writes = Counter(step.dest for block in blocks for step in block.steps)
        changed = False
        for block in blocks:
            changed |= (
                _drop_dead(block, reads)
                or _merge_copy(block, reads, writes)
                or _fuse_move(block, reads, writes, datapath)
            )


def _reads(routine: Routine) -> list[Cell]:
    found = [cell for step in steps(routine.body) for cell in step.reads]
    # A shuffle takes random bits without naming them, and so keeps the seeding alive.
    found += [RANDOM for step in steps(routine.body) if step.op.has(Property.SHUFFLES)]
    found += [node.counter for node in walk(routine.body) if isinstance(node, Loop)]
    found += [node.flag for node in walk(routine.body) if isinstance(node, Until | When)]
    return found


def _drop_dead(block: Block, reads: Counter[Cell]) -> bool:
    live = [step for step in block.steps if not step.dest or step.dest.space is Space.MEMORY or reads[step.dest]]
    dropped, block.steps = len(live) < len(block.steps), live
    return dropped


def _source_of_copy(step: Step) -> Cell | None:
    """The source cell if the step only copies one, and otherwise None."""
    if step.declassifies:
        return None
    if step.op is Opcode.MOVE and isinstance(step.b, Cell) and step.b.space is Space.REGISTER:
        # A copy of a shuffled entry must stay, so that the analysis can refuse it.
        return None if step.b.shuffled_with else step.b
    return step.a if step.op is Opcode.LOGIC and step.immediate == FIRST else None


def _merge_copy(block: Block, reads: Counter[Cell], writes: Counter[Cell | None]) -> bool:
    """Makes the step that computes a value write it straight to where it is copied."""
    for place, copy in enumerate(block.steps):
        source, dest = _source_of_copy(copy), copy.dest
        if source is None or dest is None or writes[source] != 1:
            continue
        first = next((at for at, step in enumerate(block.steps[:place]) if step.dest is source), None)
        users = [at for at, step in enumerate(block.steps) for cell in step.reads if cell is source]
        if first is None or len(users) != reads[source] or users[0] <= first:
            continue
        if any(dest in step.reads for step in block.steps[first + 1 : place]):
            continue
        if any(step.dest is dest and step is not copy for step in block.steps[first : users[-1]]):
            continue
        if any(isinstance(step.b, Entry) and source in step.reads for step in block.steps):
            continue
        block.steps[first].dest = dest
        for at in users:
            _rename(block.steps[at], source, dest)
        del block.steps[place]
        reads[dest] += reads.pop(source) - 1
        return True
    return False


def _rename(step: Step, old: Cell, new: Cell) -> None:
    def renamed(cell: Cell) -> Cell:
        return new if cell is old else cell

    step.a = step.a and renamed(step.a)
    if isinstance(step.b, Cell):
        step.b = renamed(step.b)
    elif isinstance(step.b, Chosen):
        flag, when_set, when_clear = map(renamed, cells(step.b))
        step.b = replace(step.b, flag=flag, when_set=when_set, when_clear=when_clear)


def _fuse_move(block: Block, reads: Counter[Cell], writes: Counter[Cell | None], datapath: Datapath) -> bool:
    """Lets the only user of a choice, a table entry or a constant read it as its operand B."""
    for place, move in enumerate(block.steps):
        dest, operand = move.dest, move.b
        if move.op is not Opcode.MOVE or move.declassifies or move.reduces_to:
            continue
        if dest is None or reads[dest] != 1 or writes[dest] != 1:
            continue
        for user in block.steps[place + 1 :]:
            if user.b is dest and _can_encode(user, move, datapath):
                user.b = operand
                del block.steps[place]
                return True
            if user.dest in cells(operand):
                break
    return False


def _can_encode(user: Step, move: Step, datapath: Datapath) -> bool:
    """Whether the instruction of `user` has free fields in which to encode the move's operand."""
    if datapath.is_serial and user.op in (Opcode.STORE, Opcode.COUNT_FROM, Opcode.SET_MODULUS):
        return False
    if isinstance(move.b, Chosen):
        return user.a is None
    from_registers = any(cell.space is Space.REGISTER for cell in cells(move.b))
    return from_registers or user.op.has(Property.SUMS)
