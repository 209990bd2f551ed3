"""Inversion by Fermat's little theorem, for a datapath without a divider, modulo a prime that is set at run time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element, Position

if TYPE_CHECKING:
    from karat._microcode.residues import Residue

_WINDOW = 4


def keep_exponent(modulus: Element) -> None:
    """Must be called whenever the modulus is set for an inversion."""
    program = modulus.program
    program.store(program.shared(_exponent), modulus - 2, truncates=True)


def inverse(value: Residue, one: Residue, last_bit: Element) -> Residue:
    """value^(m - 2), in a time that depends only on `last_bit`, which is the top bit of the modulus's last word."""
    program, powers = value.program, [one, value]
    exponent = program.shared(_exponent)
    for count in range(2, 1 << _WINDOW):
        powers.append(powers[-1] * value if count % 2 else powers[count // 2].square())
    table = program.table([power.raw for power in powers])

    def step(position: Position, total: Residue) -> Residue:
        bits = [program.bit(exponent, position + bit) for bit in reversed(range(_WINDOW))]
        for _ in range(_WINDOW):
            total = total.square()
        return total * value.of(program.look_up(bits, table)[0])

    return program.repeat(8 * exponent.size // _WINDOW, step, one, _WINDOW, start=last_bit - (_WINDOW - 1))


def _exponent(program: Program) -> Buffer:
    return Buffer(name="exponent", size=4 * program.datapath.serial.words, secret=False)
