"""An upset in a value on its way into a result window, at both ends of each word."""

import pytest

from karat._evidence.operations import Workload
from karat._evidence.target import ProbedCore, Target
from karat._evidence.trial import FaultBench, Upset
from karat._microcode.isa import WORD_BITS, Opcode
from karat._microcode.windows import RESULTS

pytestmark = pytest.mark.long

EXECUTE = 2


@pytest.mark.parametrize(
    ("core", "operation"),
    [
        # Ed448 makes this core's result window a word longer than X448's answer.
        pytest.param("curve448", "x448", marks=pytest.mark.probes),
        ("curve448", "ed448_keygen"),
        ("curve448", "ed448_sign"),
        ("weierstrass256", "point_mul"),
        ("weierstrass256", "ecdsa_sign"),
        ("weierstrass256", "ecdsa_verify"),
    ],
)
def test_no_stray_bit_reaches_the_host(core, operation):
    target = Target(core, protected=True)
    operand = next(each for each in target.build.storage if each.name.endswith("u_registers.b_o"))
    lines = target.described.image.rom.lines
    with ProbedCore(target) as probed:
        bench = FaultBench(probed, target, Workload(target.described.operation(operation), target.described), "test")
        upsets = [
            # A store reads its register anew for each word.
            Upset(operand.name, bit, run.cycle + EXECUTE + word)
            for run in bench.course().runs
            if run.line.op is Opcode.STORE and (step := lines[run.line.address].step).dest.window in RESULTS
            for word in range(step.words)
            for bit in (WORD_BITS * word, min(WORD_BITS * (word + 1), operand.width) - 1)
        ]
        outcomes = {bench.run(upset, thorough=False).outcome for upset in upsets}
    assert "detected_with_alert" in outcomes
    assert not outcomes & {"wrong", "hung"}
