"""Synthesises RTL for Xilinx 7-series with Yosys, and counts what it takes."""

import json
import shutil
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

from karat._cores import check_core, rtl_sources, top_module
from karat._flow import timing
from karat._flow.cache import cache_folder, cached_file, content_key
from karat._flow.tools import YOSYS
from karat._progress import working

_LUTS_IN = {"INV": 1, "RAM32M": 4, "RAM64M": 4, "RAM32X1D": 2, "RAM64X1D": 2, "RAM128X1D": 4}
_LUTS_IN |= {"RAM32X1S": 1, "RAM64X1S": 1, "RAM128X1S": 2, "RAM256X1S": 4}

_SCRIPT = """
read_verilog -lib -specify +/xilinx/cells_sim.v
read_slang -D SYNTHESIS --ignore-assertions --best-effort-hierarchy --top {top} -F files.f
synth_xilinx -family xc7 -abc9 -flatten -noiopad -noclkbuf -top {top}
setattr -unset keep_hierarchy; setattr -mod -unset keep_hierarchy; flatten
delete t:$scopeinfo; opt_clean
"""


@dataclass(frozen=True)
class Synthesis:
    """`lut` includes LUTs used as memory. `period_ns` is an estimate: nothing was placed or routed."""

    dsp: int
    lut: int
    ff: int
    bram: float
    period_ns: float
    critical_path: tuple[str, ...]


def synthesise(core: str, *, protected: bool = False) -> Synthesis:
    """The area and estimated clock period of a core on Xilinx 7-series. Takes minutes, unless it is in the cache."""
    check_core(core, protected)
    top = top_module(core)
    sources = rtl_sources(top)

    def make(scratch: Path) -> Path:
        with working(f"Synthesising {core}, which takes a few minutes"):
            run_yosys(sources, top, scratch, "write_json netlist.json")
            figures = _measure(json.loads((scratch / "netlist.json").read_bytes())["modules"][top])
        (scratch / "figures.json").write_text(json.dumps(asdict(figures)))
        return scratch / "figures.json"

    key = content_key([*sources, Path(__file__), Path(timing.__file__)], YOSYS.run("-V", cwd=Path()))
    stored = json.loads(cached_file(cache_folder("synthesis") / f"{top}-{key}.json", make).read_bytes())
    return Synthesis(**stored | {"critical_path": tuple(stored["critical_path"])})


def run_yosys(sources: list[Path], top: str, scratch: Path, then: str) -> None:
    """Synthesises a flat netlist in the folder `scratch`, and runs the commands `then` on it."""
    for source in sources:
        shutil.copy(source, scratch)
    (scratch / "files.f").write_text("".join(f"{source.name}\n" for source in sources))
    YOSYS.run("-qq", "-p", _SCRIPT.format(top=top) + then, cwd=scratch)


def _measure(module: timing.Json) -> Synthesis:
    kinds = Counter(cell["type"] for cell in module["cells"].values())
    period, path = timing.critical_path(module)
    return Synthesis(
        dsp=kinds["DSP48E1"],
        lut=sum(n * _LUTS_IN.get(kind, kind.startswith(("LUT", "SRL"))) for kind, n in kinds.items()),
        ff=sum(n for kind, n in kinds.items() if kind.startswith("FD")),
        bram=kinds["RAMB36E1"] + kinds["RAMB18E1"] / 2,
        period_ns=round(period, 2),
        critical_path=tuple(path),
    )
