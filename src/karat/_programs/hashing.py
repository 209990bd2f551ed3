"""SHA-256, SHA-384 and SHA-512 of a streamed message."""

from functools import reduce
from operator import or_

from karat._generated.registers import Outcome, Window
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag
from karat._programs.checks import agreed, clear_checked, store_checked
from karat._programs.messages import CHUNK, CHUNK_LENGTH, stream

CHOICE = Window.OPERAND6
"""One word, which names the hash by the bytes of its digest."""
HALVES = Window.RESULT0, Window.RESULT1

_DIGEST = Buffer(name="whole_digest", size=sha2.LONGEST_DIGEST, secret=True)


def begin_chosen(program: Program) -> None:
    """Begins the hash that the operands name. Ends the job if they name none."""

    def is_known() -> Flag:
        choice = program.load(CHOICE)
        return reduce(or_, ((choice - size).is_zero() for size in sha2.DIGEST_SIZES))

    program.stop_if(~agreed(program, is_known), Outcome.BAD_PARAMETER)
    sha2.begin(program, CHOICE)


def absorb_message(program: Program) -> None:
    program.call(begin_chosen, program)
    stream(program, lambda: sha2.absorb(program, CHUNK, length=CHUNK_LENGTH))


def hash_message(program: Program) -> None:
    """The digest fills the two halves of the result as far as it goes, and zeros follow."""
    program.call(absorb_message, program)
    clear_checked(program, _DIGEST)
    sha2.finish(program, _DIGEST)
    for at, half in enumerate(HALVES):

        def words(first: int = at * program.words_of(half), count: int = program.words_of(half)) -> Element:
            return program.load(_DIGEST, first, count).declassified()

        store_checked(program, half, words)
    program.report(Outcome.OK, release=HALVES)
