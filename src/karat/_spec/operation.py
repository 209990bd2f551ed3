"""The form in which an operation is described. docs/new-operation.md goes through an example."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from karat._common.curves import Curve
from karat._generated.registers import Outcome, Window
from karat._microcode.datapath import Datapath, FixedPrime, Montgomery
from karat._microcode.firmware import Formula, Job, KeyKind, KeyUse
from karat._microcode.isa import CompileError
from karat._spec.fields import Boolean, Field, Integer, LoadedCurve, ShortBytes

Values = Mapping[str, Any]
"""By the names of fields."""

CODES = range(1, 48)
"""COMMAND takes 8 bits, but these are the codes that CAPABILITIES and CAPABILITIES2 can show."""
_KEY_KINDS = range(1, 16)


@dataclass(frozen=True)
class KeyRule:
    kind: KeyKind
    use: KeyUse = KeyUse.NEEDS_KEY
    prepared_by: Operation | None = None
    """For NEEDS_PREPARED_KEY. A core that has this operation has that one too."""


@dataclass(frozen=True)
class Pair:
    """A driver's `karat_pair`, for two outputs."""

    first: Integer
    second: Integer


@dataclass(frozen=True)
class EddsaOptions:
    """A driver's `karat_ed448_options`, which begins as `karat_ed25519_options` does."""

    context: ShortBytes
    prehash: Boolean
    by_ladder: bool = False


Argument = Field | Pair | EddsaOptions | bool


class Call:
    """`karat_<function>(core, *arguments)` in the C driver.

    For a key in two shares, the call that has the key becomes `karat_<function>_shares`, which ends with the two.
    """

    def __init__(self, function: str, *arguments: Argument) -> None:
        self.function, self.arguments = function, arguments


@dataclass(frozen=True)
class Case:
    """A job and how it must end. An output that depends on the entropy is left out."""

    inputs: Values
    outputs: Values = field(default_factory=dict)
    outcome: Outcome = Outcome.OK


@dataclass(frozen=True)
class HardCase:
    """The example with some inputs changed, for the fault campaign. It gets a fresh key unless it changes that too."""

    name: str
    changed: Values
    outcome: Outcome = Outcome.OK
    tests_leakage: bool = False
    """A peer can choose these inputs, and the key is then used, so the leakage test runs them as well."""
    has_oracle: bool = True
    """Whether the oracle takes these inputs. It is asked only about a job that ends with OK."""


@dataclass(frozen=True)
class Reference:
    """What OpenSSL makes of a job."""

    outputs: Values
    work: Callable[[], object]
    """Does the same work in OpenSSL again, without its set-up, for the benchmark to time."""
    accepts: Callable[[Values], bool] | None = None
    """Judges outputs that depend on the entropy, and so cannot be compared."""

    def agrees(self, outputs: Values) -> bool:
        return self.accepts(outputs) if self.accepts else outputs == self.outputs


@dataclass(frozen=True, eq=False, kw_only=True)
class Operation:
    name: str
    """As in a job and in --operations. In capitals it names the code in the register map."""
    code: int
    title: str
    summary: str
    """For the register reference."""
    field: FixedPrime | type[Montgomery]
    """What its formulas compute in."""
    key: KeyRule | None = None
    inputs: tuple[Field, ...]
    outputs: tuple[Field, ...] = ()
    """An operation without any is a verification."""
    witnesses: tuple[Field, ...] = ()
    """What a protected verification releases if it holds. The driver compares each with the input of its name."""
    plain: Formula
    protected: Formula | None
    """Without one, a protected build lacks the operation."""
    driver: tuple[Call, ...]
    """The calls that run a job, in order."""
    known_answers: tuple[Case, ...]
    """For the driver's self-test and an export's bench. Take them from a standard. A message is below 256 bytes."""
    oracle: Callable[[Values], Reference]
    example: Callable[[Any], Values] | None = None
    """The benchmark's and the campaigns' inputs on a curve, or on None. By default the first known answer's."""
    hard_cases: Callable[[Values], Iterable[HardCase]] | None = None
    """Takes the example, and gives what an attacker would choose instead."""
    checked_by: Operation | None = None
    """A verification that takes its outputs, where they depend on the entropy."""
    variant_of: Operation | None = None
    """It comes with that operation, whose job runs it when given the inputs that only this one has."""
    needs: Operation | None = None
    """A variant comes only where this operation is listed too."""
    for_comparison: bool = False
    """A slower variant that only a whole core has."""

    def __post_init__(self) -> None:
        if self.code not in CODES:
            raise CompileError(f"the code of {self.name} must lie from {CODES[0]} to {CODES[-1]}")
        if self.key and self.key.kind.code not in _KEY_KINDS:
            raise CompileError(f"the code of a kind of key must lie from {_KEY_KINDS[0]} to {_KEY_KINDS[-1]}")
        if (self.key is None) != (self.key_field is None):
            raise CompileError(f"{self.name} needs both a key rule and an input in the KEY window, or neither")
        if not self.known_answers:
            raise CompileError(f"{self.name} needs a known answer")

    @property
    def key_field(self) -> Field | None:
        return next((each for each in self.inputs if getattr(each, "window", None) is Window.KEY), None)

    @property
    def curve_field(self) -> LoadedCurve | None:
        return next((each for each in self.inputs if isinstance(each, LoadedCurve)), None)

    @property
    def derives_nonce(self) -> bool:
        """Whether it is a form of ECDSA whose nonce follows from its key."""
        return self.key is not None and self.key.use is KeyUse.HASHES_KEY

    @property
    def is_hedged(self) -> bool:
        """Whether it is a form of EdDSA that takes entropy, which the other forms do without."""
        return any(each.name == "hedged" for each in self.inputs)

    @property
    def calls_on_a_slot(self) -> tuple[Call, ...]:
        """The driver's calls for a key that is in its slot already."""
        if self.key and self.key.use is KeyUse.PREPARES_KEY:
            return (Call(f"{self.key.kind.name}_prepare", *self.outputs),)
        return tuple(call for call in self.driver if self.key_field not in call.arguments)

    @property
    def is_verification(self) -> bool:
        return not self.outputs

    def with_defaults(self, inputs: Values) -> Values:
        return {each.name: each.default_in(inputs) for each in self.inputs if each.is_optional} | dict(inputs)

    def example_on(self, curve: Curve | None) -> Values:
        """`curve` counts only for an operation that takes one."""
        return self.with_defaults(self.example(curve) if self.example else self.known_answers[0].inputs)

    def runs_on(self, datapath: Datapath) -> bool:
        unit = datapath.field
        if not isinstance(unit, Montgomery):
            return self.field == FixedPrime(unit.modulus)
        return not isinstance(self.field, FixedPrime) or unit.takes_prime(self.field.modulus)

    def job_on(self, datapath: Datapath, protected: bool) -> Job:
        """What the compiler needs of it."""
        formula = self.protected if protected else self.plain
        if formula is None:
            raise CompileError(f"{self.name} has no protected formula")
        if not self.runs_on(datapath):
            raise CompileError(f"{self.name} computes in another field than {datapath.module} has")
        windows: dict[Window, int] = {}
        for each in *self.inputs, *self.outputs, *(self.witnesses if protected else ()):
            for window, size in each.windows(datapath).items():
                windows[window] = max(size, windows.get(window, 0))
        use, kind = (self.key.use, self.key.kind) if self.key else (KeyUse.NEEDS_NO_KEY, None)
        return Job(self.name, self.code, formula, windows, use, kind, self.curve_field is not None, self.is_hedged)
