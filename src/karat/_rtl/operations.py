"""Writes the tables that follow from the operations' descriptions, for the register map, the driver and the manual."""

from karat._common.curves import CURVE_CODES, NAMED_CURVES
from karat._common.templates import render
from karat._generated.registers import WINDOW_BYTES, Window
from karat._microcode.isa import CompileError
from karat._rtl.known_answers import runs_of
from karat._spec.cores import ALL_OPERATIONS, CORES
from karat._spec.operation import Operation
from karat._spec.store import COMMANDS, Command


def operation_codes() -> str:
    """For the register map, in SystemRDL."""
    kinds = sorted({each.key.kind for each in ALL_OPERATIONS if each.key}, key=lambda kind: kind.code)
    codes: list[Operation | Command] = [*ALL_OPERATIONS, *COMMANDS]
    for named in codes, kinds:
        if len({each.code for each in named}) < len(named) or len({each.name for each in named}) < len(named):
            raise CompileError("two operations, or two kinds of key, have the same code or name")
    return render("operations.rdl", operations=codes, key_kinds=kinds, curves=CURVE_CODES)


def operation_files() -> dict[str, str]:
    runs = list(runs_of(ALL_OPERATIONS))
    if any(run.curve not in (None, NAMED_CURVES["P-256"]) for run in runs):
        raise CompileError("the self-test loads P-256, so a known answer on a curve must be on that one")
    values = [placed.data for run in runs for placed in (*run.writes, *run.results)]
    values += [run.message for run in runs if run.message]
    context = {"operations": ALL_OPERATIONS, "commands": COMMANDS, "cores": CORES.values(), "window_of": _window_of}
    return {
        "driver/generated/karat_operations.h": render("operations.h", **context),
        "driver/generated/karat_known_answers.h": render(
            "known_answers.h", runs=runs, values=list(dict.fromkeys(filter(None, values))), **context
        ),
        "docs/generated/operations.md": render("operations.md", **context),
    }


def _window_of(address: int) -> tuple[str, int]:
    """Its name, and the bytes from its start."""
    return Window(address // WINDOW_BYTES).name, address % WINDOW_BYTES
