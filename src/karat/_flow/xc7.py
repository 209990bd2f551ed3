"""The area and the estimated clock period of a netlist for Xilinx 7-series."""

from collections import Counter

from karat._flow import timing

# How many LUTs each of these cells occupies. Any other cell takes one if it is a LUT or a shift register, or else none.
_LUTS_IN = {"INV": 1, "RAM32M": 4, "RAM64M": 4, "RAM32X1D": 2, "RAM64X1D": 2, "RAM128X1D": 4}
_LUTS_IN |= {"RAM32X1S": 1, "RAM64X1S": 1, "RAM128X1S": 2, "RAM256X1S": 4}


def measure(module: timing.Json) -> timing.Json:
    """Returns the fields of a `Synthesis` for a flat module of Yosys's JSON netlist."""
    kinds = Counter(cell["type"] for cell in module["cells"].values())
    hopeful, _ = timing.critical_path(module, timing.SHORT_WIRE_NS)
    cautious, path = timing.critical_path(module, timing.LONG_WIRE_NS)
    luts = sum(n * _LUTS_IN.get(kind, kind.startswith(("LUT", "SRL"))) for kind, n in kinds.items())
    return {
        "dsp": kinds["DSP48E1"],
        "lut": luts,
        "ff": sum(n for kind, n in kinds.items() if kind.startswith("FD")),
        "bram": kinds["RAMB36E1"] + kinds["RAMB18E1"] / 2,
        "period_ns": round(hopeful, 2),
        "critical_path": path,
        "cautious_ns": round(cautious, 2),
        "lut_sites": luts + _pass_through_luts(module),
    }


def _pass_through_luts(module: timing.Json) -> int:
    """Counts the LUTs that the netlist does not show, but that a placer needs to lead a signal into a carry chain.

    Only the LUT beside a chain's S input can drive that input, so any other signal has to pass through that LUT.
    """
    cells = module["cells"].values()
    lut_outputs = {cell["connections"]["O"][0] for cell in cells if cell["type"].startswith(("LUT", "INV"))}
    selects = [bit for cell in cells if cell["type"] == "CARRY4" for bit in cell["connections"]["S"]]
    signals = [bit for bit in selects if isinstance(bit, int)]
    return len(signals) - len(lut_outputs.intersection(signals))
