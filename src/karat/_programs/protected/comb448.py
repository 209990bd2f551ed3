"""Multiples of Ed448's base point by a comb whose choices no single register's toggles show.

An entry of a table is a public constant, which its toggles would identify anywhere in the datapath. So each addition
reads the whole table, adds a random mask to every entry, and shuffles them. The chosen entry loses its mask only after
both were multiplied by a random factor, which becomes its z.
"""

from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.shuffle import Shuffle
from karat._microcode.values import Element, Position
from karat._programs.edwards448 import Addend, added, doubled, neutral
from karat._programs.field448 import P, random_factor, wide_random_factor
from karat._programs.multiples448 import combs

_COMBS, _TEETH, _ROUNDS = 4, 4, 44
COMB_BITS = _COMBS * _TEETH * _ROUNDS
"""The length to which the scalar must be recoded. It holds L times a blinding factor of 256 bits."""

_State = tuple[Element, Element, Element, Element]
"""A point's x, y and z, and the next mask."""


def base_multiple(program: Program, digits: Buffer) -> tuple[Element, Element, Element]:
    def step(position: Position, state: _State) -> _State:
        total, mask = doubled(*state[:3]), state[3]
        for teeth, tables in combs(_COMBS, _TEETH, _ROUNDS):
            digit = Shuffle.by_bits(program, digits, *(position + tooth for tooth in teeth))
            entry, mask = _look_up(digit, tables, mask)
            total = added(total, entry)
        return *total[:3], mask

    return program.repeat(_ROUNDS, step, (*neutral(program)[:3], wide_random_factor(program)))[:3]


def _look_up(digit: Shuffle, tables: list[Table], mask: Element) -> tuple[Addend, Element]:
    """Returns the digit's point in random coordinates, and a new mask.

    The tables have the digits whose top bit is set. With all its bits inverted, a digit stands for the negative.
    """
    factor = random_factor(digit.program)
    # Adding p keeps every masked entry positive, so that its top bits do not show the digit's sign.
    scaled_mask, raised_mask = mask * factor, mask + P

    def coordinate(table: Table, has_sign: bool) -> Element:
        values = [value for value in table if isinstance(value, int)]
        negatives = (raised_mask - value if has_sign else mask + value for value in reversed(values))
        chosen = digit.of(*negatives, *(mask + value for value in values))[0]
        # The mask has just been operand A, so the entry must be operand B.
        return factor * chosen - scaled_mask

    x, y, minus_dt = (coordinate(*each) for each in zip(tables, (True, False, True), strict=True))
    return Addend(x, y, minus_dt, factor), scaled_mask
