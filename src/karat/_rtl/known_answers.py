"""Turns known answers into accesses to the register port, for the driver's self-test and an export's bench."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from karat._common.curves import Curve
from karat._generated.registers import Outcome
from karat._microcode.firmware import KeyKind
from karat._spec.fields import Field, Message, Placed
from karat._spec.operation import Case, Operation, Values


@dataclass(frozen=True)
class Run:
    """One job. The host sets up the key, writes, copies, commands, streams, and then compares, in this order."""

    operation: Operation
    key_kind: KeyKind | None
    """None if the job loads no key."""
    curve: Curve | None
    writes: list[Placed]
    message: bytes | None
    outcome: Outcome
    results: list[Placed]
    follows: Operation | None = None
    """The job checks the results of the one before it, which is of this operation."""
    copies: tuple[tuple[int, int], ...] = ()
    """The address of each of those results, and that of its operand."""


def runs_of(operations: Iterable[Operation], curve: Curve | None = None) -> Iterator[Run]:
    """With a `curve` that the known answers lack, an operation that takes one runs its example there instead."""
    operations = sorted((each for each in operations if not each.for_comparison), key=_place)
    prepared: object = None
    for operation in operations:
        for case in _cases(operation, curve):
            key = operation.key_field and case.inputs[operation.key_field.name]
            preparation = operation.key and operation.key.prepared_by
            if preparation and prepared != (preparation, key):
                yield _run(preparation, Case(case.inputs))
            if operation.key:
                prepared = preparation or operation, key
            yield _run(operation, case)
            if (check := operation.checked_by) in operations:
                yield _checking(operation, check, curve)


def _place(operation: Operation) -> int:
    """A hedged signature follows the usual one, whose key is then still prepared."""
    return (operation.variant_of if operation.variant_of and operation.is_hedged else operation).code


def _cases(operation: Operation, curve: Curve | None) -> tuple[Case, ...]:
    field = operation.curve_field
    if curve is None or field is None or operation.known_answers[0].inputs[field.name] == curve:
        return operation.known_answers
    inputs = operation.example_on(curve)
    return (Case(inputs, operation.oracle(inputs).outputs),)


def _run(operation: Operation, case: Case, without: Iterable[str] = ()) -> Run:
    inputs, left_out = operation.with_defaults(case.inputs), {*without}
    loads_key = operation.key and not operation.key.prepared_by
    if operation.key_field and not loads_key:
        left_out.add(operation.key_field.name)
    return Run(
        operation,
        operation.key.kind if operation.key and loads_key else None,
        inputs[operation.curve_field.name] if operation.curve_field else None,
        _placed((each for each in operation.inputs if each.name not in left_out), inputs),
        next((inputs[each.name] for each in operation.inputs if isinstance(each, Message)), None),
        case.outcome,
        _placed((each for each in operation.outputs if each.name in case.outputs), case.outputs),
    )


def _checking(operation: Operation, check: Operation, curve: Curve | None) -> Run:
    """The verification's first case must be for the same key and message as the operation's."""
    case = _cases(check, curve)[0]
    given = {each.name: each for each in check.inputs}
    copies = tuple(
        (result.address, operand.address)
        for each in operation.outputs
        for result, operand in zip(
            each.placed(case.inputs[each.name]), given[each.name].placed(case.inputs[each.name]), strict=True
        )
    )
    return replace(_run(check, case, (each.name for each in operation.outputs)), follows=operation, copies=copies)


def _placed(fields: Iterable[Field], values: Values) -> list[Placed]:
    return [placed for each in fields for placed in each.placed(values[each.name])]
