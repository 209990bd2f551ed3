"""Blinded scalars for the curves over p = 2^448 - 2^224 - 1."""

from karat._microcode.ir import Buffer
from karat._microcode.isa import WORD_BITS
from karat._microcode.program import Program
from karat._microcode.values import Element
from karat._programs.limbs import Limb, load_limbs, store_product
from karat._programs.protected.masking import Blinding
from karat._programs.scalar448 import LIMB_WORDS, WORDS

BLINDED_BITS = 705
"""The bits of a blinded scalar, which must hold an order below 2^449 times a factor of 256 bits."""

BLINDED = Buffer(name="blinded", size=4 * -(-BLINDED_BITS // WORD_BITS), secret=True)
BLINDING = Blinding.for_field(WORDS)

_LIMB_BITS = WORD_BITS * LIMB_WORDS


def order_limbs(program: Program, order: int) -> list[Element]:
    return [program.constant((order >> low) % 2**_LIMB_BITS) for low in range(0, order.bit_length(), _LIMB_BITS)]


def store_multiple(order: list[Element], addend: Element) -> None:
    """BLINDED = r order + addend."""
    factor = load_limbs(addend.program, BLINDING.factor, LIMB_WORDS)
    store_product(BLINDED, [Limb(limb, LIMB_WORDS) for limb in order], factor, Limb(addend, WORDS))
