"""Runs an operation on a core, by the calls to the C driver that its description lists."""

import ctypes
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any

from karat._common.curves import Curve, as_curve, check_curve
from karat._common.errors import InputError
from karat._microcode.firmware import KeyUse
from karat._sim.connection import Connection, DriverStatus
from karat._sim.key_store import KeyStore, Slot
from karat._sim.messages import eddsa_options, streamed
from karat._sim.weierstrass import Bytes, CurveSlots, Pair, integer
from karat._spec import fields
from karat._spec import operation as described
from karat._spec.build import Build
from karat._spec.operation import Argument, Call, Operation, Values
from karat._spec.store import CURVE_COMB, is_sped_by_comb


@dataclass(frozen=True)
class Answer:
    status: str
    """The status as the job format spells it: ok, zero, invalid or infinity."""
    outputs: Values = field(repr=False)
    """The job's results, or nothing if the core did not release them."""
    cycles: int | None
    """The job's cycles, or None if no job ran because an input does not fit the core."""
    comb_cycles: int = 0
    """Those of the command that built the curve's comb for this job, if one did."""


_REFUSED_BY_THE_HOST = Answer("invalid", {}, None)


class Driver:
    def __init__(self, build: Build, connection: Connection) -> None:
        self._build, self._connection = build, connection
        self.curves = CurveSlots(connection)
        self.builds_combs = CURVE_COMB in build.commands
        """Whether the first signature on a curve has its comb built."""

    @property
    def keys(self) -> KeyStore:
        return KeyStore(self._build, self._connection, self.curves)

    def run(self, operation: Operation, inputs: Values, share: Any = None) -> Answer:
        """Runs one job.

        With `share`, the key is `share` XOR the key in `inputs`. An operation that needs a prepared key does not load
        one: an earlier job must have. A key that is a `Slot` is not loaded either, and tells the job its curve.
        """
        self._build.require(operation)
        key = inputs.get(operation.key_field.name) if operation.key_field else None
        slot = key.number if isinstance(key, Slot) else None
        if isinstance(key, Slot):
            inputs = self._on_slot(operation, inputs, key, share)
        values = self._checked(operation, operation.with_defaults(inputs))
        if values is None:
            return _REFUSED_BY_THE_HOST
        share = None if share is None else self._checked_share(operation, share)
        comb_cycles = 0
        if operation.curve_field and self.builds_combs and is_sped_by_comb(operation):
            comb_cycles = self.curves.build_comb(values[operation.curve_field.name])
        readers: list[Callable[[], Values]] = []
        with ExitStack() as stack:
            arguments = _Arguments(self._build, operation, values, stack, readers)
            for call in operation.driver if slot is None else operation.calls_on_a_slot:
                status = self._connection.drive(*arguments.of(call, share), slot=slot)
                if status is not DriverStatus.OK:
                    break
        is_released = status in (DriverStatus.OK, DriverStatus.ZERO)
        outputs = {name: value for read in readers if is_released for name, value in read().items()}
        return Answer(status.name.lower(), outputs, self.cycles, comb_cycles)

    @property
    def cycles(self) -> int:
        return self._connection.call_driver("cycles")

    def slot_of(self, curve: Curve | str, replaces_first_key: bool = False) -> int:
        """Returns the curve's slot, after loading the curve if the core does not hold it yet."""
        curve = as_curve(curve)
        check_curve(curve, self._build.core.name, self._build.core.curve_bits)
        return self.curves.slot_of(curve, replaces_first_key)

    def _on_slot(self, operation: Operation, inputs: Values, slot: Slot, share: Any) -> Values:
        """The inputs without the key, and with its curve."""
        assert operation.key
        if share is not None or operation.key.use is KeyUse.SPENDS_KEY:
            raise InputError(f"a slot and a {'nonce' if share is None else 'share'} cannot be given together")
        curve = self.keys.curve_for(slot.number, operation.key.kind, inputs.get("curve"))
        return {name: value for name, value in inputs.items() if value is not slot} | {"curve": curve}

    def _checked(self, operation: Operation, inputs: Values) -> Values | None:
        """Checks the inputs, and replaces a curve by its slot. Returns None if an input does not fit the core."""
        values: dict[str, Any] = {}
        all_fit, loads_key = True, operation.key_field is not None and operation.key_field.name in inputs
        for each in (each for each in operation.inputs if each.name in inputs):
            value = inputs[each.name]
            if isinstance(each, fields.LoadedCurve):
                values[each.name] = self.slot_of(value, loads_key)
            elif isinstance(each, fields.Bytes) and operation.is_verification:
                # In a verification, a key or signature of the wrong length gives the verdict "invalid", not an error.
                values[each.name] = fields.as_bytes(each.name, value)
                all_fit &= len(values[each.name]) == each.size
            else:
                values[each.name] = each.checked(value)
                all_fit &= not isinstance(each, fields.Integer) or self._fits(value)
        return values if all_fit else None

    def _fits(self, value: int) -> bool:
        return 0 <= value < 256 ** fields.integer_bytes(self._build.core.datapath)

    def _checked_share(self, operation: Operation, share: Any) -> Any:
        if not self._build.protected:
            raise InputError("only a protected core takes a key in shares")
        key = operation.key_field
        assert isinstance(key, fields.Bytes | fields.Integer)
        share = replace(key, name="share").checked(share)
        if isinstance(key, fields.Integer) and not self._fits(share):
            raise InputError(f"share must lie from 0 to 2^{8 * fields.integer_bytes(self._build.core.datapath)} - 1")
        return share


@dataclass(frozen=True)
class _Arguments:
    """Turns one job's values into the driver's C types. Each output adds a function that reads it to `readers`."""

    build: Build
    operation: Operation
    values: Values
    stack: ExitStack
    readers: list[Callable[[], Values]]

    def of(self, call: Call, share: Any) -> tuple[Any, ...]:
        """Returns the driver function's name followed by its arguments. A `share` selects the `_shares` function."""
        key = self.operation.key_field
        if share is None or key is None or key not in call.arguments:
            return call.function, *map(self._converted, call.arguments)
        up_to_key = call.arguments[: call.arguments.index(key) + 1]
        return f"{call.function}_shares", *map(self._converted, up_to_key), self._input(key, share)

    def _converted(self, argument: Argument) -> Any:
        match argument:
            case bool():
                return argument
            case described.EddsaOptions(context, prehash, by_ladder):
                return eddsa_options(self.values[context.name], self.values[prehash.name], by_ladder)
            case described.Pair(first, second):
                pair = Pair(fields.integer_bytes(self.build.core.datapath))
                self.readers.append(lambda: dict(zip((first.name, second.name), pair.values(), strict=True)))
                return pair
            case fields.HashResult(name=name, choice=choice):
                digest = ctypes.create_string_buffer(fields.HASHES[self.values[choice.name]])
                self.readers.append(lambda: {name: digest.raw})
                return digest
            case fields.Bytes(name=name, size=size) if argument in self.operation.outputs:
                buffer = ctypes.create_string_buffer(size)
                self.readers.append(lambda: {name: buffer.raw})
                return buffer
        return self._input(argument, self.values[argument.name])

    def _input(self, field: fields.Field, value: Any) -> Any:
        match field:
            case fields.Integer():
                return integer(value, fields.integer_bytes(self.build.core.datapath))
            case fields.HashChoice():
                return fields.HASHES[value]
            case fields.Digest() | fields.ShortBytes():
                return Bytes(value, len(value))
            case fields.Message(read_twice_unless=unless):
                return self.stack.enter_context(streamed(value, unless is not None and not self.values[unless.name]))
        return value
