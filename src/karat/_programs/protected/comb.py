"""Multiples of an Edwards curve's base point by a comb whose choices no single register's toggles show.

An entry of a table is a public constant, which its toggles would identify anywhere in the datapath. So each addition
reads the whole table, adds a random mask to every entry, and shuffles them. The chosen entry loses its mask only after
both were multiplied by a random factor, which becomes its z.
"""

from karat._microcode.ir import Buffer
from karat._microcode.program import Program, Table
from karat._microcode.shuffle import Shuffle
from karat._microcode.values import Element, Position
from karat._programs.edwards import Addend, Edwards, added, doubled
from karat._programs.edwards_multiples import Projective, comb_tables
from karat._programs.prime_fields import PrimeField
from karat._programs.signed_digits import Combs

_COMBS, _TEETH = 4, 4

_State = tuple[Element, Element, Element, Element]
"""A point's x, y and z, and the next mask."""


def combs_for(program: Program, bits: int) -> Combs:
    """Combs that hold a blinded scalar of so many bits. A word-serial core has room for the constants of only one."""
    combs = 1 if program.datapath.is_serial else _COMBS
    return Combs(combs, _TEETH, -(-bits // (combs * _TEETH)))


def base_multiple(program: Program, curve: Edwards, combs: Combs, digits: Buffer) -> Projective:
    def step(position: Position, state: _State) -> _State:
        total, mask = doubled(*state[:3]), state[3]
        for teeth, tables in comb_tables(curve, combs):
            digit = Shuffle.by_bits(program, digits, *(position + tooth for tooth in teeth))
            entry, mask = _look_up(curve.field, digit, tables, mask)
            total = added(total, entry)
        return *total[:3], mask

    start = *curve.neutral(program)[:3], curve.field.wide_random_factor(program)
    return program.repeat(combs.rounds, step, start)[:3]


def _look_up(field: PrimeField, digit: Shuffle, tables: list[Table], mask: Element) -> tuple[Addend, Element]:
    """Returns the digit's point in random coordinates, and a new mask.

    The tables have the digits whose top bit is set. With all its bits inverted, a digit stands for the negative.
    """
    factor = field.random_factor(digit.program)
    # Adding p keeps every masked entry positive, so that its top bits do not show the digit's sign.
    scaled_mask, raised_mask = mask * factor, mask + field.p

    def coordinate(table: Table, has_sign: bool) -> Element:
        values = [value for value in table if isinstance(value, int)]
        negatives = (raised_mask - value if has_sign else mask + value for value in reversed(values))
        chosen = digit.of(*negatives, *(mask + value for value in values))[0]
        # The mask has just been operand A, so the entry must be operand B.
        return factor * chosen - scaled_mask

    x, y, minus_dt = (coordinate(*each) for each in zip(tables, (True, False, True), strict=True))
    return Addend(x, y, minus_dt, factor), scaled_mask
