"""One build of a whole core, with look-ups for its wires, registers, memories and windows."""

import re
from functools import cached_property
from typing import NamedTuple

from karat._microcode.isa import FIRST_JOB_ENTRY
from karat._spec.cores import ALL_OPERATIONS
from karat._spec.store import COMMANDS

from .design import Design
from .netlist import Cell, Net, Netlist
from .taint import Flow, memory_of

WINDOW_BYTES = 128


class Row(NamedTuple):
    code: int
    entry: int
    key_kind: int
    needs_curve: bool


class Build:
    def __init__(self, design: Design, *, protected: bool) -> None:
        self.design, self.protected = design, protected
        self.controllers = ["u_core.u_controller.", *["u_core.g_protected.u_twin."] * protected]
        self.constant = design.constants(Protected=int(protected))

    @cached_property
    def netlist(self) -> Netlist:
        return self.design.elaborate(Protected=int(self.protected))

    @cached_property
    def flow(self) -> Flow:
        return Flow(self.netlist)

    @cached_property
    def is_serial(self) -> bool:
        return bool(self.constant("u_core.SerialWords"))

    @property
    def engine(self) -> str:
        """The path of the engine within a controller."""
        return f"g_{'serial' if self.is_serial else 'wide'}.u_engine."

    @cached_property
    def has_entropy(self) -> bool:
        return bool(self.constant(self.controllers[0] + "u_services.HasEntropy"))

    @cached_property
    def has_generator(self) -> bool:
        return bool(self.constant("u_core.UsedServices") >> self.constant("karat_isa_pkg::ServiceSeed") & 1)

    @cached_property
    def has_sideload(self) -> bool:
        return bool(self.constant("u_core.Sideload"))

    @cached_property
    def slots(self) -> int:
        return self.constant("u_core.Slots")

    @cached_property
    def rows(self) -> list[Row]:
        """The port's table of operations."""
        table, bits = self.constant("u_core.Offered"), self.constant("karat_port_pkg::RowBits")
        rows = (table >> low & (1 << bits) - 1 for low in range(0, table.bit_length(), bits))
        return [Row(row >> 17, row >> 9 & 0xFF, row >> 5 & 0xF, bool(row & 1)) for row in rows if row >> 17]

    @cached_property
    def entries(self) -> dict[int, str]:
        """The name of each operation that has a program of its own, by its place in the jump table."""
        names = {each.code: each.name for each in (*ALL_OPERATIONS, *COMMANDS)}
        return {row.entry: names[row.code] for row in self.rows if row.entry >= FIRST_JOB_ENTRY}

    @cached_property
    def slot_words(self) -> range:
        """The addresses that show a key slot. Without a key store, those are the key's windows."""
        if not (size := self.constant("u_core.SlotWords")):
            return range(self.window("Key").start, (self.window("KeyShare") or self.window("Key")).stop)
        return range(self.constant("u_core.MemoryWords"))[-size:]

    def opcode(self, name: str) -> int:
        return self.constant(f"karat_isa_pkg::Op{name}")

    def has_instruction(self, name: str) -> bool:
        return bool(self.constant("u_core.UsedOpcodes") >> self.opcode(name) & 1)

    def wires(self, *names: str) -> list[Net]:
        """The nets of these wires in every controller."""
        return [net for at in self.controllers for name in names for net in self.netlist.wires[at + name]]

    def registers(self, pattern: str) -> list[Net]:
        found = [net for net, (name, _) in self.netlist.registers.items() if re.search(pattern, name)]
        if not found:
            raise LookupError(f"{self.design.top} has no register like {pattern}")
        return found

    def all_memory_ports(self, kind: str) -> list[Cell]:
        parts = ("", "g_slots.") if self.slots > 1 and not self.is_serial else ("",)
        return [cell for at in self.controllers for part in parts for cell in self.memory_ports(kind, at, part)]

    def memory_ports(self, kind: str, controller: str, part: str = "") -> list[Cell]:
        """The read or write ports of a controller's 32-bit memory, whose data are its bytes from the lowest on.

        In a wide core with several key slots, those are the `part` "g_slots.".
        """
        prefix = f"{controller}{self.engine}u_memory.{'g_block' if self.is_serial else part + 'g_byte'}"
        ports = [cell for cell in self.netlist.cells if cell.kind == kind and memory_of(cell).startswith(prefix)]
        if len(ports) != (1 if self.is_serial and kind == "$memrd_v2" else 4):
            raise LookupError(f"{prefix} has {len(ports)} cells of type {kind}")
        return sorted(ports, key=memory_of)

    def slot_ports(self, kind: str, controller: str) -> list[Cell]:
        return self.memory_ports(kind, controller, "g_slots." * (self.slots > 1))

    def words_of_slot(self, slot: int) -> range:
        """The addresses of a slot at `slot_ports`."""
        size = len(self.slot_words)
        first = slot * size + (self.slot_words.start if self.is_serial or self.slots == 1 else 0)
        return range(first, first + size)

    def window_number(self, name: str) -> int:
        return self.constant(f"karat_registers_pkg::Window{name}")

    def window(self, name: str) -> range:
        """The words of the memory that a window of the register map shows."""
        row = self.constant("u_core.WindowMap") >> self.constant("karat_port_pkg::WindowBits") * self.window_number(
            name
        )
        first, size = row >> 8 & 0xFFFF, row & 0xFF
        return range(first, first + -(-size // 4))


SECRET_WINDOWS = ("Key", "KeyShare", "Nonce")
OPERAND_WINDOWS = tuple(f"Operand{number}" for number in range(8))
RESULT_WINDOWS = tuple(f"Result{number}" for number in range(4))
