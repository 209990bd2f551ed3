"""A fixed-versus-random t-test on the toggles of a core's registers, cycle by cycle."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from karat._common.errors import CoreError, InputError
from karat._evidence.chunks import Advance, Chunk, chunks_of, run_chunks
from karat._evidence.groups import PARTS, part_of
from karat._evidence.listing import Course
from karat._evidence.operations import workload_of
from karat._evidence.target import ProbedCore, Target
from karat._evidence.welch import Moments
from karat._sim.probe import Counts
from karat._sim.storage import Storage

THRESHOLD = 4.5
GROUPS = "all", *PARTS[:-1]
FEWEST_TRACES = 20

_SETS = "first", "second"
_TRACES_IN_CHUNK = 100
_LONGEST_JOB = 2**23
_WORST_SHOWN = 10


@dataclass(frozen=True)
class LeakageTest:
    target: Target
    operation: str
    traces: int
    """The number of traces in each of the two sets. Half of a set's traces have the fixed key."""
    seed: int = 0
    resumable: bool = False

    def __post_init__(self) -> None:
        workload_of(self.target.described, self.operation)
        if self.traces < FEWEST_TRACES:
            raise InputError(f"a set needs at least {FEWEST_TRACES} traces")

    def run(self) -> "Leakage":
        storage = self.target.build.storage
        parts = {part: [each for each in storage if part_of(each) == part] for part in PARTS}
        groups = {"all": list(storage)} | {part: parts[part] for part in GROUPS[1:]}
        t = self._smaller_t(list(parts.values()), range(len(self._steps)), with_total=True)
        bits = {name: sum(each.bits for each in group) for name, group in groups.items()}
        return Leakage(self, t, self.target.listing.follow(self._steps), bits)

    def worst_registers(self, cycles: Sequence[int], most: int = 4) -> dict[int, dict[str, float]]:
        """Runs the same traces again, and tests each register alone in these cycles."""
        storage, cycles = self.target.build.storage, sorted(set(cycles))
        t = self._smaller_t([[each] for each in storage], cycles, with_total=False)
        return {
            cycle: {storage[worst].name: _rounded(row[worst]) for worst in np.argsort(-row, kind="stable")[:most]}
            for cycle, row in zip(cycles, t, strict=True)
        }

    @cached_property
    def _fixed_key(self) -> int:
        return workload_of(self.target.described, self.operation).draw_key(Random(f"fixed key {self.seed}"))

    @cached_property
    def _steps(self) -> Counts:
        """The sequencer's address and step in each cycle of a reference job, which every trace must repeat."""
        operation = workload_of(self.target.described, self.operation)
        with ProbedCore(self.target) as core:
            key = operation.split(self._fixed_key, core, Random(0))
            operation.set_up(core)
            operation.prepare(core, *key)
            with core.simulation.armed(_LONGEST_JOB) as steps:
                operation.run(core, *key)
            return steps[: core.simulation.cycles].copy()

    def _smaller_t(self, groups: list[list[Storage]], cycles: Sequence[int], with_total: bool) -> NDArray[np.float64]:
        """Simulates both sets, and returns the smaller of their |t| for each cycle and group.

        `with_total` adds a first column for the sum of all groups, and drops the last group's column.
        """
        shape, expected = (len(cycles), len(groups)), self._steps

        def record(chunk: Chunk, advance: Advance) -> bytes:
            moments, operation = Moments.empty(shape), workload_of(self.target.described, self.operation)
            generator = Random(f"{self.seed} {chunk.series} {chunk.number}")
            classes = [number % 2 for number in range(chunk.size)]
            generator.shuffle(classes)
            with ProbedCore(self.target) as core:
                simulation = core.simulation
                watch = simulation.watch(groups, cycles)
                operation.set_up(core)
                # Every trace starts from the same state, so none can show what another left.
                start = core.checkpoint()
                for is_random in classes:
                    core.restore(start)
                    simulation.offer_entropy(lambda: generator.getrandbits(32))
                    key = operation.draw_key(generator) if is_random else self._fixed_key
                    shares = operation.split(key, core, generator)
                    operation.prepare(core, *shares)
                    with simulation.armed(len(expected)) as steps:
                        toggles = simulation.count(watch)
                        answer = operation.run(core, *shares)
                    if not operation.is_right(key, answer):
                        raise CoreError(f"the core gave a wrong answer to {self.operation}")
                    if simulation.cycles != len(expected) or not np.array_equal(steps, expected):
                        raise CoreError("the course of the job depends on the key or on the entropy")
                    if with_total:
                        toggles = np.column_stack((toggles.sum(axis=1), toggles[:, :-1]))
                    moments.add(is_random, toggles)
                    advance()
            packed = io.BytesIO()
            (np.savez_compressed if self.resumable else np.savez)(packed, **vars(moments))
            return packed.getvalue()

        sets = {name: Moments.empty(shape) for name in _SETS}
        chunks = [chunk for name in _SETS for chunk in chunks_of(name, self.traces, _TRACES_IN_CHUNK)]
        target = self.target
        title = f"Simulating 2 x {self.traces:,} traces of {self.operation} on the {target.build_name} {target.core}"
        names = [[each.name for each in group] for group in groups]
        settings = "leakage", target, target.rtl_hash, self.operation, self.seed, names, cycles, with_total
        for chunk, packed in run_chunks(title, chunks, record, settings if self.resumable else None):
            sets[chunk.series].merge(Moments(**np.load(io.BytesIO(packed))))
        return np.minimum(*(moments.absolute_t() for moments in sets.values()))


@dataclass(frozen=True)
class Leakage:
    test: LeakageTest
    t: NDArray[np.float64]
    """By cycle and group, the smaller |t| of the two sets."""
    course: Course
    bits: dict[str, int]

    def left_out(self) -> list[dict[str, Any]]:
        ranges, first = [], 0
        for cause, run in groupby((line.exposure, line.routine) if line else None for line in self.course.exposed_by):
            end = first + sum(1 for _ in run)
            if cause:
                max_t = _rounded(self.t[first:end].max())
                ranges.append(
                    {"first": first, "last": end - 1, "reason": cause[0], "routine": cause[1], "max_t": max_t}
                )
            first = end
        return ranges

    def summary(self) -> dict[str, Any]:
        test, lines = self.test, self.course.lines
        counted = self.t * np.array([line is None for line in self.course.exposed_by])[:, None]
        by_cycle = counted.max(axis=1)
        worst: dict[int, dict[str, Any]] = {}
        for cycle in np.argsort(-by_cycle, kind="stable").tolist():
            if len(worst) == _WORST_SHOWN or not by_cycle[cycle]:
                break
            line, group = lines[cycle], GROUPS[counted[cycle].argmax()]
            place = {"address": line.address, "routine": line.routine, "instruction": line.instruction}
            worst.setdefault(line.address, {"cycle": cycle, "group": group, "t": _rounded(by_cycle[cycle]), **place})
        return {
            "core": test.target.core,
            "build": test.target.build_name,
            "operation": test.operation,
            "rtl": test.target.rtl_hash,
            "seed": test.seed,
            "traces": test.traces,
            "cycles": len(lines),
            "threshold": THRESHOLD,
            "max_t": _rounded(counted.max()),
            "groups": {
                name: {"bits": self.bits[name], "max_t": _rounded(t)}
                for name, t in zip(GROUPS, counted.max(axis=0), strict=True)
            },
            "leaking_cycles": dict(Counter(lines[cycle].routine for cycle in np.flatnonzero(by_cycle > THRESHOLD))),
            "worst": list(worst.values()),
            "left_out": self.left_out(),
        }


def _rounded(t: float) -> float:
    """Rounds up to two decimals, so that a t above the threshold never appears to be within it."""
    return float(np.ceil(100 * t) / 100)
