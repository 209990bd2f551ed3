"""Writes a compiled core as SystemVerilog: its ROMs, the controller that is sized for them, and the top module."""

from karat._common.templates import render
from karat._generated.registers import WINDOW_BYTES, WINDOWS
from karat._microcode import isa
from karat._microcode.compiler import Firmware, Image, compile_firmware
from karat._microcode.ir import Space
from karat._microcode.isa import Opcode
from karat._microcode.solver import ScheduleBook
from karat._programs.cores import FIRMWARE, PROTECTED_FIRMWARE, SCHEDULES, protected_firmware
from karat._spec.cores import top_module

INSTRUCTION_BITS = sum(isa.FIELD_BITS.values())


def isa_files() -> dict[str, str]:
    return {
        "rtl/engine/generated/karat_isa_pkg.sv": render("isa_pkg.sv", isa=isa),
        "docs/generated/instructions.md": render("instructions.md", isa=isa),
    }


def core_files(core: str, book: ScheduleBook, protected: Firmware | None = None) -> dict[str, str]:
    """A core's generated sources, by file name."""
    builds = FIRMWARE[core], protected or PROTECTED_FIRMWARE[core]
    return firmware_files(top_module(core), core, *(compile_firmware(firmware, book) for firmware in builds))


def unblinded_files(core: str) -> dict[str, str]:
    """The same with a blinding factor of zero, to show that the leakage test can fail."""
    book = ScheduleBook(SCHEDULES.read_text(), may_solve=False)
    return core_files(core, book, protected_firmware(core, blinds=False))


def firmware_files(top: str, name: str, plain: Image, protected: Image) -> dict[str, str]:
    """By file name, for the core `name` whose top module is `top`."""
    target = plain.firmware.target
    builds = {
        "plain": _build(plain, f"{top}_rom", f"{name} core"),
        "protected": _build(protected, f"{top}_protected_rom", f"protected {name} core"),
    }
    context = {
        "top": top,
        "name": name,
        "instruction_bits": INSTRUCTION_BITS,
        "width": target.width,
        "field_unit": target.module,
        "hashes": plain.hashes,
        "has_curves": target.modulus is None,
        "either": _either,
    }
    return {
        **{f"{build['rom_module']}.sv": render("rom.sv", **context, **build) for build in builds.values()},
        f"{top}_controller.sv": render("controller.sv", **context, **builds),
        f"{top}.sv": render("core.sv", **context, **builds),
    }


def _either(plain: object, protected: object) -> str:
    if plain == protected:
        return str(plain)
    gap = " " if len(str(plain)) < 30 else "\n          "
    return f"Protected ?{gap}{protected} :{gap}{plain}"


def _build(image: Image, rom_module: str, title: str) -> dict[str, object]:
    """What the templates need to know of one build."""
    target, rom = image.firmware.target, image.rom
    words, sizes = zip(*reversed(_windows(image)), strict=True)
    jobs = {int(code): job for code, job in image.firmware.jobs.items()}
    return {
        "rom_module": rom_module,
        "title": title,
        "rom": rom,
        "constant_bits": max(1, (len(rom.constants) - 1).bit_length()),
        "memory_words": image.memory_words,
        "port": {
            "Operations": f"16'h{sum(1 << code for code in jobs):x}",
            "KeyKinds": f"64'h{sum(job.key_kind << 4 * code for code, job in jobs.items()):x}",
            "NeedPrepared": f"16'h{sum(job.needs_prepared_key << code for code, job in jobs.items()):x}",
            "WindowWords": f"{16 * WINDOWS}'h" + "_".join(f"{word:04x}" for word in words),
            "WindowBytes": f"{8 * WINDOWS}'h" + "_".join(f"{size:02x}" for size in sizes),
        },
        "engine": {
            "Width": target.width,
            "Registers": target.registers,
            "Flags": max(2, image.count(Space.FLAG)),
            "Counters": max(2, image.count(Space.COUNTER)),
            "Links": image.count(Space.LINK),
            "AddressBits": (len(rom.lines) - 1).bit_length(),
            "SumLatency": target.sum_latency,
            "MultiplyLatency": target.products[Opcode.MULTIPLY].latency,
            "MultiplyShortLatency": target.products[Opcode.MULTIPLY_SHORT].latency,
            "SquareLatency": target.products[Opcode.SQUARE].latency,
            "UsedOpcodes": f"32'h{sum(1 << op for op in {line.instruction.op for line in rom.lines}):x}",
            "UsedSources": f"8'h{sum(1 << source for source in {line.instruction.source for line in rom.lines}):x}",
        },
    }


def _windows(image: Image) -> list[tuple[int, int]]:
    """Each window's first word in the memory, and its size. A long buffer goes on in the next window."""
    windows = [(0, 0)] * WINDOWS
    for buffer in image.firmware.memory:
        if buffer.window is not None:
            for number, offset in enumerate(range(0, buffer.size, WINDOW_BYTES), buffer.window):
                windows[number] = image.numbers[buffer] + offset // 4, min(WINDOW_BYTES, buffer.size - offset)
    return windows
