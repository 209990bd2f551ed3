"""How Ed448 and Ed448ph hash their options, their context and the host's stream of chunks."""

from collections.abc import Callable

from karat._generated.registers import Outcome, Window
from karat._microcode.ir import Buffer
from karat._microcode.program import Place, Program
from karat._microcode.services import absorb, clear_hash, receive, squeeze, swap_hash
from karat._microcode.values import Flag
from karat._programs.checks import agreed, store_checked

_OPTIONS = Window.OPERAND3
"""Two words: the context's length, and 1 for Ed448ph."""
_CONTEXT, _CHUNK, _CHUNK_LENGTH = Window.OPERAND4, Window.CHUNK0, Window.CHUNK_LENGTH
_PREHASH = Buffer(name="prehash", size=64, secret=True)
_LABEL = Buffer(name="label", size=8, secret=False)


def prepare(program: Program) -> None:
    """Checks the options, and for Ed448ph hashes the message, which is then not read again."""

    def out_of_range() -> Flag:
        too_long = (program.size_of(_CONTEXT) - program.load(_OPTIONS, words=1)).is_negative()
        return too_long | (1 - program.load(_OPTIONS, 1)).is_negative()

    def prehash() -> None:
        clear_hash(program)
        _stream(program, lambda: absorb(program, _CHUNK, length=_CHUNK_LENGTH))
        squeeze(program, _PREHASH)

    program.stop_if(agreed(program, out_of_range), Outcome.BAD_PARAMETER)
    store_checked(program, _LABEL, lambda: program.constant(int.from_bytes(b"SigEd448", "little")))
    program.only_if(_is_prehashed(program), prehash)


def begin_hash(program: Program) -> None:
    """Starts a new hash with RFC 8032's dom4 prefix: the label, the options and the context."""
    clear_hash(program)
    absorb(program, _LABEL)
    absorb(program, _OPTIONS, first=4, size=1)
    absorb(program, _OPTIONS, first=0, size=1)
    absorb(program, _CONTEXT, length=_OPTIONS)


def absorb_message(program: Program, into_both: bool = False) -> None:
    """Hashes the bytes that are signed, the message or its prehash, in one sponge or in both."""

    def consume(buffer: Place, length: Place | None = None) -> None:
        for _ in range(1 + into_both):
            absorb(program, buffer, length=length)
            if into_both:
                swap_hash(program)

    program.only_if(_is_prehashed(program), lambda: consume(_PREHASH))
    program.only_if(~_is_prehashed(program), lambda: _stream(program, lambda: consume(_CHUNK, _CHUNK_LENGTH)))


def _is_prehashed(program: Program) -> Flag:
    return program.bit(_OPTIONS, 32)


def _stream(program: Program, consume_chunk: Callable[[], None]) -> None:
    def too_long() -> Flag:
        return (program.size_of(_CHUNK) - program.load(_CHUNK_LENGTH)).is_negative()

    def chunk() -> Flag:
        receive(program)
        program.stop_if(agreed(program, too_long), Outcome.BAD_PARAMETER)
        # A chunk shorter than 256 bytes ends the message. Of the lengths up to 256, only 256 has bit 8 set.
        is_last = ~program.bit(_CHUNK_LENGTH, 8)
        consume_chunk()
        return is_last

    program.until(chunk)
