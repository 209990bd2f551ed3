"""A campaign of aimed upsets, over a build's operations and their hard cases."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import count
from math import ceil, isfinite
from random import Random
from typing import Any

from karat._common.errors import InputError
from karat._evidence.aims import AIMS, Aims
from karat._evidence.chunks import Advance, Chunk, run_chunks
from karat._evidence.groups import class_of
from karat._evidence.operations import EXAMPLE, Workload, with_variants, workloads_of
from karat._evidence.serial_aims import SerialAims
from karat._evidence.target import ProbedCore, Target
from karat._evidence.trial import OUTCOMES, FaultBench, Trial, Upset

DEFAULT_MINUTES = 5.0
THOROUGH_EVERY = 100
"""One trial in this many checks, after a detected fault, that the key is gone and that the core takes another job."""

# The example gets this many times a hard case's share of the campaign.
_EXAMPLE_WEIGHT = 3
# A key serves until the trials have taken as long as this many whole jobs.
_JOBS_FOR_A_KEY = 30
# What a trial costs besides its simulation, in clock edges.
_EDGES_OF_A_TRIAL = 300
_MOST_CASES = 10
"""For each input, how many unusual trials are listed."""


@dataclass(frozen=True)
class FaultCampaign:
    """The seed fixes the order of the trials. `trials` says how far to go, or else `minutes` of processor time do."""

    target: Target
    operation: str | None = None
    """By default all."""
    minutes: float = DEFAULT_MINUTES
    trials: int | None = None
    seed: int = 0
    resumable: bool = False

    def __post_init__(self) -> None:
        if self.operation is not None:
            self.target.described.operation(self.operation)
        if not (isfinite(self.minutes) and self.minutes > 0):
            raise InputError("the minutes must be a number above 0")
        if self.trials is not None and self.trials < 1:
            raise InputError("a campaign needs at least 1 trial")

    def run(self) -> dict[str, Any]:
        target = self.target
        classes = {class_of(each) for each in target.build.storage}
        length = (
            f"{self.trials:,} faults" if self.trials else f"faults for {ceil(60 * self.minutes):,} processor seconds"
        )
        title = f"Injecting {length} in the {target.build_name} {target.core}"
        settings = ("faults", self, target.rtl_hash) if self.resumable else None
        done = sorted(run_chunks(title, self._chunks(), self._inject, settings), key=lambda each: each[0].number)
        inputs = [json.loads(packed) for _, packed in done]

        def total(field: str, operation: str | None = None) -> Counter[str]:
            return sum((Counter(each[field]) for each in inputs if operation in (None, each["operation"])), Counter())

        def counts(outcomes: Counter[str]) -> dict[str, int]:
            return {"trials": outcomes.total(), "wrong": outcomes["wrong"], "hung": outcomes["hung"]}

        outcomes, aims, routines = total("outcomes"), total("aims"), {name for each in inputs for name in each["ran"]}
        return {
            "core": target.core,
            "build": target.build_name,
            "rtl": target.rtl_hash,
            "seed": self.seed,
            "minutes": None if self.trials else self.minutes,
            **counts(outcomes),
            "outcomes": {outcome: outcomes[outcome] for outcome in OUTCOMES},
            "aims": {aim: aims[aim] for aim in AIMS},
            "operations": {
                name: {"inputs": number, **counts(total("outcomes", name))}
                for name, number in Counter(each["operation"] for each in inputs).items()
            },
            "keys": sum(each["keys"] for each in inputs),
            "routines": {"total": len(routines), "missed": sorted(routines - total("routines").keys())},
            "classes": {"total": len(classes), "missed": sorted(classes - total("classes").keys())},
            "followed_up": {name: total("followed_up")[name] for name in ("trials", "key_cleared", "next_job_right")},
            "cases": [case for each in inputs for case in each["cases"]],
        }

    def replay(self, case: dict[str, Any]) -> Trial:
        """Repeats one of the `cases` that `run` returned."""
        with ProbedCore(self.target) as core:
            bench = next(self._benches(core, self._workloads[f"{case['operation']}: {case['input']}"], case["key"]))
            return bench.run(Upset(case["register"], case["bit"], case["cycle"]))

    @cached_property
    def _workloads(self) -> dict[str, Workload]:
        build = self.target.described
        names = build.names if self.operation is None else [self.operation]
        workloads = (
            each for name in names for kind in with_variants(build, name) for each in workloads_of(build, kind)
        )
        return {f"{each.operation.name}: {each.case.name}": each for each in workloads}

    def _chunks(self) -> list[Chunk]:
        """One for each input, whose size is its share of the trials or seconds. The operations get equal shares."""
        weights = {name: _EXAMPLE_WEIGHT if each.case is EXAMPLE else 1 for name, each in self._workloads.items()}
        kinds = {name: each.operation.variant_of or each.operation for name, each in self._workloads.items()}
        totals = Counter(kind for name, kind in kinds.items() for _ in range(weights[name]))
        size, shared, chunks = self.trials or ceil(60 * self.minutes), 0.0, []
        for number, (name, weight) in enumerate(weights.items()):
            before, shared = shared, shared + size * weight / totals[kinds[name]] / len(totals)
            # However short the time, every input gets some.
            chunks.append(Chunk(name, number, max(round(shared) - round(before), 0 if self.trials else 1)))
        return [chunk for chunk in chunks if chunk.size]

    def _benches(self, core: ProbedCore, workload: Workload, first_key: int = 0) -> Iterator[FaultBench]:
        """The job, with one key after another. Each begins from the state after reset, so that it can be replayed."""
        start, usual_edges = core.checkpoint(), 0
        if workload.case is not EXAMPLE:
            usual_edges = FaultBench(core, self.target, Workload(workload.operation, self.target.described), "").edges
        for key in count(first_key):
            core.restore(start)
            yield FaultBench(core, self.target, workload, f"{self.seed} {workload.case.name} {key}", usual_edges)

    def _inject(self, chunk: Chunk, advance: Advance) -> bytes:
        workload = self._workloads[chunk.series]
        tallies: dict[str, Counter[str]] = {
            name: Counter() for name in ("outcomes", "aims", "routines", "classes", "followed_up")
        }
        cases: list[dict[str, Any]] = []
        with ProbedCore(self.target) as core:
            simulation, benches = core.simulation, self._benches(core, workload)
            bench, key = next(benches), 0
            course = bench.course()
            kind = SerialAims if self.target.described.core.datapath.is_serial else Aims
            streams = kind(self.target, course, bench.newest_results, Random(f"{self.seed} {chunk.series}")).upsets()
            # Each aim gets an equal share of the simulated cycles, which keeps the order independent of the machine.
            spent, keyed_at = dict.fromkeys(streams, 0), simulation.edges
            began, done = time.thread_time(), 0
            while spent and done < chunk.size:
                aim = min(spent, key=spent.__getitem__)
                if (upset := next(streams[aim], None)) is None:
                    del spent[aim]
                    continue
                if workload.operation.key and simulation.edges - keyed_at > _JOBS_FOR_A_KEY * bench.edges:
                    bench, key, keyed_at = next(benches), key + 1, simulation.edges
                number, before = tallies["outcomes"].total(), simulation.edges
                trial = bench.run(upset, thorough=False)
                spent[aim] += simulation.edges - before + _EDGES_OF_A_TRIAL
                if trial.error and number >= THOROUGH_EVERY * tallies["followed_up"]["trials"]:
                    trial = bench.run(upset)
                    checks = {"key_cleared": trial.key_cleared, "next_job_right": trial.next_job_right}
                    tallies["followed_up"].update(["trials", *(name for name, holds in checks.items() if holds)])

                routine = course.lines[upset.cycle].routine
                hit = trial.outcome, aim, routine, class_of(simulation.storage[upset.register])
                for tally, name in zip(tallies.values(), hit, strict=False):
                    tally[name] += 1
                if _is_unusual(trial):
                    place = {"operation": workload.operation.name, "input": workload.case.name, "key": key, "aim": aim}
                    found = {**place, **asdict(upset), "routine": routine, **asdict(trial)}
                    cases.append({name: value for name, value in found.items() if value is not None})
                reached = number + 1 if self.trials else min(int(time.thread_time() - began), chunk.size)
                for _ in range(done, reached):
                    advance()
                done = reached
        cases.sort(key=lambda case: -OUTCOMES.index(case["outcome"]))
        ran = sorted({line.routine for line in course.lines})
        summary = {"operation": workload.operation.name, "keys": key + 1, "ran": ran, "cases": cases[:_MOST_CASES]}
        return json.dumps(summary | tallies).encode()


def _is_unusual(trial: Trial) -> bool:
    """A trial is usual if it was harmless, or was handled as a protected core promises."""
    is_handled = trial.outcome == "detected_with_alert" and False not in (trial.key_cleared, trial.next_job_right)
    return trial.outcome != "unchanged" and not is_handled
