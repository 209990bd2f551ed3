"""Runs one job again and again with other secrets, and counts the toggles of its registers in each cycle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karat._common.errors import CoreError
from karat._evidence.listing import Course
from karat._evidence.operations import Workload
from karat._evidence.target import LONGEST_JOB, ProbedCore, Target
from karat._sim.probe import Counts
from karat._sim.storage import Storage
from karat._spec.operation import Values


class Trace(NamedTuple):
    toggles: Counts
    """By cycle and group."""
    recorded: NDArray[np.uint8]
    """The bytes of the recorded registers, after each cycle of the job."""


@dataclass(frozen=True)
class Recorder:
    target: Target
    workload: Workload

    @cached_property
    def course(self) -> Course:
        return self.target.listing.follow(self._steps)

    @cached_property
    def _steps(self) -> Counts:
        """The sequencer's address and step in each cycle of a reference job, which every trace must repeat."""
        workload, generator = self.workload, Random(0)
        with ProbedCore(self.target) as core:
            job = workload.job(workload.draw(generator), generator)
            workload.set_up(core)
            workload.prepare(core, job)
            with core.simulation.armed(LONGEST_JOB) as steps:
                workload.run(core, job)
            return steps[: core.simulation.cycles].copy()

    def traces(
        self,
        jobs: Iterable[tuple[Values, Random]],
        groups: Sequence[Sequence[Storage]],
        cycles: Sequence[int],
        recorded: Sequence[Storage] = (),
    ) -> Iterator[Trace]:
        """Each job is its secrets, and the source of its entropy and of its key's shares."""
        workload, expected = self.workload, self._steps
        with ProbedCore(self.target) as core:
            simulation = core.simulation
            watch = simulation.watch(groups, cycles)
            workload.set_up(core)
            # Every trace starts from the same state, so none can show what another left.
            start = core.checkpoint()
            for secrets, chance in jobs:
                core.restore(start)
                simulation.offer_entropy(partial(chance.getrandbits, 32))
                job = workload.job(secrets, chance)
                workload.prepare(core, job)
                with simulation.armed(len(expected)) as steps:
                    trace = Trace(simulation.count(watch), simulation.record(recorded, len(expected)))
                    answer = workload.run(core, job)
                if not workload.is_right(job, answer):
                    raise CoreError(f"the core gave a wrong answer to {workload.operation.name}")
                if simulation.cycles != len(expected) or not np.array_equal(steps, expected):
                    raise CoreError("the course of the job depends on a secret or on the entropy")
                yield trace


def with_total(toggles: Counts) -> Counts:
    """Puts the sum of all parts first, and drops the last part, which is tested only within that sum."""
    return np.column_stack((toggles.sum(axis=1, dtype=np.uint32), toggles[:, :-1]))
