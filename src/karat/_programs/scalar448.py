"""Arithmetic modulo L, the order of Ed448's base point.

The field unit multiplies exactly as long as a product stays below p, which the compiler proves. So long integers lie
in the memory, and are multiplied a few words at a time.
"""

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element
from karat._programs.limbs import Limb, load_limbs, store_product

L = 2**446 - 13818066809895115352007386748515426880336692474882178609894547503885
WORDS = 14
LIMB_WORDS = 5
# A number of this many words, times (2^448 mod L), stays below p, so the field unit multiplies it exactly.
_FOLDED_WORDS = 6

WIDE = Buffer(name="wide", size=114, secret=True, scratch=True)
"""The integer that `reduce_wide` takes, and destroys."""

_FACTORS = Buffer(name="factors", size=8 * WORDS, secret=True, scratch=True)


def reduce_wide(program: Program) -> Element:
    """The 912 bits of WIDE, modulo L."""
    return residue(program, WIDE)


def residue(program: Program, buffer: Buffer) -> Element:
    """Returns the long integer in `buffer` modulo L, and overwrites the buffer on the way."""

    def folded(first: int, end: int) -> Element:
        """The words from `first` to `end`, with those above the lowest 14 folded onto them."""
        high = program.load(buffer, first + WORDS, end - first - WORDS)
        return (high * (2**448 % L)).reduced() + program.load(buffer, first, WORDS)

    end = buffer.words
    while (first := end - WORDS - _FOLDED_WORDS) > 0:
        program.store(buffer, folded(first, end), first, WORDS + 1)
        end = first + WORDS + 1
    return folded(0, end).lowered(4 * L).lowered(2 * L).lowered(L)


def multiply_add(a: Element, b: Element, addend: Element) -> Element:
    """a b + addend modulo L, for factors below 2^448 and an addend below L."""
    program = a.program
    limbs = []
    for place, factor in enumerate((a, b)):
        program.store(_FACTORS, factor, place * WORDS, WORDS)
        limbs.append(load_limbs(program, _FACTORS, LIMB_WORDS, place * WORDS, WORDS))
    store_product(WIDE, limbs[0], limbs[1], Limb(addend, WORDS))
    return program.call(reduce_wide, program)
