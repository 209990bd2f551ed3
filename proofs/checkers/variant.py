"""Two runs of a netlist that differ in a few values, to show what those can change."""

from collections.abc import Iterable

from .logic import Bit
from .netlist import Cell, Net
from .taint import Flow, Node, memory_of
from .unroll import Unrolling


class Variant(Unrolling):
    """A second run that equals `run` until `cycle`, in which the `sources` may have any other value."""

    def __init__(self, run: Unrolling, flow: Flow, cycle: int, sources: Iterable[Node]) -> None:
        super().__init__(run.netlist, run.logic)
        self._run, self._cycle = run, cycle
        self.affected = flow.spread_in_a_cycle(sources)

    def agrees(self, wire: str | Iterable[Net]) -> Bit:
        """Whether both runs give a wire the same value in the cycle in which they part."""
        nets = [net for net in self._nets(wire) if net in self.affected]
        return self.logic.equal(self.read(nets, self._cycle), self._run.read(nets, self._cycle))

    def _unknown(self, cell: Cell, outputs: list[Net], cycle: int) -> list[Bit]:
        """Leaves a cell's result free, except that a product, a shift or a ROM gives one result for equal inputs."""
        free = super()._unknown(cell, outputs, cycle)
        reads_same_memory = cell.kind == "$memrd_v2" and memory_of(cell) not in self.affected
        if cell.kind not in ("$mul", "$shiftx") and not reads_same_memory:
            return free
        same = self.agrees(net for nets in cell.inputs.values() for net in nets)
        return [self.logic.choose(same, *bits) for bits in zip(self._run.read(outputs, cycle), free, strict=True)]

    def _compute(self, net: Net, cycle: int) -> Bit:
        if net not in self.affected:
            return self._run.read([net], cycle)[0]
        return self.logic.free(1)[0] if self.affected[net] is None else super()._compute(net, cycle)
