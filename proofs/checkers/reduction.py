"""Proves the products of karat_field448, treating the multiplier's rows as any values within their bounds."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import require
from .algebra import Algebra, aligned_blocks, datapath
from .design import Design
from .logic import Bit
from .multiplier import Contract
from .netlist import Cell, Net, Netlist
from .polynomial import Polynomial, in_digits
from .taint import Flow
from .unroll import Unrolling

F = 1 << 224
P = F * F - F - 1
WIDTH = 452
B_RANGE = range(-2 * F * F, 3 * F * F)
MOST = (1 << 448) + (1 << 446) - 1
STROBES = {"multiply": 6, "multiply_short": 5, "square": 4}
"""The position of each strobe in command_i."""


@dataclass(frozen=True)
class Operation:
    """One kind of product, as the comment above the ports of karat_field448 describes it."""

    strobe: str
    b: range
    factors: tuple[int, ...]
    """The weight of each pass's product in the result."""
    latencies: tuple[int, int]
    """The latency on the fast unit, and on the compact one."""

    @property
    def squares(self) -> bool:
        return self.strobe == "square"

    @property
    def cycle(self) -> int:
        """The cycle in which to issue the operation so that it holds the multiplier from cycle 1."""
        return int(self.strobe == "multiply")


OPERATIONS = (
    Operation("multiply", B_RANGE, (F, F * F, 1), (6, 39)),
    Operation("multiply_short", range(F), (F * F, 1), (6, 31)),
    Operation("square", B_RANGE, (F * F, 1), (6, 31)),
)
_FLUSH_CYCLES = 12

State = tuple[Bit, ...]


class _FreeRows(Algebra):
    """Replaces the multiplier's output rows by free variables, wherever they are not always zero."""

    def __init__(self, netlist: Netlist) -> None:
        super().__init__(netlist)
        self.rows: dict[int, Polynomial] = {}
        """The sum of all rows, for each cycle in which they are used."""

    def evaluate(self, cell: Cell, cycle: int) -> None:
        if cell.kind.startswith("karat_mul"):
            self.rows[cycle] = Polynomial()
            for port in (port for port in cell.outputs if port != "upset_o"):
                bits = [0 if net == "0" else self.logic.free(1)[0] for net in self.netlist.inside(cell).wires[port]]
                self.drive(cell.outputs[port], cycle, bits)
                self.rows[cycle] += Polynomial.word(bits)
        else:
            super().evaluate(cell, cycle)


class FieldProof:
    """Proves each kind of product of one field unit. Cycle 1 is the first in which it holds the multiplier.

    Only the registers that decide which pass leaves, and those that remember a pass for as long as it holds the
    multiplier, have a known value in cycle 0. Every other register is free, and so is
    whatever is issued once the multiplier is available again.
    """

    def __init__(self, design: Design, *, compact: bool) -> None:
        multiplier = "karat_mul224_serial" if compact else "karat_mul224"
        self._compact = compact
        self._contract = Contract.of(design, multiplier)
        self._netlist = datapath(design, "karat_field448", keep=[multiplier], Compact=int(compact))
        [self._multiplier] = [cell for cell in self._netlist.cells if cell.kind == multiplier]
        self._control: list[Net] = Flow(self._netlist).registers_behind(self._netlist.wires["pass"])
        if steps := self._contract.steps:
            passes = self._netlist.wires["g_serial.u_product.passes_q"]
            self._control += passes[: (steps - 1) * len(self._netlist.wires["pass"])]

    def prove(self) -> None:
        for state in self.reachable_states():
            for operation in OPERATIONS:
                starts = self._prove_reduction(state, operation)
                for block in aligned_blocks(operation.b):
                    self._prove_passes(state, operation, block, starts)

    def reachable_states(self) -> Iterator[State]:
        """Every value that the control registers can have in cycle 0, after a reset, a pause, and any operations."""
        run = Unrolling(self._netlist)
        for cycle in range(_FLUSH_CYCLES):
            run.drive("rst_i", cycle, cycle == 0)
            if cycle:
                run.drive("command_i", cycle, 0)
        states = [tuple(run.read(self._control, _FLUSH_CYCLES))]
        for state in states:
            require(max(state) <= 1, "the order of passes depends on the operations alone")
            yield state
            for operation in (None, *OPERATIONS):
                run = Unrolling(self._netlist)
                after = tuple(run.read(self._control, self._issue(run, state, operation)))
                states += [after] * (after not in states)

    def _issue(self, run: Unrolling, state: State, operation: Operation | None) -> int:
        """Drives an operation, or a pause of one cycle, and gives the cycle that is cycle 0 for the next."""
        last = len(operation.factors) * (self._contract.steps or 1) if operation else 1
        run.drive(self._control, 0, state)
        for cycle in range(last + 1):
            run.drive("rst_i", cycle, 0)
            for wire, bit in STROBES.items():
                issued = operation is not None and wire == operation.strobe and cycle == operation.cycle
                if wire == "multiply" or cycle < last:
                    run.drive([self._netlist.wires["command_i"][bit]], cycle, int(issued))
        return last

    def _prove_reduction(self, state: State, operation: Operation) -> list[int]:
        """Proves that the result is in range, and congruent to the weighted sum of the passes.

        Returns the cycles in which those passes must enter the multiplier.
        """
        run = _FreeRows(self._netlist)
        self._issue(run, state, operation)
        due = operation.cycle + operation.latencies[self._compact] - 1
        require(run.read("product_due_o", due) == [1], "the product is announced")
        result = Polynomial.word(run.read("product_o", due))
        ends = sorted(run.rows)
        require(len(ends) == len(operation.factors), "the result is made of the operation's passes")
        require(ends[0] > self._contract.latency, "only the rows of this operation are used")

        run.prove_bounds([], [(result - MOST, "the result is below 2^448 + 2^446")])
        rest, _ = run.split_losses(run.expand(result))
        for end, factor in zip(ends, operation.factors, strict=True):
            rest -= (run.rows[end] - self._contract.excess) * factor
        require(rest.is_multiple_of(P), "the result is congruent to the sum of the passes")
        return [end - self._contract.latency for end in ends]

    def _prove_passes(self, state: State, operation: Operation, block: range, starts: list[int]) -> None:
        run, ports = Algebra(self._netlist), self._multiplier.inputs
        self._issue(run, state, operation)
        b = run.operand(block, WIDTH)
        a = b if operation.squares else run.logic.free(WIDTH)
        run.drive("a_i", operation.cycle, a)
        run.drive("b_i", operation.cycle, b)

        forms = [Polynomial.word(bits, signed=True) for bits in (a, b)]
        for start in starts:
            for step in range(self._contract.steps or 0):
                require(run.read(ports["start_i"], start + step) == [step == 0], "each pass has all its steps")
            for port, allowed in ("a_i", self._contract.a), ("b_i", self._contract.b):
                forms.append(run.expand(Polynomial.word(run.read(ports[port], start), signed=True)))
                require(all(bound in allowed for bound in forms[-1].bounds()), "each pass suits the multiplier")
        digits, _ = in_digits(forms)
        rest = Polynomial()
        for x, y, factor in zip(digits[::2], digits[1::2], (-1, *operation.factors), strict=True):
            rest += x * y * factor
        require(rest.is_multiple_of(P), "the passes are congruent to the product")
