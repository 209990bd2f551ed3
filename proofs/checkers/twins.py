"""Proves that a protected core compares each stored bit with a twin, unless the bit belongs to a wide value."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce

from . import require
from .build import Build
from .logic import Bit, Logic
from .netlist import Net, Netlist
from .rom_words import constants_with_parity, rom_words
from .taint import Node, memory_of
from .unroll import Unrolling

_LOCKSTEP = "u_core.g_protected.u_lockstep."
_VALUE, _INVERSE = "value_q", "g_twin.inverse_q"
_DIFFERED = _LOCKSTEP + "differed_q"
_CARRY_IN = ".g_late_carry.carry_q"
_INSTRUCTION, _CONSTANT = "g_protected.u_rom.instruction_q", "g_protected.u_rom.constant_q"
_CYCLES_TO_RESET = 2
_PORTS = "answer_o", "commands_o"

Stored = Mapping[str, list[Node]]
"""By name: the flip-flops' outputs of a variable, or a memory."""


def prove_all_compared(build: Build, wide: Iterable[str], origins: str) -> set[str]:
    """`wide` has patterns for the names of wide values, and `origins` one for those where such values begin.

    Returns the patterns that were needed.
    """
    stored = _stored(build)
    own, twin = ({name.removeprefix(at) for name in stored if name.startswith(at)} for at in build.controllers)
    require(own == twin, f"both controllers have {sorted(own ^ twin)}")
    _prove_controllers_apart(build, stored)
    _prove_controllers_compared(build)

    rest = {name: nodes for name, nodes in stored.items() if not name.startswith(tuple(build.controllers))}
    for at in [name.removesuffix(_INVERSE) for name in rest if name.endswith(_INVERSE)]:
        _prove_guarded(build, at)
        del rest[at + _VALUE], rest[at + _INVERSE]

    _prove_differences_heard(build)
    del rest[_DIFFERED]

    if build.is_serial:
        _prove_parity(build)
        del rest[_INSTRUCTION], rest[_CONSTANT]

    needed = set()
    for name in rest:
        pattern = next((pattern for pattern in wide if re.search(pattern, name)), None)
        require(pattern, f"{name} has a twin, or is listed as a wide value")
        needed.add(pattern)
    _prove_data(build, rest, [node for name, nodes in rest.items() if re.search(origins, name) for node in nodes])
    return needed


def _stored(build: Build) -> Stored:
    stored = defaultdict(list)
    for cell in build.netlist.cells:
        require(cell.kind == "$dff" or not re.search("ff|latch|^.sr$", cell.kind), f"this checker knows {cell.kind}")
        if cell.kind == "$memwr_v2":
            stored[memory_of(cell)] = [memory_of(cell)]
    for net, (name, _) in build.netlist.registers.items():
        # Yosys names a flip-flop after its variable, and appends the slice or a number.
        stored[re.sub(r"(\[[^\[\]]*\]|[_$]\d+)+$", "", name)].append(net)
    return stored


def _outputs(build: Build, at: str) -> list[Net]:
    return [net for port in _PORTS for net in build.netlist.wires[at + port]]


def _prove_controllers_apart(build: Build, stored: Stored) -> None:
    """An upset in a controller reaches the rest of the core only through the outputs that are compared."""
    for at in build.controllers:
        outputs = _outputs(build, at)
        inside = {node for name, nodes in stored.items() if name.startswith(at) for node in nodes}
        reached = build.flow.spread(inside - set(outputs), outputs)
        pins = [net for pin in build.netlist.outputs for net in build.netlist.wires[pin]]
        for name, nodes in *stored.items(), ("a pin", pins):
            require(all(node in inside or node not in reached for node in nodes), f"{at} has no other way to {name}")


def _prove_controllers_compared(build: Build) -> None:
    run, logic = _without_reset(build)
    own, twin = (_outputs(build, at) for at in build.controllers)
    require(not (set(own) & set(twin)) - {"0", "1"}, "the controllers share no output")
    for net in {*own, *twin} - {"0", "1"}:
        run.drive([net], 0, logic.free(1))
    before, after = (run.bit(_LOCKSTEP + "armed_q", cycle) for cycle in (0, 1))
    fault = _faults(run)
    differ = logic.equal(run.read(own, 0), run.read(twin, 0)) ^ 1
    # It is armed from the first idle cycle after a reset, so before any key or job can arrive.
    idle = run.bit(build.controllers[0] + "u_port.busy_o", 0) ^ 1
    logic.prove(logic.implies(logic.either(before, idle), logic.either(after, fault)), "the comparison stays armed")
    logic.prove(logic.implies(logic.both(before, differ), fault), "a difference between the controllers is a fault")


def _prove_guarded(build: Build, at: str) -> None:
    run, logic = _without_reset(build)

    def agree(cycle: int) -> Bit:
        return logic.equal(run.read(at + _VALUE, cycle), [bit ^ 1 for bit in run.read(at + _INVERSE, cycle)])

    # The flip-flops' inputs are cut, since what drives them does not matter here and may be a wide sum.
    inputs = {build.netlist.registers[net][1] for net in build.netlist.wires[at + _VALUE]} - {"0", "1"}
    if not at.startswith(_LOCKSTEP):
        for net in inputs - build.netlist.registers.keys():
            run.drive([net], 0, logic.free(1))
        armed = run.bit(_LOCKSTEP + "armed_q", 0)
    else:
        armed = 1
    logic.prove(agree(1), f"{at}{_VALUE} and its twin take the same bits")
    logic.prove(logic.implies(logic.both(armed, agree(0) ^ 1), _faults(run)), f"an upset of {at}{_VALUE} is a fault")


def _prove_differences_heard(build: Build) -> None:
    """The results of the comparison have no twins. They are zero in a sound core, so an upset can only set one."""
    run, logic = _without_reset(build)
    logic.prove(logic.implies(logic.any(run.read(_DIFFERED, 0)), _faults(run)), "a stored difference is a fault")


def _prove_parity(build: Build) -> None:
    """A word-serial core's ROM has no twin. Every word of it has an even parity, and an odd one is a fault."""
    run, logic = _without_reset(build)
    armed = run.bit(_LOCKSTEP + "armed_q", 0)
    memories = ("an instruction", _INSTRUCTION, rom_words), ("a constant", _CONSTANT, constants_with_parity)
    for kind, register, words in memories:
        require({word.bit_count() % 2 for word in words(build)} == {0}, f"{kind} always has an even parity")
        is_odd = reduce(logic.differ, run.read(register, 0))
        logic.prove(logic.implies(logic.both(armed, is_odd), _faults(run)), f"an upset of {kind} is a fault")


def _prove_data(build: Build, listed: Stored, origins: list[Node]) -> None:
    """Keeps the list honest: each bit on it follows from a wide value, or is constant. A counter is neither.

    The carry into a sum is excepted. It follows from the instruction, but only adds one to a number.
    """
    commands = [net for at in build.controllers for net in _outputs(build, at)]
    guarded = build.registers(f"({_VALUE}|{_INVERSE})")
    data = build.flow.spread(origins, [*commands, *guarded])
    steered = build.flow.spread([*commands, *guarded, *build.netlist.wires["rst_i"]])
    for name, nodes in listed.items():
        others = (node for node in nodes if node in steered and node not in data)
        is_data = name.endswith(_CARRY_IN) or all(_takes_only_zero(build.netlist, node, set()) for node in others)
        require(is_data, f"{name} holds only bits of a wide value")


def _takes_only_zero(netlist: Netlist, net: Node, seen: set[Node]) -> bool:
    """Whether zero is all that multiplexers and registers can bring here, as to the lowest bit of a row of carries."""
    if net == "0" or net in seen:
        return True
    if not isinstance(net, int) or net not in netlist.drivers:
        return False
    seen.add(net)
    cell, _, place = netlist.drivers[net]
    ports = {"$dff": "D", "$mux": "AB"}.get(cell.kind, "")
    return bool(ports) and all(_takes_only_zero(netlist, cell.inputs[port][place], seen) for port in ports)


def _without_reset(build: Build) -> tuple[Unrolling, Logic]:
    run = Unrolling(build.netlist)
    for cycle in range(_CYCLES_TO_RESET + 1):
        run.drive("rst_i", cycle, 0)
    return run, run.logic


def _faults(run: Unrolling) -> Bit:
    """Whether the core is reset for a fault in this cycle or one of the next two."""
    return run.logic.any(run.bit("u_core.reset", cycle) for cycle in range(_CYCLES_TO_RESET + 1))
