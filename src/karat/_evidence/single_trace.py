"""How well one noiseless trace tells the secret choices of a ladder or comb, to a linear classifier.

A site is an instruction in a loop that reads one bit of the memory. Each of its runs gives a sample: the toggles of one
group in each cycle of that round. The classifier is a ridge regression. It is trained on two thirds of the traces, and
judged on the others, which have other keys.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karat._evidence.groups import parts_of
from karat._evidence.listing import Line
from karat._evidence.traces import Recorder, Trace, with_total
from karat._microcode.isa import WORD_BITS, Opcode, Property
from karat._sim.storage import Storage

SAMPLES = 9000
"""For each site. A third are judged, so guessing scores 0.5 with a standard deviation of 0.009."""

# The shortest loop over a secret is a comb of 13 rounds.
_FEWEST_ROUNDS, _FEWEST_VARYING_ROUNDS, _FEWEST_TRACES = 10, 8, 24
# A sample begins just before its site, and reaches a little into the next round, but has at most so many cycles.
_CYCLES_BEFORE, _CYCLES_AFTER, _MOST_CYCLES, _MOST_SERIAL_CYCLES = 2, 8, 400, 1200
_RIDGE = 1e-3

Bits = NDArray[np.bool_]


class Score(NamedTuple):
    accuracy: float
    group: str
    site: Line
    choice: str


@dataclass(frozen=True)
class SingleTraceTest:
    recorder: Recorder

    @property
    def traces(self) -> int:
        """It is 0 for a job without a site."""
        return max((max(_FEWEST_TRACES, -(-SAMPLES // len(runs))) for runs in self._sites.values()), default=0)

    def scores(self, generator: Random) -> Iterator[Score | None]:
        """Yields None after each trace, and then a score for each site, group and way to name the choice."""
        recorder, storage = self.recorder, self.recorder.target.build.storage
        parts, cycles = parts_of(storage), range(len(recorder.course.lines))
        delay, most_cycles = (
            (2, _MOST_SERIAL_CYCLES) if recorder.target.described.core.datapath.is_serial else (1, _MOST_CYCLES)
        )
        jobs = ((recorder.workload.draw(generator), generator) for _ in range(self.traces))
        toggles = np.zeros((len(parts), self.traces, len(cycles)), np.uint16)
        bits = np.zeros((self.traces, len(cycles)), np.bool_)
        for number, trace in enumerate(recorder.traces(jobs, list(parts.values()), cycles, _bit_reader(storage))):
            toggles[:, number], bits[number] = with_total(trace.toggles).T, _bits_read(trace, delay)
            yield None
        reads = np.array(sorted(cycle for runs in self._sites.values() for cycle in runs))
        for site, runs in self._sites.items():
            choices = _choices(bits, np.array(runs), reads)
            period = min(int(np.diff(runs).min()) + _CYCLES_AFTER, most_cycles)
            windows = np.minimum(np.add.outer(runs[1:], np.arange(-_CYCLES_BEFORE, period)), cycles[-1])
            for group, counts in zip(("all", *parts), toggles, strict=False):
                for choice, accuracy in _accuracies(counts[:, windows], choices):
                    yield Score(accuracy, group, site, choice)

    @property
    def _sites(self) -> dict[Line, list[int]]:
        """The cycles in which each is decoded."""
        sites = defaultdict(list)
        for run in self.recorder.course.runs:
            if run.line.op is Opcode.TEST_BIT or run.line.op.has(Property.SHUFFLES):
                sites[run.line].append(run.cycle)
        return {line: cycles for line, cycles in sites.items() if len(cycles) >= _FEWEST_ROUNDS}


def _bit_reader(storage: Sequence[Storage]) -> list[Storage]:
    """The four bytes that the memory last read, and then the bit's address."""
    own = [each for each in storage if each.name.startswith("u_core.u_controller.") and ".u_engine." in each.name]
    word = [each for each in own if (each.module, each.variable) == ("karat_memory", "read_q")]
    return word + [each for each in own if each.variable in ("execute_immediate_q", "bit_q")]


def _bits_read(trace: Trace, delay: int) -> Bits:
    """For each cycle, the bit that an instruction decoded in it would take from the memory `delay` cycles later."""
    rows = np.roll(trace.recorded, -delay, axis=0)
    place = rows[:, 4] % WORD_BITS
    return (rows[np.arange(len(rows)), place // 8] >> place % 8 & 1).astype(np.bool_)


def _choices(bits: Bits, runs: NDArray[np.int64], reads: NDArray[np.int64]) -> dict[str, Bits]:
    """By trace and round, from the second round on. A linear classifier cannot XOR, so it is offered each form."""
    own, before = bits[:, runs[1:]], reads[np.searchsorted(reads, runs[1:]) - 1]
    return {"the bit": own, "its change": own ^ bits[:, runs[:-1]], "its XOR with the last bit": own ^ bits[:, before]}


def _accuracies(samples: NDArray[np.uint16], choices: dict[str, Bits]) -> Iterator[tuple[str, float]]:
    """`samples` is by trace, round and cycle. A round whose choice never varies, as by clamping, is left out."""
    trained = 2 * len(samples) // 3
    # Taking off each round's mean removes what its counter and addresses toggle, which is the same for every key.
    centred = samples - samples[:trained].mean(axis=0, dtype=np.float32)
    scale = centred[:trained].std(axis=(0, 1))
    features = centred[..., scale > 0] / scale[scale > 0]
    training = features[:trained].reshape(trained * features.shape[1], -1)
    gram = (training.T @ training).astype(np.float64) + _RIDGE * len(training) * np.eye(training.shape[1])
    for name, truth in choices.items():
        varies = truth.any(axis=0) & ~truth.all(axis=0)
        if varies.sum() >= _FEWEST_VARYING_ROUNDS:
            signs = np.where(truth[:trained], 1, -1).astype(np.float32)
            weights = np.linalg.solve(gram, training.T @ (signs - signs.mean(axis=0)).ravel())
            guesses = features[trained:] @ weights.astype(np.float32) + signs.mean(axis=0) > 0
            yield name, float((guesses == truth[trained:])[:, varies].mean())
