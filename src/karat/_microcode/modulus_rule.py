"""Finds the steps of a formula that rest on a modulus which the formula has not set itself."""

from collections.abc import Generator

from karat._microcode import ir
from karat._microcode.isa import Opcode, Property


def borrowing_steps(body: list[ir.Node]) -> Generator[ir.Step, None, bool]:
    """Yields them for a Montgomery unit, within calls too. Returns whether every path sets the modulus."""
    for node in body:
        match node:
            case ir.Block():
                for step in node.steps:
                    if step.op is Opcode.SET_MODULUS:
                        return True
                    if step.op.has(Property.USES_MODULUS | Property.MULTIPLIES):
                        yield step
            case ir.When():
                yield from borrowing_steps(node.body)
            case ir.Loop() | ir.Until() | ir.Call():
                if (yield from borrowing_steps(node.routine.body if isinstance(node, ir.Call) else node.body)):
                    return True
    return False
