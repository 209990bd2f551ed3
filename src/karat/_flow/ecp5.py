"""Lattice ECP5: the area from Yosys, and the routed clock from nextpnr."""

import gzip
import json
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from karat._common.errors import InputError
from karat._common.progress import working
from karat._flow import floorplan, nextpnr
from karat._flow.synthesis import Mapping, Subject
from karat._flow.timing import Json
from karat._rtl.digest import rtl_hash
from karat._spec.build import OperationNames
from karat._tools.cache import cache_folder, cached_file, code_key

# Wide LUTs multiply the area of a compressor. The last step of the script only renames cells, slowly.
MAPPING = Mapping("", "synth_lattice -family ecp5 -nowidelut -top {top} -run :check; blackbox =A:whitebox")

# A 16 x 4 memory takes four LUTs, and its write port two more.
_LUTS_IN = {"LUT4": 1, "CCU2C": 2, "TRELLIS_DPR16X4": 6}


@dataclass(frozen=True)
class Ecp5Synthesis:
    """`lut` counts four-input LUTs, with those of carry chains and memories. `sources` is a hash of the RTL.

    `period_ns` and `critical_path` are nextpnr's, after routing; without routing they are None and empty.
    """

    dsp: int
    lut: int
    ff: int
    bram: int
    sources: str
    period_ns: float | None = None
    critical_path: tuple[str, ...] = ()


def synthesise_ecp5(
    core: str,
    *,
    protected: bool = False,
    route: bool = False,
    operations: OperationNames = None,
    bits: int | None = None,
) -> Ecp5Synthesis:
    """The area of a core on ECP5 and, with `route`, its clock on an LFE5U-85F. Both are slow, and cached."""
    return measure(Subject.of_core(core, protected, "ecp5", operations, bits), route=route)


def key_of_routed(subject: Subject) -> str:
    return f"{subject.top}-{code_key([Path(floorplan.__file__)], subject.key(MAPPING), nextpnr.OPTIONS)}"


def measure(subject: Subject, *, route: bool = False) -> Ecp5Synthesis:
    router, title = nextpnr.installed_version() if route else None, subject.title

    def make_netlist(scratch: Path) -> Path:
        with working(f"Synthesising {title} for ECP5, which may take minutes"):
            written = subject.write_netlist(scratch, MAPPING)
        (scratch / "netlist.gz").write_bytes(gzip.compress(written.read_bytes(), compresslevel=1))
        return scratch / "netlist.gz"

    packed = cached_file(cache_folder("ecp5") / f"{subject.key(MAPPING)}.json.gz", make_netlist)
    netlist = json.loads(gzip.decompress(packed.read_bytes()))
    area = _area(netlist["modules"][subject.top], rtl_hash(subject.sources))
    if not route:
        return area
    for needed, present, what in (area.dsp, nextpnr.MULTIPLIERS, "multipliers"), (area.lut, nextpnr.LUTS, "LUTs"):
        if needed > present:
            raise InputError(f"{title} needs {needed:,} {what}, and the largest ECP5 has {present:,}")
    routed = cache_folder("ecp5") / f"{key_of_routed(subject)}-{router}.routed.json"
    log = routed.with_suffix(".log")

    def make_report(scratch: Path) -> Path:
        floorplan.place_multipliers(netlist["modules"][subject.top])
        (scratch / "netlist.json").write_text(json.dumps(netlist))
        with working(f"Placing and routing {title}, for up to an hour; {log} shows how far it is"):
            return nextpnr.place_and_route(scratch / "netlist.json", log)

    if report := json.loads(cached_file(routed, make_report).read_bytes()):
        return _with_timing(area, report)
    raise nextpnr.OutOfTimeError(f"nextpnr did not route {title} in an hour; see {log}; to try again, delete {routed}")


def _area(module: Json, sources: str) -> Ecp5Synthesis:
    kinds = Counter(cell["type"] for cell in module["cells"].values())
    luts = sum(kinds[kind] * each for kind, each in _LUTS_IN.items())
    return Ecp5Synthesis(kinds["MULT18X18D"], luts, kinds["TRELLIS_FF"], kinds["DP16KD"], sources)


def _with_timing(area: Ecp5Synthesis, report: Json) -> Ecp5Synthesis:
    """The slowest path between two registers. Paths from and to the pins do not count."""
    (clock,) = report["fmax"].values()
    (path,) = (found["path"] for found in report["critical_paths"] if "<async>" not in (found["from"], found["to"]))
    lines, arrival = [], 0.0
    # The cells of a carry chain have no wire between them, and share a line.
    for (kind, net), steps in groupby((s for s in path if s["delay"]), key=lambda s: (s["type"], s.get("net", ""))):
        delay = sum(step["delay"] for step in steps)
        arrival += delay
        lines.append(f"{arrival:6.2f}  {kind:9} {delay:5.2f}  {net}".rstrip())
    return replace(area, period_ns=round(1000 / clock["achieved"], 2), critical_path=tuple(lines))
