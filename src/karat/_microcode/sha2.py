"""SHA-2 and HMAC, as formulas use them. Each call waits for all earlier steps.

Where a function takes `length`, the first word of that place can lower the number of bytes at run time.
"""

from karat._microcode.ir import Buffer
from karat._microcode.isa import Service
from karat._microcode.program import Place, Program
from karat._microcode.services import absorb_by, serve

DIGEST_SIZES = 32, 48, 64
LONGEST_DIGEST = max(DIGEST_SIZES)


def begin(program: Program, digest_size: Place | int = LONGEST_DIGEST) -> None:
    """Begins the hash whose digest has this size, or the size in that place. It must be one of DIGEST_SIZES."""
    highest, place = (LONGEST_DIGEST, digest_size) if isinstance(digest_size, Place) else (digest_size, None)
    serve(program, Service.SHA2_BEGIN, a=program.counter(highest, place))


def absorb(
    program: Program, place: Place, first: int = 0, size: int | None = None, length: Place | None = None
) -> None:
    """Hashes `size` bytes from byte `first`, by default to the end of the buffer."""
    absorb_by(Service.SHA2_ABSORB, program, place, first, size, length)


def absorb_integer(program: Program, place: Place, length: Place) -> None:
    """Hashes a little-endian integer in big-endian form."""
    absorb_by(Service.SHA2_ABSORB_INTEGER, program, place, length=length)


def finish(program: Program, digest: Place, first: int = 0) -> None:
    """Writes the digest to a secret buffer from byte `first`, as far as both go. A repeat gives the same digest."""
    counter = program.counter(min(LONGEST_DIGEST, program.size_of(digest) - first))
    serve(program, Service.SHA2_FINISH, program.buffer(digest), a=counter, immediate=first)


def finish_integer(program: Program, integer: Place, length: Place) -> None:
    """Writes the digest as the leading bytes of an integer of `length` bytes. The buffer's other bytes stay."""
    counter = program.counter(program.size_of(integer), length)
    serve(program, Service.SHA2_FINISH_INTEGER, program.buffer(integer), a=counter)


def begin_mac(program: Program, key: Buffer) -> None:
    """Begins HMAC with the hash that was last in use. The key is whole words, and no longer than a block."""
    absorb_by(Service.SHA2_INNER_KEY, program, key)


def end_mac(program: Program, key: Buffer, inner: Buffer, digest_size: Place) -> None:
    """After this, the digest is the HMAC. `inner` is room for one digest."""
    finish(program, inner)
    absorb_by(Service.SHA2_OUTER_KEY, program, key)
    absorb(program, inner, length=digest_size)


def swap(program: Program) -> None:
    serve(program, Service.SHA2_SWAP)


def clear(program: Program) -> None:
    """Overwrites all that the hash in use has stored, by hashing the empty message."""
    begin(program)
    serve(program, Service.SHA2_FINISH)
