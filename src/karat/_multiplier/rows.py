"""Terms of a long sum, and their packing into rows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Term:
    """`bits` bits of an unsigned signal, which count `2^weight` times."""

    name: str
    weight: int
    bits: int
    first: int | None = None
    """The signal's bit that has this weight. None if the term is the whole signal."""
    level: int = 0
    """How many levels of LUTs it comes after the start of its cycle."""

    @property
    def end(self) -> int:
        return self.weight + self.bits

    @property
    def text(self) -> str:
        if self.first is None:
            return self.name
        return (
            f"{self.name}[{self.first + self.bits - 1}:{self.first}]" if self.bits > 1 else f"{self.name}[{self.first}]"
        )

    def between(self, low: int, end: int) -> "Term":
        """The part that lies in these columns. It has no bits if none does."""
        low, end = max(low, self.weight), min(end, self.end)
        if (low, end) == (self.weight, self.end):
            return self
        return replace(self, weight=low, bits=max(0, end - low), first=(self.first or 0) + low - self.weight)

    def moved(self, columns: int) -> "Term":
        return replace(self, weight=self.weight + columns)


def numbered(name: str, low: int, end: int, level: int = 0) -> Term:
    """These columns of a signal whose bit numbers are those of the columns."""
    return Term(name, low, end - low, low, level)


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


def placed(terms: list[Term], frame: Term) -> str:
    """A concatenation of the terms in the columns of `frame`, with zeros between them."""
    parts, column = [], frame.end
    for term in reversed(terms):
        if column > term.end:
            parts.append(f"{column - term.end}'d0")
        parts.append(term.text)
        column = term.weight
    if column > frame.weight:
        parts.append(f"{column - frame.weight}'d0")
    return parts[0] if len(parts) == 1 else "{" + ", ".join(parts) + "}"
