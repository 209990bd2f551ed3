"""A simulator whose every register and memory can be watched and flipped. probe.h is its other half."""

import ctypes
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import c_bool, c_char_p, c_uint32, c_void_p
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from karat._common.errors import ToolError, unknown
from karat._sim.build import build_simulator
from karat._sim.connection import Signatures
from karat._sim.simulation import Simulation
from karat._sim.storage import Storage, find_storage

Counts = NDArray[np.uint32]

_SIGNATURES: Signatures = {
    "probe_find": (c_bool, [c_void_p, c_char_p, c_char_p, c_void_p]),
    "probe_flip": (None, [c_void_p, c_uint32]),
    "probe_arm": (None, [c_void_p, c_void_p, c_void_p, c_uint32]),
    "probe_disarm": (None, [c_void_p]),
    "probe_count": (None, [c_void_p, c_void_p, c_uint32, c_void_p, c_void_p, c_uint32, c_void_p]),
    "probe_record": (None, [c_void_p, c_void_p, c_uint32, c_void_p]),
    "probe_keep": (None, [c_void_p, c_char_p]),
    "probe_resume": (c_uint32, [c_void_p, c_uint32, c_uint32, c_uint32]),
    "probe_cycles": (c_uint32, [c_void_p]),
    "probe_overdue": (c_bool, [c_void_p]),
    "probe_rejoined": (c_bool, [c_void_p]),
    "probe_alerted": (c_bool, [c_void_p]),
}
# Without -fno-dedup, Verilator may merge two copies of a register that exist to check each other.
_OPTIONS = "--vpi", "-fno-dedup", "-CFLAGS", "-DKARAT_PROBED"
_LONGEST_RUN = 64


@dataclass(frozen=True)
class ProbedBuild:
    library: Path
    top: str
    storage: tuple[Storage, ...]


@dataclass(frozen=True)
class Watch:
    """Groups of registers, as probe.h counts their toggles."""

    runs: Counts
    masks: NDArray[np.uint64]
    groups: int
    cycles: Counts


def build_probed(sources: Sequence[Path], top: str, options: Sequence[str] = ()) -> ProbedBuild:
    storage = find_storage(sources, top, options)
    # The registers are marked read-only: writable ones would make Verilator evaluate all logic several times a cycle.
    marks = sorted({f'public_flat_rd -module "{each.module}" -var "{each.variable}"\n' for each in storage})
    # Keep a module whose output is a register from being inlined, which would leave only a copy of the parent's wire.
    marks += sorted({f'no_inline -module "{each.module}"\n' for each in storage if each.is_output})
    with tempfile.TemporaryDirectory(prefix="karat-") as folder:
        configuration = Path(folder) / "storage.vlt"
        configuration.write_text("`verilator_config\n" + "".join(marks))
        library = build_simulator([configuration, *sources], top, options=[*_OPTIONS, *options], may_assert=False)
    return ProbedBuild(library, top, tuple(storage))


class ProbedSimulation(Simulation):
    """A simulation whose registers can be read and flipped. A bit of a memory has the number word * width + bit."""

    def __init__(self, build: ProbedBuild, seed: int | None = None) -> None:
        super().__init__(build.library, seed=seed)
        self._declare(_SIGNATURES)
        self.storage = {each.name: each for each in build.storage}
        self._places = {each.name: self._find(build.top, each) for each in build.storage}
        # Either sequencer has a register that is zero in the cycle after a fetch, and not after a jump.
        is_serial = any(each.module == "karat_serial_sequencer" for each in build.storage)
        sequencer, jumped = ("karat_serial_sequencer", "waits_q") if is_serial else ("karat_sequencer", "step_o")
        busy, step, address = (
            self._places[self.first(module, variable).name]
            for module, variable in (("karat_job_control", "busy_o"), (sequencer, jumped), (sequencer, "next_q"))
        )
        self._landmarks = (c_uint32 * 4)(busy[0], step[0], *address)

    def _find(self, top: str, storage: Storage) -> tuple[int, int]:
        """Returns the storage's byte offset in the model's state, and the bytes that each of its words takes there."""
        scope, found = f"TOP.{top}.{storage.name}".rpartition(".")[0], (c_uint32 * 4)()
        if not self._call("probe_find", scope.encode(), storage.variable.encode(), found):
            raise ToolError(f"the simulator lacks the register {storage.name}")
        offset, size, words, width = found
        if (words, width) != (storage.words, storage.width) or offset + size > self._call("sim_state_size"):
            raise ToolError(f"Yosys and Verilator disagree on the shape of {storage.name}")
        return offset, size // words

    def first(self, module: str, variable: str) -> Storage:
        """Finds a register or memory in the first instance of a module."""
        for each in self.storage.values():
            if (each.module, each.variable) == (module, variable):
                return each
        raise ToolError(f"{module} lacks the register {variable}")

    def _position(self, name: str, bit: int) -> int:
        if name not in self.storage:
            raise unknown("register", name, self.storage)
        storage, (offset, stride) = self.storage[name], self._places[name]
        word, within = divmod(bit, storage.width)
        if not (0 <= word < storage.words and storage.mask >> within & 1):
            raise ToolError(f"{name} stores no bit {bit}")
        return 8 * (offset + word * stride) + within

    def peek(self, name: str) -> int:
        storage, (offset, stride) = self.storage[name], self._places[name]
        data = ctypes.string_at(self._call("sim_state") + offset, storage.words * stride)
        words = (int.from_bytes(data[at : at + stride], "little") for at in range(0, len(data), stride))
        return sum((word & storage.mask) << number * storage.width for number, word in enumerate(words))

    def flip(self, name: str, bit: int) -> None:
        """Flips a bit now. All logic sees it before the next edge."""
        self._call("probe_flip", self._position(name, bit))

    def restore(self, state: bytes) -> None:
        """Goes back to an earlier `state` of this simulation."""
        ctypes.memmove(self._call("sim_state"), state, len(state))

    def check_flips(self) -> None:
        """Raises ToolError if Verilator has turned a register into a copy of another signal, or merged two."""
        before = self.state
        stored = self._stored_bits
        for name, storage in self.storage.items():
            bit = (storage.words - 1) * storage.width + storage.mask.bit_length() - 1
            self.flip(name, bit)
            changed = int.from_bytes(self.state, "little") ^ int.from_bytes(before, "little")
            self.restore(before)
            if changed & stored != 1 << self._position(name, bit):
                raise ToolError(f"the simulator cannot flip {name} alone")
        if stored.bit_count() != sum(storage.bits for storage in self.storage.values()):
            raise ToolError("the simulator keeps two registers in one place")

    @cached_property
    def _stored_bits(self) -> int:
        return self._mask(list(self.storage.values()))

    def _mask(self, group: Sequence[Storage]) -> int:
        mask = 0
        for storage in group:
            offset, stride = self._places[storage.name]
            mask |= int.from_bytes(storage.mask.to_bytes(stride, "little") * storage.words, "little") << 8 * offset
        return mask

    def watch(self, groups: Sequence[Sequence[Storage]], cycles: Sequence[int]) -> Watch:
        """Prepares to count each group's toggles in `cycles`, which must be in ascending order."""
        runs: list[list[int]] = []
        masks = []
        for number, group in enumerate(groups):
            # A ROM never toggles, and comparing it in every cycle would take a third of a trace's time on `mini`.
            mask = self._mask([each for each in group if not each.is_rom])
            words = np.frombuffer(mask.to_bytes(8 * -(-mask.bit_length() // 64), "little"), np.uint64)
            for word in np.flatnonzero(words).tolist():
                if runs and runs[-1][2] == number and runs[-1][0] + runs[-1][1] == word and runs[-1][1] < _LONGEST_RUN:
                    runs[-1][1] += 1
                else:
                    runs.append([word, 1, number])
                masks.append(words[word])
        ended = np.array([*cycles, 2**32 - 1], np.uint32)
        return Watch(np.array(runs, np.uint32), np.array(masks, np.uint64), len(groups), ended)

    @contextmanager
    def armed(self, room: int = 0) -> Iterator[Counts]:
        """Arms the probe for the one job that runs in the block.

        Yields an array that gets the sequencer's next address and step after each of the first `room` cycles.
        """
        steps = np.zeros((room, 2), np.uint32)
        self._call("probe_arm", self._landmarks, steps.ctypes.data, room)
        try:
            yield steps
        finally:
            self._call("probe_disarm")

    def count(self, watch: Watch) -> Counts:
        """Returns an array of toggles by cycle and group, which the next job fills in.

        The simulator holds pointers into the array and `watch`, so keep both alive until the job has ended.
        """
        toggles = np.zeros((len(watch.cycles) - 1, watch.groups), np.uint32)
        runs, masks, cycles = (array.ctypes.data for array in (watch.runs, watch.masks, watch.cycles))
        self._call("probe_count", runs, len(watch.runs), masks, toggles.ctypes.data, watch.groups, cycles)
        return toggles

    def record(self, registers: Sequence[Storage], room: int) -> NDArray[np.uint8]:
        """Returns an array that gets a row after each cycle of the next job: these registers' bytes, the lowest first.

        `room` must be that of `armed`. Keep the array alive until the job has ended.
        """
        offsets = [self._places[each.name][0] + byte for each in registers for byte in range(-(-each.width // 8))]
        rows = np.zeros((room, len(offsets)), np.uint8)
        self._call("probe_record", (c_uint32 * len(offsets))(*offsets), len(offsets), rows.ctypes.data)
        return rows

    def keep(self) -> None:
        """Keeps snapshots of the job that follows."""
        self._call("probe_keep", self._stored_bits.to_bytes(self._call("sim_state_size"), "little"))

    def resume(self, cycle: int, name: str, bit: int, deadline: int) -> int:
        """Prepares to replay the kept job with one bit flipped in `cycle`. The caller must then run that job again.

        The replay starts from a snapshot; this returns how many words of entropy the job had drawn before it. The job
        is overdue after `deadline` clock edges, counted from its arming.
        """
        return int(self._call("probe_resume", cycle, self._position(name, bit), deadline))

    def continue_entropy(self, source: Callable[[], int]) -> None:
        """Changes the entropy source. Unlike `offer_entropy`, it keeps the word that is already at the pins."""
        self._sources[0] = source

    @property
    def cycles(self) -> int:
        """The number of cycles in which the core was busy while the probe was armed."""
        return int(self._call("probe_cycles"))

    @property
    def overdue(self) -> bool:
        return bool(self._call("probe_overdue"))

    @property
    def rejoined(self) -> bool:
        """Whether every stored bit of a replay came to equal the kept job's, so that the rest of it was skipped."""
        return bool(self._call("probe_rejoined"))

    @property
    def alerted(self) -> bool:
        """Whether the alert output was ever high while armed."""
        return bool(self._call("probe_alerted"))
