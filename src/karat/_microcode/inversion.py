"""Inversion on a field unit for one prime."""

from karat._microcode.ir import DIVIDER, Space
from karat._microcode.isa import MOST_HOLD, CompileError, Opcode
from karat._microcode.values import Element


def inverse(x: Element) -> Element:
    """1 / x, or 0 for 0, in constant time. x must lie from 0 to 2 p - 1, as a product does."""
    program = x.program
    if not (inverter := program.datapath.inverter):
        raise CompileError("this field unit has no inverter")
    program.emit(Opcode.INVERT, DIVIDER, b=x.reduced().cell)
    rounds, rest = divmod(inverter.cycles, MOST_HOLD)
    program.repeat(rounds, lambda *_: program.wait(MOST_HOLD - program.datapath.pipeline.jump), None)
    program.wait(rest)
    high, low = (
        Element(program, program.compute(op, Space.REGISTER, a=DIVIDER))
        for op in (Opcode.INVERSE_HIGH, Opcode.INVERSE_LOW)
    )
    either = high * (1 << inverter.split) + low
    # Squaring takes off its sign.
    return either.square() * x
