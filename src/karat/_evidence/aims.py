"""Lists the upsets that are worth trying in one job, the likeliest to do harm first.

The moments are the first run of each instruction, its last, and one between. An instruction of a routine counts anew
for each chain of calls that leads to it.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, count, product, zip_longest
from math import gcd
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from karat._evidence.groups import classes_of, is_guarded, is_in_controller, part_of
from karat._evidence.listing import Course, Run
from karat._evidence.target import Target
from karat._evidence.trial import Upset
from karat._microcode.ir import Cell, Entry, Operand
from karat._microcode.isa import STARTS_DIVIDER, Opcode, Property, Source
from karat._programs.prime_fields import FIELD_448
from karat._sim.storage import Storage

AIMS = {
    "decision": "The operand of a test, in the bit that decides",
    "special value": "A wide value that the upset turns into zero or one, or into its negative",
    "skipped write": "The register file's write enable; choices and negations first, and with several keys",
    "live value": "A wide register, just before it is read",
    "pipeline": "Each class of wide register in the operands, field unit and generator, while an instruction passes",
    "guarded bit": "Each control bit of the register file, the field unit and the lockstep",
    "controller": "Each class of register and memory in either controller",
}

# The cycles from an instruction's decoding until it reads its operands, and until it executes.
_READ, _EXECUTE = 1, 2
# Whether a skipped choice does harm depends on a secret bit, so it is tried again as the campaign's key changes.
_KEYS_FOR_A_CHOICE = 4

_ACCUMULATOR = re.compile(r"\.u_product\.((sum|carry)_o|u_low\.lower_q)$")
_DIVIDER = re.compile(r"\.u_(divider|inverter)\.")

_Item = TypeVar("_Item")


class _Read(NamedTuple):
    """An instruction reads a value from the register file's memory."""

    run: Run
    register: int
    written: int
    """The cycle in which the field unit gave the value."""


class Aims:
    def __init__(self, target: Target, course: Course, newest_results: NDArray[np.uint8], generator: Random) -> None:
        self._rom, self._datapath = target.described.image.rom, target.described.core.datapath
        self._storage, self._generator, self._results = target.build.storage, generator, newest_results
        self._runs, self._cycles = course.runs, len(course.lines)
        by_place = defaultdict(list)
        for run in course.runs:
            by_place[run.callers, run.line].append(run)
        moments = (
            run for runs in by_place.values() for run in dict.fromkeys((runs[0], runs[-1], generator.choice(runs)))
        )
        self._moments = self._spread(moments, lambda run: run.line.routine)

    def upsets(self) -> dict[str, Iterator[Upset]]:
        """For each of AIMS. A long job has far more than any campaign can try."""
        reads = self._reads()
        streams = (
            self._decisions(),
            by_turns((self._special_values(reads), self._signs(), self._quotients())),
            self._skipped_writes(),
            (self._in_register(read, self._wide_bit()) for read in reads),
            by_turns(map(self._passing, classes_of(filter(self._is_stage, self._storage)))),
            *self._in_control(),
        )
        return self._within_job(dict(zip(AIMS, streams, strict=True)))

    def _in_control(self) -> list[Iterator[Upset]]:
        guarded = [[(each, bit)] for each in self._storage if is_guarded(each) for bit in range(each.width)]
        controller = [[(each, None) for each in kind] for kind in classes_of(filter(is_in_controller, self._storage))]
        return [self._at_every_moment(guarded), self._at_every_moment(controller)]

    def _within_job(self, streams: dict[str, Iterator[Upset]]) -> dict[str, Iterator[Upset]]:
        return {aim: (upset for upset in stream if upset.cycle < self._cycles) for aim, stream in streams.items()}

    def _decisions(self) -> Iterator[Upset]:
        operand = self._named("u_registers.b_o")
        for run in self._moments:
            if (
                run.line.op.has(Property.TESTS) and run.line.op.has(Property.READS_B)
            ) or run.line.op is Opcode.COUNT_FROM:
                bit = operand.width - 1 if run.line.op is Opcode.TEST_NEGATIVE else 0
                yield Upset(operand.name, bit, run.cycle + _EXECUTE)

    def _special_values(self, reads: list[_Read]) -> Iterator[Upset]:
        """Those that wait longest for their use come first, as an attacker hits them most easily."""
        for read in sorted(reads, key=lambda read: read.written - read.run.cycle):
            value = self._result(read.written)
            if value.bit_count() <= 1:
                yield self._in_register(read, max(value.bit_length() - 1, 0))

    def _signs(self) -> Iterator[Upset]:
        """Modulo the 448-bit prime, 1 and -1 differ in many bits. But an upset accumulator can be off by just 2."""
        accumulators = [each for each in self._storage if _ACCUMULATOR.search(each.name)]
        for run in self._moments:
            if run.line.op.has(Property.MULTIPLIES) and (self._result(self._written(run)) + 1) % FIELD_448.p in (0, 2):
                for stage, early in product(accumulators, (0, 1)):
                    yield Upset(stage.name, 1, self._written(run) - early)

    def _quotients(self) -> Iterator[Upset]:
        """The top bit of the divider's f decides the sign of its result."""
        for run in (run for run in self._moments if run.line.op is Opcode.QUOTIENT):
            f = self._named("u_divider.f_q")
            yield Upset(f.name, f.width - 1, run.cycle)

    def _result(self, cycle: int) -> int:
        return int.from_bytes(self._results[min(cycle, self._cycles - 1)].tobytes(), "little")

    def _skipped_writes(self) -> Iterator[Upset]:
        def is_ordinary(run: Run) -> bool:
            source = self._rom.lines[run.line.address].instruction.source
            return source is not Source.CHOSEN and run.line.op is not Opcode.NEGATE

        control = self._named("u_registers.u_control.value_q")
        writes = [run for run in self._moments if run.line.op.has(Property.SUMS | Property.MULTIPLIES)]
        ordinary, choices = [run for run in writes if is_ordinary(run)], [run for run in writes if not is_ordinary(run)]
        for run in chain(choices, by_turns((choices * (_KEYS_FOR_A_CHOICE - 1), ordinary))):
            yield Upset(control.name, control.width - 1, self._written(run))

    def _reads(self) -> list[_Read]:
        """Those of the moments. A forwarded value is left out, as it passes only through the pipeline's registers."""
        written = defaultdict(list)
        for run in self._runs:
            if run.line.op.has(Property.SUMS | Property.MULTIPLIES):
                written[self._rom.lines[run.line.address].instruction.dest].append(self._written(run))
        for cycles in written.values():
            cycles.sort()
        reads = []
        for run in self._moments:
            for register in self._registers_read(run):
                writes = bisect_right(written[register], run.cycle + _READ)
                if writes and written[register][writes - 1] + 2 <= run.cycle + _READ:
                    reads.append(_Read(run, register, written[register][writes - 1]))
        return reads

    def _registers_read(self, run: Run) -> set[int]:
        """For an entry of a table, which the course of the job does not show, this gives one at random."""

        def named(number: int, operand: Operand | None) -> int:
            table = operand.table if isinstance(operand, Entry) else isinstance(operand, Cell) and operand.shuffled_with
            return number ^ self._generator.randrange(len(table)) if table else number

        line = self._rom.lines[run.line.address]
        step, word = line.step, line.instruction
        if step is None or not step.op.has(Property.READS_B):
            return set()
        registers = {named(word.a, step.a)} if step.a is not None else set()
        if word.source is Source.CHOSEN:
            return {word.a, word.b}
        return (
            registers | {named(word.b, step.b)}
            if word.source in (Source.REGISTER, Source.REGISTER_TABLE)
            else registers
        )

    def _in_register(self, read: _Read, bit: int) -> Upset:
        registers = self._named("u_registers.registers")
        return Upset(registers.name, read.register * registers.width + bit, read.run.cycle + _READ)

    def _wide_bit(self) -> int:
        width = self._datapath.width
        return self._generator.choice((0, width - 1, *(self._generator.randrange(width) for _ in range(2))))

    def _is_stage(self, storage: Storage) -> bool:
        return not (is_guarded(storage) or is_in_controller(storage) or storage.variable == "registers")

    def _passing(self, stages: list[Storage]) -> Iterator[Upset]:
        """Upsets a class of register between the execution of an instruction that uses it, and that one's result."""

        def uses(op: Opcode) -> bool:
            if _DIVIDER.search(stages[0].name):
                return op in STARTS_DIVIDER
            is_in_field = part_of(stages[0]) == "field"
            return op.has(
                Property.MULTIPLIES | Property.USES_MODULUS if is_in_field else Property.READS_B | Property.BURSTS
            )

        for run in self._spread((run for run in self._moments if uses(run.line.op)), lambda run: run.line.routine):
            lasts = self._division_cycles(run) if run.line.op in STARTS_DIVIDER else self._latency(run)
            cycle = run.cycle + _EXECUTE + self._generator.randrange(lasts + 1)
            yield self._anywhere_in(self._generator.choice(stages), cycle)

    def _division_cycles(self, start: Run) -> int:
        later = self._runs[bisect_right(self._runs, start.cycle, key=lambda run: run.cycle) :]
        return next(run.cycle for run in later if run.line.op in (Opcode.QUOTIENT, Opcode.INVERSE_LOW)) - start.cycle

    def _at_every_moment(self, classes: Sequence[Sequence[tuple[Storage, int | None]]]) -> Iterator[Upset]:
        """Each lap takes every class once, and goes on through the moments, until each class has met them all."""
        moments, classes = self._moments, self._generator.sample(classes, len(classes))
        stride = next(stride for stride in count(len(classes)) if gcd(stride, len(moments)) == 1)
        for lap in range(len(moments)):
            for place, members in enumerate(classes):
                storage, bit = self._generator.choice(members)
                cycle = moments[(lap * stride + place) % len(moments)].cycle + self._generator.randint(0, _EXECUTE)
                yield self._anywhere_in(storage, cycle) if bit is None else Upset(storage.name, bit, cycle)

    def _anywhere_in(self, storage: Storage, cycle: int) -> Upset:
        bit = self._generator.choice([bit for bit in range(storage.width) if storage.mask >> bit & 1])
        return Upset(storage.name, self._generator.randrange(storage.words) * storage.width + bit, cycle)

    def _latency(self, run: Run) -> int:
        step = self._rom.lines[run.line.address].step
        assert step
        timing = self._datapath.timing(step)
        return timing.clobber if step.op.has(Property.SUMS | Property.MULTIPLIES) else timing.latency

    def _written(self, run: Run) -> int:
        return run.cycle + self._latency(run) + _READ

    def _named(self, ending: str) -> Storage:
        return next(each for each in self._storage if each.name.endswith(ending))

    def _spread(self, runs: Iterable[Run], kind: Callable[[Run], Hashable]) -> list[Run]:
        """In random order, with the kinds taking turns, so that a short routine is reached as soon as a long one."""
        kinds = defaultdict(list)
        for run in runs:
            kinds[kind(run)].append(run)
        shuffled = [self._generator.sample(each, len(each)) for each in kinds.values()]
        return list(by_turns(self._generator.sample(shuffled, len(shuffled))))


def by_turns(streams: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    return (item for item in chain.from_iterable(zip_longest(*streams)) if item is not None)
