"""The bits of a netlist in each cycle, as functions of its first state and its inputs."""

import sys
from collections.abc import Iterable, Sequence

from .cells import result_of
from .logic import Bit, Logic, constant
from .netlist import Cell, Net, Netlist

# Reading a bit recurses through every cell and cycle that it depends on, which exceeds Python's default limit.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 5000))


class Unrolling:
    """Whatever is not driven is free: inputs, undefined bits, and registers in cycle 0.

    The result of a cell that has no rule here, such as a memory, is also free. That can fail a true claim, but never
    prove a false one.
    """

    def __init__(self, netlist: Netlist, logic: Logic | None = None) -> None:
        self.netlist = netlist
        self.logic = logic or Logic()
        self._bits: dict[tuple[Net, int], Bit] = {}

    def drive(self, wire: str | Sequence[Net], cycle: int, value: Sequence[Bit] | int) -> None:
        nets = self._nets(wire)
        for net, bit in zip(nets, constant(value, len(nets)) if isinstance(value, int) else value, strict=True):
            if isinstance(net, str) or self._bits.setdefault((net, cycle), bit) != bit:
                raise ValueError(f"{wire} has a value already in cycle {cycle}")

    def read(self, wire: str | Iterable[Net], cycle: int) -> list[Bit]:
        return [self._bit(net, cycle) for net in self._nets(wire)]

    def bit(self, wire: str, cycle: int) -> Bit:
        [bit] = self.read(wire, cycle)
        return bit

    def evaluate(self, cell: Cell, cycle: int) -> None:
        """Drives the outputs of a cell that is not bitwise."""
        result = result_of(cell, self.logic, lambda nets: self.read(nets, cycle))
        for nets in cell.outputs.values():
            self.drive(nets, cycle, result or self._unknown(cell, nets, cycle))

    def _unknown(self, cell: Cell, outputs: list[Net], cycle: int) -> list[Bit]:
        return self.logic.free(len(outputs))

    def _nets(self, wire: str | Iterable[Net]) -> list[Net]:
        return self.netlist.wires[wire] if isinstance(wire, str) else list(wire)

    def _bit(self, net: Net, cycle: int) -> Bit:
        if isinstance(net, str):
            return int(net) if net in "01" else self.logic.free(1)[0]
        if (net, cycle) not in self._bits:
            self._bits[net, cycle] = self._compute(net, cycle)
        return self._bits[net, cycle]

    def _compute(self, net: Net, cycle: int) -> Bit:
        logic = self.logic
        if net not in self.netlist.drivers:
            return logic.free(1)[0]
        cell, _, index = self.netlist.drivers[net]

        def operand(port: str) -> Bit:
            nets = cell.inputs[port]
            return self._bit((nets if index < len(nets) else cell.operand(port))[index], cycle)

        match cell.kind.strip("$_").lower():
            case "dff":
                return self._bit(cell.inputs["D"][index], cycle - 1) if cycle else logic.free(1)[0]
            case "mux":
                [select] = self.read(cell.inputs["S"], cycle)
                return operand("AB"[select]) if select <= 1 else logic.choose(select, operand("B"), operand("A"))
            case "bwmux":
                return logic.choose(operand("S"), operand("B"), operand("A"))
            case "not":
                return operand("A") ^ 1
            case "and":
                return logic.both(operand("A"), operand("B"))
            case "or":
                return logic.either(operand("A"), operand("B"))
            case "xor":
                return logic.differ(operand("A"), operand("B"))
        self.evaluate(cell, cycle)
        return self._bits[net, cycle]
