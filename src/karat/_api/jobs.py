"""The job format: a JSON object a line in, an answer a line out. docs/jobs.md describes it."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, BinaryIO, cast

from karat._api.core import Core
from karat._common.curves import Curve
from karat._common.errors import CoreError, InputError, unknown
from karat._common.files import parse_hex, parse_hex_integer
from karat._formats.job_files import read_jobs
from karat._sim.key_store import KeyResult, Slot, user_of
from karat._spec import fields
from karat._spec.cores import ALL_OPERATIONS
from karat._spec.operation import Operation
from karat._spec.store import STORE_OPERATIONS

Answer = dict[str, str | int]


def run_job(core: Core, job: Mapping[str, object]) -> Answer:
    """Raises InputError for a malformed job, or one that the core lacks."""
    if not isinstance(job, Mapping):
        raise InputError("a job must be a JSON object")
    op = job.get("op")
    if "op" not in job:
        near = next((name for name in job if re.fullmatch(r" ?op(s|er|eration|code)? ?", str(name), re.I)), None)
        raise InputError(f"unknown field {near!r}; did you mean 'op'?" if near else 'the field "op" is missing')
    if not isinstance(op, str):
        raise InputError('"op" must name an operation')
    # What an earlier call has spent is not this job's.
    core._driver.curves.take_load_cycles()
    if op in STORE_OPERATIONS:
        return _run_on_store(core, op, job)
    operation, job = _form_of(core._build.operation(op), job)
    inputs = _inputs(operation, job)
    loading: Answer = {}
    if operation.key and (preparation := operation.key.prepared_by) and "slot" not in job:
        loading["load_cycles"] = cast(int, core._driver.run(preparation, inputs).cycles)
    done = core._driver.run(operation, inputs)
    if on_curve := core._driver.curves.take_load_cycles() + done.comb_cycles:
        loading["load_cycles"] = on_curve
    outputs = {name: value.hex() if isinstance(value, bytes) else f"{value:x}" for name, value in done.outputs.items()}
    return {"status": done.status, **outputs, **({} if done.cycles is None else {"cycles": done.cycles}), **loading}


def run_jobs(core: Core, stream: BinaryIO) -> Iterator[Answer]:
    """An answer for each job, as soon as it is read. A bad one gets the status `error`."""
    for line, job in read_jobs(stream):
        try:
            if isinstance(job, InputError):
                raise job
            yield run_job(core, job)
        except (InputError, CoreError) as error:
            yield {"status": "error", "message": f"line {line}: {error}"}


def _inputs(operation: Operation, job: Mapping[str, object]) -> dict[str, Any]:
    """A slot stands for the key, and for its curve."""
    key = operation.key_field if "slot" in job else None
    if key and key.name in job:
        raise InputError(f"slot and {key.name} cannot be given together")
    implied = (key, operation.curve_field) if key else ()
    needed = (each for each in operation.inputs if each.name in job or not (each.is_optional or each in implied))
    return {each.name: _value(each, job) for each in needed} | ({key.name: Slot(_slot(job))} if key else {})


def _run_on_store(core: Core, op: str, job: Mapping[str, object]) -> Answer:
    core._build.require_store(op)
    purpose = ["kind", "curve", "deterministic"]
    _check_fields(
        "field", job, ["op", "slot", *{"key_generate": purpose, "key_load": [*purpose, "secret"]}.get(op, [])]
    )
    keys, slot = core._driver.keys, _slot(job)
    if op in ("key_lock", "key_erase"):
        return {"status": "ok", "cycles": keys.lock(slot) if op == "key_lock" else keys.erase(slot)}
    if op == "key_public":
        return _key_answer(keys.public(slot))
    user, kind = user_of(_given(job, "kind")), str(job["kind"])
    curve = _curve(job) if "curve" in job else None
    deterministic = _boolean(job, "deterministic") if "deterministic" in job else op == "key_load"
    if op == "key_generate":
        return _key_answer(keys.generate(slot, kind, curve, deterministic))
    secret = _value(dataclasses.replace(cast(fields.Field, user.key_field), name="secret"), job)
    return _key_answer(keys.load(slot, kind, secret, curve, deterministic, None))


def _key_answer(key: KeyResult) -> Answer:
    answer: Answer = {"status": "invalid" if key.public is None else "ok"}
    if isinstance(key.public, bytes):
        answer["public"] = key.public.hex()
    elif key.public:
        answer |= {name: f"{value:x}" for name, value in zip("xy", key.public, strict=True)}
    return answer | {name: count for name in ("cycles", "load_cycles") if (count := getattr(key, name)) is not None}


def _slot(job: Mapping[str, object]) -> int:
    slot = _given(job, "slot")
    if isinstance(slot, bool) or not (isinstance(slot, int) or (isinstance(slot, float) and slot.is_integer())):
        raise InputError("slot must be a whole number, without quotes")
    return int(slot)


def _form_of(operation: Operation, job: Mapping[str, object]) -> tuple[Operation, Mapping[str, object]]:
    """The operation, or the first of its variants that takes all the job's fields, and the job with those alone."""
    forms = [operation, *(each for each in ALL_OPERATIONS if each.variant_of is operation and not each.for_comparison)]
    known = {each.name: each for form in forms for each in form.inputs}
    _check_fields("field", job, ["op", *known, *["slot"] * bool(operation.key)])
    # A switch that is off is as good as missing. A hash is checked, but does not choose the form: a digest needs none.
    is_off = {name for name in job if isinstance(known.get(name), fields.Switch) and not _boolean(job, name)}
    hashes = {name: _value(known[name], job) for name in job if isinstance(known.get(name), fields.HashChoice)}
    wanted = [name for name in job if name not in ("op", "slot", *is_off, *hashes)]

    def takes(form: Operation, names: Iterable[str]) -> bool:
        switches = {each.name for each in form.inputs if isinstance(each, fields.Switch)}
        return switches <= {*wanted} and {*names} <= {each.name for each in form.inputs}

    if form := next((form for form in forms if takes(form, wanted)), None):
        return form, {name: value for name, value in job.items() if name not in is_off}
    clash = next(pair for pair in combinations(wanted, 2) if not any(takes(form, pair) for form in forms))
    raise InputError(f"{' and '.join(clash)} cannot be given together")


def _value(field: fields.Field, job: Mapping[str, object]) -> Any:
    match field:
        case fields.LoadedCurve():
            return _curve(job)
        case fields.Integer():
            return _integer(job, field.name)
        case fields.HashChoice():
            return fields.hash_named(_given(job, field.name))
        case fields.Boolean() | fields.Switch():
            return _boolean(job, field.name)
    value = parse_hex(field.name, _text(job, field.name))
    # A context that is too long is refused here, before the job's key replaces the loaded one.
    return field.checked(value) if isinstance(field, fields.ShortBytes) else value


def _check_fields(what: str, given: Mapping[str, object], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise unknown(what, str(name), known)


def _given(job: Mapping[str, object], name: str) -> object:
    if name not in job:
        raise InputError(f'the field "{name}" is missing')
    return job[name]


def _text(job: Mapping[str, object], name: str) -> str:
    if not isinstance(value := _given(job, name), str):
        raise InputError(f"{name} must be a string of hex digits")
    return value


def _integer(job: Mapping[str, object], name: str) -> int:
    return parse_hex_integer(name, _text(job, name))


def _curve(job: Mapping[str, object]) -> Curve:
    curve = job.get("curve")
    if isinstance(curve, str):
        return Curve.named(curve)
    names = [field.name for field in dataclasses.fields(Curve)]
    if not isinstance(curve, Mapping):
        raise InputError(f'"curve" must be a name, or an object of {", ".join(names)}')
    _check_fields("field of a curve", curve, names)
    return Curve(*(_integer(curve, name) for name in names))


def _boolean(job: Mapping[str, object], name: str) -> bool:
    if not isinstance(value := job.get(name, False), bool):
        raise InputError(f"{name} must be true or false, without quotes")
    return value
