"""`python -m karat._generate`, in a checkout, rewrites every generated file."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from karat._rtl.registers import register_files

_REGISTERS = "src/karat/_generated/registers.py"
_SCHEDULES = "src/karat/_spec/generated/schedules.json"


def generated_files(root: Path, may_solve: bool) -> Iterator[tuple[str, str]]:
    """Each file's path from the root, and its text. Write each before taking the next, which may be made from it."""
    yield _REGISTERS, register_files(root)[_REGISTERS]

    # These import the windows and outcomes of the register map, which must be written first.
    from karat._generate.files import core_files, shared_files
    from karat._microcode.solver import ScheduleBook
    from karat._rtl.operations import operation_codes
    from karat._spec.cores import CORES

    yield "rtl/generated/operations.rdl", operation_codes()
    yield from register_files(root).items()
    yield from shared_files()
    book = ScheduleBook((root / _SCHEDULES).read_text(), may_solve)
    for core in CORES.values():
        yield from core_files(core, book)
    yield _SCHEDULES, book.text()


if __name__ == "__main__":
    for name, text in generated_files(Path(), may_solve=True):
        Path(name).parent.mkdir(exist_ok=True)
        is_outdated = name == _REGISTERS and Path(name).read_text() != text
        Path(name).write_text(text)
        if is_outdated:  # This process has imported the old map already.
            os.execv(sys.executable, [sys.executable, "-m", __package__])
