"""Flips one bit during a job, and judges what the host gets."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from random import Random

from karat._common.errors import CoreError
from karat._evidence.groups import part_of
from karat._evidence.listing import Course
from karat._evidence.operations import Workload
from karat._evidence.target import LONGEST_JOB, ProbedCore, Target
from karat._generated.registers import WINDOW_BYTES, WINDOWS, Outcome, Register, Window
from karat._sim.driver import Answer
from karat._sim.storage import Storage

OUTCOMES = "unchanged", "another_valid", "detected_with_alert", "detected_without_alert", "hung", "wrong"
PATIENCE = 4
"""A job has hung when it takes this many times as long as without the fault, and as the operation's example."""

_BUSY, _KEY_VALID, _WANTS_MESSAGE, _OUTCOME_SHIFT = 1, 4, 16, 8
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


def _is_newest(storage: Storage) -> bool:
    """Whether it holds the newest result. A word-serial core has no such register."""
    return (storage.module, storage.variable) == ("karat_register_file", "last_q")


def _is_rom(storage: Storage) -> bool:
    return ".u_rom." in storage.name and storage.words > 1


class FaultBench:
    """One job, with a key and entropy seeded by `name`. It runs once without a fault; `run` replays it with one.

    A job that is refused early may run to its end after a fault, so `usual_edges` gives the length of a whole one.
    """

    def __init__(self, core: ProbedCore, target: Target, workload: Workload, name: str, usual_edges: int = 0) -> None:
        self._core, self._simulation = core, core.simulation
        self._target, self._workload, self._name = target, workload, name
        self._follower = workload.follower()
        simulation, generator = core.simulation, Random(f"job {name}")
        self._secrets = workload.draw(generator)
        self._job = workload.job(self._secrets, generator)
        self._entropy: list[int] = []

        def draw() -> int:
            self._entropy.append(generator.getrandbits(32))
            return self._entropy[-1]

        simulation.offer_entropy(draw)
        workload.set_up(core)
        workload.prepare(core, self._job)
        self._entropy.clear()
        self._start, began = core.checkpoint(), simulation.edges
        with simulation.armed(LONGEST_JOB) as steps:
            results = simulation.record([each for each in simulation.storage.values() if _is_newest(each)], LONGEST_JOB)
            simulation.keep()
            self._answer = workload.run(core, self._job)
        if not workload.is_right(self._job, self._answer):
            raise CoreError(f"without any fault, {workload.operation.name} went wrong on {workload.case.name}")
        self.edges = simulation.edges - began
        self._deadline = PATIENCE * max(self.edges, usual_edges)
        self._steps, self.newest_results = steps[: simulation.cycles], results[: simulation.cycles]
        """The bytes of the field unit's newest result, after each cycle."""
        self._released = self._readable_results()

    def course(self) -> Course:
        return self._target.listing.follow(self._steps)

    def run(self, upset: Upset, thorough: bool = True) -> Trial:
        """If `thorough`, a detected fault is followed by a check that the key is gone, and by another job."""
        simulation, generator = self._simulation, Random(f"after {self._name}")
        self._core.restore(self._start)
        answer, error = None, None
        with simulation.armed():
            drawn = simulation.resume(upset.cycle, upset.register, upset.bit, self._deadline)
            entropy = chain(self._entropy[drawn:], iter(lambda: generator.getrandbits(32), None))
            simulation.continue_entropy(entropy.__next__)
            try:
                answer = self._workload.run(self._core, self._job)
            except CoreError as failure:
                error = str(failure)
            if simulation.rejoined:
                return Trial("unchanged", alert=False)
            status = self._finish()
            alert, hung = simulation.alerted, simulation.overdue
        if hung:
            return Trial("hung", alert)
        usual = self._answer
        if answer and (answer.status, answer.outputs) == (usual.status, usual.outputs):
            is_right = not self._port_misleads(status) and self._key_still_serves(generator)
            return Trial("unchanged" if is_right else "wrong", alert)
        if answer and answer.status != "invalid":
            if not self._is_another_valid(answer):
                return Trial("wrong", alert)
            return Trial(
                "another_valid", alert, difference=self._workload.difference(self._job, answer.outputs, usual.outputs)
            )
        if self._port_misleads(status):
            return Trial("wrong", alert, error)
        outcome = "detected_with_alert" if alert else "detected_without_alert"
        if not thorough:
            return Trial(outcome, alert, error)
        if _is_rom(simulation.storage[upset.register]):
            # Only configuring the FPGA again mends a ROM. Until then, a job that reads the word must fail.
            simulation.flip(upset.register, upset.bit)
        return Trial(outcome, alert, error, self._key_is_cleared(), self._takes_a_job(generator))

    def _finish(self) -> int:
        """Returns STATUS once the core is idle. A fault in the port can make the driver return while the job runs."""
        simulation, status = self._simulation, 0
        simulation.tick(_LAST_CYCLES)
        while not simulation.overdue and (status := simulation.read(Register.STATUS)[1]) & _BUSY:
            if status & _WANTS_MESSAGE:
                simulation.call_driver("abort")
            simulation.tick(64)
        return status

    def _is_another_valid(self, answer: Answer) -> bool:
        depends_on_entropy = self._workload.operation.checked_by is not None
        return depends_on_entropy and self._workload.is_right(self._job, answer)

    def _port_misleads(self, status: int) -> bool:
        """A host need not use our driver, nor heed the outcome. So whatever the port gives counts as released."""
        if status >> _OUTCOME_SHIFT & 0xFF == Outcome.OK and self._answer.status != "ok":
            return True
        return any(word not in (0, self._released.get(offset)) for offset, word in self._readable_results().items())

    def _readable_results(self) -> dict[int, int]:
        words = {}
        for offset in range(Window.RESULT0 * WINDOW_BYTES, WINDOWS * WINDOW_BYTES, 4):
            accepted, word = self._simulation.read(offset)
            if accepted or word:
                words[offset] = word
        return words

    def _key_still_serves(self, generator: Random) -> bool:
        """A job that prepares a key may give the right answer, and yet keep a wrong key. So the key is tried out."""
        if self._follower is None:
            return True
        job = self._follower.job(self._secrets, generator)
        with suppress(CoreError):
            return self._follower.is_right(job, self._follower.run(self._core, job))
        return True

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
        job = self._workload.job(self._workload.draw(generator), generator)
        with suppress(CoreError):
            self._workload.prepare(self._core, job)
            return self._workload.is_right(job, self._workload.run(self._core, job))
        return False
