"""The jobs that the benchmark times, each on a core and in OpenSSL: the example of each operation's description."""

import time
import timeit
from collections.abc import Iterator
from dataclasses import dataclass, replace

from karat._api.core import Core
from karat._common.curves import Curve
from karat._common.errors import CoreError
from karat._microcode.datapath import Montgomery
from karat._spec.cores import CORES, NamedCore
from karat._spec.operation import Operation, Values
from karat._spec.operations.hashed_ecdsa import ECDSA_SIGN_MESSAGE_DETERMINISTIC, ECDSA_VERIFY_MESSAGE
from karat._spec.operations.hashing import HASH
from karat._spec.operations.weierstrass import ECDSA_SIGN, ECDSA_SIGN_WITH_NONCE

_VARIANTS_ON_THE_WIDEST = ECDSA_SIGN_WITH_NONCE, ECDSA_SIGN_MESSAGE_DETERMINISTIC, ECDSA_VERIFY_MESSAGE


@dataclass(frozen=True)
class Workload:
    title: str
    operation: Operation
    inputs: Values
    is_charted: bool = True
    """Another curve, or a variant, runs much the same program as the widest curve, and needs no chart of its own."""
    comb_cycles: int = 0
    """What the building of the curve's comb took, for the first workload that uses it."""

    def run(self, core: Core) -> tuple[int, int]:
        """The cycles of the job, and those from the driver's first access to its last."""
        began = core._simulation.edges
        answer = core._driver.run(self.operation, self.inputs)
        on_bus = core._simulation.edges - began
        if (
            answer.cycles is None
            or answer.status != "ok"
            or not self.operation.oracle(self.inputs).agrees(answer.outputs)
        ):
            raise CoreError(f"OpenSSL disagrees with the {core.name} core on {self.title}")
        return answer.cycles, on_bus

    def openssl_us(self) -> float:
        """Processor time, of the quickest of several batches."""
        calls, work = 50, self.operation.oracle(self.inputs).work
        return 1e6 * min(timeit.repeat(work, timer=time.process_time, repeat=7, number=calls)) / calls


def workloads(core: Core) -> Iterator[Workload]:
    """Each comes with its curve loaded and its key prepared, so run it before taking the next."""
    operations, widest = core._build.operations, core._build.core.example_curve
    timed = [each for each in operations if each.variant_of is None or each.for_comparison]
    for operation in (each for each in timed if not each.curve_field):
        example = operation.example_on(None)
        title = f"SHA-256 of {len(example['message']) // 1024} KiB" if operation is HASH else operation.title
        yield _ready(core, Workload(title, operation, example, operation is not HASH))
    on_curves = [each for each in timed if each.curve_field]
    variants = [each for each in _VARIANTS_ON_THE_WIDEST if each in operations]
    for name, curve in _own_curves(core._build.core).items() if on_curves else ():
        slot = core._driver.slot_of(curve)
        for operation in on_curves + variants * (curve is widest):
            # "ECDSA signing" becomes "P-256 signing".
            title, is_charted = f"{name} {operation.title.partition(' ')[2]}", curve is widest and operation in timed
            workload = Workload(title, operation, operation.example_on(curve), is_charted)
            if operation is ECDSA_SIGN and core._driver.builds_combs:
                if curve is widest:
                    core._driver.builds_combs = False
                    yield replace(workload, title=f"{title}, by the ladder", is_charted=False)
                    core._driver.builds_combs = True
                workload = replace(workload, comb_cycles=core._driver.curves.build_comb(slot))
            yield _ready(core, workload)


def _ready(core: Core, workload: Workload) -> Workload:
    if (key := workload.operation.key) and key.prepared_by:
        core._driver.run(key.prepared_by, workload.inputs)
    return workload


def _own_curves(core: NamedCore) -> dict[str, Curve]:
    """The NIST curves that fit this core and no narrower one, and secp256k1 where the core has a quick path for it.

    A word-serial core has them all.
    """
    if core.datapath.is_serial:
        return core.nist_curves or {f"P-{curve.bits}": curve for curve in [core.example_curve] if curve}
    narrower = max((other.curve_bits for other in CORES.values() if other.curve_bits < core.curve_bits), default=0)
    curves = {name: curve for name, curve in core.nist_curves.items() if curve.bits > narrower}
    field, koblitz = core.datapath.field, Curve.named("secp256k1")
    return curves | (
        {"secp256k1": koblitz} if isinstance(field, Montgomery) and koblitz.p in field.folded_primes else {}
    )
