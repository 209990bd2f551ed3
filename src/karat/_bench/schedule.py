"""Which unit works in which cycle of a job, from the course that the RTL took through its ROM."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from karat._evidence.listing import Line, walks
from karat._microcode.datapath import Datapath
from karat._microcode.isa import STARTS_DIVIDER, Opcode, Property, Service

UNITS = "multiplier", "adder", "divider", "tests", "memory", "jumps", "services"


class Use(NamedTuple):
    unit: str
    start: int
    cycles: int


@dataclass(frozen=True)
class Schedule:
    cycles: int
    uses: list[Use]
    busiest_round: range
    """The cycles of one round of the loop in which the job spends most, or all if it has no counted loop."""

    @property
    def multiplier_cycles(self) -> int:
        return sum(use.cycles for use in self.uses if use.unit == "multiplier")


def schedule_of(lines: list[Line], cycles: int, datapath: Datapath) -> Schedule:
    """`lines` has the instruction of each busy cycle. Those beyond `cycles` were waits for the host, and are cut."""
    uses: list[Use] = []
    starts: list[tuple[int, Line]] = []
    now, waited, divides_since = 0, len(lines) - cycles, 0
    for line, run in groupby(lines):
        lasts, op = sum(1 for _ in run), line.op
        if line.service is Service.RECEIVE:
            cut = min(waited, lasts - 1)
            lasts, waited = lasts - cut, waited - cut
        if datapath.is_serial and op.has(Property.SUMS | Property.MULTIPLIES):
            pass  # It has only waited for its turn: see `_serial_uses`.
        elif op.has(Property.MULTIPLIES):
            uses += _spans(now, datapath.products[op].busy)
        elif op in STARTS_DIVIDER:
            divides_since = now
        elif op in (Opcode.QUOTIENT, Opcode.INVERSE_LOW):
            uses.append(Use("divider", divides_since, now - divides_since))
        elif unit := _unit_of(op):
            uses.append(Use(unit, now, 1 if unit in ("adder", "tests") else lasts))
        starts.append((now, line))
        now += lasts
    if datapath.is_serial:
        uses += _serial_uses(starts)
    return Schedule(now, uses, _busiest_round(starts))


def _serial_uses(starts: list[tuple[int, Line]]) -> Iterator[Use]:
    """A sum or product begins as the sequencer leaves it, and counts until the unit takes the next instruction."""
    unit, began = None, 0
    for (start, line), (end, _) in pairwise(starts):
        computes = line.op.has(Property.SUMS | Property.MULTIPLIES)
        if unit and (walks(line.op) or line.op is Opcode.SERVICE):
            yield Use(unit, began, (start if line.op is Opcode.SERVICE else end) - began)
            unit = None
        if computes:
            unit, began = "multiplier" if line.op.has(Property.MULTIPLIES) else "adder", end


def _unit_of(op: Opcode) -> str | None:
    if op.has(Property.SUMS):
        return "adder"
    if op.has(Property.TESTS | Property.SHUFFLES) or op in (Opcode.LOGIC, Opcode.START_INDEX, Opcode.EXTEND_INDEX):
        return "tests"
    if op.has(Property.JUMPS):
        return "jumps"
    return "memory" if op.has(Property.BURSTS) else "services" if op is Opcode.SERVICE else None


def _spans(start: int, busy: tuple[int, ...]) -> list[Use]:
    runs = (list(run) for _, run in groupby(enumerate(busy), lambda placed: placed[1] - placed[0]))
    return [Use("multiplier", start + run[0][1], len(run)) for run in runs]


def _busiest_round(starts: list[tuple[int, Line]]) -> range:
    began: dict[int, int] = {}
    rounds: dict[int, range] = {}
    spent: Counter[int] = Counter()
    previous = None
    for cycle, line in starts:
        if previous and previous.op is Opcode.LOOP and line.address < previous.address:
            rounds[line.address] = range(began[line.address], cycle)
            spent[line.address] += len(rounds[line.address])
        began[line.address], previous = cycle, line
    return rounds[spent.most_common(1)[0][0]] if spent else range(starts[-1][0])
