"""Writes a core, and all that it takes to integrate it, to a folder of its own."""

from collections.abc import Mapping
from os import PathLike

from karat._common.errors import InputError, unknown
from karat._export.bench import bench_of
from karat._export.companions import companions_of
from karat._export.design import design_of, named, with_defaults
from karat._export.folder import write_folder
from karat._export.verilog import LANGUAGES, in_verilog
from karat._spec.build import Build, OperationNames


def export(
    core: str,
    folder: str | PathLike[str],
    *,
    protected: bool = False,
    bus: str | None = None,
    name: str | None = None,
    family: str = "xc7",
    operations: OperationNames = None,
    sideload: bool = False,
    bits: int | None = None,
    language: str = "systemverilog",
    parameters: Mapping[str, int] | None = None,
) -> str:
    """Writes the sources with `files.f`, a bench, the driver and the project files, and gives the top module's name.

    `bus` is "axi-lite", "apb" or "wishbone"; without one, the top has the register port. `name` renames the top module
    and prefixes all others. `family` is "xc7", "ecp5", "ice40", "gowin", "ultrascale" or "cyclonev". `operations`
    builds the core with those alone, and `bits` narrows `mini`. `sideload` adds the pins for a key that no software
    sees. `parameters` gives the top's parameters other defaults, which are final if `language` is "verilog".

    An earlier export in the folder is replaced; if any file in the way is not as an export left it, nothing is written.
    """
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES)
    values = dict(parameters or {})
    if protected and values.get("Protected") == 0:
        raise InputError("a protected export cannot have Protected set to 0")
    if sideload and values.get("KeySlots") == 1:
        raise InputError("the sideload takes a slot of its own, so KeySlots must be at least 2")
    build = Build.of(core, protected or values.get("Protected") == 1, operations, sideload, bits)
    design = named(with_defaults(design_of(build, bus=bus, family=family), values), name)
    written = in_verilog(design) if language == "verilog" else design
    files = written.files | {f"bench/{design.top}_bench.sv": bench_of(build, design, bus)}
    write_folder(folder, files | companions_of(build, design, written, bus, family))
    return design.top
