"""The upsets that are worth trying on a word-serial core, where an instruction's words pass one at a time."""

from collections.abc import Callable, Iterator
from functools import cached_property

from karat._evidence.aims import AIMS, Aims, by_turns
from karat._evidence.groups import classes_of, is_in_controller
from karat._evidence.listing import Run, walks
from karat._evidence.trial import Upset
from karat._microcode.isa import FEWEST_WORDS, WORD_BITS, Opcode, Property
from karat._sim.storage import Storage

# Cycles before the next instruction is decoded: this one goes to the unit; and, if it waits, shows its last word.
_GOES, _LAST_WORD = 2, 3
_DRAIN_CYCLES = 16


class SerialAims(Aims):
    """No one register shows a whole value, so a special value is sought in the first word of each test."""

    def upsets(self) -> dict[str, Iterator[Upset]]:
        stages = [each for each in self._storage if self._is_stage(each) and not each.variable.endswith("_words")]
        steering = [each for each in self._storage if is_in_controller(each) and each.variable == "writes_q"]
        streams = (
            self._at_tests(lambda op: WORD_BITS - 1 if op is Opcode.TEST_NEGATIVE else 0, early=0),
            self._at_tests(lambda _: 0, early=FEWEST_WORDS - 1),
            by_turns(self._passing([each]) for each in steering if each.module == "karat_word_walker"),
            self._live_words(),
            by_turns(map(self._passing, classes_of(stages))),
            *self._in_control(),
        )
        return self._within_job(dict(zip(AIMS, streams, strict=True)))

    @cached_property
    def _ends(self) -> dict[int, int]:
        """For the cycle in which an instruction is decoded, that of the next."""
        cycles = [run.cycle for run in self._runs]
        return dict(zip(cycles, [*cycles[1:], self._cycles], strict=True))

    @cached_property
    def _spans(self) -> dict[int, range]:
        """For an instruction on values: its cycles in the unit, until the next has begun and its result is written."""
        runs = [run for run in self._runs if walks(run.line.op)]
        starts = [self._start(run) for run in runs]
        ends = [*starts[1:], self._cycles]
        return {
            run.cycle: range(start, end + _DRAIN_CYCLES) for run, start, end in zip(runs, starts, ends, strict=True)
        }

    def _start(self, run: Run) -> int:
        is_quick = run.line.op.has(Property.SUMS | Property.MULTIPLIES)
        return self._ends[run.cycle] - _GOES if is_quick else run.cycle

    def _at_tests(self, bit_of: Callable[[Opcode], int], early: int) -> Iterator[Upset]:
        total = self._named("u_unit.sum_q")
        for run in self._moments:
            op = run.line.op
            if op.has(Property.READS_B) and (op.has(Property.TESTS) or op is Opcode.COUNT_FROM):
                yield Upset(total.name, bit_of(op), self._ends[run.cycle] - _LAST_WORD - early)

    def _live_words(self) -> Iterator[Upset]:
        """Each operand has its own copy of the registers, and an upset of one leaves the other as it was."""
        copies = [self._named(f"u_unit.{side}_words") for side in "ab"]
        for run in self._moments:
            for register in self._registers_read(run) if walks(run.line.op) else ():
                copy = self._generator.choice(copies)
                word = register * copy.words // 64 + self._generator.randrange(FEWEST_WORDS)
                yield Upset(copy.name, WORD_BITS * word + self._generator.randrange(WORD_BITS), self._start(run))

    def _passing(self, stages: list[Storage]) -> Iterator[Upset]:
        for run in self._spread((run for run in self._moments if walks(run.line.op)), lambda run: run.line.routine):
            yield self._anywhere_in(self._generator.choice(stages), self._generator.choice(self._spans[run.cycle]))
