"""Shortens a loop's schedule by local search, which copes with far longer loops than the solver does.

Each round pushes all steps as late as they go and then as early, in their present order with a little noise. That is
the double justification of Valls, Ballestín and Quintanilla, "Justification and RCPSP: A Technique that Pays", 2005.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from random import Random

from karat._microcode.schedule import Order, Problem, Schedule

_PLACEMENTS = 1_500_000
"""The effort, as the number of steps that are placed."""
_NOISE_CYCLES = 3.0


def searched(problem: Problem, best: Schedule) -> Schedule:
    """A schedule that is no longer than `best`. The same problem always gives the same one."""
    search, generator = _Search(problem), Random(0)
    current = best
    for _ in range(_PLACEMENTS // (2 * len(best.starts))):
        noise = generator.uniform(0, _NOISE_CYCLES)
        late = search.latest(current, [start + generator.gauss(0, noise) for start in current.starts])
        found = search.with_period(search.earliest([start + generator.gauss(0, noise) for start in late]))
        if found.period <= best.period + 1:
            current = found
        best = min(best, found, key=lambda schedule: schedule.period)
    return best


def compacted(problem: Problem, schedule: Schedule) -> Schedule:
    """The same period, with each step as late as it goes. Values then wait less, and need fewer registers and flags."""
    starts, period = list(schedule.starts), schedule.period
    search = _Search(problem)
    taken = {use for step, start in enumerate(starts) for use in search.uses(step, start, period)}
    for step in sorted(range(len(starts)), key=starts.__getitem__, reverse=True):
        taken -= search.uses(step, starts[step], period)
        limits = (starts[o.after] + o.rounds * period - o.delay for o in search.followers[step] if o.after != step)
        last = min([period - problem.jump_cycles - problem.timings[step].duration, *limits])
        starts[step] = next(start for start in count(last, -1) if not search.uses(step, start, period) & taken)
        taken |= search.uses(step, starts[step], period)
    return Schedule(period, tuple(starts))


class _Search:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.followers: dict[int, list[Order]] = defaultdict(list)
        self._leaders: dict[int, list[Order]] = defaultdict(list)
        for order in problem.orders:
            self.followers[order.before].append(order)
            if not order.rounds:
                self._leaders[order.after].append(order)

    def uses(self, step: int, start: int, period: int) -> set[tuple[str, int]]:
        return {(unit, (start + cycle) % period) for unit, cycle in self._problem.timings[step].uses}

    def earliest(self, ranks: Sequence[float]) -> list[int]:
        """Places the steps in the order of their ranks, but none before one that it depends on."""
        ranks = list(ranks)
        for step in range(len(ranks)):
            ranks[step] = max([ranks[step], *(ranks[order.before] for order in self._leaders[step])])
        starts, taken = [0] * len(ranks), set[tuple[str, int]]()
        for step in sorted(range(len(ranks)), key=ranks.__getitem__):
            first = max([0, *(starts[order.before] + order.delay for order in self._leaders[step])])
            starts[step] = self._place(step, first, 1, taken)
        return starts

    def latest(self, now: Schedule, ranks: Sequence[float]) -> list[int]:
        """The mirror image of `earliest`. The next round keeps its place, and the first steps may come before 0."""
        ranks = list(ranks)
        for step in reversed(range(len(ranks))):
            ranks[step] = min([ranks[step], *(ranks[o.after] for o in self.followers[step] if not o.rounds)])
        starts, taken = [0] * len(ranks), set[tuple[str, int]]()
        for step in sorted(range(len(ranks)), key=lambda step: (ranks[step], step), reverse=True):
            limits = (
                (now.starts[order.after] + now.period if order.rounds else starts[order.after]) - order.delay
                for order in self.followers[step]
            )
            last = now.period - self._problem.jump_cycles - self._problem.timings[step].duration
            starts[step] = self._place(step, min([last, *limits]), -1, taken)
        return starts

    def with_period(self, starts: list[int]) -> Schedule:
        periods = count(max(starts) + 1 + self._problem.jump_cycles)
        return next(filter(self._problem.allows, (Schedule(period, tuple(starts)) for period in periods)))

    def _place(self, step: int, start: int, direction: int, taken: set[tuple[str, int]]) -> int:
        uses = self._problem.timings[step].uses
        while any((unit, start + cycle) in taken for unit, cycle in uses):
            start += direction
        taken.update((unit, start + cycle) for unit, cycle in uses)
        return start
