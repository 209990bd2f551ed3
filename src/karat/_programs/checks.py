"""Guards against one fault in the wide registers or the field unit.

A protected core's memory, flags and control flow are duplicated in hardware. So a value is safe once it is stored and
checked, or has become a flag; whatever is still in a register is not.
"""

from collections.abc import Callable

from karat._generated.registers import Outcome
from karat._microcode.ir import Buffer
from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag
from karat._programs.limbs import copy, pieces

WITNESS = Buffer(name="witness", size=136, secret=True, scratch=True)


def check(holds: Flag) -> None:
    """Unless the flag is set, the core raises its alert and clears itself."""
    holds.program.report(Outcome.FAULT, when=~holds.declassified())


def agreed(program: Program, decide: Callable[[], Flag]) -> Flag:
    """A decision that comes out the same twice. Like the formulas below, it must start from the memory.

    This and `store_checked` run their formula only once on a plain core, so both builds can share one that uses them.
    """
    decision = decide()
    if program.protected:
        program.wait()
        check(~(decision ^ decide()))
    return decision


def store_checked(program: Program, buffer: Place, compute: Callable[[], Element]) -> None:
    """Stores a value, and compares what was stored with the same computed again."""
    program.store(buffer, compute())
    if program.protected:
        program.wait()
        check((compute() - program.load(buffer)).is_zero())


def fill_checked(program: Program, fill: Callable[[], object], *filled: Place) -> None:
    """Runs a formula that fills some buffers twice, and compares them. It must leave its inputs as they were."""
    buffers = [program.buffer(place) for place in filled]
    fill()
    places = [sum(buffer.words for buffer in buffers[:at]) for at in range(len(buffers))]
    for buffer, place in zip(buffers, places, strict=True):
        copy(program, buffer, WITNESS, place)
    program.wait()
    fill()
    for buffer, place in zip(buffers, places, strict=True):
        for first, words in pieces(program, buffer):
            check((program.load(buffer, first, words) - program.load(WITNESS, place + first, words)).is_zero())
