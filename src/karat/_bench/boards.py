"""The boards' designs that the benchmark routes."""

from typing import NamedTuple

from karat._bench.areas import Areas, Figures, marked
from karat._board import flow
from karat._board.boards import BOARDS
from karat._board.design import System
from karat._spec.build import Build


class Design(NamedTuple):
    board: str
    core: str
    bits: int | None = None
    operations: str | None = None

    @property
    def system(self) -> System:
        return flow.first_system(BOARDS[self.board], Build.of(self.core, operations=self.operations, bits=self.bits))


DESIGNS = (
    Design("icebreaker", "mini", 256, "x25519,point_mul,ecdsa_verify"),
    Design("ulx3s-25f", "mini"),
    Design("ulx3s-85f", "x448"),
    Design("tangnano20k", "mini"),
)


def routed_boards(cores: list[str], areas: Areas) -> list[Figures]:
    return [design._asdict() | {"routed": areas.of_board(design.system)} for design in DESIGNS if design.core in cores]


def with_present_mark(row: Figures) -> Figures:
    system = Design(*(row[name] for name in Design._fields)).system
    return row | {"routed": row["routed"] and marked(row["routed"], row["routed"]["key"] != flow.key_of(system))}
