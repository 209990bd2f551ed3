"""Writes what is generated of a core: a package of settings and a ROM for each build, and the top module."""

from typing import Any

from karat._common.templates import render
from karat._generated.registers import WINDOW_BYTES, Window
from karat._microcode import isa
from karat._microcode.compiler import Image
from karat._microcode.datapath import Datapath
from karat._microcode.ir import Space
from karat._microcode.isa import Opcode

_PAGE_WORDS = 64
"""A LUT holds so many bits."""


def package_name(top: str, protected: bool) -> str:
    return f"{top}{'_protected' * protected}_pkg"


def rom_name(top: str, protected: bool) -> str:
    return f"{top}{'_protected' * protected}_rom"


def top_module(top: str, name: str, datapath: Datapath, sideload_bits: int = 0) -> dict[str, str]:
    """By its name, `top`. The core shows `name` to the host. With `sideload_bits`, it has pins for a key that long."""
    text = render(
        "top.sv",
        top=top,
        name=name,
        datapath=datapath,
        packages=[package_name(top, protected) for protected in (False, True)],
        roms=[rom_name(top, protected) for protected in (False, True)],
        sideload_bits=sideload_bits,
        Opcode=Opcode,
    )
    return {top: text}


def build_modules(top: str, name: str, image: Image, protected: bool | None = None) -> dict[str, str]:
    """A build's package and ROM, by their names. By default the image's firmware says which build it is."""
    protected = image.firmware.protected if protected is None else protected
    rom, title = image.rom, f"{'protected' if protected else 'plain'} {name} core"
    address_bits, constant_bits = (max(1, (len(words) - 1).bit_length()) for words in (rom.lines, rom.constants))
    fetch = (datapath := image.firmware.datapath).fetch_in(protected)
    package = render(
        "settings_pkg.sv",
        package=package_name(top, protected),
        title=title,
        image=image,
        key_kinds=dict.fromkeys(job.key_kind for job in image.firmware.jobs if job.key_kind),
        windows=_windows(image),
        curve_bytes=image.firmware.curve_bytes,
        flags=max(2, image.count(Space.FLAG)),
        counters=max(2, image.count(Space.COUNTER)),
        links=image.count(Space.LINK),
        address_bits=address_bits,
        constant_bits=constant_bits,
        fetch=fetch,
        opcodes=sorted({line.instruction.op for line in rom.lines}),
        sources=sorted({line.instruction.source for line in rom.lines}),
        services=sorted(image.services),
    )
    memory = render(
        "rom.sv",
        module=rom_name(top, protected),
        title=title,
        rom=rom,
        is_serial=datapath.is_serial,
        **_rom_words(image),
        address_bits=address_bits,
        constant_bits=constant_bits,
        is_registered=fetch > 0,
        page_words=_PAGE_WORDS,
        isa=isa,
    )
    return {package_name(top, protected): package, rom_name(top, protected): memory}


def _rom_words(image: Image) -> dict[str, Any]:
    """The instructions and constants as they are stored. With `has_parity`, a top bit makes each one's parity even."""
    datapath = image.firmware.datapath
    has_parity = datapath.is_serial and image.firmware.protected

    def stored(word: int, bits: int) -> int:
        return word | word.bit_count() % 2 * has_parity << bits

    words, width, constant_width = [line.word for line in image.rom.lines], isa.INSTRUCTION_BITS, datapath.width
    if datapath.is_serial:
        width, constant_width = sum(isa.DENSE_BITS.values()), isa.WORD_BITS
        words = [stored(word, width) for word in words]
        width += 1 if has_parity else -isa.DENSE_BITS["shuffled"]
    return {
        "words": words,
        "width": width,
        "constants": [stored(value % 2**constant_width, constant_width) for value in image.rom.constants],
        "constant_width": constant_width,
        "stored_width": constant_width + has_parity,
        "has_parity": has_parity,
    }


def _windows(image: Image) -> list[tuple[Window, int, int]]:
    """Each window, its first word in the memory, and its size. A long buffer goes on in the next window."""
    return [
        (Window(number), image.numbers[buffer] + offset // 4, min(WINDOW_BYTES, buffer.size - offset))
        for buffer in image.memory
        if buffer.window is not None
        for number, offset in enumerate(range(0, buffer.size, WINDOW_BYTES), buffer.window)
    ]
