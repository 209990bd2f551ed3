"""Guards against one fault in the wide registers or the field unit.

A protected core's memory, flags and control flow are duplicated in hardware. So a value is safe once it is stored and
checked, or has become a flag; whatever is still in a register is not. Two instructions may even read one upset register
as two values: a multiplier ignores top bits that an adder heeds, and a word-serial unit has a copy for each operand.
"""

from collections.abc import Callable

from karat._microcode.ir import Buffer
from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag
from karat._programs.limbs import copy, pieces

WITNESS = Buffer(name="witness", size=136, secret=True, scratch=True)


def check(holds: Flag) -> None:
    """Unless the flag is set, the core raises its alert and clears itself."""
    holds.program.check(holds)


def agreed(program: Program, decide: Callable[[], Flag]) -> Flag:
    """Makes a decision twice, and raises the alert if the two differ.

    Like every formula passed to this module's guards, `decide` must read its inputs from the memory, not registers,
    and set the modulus if it uses one.
    On a plain core `agreed` and `store_checked` run their formula only once, so both builds can share their callers.
    """
    decision = decide()
    if program.protected:
        check(~(decision ^ program.again(decide)))
    return decision


def store_checked(
    program: Program, buffer: Place, compute: Callable[[], Element], shares_modulus: bool = False
) -> None:
    """Stores `compute()`. A protected core computes it again, and checks that the stored value is the same."""
    program.store(buffer, compute())
    if program.protected:
        check((program.again(compute, shares_modulus) - program.load(buffer)).is_zero())


def clear_checked(program: Program, buffer: Buffer, byte: int = 0) -> None:
    """Fills a buffer of any length with one byte. A protected core checks what it has stored."""
    filling = bytes([byte]) * buffer.size
    parts = {span: int.from_bytes(filling[4 * span[0] :][: 4 * span[1]]) for span in pieces(program, buffer)}
    for span, value in parts.items():
        program.store(buffer, program.constant(value), *span)
    for span, value in parts.items() if program.protected else ():
        check((program.load(buffer, *span) - value).is_zero())


def fill_checked(program: Program, fill: Callable[[], object], *filled: Place) -> None:
    """Runs `fill` twice, and checks that it writes the same to the `filled` buffers. It must not change its inputs."""
    buffers = [program.buffer(place) for place in filled]
    fill()
    places = [sum(buffer.words for buffer in buffers[:at]) for at in range(len(buffers))]
    for buffer, place in zip(buffers, places, strict=True):
        copy(program, buffer, WITNESS, place)
    program.again(fill)
    for buffer, place in zip(buffers, places, strict=True):
        for first, words in pieces(program, buffer):
            check((program.load(buffer, first, words) - program.load(WITNESS, place + first, words)).is_zero())
