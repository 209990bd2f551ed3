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
from karat._spec import fields
from karat._spec.cores import ALL_OPERATIONS
from karat._spec.operation import Operation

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
    operation, job = _form_of(core._build.operation(op), job)
    inputs = {each.name: _value(each, job) for each in operation.inputs if each.name in job or not each.is_optional}
    loading: Answer = {}
    if operation.key and (preparation := operation.key.prepared_by):
        loading["load_cycles"] = cast(int, core._driver.run(preparation, inputs).cycles)
    done = core._driver.run(operation, inputs)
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


def _form_of(operation: Operation, job: Mapping[str, object]) -> tuple[Operation, Mapping[str, object]]:
    """The operation, or the first of its variants that takes all the job's fields, and the job with those alone."""
    forms = [operation, *(each for each in ALL_OPERATIONS if each.variant_of is operation and not each.for_comparison)]
    known = {each.name: each for form in forms for each in form.inputs}
    _check_fields("field", job, ["op", *known])
    # A switch that is off is as good as missing. A hash is checked, but does not choose the form: a digest needs none.
    is_off = {name for name in job if isinstance(known.get(name), fields.Switch) and not _boolean(job, name)}
    hashes = {name: _value(known[name], job) for name in job if isinstance(known.get(name), fields.HashChoice)}
    wanted = [name for name in job if name not in ("op", *is_off, *hashes)]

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
