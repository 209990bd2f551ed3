"""Runs the passes, from a core's formulas to its ROM."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from karat._microcode.allocate import Numbers, OutOfCellsError, allocate
from karat._microcode.analysis import analyse
from karat._microcode.datapath import Datapath
from karat._microcode.encode import Encoder, Rom
from karat._microcode.firmware import Firmware, Job
from karat._microcode.hazards import check_hazards
from karat._microcode.ir import Buffer, Routine, Space, cells, reachable, steps
from karat._microcode.isa import (
    ENTRY_ZEROIZE,
    FIRST_JOB_ENTRY,
    MEMORY_ADDRESS_BITS,
    CompileError,
    Opcode,
    Service,
    Unit,
)
from karat._microcode.program import Program
from karat._microcode.schedule import Improver, schedule
from karat._microcode.serial.encode import SerialEncoder
from karat._microcode.serial.order import order
from karat._microcode.serial.widths import set_widths
from karat._microcode.simplify import simplify
from karat._microcode.windows import is_in_slot, window_buffers
from karat._microcode.wipe import wipes, write_scrubber

_LOOKAHEADS = 16, 8, 4
_FEWEST_REGISTERS = 32
"""A LUT memory is 32 words deep, so fewer registers would save no area."""
_MOST_JOBS = 48
"""The number of rows in the port's table of operations."""
_CODES = range(1, 256)


@dataclass(frozen=True)
class Image:
    """A compiled firmware, and what hardware it needs."""

    firmware: Firmware
    rom: Rom
    entries: list[Routine]
    """The entry routines, in the order of the jump table."""
    numbers: Numbers
    memory: list[Buffer]
    """The buffers, in the order of their addresses."""
    registers: int

    @property
    def jobs(self) -> dict[int, Job]:
        """The jobs, keyed by their place in the jump table."""
        return dict(enumerate((job for job in self.firmware.jobs if job.formula), FIRST_JOB_ENTRY))

    def entry_of(self, job: Job) -> int:
        """Its place in the jump table. Erasing a key runs the zeroize program, and locking one runs none."""
        return next((place for place, each in self.jobs.items() if each is job), ENTRY_ZEROIZE)

    @property
    def memory_words(self) -> int:
        return _rounded_up(self.numbers[self.memory[-1]] + self.memory[-1].words, self.slot_words or 1)

    @property
    def slot_words(self) -> int:
        return _slot_words(self.memory) if self.firmware.has_key_store else 0

    @property
    def needs_entropy(self) -> bool:
        needed = reachable([self.entries[place] for place, job in self.jobs.items() if not job.is_optional])
        return any(service.unit is Unit.ENTROPY for service in _services(needed))

    @property
    def services(self) -> set[Service]:
        return _services(reachable(self.entries))

    def count(self, space: Space) -> int:
        """How many cells of a space the engine must have."""
        return 1 + max(
            (number for cell, number in self.numbers.items() if cell.space is space and cell.number is None), default=0
        )


def compile_firmware(firmware: Firmware, improve: Improver = lambda _, first: first) -> Image:
    """Raises CompileError, naming the formula's line, for a program that is unsafe or does not fit."""
    _check_codes(firmware.jobs)
    if firmware.datapath.registers > _FEWEST_REGISTERS:
        with suppress(OutOfCellsError):
            return _compile(firmware, replace(firmware.datapath, registers=_FEWEST_REGISTERS), improve)
    return _compile(firmware, firmware.datapath, improve)


def _check_codes(jobs: Sequence[Job]) -> None:
    if len(jobs) > _MOST_JOBS:
        raise CompileError(f"a core has room for {_MOST_JOBS} operations, not {len(jobs)}")
    owners: dict[int, Job] = {}
    for job in jobs:
        if job.code not in _CODES:
            raise CompileError(f"the code of {job.name} must lie from {_CODES[0]} to {_CODES[-1]}")
        if owners.setdefault(job.code, job) is not job:
            raise CompileError(f"{owners[job.code].name} and {job.name} have the same code, {job.code}")


def _compile(firmware: Firmware, datapath: Datapath, improve: Improver) -> Image:
    windows = window_buffers(firmware.window_sizes, firmware.protected)
    program = Program(datapath, windows, firmware.protected, firmware.blinds)
    formulas = [program.entry(job.formula, job.name, job.windows) for job in firmware.jobs if job.formula]
    simplify(used := reachable(formulas), datapath)
    outliving = analyse(formulas, datapath, firmware.protected, program.scrubber)

    scrubs = program.scrubber in used
    memory = _memory(windows.values(), used, scrubs)
    if firmware.has_key_store:
        memory.sort(key=is_in_slot)
    inverts = any(step.op is Opcode.INVERT for each in used for step in steps(each.body))
    clearing = wipes(program, memory, _services(used), inverts)
    if scrubs:
        write_scrubber(program, memory, inverts)
    entries = [*(clearing[place] for place in range(FIRST_JOB_ENTRY)), *formulas]
    routines = reachable([*formulas, *clearing.values()])
    if datapath.is_serial:
        set_widths(routines, outliving)
    numbers = _schedule_and_allocate(routines, datapath, improve) | _place(memory, firmware.has_key_store)
    numbers |= {each: numbers[each.part_of[0]] + each.part_of[1] for each in windows.values() if each.part_of}
    for entry in entries:
        check_hazards(entry, numbers, datapath)
    rom = (SerialEncoder if datapath.is_serial else Encoder)(numbers, datapath).encode(entries, routines)
    return Image(firmware, rom, entries, numbers, memory, datapath.registers)


def _services(routines: list[Routine]) -> set[Service]:
    return {Service(step.modifier) for each in routines for step in steps(each.body) if step.op is Opcode.SERVICE}


def _memory(windows: Iterable[Buffer], routines: list[Routine], scrubs: bool) -> list[Buffer]:
    """Lists the memory's buffers: the windows, then the working buffers in use, each followed by its `followed_by`."""
    touched = (cell for each in routines for step in steps(each.body) for cell in (*step.reads, *cells(step.dest)))
    # A buffer with a pinned number is a value of the loaded curve, which is stored outside the memory.
    used = dict.fromkeys([*windows, *(cell for cell in touched if isinstance(cell, Buffer) and cell.number is None)])
    followers = {buffer.followed_by for buffer in used}
    leaders = (buffer for buffer in used if buffer not in followers and not buffer.part_of)
    memory = [part for buffer in leaders for part in (buffer, buffer.followed_by) if part]
    # The clearing programs flush the load path by loading a word that they have just cleared. Add a buffer if they
    # would otherwise clear none.
    if not any(buffer.scratch if scrubs else not buffer.kept for buffer in memory):
        memory.append(Buffer(name="spare", size=8, secret=True, scratch=True))
    return memory


def _schedule_and_allocate(routines: list[Routine], datapath: Datapath, improve: Improver) -> Numbers:
    def attempt(lookahead: int) -> Numbers:
        for routine in routines:
            if datapath.is_serial:
                order(routine, datapath, lookahead)
            else:
                schedule(routine, datapath, lookahead, improve)
        return allocate(routines, datapath)

    for lookahead in _LOOKAHEADS:
        with suppress(OutOfCellsError):
            return attempt(lookahead)
    return attempt(1)


def _slot_words(memory: Sequence[Buffer]) -> int:
    """The last words of the memory, which each key slot has for itself. A power of two is cheap to decode."""
    return 1 << (sum(buffer.words for buffer in memory if is_in_slot(buffer)) - 1).bit_length()


def _rounded_up(words: int, step: int) -> int:
    return -(-words // step) * step


def _place(memory: Sequence[Buffer], has_slots: bool) -> Numbers:
    numbers: Numbers = {}
    word = 0
    first_in_slot = next(filter(is_in_slot, memory)) if has_slots else None
    for buffer in memory:
        if buffer is first_in_slot:
            word = _rounded_up(word, _slot_words(memory))
        numbers[buffer] = word
        word += buffer.words
    if word > 1 << MEMORY_ADDRESS_BITS:
        raise CompileError(f"the buffers take {word:,} words, and the memory has at most {1 << MEMORY_ADDRESS_BITS:,}")
    return numbers
