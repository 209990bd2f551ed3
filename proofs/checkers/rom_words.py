"""Reads the instructions from the parameters that hold a ROM's pages in the RTL, without the compiler's encoders."""

from collections.abc import Iterator, Mapping
from itertools import count

from karat._microcode.isa import DENSE_BITS, FIELD_BITS, FILLS_BIT, WORD_BITS, Instruction, Opcode, Property, Source

from .build import Build


def rom_words(build: Build) -> Iterator[int]:
    width = sum(FIELD_BITS.values())
    if build.is_serial:
        # A protected core's top bit is the parity, and a plain one has no shuffles.
        width = sum(DENSE_BITS.values()) + (1 if build.protected else -DENSE_BITS["shuffled"])
    return _words(build, "Instructions", width)


def constants_with_parity(build: Build) -> Iterator[int]:
    """Those of a protected word-serial core."""
    return _words(build, "Constants", WORD_BITS + 1)


def _words(build: Build, name: str, width: int) -> Iterator[int]:
    for page in count():
        path = f"g_{'protected' if build.protected else 'plain'}.u_rom.{name}{page}"
        try:
            contents, bits = build.constant(path), build.constant.bits(path)
        except LookupError:
            return
        yield from (contents >> low & (1 << width) - 1 for low in reversed(range(0, bits, width)))


def instructions_of(build: Build) -> list[Instruction]:
    if build.is_serial:
        return [_unpacked(word, build.constant("u_core.Counters")) for word in rom_words(build)]
    decoded = (_fields(word, FIELD_BITS) for word in rom_words(build))
    return [Instruction(Opcode(each.pop("op")), Source(each.pop("source")), **each) for each in decoded]


def _fields(word: int, widths: Mapping[str, int]) -> dict[str, int]:
    fields = {}
    for name, bits in reversed(list(widths.items())):
        word, fields[name] = divmod(word, 1 << bits)
    return fields


def _unpacked(word: int, counters: int) -> Instruction:
    """What karat_serial_engine takes each field for."""
    fields = _fields(word, DENSE_BITS)
    op, dest, a, immediate = Opcode(fields["op"]), fields["dest"], fields["a"], fields["immediate"]
    now = Instruction(op, Source(fields["source"]), dest, a, shuffled=fields["shuffled"], immediate=immediate)
    below_fills = immediate % (1 << FILLS_BIT)
    match op:
        case Opcode.LOAD:
            now.hold, now.immediate = a, below_fills
        case Opcode.STORE:
            now.hold, now.b, now.immediate = dest, a, below_fills
        case Opcode.COUNT_FROM:
            now.b = a
        case Opcode.COUNT:
            now.dest = a
        case Opcode.CALL | Opcode.RETURN:
            now.a = a - counters
        case Opcode.LOOP | Opcode.SERVICE:
            now.b = dest
        case Opcode.SKIP | Opcode.REPORT:
            now.b, now.flag = dest, a
        case Opcode.LOGIC | Opcode.START_INDEX | Opcode.EXTEND_INDEX:
            now.b, now.immediate = immediate >> 6 & 15, immediate & 15
        case _ if op is Opcode.TEST_BIT or op.has(Property.SHUFFLES):
            now.dest, now.immediate = dest & 31, dest >> 5 << DENSE_BITS["immediate"] | immediate
        case _ if op.has(Property.READS_B) and now.source <= Source.REGISTER_TABLE:
            now.b, now.flag = immediate & 63, immediate >> 6 & 15
            now.a = now.b if op.has(Property.SQUARES) and now.source is not Source.CHOSEN else a
    return now
