"""The leakage test and the fault campaign on the word-serial core, each beside a build that must fail it."""

from random import Random

import numpy as np
import pytest

from karat._evidence.faults import FaultCampaign
from karat._evidence.groups import parts_of
from karat._evidence.operations import Workload
from karat._evidence.single_trace import SingleTraceTest
from karat._evidence.target import Target, published_target
from karat._evidence.traces import Recorder
from karat._microcode.isa import Opcode

pytestmark = pytest.mark.long


def target_of(operation, protected):
    return Target("mini", protected, operations=(operation,), bits=256)


def recorder_of(operation, protected):
    target = target_of(operation, protected)
    return Recorder(target, Workload(target.described.operation(operation), target.described))


def test_the_count_of_toggles_skips_the_rom_and_nothing_else():
    memories = [each for each in published_target("mini", "protected").build.storage if each.words > 1]
    assert {("u_rom." in each.name, each.is_rom) for each in memories} == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("operation", "protected"), [("x25519", True), ("ed25519_keygen", True), ("point_mul", True), ("x25519", False)]
)
def test_the_control_registers_toggle_alike_for_every_key(operation, protected):
    recorder = recorder_of(operation, protected)
    runs = [
        run for run in recorder.course.runs if run.line.op is (Opcode.START_SHUFFLE if protected else Opcode.TEST_BIT)
    ]
    lines = [run.line for run in runs]
    busiest = max(dict.fromkeys(lines), key=lines.count)
    cycles = [run.cycle for run in runs if run.line is busiest]
    jobs = [(recorder.workload.draw(Random(key)), Random("the same entropy")) for key in range(3)]
    control = parts_of(recorder.target.build.storage)["control"]
    first, *others = (each.toggles.copy() for each in recorder.traces(jobs, [control], range(cycles[2], cycles[-3])))
    assert first.any()
    assert [np.array_equal(first, other) for other in others] == [protected] * 2


@pytest.mark.parametrize("protected", [False, True])
def test_one_trace_tells_only_the_plain_ladders_choices(protected):
    scores = SingleTraceTest(recorder_of("x25519", protected)).scores(Random(1))
    best = max(score.accuracy for score in scores if score)
    assert best < 0.6 if protected else best > 0.95


@pytest.mark.parametrize("protected", [False, True])
def test_upsets_spoil_only_the_plain_result(protected):
    result = FaultCampaign(target_of("x25519", protected), "x25519", trials=150).run()
    assert (result["wrong"] == 0) == protected
    assert not protected or (result["hung"], result["outcomes"]["detected_with_alert"] > 20) == (0, True)
