"""The programs that clear the engine. The datapath has no reset, so they run in its place."""

from collections.abc import Collection, Sequence

from karat._generated.registers import Outcome
from karat._microcode import sha2
from karat._microcode.datapath import Montgomery
from karat._microcode.ir import DIVIDER, INDEX, LOADED, Buffer, Cell, Routine, Space
from karat._microcode.isa import ENTRY_ABORT, ENTRY_ERASE, ENTRY_ZEROIZE, FLAGS, WORD_BITS, Opcode, Property, Service
from karat._microcode.program import Program
from karat._microcode.residues import set_length
from karat._microcode.services import clear_hash, swap_hash
from karat._microcode.windows import is_in_slot

_ZERO, _SPARE = Cell(Space.REGISTER, 0), Cell(Space.REGISTER, 1)


def wipes(
    program: Program, buffers: Sequence[Buffer], services: Collection[Service], inverts: bool
) -> dict[int, Routine]:
    """Builds the programs that begin the jump table, by their places.

    Abort and zeroize clear every register, flag and pipeline stage. Zeroize clears all buffers; abort spares those
    marked `kept`. Erase follows a zeroize, and clears one more key slot.
    """

    def clear_working_values() -> None:
        # The interrupted job may still have results in flight, which must land before the registers are cleared.
        program.wait(program.datapath.longest_latency)
        _clear_engine(program, [buffer for buffer in buffers if not buffer.kept], inverts)
        # A wide core clears the sponge in use whenever a program starts, so only the parked sponge is left to clear.
        if Service.CLEAR_HASH in services and program.datapath.is_serial:
            clear_hash(program)
        if Service.SWAP_HASH in services:
            swap_hash(program)
            clear_hash(program)
        if Service.SHA2_BEGIN in services:
            sha2.clear(program)
        if Service.SHA2_SWAP in services:
            sha2.swap(program)
            sha2.clear(program)

    def abort(program: Program) -> None:
        program.call(clear_working_values)
        program.report(Outcome.ABORTED)

    def zeroize(program: Program) -> None:
        program.call(clear_working_values)
        _clear(program, [buffer for buffer in buffers if buffer.kept])
        program.report(Outcome.ZEROIZED)

    def erase(program: Program) -> None:
        program.emit(Opcode.MOVE, _ZERO, b=0)
        _clear(program, list(filter(is_in_slot, buffers)))

    formulas = {ENTRY_ABORT: abort, ENTRY_ZEROIZE: zeroize, ENTRY_ERASE: erase}
    return {place: program.entry(formula, formula.__name__) for place, formula in formulas.items()}


def write_scrubber(program: Program, buffers: Sequence[Buffer], inverts: bool) -> None:
    scratch = [buffer for buffer in buffers if buffer.scratch]
    *program.scrubber.body, _halt = program.entry(lambda _: _clear_engine(program, scratch, inverts), "scrub").body


def _clear(program: Program, buffers: Sequence[Buffer]) -> None:
    for buffer in buffers:
        for word in range(0, buffer.words, program.datapath.words):
            words = min(program.datapath.words, buffer.words - word)
            program.emit(Opcode.STORE, buffer, b=_ZERO, immediate=word, words=words)


def _clear_engine(program: Program, buffers: Sequence[Buffer], inverts: bool) -> None:
    """Clears the registers, flags, pipeline and `buffers`.

    `buffers` must not be empty: the load path is cleared by loading zeros from the first. Unless a formula
    `inverts`, the build has no inverter.
    """
    datapath = program.datapath
    for number in range(datapath.free_registers):
        program.emit(Opcode.MOVE, Cell(Space.REGISTER, number), b=0)
    for number in range(1, FLAGS):
        program.emit(Opcode.LOGIC, Cell(Space.FLAG, number))
    program.emit(Opcode.START_INDEX, INDEX)
    program.wait()
    _clear(program, buffers)
    program.emit(Opcode.LOAD, LOADED, a=buffers[0], words=1)
    if datapath.is_serial:
        # The longest product overwrites all the unit's own memories.
        set_length(program, WORD_BITS * datapath.serial.words - 1)
        program.emit(Opcode.SET_MODULUS, a=_ZERO, b=_ZERO)
        program.wait()
    elif isinstance(datapath.field, Montgomery):
        for op, dest in (Opcode.SET_MODULUS, None), (Opcode.DIVIDE, DIVIDER):
            program.emit(op, dest, a=_ZERO, b=_ZERO)
            program.wait()
        program.emit(Opcode.QUOTIENT, _SPARE, a=DIVIDER)
    elif datapath.inverter and inverts:
        # An interrupted job may have left it running.
        program.emit(Opcode.INVERSE_LOW, _SPARE)
        program.wait(datapath.inverter.rest_cycles)
        program.emit(Opcode.INVERT, DIVIDER, b=_ZERO)
        program.emit(Opcode.INVERSE_LOW, _SPARE, a=DIVIDER)
    # Send zeros through every path of the field unit. A product of zeros may come out as p, so clear its register last.
    for op in datapath.products:
        program.emit(op, _SPARE, a=None if op.has(Property.SQUARES) else _ZERO, b=_ZERO)
    program.emit(Opcode.MOVE, _SPARE, b=0)
    program.wait(datapath.longest_latency)
