"""Packs the DSP outputs of a plan into rows, and lays out the counters that reduce those to two."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    """An unsigned SystemVerilog expression of `bits` bits, which counts `2^weight` times."""

    expression: str
    weight: int
    bits: int

    @property
    def end(self) -> int:
        return self.weight + self.bits


@dataclass(frozen=True)
class Compressor:
    """Three rows in and two out, or up to six in and three out. Rows are named by their number."""

    inputs: list[int]
    outputs: list[int]


def pack(terms: Iterable[Term]) -> list[list[Term]]:
    """The fewest rows in which no two terms overlap, the fullest first."""
    rows: list[list[Term]] = []
    for term in sorted(terms, key=lambda term: term.weight):
        row = next((row for row in rows if row[-1].end <= term.weight), None)
        if row is None:
            rows.append([term])
        else:
            row.append(term)
    return sorted(rows, key=lambda row: -sum(term.bits for term in row))


def tree(row_count: int) -> tuple[list[Compressor], list[int]]:
    """Compressors, level by level, and the one or two rows that they leave."""
    compressors: list[Compressor] = []
    level = list(range(row_count))
    while len(level) > 2:
        following: list[int] = []
        while len(level) >= 3:
            taken, given = (6, 3) if len(level) >= 5 else (3, 2)
            outputs = list(range(row_count, row_count + given))
            compressors.append(Compressor(level[:taken], outputs))
            row_count += given
            following += outputs
            level = level[taken:]
        level = following + level
    return compressors, level
