"""Writes a compiled core as SystemVerilog: its ROM, and the top module that sizes the engine for it."""

from karat._generated.registers import WINDOW_BYTES, WINDOWS
from karat._microcode import isa
from karat._microcode.compiler import Image
from karat._microcode.ir import Space
from karat._microcode.isa import Opcode
from karat._templates import render

INSTRUCTION_BITS = sum(isa.FIELD_BITS.values())


def isa_files() -> dict[str, str]:
    return {
        "rtl/engine/generated/karat_isa_pkg.sv": render("isa_pkg.sv", isa=isa),
        "docs/generated/instructions.md": render("instructions.md", isa=isa),
    }


def firmware_files(top: str, name: str, image: Image) -> dict[str, str]:
    """By file name, for the core `name` whose top module is `top`."""
    firmware, rom = image.firmware, image.rom
    target = firmware.target
    windows = _windows(image)
    jobs = {int(code): job for code, job in firmware.jobs.items()}
    context = {
        "top": top,
        "name": name,
        "rom": rom,
        "instruction_bits": INSTRUCTION_BITS,
        "width": target.width,
        "field_unit": target.module,
        "engine": {
            "Width": target.width,
            "Registers": target.registers,
            "Flags": max(2, image.count(Space.FLAG)),
            "Counters": max(2, image.count(Space.COUNTER)),
            "Links": image.count(Space.LINK),
            "MemoryWords": image.memory_words,
            "AddressBits": (len(rom.lines) - 1).bit_length(),
            "ConstantBits": max(1, (len(rom.constants) - 1).bit_length()),
            "SumLatency": target.sum_latency,
            "MultiplyLatency": target.products[Opcode.MULTIPLY].latency,
            "MultiplyShortLatency": target.products[Opcode.MULTIPLY_SHORT].latency,
            "SquareLatency": target.products[Opcode.SQUARE].latency,
        },
        "used_opcodes": sum(1 << op for op in {line.instruction.op for line in rom.lines}),
        "used_sources": sum(1 << source for source in {line.instruction.source for line in rom.lines}),
        "operations": sum(1 << code for code in jobs),
        "key_kinds": sum(job.key_kind << 4 * code for code, job in jobs.items()),
        "need_prepared": sum(job.needs_prepared_key << code for code, job in jobs.items()),
        "memory_bits": (image.memory_words - 1).bit_length(),
        "hashes": image.hashes,
        "has_curves": target.modulus is None,
        "window_words": [word for word, _ in windows],
        "window_bytes": [size for _, size in windows],
    }
    return {
        f"{top}.sv": render("core.sv", **context),
        f"{top}_rom.sv": render("rom.sv", **context),
    }


def _windows(image: Image) -> list[tuple[int, int]]:
    """Each window's first word in the memory, and its size. A long buffer goes on in the next window."""
    windows = [(0, 0)] * WINDOWS
    for buffer in image.firmware.buffers:
        if buffer.window is not None:
            for number, offset in enumerate(range(0, buffer.size, WINDOW_BYTES), buffer.window):
                windows[number] = image.numbers[buffer] + offset // 4, min(WINDOW_BYTES, buffer.size - offset)
    return windows
