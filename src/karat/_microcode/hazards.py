"""Checks the output of the scheduler and the allocator, independently of their code.

Plays a job cycle by cycle, with two rounds of every loop, once through every branch and once past it. Each read must
find in its place what the formula last wrote to that cell, and no unit may be used twice in a cycle.
"""

from collections import defaultdict
from typing import NamedTuple

from karat._microcode import ir
from karat._microcode.allocate import Numbers
from karat._microcode.datapath import Datapath, Timing
from karat._microcode.ir import Cell, Routine, Space, Step
from karat._microcode.isa import CompileError, Opcode


class _Write(NamedTuple):
    lands: int
    clobbers: int
    cell: Cell


def check_hazards(entry: Routine, numbers: Numbers, datapath: Datapath) -> None:
    for take_branches in (True, False):
        player = _Player(numbers, datapath, take_branches)
        player.play(entry.body)
        player.check()


class _Player:
    def __init__(self, numbers: Numbers, datapath: Datapath, take_branches: bool) -> None:
        self._numbers, self._datapath, self._take_branches = numbers, datapath, take_branches
        self._now = 0
        self._busy: set[tuple[str, int]] = set()
        self._latest: dict[Cell, _Write] = {}
        self._writes: dict[tuple[Space, int], list[_Write]] = defaultdict(list)
        self._reads: list[tuple[Step, Cell, _Write, int, int]] = []

    def play(self, body: list[ir.Node]) -> None:
        for node in body:
            match node:
                case ir.Block():
                    for step, start in zip(node.steps, node.starts, strict=True):
                        self._issue(step, self._now + start, self._datapath.timing(step))
                    self._now += node.length
                case ir.Loop():
                    for _ in range(2):
                        self.play(node.body)
                        self._jump(Step(Opcode.LOOP, node.counter, node.counter))
                    self._now += node.drain
                case ir.Until():
                    for _ in range(2):
                        self.play(node.body)
                        self._jump(Step(Opcode.SKIP, a=node.flag, origin=node.origin))
                case ir.When():
                    self._jump(Step(Opcode.SKIP, a=node.flag, origin=node.origin))
                    if self._take_branches:
                        self.play(node.body)
                case ir.Call():
                    self._jump(Step(Opcode.CALL, node.routine.link))
                    self.play(node.routine.body)
                    self._jump(Step(Opcode.RETURN, a=node.routine.link))

    def _jump(self, step: Step) -> None:
        timing = self._datapath.timing(step)
        self._issue(step, self._now, timing)
        self._now += timing.duration

    def _issue(self, step: Step, cycle: int, timing: Timing) -> None:
        for unit, offset in timing.uses:
            if (unit, cycle + offset) in self._busy:
                raise CompileError(f"{step.origin}: the {unit} is needed twice in one cycle")
            self._busy.add((unit, cycle + offset))
        last = cycle + (timing.duration - 1 if step.words else 0)
        self._reads += [(step, cell, self._latest[cell], cycle, last) for cell in step.reads if cell in self._latest]
        if step.dest:
            self._latest[step.dest] = _Write(cycle + timing.latency, cycle + timing.clobber, step.dest)
            for cell in step.overwrites:
                self._writes[cell.space, self._numbers[cell]].append(self._latest[step.dest])

    def check(self) -> None:
        for step, cell, wanted, first, last in self._reads:
            if wanted.lands > first:
                raise CompileError(f"{step.origin}: a {cell.space.value} is read before it is ready")
            for write in self._writes[cell.space, self._numbers[cell]]:
                # Entries of one shuffled table never take each other's place.
                if write.cell is not cell and write.cell in cell.shuffled_with:
                    continue
                if write is not wanted and write.lands >= wanted.lands and write.clobbers <= last:
                    raise CompileError(f"{step.origin}: a {cell.space.value} is overwritten before it is read")
