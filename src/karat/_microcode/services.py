"""Hashing, entropy, shares and the message stream, as formulas use them. Each waits for all earlier steps."""

from typing import cast

from karat._microcode.ir import RANDOM, Buffer, Cell
from karat._microcode.isa import RANDOM_BITS, WORD_BITS, CompileError, Opcode, Service
from karat._microcode.program import Place, Program
from karat._microcode.values import Flag

_ADDITIONS = {None: Service.ADD_SHARES, 448: Service.ADD_CLAMPED, 255: Service.ADD_CLAMPED_255}
_TESTED = Buffer(name="tested_entropy", size=4, secret=True)
_SEED_BYTES = 20
# Trivium discards its first 1,152 bits.
_WARM_UP_CYCLES = (1152 + RANDOM_BITS) // WORD_BITS


def receive(program: Program) -> None:
    """Waits for the host to fill the buffers of the windows CHUNK and CHUNK_LENGTH."""
    serve(program, Service.RECEIVE)


def clear_hash(program: Program) -> None:
    serve(program, Service.CLEAR_HASH)


def swap_hash(program: Program) -> None:
    serve(program, Service.SWAP_HASH)


def absorb(
    program: Program, place: Place, first: int = 0, size: int | None = None, length: Place | None = None
) -> None:
    """Hashes `size` bytes from byte `first`, by default to the end of the buffer.

    If `length` is given, its first word can lower the number of bytes at run time.
    """
    absorb_by(Service.ABSORB, program, place, first, size, length)


def absorb_by(
    service: Service,
    program: Program,
    place: Place,
    first: int = 0,
    size: int | None = None,
    length: Place | None = None,
) -> None:
    counter = program.counter(program.size_of(place) - first if size is None else size, length)
    serve(program, service, a=counter, b=program.buffer(place), immediate=first)


def squeeze(program: Program, place: Place) -> None:
    """Fills a secret buffer with the hash."""
    serve(program, Service.SQUEEZE, program.buffer(place), a=program.counter(program.size_of(place)))


def fill_with_entropy(program: Program, buffer: Buffer, overfills: bool = False) -> None:
    """Fills a secret buffer of whole words. If the source fails, the job is aborted.

    `overfills` allows a buffer that ends within a word, which no formula may then load.
    """
    if 8 * buffer.size != WORD_BITS * buffer.words and not overfills:
        raise CompileError(f"entropy comes in whole words, and {buffer.name} has {buffer.size} bytes")
    _serve_words(program, Service.ENTROPY, buffer)


def check_entropy(program: Program) -> None:
    """Runs the source's start-up test. If it fails, the job is aborted."""
    _serve_words(program, Service.TESTED_ENTROPY, _TESTED)


def seed_generator(program: Program) -> None:
    """Seeds the generator from the entropy input, and lets it warm up. If the source fails, the job is aborted."""
    serve(program, Service.SEED, RANDOM, a=program.counter(_SEED_BYTES))
    program.wait(_WARM_UP_CYCLES)


def refresh(program: Program, secret: Place) -> None:
    """Selects the secret whose XOR shares are this buffer and the one that follows it, and masks both anew."""
    _serve_words(program, Service.REFRESH, secret)


def split(program: Program, secret: Place) -> None:
    """Splits the unmasked secret in this buffer into XOR shares, here and in the following buffer, and selects it."""
    _serve_words(program, Service.SPLIT, secret)


def add_selected(program: Program, total: Buffer, clamped_bits: int | None = None) -> None:
    """Adds the selected secret to a longer buffer, whose value must be random enough to hide it.

    With `clamped_bits`, 448 or 255, it is clamped as a scalar of that length by RFC 7748.
    """
    _serve_words(program, _ADDITIONS[clamped_bits], total)


def selected_reaches(program: Program, bound: Buffer) -> Flag:
    """Whether the selected secret is at least `bound`, which the comparison clears.

    `bound` must be as long as the secret, and be followed by a buffer of one word for the verdict.
    """
    _serve_words(program, Service.COMPARE_SHARES, bound, more=1)
    return program.bit(cast(Buffer, bound.followed_by), 0)


def _serve_words(program: Program, service: Service, place: Place, more: int = 0) -> None:
    buffer = program.buffer(place)
    serve(program, service, buffer, a=program.counter((buffer.words + more) * WORD_BITS // 8))


def serve(program: Program, service: Service, dest: Cell | None = None, **operands: object) -> None:
    program.wait()
    program.emit(Opcode.SERVICE, dest, modifier=service, **operands)
    program.wait()
