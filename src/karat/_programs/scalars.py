"""Arithmetic modulo L, the order of an Edwards curve's base point."""

from abc import ABC, abstractmethod

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import Residue, montgomery, set_modulus
from karat._microcode.values import Element
from karat._programs.limbs import Limb, load_limbs, spans, store_product

ORDER_448 = 2**446 - 13818066809895115352007386748515426880336692474882178609894547503885
ORDER_25519 = 2**252 + 27742317777372353535851937790883648493


class Scalars(ABC):
    """Any of these methods may change the modulus."""

    def __init__(self, order: int, hash_size: int, limb_words: int) -> None:
        self.order, self.words = order, -(-order.bit_length() // 32)
        self.limb_words = limb_words
        """Numbers of so many words have exact products, and a few of those an exact sum."""
        self.wide = Buffer(name="wide", size=hash_size, secret=True, scratch=True)
        """The integer that `reduce_wide` takes, and may destroy."""

    def reduce_wide(self, program: Program) -> Element:
        return self.residue(program, self.wide)

    def bounded(self, value: Element) -> Element:
        """A value of `words` words that is known to be at most L, with about that bound proved to the compiler."""
        for doublings in reversed(range((2 ** (32 * self.words) // self.order - 1).bit_length())):
            value = value.lowered(self.order << doublings)
        return value

    @abstractmethod
    def residue(self, program: Program, buffer: Buffer) -> Element:
        """Returns the long integer in `buffer` modulo L, and may overwrite the buffer on the way."""

    @abstractmethod
    def multiply_add(self, a: Element, b: Element, addend: Element) -> Element:
        """a b + addend modulo L, for factors of `words` words and an addend below L."""


class ExactScalars(Scalars):
    """On the field unit for 2^448 - 2^224 - 1.

    It multiplies exactly as long as a product stays below p, which the compiler proves. So long integers lie in the
    memory, and are multiplied a few words at a time.
    """

    # A number of this many words, times (2^448 mod L), stays below p.
    _FOLDED_WORDS = 6

    def __init__(self, order: int, hash_size: int) -> None:
        super().__init__(order, hash_size, limb_words=5)
        self._factors = Buffer(name="factors", size=8 * self.words, secret=True, scratch=True)

    def residue(self, program: Program, buffer: Buffer) -> Element:
        order, words = self.order, self.words

        def folded(first: int, end: int) -> Element:
            """The words from `first` to `end`, with those above a scalar's length folded onto the others."""
            high = program.load(buffer, first + words, end - first - words)
            return (high * ((1 << 32 * words) % order)).reduced() + program.load(buffer, first, words)

        end = buffer.words
        while (first := end - words - self._FOLDED_WORDS) > 0:
            program.store(buffer, folded(first, end), first, words + 1)
            end = first + words + 1
        return folded(0, end).lowered(4 * order).lowered(2 * order).lowered(order)

    def multiply_add(self, a: Element, b: Element, addend: Element) -> Element:
        program, words = a.program, self.words
        limbs = []
        for place, factor in enumerate((a, b)):
            program.store(self._factors, factor, place * words, words)
            limbs.append(load_limbs(program, self._factors, self.limb_words, place * words, words))
        store_product(self.wide, limbs[0], limbs[1], Limb(addend, words))
        return program.call(self.reduce_wide, program)


class MontgomeryScalars(Scalars):
    """On a Montgomery unit, whose products take any first factor, and divide by R."""

    def __init__(self, order: int, hash_size: int) -> None:
        super().__init__(order, hash_size, limb_words=3)

    def residue(self, program: Program, buffer: Buffer) -> Element:
        radix = self._select(program)
        first, *others = (
            Residue.of(program.load(buffer, word, words) * ((radix << 32 * word) % self.order))
            for word, words in spans(buffer.words, self.words)
        )
        return sum(others, first).raw

    def multiply_add(self, a: Element, b: Element, addend: Element) -> Element:
        radix = self._select(a.program)
        return (Residue.of(b) * Residue.of(a * (radix**2 % self.order)) + Residue.of(addend)).raw

    def _select(self, program: Program) -> int:
        """Makes L the modulus, and returns R."""
        radix: int = 256 ** montgomery(program).size
        set_modulus(program.constant(self.order), program.constant(pow(self.order, -1, radix)))
        return radix
