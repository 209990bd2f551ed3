"""A t-test between the traces of a fixed secret and those of random ones, cycle by cycle."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from karat._evidence.chunks import Advance, Chunk, chunks_of, run_chunks
from karat._evidence.traces import Recorder, with_total
from karat._evidence.welch import Moments
from karat._sim.storage import Storage
from karat._spec.operation import Values

_SETS = "first", "second"
_TRACES_IN_CHUNK = 100


@dataclass(frozen=True)
class FixedVersusRandom:
    recorder: Recorder
    secret: str
    """The input that is random in half of the traces. All others are fixed."""
    traces: int
    """In each of two independent sets."""
    seed: int
    is_control: bool = False
    """Every trace gets the same entropy and the same mask for its key, so that no countermeasure works."""
    resumable: bool = False

    @property
    def title(self) -> str:
        what = f"the {self.secret}, on {self.recorder.workload.case.name}"
        return f"the control for {what}" if self.is_control else what

    def smaller_t(self, groups: list[list[Storage]], cycles: Sequence[int], total: bool) -> NDArray[np.float64]:
        """Simulates both sets, and returns the smaller of their |t| for each cycle and group.

        `total` adds a first column for the sum of all groups, and drops the last group's column.
        """
        recorder, shape = self.recorder, (len(cycles), len(groups))

        def record(chunk: Chunk, advance: Advance) -> bytes:
            moments, generator = Moments.empty(shape), Random(f"{self.seed} {self.title} {chunk}")
            classes = generator.sample([number % 2 for number in range(chunk.size)], chunk.size)
            traces = recorder.traces(self._jobs(classes, generator), groups, cycles)
            for is_random, trace in zip(classes, traces, strict=True):
                moments.add(is_random, with_total(trace.toggles) if total else trace.toggles)
                advance()
            packed = io.BytesIO()
            (np.savez_compressed if self.resumable else np.savez)(packed, **vars(moments))
            return packed.getvalue()

        sets = {name: Moments.empty(shape) for name in _SETS}
        chunks = [chunk for name in _SETS for chunk in chunks_of(name, self.traces, _TRACES_IN_CHUNK)]
        target, names = recorder.target, [[each.name for each in group] for group in groups]
        settings = (
            target,
            target.rtl_hash,
            recorder.workload.operation.name,
            self.title,
            self.seed,
            names,
            cycles,
            total,
        )
        title = f"Simulating 2 x {self.traces:,} traces for {self.title}"
        for chunk, packed in run_chunks(title, chunks, record, settings if self.resumable else None):
            sets[chunk.series].merge(Moments(**np.load(io.BytesIO(packed))))
        return np.minimum(*(moments.absolute_t() for moments in sets.values()))

    def _jobs(self, classes: list[int], generator: Random) -> Iterator[tuple[Values, Random]]:
        workload = self.recorder.workload
        fixed = workload.draw(Random(f"fixed secrets {self.seed}"))
        for is_random in classes:
            secrets = {**fixed, self.secret: workload.draw(generator)[self.secret]} if is_random else fixed
            yield secrets, Random(self.seed) if self.is_control else generator
