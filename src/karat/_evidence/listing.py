"""Follows a job through the compiler's listing of a ROM."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from karat._microcode.encode import Rom
from karat._microcode.isa import Opcode, Property, Service
from karat._sim.probe import Counts


@dataclass(frozen=True, eq=False)
class Line:
    address: int
    routine: str
    op: Opcode
    service: Service | None
    instruction: str
    """The instruction as text, for people to read."""
    exposure: str | None
    """Why the routine handles a secret without a mask, if it does."""


@dataclass(frozen=True)
class Course:
    """What the engine does in a job. The first two lists have an entry for each cycle."""

    lines: list[Line]
    """The line being decoded. Its operands are read a cycle later, and its result comes later still."""
    exposed_by: list[Line | None]
    """The current line of the outermost running routine that handles unmasked values, or None if none is running."""
    runs: list["Run"]


class Run(NamedTuple):
    """One execution of an instruction."""

    cycle: int
    """The first in which it is decoded."""
    line: Line
    callers: tuple[Line, ...]


def walks(op: Opcode) -> bool:
    """Whether a word-serial core takes the instruction through its unit, word by word."""
    return op.has(Property.READS_B | Property.BURSTS)


class Listing:
    def __init__(self, rom: Rom) -> None:
        self.lines = [
            Line(
                address,
                line.routine.name if line.routine else "jump table",
                line.instruction.op,
                Service(line.instruction.b) if line.instruction.op is Opcode.SERVICE else None,
                line.text,
                (line.routine and line.routine.exposes) or None,
            )
            for address, line in enumerate(rom.lines)
        ]

    def follow(self, steps: Counts) -> Course:
        """Finds the line that runs in each cycle.

        `steps` has the sequencer's next address and step after each cycle. The first cycles admit the job.
        """
        addresses = steps[:, 0].astype(np.int64)
        fetches = np.flatnonzero((addresses[1:] == addresses[:-1] + 1) & (steps[1:, 1] == 0)) + 1
        course = Course([], [], [])
        callers: tuple[Line, ...] = ()
        line, exposed_by = self.lines[addresses[0] % len(self.lines)], None
        for cycle in *fetches.tolist(), None:
            lasts = (len(steps) if cycle is None else cycle + 1) - len(course.lines)
            course.lines.extend([line] * lasts)
            course.exposed_by.extend([exposed_by] * lasts)
            if cycle is not None:
                if line.op is Opcode.CALL:
                    callers += (line,)
                elif line.op is Opcode.RETURN:
                    callers = callers[:-1]
                line = self.lines[addresses[cycle - 1]]
                exposed_by = next((each for each in (*callers, line) if each.exposure), None)
                course.runs.append(Run(cycle + 1, line, callers))
        return course
