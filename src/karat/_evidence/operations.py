"""An operation as a campaign runs it: on its example or on a hard case, with secrets of the campaign's choosing."""

import hashlib
from random import Random
from typing import Any, NamedTuple

from karat._common.errors import InputError, unknown
from karat._evidence.target import ProbedCore
from karat._generated.registers import WINDOW_BYTES, Outcome, Window
from karat._sim.driver import Answer
from karat._spec.build import Build
from karat._spec.cores import OPERATIONS
from karat._spec.fields import Bytes, Field, integer_bytes
from karat._spec.operation import HardCase, Operation, Values
from karat._spec.oracle import leftmost_bits

SECRET_OPERATIONS = tuple(name for name, operation in OPERATIONS.items() if operation.key)
EXAMPLE = HardCase("the example", {}, tests_leakage=True)


class Job(NamedTuple):
    inputs: Values
    masked: Values
    """The inputs as the core gets them: with `share`, their key is XORed with it."""
    share: Any


class Workload:
    def __init__(self, operation: Operation, build: Build, case: HardCase = EXAMPLE) -> None:
        self.operation, self.case, self._build = operation, case, build
        self._inputs = {**operation.example_on(build.core.example_curve), **case.changed}
        self._curve = self._inputs[operation.curve_field.name] if operation.curve_field else None
        self._secrets = [each for each in (operation.key_field, nonce_of(operation)) if each]

    @property
    def input_name(self) -> str:
        """The case's name, with what tells ECDSA's two series for the key apart."""
        return self.case.name + (", by RFC 6979" if self.operation.derives_nonce else "")

    def draw(self, generator: Random) -> Values:
        """A new key and nonce, as far as the operation takes them and the case leaves them open."""

        def secret(field: Field) -> Any:
            return generator.randrange(1, self._curve.n) if self._curve else self._random_like(field, generator)

        return {each.name: secret(each) for each in self._secrets if each.name not in self.case.changed}

    def job(self, secrets: Values, generator: Random) -> Job:
        """A protected core gets its key in two fresh shares, except beside a given nonce."""
        inputs, key = {**self._inputs, **secrets}, self.operation.key_field
        if key is None or not self._build.protected or nonce_of(self.operation):
            return Job(inputs, inputs, None)
        value, share = inputs[key.name], self._random_like(key, generator)
        masked = bytes(a ^ b for a, b in zip(value, share, strict=True)) if isinstance(value, bytes) else value ^ share
        return Job(inputs, inputs | {key.name: masked}, share)

    def set_up(self, core: ProbedCore) -> None:
        """Loads what does not depend on the key."""
        if self._curve:
            core.driver.slot_of(self._curve)

    def prepare(self, core: ProbedCore, job: Job) -> None:
        """Runs the job that must come before the one under test, if there is one."""
        if self.operation.key and (preparation := self.operation.key.prepared_by):
            core.driver.run(preparation, job.masked, job.share)
            # The memory's read register holds the last word of that job's public result, which differs with the key
            # and would look like a leak. Reading an operand replaces it.
            windows = self.operation.job_on(self._build.core.datapath, False).windows
            core.simulation.read(min(window for window in windows if window >= Window.OPERAND0) * WINDOW_BYTES)

    def run(self, core: ProbedCore, job: Job) -> Answer:
        return core.driver.run(self.operation, job.masked, job.share)

    def is_right(self, job: Job, answer: Answer) -> bool:
        """Whether the job has ended as its case must, and with outputs that OpenSSL confirms, where it can."""
        if answer.status != self.case.outcome.name.lower():
            return False
        can_confirm = self.case.outcome is Outcome.OK and self.case.has_oracle
        return not can_confirm or self.operation.oracle(job.inputs).agrees(answer.outputs)

    def follower(self) -> "Workload | None":
        """The operation that uses the key which this one has prepared, if the build has one."""
        users = (each for each in self._build.operations if each.key and each.key.prepared_by is self.operation)
        return next((Workload(each, self._build) for each in users), None)

    def difference(self, job: Job, outputs: Values, usual: Values) -> str:
        """Between two right signatures. A guessable nonce gives the key away, so this shows ECDSA's."""
        if self.operation.is_hedged:
            return f"R is {outputs['signature'][: len(outputs['signature']) // 2].hex()}"
        n, key = self._inputs["curve"].n, job.inputs["secret"]
        given = self._inputs
        digest = leftmost_bits(
            given["digest"] if "digest" in given else hashlib.new(str(given["hash"]), given["message"]).digest(), n
        )
        nonce, other = ((digest + each["r"] * key) * pow(each["s"], -1, n) % n for each in (outputs, usual))
        return f"the nonce is {nonce:x}, which differs in {(nonce ^ other).bit_count()} bits"

    def _random_like(self, field: Field, generator: Random) -> Any:
        if isinstance(field, Bytes):
            return generator.randbytes(field.size)
        return generator.getrandbits(8 * integer_bytes(self._build.core.datapath))


def nonce_of(operation: Operation) -> Field | None:
    return next((each for each in operation.inputs if getattr(each, "window", None) is Window.NONCE), None)


def with_variants(build: Build, name: str) -> list[Operation]:
    """The operation, and then its variants, except those that exist only for comparison."""
    operation = build.operation(name)
    return [operation, *(each for each in build.operations if each.variant_of is operation and not each.for_comparison)]


def workloads_of(build: Build, operation: Operation) -> list[Workload]:
    """On the example, and then on each hard case."""
    example = operation.example_on(build.core.example_curve)
    cases = operation.hard_cases(example) if operation.hard_cases else ()
    return [Workload(operation, build, case) for case in (EXAMPLE, *cases)]


def secret_operations(build: Build) -> list[str]:
    """The names of the build's operations on a secret key. Raises InputError if it has none."""
    if not (names := [name for name in build.names if name in SECRET_OPERATIONS]):
        raise InputError(f"{build.title} has no operation on a secret key")
    return names


def default_operation(build: Build) -> str:
    """Signing, where the build can sign, and otherwise its first operation on a secret key."""
    names = secret_operations(build)
    return next((name for name in names if name.endswith("_sign")), names[0])


def secret_operation(build: Build, name: str) -> Operation:
    if name not in SECRET_OPERATIONS:
        raise unknown("operation on a secret key", name, secret_operations(build))
    return build.operation(name)
