"""Estimates the clock period of a netlist on an Artix-7 of speed grade -1.

Nothing is placed or routed. Cell delays are the device's (Project X-Ray's slow corner, and Vivado reports); wires are
an allowance, which docs/performance.md explains.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

from karat._common.errors import ToolError

Json = dict[str, Any]
Bit = int | str
Arc = tuple[Bit, Bit, float, bool]
"""A path through a cell: its source bit, its sink bit, its delay in ns, and whether a general wire leads to it.

A general wire goes through the routing fabric, and adds an allowance. A dedicated one, as in a carry chain, adds none.
"""

CLOCK = "clock"
"""Stands for the clock edge that launches a path if it is a source, and for the edge that captures it if a sink."""
SKEW_AND_JITTER = 0.15
SLICE_LOGIC = ("LUT", "INV", "MUXF", "CARRY4")
SHORT_WIRE_NS, LONG_WIRE_NS = 0.5, 1.0
"""The delay allowed for a general wire with one load, in the hopeful estimate and in the cautious one."""


def _dsp_arcs(cell: Json) -> Iterator[Arc]:
    """Yields the paths through a DSP48E1, which depend on which of its pipeline registers are in use."""

    def has(register: str) -> bool:
        return int(cell["parameters"].get(register, "1"), 2) > 0

    pre_adder = cell["parameters"].get("USE_DPORT", "").strip() == "TRUE"
    # An input passes a list of stages. Each stage is a pair: its delay, and whether a register follows it.
    post_add = [(1.70, has("PREG"))]
    multiply = [(1.85, has("MREG")), *post_add]
    pre_add = [(1.50, has("ADREG")), *multiply] if pre_adder else [(0.17, False), *multiply]
    routes = {
        "A": [(0.0, has("AREG")), *pre_add],
        "ACIN": [(0.0, has("AREG")), *pre_add],
        "INMODE": [(0.0, has("INMODEREG")), *pre_add],
        "D": [(0.0, has("DREG")), *pre_add],
        "B": [(0.0, has("BREG")), *multiply],
        "BCIN": [(0.0, has("BREG")), *multiply],
        "C": [(0.0, has("CREG")), *post_add],
        "OPMODE": [(0.0, has("OPMODEREG")), *post_add],
        "ALUMODE": [(0.0, has("ALUMODEREG")), *post_add],
        "CARRYIN": [(0.0, has("CARRYINREG")), *post_add],
        "CARRYINSEL": [(0.0, has("CARRYINSELREG")), *post_add],
        "PCIN": post_add,
        "CARRYCASCIN": post_add,
    }
    pins = cell["connections"]
    outputs = [bit for port in ("P", "PCOUT", "CARRYOUT", "CARRYCASCOUT") for bit in pins.get(port, [])]
    for side in "AB":
        if not has(f"{side}CASCREG"):
            for port in (side, f"{side}CIN"):
                through = zip(pins.get(port, []), pins.get(f"{side}COUT", []), strict=False)
                yield from ((source, out, 0.75, port == side) for source, out in through)
    for port, stages in routes.items():
        sources: list[Bit] = [bit for bit in pins.get(port, []) if isinstance(bit, int)]
        delay = 0.0
        routed = not port.endswith("CIN")
        if not sources:
            continue
        for step, registered in stages:
            delay += step
            if registered:
                yield from ((source, CLOCK, max(delay, 0.4), routed) for source in sources)
                sources, delay, routed = [CLOCK], 0.44, False
        yield from ((source, out, delay, routed) for source in sources for out in outputs)


def _arcs(cell: Json, beside_driver: set[int]) -> Iterator[Arc]:
    """Yields the paths through a cell. `beside_driver` holds the bits that reach their flip-flop without a wire."""
    kind, pins = cell["type"], cell["connections"]

    def bits(pattern: str, direction: str = "input") -> list[Bit]:
        ports = (p for p in pins if re.fullmatch(pattern, p) and cell["port_directions"][p] == direction)
        return [bit for port in ports for bit in pins[port]]

    def across(sources: list[Bit], sinks: list[Bit], delay: float, routed: bool = True) -> Iterator[Arc]:
        return ((source, sink, delay, routed) for source in sources for sink in sinks)

    outputs = bits(".*", "output")
    if kind == "LUT6_2":
        yield from across(bits("I[0-4]"), bits("O5", "output"), 0.35)
        yield from across(bits("I."), bits("O6", "output"), 0.124)
    elif kind.startswith(("LUT", "INV")):
        yield from across(bits(".*"), outputs, 0.124)
    elif kind.startswith("MUXF"):
        yield from across(bits("I."), outputs, 0.22, False)
        yield from across(bits("S"), outputs, 0.29)
    elif kind == "CARRY4":
        for i in range(4):
            yield from across(pins["CI"], [pins["CO"][i]], 0.114 if i == 3 else 0.27, False)
            yield from across(pins["CI"], [pins["O"][i]], 0.33, False)
            for end, delay in (pins["CO"][i], 0.55), (pins["O"][i], 0.62):
                yield from across(pins["S"][: i + 1], [end], delay, False)
                yield from across(pins["DI"][: i + 1] + pins["CYINIT"], [end], delay)
    elif kind.startswith("FD"):
        yield from across([CLOCK], outputs, 0.46, False)
        yield from across(bits("D"), [CLOCK], 0.05, pins["D"][0] not in beside_driver)
        yield from across(bits("CE|R|S|CLR|PRE"), [CLOCK], 0.4)
    elif kind.startswith("RAMB"):
        yield from across([CLOCK], outputs, 0.88 if int(cell["parameters"].get("DOA_REG", "0"), 2) else 2.45, False)
        yield from across(bits("(?!CLK).*"), [CLOCK], 0.6)
    elif kind.startswith(("RAM", "SRL")):
        yield from across([CLOCK], outputs, 1.45 if kind.startswith("SRL") else 1.19, False)
        yield from across(bits("A.*|DPRA.*"), outputs, 0.15)
        yield from across(bits("D|DI.|WE|CE"), [CLOCK], 0.45)
    elif kind == "DSP48E1":
        yield from _dsp_arcs(cell)
        yield from across(bits("CE.*|RST.*"), [CLOCK], 0.5)
    else:
        raise ToolError(f"no delays are known for the cell {kind}")


def critical_path(module: Json, wire_ns: float) -> tuple[float, list[str]]:
    """Returns the period in ns if a general wire takes `wire_ns`, and a line for each cell of the slowest path."""

    def wire(fanout: int) -> float:
        return wire_ns + 0.07 * math.log2(fanout)

    cells = module["cells"].values()
    fanout = Counter(
        bit
        for cell in cells
        for port, bits in cell["connections"].items()
        if cell["port_directions"][port] == "input"
        for bit in bits
    )
    # If a slice's logic feeds exactly one flip-flop, that flip-flop can sit in the same slice and needs no wire.
    stored = Counter(cell["connections"]["D"][0] for cell in cells if cell["type"].startswith("FD"))
    beside_driver = {
        bit
        for cell in cells
        if cell["type"].startswith(SLICE_LOGIC)
        for port, bits in cell["connections"].items()
        if cell["port_directions"][port] == "output"
        for bit in bits
        if stored[bit] == 1
    }
    into: dict[Bit, list[tuple[Bit, float]]] = {}
    driver = {}
    for cell in cells:
        for source, sink, delay, routed in _arcs(cell, beside_driver):
            if isinstance(source, int) or source == CLOCK:
                into.setdefault(sink, []).append((source, delay + (wire(fanout[source]) if routed else 0)))
                driver[sink] = cell["type"]
    # The module's ports are timed as if a register outside drove each input and captured each output.
    for port in module["ports"].values():
        if port["direction"] == "output":
            into.setdefault(CLOCK, []).extend((bit, wire(1)) for bit in port["bits"] if isinstance(bit, int))

    arrival: dict[Bit, float] = {CLOCK: 0.0}

    def latest(sink: Bit) -> tuple[float, Bit]:
        ways = ((arrival[source] + delay, source) for source, delay in into.get(sink, [(CLOCK, 0.46)]))
        return max(ways, key=lambda way: way[0])

    # Arrival times are computed in topological order, because a recursion would overflow on a long carry chain.
    graph = {sink: [source for source, _ in ways if source != CLOCK] for sink, ways in into.items()}
    for bit in TopologicalSorter(graph).static_order():
        if bit != CLOCK:
            arrival[bit] = latest(bit)[0]

    names = {bit: name for name, net in module["netnames"].items() if not net["hide_name"] for bit in net["bits"]}
    period, bit = latest(CLOCK)
    path = []
    while bit != CLOCK:
        path.append(f"{arrival[bit]:6.2f}  {driver.get(bit, 'port'):8} fanout {fanout[bit]:<4} {names.get(bit, '')}")
        bit = latest(bit)[1]
    return period + SKEW_AND_JITTER, path[::-1]
