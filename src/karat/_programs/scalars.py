"""Arithmetic modulo L, the order of an Edwards curve's base point."""

from karat._microcode.datapath import FixedPrime
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import Residue, set_constant_modulus
from karat._microcode.values import Element
from karat._programs.limbs import Limb, load_limbs, spans, store_product

ORDER_448 = 2**446 - 13818066809895115352007386748515426880336692474882178609894547503885
ORDER_25519 = 2**252 + 27742317777372353535851937790883648493


_FOLDED_WORDS = 6
"""A number of this many words, times (2^448 mod L), stays below 2^448 - 2^224 - 1."""


class Scalars:
    """Any of these methods may change the modulus.

    A Montgomery unit's products take any first factor, and divide by R. The field unit for 2^448 - 2^224 - 1
    multiplies exactly as long as a product stays below p, which the compiler proves. So there, long integers lie in
    the memory, and are multiplied a few words at a time.
    """

    def __init__(self, order: int, hash_size: int, limb_words: int) -> None:
        self.order, self.words = order, -(-order.bit_length() // 32)
        self.limb_words = limb_words
        """Numbers of so many words have exact products, and a few of those an exact sum."""
        self.wide = Buffer(name="wide", size=hash_size, secret=True, scratch=True)
        """The integer that `reduce_wide` takes, and may destroy."""
        self._factors = Buffer(name="factors", size=8 * self.words, secret=True, scratch=True)

    def reduce_wide(self, program: Program) -> Element:
        return self.residue(program, self.wide)

    def bounded(self, value: Element) -> Element:
        """A value of `words` words that is known to be at most L, with about that bound proved to the compiler."""
        for doublings in reversed(range((2 ** (32 * self.words) // self.order - 1).bit_length())):
            value = value.lowered(self.order << doublings)
        return value

    def residue(self, program: Program, buffer: Buffer) -> Element:
        """Returns the long integer in `buffer` modulo L, and may overwrite the buffer on the way."""
        if isinstance(program.datapath.field, FixedPrime):
            return self._folded_residue(program, buffer)
        radix = set_constant_modulus(program, self.order)
        first, *others = (
            Residue.of(program.load(buffer, word, words) * ((radix << 32 * word) % self.order))
            for word, words in spans(buffer.words, self.words)
        )
        return sum(others, first).raw

    def multiply_add(self, a: Element, b: Element, addend: Element) -> Element:
        """a b + addend modulo L, for factors of `words` words and an addend below L."""
        if isinstance(a.program.datapath.field, FixedPrime):
            return self._multiply_add_by_limbs(a, b, addend)
        radix = set_constant_modulus(a.program, self.order)
        return (Residue.of(b) * Residue.of(a * (radix**2 % self.order)) + Residue.of(addend)).raw

    def _folded_residue(self, program: Program, buffer: Buffer) -> Element:
        order, words = self.order, self.words

        def folded(first: int, end: int) -> Element:
            """The words from `first` to `end`, with those above a scalar's length folded onto the others."""
            high = program.load(buffer, first + words, end - first - words)
            return (high * ((1 << 32 * words) % order)).reduced() + program.load(buffer, first, words)

        end = buffer.words
        while (first := end - words - _FOLDED_WORDS) > 0:
            program.store(buffer, folded(first, end), first, words + 1)
            end = first + words + 1
        return folded(0, end).lowered(4 * order).lowered(2 * order).lowered(order)

    def _multiply_add_by_limbs(self, a: Element, b: Element, addend: Element) -> Element:
        program, words = a.program, self.words
        limbs = []
        for place, factor in enumerate((a, b)):
            program.store(self._factors, factor, place * words, words)
            limbs.append(load_limbs(program, self._factors, self.limb_words, place * words, words))
        store_product(self.wide, limbs[0], limbs[1], Limb(addend, words))
        return program.call(self.reduce_wide, program)
