"""The generated files that are checked in, each with its path from the root of a checkout."""

import os
from collections.abc import Iterator

from karat._common.data import DATA
from karat._common.modules import rtl_files
from karat._common.templates import render
from karat._microcode import isa
from karat._microcode.compiler import compile_firmware
from karat._microcode.solver import ScheduleBook
from karat._multiplier.folding import write_folder
from karat._rtl.curves import curve_files
from karat._rtl.families import CORE_MULTIPLIERS, core_multiplier
from karat._rtl.firmware import build_modules, top_module
from karat._rtl.operations import operation_files
from karat._rtl.sha2 import sha2_constants, sha2_constants_package
from karat._rtl.sources import sources_of_both
from karat._spec.build import Build
from karat._spec.cores import MONTGOMERY_SIZES, NamedCore
from karat._spec.datapaths import FAST_256, FOLDED_PRIMES


def shared_files() -> Iterator[tuple[str, str]]:
    yield "rtl/engine/generated/karat_isa_pkg.sv", render("isa_pkg.sv", isa=isa)
    yield "docs/generated/instructions.md", render("instructions.md", isa=isa)
    for name in CORE_MULTIPLIERS:
        for module, text in core_multiplier(name).items():
            yield f"rtl/{'arith' if module.startswith(name) else 'field'}/generated/{module}.sv", text
    for size in MONTGOMERY_SIZES:
        module = f"karat_montgomery{8 * size}"
        yield f"rtl/field/generated/{module}.sv", render("montgomery.sv", module=module, bits=8 * size, folder=None)
    folding = render("montgomery.sv", module=FAST_256.module, bits=256, folder="karat_folder256")
    yield f"rtl/field/generated/{FAST_256.module}.sv", folding
    for file, text in write_folder("karat_folder256", FOLDED_PRIMES, 256).items():
        yield f"rtl/field/generated/{file}", text
    yield "rtl/hash/generated/karat_sha2_constants.sv", sha2_constants()
    yield "rtl/hash/generated/karat_sha2_constants_pkg.sv", sha2_constants_package()
    yield from curve_files().items()
    yield from operation_files().items()


def core_files(core: NamedCore, book: ScheduleBook) -> Iterator[tuple[str, str]]:
    """Its modules, and the list of all its sources for a user who takes them from rtl/."""
    folder, builds = f"rtl/generated/{core.name}", [Build.of(core.name, protected) for protected in (False, True)]
    modules = top_module(core.top, core.name, core.datapath)
    for build in builds:
        modules |= build_modules(core.top, core.name, compile_firmware(build.firmware, book))
    yield from ((f"{folder}/{name}.sv", text) for name, text in modules.items())
    files = rtl_files() | {name: DATA / folder / f"{name}.sv" for name in modules}
    paths = (os.path.relpath(files[name], DATA / folder) for name in sources_of_both(builds, modules))
    yield f"{folder}/files.f", "".join(f"{path}\n" for path in paths)
