"""Finds short loop schedules by local search and CP-SAT, and stores them so that users can compile without either."""

import json
from collections import defaultdict

from karat._microcode.datapath import Timing
from karat._microcode.isa import CompileError
from karat._microcode.schedule import Problem, Schedule
from karat._microcode.search import compacted, searched

_EFFORT = 5.0
"""The solver's time limit for each period that is tried, in its deterministic seconds."""
_FEWEST_STEPS_TO_SEARCH, _MOST_STEPS_TO_SOLVE = 30, 130


class ScheduleBook:
    """Stored schedules, keyed by the fingerprint of their loop. Each is checked against its loop when it is used.

    Without the solver, a loop that is not in the book keeps its first schedule, which is right but may be slower.
    """

    def __init__(self, text: str, may_solve: bool) -> None:
        self._stored = {key: Schedule(period, tuple(starts)) for key, (period, starts) in json.loads(text).items()}
        self._used: dict[str, Schedule] = {}
        self._may_solve = may_solve
        self.misses = 0
        """How often a loop kept its first schedule."""

    def __call__(self, problem: Problem, first: Schedule) -> Schedule:
        key = problem.fingerprint
        if key not in self._stored:
            if not self._may_solve:
                self.misses += 1
                return first
            self._stored[key] = _shortest(problem, first)
        if not problem.allows(self._stored[key]):
            raise CompileError(f"the stored schedule {key} breaks a dependency or overbooks a unit")
        return self._used.setdefault(key, self._stored[key])

    def text(self) -> str:
        """The schedules that were used, as JSON: the period, and the cycle of each step."""
        lines = (f'  "{key}": {json.dumps([found.period, found.starts])}' for key, found in sorted(self._used.items()))
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _shortest(problem: Problem, first: Schedule) -> Schedule:
    best = searched(problem, first) if len(first.starts) > _FEWEST_STEPS_TO_SEARCH else first
    if len(first.starts) <= _MOST_STEPS_TO_SOLVE:
        best = _solved(problem, best)
    return compacted(problem, best)


def _solved(problem: Problem, best: Schedule) -> Schedule:
    for aligned in (True, False) if _has_gaps(problem) else (False,):
        # Long strides first, since a long loop may lose a hundred cycles. Aligned products suit only some periods.
        for stride in (16, 4, 3, 2, 1) if aligned else (16, 4, 1):
            while better := _solve(problem, best.period - stride, aligned):
                best = better
    return best


def _has_gaps(problem: Problem) -> bool:
    return any(_passes(timing) > 1 for timing in problem.timings)


def _passes(timing: Timing) -> int:
    return sum(unit == "multiplier" for unit, _, _ in _runs(timing.uses))


def _solve(problem: Problem, period: int, aligned: bool) -> Schedule | None:
    """Returns a schedule with this period, or None if the solver finds none in time.

    Products whose passes leave gaps on the multiplier can interleave. `aligned` starts each such product at a multiple
    of its number of passes, which makes the search far easier.
    """
    from ortools.sat.python import cp_model

    latest = [period - problem.jump_cycles - timing.duration for timing in problem.timings]
    if min(latest, default=-1) < 0:
        return None
    model = cp_model.CpModel()
    starts = [model.new_int_var(0, last, "") for last in latest]
    for start, timing in zip(starts, problem.timings, strict=True):
        if aligned and (passes := _passes(timing)) > 1:
            model.add_modulo_equality(0, start, passes)
    for order in problem.orders:
        model.add(starts[order.after] + order.rounds * period >= starts[order.before] + order.delay)
    # A use that runs past the end of the period can collide with a later round's, so lay out every round it reaches.
    reach = max(cycle for timing in problem.timings for _, cycle in timing.uses) // period + 2
    uses = defaultdict(list)
    for start, timing in zip(starts, problem.timings, strict=True):
        for unit, first, length in _runs(timing.uses):
            for later in range(reach):
                uses[unit].append(model.new_fixed_size_interval_var(start + first + later * period, length, ""))
    for intervals in uses.values():
        model.add_no_overlap(intervals)
    solver = cp_model.CpSolver()
    solver.parameters.max_deterministic_time = _EFFORT
    solver.parameters.num_workers = 1
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return Schedule(period, tuple(solver.value(start) for start in starts))


def _runs(uses: tuple[tuple[str, int], ...]) -> list[tuple[str, int, int]]:
    """Joins consecutive cycles on one unit into runs of (unit, first cycle, length)."""
    runs: list[tuple[str, int, int]] = []
    for unit, cycle in sorted(uses):
        if runs and runs[-1][0] == unit and sum(runs[-1][1:]) == cycle:
            runs[-1] = unit, runs[-1][1], runs[-1][2] + 1
        else:
            runs.append((unit, cycle, 1))
    return runs
