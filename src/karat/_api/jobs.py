"""The job format: a JSON object a line in, an answer a line out. docs/jobs.md describes it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from typing import BinaryIO

from karat._api.core import Core
from karat._common.errors import CoreError, InputError, unknown
from karat._common.files import parse_hex, parse_hex_integer
from karat._formats.job_files import read_jobs
from karat._spec.cores import check_operation
from karat._spec.curves import Curve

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
    if op not in _OPERATIONS:
        raise unknown("operation", op, core.operations)
    check_operation(core.name, op)
    run, known = _OPERATIONS[op]
    _check_fields("field", job, ("op", *known))
    return run(core, job)


def run_jobs(core: Core, stream: BinaryIO) -> Iterator[Answer]:
    """An answer for each job, as soon as it is read. A bad one gets the status `error`."""
    for line, job in read_jobs(stream):
        try:
            if isinstance(job, InputError):
                raise job
            yield run_job(core, job)
        except (InputError, CoreError) as error:
            yield {"status": "error", "message": f"line {line}: {error}"}


def _check_fields(what: str, given: Mapping[str, object], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise unknown(what, str(name), known)


def _text(job: Mapping[str, object], name: str) -> str:
    if name not in job:
        raise InputError(f'the field "{name}" is missing')
    if not isinstance(value := job[name], str):
        raise InputError(f"{name} must be a string of hex digits")
    return value


def _bytes(job: Mapping[str, object], name: str, optional: bool = False) -> bytes:
    return b"" if optional and name not in job else parse_hex(name, _text(job, name))


def _integer(job: Mapping[str, object], name: str) -> int:
    return parse_hex_integer(name, _text(job, name))


def _curve(job: Mapping[str, object]) -> Curve:
    curve = job.get("curve")
    if isinstance(curve, str):
        return Curve.named(curve)
    names = [field.name for field in fields(Curve)]
    if not isinstance(curve, Mapping):
        raise InputError(f'"curve" must be a name, or an object of {", ".join(names)}')
    _check_fields("field of a curve", curve, names)
    return Curve(*(_integer(curve, name) for name in names))


def _boolean(job: Mapping[str, object], name: str) -> bool:
    if not isinstance(value := job.get(name, False), bool):
        raise InputError(f"{name} must be true or false, without quotes")
    return value


def _x448(core: Core, job: Mapping[str, object]) -> Answer:
    result = core.x448(_bytes(job, "scalar"), _bytes(job, "u"))
    return {"status": "zero" if result.is_zero else "ok", "u": result.u.hex(), "cycles": result.cycles}


def _ed448_keygen(core: Core, job: Mapping[str, object]) -> Answer:
    result = core.ed448_keygen(_bytes(job, "secret"))
    return {"status": "ok", "public": result.public.hex(), "cycles": result.cycles}


def _ed448_sign(core: Core, job: Mapping[str, object]) -> Answer:
    message, context, prehash = _bytes(job, "message"), _bytes(job, "context", optional=True), _boolean(job, "prehash")
    key = core.ed448_keygen(_bytes(job, "secret"))
    result = core.ed448_sign(message, context=context, prehash=prehash)
    return {"status": "ok", "signature": result.signature.hex(), "cycles": result.cycles, "load_cycles": key.cycles}


def _ed448_verify(core: Core, job: Mapping[str, object]) -> Answer:
    public, message, signature = (_bytes(job, name) for name in ("public", "message", "signature"))
    context, prehash = _bytes(job, "context", optional=True), _boolean(job, "prehash")
    result = core.ed448_verify(public, message, signature, context=context, prehash=prehash)
    return _answer("ok" if result.valid else "invalid", result.cycles)


def _point_mul(core: Core, job: Mapping[str, object]) -> Answer:
    result = core.point_mul(_curve(job), _integer(job, "scalar"), (_integer(job, "x"), _integer(job, "y")))
    return _answer(result.status, result.cycles, "xy", result.point)


def _ecdsa_sign(core: Core, job: Mapping[str, object]) -> Answer:
    nonce = _integer(job, "nonce") if "nonce" in job else None
    result = core.ecdsa_sign(_curve(job), _integer(job, "secret"), _bytes(job, "digest"), nonce=nonce)
    return _answer("ok" if result.signature else "invalid", result.cycles, "rs", result.signature)


def _ecdsa_verify(core: Core, job: Mapping[str, object]) -> Answer:
    x, y, r, s = (_integer(job, name) for name in "xyrs")
    result = core.ecdsa_verify(_curve(job), (x, y), _bytes(job, "digest"), (r, s))
    return _answer("ok" if result.valid else "invalid", result.cycles)


def _answer(status: str, cycles: int | None, names: str = "", integers: tuple[int, int] | None = None) -> Answer:
    answer: Answer = {"status": status}
    if integers:
        answer |= {name: f"{value:x}" for name, value in zip(names, integers, strict=True)}
    return answer if cycles is None else answer | {"cycles": cycles}


_OPERATIONS: dict[str, tuple[Callable[[Core, Mapping[str, object]], Answer], tuple[str, ...]]] = {
    "x448": (_x448, ("scalar", "u")),
    "ed448_keygen": (_ed448_keygen, ("secret",)),
    "ed448_sign": (_ed448_sign, ("secret", "message", "context", "prehash")),
    "ed448_verify": (_ed448_verify, ("public", "message", "signature", "context", "prehash")),
    "point_mul": (_point_mul, ("curve", "scalar", "x", "y")),
    "ecdsa_sign": (_ecdsa_sign, ("curve", "secret", "digest", "nonce")),
    "ecdsa_verify": (_ecdsa_verify, ("curve", "x", "y", "r", "s", "digest")),
}
