import numpy as np

from karat._evidence.listing import Listing
from karat._microcode.encode import Line, Rom
from karat._microcode.ir import Routine
from karat._microcode.isa import Instruction, Opcode, Service
from karat._spec.build import Build

ROUTINES = {
    None: [Opcode.JUMP],
    Routine("job", []): [Opcode.CALL, Opcode.CALL, Opcode.HALT],
    Routine("reveal", [], exposes="unmasking"): [Opcode.CALL, Opcode.RETURN],
    Routine("helper", []): [Opcode.SERVICE, Opcode.RETURN],
}
ROM = Rom([Line(Instruction(op), op.name.lower(), routine) for routine, ops in ROUTINES.items() for op in ops])


def test_a_callee_is_exposed_only_below_an_exposed_routine():
    # Each instruction, with the next address in each of its cycles. The service stalls.
    helper = [(6, [7, 7, 7])]
    run = [(0, [1, 1]), (1, [2, 6]), *helper, (7, [8, 2]), (2, [3, 4])]
    run += [(4, [5, 6]), *helper, (7, [8, 5]), (5, [6, 3]), (3, [4])]
    steps = [(0, 0)] + [(after, 0 if at == 6 else step) for at, nexts in run for step, after in enumerate(nexts)]
    course = Listing(ROM).follow(np.array([*steps, steps[-1]], np.uint32))
    assert [line.address for line in course.lines[2:]] == [at for at, nexts in run for _ in nexts]
    exposed = [line and (line.routine, line.exposure) for line in course.exposed_by[2:]]
    assert exposed == [None] * 11 + [("reveal", "unmasking")] * 9 + [None]
    assert (course.lines[-1].routine, course.lines[-1].instruction) == ("job", "halt")


def test_the_exposed_routines_and_the_services_come_from_the_compiler():
    lines = Listing(Build.of("x448", protected=True).image.rom).lines
    assert {(line.routine, line.exposure) for line in lines if line.exposure} == {("_release", "unmasking")}
    assert {line.service for line in lines} == {
        None,
        Service.SEED,
        Service.ENTROPY,
        Service.TESTED_ENTROPY,
        Service.REFRESH,
        Service.ADD_CLAMPED,
    }
