"""The Yosys commands that synthesise a design for each family. An export's script and `karat synth` share them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mapping:
    """The commands before the sources are read, and those that map `{top}`."""

    library: str
    map: str


_XILINX_CELLS = "read_verilog -lib -specify +/xilinx/cells_sim.v"
_WITHOUT_RENAMING = "-run :check; blackbox =A:whitebox"
"""The last step of these scripts only renames cells, slowly."""
_KECCAK_IN_LUTS = 'setattr -set ram_style "distributed" m:slices; '
"""This small memory would be the only single-port block RAM, whose hold times nextpnr 0.11 misjudges on Gowin."""

# Wide LUTs multiply the area of a compressor.
MAPPINGS = {
    "xc7": Mapping(_XILINX_CELLS, "synth_xilinx -family xc7 -abc9 -flatten -noiopad -noclkbuf -top {top}"),
    "ecp5": Mapping("", f"synth_lattice -family ecp5 -nowidelut -top {{top}} {_WITHOUT_RENAMING}"),
    "ice40": Mapping("", f"synth_ice40 -device u -dsp -top {{top}} {_WITHOUT_RENAMING}"),
    "gowin": Mapping("", _KECCAK_IN_LUTS + "synth_gowin -family gw2a -nowidelut -noiopads -top {top}"),
    "ultrascale": Mapping(_XILINX_CELLS, "synth_xilinx -family xcu -flatten -noiopad -noclkbuf -top {top}"),
    "cyclonev": Mapping("", "synth_intel_alm -family cyclonev -noiopad -noclkbuf -top {top}"),
}

# Without --best-effort-hierarchy, slang drops the kept modules that guard the DSPs and hold the lockstep apart.
READ_SOURCES = "read_slang -D SYNTHESIS --ignore-assertions --best-effort-hierarchy --top {top}{parameters} -F files.f"

_SCRIPT = """
{library}
{read}
{map}
setattr -unset keep_hierarchy; setattr -mod -unset keep_hierarchy; flatten
delete t:$scopeinfo; opt_clean
"""


def script(top: str, mapping: Mapping, protected: bool = False, read: str | None = None) -> str:
    """Leaves a flat netlist. It reads the SystemVerilog of `files.f`, unless `read` gives other commands for that."""
    read = read or READ_SOURCES.format(top=top, parameters=" -G Protected=1" * protected)
    return _SCRIPT.format(library=mapping.library, read=read, map=mapping.map.format(top=top))
