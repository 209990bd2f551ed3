"""A module of Yosys's JSON netlist."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import require

Net = int | str
"""A wire's bit by its number, or one of the constants "0", "1", "x" and "z"."""


@dataclass(eq=False)
class Cell:
    name: str
    kind: str
    """Yosys's type of cell, such as `$add`, or the name of a kept module."""
    module: str
    parameters: dict[str, Any]
    inputs: dict[str, list[Net]]
    outputs: dict[str, list[Net]]

    def flag(self, parameter: str) -> bool:
        return "1" in self.parameters.get(parameter, "")

    def operand(self, port: str, width: int | None = None) -> list[Net]:
        """An input of a bitwise or arithmetic cell, cut or extended to a width, by default that of the result."""
        nets, width = self.inputs[port], width or len(self.outputs["Y"])
        signed = all(self.flag(f"{name}_SIGNED") for name in self.inputs)
        return nets[:width] + [nets[-1] if signed else "0"] * (width - len(nets))


class Netlist:
    """One module. Refuses what the checkers would misread: two drivers on a net, or a register on another clock."""

    def __init__(self, modules: dict[str, Any], name: str) -> None:
        self._modules = modules
        self._insides: dict[Cell, Netlist] = {}
        module = modules[name]
        self.name = name
        self.wires: dict[str, list[Net]] = {wire: net["bits"] for wire, net in module["netnames"].items()}
        self.inputs = [port for port, about in module["ports"].items() if about["direction"] == "input"]
        self.outputs = [port for port in module["ports"] if port not in self.inputs]
        self.cells = [_cell(cell, about) for cell, about in module["cells"].items()]
        self.drivers: dict[Net, tuple[Cell, str, int]] = {}
        for cell in self.cells:
            for port, nets in cell.outputs.items():
                for index, net in enumerate(nets):
                    require(net not in self.drivers, "every net has one driver")
                    self.drivers[net] = cell, port, index
            if cell.kind == "$dff" or cell.flag("CLK_ENABLE") or "clk_i" in cell.inputs:
                clock = cell.inputs.get("CLK") or cell.inputs["clk_i"]
                rising = "1" in cell.parameters.get("CLK_POLARITY", "1")
                require(clock == self.wires["clk_i"] and rising, f"{cell.name} runs on the rising edge of clk_i")

    def inside(self, cell: Cell) -> "Netlist":
        if cell not in self._insides:
            self._insides[cell] = Netlist(self._modules, cell.module)
        return self._insides[cell]

    @cached_property
    def registers(self) -> dict[Net, tuple[str, Net]]:
        """For each flip-flop's output: the name of its variable, and its input."""
        return {
            q: (cell.name.replace("$driver$", ""), d)
            for cell in self.cells
            if cell.kind == "$dff"
            for q, d in zip(cell.outputs["Q"], cell.inputs["D"], strict=True)
        }

    @cached_property
    def structure(self) -> str:
        """A fingerprint that is equal for two modules only if they are the same circuit."""
        ports = [(port, self.wires[port]) for port in self.inputs + self.outputs]
        return repr((ports, [(cell.module, cell.parameters, cell.inputs, cell.outputs) for cell in self.cells]))


def _cell(name: str, about: dict[str, Any]) -> Cell:
    module, directions = about["type"], about["port_directions"]
    inputs = {port: nets for port, nets in about["connections"].items() if directions[port] == "input"}
    outputs = {port: nets for port, nets in about["connections"].items() if port not in inputs}
    return Cell(name, module.partition("$")[0] or module, module, about["parameters"], inputs, outputs)
