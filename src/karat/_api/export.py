"""Writes a core, and all that it takes to integrate it, to a folder of its own."""

from os import PathLike

from karat._export.bench import bench_of
from karat._export.companions import companions_of
from karat._export.design import design_of, named
from karat._export.folder import write_folder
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
) -> str:
    """Writes the sources with `files.f`, a bench, the driver and the project files, and gives the top module's name.

    `bus` is "axi-lite", "apb" or "wishbone"; without one, the top has the register port. `name` renames the top module
    and prefixes all others. `family`, "xc7" or "ecp5", chooses the multipliers. `operations` builds the core with those
    alone, and `bits` narrows `mini`. `sideload` adds the pins for a key that no software sees. An earlier export in the
    folder is replaced; if any file in the way is not as an export left it, nothing is written.
    """
    build = Build.of(core, protected, operations, sideload, bits)
    design = named(design_of(build, bus=bus, family=family), name)
    files = {f"{module}.sv": text for module, text in design.sources.items()}
    files["files.f"] = "".join(f"{file}\n" for file in files)
    files[f"bench/{design.top}_bench.sv"] = bench_of(build, design, bus)
    write_folder(folder, files | companions_of(build, design, bus, family))
    return design.top
