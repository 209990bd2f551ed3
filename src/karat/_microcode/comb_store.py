"""The comb store, which has a table of points for each loaded curve. The index register picks an entry."""

from collections.abc import Sequence
from functools import cache

from karat._microcode.ir import Buffer, Space
from karat._microcode.isa import COMB_WORD, CompileError, Opcode
from karat._microcode.program import Program
from karat._microcode.residues import montgomery
from karat._microcode.values import Element, Flag


def has_comb(program: Program) -> Flag:
    """Whether a job has built the table for this job's curve."""
    return Flag(program, program.compute(Opcode.TEST_COMB, Space.FLAG))


def load_entry(program: Program) -> list[Element]:
    return [program.load(buffer) for buffer in _coordinates(program)]


def store_entry(coordinates: Sequence[Element]) -> None:
    program = coordinates[0].program
    for buffer, coordinate in zip(_coordinates(program), coordinates, strict=True):
        program.store(buffer, coordinate)


def _coordinates(program: Program) -> list[Buffer]:
    if not program.datapath.has_comb_store:
        raise CompileError("this datapath has no comb store")
    return _buffers(montgomery(program).size)


@cache
def _buffers(size: int) -> list[Buffer]:
    words = -(-size // 4)
    return [
        Buffer(number=COMB_WORD + words * at, name=f"comb_{name}", size=size, secret=False, is_indexed=True)
        for at, name in enumerate("xyz")
    ]
