"""Packs the DSP outputs of a plan into rows, and lays out the compressors that reduce those to two."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count


@dataclass(frozen=True)
class Term:
    """An unsigned signal of `bits` bits, which counts `2^weight` times."""

    name: str
    weight: int
    bits: int

    @property
    def end(self) -> int:
        return self.weight + self.bits


@dataclass(frozen=True)
class Compressor:
    """Turns three rows into two, or up to six into three. It spans the columns that its outputs cover."""

    inputs: list[Term]
    outputs: list[Term]


@dataclass(frozen=True)
class Level:
    """Compressors that work side by side, and so take the time of one LUT."""

    compressors: list[Compressor]
    registers: dict[Term, Term]
    """Maps each row that is left after the compressors to its register. It is empty if no cycle ends here."""


@dataclass(frozen=True)
class Tree:
    levels: list[Level]
    last_rows: list[Term]
    """The one or two rows that are left after the last level."""


def pack(terms: Iterable[Term]) -> list[list[Term]]:
    """The fewest rows in which no two terms overlap."""
    rows: list[list[Term]] = []
    for term in sorted(terms, key=lambda term: term.weight):
        row = next((row for row in rows if row[-1].end <= term.weight), None)
        if row is None:
            rows.append([term])
        else:
            row.append(term)
    return rows


def as_rows(terms: Iterable[Term]) -> dict[Term, list[Term]]:
    """Packs the terms, and maps a new signal for each row to the terms in it."""
    return {Term(f"row{at}", row[0].weight, row[-1].end - row[0].weight): row for at, row in enumerate(pack(terms))}


def tree(
    rows: list[Term], columns: int, lut_inputs: int = 6, registers: Collection[int] = (), threes_first: bool = False
) -> Tree:
    """Compressors in the fewest levels, modulo 2^columns, with registers after the levels in `registers`, from 1.

    A level goes down to 2, 3, 6, 12 ... rows, or 2, 3, 4, 6, 9 ... on narrow LUTs, and no further. It takes the
    narrowest rows, which cost the least. A register beyond the last level delays the result.

    With `threes_first`, the very narrowest go to the level's compressor of three, if it has one. Synthesis trims that
    to the columns where rows overlap, which it cannot do for a compressor of six.
    """
    levels: list[Level] = []
    names = (f"row{number}" for number in count(len(rows)))
    while len(rows) > 2 or len(levels) < max(registers, default=0):
        goal, compressors = _goal(len(rows), lut_inputs), []
        waiting, made = sorted(rows, key=lambda row: row.bits), list[Term]()
        while (surplus := len(waiting) + len(made) - goal) > 0:
            takes_three = (surplus % 3 if threes_first else surplus) == 1 or lut_inputs < 6
            taken, given = (3, 2) if takes_three else (min(6, surplus + 3), 3)
            inputs, waiting = waiting[:taken], waiting[taken:]
            low, end = min(row.weight for row in inputs), min(columns, max(row.end for row in inputs) + given - 1)
            compressors.append(Compressor(inputs, [Term(next(names), low, end - low) for _ in range(given)]))
            made += compressors[-1].outputs
        rows, stored = made + waiting, {}
        if len(levels) + 1 in registers:
            stored = {row: replace(row, name=f"{next(names)}_q") for row in rows}
            rows = list(stored.values())
        levels.append(Level(compressors, stored))
    return Tree(levels, rows)


def placed(terms: list[Term], frame: Term) -> str:
    """A concatenation of the terms in the columns of `frame`, with zeros between them."""
    parts, column = [], frame.end
    for term in reversed(terms):
        if column > term.end:
            parts.append(f"{column - term.end}'d0")
        parts.append(term.name)
        column = term.weight
    if column > frame.weight:
        parts.append(f"{column - frame.weight}'d0")
    return parts[0] if len(parts) == 1 else "{" + ", ".join(parts) + "}"


def _goal(rows: int, lut_inputs: int) -> int:
    """How many rows the next level should leave."""
    goal = 2
    while (above := goal * 2 if lut_inputs >= 6 and goal > 2 else goal * 3 // 2) < rows:
        goal = above
    return goal
