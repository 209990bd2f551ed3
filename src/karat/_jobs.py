"""The job format: a JSON object a line in, an answer a line out. docs/jobs.md describes it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import BinaryIO

from karat._core import Core
from karat._errors import InputError, unknown
from karat._files import as_text

Answer = dict[str, str | int]

_LONGEST_LINE = 64 * 2**20


def run_job(core: Core, job: Mapping[str, object]) -> Answer:
    """Raises InputError for a malformed job, or one that the core lacks."""
    if not isinstance(job, Mapping):
        raise InputError("a job must be a JSON object")
    op = job.get("op")
    if not isinstance(op, str):
        raise InputError('"op" must name an operation' if "op" in job else 'the field "op" is missing')
    if op not in core.operations:
        if op in _OTHER_CORES_OPERATIONS or op in _OPERATIONS:
            raise InputError(f"the {core.name} core lacks the operation {op}")
        raise unknown("operation", op, core.operations)
    run, fields = _OPERATIONS[op]
    for name in job.keys() - {"op", *fields}:
        raise unknown("field", str(name), fields)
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
        except InputError as error:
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
    if len(fields := dict(pairs)) < len(pairs):
        raise InputError("a field is given twice")
    return fields


def _bytes(job: Mapping[str, object], name: str) -> bytes:
    """Hex in either case, with or without 0x, and with spaces or colons between the bytes."""
    if name not in job:
        raise InputError(f'the field "{name}" is missing')
    value = job[name]
    if not isinstance(value, str):
        raise InputError(f"{name} must be a string of hex digits")
    groups = [re.sub(r"^0[xX]", "", group) for group in value.replace(":", " ").split()]
    if not all(re.fullmatch(r"[0-9a-fA-F]*", group) for group in groups):
        raise InputError(f"{name} has a character that is not a hex digit")
    if any(len(group) % 2 for group in groups):
        raise InputError(f"{name} has an odd number of hex digits")
    return bytes.fromhex("".join(groups))


def _x448(core: Core, job: Mapping[str, object]) -> Answer:
    result = core.x448(_bytes(job, "scalar"), _bytes(job, "u"))
    return {"status": "zero" if result.is_zero else "ok", "u": result.u.hex(), "cycles": result.cycles}


_OPERATIONS: dict[str, tuple[Callable[[Core, Mapping[str, object]], Answer], tuple[str, ...]]] = {
    "x448": (_x448, ("scalar", "u")),
}
_OTHER_CORES_OPERATIONS = "ed448_keygen", "ed448_sign", "ed448_verify", "point_mul", "ecdsa_sign", "ecdsa_verify"
