"""Which bits of a netlist can influence which, by its structure alone and over any number of cycles."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping

from .netlist import Cell, Net, Netlist

Node = Hashable
"""A net; a cell that mixes all its inputs; or the name of a memory, for all that it holds."""


class Flow:
    """Bitwise cells, multiplexers and registers keep their bits apart. Any other cell mixes all its inputs."""

    def __init__(self, netlist: Netlist) -> None:
        self.netlist = netlist
        self._forward: dict[Node, list[Node]] = defaultdict(list)
        self._backward: dict[Node, list[Node]] = defaultdict(list)
        for cell in netlist.cells:
            for source, sink in _edges(cell):
                if source not in ("0", "1", "x", "z"):
                    self._forward[source].append(sink)
                    self._backward[sink].append(source)

    def spread(self, sources: Iterable[Node], gates: Iterable[Node] = ()) -> dict[Node, Node | None]:
        """Maps each node that the sources reach without passing a gate to the node before it on a shortest path."""
        return _search(self._forward, sources, set(gates))

    def spread_in_a_cycle(self, sources: Iterable[Node]) -> dict[Node, Node | None]:
        written = (memory_of(cell) for cell in self.netlist.cells if cell.kind == "$memwr_v2")
        return self.spread(sources, [*self.netlist.registers, *written])

    def registers_behind(self, sinks: Iterable[Node]) -> list[Net]:
        found = _search(self._backward, sinks, set())
        return [net for net in self.netlist.registers if net in found]

    def way_to(self, node: Node | None, found: Mapping[Node, Node | None]) -> str:
        """Names the registers and memories on the path by which `spread` reached a node."""
        names = []
        while node is not None:
            if isinstance(node, str):
                names.append(node)
            elif isinstance(node, int) and node in self.netlist.registers:
                names.append(self.netlist.registers[node][0])
            node = found[node]
        return " -> ".join(reversed(names))


def memory_of(cell: Cell) -> str:
    return str(cell.parameters["MEMID"]).removeprefix("\\")


def _edges(cell: Cell) -> Iterator[tuple[Node, Node]]:
    inputs = [net for nets in cell.inputs.values() for net in nets]
    outputs = [net for nets in cell.outputs.values() for net in nets]
    kind = cell.kind.strip("$_").lower()
    if kind in ("not", "and", "or", "xor", "xnor", "bwmux"):
        for port in cell.inputs:
            yield from zip(cell.operand(port), outputs, strict=True)
    elif kind == "dff":
        yield from zip(cell.inputs["D"], outputs, strict=True)
    elif kind in ("mux", "bmux"):
        choices = cell.inputs["A"] + cell.inputs.get("B", [])
        yield from ((net, cell) for net in cell.inputs["S"])
        for place, output in enumerate(outputs):
            nets = set(choices[place :: len(outputs)])
            yield from ((net, output) for net in nets)
            if len(nets) > 1 or "x" in nets:
                yield cell, output
    else:
        yield from ((net, cell) for net in inputs)
        yield from ((cell, net) for net in outputs)
        if "MEMID" in cell.parameters:
            yield (memory_of(cell), cell) if outputs else (cell, memory_of(cell))


def _search(edges: Mapping[Node, list[Node]], starts: Iterable[Node], gates: set[Node]) -> dict[Node, Node | None]:
    found: dict[Node, Node | None] = dict.fromkeys(starts)
    waiting = deque(found)
    while waiting:
        node = waiting.popleft()
        for other in edges.get(node, ()):
            if other not in found and other not in gates:
                found[other] = node
                waiting.append(other)
    return found
