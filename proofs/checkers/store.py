"""Proves the rules of the key slots, for every sequence of accesses and whatever the engine tells the port.

The claims are proved by induction over several cycles: they hold in the first cycles after a reset, and if the states
before were sound, so is the next. They are about the first controller. A protected core's twin is the same module.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from . import require
from .build import Build
from .logic import Bit
from .unroll import Unrolling

_DEPTH = 8
"""Two accesses and their effects, by which the port has forgotten any request that no bus could have made."""
_FROM_OUTSIDE = (
    *(f"u_port.{name}_i" for name in ("report", "outcome", "prepares_key", "curve_name", "halt", "receive", "fault")),
    *(f"u_port.{name}_i" for name in ("no_entropy", "stuck_entropy", "kept_locks", "rst")),
)
_TO_THE_MEMORY = (
    *(f"u_memory.{name}_i" for name in ("engine_write", "engine_read", "service_turn", "service_write")),
    *(f"u_memory.{name}_address_i" for name in ("engine_write", "engine_read", "service", "service_read")),
)
_JOBS, _KEYS, _CURVES = "u_port.u_jobs.", "u_port.g_key.u_store.", "u_port.g_curves.u_store."
_ADMISSION = "taken_q", "starts_q", "erases_slot_q", "locks_slot_q", "refuses_q"
_PHASES = "start_q", "listens_q", "sweeps_on_q", "ends_q"

Claims = Iterator[tuple[str, Bit]]


class _Slot:
    """One slot's state in one cycle."""

    def __init__(self, store: "_Store", number: int, cycle: int) -> None:
        logic, bits = store.logic, store.read("u_port.keys", cycle)[16 * number :][:16]
        self.purpose, (self.valid, _, self.locked) = bits[:13], bits[13:]
        self.kind, self.curve, self.no_rfc6979, self.name, origin = (
            bits[:4],
            bits[4:6],
            bits[6],
            bits[7:11],
            bits[11:13],
        )
        self.is_from_host, self.is_named = logic.equal(origin, 0), logic.equal(self.name, 0) ^ 1
        self.is_on_curve = logic.any(logic.equal(self.kind, kind) for kind in store.curve_kinds)
        self.is_empty = logic.equal([*self.purpose, self.valid], 0)


class _Store:
    def __init__(self, build: Build, kinds: Mapping[int, int], hashing: set[int]) -> None:
        """`kinds` has the kind of key that each entry of the ROM may use. Those in `hashing` sign by RFC 6979."""
        self.build, self.kinds, self.hashing, self.at = build, kinds, hashing, build.controllers[0]
        self.run = Unrolling(build.netlist)
        self.logic = self.run.logic
        self.curve_kinds = {row.key_kind for row in build.rows if row.needs_curve} - {0}
        self.on_bus = range(build.slots - build.has_sideload)
        self.can_generate = build.constant(self.at + _JOBS + "CanGenerate")
        wires = (*(_JOBS + name for name in _PHASES), *("u_port.u_admission." + name for name in _ADMISSION))
        self.phases = [name for name in wires if self.at + name in build.netlist.wires]
        outside = *_FROM_OUTSIDE, *(build.engine + name for name in _TO_THE_MEMORY)
        free = {net for name in outside for net in build.netlist.wires[self.at + name] if isinstance(net, int)}
        for cycle in range(_DEPTH + 4):
            self.run.drive(list(free), cycle, self.logic.free(len(free)))

    def read(self, name: str, cycle: int) -> list[Bit]:
        return self.run.read(self.at + name, cycle)

    def bit(self, name: str, cycle: int) -> Bit:
        return self.run.bit(self.at + name, cycle)

    def job(self, name: str, cycle: int) -> Bit:
        """A bit of the job's state that only a core which generates keys has."""
        return self.bit(_JOBS + name, cycle) if self.can_generate else 0

    def has(self, name: str, value: int | list[Bit], cycle: int) -> Bit:
        return self.logic.equal(self.read(name, cycle), value)

    def of_curve(self, name: str, curve: list[Bit], cycle: int) -> list[Bit]:
        """One curve's part of a wire that has four."""
        bits, logic = self.read(name, cycle), self.logic
        width = len(bits) // 4
        return [
            logic.any(logic.both(logic.equal(curve, n), bits[width * n + i]) for n in range(4)) for i in range(width)
        ]

    def accesses(self, kind: str, slot: int, cycle: int) -> Bit:
        """Whether the memory's ports of this kind are at a word of the slot."""
        logic, build, found = self.logic, self.build, []
        for port in build.slot_ports(kind, self.at):
            address, words = self.run.read(port.inputs["ADDR"], cycle), build.words_of_slot(slot)
            is_enabled = logic.any(self.run.read(port.inputs["EN"], cycle)) if kind == "$memwr_v2" else 1
            found.append(logic.both(is_enabled, logic.any(logic.equal(address, word) for word in words)))
        return logic.any(found)

    def states(self, cycle: int) -> Claims:
        """What holds in every cycle."""
        logic, build = self.logic, self.build
        starts, curve = self.bit(_JOBS + "start_q", cycle), self.read(_JOBS + "curve_q", cycle)
        generating = logic.either(*(self.job(name, cycle) for name in ("generates_q", "starts_generating_q")))
        sweeping, busy = self.bit(_JOBS + "sweeps_q", cycle), self.bit(_JOBS + "busy_o", cycle)
        is_alone = logic.all([busy, logic.both(generating, sweeping) ^ 1])
        yield (
            "a generation or a zeroize has the core to itself",
            logic.implies(logic.either(generating, sweeping), is_alone),
        )
        phases = [self.bit(name, cycle) for name in self.phases]
        works = logic.any([*phases, self.bit(_JOBS + "is_abortable_q", cycle)])
        yield "no program runs while the core is idle", logic.implies(works, busy)
        yield "a job is in one phase at a time", logic.any(logic.both(*pair) for pair in combinations(phases, 2)) ^ 1
        yield "a zeroize cannot be aborted", logic.both(sweeping, self.bit(_JOBS + "is_abortable_q", cycle)) ^ 1
        beyond = self.read(_JOBS + "slot_q", cycle)[(build.slots - 1).bit_length() :]
        yield "a job's slot has no more bits than the memory takes", logic.equal(beyond, 0)
        for number in range(build.slots):
            key, is_jobs = _Slot(self, number, cycle), self.has(_JOBS + "slot_q", number, cycle)
            yield "no key is generated in a locked slot", logic.all([key.locked, is_jobs, generating]) ^ 1
            if self.curve_kinds and number in self.on_bus:
                [sealed] = self.of_curve("u_port.sealed", key.curve, cycle)
                pins = logic.all([key.locked, key.valid, key.is_on_curve])
                yield "a locked key's curve stays sealed", logic.implies(pins, sealed)
            for entry, kind in self.kinds.items():
                runs = logic.all([starts, is_jobs, self.has(_JOBS + "entry_q", entry, cycle)])
                fits = logic.both(key.valid, logic.equal(key.kind, kind))
                yield "a job starts only on a whole key of its kind", logic.implies(runs, fits)
                if entry in self.hashing:
                    yield "RFC 6979 needs the key's permission", logic.both(runs, key.no_rfc6979) ^ 1
                if kind in self.curve_kinds:
                    by_name = logic.equal(key.name, self.of_curve("u_port.names", curve, cycle))
                    by_number = logic.both(key.is_from_host, logic.equal(key.curve, curve))
                    serves = logic.choose(key.is_named, by_name, by_number)
                    serves = logic.both(serves, *self.of_curve("u_port.sealed", curve, cycle))
                    yield "a key is used only on its own curve", logic.implies(runs, serves)

    def steps(self, cycle: int) -> Claims:
        """What holds from every cycle without a reset to the next."""
        for claim, holds in *self._slot_steps(cycle), *self._memory_steps(cycle), *self._curve_steps(cycle):
            yield claim, self.logic.either(self.bit("u_port.rst_i", cycle), holds)

    def _slot_steps(self, cycle: int) -> Claims:
        logic, build = self.logic, self.build
        written = self.read(_KEYS + "u_key_guard.written_q", cycle + 2)
        for number in range(build.slots):
            old, new, later = (_Slot(self, number, cycle + step) for step in range(3))
            is_same = logic.equal([*old.purpose, old.valid], [*new.purpose, new.valid])
            if number in self.on_bus:
                stays = logic.both(new.locked, logic.either(is_same, new.is_empty))
                yield "a locked slot changes only by being emptied", logic.implies(old.locked, stays)
            use, new_use = ([*key.kind, key.no_rfc6979, *key.purpose[7:]] for key in (old, new))
            is_kept = logic.both(
                logic.equal(use, new_use), logic.either(old.is_named, logic.equal(old.curve, new.curve))
            )
            is_open = self.has(_KEYS + "open_o", number, cycle + 1) if number in self.on_bus else 0
            is_void = logic.both(new.valid ^ 1, logic.implies(is_open, logic.equal(written, 0)))
            yield "a key that gets another use is void, with all its bytes", logic.either(is_kept, is_void)
            opens = logic.both(is_open, self.has(_KEYS + "open_o", number, cycle) ^ 1)
            is_fresh = logic.both(logic.equal(written, 0), logic.implies(later.valid, new.valid))
            yield "the bytes of one slot do not count for another", logic.implies(opens, is_fresh)
            erases = logic.all(
                [
                    self.bit(_JOBS + "start_q", cycle),
                    self.has(_JOBS + "slot_q", number, cycle),
                    self.has(_JOBS + "entry_q", build.constant("karat_isa_pkg::EntryZeroize"), cycle),
                ]
            )
            by_zeroize = self.bit(_JOBS + "sweeps_q", cycle)
            yield "only zeroize erases a locked slot", logic.implies(logic.both(erases, old.locked), by_zeroize)

    def _memory_steps(self, cycle: int) -> Claims:
        logic, build, at = self.logic, self.build, self.build.engine + "u_memory."
        busy = self.bit("u_port.busy_o", cycle)
        by_job = logic.any(
            bit
            for name in ("engine_write_i", "service_turn_i", "service_write_i")
            for bit in self.read(at + name, cycle)
        )
        for number in range(build.slots):
            lands = self.accesses("$memwr_v2", number, cycle + 1)
            if number in self.on_bus:
                key = _Slot(self, number, cycle)
                may_write = logic.all([busy ^ 1, key.locked ^ 1, key.is_from_host])
            else:
                may_write = self.bit("u_port.sideload_writes", cycle)
            claim = "the host writes no slot that is locked or generated, nor that of the pins"
            yield claim, logic.implies(logic.both(lands, by_job ^ 1), may_write)
            reaches = logic.either(lands, self.accesses("$memrd_v2", number, cycle))
            is_jobs = self.has(_JOBS + "slot_q", number, cycle)
            yield "a job reaches no slot but its own", logic.implies(logic.both(busy, reaches), is_jobs)

    def _curve_steps(self, cycle: int) -> Claims:
        if not self.curve_kinds:
            return
        logic = self.logic
        [sealed] = self.of_curve("u_port.sealed", self.read(_CURVES + "write_address", cycle)[9:], cycle)
        yield "no sealed curve is written", logic.both(sealed, logic.any(self.read(_CURVES + "strobes", cycle))) ^ 1
        for curve in range(4):
            was, stays = (self.read("u_port.sealed", cycle + step)[curve] for step in (0, 1))
            has_name = logic.any(self.read("u_port.names", cycle + 1)[4 * curve :][:4])
            yield "a curve that is opened or sealed loses its name", logic.both(logic.differ(was, stays), has_name) ^ 1


def prove_slots(build: Build, kinds: Mapping[int, int], hashing: set[int]) -> None:
    store = _Store(build, kinds, hashing)
    logic = store.logic

    def prove(given: Bit, claims: Callable[[int], Claims], cycles: range) -> None:
        require(logic.is_possible(given), "the slots' proof assumes nothing impossible")
        merged: dict[str, Bit] = {}
        for claim, holds in (each for cycle in cycles for each in claims(cycle)):
            merged[claim] = logic.both(merged.get(claim, 1), holds)
        # One question is much quicker than many, which are asked only to name what has failed.
        if logic.is_possible(logic.both(given, logic.all(merged.values()) ^ 1)):
            failed = [claim for claim, holds in merged.items() if logic.is_possible(logic.both(given, holds ^ 1))]
            require(False, "; ".join(failed))

    reset, sound = (
        store.bit("u_port.rst_i", 0),
        logic.all(bit for at in range(_DEPTH + 1) for _, bit in store.states(at)),
    )
    before = logic.all(bit for at in range(_DEPTH) for _, bit in store.states(at))
    prove(reset, store.states, range(1, _DEPTH + 1))
    prove(before, store.states, range(_DEPTH, _DEPTH + 1))
    prove(reset, store.steps, range(1, _DEPTH + 1))
    prove(sound, store.steps, range(_DEPTH, _DEPTH + 1))


def prove_locks_outlast_faults(build: Build) -> None:
    """If two of a lock's three copies are set, two stay set, and a fault sets both controllers' again.

    Only `rst_i` opens them, a cycle later. That takes two bits of the lockstep, so that no upset can pass for it.
    """
    run = Unrolling(build.netlist)
    logic = run.logic
    run.drive("rst_i", 0, 0)
    follows_rst = logic.both(run.bit("u_core.reset", 0), run.bit("u_core.g_protected.u_lockstep.external_o", 0))
    for slot in range(build.slots - build.has_sideload):
        (own, twin, copy), (new_own, new_twin, new_copy) = (
            [
                run.read(wire, cycle)[slot]
                for wire in (
                    *(at + "u_port.locks_o" for at in build.controllers),
                    "u_core.g_protected.u_lockstep.locks_q",
                )
            ]
            for cycle in (0, 1)
        )
        was = logic.choose(copy, logic.either(own, twin), logic.both(own, twin))
        still = logic.choose(new_copy, logic.either(new_own, new_twin), logic.both(new_own, new_twin))
        mended = logic.implies(run.bit("u_core.reset", 0), logic.both(new_own, new_twin))
        logic.prove(logic.implies(was, logic.either(follows_rst, logic.both(still, mended))), "a lock outlasts a fault")
