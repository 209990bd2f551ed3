"""Decides which steps work on all words of a register, and which only on as many as the modulus has.

The words above a short result are leftovers. So a value may be short only if nothing looks at them: no exact sum whose
own result is wanted whole, no test of the sign, no long store, and nothing at all after the length has changed.
"""

from collections.abc import Callable, Collection, Iterable

from karat._microcode.ir import Cell, Entry, Routine, Space, Step, steps
from karat._microcode.isa import FEWEST_WORDS, WORD_BITS, Opcode, Property

_MODULAR = Property.MULTIPLIES | Property.USES_MODULUS


def set_widths(routines: list[Routine], outliving: Collection[Cell]) -> None:
    """Sets `fills` in every step. `outliving` has the cells that may be read after a change of the length."""
    every = [step for routine in routines for step in steps(routine.body)]
    writers = [step for step in every if step.dest and step.dest.space is Space.REGISTER]

    def may_be_long(found: set[Cell]) -> Iterable[Cell]:
        return (step.dest for step in writers if step.dest and not _is_narrow(step, found))

    def reads_all(step: Step) -> bool:
        match step.op:
            case Opcode.TEST_NEGATIVE | Opcode.SET_MODULUS:
                return True
            case Opcode.STORE:
                return step.words > FEWEST_WORDS
        return step.op is Opcode.TEST_ZERO and not _copies_narrow(step, long)

    def wanted_whole(found: set[Cell]) -> Iterable[Cell]:
        exact = (step for step in writers if step.dest in found and not step.op.has(_MODULAR))
        return (cell for step in exact for cell in _registers(step))

    long = _closure(outliving, may_be_long)
    pinned = (step.dest for step in writers if step.dest and step.dest.number is not None)
    read_whole = (cell for step in every if reads_all(step) for cell in _registers(step))
    whole = _closure([*outliving, *pinned, *read_whole], wanted_whole)
    for step in every:
        step.fills = reads_all(step) or (step.dest in whole and step.op is not Opcode.STORE)


def _closure(first: Iterable[Cell], more: Callable[[set[Cell]], Iterable[Cell]]) -> set[Cell]:
    found = {cell for cell in first if cell.space is Space.REGISTER}
    while new := set(more(found)) - found:
        found |= new
    return found


def _registers(step: Step) -> list[Cell]:
    return [cell for cell in step.reads if cell.space is Space.REGISTER]


def _is_narrow(step: Step, long: set[Cell]) -> bool:
    """Whether the step's result surely fits the words of the modulus."""
    if step.op is Opcode.LOAD:
        return step.words <= FEWEST_WORDS
    return step.op.has(_MODULAR) or (step.op is Opcode.MOVE and _copies_narrow(step, long))


def _copies_narrow(step: Step, long: set[Cell]) -> bool:
    operands = step.b.table if isinstance(step.b, Entry) else (step.b,)
    constants_fit = all(0 <= each < 1 << WORD_BITS * FEWEST_WORDS for each in operands if isinstance(each, int))
    return constants_fit and long.isdisjoint(_registers(step))
