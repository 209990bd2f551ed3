"""Lays out the compressors that reduce a sum of many terms to two rows.

The method is that of Dadda, "Some Schemes for Parallel Multipliers", 1965. Each level has a goal for the height of
the columns, and a column gets only the counters that it needs for that. So hardly a LUT counts a zero. Counters in
neighbouring columns are then joined into one compressor, which keeps the RTL short and its simulation quick.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import NamedTuple, TypeVar

from karat._multiplier.plan import PlanError
from karat._multiplier.rows import Term, numbered

_MOST_LEVELS, _MOST_REPAIRS = 20, 40
_OUTPUTS = {6: ("ones", "twos", "fours"), 3: ("ones", "twos")}
_Seat = TypeVar("_Seat")


@dataclass(frozen=True)
class Compressor:
    """Counts three rows, or six and a constant, in the columns of `frame`. Its outputs reach up to column `end`."""

    frame: Term
    end: int
    inputs: list[list[Term]]
    constant: int

    @property
    def outputs(self) -> tuple[str, ...]:
        return _OUTPUTS[len(self.inputs)]


@dataclass(frozen=True)
class Level:
    """Compressors that work side by side, and so take the time of one LUT."""

    compressors: list[Compressor]
    registers: dict[Term, list[Term]]
    """Maps each register to the row that it takes after the compressors. It is empty if no cycle ends here."""


@dataclass(frozen=True)
class Tree:
    constant: Term | None
    """The parameter that holds `value`, if any of its bits is a compressor's input or lies in a last row."""
    value: int
    levels: list[Level]
    last_rows: list[list[Term]]
    """The one or two rows that are left after the last level."""


class _Bit(NamedTuple):
    term: Term
    level: int


_Columns = dict[int, list[_Bit]]


class _TooTallError(Exception):
    """A column cannot meet its goal with the bits that have arrived."""

    def __init__(self, level: int = 0, column: int = 0) -> None:
        self.level, self.column = level, column


def tree(
    terms: Iterable[Term],
    columns: int,
    lut_inputs: int = 6,
    *,
    constant: int = 0,
    registers: Collection[int] = (),
    prefix: str = "",
) -> Tree:
    """The quickest tree for the terms plus the constant, modulo 2^columns. The names in it begin with `prefix`.

    Registers follow the levels in `registers`, counted from 1. A register beyond the last level delays the result.
    """
    terms = [term for whole in terms if (term := whole.between(0, columns)).bits]
    latest = max(term.level for term in terms)
    for deadline in range(latest, latest + _MOST_LEVELS):
        for levels in range(max(0, deadline - latest - 1), deadline + 1):
            # A bit that comes late takes up room. The levels before it must then do more in its neighbourhood.
            lowered: Counter[tuple[int, int]] = Counter()
            for _ in range(_MOST_REPAIRS):
                try:
                    builder = _Builder(terms, constant % (1 << columns), columns, lut_inputs >= 6, prefix)
                    return builder.build(levels, deadline, lowered, registers)
                except _TooTallError as error:
                    if not error.level:
                        break
                    lowered.update((error.level - 1, error.column - below) for below in range(3))
    raise PlanError("no tree of compressors leaves two rows")


class _Builder:
    def __init__(self, terms: list[Term], constant: int, end: int, has_sixes: bool, prefix: str) -> None:
        self._end, self._has_sixes, self._prefix, self._value = end, has_sixes, prefix, constant
        self._constant = numbered(f"{prefix.capitalize().rstrip('_')}Constant", 0, end)
        self._names = count()
        self._bits: _Columns = defaultdict(list)
        for term in terms:
            for column in range(term.weight, term.end):
                self._bits[column].append(_Bit(term, term.level))
        for column in (column for column in range(end) if constant >> column & 1):
            self._bits[column].append(_Bit(self._constant, 0))

    def build(self, levels: int, deadline: int, lowered: Counter[tuple[int, int]], registers: Collection[int]) -> Tree:
        """No bit of the result may come after level `deadline`. `lowered` lowers the goal of a level in a column."""
        goals, made = [2], []
        while len(goals) < levels:
            goals.insert(0, goals[0] * 2 if self._has_sixes and goals[0] > 2 else goals[0] * 3 // 2)
        for at in range(max([levels, *registers])):
            compressors = []
            if at < levels:
                heights = [goals[at] - lowered[at, column] for column in range(self._end)]
                compressors = self._compress(at, heights, deadline - (levels - at))
            made.append(Level(compressors, self._register() if at + 1 in registers else {}))
        last_rows = self._rows()
        if len(last_rows) > 2:
            raise _TooTallError
        rows = [*last_rows, *(row for level in made for each in level.compressors for row in each.inputs)]
        is_named = any(term.name == self._constant.name for row in rows for term in row)
        return Tree(self._constant if is_named else None, self._value, made, last_rows)

    def _compress(self, level: int, goals: list[int], latest: int) -> list[Compressor]:
        """Makes one level, from the bits that come no later than level `latest`."""
        counters: dict[int, list[tuple[int, int]]] = {}
        taken: _Columns = {}
        carries: defaultdict[int, int] = defaultdict(int)
        absorbed = 0
        for column, goal in enumerate(goals):
            bits = sorted(
                self._bits[column], key=lambda bit: (bit.level > latest, bit.term is self._constant, bit.level)
            )
            ready = sum(bit.level <= latest for bit in bits)
            has_one = any(bit.term is self._constant for bit in bits)
            if (found := self._counters(len(bits) + carries[column] - goal, ready, has_one)) is None:
                raise _TooTallError(level, column)
            sizes, inputs = found
            if has_one and 6 in sizes:
                bits = [bit for bit in bits if bit.term is not self._constant]
                absorbed |= 1 << column
            counters[column] = [(size, sizes[:at].count(size)) for at, size in enumerate(sizes)]
            taken[column], self._bits[column] = bits[:inputs], bits[inputs:]
            carries[column + 1] += len(sizes)
            carries[column + 2] += sizes.count(6)
        seats = {
            column: [(lane, port) for lane in lanes for port in range(lane[0])] for column, lanes in counters.items()
        }
        seated = _seated(taken, seats)
        compressors = []
        for lane in sorted({lane for lanes in counters.values() for lane in lanes}, reverse=True):
            ports = [seated[lane, port] for port in range(lane[0])]
            for run in _runs(column for column, lanes in counters.items() if lane in lanes):
                compressors.append(self._compressor(run, ports, absorbed if lane == (6, 0) else 0))
        return compressors

    def _counters(self, surplus: int, ready: int, has_one: bool) -> tuple[list[int], int] | None:
        """Gives the sizes of the counters that lower a column by `surplus`, if any do, and how many bits they take.

        A full counter of six removes a bit for each LUT, and one of three half as much. A count of seven still fits
        three bits, so a counter of six takes the constant's one for nothing.
        """
        sizes: list[int] = []
        left = ready
        while surplus > 0:
            is_free = has_one and 6 not in sizes
            signals = left - is_free
            if self._has_sixes and (signals >= 6 or (left >= 4 and surplus >= 3)):
                size, inputs = 6, min(6, signals) + is_free
            elif left >= 2:
                size, inputs = 3, min(3, left)
            else:
                return None
            sizes.append(size)
            left, surplus = left - inputs, surplus - inputs + 1
        return sizes, ready - left - (has_one and 6 in sizes)

    def _compressor(self, run: range, ports: Sequence[Mapping[int, _Bit]], constant: int) -> Compressor:
        frame = Term(f"{self._prefix}count{next(self._names)}", run.start, len(run))
        outputs = _OUTPUTS[len(ports)]
        end = min(self._end, run.stop + len(outputs) - 1)
        for shift, output in enumerate(outputs):
            term = numbered(f"{frame.name}_{output}", run.start + shift, min(end, run.stop + shift))
            for column in range(term.weight, term.end):
                levels = (port[column - shift].level for port in ports if column - shift in port)
                self._bits[column].append(_Bit(term, 1 + max(levels, default=0)))
        inputs = [_joined({column: port[column] for column in run if column in port}) for port in ports]
        return Compressor(frame, end, inputs, constant >> run.start & (1 << len(run)) - 1)

    def _register(self) -> dict[Term, list[Term]]:
        ones = {column: [bit for bit in bits if bit.term is self._constant] for column, bits in self._bits.items()}
        self._bits = {column: [bit for bit in bits if bit not in ones[column]] for column, bits in self._bits.items()}
        rows, self._bits = self._rows(), defaultdict(list, ones)
        registers = {}
        for row in rows:
            register = numbered(f"{self._prefix}row{next(self._names)}_q", row[0].weight, row[-1].end)
            registers[register] = row
            for column in (column for term in row for column in range(term.weight, term.end)):
                self._bits[column].append(_Bit(register, 0))
        return registers

    def _rows(self) -> list[list[Term]]:
        seats = range(max(map(len, self._bits.values())))
        seated = _seated(self._bits, dict.fromkeys(self._bits, seats))
        return [_joined(seated[seat]) for seat in seats]


def _seated(columns: _Columns, seats: Mapping[int, Sequence[_Seat]]) -> dict[_Seat, dict[int, _Bit]]:
    """Gives each bit one of its column's seats. A term keeps its seat for as long as it can, and so stays whole."""
    seated: dict[_Seat, dict[int, _Bit]] = defaultdict(dict)
    for column in sorted(columns):
        waiting, free = list(columns[column]), []
        for seat in seats[column]:
            before = seated[seat].get(column - 1)
            if bit := next((bit for bit in waiting if before and bit.term is before.term), None):
                seated[seat][column] = bit
                waiting.remove(bit)
            else:
                free.append(seat)
        for seat, bit in zip(free, waiting, strict=False):
            seated[seat][column] = bit
    return seated


def _joined(row: Mapping[int, _Bit]) -> list[Term]:
    """Joins the neighbouring bits of each term."""
    terms = []
    for term, columns in groupby(sorted(row), key=lambda column: row[column].term):
        for run in _runs(columns):
            terms.append(replace(term.between(run.start, run.stop), level=max(row[column].level for column in run)))
    return terms


def _runs(columns: Iterable[int]) -> Iterator[range]:
    for _, run in groupby(enumerate(columns), key=lambda numbered: numbered[1] - numbered[0]):
        found = [column for _, column in run]
        yield range(found[0], found[-1] + 1)
