"""Blinded scalars for the curves whose order is a constant."""

from functools import cache

from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.values import Element
from karat._programs.limbs import Limb, load_limbs, store_product
from karat._programs.prime_fields import PrimeField
from karat._programs.protected.masking import Blinding


class BlindedScalar:
    """k + r n, for an order n that is no longer than the field's words, or at most one bit longer."""

    def __init__(self, field: PrimeField, limb_words: int) -> None:
        self.blinding, self._words, self._limb_words = Blinding.for_field(field.words), field.words, limb_words
        self.factor_bits = 8 * self.blinding.factor.size
        # One word more leaves a clear bit above the scalar, which a ladder's first round reads.
        self.buffer = Buffer(name="blinded", size=4 * (field.words + 1) + self.blinding.factor.size, secret=True)

    def order_limbs(self, program: Program, order: int) -> list[Element]:
        bits = WORD_BITS * self._limb_words
        return [program.constant((order >> low) % 2**bits) for low in range(0, order.bit_length(), bits)]

    def store_multiple(self, order: list[Element], addend: Element) -> None:
        """Stores r order + addend. This may change the modulus."""
        factor = load_limbs(addend.program, self.blinding.factor, self._limb_words)
        store_product(self.buffer, [Limb(limb, self._limb_words) for limb in order], factor, Limb(addend, self._words))


blinded_scalar = cache(BlindedScalar)
"""Key exchange and signatures over one field share their buffers."""
