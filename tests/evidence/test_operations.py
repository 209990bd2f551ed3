from random import Random

import pytest

from karat import Curve
from karat._evidence.operations import Workload, with_variants, workloads_of
from karat._evidence.target import ProbedCore, Target
from karat._sim.driver import Answer
from karat._spec.build import Build
from karat._spec.cores import CORES
from karat._spec.operations.weierstrass import ECDSA_SIGN
from support.weierstrass import sign

P256 = Curve.named("P-256")


def test_the_ecdsa_oracle_takes_any_valid_signature_and_finds_its_nonce():
    workload = Workload(ECDSA_SIGN, Build.of("weierstrass256"))
    job = workload.job({"secret": 12345}, Random(0))
    first, second = (dict(zip("rs", sign(P256, 12345, job.inputs["digest"], k), strict=True)) for k in (0xF00, 0xF03))

    def is_right(outputs):
        return workload.is_right(job, Answer("ok", outputs, 1))

    assert [is_right(each) for each in (first, second)] == [True, True]
    assert not any(is_right(each) for each in (first | {"s": second["s"]}, {"r": 0, "s": 0}))
    assert workload.difference(job, second, first) == "the nonce is f03, which differs in 2 bits"


@pytest.mark.long
@pytest.mark.parametrize("name", CORES)
def test_every_hard_case_ends_as_it_says_on_a_protected_core(name):
    target, generator = Target(name, protected=True), Random(1)
    build = target.described
    with ProbedCore(target) as core:
        for operation in (each for name in build.names for each in with_variants(build, name)):
            for workload in workloads_of(build, operation):
                job = workload.job(workload.draw(generator), generator)
                workload.prepare(core, job)
                assert workload.is_right(job, workload.run(core, job)), (operation.name, workload.case.name)
