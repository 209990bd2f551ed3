"""All the power tests of one operation, on the simulated toggles of a core's registers."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import sqrt
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from karat._common.errors import CoreError, InputError
from karat._evidence.chunks import Advance, Chunk, run_chunks
from karat._evidence.fixed_vs_random import FixedVersusRandom
from karat._evidence.groups import PARTS, parts_of
from karat._evidence.listing import Line
from karat._evidence.operations import Workload, nonce_of, secret_operation, with_variants, workloads_of
from karat._evidence.single_trace import SingleTraceTest
from karat._evidence.target import Target
from karat._evidence.traces import Recorder
from karat._programs.protected.masking import NONCE_ONLY

THRESHOLD = 4.5
GROUPS = "all", *PARTS[:-1]
FEWEST_TRACES = 20
SMOKE_TEST_BELOW = 1000

# A hard case gets a quarter of the traces. Below 100, t is so far from normal that it would raise false alarms.
_SHARE_OF_A_HARD_CASE, _FEWEST_FOR_A_HARD_CASE = 4, 100
_TRACES_OF_A_CONTROL = 40
_WORST_SHOWN = 10


@dataclass(frozen=True)
class LeakageTest:
    target: Target
    operation: str
    traces: int
    """The number of traces in each of the two sets. Half of a set's traces have the fixed secret."""
    seed: int = 0
    resumable: bool = False

    def __post_init__(self) -> None:
        secret_operation(self.target.described, self.operation)
        if self.traces < FEWEST_TRACES:
            raise InputError(f"a set needs at least {FEWEST_TRACES} traces")

    @cached_property
    def series(self) -> list[FixedVersusRandom]:
        """The key on the example and on a peer's worst inputs; and the variants that take or derive a nonce."""
        build = self.target.described
        operation, *variants = with_variants(build, self.operation)
        assert operation.key_field
        example, *hard = (each for each in workloads_of(build, operation) if each.case.tests_leakage)
        fewer = max(self.traces // _SHARE_OF_A_HARD_CASE, min(self.traces, _FEWEST_FOR_A_HARD_CASE))
        wanted = [
            (example, operation.key_field.name, self.traces),
            *[(Workload(each, build), nonce.name, self.traces) for each in variants if (nonce := nonce_of(each))][:1],
            *[(Workload(each, build), operation.key_field.name, fewer) for each in variants if each.derives_nonce][:1],
            *((each, operation.key_field.name, fewer) for each in hard),
        ]
        return [
            FixedVersusRandom(Recorder(self.target, workload), secret, traces, self.seed, resumable=self.resumable)
            for workload, secret, traces in wanted
        ]

    def run(self) -> "Leakage":
        """Raises CoreError if a control shows no leak, since the test then proves nothing."""
        first_of_secret = {each.secret: each for each in reversed(self.series)}
        controls = {}
        for secret, series in reversed(first_of_secret.items()):
            control = _tested(replace(series, traces=_TRACES_OF_A_CONTROL, is_control=True))
            if control.max_t <= THRESHOLD:
                raise CoreError(f"{control.series.title} shows no leak, so this test could not find one")
            controls[secret] = control.max_t
        return Leakage(self, [_tested(each) for each in self.series], controls, self.single_trace())

    def single_trace(self) -> dict[str, Any]:
        """The best score of the classifier for each group, and where the best of all was found."""
        tests = [SingleTraceTest(each.recorder) for each in self.series]

        def classify(chunk: Chunk, advance: Advance) -> bytes:
            workload = self.series[chunk.number].recorder.workload
            best: dict[str, dict[str, Any]] = {}
            for score in tests[chunk.number].scores(Random(f"{self.seed} {chunk}")):
                if score is None:
                    advance()
                elif score.accuracy > best.get(score.group, {"accuracy": -1})["accuracy"]:
                    found = {"accuracy": round(score.accuracy, 3), "group": score.group, "choice": score.choice}
                    best[score.group] = found | {"input": workload.input_name, **_place(score.site)}
            return json.dumps(list(best.values())).encode()

        chunks = [Chunk(self.series[at].title, at, test.traces) for at, test in enumerate(tests) if test.traces]
        settings = ("single trace", self.target, self.target.rtl_hash, self.operation, self.seed)
        done = run_chunks("Classifying single traces", chunks, classify, settings if self.resumable else None)
        scores = [each for _, packed in sorted(done, key=lambda each: each[0].number) for each in json.loads(packed)]
        scores.sort(key=lambda each: each["accuracy"])
        return {"groups": {each["group"]: each["accuracy"] for each in scores}, "worst": scores[-1] if scores else None}

    def worst_registers(self, series: int, cycles: Sequence[int], most: int = 4) -> dict[int, dict[str, float]]:
        """Runs the traces of one of `series` again, and tests each register alone in these cycles."""
        storage, cycles = self.target.build.storage, sorted(set(cycles))
        t = self.series[series].smaller_t([[each] for each in storage], cycles, total=False)
        return {
            cycle: {storage[worst].name: _rounded(row[worst]) for worst in np.argsort(-row, kind="stable")[:most]}
            for cycle, row in zip(cycles, t, strict=True)
        }


@dataclass(frozen=True)
class Tested:
    series: FixedVersusRandom
    groups: tuple[str, ...]
    t: NDArray[np.float64]
    """By cycle and group, the smaller |t| of the two sets."""

    @cached_property
    def _exposed_by(self) -> list[Line | None]:
        """A routine that shows only the nonce is left out only where the nonce is tested, or follows from the key."""
        tests_nonce = self.series.secret == NONCE_ONLY or self.series.recorder.workload.operation.derives_nonce
        lines = self.series.recorder.course.exposed_by
        return [line if line and (tests_nonce or line.exposure != NONCE_ONLY) else None for line in lines]

    @cached_property
    def counted(self) -> NDArray[np.float64]:
        """`t`, with zeros in the cycles that are left out."""
        return np.where(np.array([line is None for line in self._exposed_by])[:, None], self.t, 0.0)

    @property
    def max_t(self) -> float:
        return _rounded(self.counted.max())

    def left_out(self) -> list[dict[str, Any]]:
        ranges, first = [], 0
        for cause, run in groupby((line.exposure, line.routine) if line else None for line in self._exposed_by):
            end = first + sum(1 for _ in run)
            if cause:
                max_t = _rounded(self.t[first:end].max())
                ranges.append(
                    {"first": first, "last": end - 1, "reason": cause[0], "routine": cause[1], "max_t": max_t}
                )
            first = end
        return ranges


def _tested(series: FixedVersusRandom) -> Tested:
    parts, cycles = parts_of(series.recorder.target.build.storage), range(len(series.recorder.course.lines))
    return Tested(series, ("all", *parts)[:-1], series.smaller_t(list(parts.values()), cycles, total=True))


@dataclass(frozen=True)
class Leakage:
    test: LeakageTest
    tested: list[Tested]
    controls: dict[str, float]
    """For each secret, the max_t that it shows when the entropy is the same in every trace."""
    single_trace: dict[str, Any]

    def summary(self) -> dict[str, Any]:
        test, first, storage = self.test, self.tested[0], self.test.target.build.storage
        members = {"all": list(storage), **parts_of(storage)}
        by_group = np.max([each.counted.max(axis=0) for each in self.tested], axis=0)
        worst_score = self.single_trace["worst"]
        return {
            "core": test.target.core,
            "build": test.target.build_name,
            "operation": test.operation,
            "rtl": test.target.rtl_hash,
            "seed": test.seed,
            "traces": test.traces,
            "smoke_test": test.traces < SMOKE_TEST_BELOW,
            "least_shift": least_shift(test.traces),
            "cycles": len(first.t),
            "threshold": THRESHOLD,
            "max_t": _rounded(by_group.max()),
            "single_trace_accuracy": worst_score and worst_score["accuracy"],
            "groups": {
                name: {
                    "bits": sum(each.bits for each in members[name]),
                    "max_t": _rounded(t),
                    "single_trace_accuracy": self.single_trace["groups"].get(name),
                }
                for name, t in zip(first.groups, by_group, strict=True)
            },
            "series": [
                {
                    "secret": each.series.secret,
                    "input": each.series.recorder.workload.input_name,
                    "traces": each.series.traces,
                    "least_shift": least_shift(each.series.traces),
                    "max_t": each.max_t,
                    "left_out": each.left_out(),
                }
                for each in self.tested
            ],
            "controls": self.controls,
            "single_trace": worst_score,
            "leaking_cycles": dict(
                Counter(
                    each.series.recorder.course.lines[cycle].routine
                    for each in self.tested
                    for cycle in np.flatnonzero(each.counted.max(axis=1) > THRESHOLD)
                )
            ),
            "worst": self._worst_cycles(),
            "left_out": first.left_out(),
        }

    def _worst_cycles(self) -> list[dict[str, Any]]:
        """At most one for each instruction."""
        peaks = [
            (t, at, cycle) for at, each in enumerate(self.tested) for cycle, t in enumerate(each.counted.max(axis=1))
        ]
        worst: dict[int, dict[str, Any]] = {}
        for t, at, cycle in sorted(peaks, key=lambda peak: -peak[0]):
            if len(worst) == _WORST_SHOWN or not t:
                break
            tested = self.tested[at]
            line, group = tested.series.recorder.course.lines[cycle], tested.groups[tested.counted[cycle].argmax()]
            worst.setdefault(
                line.address, {"series": at, "cycle": cycle, "group": group, "t": _rounded(t), **_place(line)}
            )
        return list(worst.values())


def least_shift(traces: int) -> float:
    """The difference of the two means, in standard deviations, that a set of so many traces shows as the threshold."""
    return round(2 * THRESHOLD / sqrt(traces), 2)


def _place(line: Line) -> dict[str, Any]:
    return {"address": line.address, "routine": line.routine, "instruction": line.instruction}


def _rounded(t: float) -> float:
    """Rounds up to two decimals, so that a t above the threshold never appears to be within it."""
    return float(np.ceil(100 * t) / 100)
