"""Flips one bit during a job on a secret key, and sees what the host gets."""

import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import accumulate, chain
from random import Random
from typing import Any

from karat._common.errors import CoreError
from karat._evidence.chunks import Advance, Chunk, chunks_of, run_chunks
from karat._evidence.groups import part_of
from karat._evidence.operations import workload_of
from karat._evidence.target import ProbedCore, Target
from karat._generated.registers import WINDOW_BYTES, WINDOWS, Register, Window

OUTCOMES = "unchanged", "another_valid", "detected_with_alert", "detected_without_alert", "hung", "wrong"
PATIENCE = 4
"""A job has hung when it takes this many times as long as without the fault."""
NEXT_JOB_EVERY = 5
"""One trial in this many runs a new job after a detected fault. Not all do, as that job costs two average trials."""

_TRIALS_IN_CHUNK = 50
_LONGEST_JOB = 2**23
_BUSY, _KEY_VALID, _WANTS_MESSAGE = 1, 4, 16
# The cycles to run after the driver returns, since an alert may rise after its last access.
_LAST_CYCLES = 8


@dataclass(frozen=True)
class Upset:
    register: str
    bit: int
    cycle: int


@dataclass(frozen=True)
class Trial:
    outcome: str
    alert: bool
    error: str | None = None
    key_cleared: bool | None = None
    """For a detected fault, whether the key is gone: none is valid, and a zeroize changes no memory of secrets."""
    next_job_right: bool | None = None
    difference: str | None = None


class FaultBench:
    """One job, with a key and entropy seeded by `name`. It runs once without a fault; `run` replays it with one."""

    def __init__(self, core: ProbedCore, target: Target, operation: str, name: str) -> None:
        self._core, self._simulation = core, core.simulation
        self._operation, self._name = workload_of(target.described, operation), name
        generator = Random(f"job {name}")
        self._key = self._operation.draw_key(generator)
        self._shares = self._operation.split(self._key, core, generator)
        self._entropy: list[int] = []

        def draw() -> int:
            self._entropy.append(generator.getrandbits(32))
            return self._entropy[-1]

        self._simulation.offer_entropy(draw)
        self._operation.set_up(core)
        self._operation.prepare(core, *self._shares)
        self._entropy.clear()
        self._start, began = core.checkpoint(), self._simulation.edges
        with self._simulation.armed(_LONGEST_JOB) as steps:
            self._simulation.keep()
            answer = self._operation.run(core, *self._shares)
        if answer is None or not self._operation.is_right(self._key, answer):
            raise CoreError(f"the core gave a wrong answer to {operation} without any fault")
        self._answer = answer
        self._deadline = PATIENCE * (self._simulation.edges - began)
        self._results = self._readable_results()
        self.lines = target.listing.follow(steps[: self._simulation.cycles]).lines

    def run(self, upset: Upset, next_job: bool = True) -> Trial:
        simulation, generator = self._simulation, Random(f"after {self._name}")
        self._core.restore(self._start)
        answer, error = None, None
        with simulation.armed():
            drawn = simulation.resume(upset.cycle, upset.register, upset.bit, self._deadline)
            entropy = chain(self._entropy[drawn:], iter(lambda: generator.getrandbits(32), None))
            simulation.continue_entropy(entropy.__next__)
            try:
                answer = self._operation.run(self._core, *self._shares)
            except CoreError as failure:
                error = str(failure)
            self._finish()
            alert, hung = simulation.alerted, simulation.overdue
        if hung:
            return Trial("hung", alert)
        if answer is not None and answer != self._answer:
            if not self._operation.is_right(self._key, answer):
                return Trial("wrong", alert)
            return Trial("another_valid", alert, difference=self._operation.difference(self._key, answer, self._answer))
        # A host need not heed the status, so whatever the port gives counts as released.
        if any(word not in (0, self._results.get(offset)) for offset, word in self._readable_results().items()):
            return Trial("wrong", alert, error)
        if answer is not None:
            return Trial("unchanged", alert)
        outcome = "detected_with_alert" if alert else "detected_without_alert"
        return Trial(outcome, alert, error, self._key_is_cleared(), self._takes_a_job(generator) if next_job else None)

    def _finish(self) -> None:
        """Waits until the core is idle, since a fault in the port can make the driver return while the job runs."""
        simulation = self._simulation
        simulation.tick(_LAST_CYCLES)
        while not simulation.overdue and (status := simulation.read(Register.STATUS)[1]) & _BUSY:
            if status & _WANTS_MESSAGE:
                simulation.call_driver("abort")
            simulation.tick(64)

    def _readable_results(self) -> dict[int, int]:
        words = {}
        for window in range(Window.RESULT0, WINDOWS):
            for offset in range(window * WINDOW_BYTES, (window + 1) * WINDOW_BYTES, 4):
                accepted, word = self._simulation.read(offset)
                if accepted or word:
                    words[offset] = word
        return words

    def _key_is_cleared(self) -> bool:
        simulation = self._simulation
        memories = [name for name, each in simulation.storage.items() if each.words > 1 and part_of(each) != "other"]
        state, left = simulation.state, [simulation.peek(name) for name in memories]
        cleared = False
        if not simulation.read(Register.STATUS)[1] & _KEY_VALID:
            simulation.call_driver("zeroize")
            cleared = left == [simulation.peek(name) for name in memories]
        simulation.restore(state)
        return cleared

    def _takes_a_job(self, generator: Random) -> bool:
        """Whether the core, without a reset, gives the right answer to another job with a new key."""
        key = self._operation.draw_key(generator)
        shares = self._operation.split(key, self._core, generator)
        with suppress(CoreError):
            self._operation.prepare(self._core, *shares)
            return self._operation.is_right(key, self._operation.run(self._core, *shares))
        return False


@dataclass(frozen=True)
class FaultCampaign:
    target: Target
    operation: str
    trials: int
    aimed: bool = False
    """Whether to draw a fault's time evenly over instructions instead of cycles, which favours the short phases."""
    seed: int = 0
    resumable: bool = False

    def run(self) -> dict[str, Any]:
        target, aim = self.target, "aimed" if self.aimed else "random"
        storage = target.build.storage
        title = f"Injecting {self.trials:,} {aim} faults in {self.operation} on the {target.build_name} {target.core}"
        settings = ("faults", target, target.rtl_hash, self.operation, self.seed) if self.resumable else None
        done = run_chunks(title, chunks_of(aim, self.trials, _TRIALS_IN_CHUNK), self._inject, settings)
        cases = [case for _, packed in sorted(done, key=lambda each: each[0].number) for case in json.loads(packed)]
        outcomes = Counter(case["outcome"] for case in cases)
        followed = [case["next_job_right"] for case in cases if case["next_job_right"] is not None]
        return {
            "core": target.core,
            "build": target.build_name,
            "operation": self.operation,
            "aim": aim,
            "rtl": target.rtl_hash,
            "seed": self.seed,
            "trials": len(cases),
            "bits": sum(each.bits for each in storage),
            "outcomes": {outcome: outcomes[outcome] for outcome in OUTCOMES},
            "key_cleared": sum(bool(case["key_cleared"]) for case in cases),
            "next_jobs": len(followed),
            "next_jobs_right": sum(followed),
            "cases": [
                {key: value for key, value in case.items() if value is not None} for case in cases if _is_kept(case)
            ],
        }

    def replay(self, case: dict[str, Any]) -> Trial:
        """Repeats one of the `cases` that `run` returned."""
        with ProbedCore(self.target) as core:
            bench = FaultBench(core, self.target, self.operation, case["job"])
            return bench.run(Upset(case["register"], case["bit"], case["cycle"]))

    def _inject(self, chunk: Chunk, advance: Advance) -> bytes:
        job = f"{self.seed}/{chunk.series}/{chunk.number}"
        generator, storage, cases = Random(f"upsets {job}"), self.target.build.storage, []
        bits_until = list(accumulate(each.bits for each in storage))
        # Every other trial draws by declaration, counting all its instances once. Otherwise the many bits of the DSP
        # blocks would leave the control registers almost unhit.
        declarations, cycles_at = defaultdict(list), defaultdict(list)
        for each in storage:
            declarations[each.module, re.sub(r"\d+", "", each.variable)].append(each)
        with ProbedCore(self.target) as core:
            bench = FaultBench(core, self.target, self.operation, job)
            for cycle, line in enumerate(bench.lines):
                cycles_at[line.address if self.aimed else 0].append(cycle)
            for number in range(chunk.size):
                if number % 2:
                    hit = generator.choice(generator.choice(list(declarations.values())))
                else:
                    hit = generator.choices(storage, cum_weights=bits_until)[0]
                bit = generator.choice([bit for bit in range(hit.width) if hit.mask >> bit & 1])
                cycle = generator.choice(generator.choice(list(cycles_at.values())))
                upset, line = (
                    Upset(hit.name, generator.randrange(hit.words) * hit.width + bit, cycle),
                    bench.lines[cycle],
                )
                trial = bench.run(upset, next_job=number % NEXT_JOB_EVERY == 0)
                cases.append(
                    {"job": job, **asdict(upset), "address": line.address, "routine": line.routine, **asdict(trial)}
                )
                advance()
        return json.dumps(cases).encode()


def _is_kept(case: dict[str, Any]) -> bool:
    """Whether to list a case: it is left out if it was harmless, or was handled as a protected core promises."""
    handled = case["outcome"] == "detected_with_alert" and case["key_cleared"] and case["next_job_right"] is not False
    return case["outcome"] != "unchanged" and not handled
