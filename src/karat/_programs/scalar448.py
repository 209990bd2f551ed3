"""Arithmetic modulo L, the order of Ed448's base point.

The field unit multiplies exactly as long as a product stays below p, which the compiler proves. So long integers lie
in the memory, and are multiplied a few words at a time.
"""

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element

L = 2**446 - 13818066809895115352007386748515426880336692474882178609894547503885
WORDS = 14
_LIMB_WORDS = 5

WIDE = Buffer(name="wide", size=114, secret=True)
"""The integer that `reduce_wide` takes, and destroys."""
_FACTORS = Buffer(name="factors", size=8 * WORDS, secret=True)
BUFFERS = [WIDE, _FACTORS]


def reduce_wide(program: Program) -> Element:
    """The 912 bits of WIDE, modulo L."""

    def folded(first: int, end: int) -> Element:
        """The words from `first` to `end`, with those above the lowest 14 folded onto them."""
        high = program.load(WIDE, first + WORDS, end - first - WORDS)
        return (high * (2**448 % L)).reduced() + program.load(WIDE, first, WORDS)

    end = WIDE.words
    for first in 9, 4:
        program.store(WIDE, folded(first, end), first, WORDS + 1)
        end = first + WORDS + 1
    return folded(0, end).lowered(4 * L).lowered(2 * L).lowered(L)


def multiply_add(a: Element, b: Element, addend: Element) -> Element:
    """a b + addend modulo L, for factors below 2^448 and an addend below L."""
    program = a.program
    limbs = []
    for place, factor in enumerate((a, b)):
        program.store(_FACTORS, factor, place * WORDS, WORDS)
        spans = ((first, min(_LIMB_WORDS, WORDS - first)) for first in range(0, WORDS, _LIMB_WORDS))
        limbs.append([program.load(_FACTORS, place * WORDS + first, words) for first, words in spans])

    # Each column leaves its lowest limb in place, and carries the rest into the next.
    carry = addend
    for column in range(5):
        products = [x * y for i, x in enumerate(limbs[0]) for j, y in enumerate(limbs[1]) if i + j == column]
        first, words = column * _LIMB_WORDS, (WORDS, 11, 11, 10, 9)[column]
        program.store(WIDE, sum((product.reduced() for product in products), carry), first, words)
        carry = program.load(WIDE, first + _LIMB_WORDS, words - _LIMB_WORDS)
    return program.call(reduce_wide, program)
