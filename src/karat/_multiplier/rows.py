"""Packs the DSP outputs of a plan into rows, and lays out the compressors that reduce those to two."""

from collections.abc import Iterable
from dataclasses import dataclass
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
    """Three rows in and two out, or up to six in and three out, on the columns that its outputs cover."""

    inputs: list[Term]
    outputs: list[Term]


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


def tree(rows: list[Term], columns: int) -> tuple[list[Compressor], list[Term]]:
    """Compressors in the fewest levels, and the one or two rows that they leave.

    A level goes down to 2, 3, 6, 12 ... rows and no further, and takes the narrowest rows, which cost the least.
    """
    compressors: list[Compressor] = []
    numbers = count(len(rows))
    while len(rows) > 2:
        goal = 2 if len(rows) == 3 else 3 << ((len(rows) - 1) // 3).bit_length() - 1
        waiting, made = sorted(rows, key=lambda row: row.bits), list[Term]()
        while (surplus := len(waiting) + len(made) - goal) > 0:
            taken, given = (3, 2) if surplus == 1 else (min(6, surplus + 3), 3)
            inputs, waiting = waiting[:taken], waiting[taken:]
            low, end = min(row.weight for row in inputs), min(columns, max(row.end for row in inputs) + given - 1)
            compressors.append(Compressor(inputs, [Term(f"row{next(numbers)}", low, end - low) for _ in range(given)]))
            made += compressors[-1].outputs
        rows = made + waiting
    return compressors, rows
