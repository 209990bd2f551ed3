"""Proves that secrets reach a core's control only through the gates that are meant for data."""

from collections.abc import Callable, Iterable, Iterator

from . import require
from .build import Build
from .logic import Bit
from .netlist import Net
from .taint import Node, memory_of
from .unroll import Unrolling
from .variant import Variant

_ENTROPY = "u_services.g_entropy.u_entropy."
_EARLIER_WORDS = "word_q", "u_health.mark_q", "u_health.old_mark_q"
_LOCKSTEP = "u_core.g_protected.u_lockstep."


def _sequencer(build: Build) -> list[Net]:
    """A word-serial core also takes its time from the walker, whose order alone may hold a secret choice."""
    walker = r"\.u_walker\.(running_q|flushes_q|left_q|is_last_q|span_q|age_q|settled_o)"
    return build.registers(r"\.u_sequencer\.") + (build.registers(walker) if build.is_serial else [])


def timing(build: Build) -> list[Net]:
    """The program counter and all else in the sequencer, the stall, busy, done, the cycle count, and the handshakes."""
    pins = ("irq_o", "alert_o", "bus_ready_o", "entropy_ready_o")
    return [
        *_sequencer(build),
        *build.wires(build.engine + "u_sequencer.stall_i", "u_port.busy_o", "u_port.done", "u_port.cycles"),
        *(net for pin in pins for net in build.netlist.wires[pin]),
    ]


def control(build: Build) -> list[Net]:
    """The nets of `timing`, every register of the port, and the addresses and enables of the 32-bit memory."""
    ports = build.all_memory_ports("$memrd_v2") + build.all_memory_ports("$memwr_v2")
    return [
        *timing(build),
        *build.registers(r"\.u_port\."),
        *build.netlist.wires["bus_error_o"],
        *(net for cell in ports for port in ("ADDR", "EN") for net in cell.inputs[port]),
    ]


def stored_secrets(build: Build) -> list[Node]:
    memories = [memory_of(cell) for cell in build.all_memory_ports("$memrd_v2")]
    generator = build.registers(r"\.u_generator\.") if build.has_generator else []
    sideloaded = [net for share in (0, 1) for net in build.netlist.wires.get(f"sideload_share{share}_i", ())]
    return [*memories, *build.wires(build.engine + "u_memory.write_data_q"), *generator, *sideloaded]


def prove_no_way(build: Build, sources: Iterable[Node], sinks: list[Net], gates: Iterable[Net] = ()) -> set[Node]:
    """Proves that no source reaches a sink except through a gate. Returns all that the sources do reach."""
    found = build.flow.spread(sources, gates)
    for sink in sinks:
        if sink in found:
            require(False, f"no secret reaches the control, as by {build.flow.way_to(sink, found)}")
    return set(found)


def prove_only_gates(build: Build) -> set[Node]:
    """Proves by structure that secrets reach the control only through the gates. Returns all that may hold a secret."""
    gates = build.wires(build.engine + ("report_o" if build.is_serial else "reports"))
    for opcode, wire in ("Skip", "skips"), ("CountFrom", "given_count" if build.is_serial else "count_i"):
        if build.has_instruction(opcode):
            gates += build.wires(f"{build.engine}u_sequencer.{wire}")
    if build.protected:
        gates += build.netlist.wires[_LOCKSTEP + "answer_parts_differ"] + build.netlist.wires[_LOCKSTEP + "differs"]
    stuck = build.wires(_ENTROPY + "u_health.failed_q") if build.has_entropy else []

    sinks = control(build)
    secret = prove_no_way(build, stored_secrets(build), sinks, gates)
    return secret | prove_no_way(build, build.netlist.wires["entropy_data_i"], sinks, gates + stuck)


def prove_gates_are_narrow(build: Build, secret: set[Node]) -> None:
    """Proves by a solver that each gate passes only what it is for.

    Two runs of one cycle may differ in every secret. If they agree in the values that the gates are meant to pass, they
    must agree in all control signals and public registers.
    """
    netlist, run = build.netlist, Unrolling(build.netlist)
    sources = [*stored_secrets(build), *netlist.wires["entropy_data_i"], *(secret & netlist.registers.keys())]
    sources += [node for node in secret if isinstance(node, str)]
    other = Variant(run, build.flow, 0, sources)
    public = [d for q, (_, d) in netlist.registers.items() if q not in secret]
    public += [net for net in control(build) if net not in netlist.registers]
    same = run.logic.all(_gates_agree(build, run, other))
    require(run.logic.is_possible(same), "the gates can agree")
    run.logic.prove(run.logic.implies(same, other.agrees(public)), "a gate passes only what it is for")


def _gate_conditions(build: Build, run: Unrolling, engine: str) -> list[tuple[str, Callable[[], Bit], str]]:
    """Each instruction that has a gate, when it acts, and what it may pass."""

    def holds(stage: str, opcode: str) -> Callable[[], Bit]:
        return lambda: run.logic.equal(run.read(engine + stage, 0), build.opcode(opcode))

    def is_set(*wires: str) -> Callable[[], Bit]:
        return lambda: run.logic.all(run.bit(engine + wire, 0) for wire in wires)

    if build.is_serial:
        return [
            ("Skip", is_set("u_sequencer.is_skip_q"), "first_flag_q"),
            ("Report", is_set("executes", "is_report_q"), "first_flag_q"),
            ("CountFrom", is_set("resumed", "is_count_from_q"), "u_sequencer.given_count"),
        ]
    return [
        ("Skip", holds("u_sequencer.op_q", "Skip"), "flag"),
        ("Report", holds("u_sequencer.op_q", "Report"), "flag"),
        ("CountFrom", holds("execute_op_q", "CountFrom"), "count"),
    ]


def _gates_agree(build: Build, run: Unrolling, other: Variant) -> Iterator[Bit]:
    logic = run.logic
    for at in build.controllers:
        engine = at + build.engine
        for opcode, runs, operand in _gate_conditions(build, run, engine):
            if build.has_instruction(opcode):
                yield logic.implies(runs(), other.agrees(engine + operand))

    def compare_alike(one: str | list[Net], another: str | list[Net]) -> Bit:
        here, there = (logic.equal(each.read(one, 0), each.read(another, 0)) for each in (run, other))
        return logic.equal([here], [there])

    if build.has_entropy:
        for at in (each + _ENTROPY for each in build.controllers):
            yield from (compare_alike("entropy_data_i", at + name) for name in _EARLIER_WORDS)
            yield other.agrees(at + "u_health.all_changed")
    if build.protected:
        yield compare_alike(*(at + "answer_o" for at in build.controllers))
        own, twin = (build.netlist.wires[at + "commands_o"] for at in build.controllers)
        yield from (compare_alike([one], [another]) for one, another in zip(own, twin, strict=True))
        yield other.agrees(_LOCKSTEP + "upsets_i")
