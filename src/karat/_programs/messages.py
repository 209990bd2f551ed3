"""The host's stream of chunks."""

from collections.abc import Callable

from karat._generated.registers import Outcome, Window
from karat._microcode.program import Program
from karat._microcode.services import receive
from karat._microcode.values import Flag
from karat._programs.checks import agreed

CHUNK, CHUNK_LENGTH = Window.CHUNK0, Window.CHUNK_LENGTH


def stream(program: Program, consume_chunk: Callable[[], None]) -> None:
    """Takes one whole message. Ends the job if a chunk is too long."""

    def too_long() -> Flag:
        return (program.size_of(CHUNK) - program.load(CHUNK_LENGTH)).is_negative()

    def chunk() -> Flag:
        receive(program)
        program.stop_if(agreed(program, too_long), Outcome.BAD_PARAMETER)
        # A chunk shorter than 256 bytes ends the message. Of the lengths up to 256, only 256 has bit 8 set.
        is_last = ~program.bit(CHUNK_LENGTH, 8)
        consume_chunk()
        return is_last

    program.until(chunk)
