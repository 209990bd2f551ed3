"""The area of a design in any family, from Yosys's netlist."""

import gzip
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from karat._common.progress import working
from karat._export.placement import placement
from karat._export.yosys import MAPPINGS
from karat._flow.synthesis import Subject
from karat._flow.timing import Json
from karat._rtl.digest import rtl_hash
from karat._rtl.families import FAMILIES
from karat._spec.build import OperationNames
from karat._tools.cache import cache_folder, cached_file, content_key

# How much of each resource a cell takes, by a pattern for its type. No two families share a type with another meaning.
_RESOURCES: dict[str, dict[str, float]] = {
    "dsp": {r"DSP48E\d|MULT18X18D?|SB_MAC16|MULT9X9|MISTRAL_MUL(9X9|18X18)": 1, "MISTRAL_MUL27X27": 2, "MULT36X36": 4},
    "lut": {
        r"LUT\d|INV|SRL\w+|SB_LUT4|ALU|MISTRAL_(ALUT\w+|NOT|MLAB)|RAM(32|64)X1S": 1,
        "CCU2C|RAM(32|64)X1D|RAM128X1S": 2,
        "RAM(32|64)M|RAM128X1D|RAM256X1S": 4,
        # A 16 x 4 memory takes four LUTs, and its write port two more.
        "TRELLIS_DPR16X4|RAM16SDP4": 6,
        "RAM32M16|RAM64M8|RAM256X1D|RAM512X1S|RAM32X16DR8|RAM64X8SW": 8,
    },
    "ff": {r"FD[RSCP]E|TRELLIS_FF|SB_DFF\w*|DFF\w*|MISTRAL_FF": 1},
    "bram": {r"RAMB36E\d|DP16KD|SB_RAM40_4K|(S?DP|SP)(X9)?B?|pROM(X9)?|MISTRAL_M10K": 1, r"RAMB18E\d": 0.5},
}


@dataclass(frozen=True)
class FamilySynthesis:
    """The counts of a family's own blocks. `lut` includes the LUTs of carry chains and memories.

    `sources` is a hash of the RTL. `period_ns` and `critical_path` are nextpnr's, after routing; without routing they
    are None and empty.
    """

    dsp: int
    lut: int
    ff: int
    bram: float
    sources: str
    period_ns: float | None = None
    critical_path: tuple[str, ...] = ()


def synthesise_for(
    core: str, family: str, *, protected: bool = False, operations: OperationNames = None, bits: int | None = None
) -> FamilySynthesis:
    """The area of a core in any of the families. Takes minutes, unless it is in the cache."""
    subject = Subject.of_core(core, protected, family, operations, bits)
    return area_of(netlist_of(subject, family)["modules"][subject.top], rtl_hash(subject.sources))


def key_of(subject: Subject, family: str) -> str:
    return f"{subject.top}-{content_key([], subject.key(MAPPINGS[family]), _placement(subject, family))}"


def netlist_of(subject: Subject, family: str) -> Json:
    """Yosys's flat netlist, as its JSON. It is cached."""

    def make(scratch: Path) -> Path:
        with working(f"Synthesising {subject.title} for {FAMILIES[family].title}, which may take minutes"):
            written = subject.write_netlist(scratch, MAPPINGS[family], _placement(subject, family))
        return packed(written)

    return unpacked(cached_file(cache_folder(family) / f"{key_of(subject, family)}.json.gz", make))


def packed(netlist: Path) -> Path:
    """Writes a compressed copy beside the file, for the cache."""
    (copy := netlist.with_suffix(".gz")).write_bytes(gzip.compress(netlist.read_bytes(), compresslevel=1))
    return copy


def unpacked(entry: Path) -> Json:
    netlist: Json = json.loads(gzip.decompress(entry.read_bytes()))
    return netlist


def area_of(module: Json, sources: str) -> FamilySynthesis:
    kinds = Counter(cell["type"] for cell in module["cells"].values())

    def used(resource: str) -> float:
        shares = _RESOURCES[resource].items()
        return sum(
            count * share for kind, count in kinds.items() for types, share in shares if re.fullmatch(types, kind)
        )

    return FamilySynthesis(int(used("dsp")), int(used("lut")), int(used("ff")), used("bram"), sources)


def _placement(subject: Subject, family: str) -> str:
    return placement(subject.sources, family) if subject.is_core else ""
