"""Hashing, entropy and the message stream, as formulas use them. Each waits until all earlier steps have finished."""

from karat._microcode.ir import Buffer, Cell
from karat._microcode.isa import Opcode, Service
from karat._microcode.program import Program
from karat._microcode.values import Element


def receive(program: Program) -> None:
    """Waits for the host to fill the buffers of the windows CHUNK and CHUNK_LENGTH."""
    _serve(program, Service.RECEIVE)


def clear_hash(program: Program) -> None:
    _serve(program, Service.CLEAR_HASH)


def swap_hash(program: Program) -> None:
    _serve(program, Service.SWAP_HASH)


def absorb(
    program: Program, buffer: Buffer, first: int = 0, size: int | None = None, length: Element | None = None
) -> None:
    """Hashes `size` bytes from byte `first`, by default all the rest; or fewer, if a public `length` says so."""
    counter = program.counter(buffer.size - first if size is None else size, length)
    _serve(program, Service.ABSORB, a=counter, b=buffer, immediate=first)


def squeeze(program: Program, buffer: Buffer) -> None:
    """Fills a secret buffer with the hash."""
    _serve(program, Service.SQUEEZE, buffer, a=program.counter(buffer.size))


def fill_with_entropy(program: Program, buffer: Buffer) -> None:
    """Fills a secret buffer of whole words. If the source fails, the job is aborted."""
    _serve(program, Service.ENTROPY, buffer, a=program.counter(buffer.size))


def _serve(program: Program, service: Service, dest: Cell | None = None, **operands: object) -> None:
    program.wait()
    program.emit(Opcode.SERVICE, dest, modifier=service, **operands)
    program.wait()
