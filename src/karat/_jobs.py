"""The job format: a JSON object a line in, an answer a line out. docs/jobs.md describes it."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from itertools import count
from typing import BinaryIO

from karat._core import Core
from karat._cores import check_operation
from karat._curves import Curve
from karat._errors import CoreError, InputError, unknown
from karat._files import as_text, parse_hex, parse_hex_integer

Answer = dict[str, str | int]

_LONGEST_LINE = 64 * 2**20


def run_job(core: Core, job: Mapping[str, object]) -> Answer:
    """Raises InputError for a malformed job, or one that the core lacks."""
    if not isinstance(job, Mapping):
        raise InputError("a job must be a JSON object")
    op = job.get("op")
    if not isinstance(op, str):
        raise InputError('"op" must name an operation' if "op" in job else 'the field "op" is missing')
    if op not in _OPERATIONS:
        raise unknown("operation", op, core.operations)
    check_operation(core.name, op)
    run, known = _OPERATIONS[op]
    for name in job.keys() - {"op", *known}:
        raise unknown("field", str(name), known)
    return run(core, job)


def run_jobs(core: Core, stream: BinaryIO) -> Iterator[Answer]:
    """An answer for each line that is not blank, as soon as it is read. A bad line gets the status `error`."""
    text = as_text(stream)
    for number in count(1):
        line = text.readline(_LONGEST_LINE + 1)
        if not line:
            return
        try:
            if len(line) > _LONGEST_LINE:
                while line and not line.endswith("\n"):
                    line = text.readline(2**20)
                raise InputError("the line is longer than 64 MB")
            # Files that were joined keep a byte-order mark each.
            if line := line.strip().removeprefix("\ufeff"):
                yield run_job(core, _parse(line))
        except (InputError, CoreError) as error:
            yield {"status": "error", "message": f"line {number}: {error}"}


def _parse(line: str) -> Mapping[str, object]:
    try:
        job: Mapping[str, object] = json.loads(line, object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").lower()
        raise InputError(f"not JSON ({reason} at column {error.colno}); give each job one whole line") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    return job


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise InputError("a field is given twice")
    return found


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
    for name in curve.keys() - set(names):
        raise unknown("field of a curve", str(name), names)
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
