"""Integers that are longer than a register, and lie in the memory."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from karat._microcode.datapath import Montgomery
from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Place, Program
from karat._microcode.residues import Residue, set_exact_products
from karat._microcode.values import Element


class Limb(NamedTuple):
    value: Element
    words: int


def spans(words: int, longest: int) -> Iterator[tuple[int, int]]:
    """Cuts `words` words into pieces of at most `longest`. Yields the first word and the length of each."""
    return ((first, min(longest, words - first)) for first in range(0, words, longest))


def pieces(program: Program, place: Place) -> Iterator[tuple[int, int]]:
    """Cuts a buffer into `spans` that each fit a register."""
    return spans(program.words_of(place), (program.datapath.width - 1) // WORD_BITS)


def copy(program: Program, source: Place, dest: Place, to_word: int = 0, truncates: bool = False) -> None:
    for first, words in pieces(program, source):
        program.store(dest, program.load(source, first, words), to_word + first, words, truncates)


def load_limbs(program: Program, buffer: Buffer, limb_words: int, first_word: int = 0, words: int = 0) -> list[Limb]:
    cuts = spans(words or buffer.words, limb_words)
    return [Limb(program.load(buffer, first_word + first, length), length) for first, length in cuts]


def store_product(dest: Buffer, a: list[Limb], b: list[Limb], addend: Limb) -> None:
    """dest = a b + addend. All limbs but the last must be equally long, and each column's sum below the modulus.

    On a Montgomery unit this changes the modulus. The compiler cannot bound those products, so their stores may
    truncate.
    """
    program, limb_words = addend.value.program, a[0].words
    montgomery = isinstance(program.datapath.field, Montgomery)
    if montgomery:
        set_exact_products(program)

    def plus(total: Element, product: Element) -> Element:
        return (Residue.of(total) + Residue.of(product)).raw if montgomery else total + product.reduced()

    # Each column leaves its lowest limb in place, and carries the rest into the next.
    carry = addend
    for column in range(len(a) + len(b) - 1):
        factors = [(x, y) for i, x in enumerate(a) for j, y in enumerate(b) if i + j == column]
        products = [x.value * y.value for x, y in factors]
        first = column * limb_words
        words = min(dest.words - first, max(carry.words, *(x.words + y.words + 1 for x, y in factors)))
        program.store(dest, reduce(plus, products, carry.value), first, words, truncates=montgomery)
        if words > limb_words:
            carry = Limb(program.load(dest, first + limb_words, words - limb_words), words - limb_words)
