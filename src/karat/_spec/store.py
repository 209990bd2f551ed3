"""The commands of the key store and the entropy input, whose answers depend on what a core holds.

A job names them by the five STORE_OPERATIONS. Which commands stand behind each follows from a build's kinds of key.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from karat._generated.registers import Outcome
from karat._microcode.datapath import Datapath
from karat._microcode.firmware import Formula, Job, KeyKind, KeyUse
from karat._microcode.program import Program
from karat._microcode.services import check_entropy
from karat._programs import curve_names, generation, loaded_comb
from karat._programs.exchange import CURVE_448, CURVE_25519
from karat._spec.operation import Operation
from karat._spec.operations.eddsa import ED448_KEYGEN, ED25519_KEYGEN
from karat._spec.operations.exchange import X448, X25519
from karat._spec.operations.weierstrass import ECDH_KEY, ECDSA_KEY, ECDSA_ONCE_KEY, POINT_MUL

STORE_OPERATIONS = "key_generate", "key_load", "key_public", "key_lock", "key_erase"


@dataclass(frozen=True, eq=False)
class Command:
    name: str
    code: int
    summary: str
    use: KeyUse
    formulas: tuple[Formula, Formula] | None = None
    """The plain one and the protected one, unless the port does the work."""
    kind: KeyKind | None = None
    like: Operation | None = None
    """The operation whose windows it uses."""
    needs_curve: bool = False

    def job_on(self, datapath: Datapath, protected: bool) -> Job:
        windows = self.like.job_on(datapath, protected).windows if self.like else {}
        formula = self.formulas[protected] if self.formulas else None
        return Job(self.name, self.code, formula, windows, self.use, self.kind, self.needs_curve, is_optional=True)


def _test_entropy(program: Program) -> None:
    check_entropy(program)
    program.report(Outcome.OK)


def _generating(code: int, derive: Operation, generate: Callable[[Formula, Program], None]) -> Command:
    """For a kind of key whose public half comes from `derive`."""
    assert derive.key
    assert derive.protected
    kind, formulas = derive.key.kind, (partial(generate, derive.plain), partial(generate, derive.protected))
    summary = f"Makes a key of kind {kind.name.upper()}; RESULT0 = its public key"
    return Command(f"{kind.name}_generate", code, summary, KeyUse.GENERATES_KEY, formulas, kind, derive)


def _on_curve(code: int, kind: KeyKind, verb: str, summary: str, use: KeyUse, formula: Formula) -> Command:
    summary = summary.format(kind.name.upper()) + ". Overwrites OPERAND0 and OPERAND1"
    return Command(f"{kind.name}_{verb}", code, summary, use, (formula, formula), kind, POINT_MUL, needs_curve=True)


_MAKES = "Makes a key of kind {} for a named curve; RESULT0, RESULT1 = its public key"
_GIVES = "RESULT0, RESULT1 = the public key of an {} key"

KEY_LOCK = Command("key_lock", 23, "Locks the slot until reset, and the key's curve with it", KeyUse.LOCKS_KEY)
KEY_ERASE = Command(
    "key_erase", 24, "Clears the slot and all other data, but spares the other slots", KeyUse.ERASES_KEY
)
ENTROPY_TEST = Command(
    "entropy_test", 25, "The start-up test of the entropy input", KeyUse.NEEDS_NO_KEY, (_test_entropy, _test_entropy)
)
CURVE_IDENTIFY = Command(
    "curve_identify",
    26,
    "Gives the curve its name in CURVE_STATUS, if all its values are those of a named curve",
    KeyUse.NEEDS_NO_KEY,
    (curve_names.identify, curve_names.identify),
    needs_curve=True,
)
CURVE_COMB = Command(
    "curve_comb",
    35,
    "Builds a table of the generator's multiples, with which ECDSA signs faster on this curve",
    KeyUse.NEEDS_NO_KEY,
    (loaded_comb.build, loaded_comb.build),
    needs_curve=True,
)
_PUBLIC = (
    _on_curve(27, ECDH_KEY, "public", _GIVES, KeyUse.NEEDS_KEY, generation.curve_public_key),
    _on_curve(28, ECDSA_KEY, "public", _GIVES, KeyUse.NEEDS_KEY, generation.curve_public_key),
)
_GENERATE = (
    _generating(29, X448, partial(generation.exchange_key, CURVE_448)),
    _generating(30, ED448_KEYGEN, generation.random_key),
    _on_curve(31, ECDH_KEY, "generate", _MAKES, KeyUse.GENERATES_KEY, generation.curve_key),
    _on_curve(32, ECDSA_KEY, "generate", _MAKES, KeyUse.GENERATES_KEY, generation.curve_key),
    _generating(33, X25519, partial(generation.exchange_key, CURVE_25519)),
    _generating(34, ED25519_KEYGEN, generation.random_key),
)
COMMANDS = KEY_LOCK, KEY_ERASE, ENTROPY_TEST, CURVE_IDENTIFY, *_PUBLIC, *_GENERATE, CURVE_COMB
KINDS = {each.kind.name: each.kind for each in _GENERATE if each.kind}
"""The kinds of key that a slot takes, by their names in a job."""


def is_sped_by_comb(operation: Operation) -> bool:
    return operation.key is not None and operation.key.kind in (ECDSA_KEY, ECDSA_ONCE_KEY)


def commands_for(
    operations: Collection[Operation], store: Collection[str], protected: bool, datapath: Datapath
) -> Iterator[Command]:
    """What a build with these operations, and these of STORE_OPERATIONS, has besides the operations themselves."""
    kinds = {each.key.kind for each in operations if each.key}
    public = [each for each in _PUBLIC if each.kind in kinds]
    if "key_lock" in store:
        yield KEY_LOCK
    # The self-test and the reloading of a curve need these two wherever there are slots.
    if store:
        yield from (KEY_ERASE, *[CURVE_IDENTIFY] * bool(public))
    if "key_generate" in store or any(each.checked_by or (protected and each.key) for each in operations):
        yield ENTROPY_TEST
    if {"key_load", "key_public"} & {*store}:
        yield from public
    if "key_generate" in store:
        yield from (each for each in _GENERATE if each.kind in kinds)
    if any(map(is_sped_by_comb, operations)) and datapath.has_comb_store and not protected:
        yield CURVE_COMB
