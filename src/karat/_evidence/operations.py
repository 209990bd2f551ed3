"""An operation on a secret key, as a campaign runs it: on its example, with a key of the campaign's choosing."""

from random import Random
from typing import Any

from karat._common.errors import InputError, unknown
from karat._evidence.target import ProbedCore
from karat._generated.registers import WINDOW_BYTES, Window
from karat._spec.build import Build
from karat._spec.cores import OPERATIONS
from karat._spec.fields import Bytes, integer_bytes
from karat._spec.operation import Operation, Values

SECRET_OPERATIONS = tuple(name for name, operation in OPERATIONS.items() if operation.key)


class Workload:
    """A key is an integer. `value` and `share` are what `split` makes of it."""

    def __init__(self, operation: Operation, build: Build) -> None:
        assert operation.key_field
        self._operation, self._key = operation, operation.key_field
        self._datapath = build.core.datapath
        self._curve = build.core.widest_nist_curve if operation.curve_field else None
        self._inputs = operation.example_on(self._curve)
        self._key_bits = 8 * (self._key.size if isinstance(self._key, Bytes) else integer_bytes(build.core.datapath))

    def draw_key(self, generator: Random) -> int:
        return generator.randrange(1, self._curve.n) if self._curve else generator.getrandbits(self._key_bits)

    def split(self, key: int, core: ProbedCore, generator: Random) -> tuple[Any, Any]:
        """The key as its field takes it, and no share; or on a protected core two fresh shares."""
        if not core.protected:
            return self._encoded(key), None
        share = generator.getrandbits(self._key_bits)
        return self._encoded(key ^ share), self._encoded(share)

    def set_up(self, core: ProbedCore) -> None:
        """Loads what does not depend on the key."""
        if self._curve:
            core.driver.slot_of(self._curve)

    def prepare(self, core: ProbedCore, value: Any, share: Any) -> None:
        """Runs the job that must come before the one under test, if there is one."""
        if self._operation.key and (preparation := self._operation.key.prepared_by):
            core.driver.run(preparation, self._with(value), share)
            # The memory's read register holds the last word of that job's public result, which differs with the key
            # and would look like a leak. Reading an operand replaces it.
            operand = min(
                window for window in self._operation.job_on(self._datapath, False).windows if window >= Window.OPERAND0
            )
            core.simulation.read(operand * WINDOW_BYTES)

    def run(self, core: ProbedCore, value: Any, share: Any) -> Values | None:
        """Runs the job under test. Gives its outputs, or None if the core calls the input invalid."""
        answer = core.driver.run(self._operation, self._with(value), share)
        return None if answer.status == "invalid" else answer.outputs

    def is_right(self, key: int, answer: Values | None) -> bool:
        return answer is not None and self._operation.oracle(self._with(self._encoded(key))).agrees(answer)

    def difference(self, key: int, answer: Values, other: Values) -> str | None:
        """Between two right answers. Only ECDSA has several, and a guessable nonce gives its key away, so show that."""
        if not (self._curve and {"r", "s"} == answer.keys()):
            return None
        digest, n = self._inputs["digest"], self._curve.n
        leftmost = int.from_bytes(digest) >> max(0, 8 * len(digest) - n.bit_length())
        nonce, usual = ((leftmost + each["r"] * key) * pow(each["s"], -1, n) % n for each in (answer, other))
        return f"the nonce is {nonce:x}, which differs in {(nonce ^ usual).bit_count()} bits"

    def _encoded(self, key: int) -> int | bytes:
        return key.to_bytes(self._key.size, "little") if isinstance(self._key, Bytes) else key

    def _with(self, value: Any) -> Values:
        return {**self._inputs, self._key.name: value}


def secret_operations(build: Build) -> list[str]:
    """The names of the build's operations on a secret key. Raises InputError if it has none."""
    if not (names := [name for name in build.names if name in SECRET_OPERATIONS]):
        raise InputError(f"{build.title} has no operation on a secret key")
    return names


def default_operation(build: Build) -> str:
    """Signing, where the build can sign, and otherwise its first operation on a secret key."""
    names = secret_operations(build)
    return next((name for name in names if name.endswith("_sign")), names[0])


def workload_of(build: Build, name: str) -> Workload:
    if name not in SECRET_OPERATIONS:
        raise unknown("operation on a secret key", name, secret_operations(build))
    return Workload(build.operation(name), build)
