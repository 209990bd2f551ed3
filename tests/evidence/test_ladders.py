"""Two exact properties of the protected ladders and comb, which no statistic of the first order would show."""

from random import Random

import numpy as np
import pytest

from karat._evidence.groups import parts_of
from karat._evidence.operations import Workload
from karat._evidence.target import Target
from karat._evidence.traces import Recorder
from karat._microcode.isa import Opcode

pytestmark = pytest.mark.long

JOBS = {"x448": "x448", "weierstrass256": "point_mul", "curve448": "ed448_sign"}


def recorder_of(core, protected):
    target = Target(core, protected=protected)
    return Recorder(target, Workload(target.described.operation(JOBS[core]), target.described))


def rounds_of(recorder, protected):
    """The cycles from the third secret choice to the last but two."""
    op = Opcode.START_SHUFFLE if protected else Opcode.TEST_BIT
    runs = [run for run in recorder.course.runs if run.line.op is op]
    lines = [run.line for run in runs]
    busiest = max(lines, key=lines.count)
    cycles = [run.cycle for run in runs if run.line == busiest]
    return range(cycles[2], cycles[-3])


@pytest.mark.parametrize(("core", "protected"), [*((core, True) for core in JOBS), ("x448", False)])
def test_the_control_registers_toggle_alike_for_every_key(core, protected):
    recorder = recorder_of(core, protected)
    jobs = [(recorder.workload.draw(Random(key)), Random("the same entropy")) for key in range(3)]
    control = parts_of(recorder.target.build.storage)["control"]
    first, *others = (each.toggles.copy() for each in recorder.traces(jobs, [control], rounds_of(recorder, protected)))
    assert first.any()
    assert [np.array_equal(first, other) for other in others] == [protected] * 2


@pytest.mark.parametrize(("core", "protected"), [("x448", True), ("weierstrass256", True), ("x448", False)])
def test_a_peer_can_foresee_no_factor_of_a_ladder(core, protected):
    """Otherwise it could choose a point for which one flipped bit gives another valid state."""
    recorder = recorder_of(core, protected)
    storage, cycles = recorder.target.build.storage, rounds_of(recorder, protected)[2000:3000]
    multiplies = [
        run.cycle + 1 for run in recorder.course.runs if run.cycle in cycles and "MULTIPLY" in run.line.op.name
    ]
    foreseen = set()
    for operand in "a_o", "b_o":
        register = [each for each in storage if (each.module, each.variable) == ("karat_register_file", operand)]
        jobs = [(recorder.workload.draw(Random(seed)), Random(seed)) for seed in range(2)]
        first, second = (each.recorded[multiplies] for each in recorder.traces(jobs, [register], [0], register))
        foreseen |= {bytes(one) for one, other in zip(first, second, strict=True) if np.array_equal(one, other)}
    # The plain ladder multiplies by u and by A24. On a Weierstrass curve, R^2 only converts a random factor.
    assert len(foreseen) == ((core == "weierstrass256") if protected else 2)
