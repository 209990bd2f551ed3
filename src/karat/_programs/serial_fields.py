"""Sets a loaded curve's modulus on a word-serial unit, whose R follows the curve's length.

The host gives the constants for the R of the longest curve, as it does to any core. The core derives its own.
"""

from karat._microcode import fermat
from karat._microcode.isa import FEWEST_WORDS, WORD_BITS
from karat._microcode.residues import Field, Residue, set_exact_products, set_length, set_modulus
from karat._microcode.values import Element

_FEWEST_BITS = WORD_BITS * FEWEST_WORDS


def serial_field(modulus: Element, inverse: Element, r_squared: Element, top_bit: Element, longest: Element) -> Field:
    """`longest` is the higher of the top bits of p and n. Both get one R, so that either takes the other's residues."""
    program = modulus.program
    unit = program.datapath.serial
    fermat.keep_exponent(modulus)
    if unit.size % 4:
        needs_last_word = ~(longest - WORD_BITS * (unit.words - 1)).is_negative()
        inverse = program.when(needs_last_word, lambda short: lengthened_inverse(modulus, short), inverse)
    set_length(program, longest if unit.words > FEWEST_WORDS else _FEWEST_BITS - 1)
    set_modulus(modulus, inverse)

    # Some products bring the host's R^2 down to that of the shortest length. With each word more they divide by too
    # much, and doublings make up for that.
    surplus = 16 * unit.size - 2 * _FEWEST_BITS
    products, spare = -(-surplus // _FEWEST_BITS), -surplus % _FEWEST_BITS
    for at in range(products):
        r_squared *= 1 if at else 1 << spare

    def add_word(_: object, state: tuple[Residue, Element]) -> tuple[Residue, Element]:
        # The last bit never reaches the bound, which only shows the compiler that it stays in range.
        last_bit = (state[1] + WORD_BITS).lowered(WORD_BITS * unit.words)
        return program.repeat(WORD_BITS * (2 + products), lambda _, x: x.twice(), state[0]), last_bit

    state = Residue.of(r_squared), program.constant(_FEWEST_BITS - 1)
    if unit.words > FEWEST_WORDS:
        beyond = longest - _FEWEST_BITS
        rounds = unit.words - FEWEST_WORDS
        state = program.when(
            ~beyond.is_negative(), lambda start: program.repeat(rounds, add_word, start, WORD_BITS, beyond), state
        )
    return Field(state[0], top_bit, state[1])


def lengthened_inverse(modulus: Element, inverse: Element) -> Element:
    """The inverse modulo the unit's largest R, from that modulo 256^size, by a step of Newton's method."""
    set_exact_products(modulus.program)
    m, x = Residue.of(modulus), Residue.of(inverse)
    return (x.twice() - m * x.square()).raw
