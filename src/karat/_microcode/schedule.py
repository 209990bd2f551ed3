"""Gives every step its cycle.

The engine has no interlocks. A block begins and ends with nothing in flight. The exception is the body of an
innermost loop, whose results may still be on their way when the next round starts.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from karat._microcode.datapath import Datapath, Timing
from karat._microcode.ir import Block, Loop, Routine, Step, walk

# The improver does not count registers. In a longer loop it moves steps so far that they run out.
_MOST_STEPS_TO_IMPROVE = 310


@dataclass(frozen=True)
class Order:
    """Step `after` of the round `rounds` later must start at least `delay` cycles after step `before`."""

    before: int
    after: int
    delay: int
    rounds: int


@dataclass(frozen=True)
class Schedule:
    period: int
    starts: tuple[int, ...]


@dataclass(frozen=True)
class Problem:
    """The steps of one block, as a solver sees them."""

    timings: tuple[Timing, ...]
    orders: tuple[Order, ...]
    jump_cycles: int

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def allows(self, schedule: Schedule) -> bool:
        """Whether the schedule keeps every dependency, overbooks no unit, and leaves the last cycles to the jump."""
        period, starts = schedule.period, schedule.starts
        if len(starts) != len(self.timings):
            return False
        placed = list(zip(starts, self.timings, strict=True))
        uses = [(unit, (start + cycle) % period) for start, timing in placed for unit, cycle in timing.uses]
        return (
            len(uses) == len(set(uses))
            and all(0 <= start <= period - self.jump_cycles - timing.duration for start, timing in placed)
            and all(starts[o.after] + o.rounds * period >= starts[o.before] + o.delay for o in self.orders)
        )


Improver = Callable[[Problem, Schedule], Schedule]
"""Takes a loop and a valid schedule for it, and returns that schedule or a shorter one."""


def schedule(routine: Routine, datapath: Datapath, lookahead: int, improve: Improver) -> None:
    """Schedules each block of the routine.

    A step may overtake fewer than `lookahead` earlier ones. A smaller lookahead needs fewer registers.
    """
    innermost = {
        node.body[0]: node
        for node in walk(routine.body)
        if isinstance(node, Loop) and len(node.body) == 1 and isinstance(node.body[0], Block)
    }
    for block in walk(routine.body):
        if not isinstance(block, Block):
            continue
        loop = innermost.get(block)
        timings = tuple(datapath.timing(step) for step in block.steps)
        problem = Problem(
            timings, tuple(orders_of(block.steps, timings, rounds=2 if loop else 1)), datapath.pipeline.jump
        )
        block.starts = _earliest_starts(problem, lookahead)
        if loop:
            candidates = (Schedule(period, tuple(block.starts)) for period in count(problem.jump_cycles))
            best = next(filter(problem.allows, candidates))
            if len(timings) <= _MOST_STEPS_TO_IMPROVE:
                best = improve(problem, best)
            block.starts, block.length = list(best.starts), best.period - problem.jump_cycles
            loop.drain = max(0, _end(block, timings) - best.period)
        else:
            block.length = max(block.least_length, _end(block, timings))


def _end(block: Block, timings: tuple[Timing, ...]) -> int:
    return max((start + timing.latency for start, timing in zip(block.starts, timings, strict=True)), default=0)


def orders_of(steps: list[Step], timings: tuple[Timing, ...], rounds: int) -> Iterator[Order]:
    """The dependencies within a round and, for a loop, on the round before."""
    size = len(steps)
    written: dict[object, int] = {}
    read: dict[object, list[int]] = {}
    for place in range(rounds * size):
        step, timing = steps[place % size], timings[place % size]
        dest = step.dest
        delays = [(written[cell], timings[written[cell] % size].latency) for cell in step.reads if cell in written]
        for cell in step.reads:
            read.setdefault(cell, []).append(place)
        if dest is not None:
            delays += [(at, timings[at % size].duration - timing.clobber) for at in read.pop(dest, []) if at != place]
            if dest in written:
                earlier = timings[written[dest] % size]
                delays.append((written[dest], earlier.latency - min(timing.latency, timing.clobber + 1) + 1))
            written[dest] = place
        yield from (Order(at, place % size, delay, place // size) for at, delay in delays if at < size)


def _earliest_starts(problem: Problem, lookahead: int) -> list[int]:
    """Places the steps in the formula's order, each as soon as its operands and units allow."""
    bounds: dict[int, list[Order]] = {}
    for order in problem.orders:
        if not order.rounds:
            bounds.setdefault(order.after, []).append(order)
    starts: list[int] = []
    taken: set[tuple[str, int]] = set()
    floor = 0
    for place, timing in enumerate(problem.timings):
        if place >= lookahead:
            floor = max(floor, starts[place - lookahead])
        start = max([floor, *(starts[order.before] + order.delay for order in bounds.get(place, []))])
        while any((unit, start + cycle) in taken for unit, cycle in timing.uses):
            start += 1
        taken.update((unit, start + cycle) for unit, cycle in timing.uses)
        starts.append(start)
    return starts
