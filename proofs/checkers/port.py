"""Proves what the register port can show, and where a key that it takes can go.

Each claim is about three cycles from any state at all, reachable or not, and with any values on the pins.
"""

from collections.abc import Iterable

from . import require
from .build import OPERAND_WINDOWS, RESULT_WINDOWS, SECRET_WINDOWS, WINDOW_BYTES, Build
from .logic import Bit, Logic
from .netlist import Net
from .taint import Node, memory_of
from .unroll import Unrolling
from .variant import Variant


def prove_windows_apart(build: Build) -> None:
    words = [word for name in (*SECRET_WINDOWS, *OPERAND_WINDOWS, *RESULT_WINDOWS) for word in build.window(name)]
    require(len(set(words)) == len(words), "no two windows share a word")
    require(max(words) < build.constant(build.controllers[0] + "MemoryWords"), "every window lies in the memory")
    shown = (word for name in (*OPERAND_WINDOWS, *RESULT_WINDOWS) for word in build.window(name))
    require(set(build.slot_words).isdisjoint(shown), "no window that can be read lies in a key slot")


def prove_reads(build: Build, secret: set[Node]) -> None:
    """bus_rdata_o is zero, or a register or a curve's word that no secret reaches, or a word that the host may read."""
    at, run = build.controllers[0], Unrolling(build.netlist)
    logic, shown = run.logic, run.read("bus_rdata_o", 2)
    public = [build.netlist.wires[at + name] for name in ("u_port.register_data", "u_port.curve_data_o")]
    require(all(secret.isdisjoint(nets) for nets in public), "no secret reaches the status registers or the curves")

    released, allowed, word = run.read(at + "u_port.released", 1), run.bit(at + "u_port.busy_o", 1) ^ 1, []
    for port in build.memory_ports("$memrd_v2", at):
        address = run.read(port.inputs["ADDR"], 1)
        results = (
            logic.both(bit, _among(logic, address, build.window(name)))
            for name, bit in zip(RESULT_WINDOWS, released, strict=True)
        )
        operands = (_among(logic, address, build.window(name)) for name in OPERAND_WINDOWS)
        allowed = logic.both(allowed, logic.any([*operands, *results]))
        word += run.read(port.outputs["DATA"], 1)

    harmless = logic.any(logic.equal(shown, value) for value in (0, *(run.read(nets, 2) for nets in public)))
    require(logic.is_possible(harmless ^ 1), "the memory can be read at all")
    logic.prove(
        logic.either(harmless, logic.both(allowed, logic.equal(shown, word))),
        "only operands and released results are shown, and only while idle",
    )


def prove_key_writes(build: Build) -> None:
    """The data of a write to a secret window changes nothing but words of the secret windows."""
    netlist, flow, run = build.netlist, build.flow, Unrolling(build.netlist)
    logic = run.logic
    window = run.read("bus_address_i", 0)[WINDOW_BYTES.bit_length() - 1 :]
    is_secret = _among(logic, window, map(build.window_number, SECRET_WINDOWS))
    taken = flow.spread_in_a_cycle(netlist.wires["bus_wdata_i"])
    pins = [net for pin in netlist.outputs for net in netlist.wires[pin]]
    writes = [cell for cell in netlist.cells if cell.kind == "$memwr_v2"]
    require(taken.keys().isdisjoint([*pins, *writes]), "the bus's data goes to registers first")

    def changes_only(other: Variant, cycle: int, registers: set[Net]) -> None:
        claims = [other.agrees([d for q, (_, d) in netlist.registers.items() if q not in registers] + pins)]
        for enables in (cell.inputs["EN"] for cell in writes if cell in other.affected):
            claims.append(logic.equal(run.read(enables, cycle) + other.read(enables, cycle), 0))
        logic.prove(logic.implies(is_secret, logic.all(claims)), "a key goes nowhere but to the memory")

    def after(earlier: Variant, cycle: int, registers: list[Net]) -> Variant:
        other = Variant(run, flow, cycle, registers)
        other.drive(registers, cycle, earlier.read([netlist.registers[net][1] for net in registers], cycle - 1))
        return other

    other_data = Variant(run, flow, 0, netlist.wires["bus_wdata_i"])
    other = after(other_data, 1, [q for q, (_, d) in netlist.registers.items() if d in taken])
    changes_only(other, 1, set(build.wires(build.engine + "u_memory.write_data_q")))

    secret_words = [word for name in SECRET_WINDOWS for word in build.window(name)]
    in_slots = [
        build.words_of_slot(slot)[build.slot_words.index(word)]
        for slot in range(build.slots)
        for word in secret_words
        if word in build.slot_words
    ]
    for port in build.all_memory_ports("$memwr_v2"):
        carries_key = other.agrees(netlist.registers[net][1] for net in port.inputs["DATA"] if net != "x") ^ 1
        stores = logic.all([is_secret, carries_key, logic.any(run.read(port.inputs["EN"], 2))])
        words = in_slots if ".g_slots." in memory_of(port) else secret_words + in_slots * build.is_serial
        lands_well = _among(logic, run.read(port.inputs["ADDR"], 2), words)
        logic.prove(logic.implies(stores, lands_well), "a key is stored in a secret window")


def _among(logic: Logic, bits: list[Bit], values: Iterable[int]) -> Bit:
    return logic.any(logic.equal(bits, value) for value in values)
