"""Synthesises RTL with Yosys, by default for Xilinx 7-series."""

import json
import math
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from karat._common.progress import working
from karat._export.design import Design, named
from karat._export.yosys import MAPPINGS, Mapping, script
from karat._flow import timing, xc7
from karat._rtl.digest import rtl_hash
from karat._rtl.sources import as_files, build_sources
from karat._spec.build import Build, OperationNames
from karat._tools.cache import cache_folder, cached_file, code_key
from karat._tools.programs import YOSYS

XC7 = MAPPINGS["xc7"]


@dataclass(frozen=True)
class Synthesis:
    """Nothing was placed or routed, so the clock is an estimate: from `period_ns` with short wires to `cautious_ns`.

    `critical_path` is that of `cautious_ns`. `lut` includes LUTs used as memory, and `lut_sites` also those that only
    pass a signal into a carry chain.
    """

    dsp: int
    lut: int
    ff: int
    bram: float
    period_ns: float
    critical_path: tuple[str, ...]
    cautious_ns: float = math.nan
    lut_sites: int = 0


@dataclass(frozen=True)
class Subject:
    """What is synthesised. `sources` has each module's text, after what it needs."""

    sources: dict[str, str]
    top: str
    title: str
    protected: bool = False
    is_core: bool = False
    """Gets the names that an export gives it, since even those move Yosys's figures a little."""

    @classmethod
    def of_core(
        cls, core: str, protected: bool, family: str = "xc7", operations: OperationNames = None, bits: int | None = None
    ) -> Self:
        build = Build.of(core, protected, operations, bits=bits)
        return cls(build_sources(build, family), build.core.top, build.title, build.protected, is_core=True)

    def key(self, mapping: Mapping, *method: Path) -> str:
        """Changes with all that the figures depend on, and is the same on every machine."""
        yosys = YOSYS.run("-V", cwd=Path()).split()[:2]
        commands = script(self.top, mapping, self.protected)
        return f"{self.top}-{code_key(method, rtl_hash(self.sources), commands, yosys)}"

    def write_netlist(self, scratch: Path, mapping: Mapping, then: str = "") -> Path:
        """`then` are Yosys commands for the flat netlist."""
        sources = named(Design(self.top, self.sources), None).sources if self.is_core else self.sources
        with as_files(sources) as files:
            then += "write_json netlist.json"
            run_yosys(files, self.top, scratch, then, protected=self.protected, mapping=mapping)
        return scratch / "netlist.json"


def synthesise(
    core: str, *, protected: bool = False, operations: OperationNames = None, bits: int | None = None
) -> Synthesis:
    """The area and estimated clock period of a core on Xilinx 7-series. Takes minutes, unless it is in the cache."""
    return measure(Subject.of_core(core, protected, operations=operations, bits=bits))


def entry_of(subject: Subject) -> Path:
    """Where the cache keeps its figures."""
    return cache_folder("synthesis") / f"{subject.key(XC7, Path(xc7.__file__), Path(timing.__file__))}.json"


def measure(subject: Subject) -> Synthesis:
    def make(scratch: Path) -> Path:
        with working(f"Synthesising {subject.title}, which may take minutes"):
            figures = xc7.measure(json.loads(subject.write_netlist(scratch, XC7).read_bytes())["modules"][subject.top])
        (scratch / "figures.json").write_text(json.dumps(figures))
        return scratch / "figures.json"

    stored = json.loads(cached_file(entry_of(subject), make).read_bytes())
    return Synthesis(**stored | {"critical_path": tuple(stored["critical_path"])})


def run_yosys(
    sources: list[Path], top: str, scratch: Path, then: str, *, protected: bool = False, mapping: Mapping = XC7
) -> None:
    """Synthesises a flat netlist in the folder `scratch`, and runs the commands `then` on it."""
    for source in sources:
        shutil.copy(source, scratch)
    (scratch / "files.f").write_text("".join(f"{source.name}\n" for source in sources))
    YOSYS.run("-qq", "-p", script(top, mapping, protected) + then, cwd=scratch)
