"""Boolean functions as a graph of AND gates and inverters, and a solver for them."""

from collections.abc import Iterable, Sequence
from functools import reduce

import z3

from . import require

Bit = int
"""Twice a node's number, plus one if inverted. Node 0 is false, so the constants are 0 and 1."""

SOLVER_MILLISECONDS = 240_000


def constant(value: int, width: int) -> list[Bit]:
    return [value >> i & 1 for i in range(width)]


class Logic:
    def __init__(self) -> None:
        self._nodes = 1
        self._shared: dict[tuple[Bit, Bit], Bit] = {}
        self.gates: dict[int, tuple[Bit, Bit]] = {}
        """The two inputs of each AND node, which have lower numbers than the node. Free nodes have no entry."""

    def free(self, width: int) -> list[Bit]:
        self._nodes += width
        return [2 * node for node in range(self._nodes - width, self._nodes)]

    def both(self, x: Bit, y: Bit) -> Bit:
        x, y = min(x, y), max(x, y)
        if x in (0, y ^ 1):
            return 0
        if x in (1, y):
            return y
        if (x, y) not in self._shared:
            [self._shared[x, y]] = self.free(1)
            self.gates[self._nodes - 1] = x, y
        return self._shared[x, y]

    def either(self, x: Bit, y: Bit) -> Bit:
        return self.both(x ^ 1, y ^ 1) ^ 1

    def choose(self, select: Bit, if_set: Bit, if_clear: Bit) -> Bit:
        if if_set == if_clear:
            return if_set
        return self.either(self.both(select, if_set), self.both(select ^ 1, if_clear))

    def differ(self, x: Bit, y: Bit) -> Bit:
        return self.choose(x, y ^ 1, y)

    def all(self, bits: Iterable[Bit]) -> Bit:
        return reduce(self.both, bits, 1)

    def any(self, bits: Iterable[Bit]) -> Bit:
        return reduce(self.either, bits, 0)

    def implies(self, x: Bit, y: Bit) -> Bit:
        return self.either(x ^ 1, y)

    def equal(self, xs: Sequence[Bit], ys: Sequence[Bit] | int) -> Bit:
        if isinstance(ys, int):
            return self.equal(xs, constant(ys, len(xs))) if ys >> len(xs) == 0 else 0
        return self.all(self.differ(x, y) ^ 1 for x, y in zip(xs, ys, strict=True))

    def sum(self, xs: Sequence[Bit], ys: Sequence[Bit], carry: Bit = 0) -> list[Bit]:
        """A ripple adder, without the carry out."""
        bits = []
        for x, y in zip(xs, ys, strict=True):
            odd = self.differ(x, y)
            bits.append(self.differ(odd, carry))
            carry = self.choose(odd, carry, x)
        return bits

    def difference(self, xs: Sequence[Bit], ys: Sequence[Bit]) -> list[Bit]:
        return self.sum(xs, [y ^ 1 for y in ys], 1)

    def prove(self, holds: Bit, claim: str) -> None:
        require(not self.is_possible(holds ^ 1), claim)

    def is_possible(self, goal: Bit) -> bool:
        """Whether any values of the free nodes set the bit."""
        if goal <= 1:
            return bool(goal)
        clauses: list[tuple[Bit, ...]] = [(goal,)]
        seen, waiting = set(), [goal >> 1]
        while waiting:
            node = waiting.pop()
            if node in self.gates and node not in seen:
                seen.add(node)
                x, y = self.gates[node]
                clauses += [(2 * node + 1, x), (2 * node + 1, y), (2 * node, x ^ 1, y ^ 1)]
                waiting += [x >> 1, y >> 1]
        lines = (" ".join(str(-(bit >> 1) if bit & 1 else bit >> 1) for bit in clause) + " 0\n" for clause in clauses)
        solver = z3.SolverFor("QF_FD")
        solver.from_string(f"p cnf {self._nodes} {len(clauses)}\n" + "".join(lines))
        return is_satisfiable(solver)


def is_satisfiable(solver: z3.Solver, *assumptions: z3.BoolRef) -> bool:
    """A time-out is an error of its own, so that it counts neither as a proof nor as the discovery of a flaw."""
    solver.set("timeout", SOLVER_MILLISECONDS)
    answer = solver.check(*assumptions)
    if answer == z3.unknown:
        raise TimeoutError(f"the solver gave up: {solver.reason_unknown()}")
    return bool(answer == z3.sat)
