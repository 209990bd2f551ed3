"""`python -m karat._generate`, in a checkout, rewrites every generated file."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from karat._rtl.registers import register_files

_REGISTERS = "src/karat/_generated/registers.py"
_SCHEDULES = "src/karat/_programs/generated/schedules.json"


def generated_files(root: Path, may_solve: bool) -> Iterator[tuple[str, str]]:
    """Each file's path from the root, and its text."""
    yield from register_files(root).items()

    # These import the register map, which must be written first.
    from karat._microcode.solver import ScheduleBook
    from karat._multiplier.plan import plan
    from karat._multiplier.wiring import write_multiplier
    from karat._rtl.curves import curve_files
    from karat._rtl.families import CORE_MULTIPLIERS, starts_package
    from karat._rtl.firmware import core_files, isa_files
    from karat._spec.cores import CORES

    yield from isa_files().items()
    for name, ranges in CORE_MULTIPLIERS.items():
        for file, text in write_multiplier(plan(*ranges), name).items():
            yield f"rtl/arith/generated/{file}", text
    yield "rtl/field/generated/karat_field448_starts_pkg.sv", starts_package("xc7")
    yield from curve_files().items()
    book = ScheduleBook((root / _SCHEDULES).read_text(), may_solve)
    for core in CORES:
        for file, text in core_files(core, book).items():
            yield f"rtl/core/generated/{file}", text
    yield _SCHEDULES, book.text()


if __name__ == "__main__":
    for name, text in generated_files(Path(), may_solve=True):
        Path(name).parent.mkdir(exist_ok=True)
        is_outdated = name == _REGISTERS and Path(name).read_text() != text
        Path(name).write_text(text)
        if is_outdated:  # This process has imported the old map already.
            os.execv(sys.executable, [sys.executable, "-m", __package__])
