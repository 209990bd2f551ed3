"""The files in which the results of the campaigns are published."""

import json
from functools import cache
from pathlib import Path

from karat._common.errors import InputError
from karat._common.files import write_file
from karat._evidence.report import Result, report
from karat._evidence.target import published_target
from karat._spec.cores import CORES
from karat._tools.cache import cache_folder, content_key, locked

_LEAKAGE, _FAULTS = "leakage.json", "faults.json"


def read_results(folder: Path) -> dict[str, Result]:
    """Returns the stored result of each campaign by its name, such as `leakage-x448-plain-x448`."""
    results: dict[str, Result] = {}
    for path in (folder / file for file in (_LEAKAGE, _FAULTS) if (folder / file).exists()):
        try:
            results |= json.loads(path.read_bytes())
        except (ValueError, TypeError):
            raise InputError(f"{path} is damaged; restore it from version control") from None
    return results


def update_results(folder: Path, new: dict[str, Result]) -> None:
    """Adds `new` to the stored results, marks those of earlier RTL as stale, and rewrites the README."""
    # Two runs may work on different campaigns at once. Without the lock, one could overwrite the other's result.
    with locked(cache_folder("evidence") / f"results-{content_key([], str(folder.resolve()))}"):
        results = {name: _marked(result) for name, result in sorted((read_results(folder) | new).items())}
        for file in _LEAKAGE, _FAULTS:
            held = {name: result for name, result in results.items() if _file_of(result) == file}
            write_file(folder / file, _as_json(held).encode())
        write_file(folder / "README.md", report(results).encode())


def _file_of(result: Result) -> str:
    return _FAULTS if "outcomes" in result else _LEAKAGE


def _marked(result: Result) -> Result:
    unmarked = {field: value for field, value in result.items() if field != "stale"}
    return unmarked if result["rtl"] == _present_hash(result["core"], result["build"]) else unmarked | {"stale": True}


@cache
def _present_hash(core: str, build: str) -> str | None:
    return published_target(core, build).rtl_hash if core in CORES else None


def _as_json(results: dict[str, Result]) -> str:
    """Gives each field of a result a line, and each item of a list too, so that a diff is easy to read."""

    def field(name: str, value: object) -> str:
        if isinstance(value, list) and value:
            return f'  "{name}": [\n' + ",\n".join(f"   {json.dumps(item)}" for item in value) + "\n  ]"
        return f'  "{name}": {json.dumps(value)}'

    def entry(name: str, result: Result) -> str:
        return f' "{name}": {{\n' + ",\n".join(field(*item) for item in result.items()) + "\n }"

    return "{\n" + ",\n".join(entry(*item) for item in results.items()) + "\n}\n"
