"""Compiles RTL, the driver and the harness into one shared library for Python and for C, cached by their content."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from karat._common.data import DATA
from karat._common.errors import ToolError
from karat._common.progress import working
from karat._rtl.sources import as_files, build_sources
from karat._spec.build import Build
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import VERILATOR

WAVE_FORMATS = "fst", "vcd"

_HARNESS = [
    *(Path(__file__).with_name(name) for name in ("harness.cpp", "library.cpp", "simulation.h", "probe.h")),
    DATA / "integrations/simulator/karat_simulator.h",
]
# A later Verilator may know more warnings; they must not keep it from simulating.
_OPTIONS = "--cc", "--exe", "--build", "--savable", "--prefix", "Vcore", "--x-initial", "unique", "-Wno-fatal"
# Loops over wide values, unlike straight code, fit the processor's instruction cache.
_SPEED = "-O3", "--expand-limit", "4", "--x-assign", "fast", "-MAKEFLAGS", "OPT_FAST=-O3"
# The host's C++ library may be older than the compiler's, so the simulator carries its own, hidden.
LINK_FLAGS = "-shared -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL -Wl,-Bsymbolic"
# Deep enough for the engine's and the field unit's own signals. The multiplier's would make the file many times larger.
_WAVE_DEPTH = 4


def simulator_of(build: Build, family: str = "xc7", waves: str | None = None) -> Path:
    with as_files(build_sources(build, family)) as sources:
        return build_simulator(sources, build.core.top, waves, ["-GProtected=1"] * build.protected)


def build_simulator(
    sources: Sequence[Path], top: str, waves: str | None = None, options: Sequence[str] = (), may_assert: bool = True
) -> Path:
    """`waves` is one of WAVE_FORMATS, for a slower simulator that records them.

    With KARAT_ASSERTIONS=1 in the environment it checks the RTL's assertions, unless it is to have faults injected.
    """
    driver = sorted(path for path in (DATA / "driver").rglob("*") if path.suffix in (".c", ".h"))
    arguments = [*_OPTIONS, *_SPEED, "--top-module", top, "--timescale", "1ns/1ns", *options]
    processor = _processor_features()
    if may_assert and os.environ.get("KARAT_ASSERTIONS") == "1":
        arguments += ["--assert", "-DKARAT_ASSERTIONS"]
    if waves:
        arguments += [f"--trace-{waves}", "--trace-depth", str(_WAVE_DEPTH), "--trace-structs", "--no-trace-params"]

    def make(scratch: Path) -> Path:
        # Make cannot take paths with spaces, so everything is built from copies.
        shutil.copytree(DATA / "driver", scratch, dirs_exist_ok=True)
        (scratch / "key.cpp").write_text(f'extern "C" const char karat__build_key[] = "{key}";\n', encoding="utf-8")
        copies = [Path(shutil.copy(path, scratch)) for path in (*sources, *_HARNESS)]
        files = ["key.cpp", *(path.name for path in copies if path.suffix != ".h")]
        files += [str(path.relative_to(DATA / "driver")) for path in driver if path.suffix == ".c"]
        home = VERILATOR.path().parent.parent
        compile_flags, link_flags = (
            "-fPIC -fno-semantic-interposition -I.." + " -march=native" * bool(processor),
            LINK_FLAGS,
        )
        if waves == "fst" and (home / "include/lz4.h").exists():
            (scratch / "home").symlink_to(home)
            compile_flags += " -isystem ../home/include"
            link_flags += f" -L../home/lib -Xlinker -rpath -Xlinker {shlex.quote(str(home / 'lib'))}"
        with working(f"Building the simulator of {top}, once"):
            flags = "-CFLAGS", compile_flags, "-LDFLAGS", link_flags, "-j", str(os.cpu_count() or 1)
            try:
                VERILATOR.run(*arguments, *flags, "-o", "core.so", *files, cwd=scratch)
            except ToolError as error:
                if "lz4.h" in str(error) or "zlib.h" in str(error):
                    raise ToolError("this Verilator needs the lz4 and zlib headers for .fst waves; use .vcd") from None
                raise
        return scratch / "obj_dir/core.so"

    key = content_key([*sources, *driver, *_HARNESS, Path(__file__)], arguments, VERILATOR.version, processor)
    return cached_file(cache_folder("simulators") / f"{top}-{key}.so", make)


def _processor_features() -> list[str]:
    """Of an x86 processor under Linux, for which the simulator is then tuned. Other machines may share the cache."""
    try:
        found = re.search(r"^flags\s*:(.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"), re.MULTILINE)
    except OSError:
        return []
    return sorted(found[1].split()) if found else []
