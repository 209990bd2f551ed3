"""Reads the SystemRDL register map, and writes it for RTL, C, Python and the manual."""

from dataclasses import dataclass
from pathlib import Path

from systemrdl.compiler import RDLCompiler
from systemrdl.node import FieldNode, MemNode, RegNode

from karat._common.templates import render

WINDOW_BYTES = 128
_SHARED = "outcome", "refusal", "key_origin"
"""The hardware and Python get the other enums from a core's package and from the operations' descriptions."""


@dataclass(frozen=True)
class Field:
    name: str
    low: int
    bits: int
    description: str


@dataclass(frozen=True)
class Block:
    """A register or a window, or `count` of them in a row."""

    name: str
    offset: int
    size: int
    count: int
    access: str
    description: str
    fields: list[Field]


def register_files(root: Path) -> dict[str, str]:
    compiler = RDLCompiler()
    compiler.compile_file(str(root / "rtl/registers.rdl"))
    top = compiler.elaborate().top
    registers = [node for node in top.children() if isinstance(node, RegNode)]
    windows = [_block(node) for node in top.children() if isinstance(node, MemNode)]
    encodings = {
        enum: field.width for each in registers for field in each.fields() if (enum := field.get_property("encode"))
    }
    context = {
        "address_bits": (top.size - 1).bit_length(),
        "registers": [_block(node) for node in registers],
        "windows": windows,
        "window_bytes": WINDOW_BYTES,
        "window_numbers": {
            f"{window.name}{index if window.count > 1 else ''}": window.offset // WINDOW_BYTES + index
            for window in windows
            if window.size == WINDOW_BYTES
            for index in range(window.count)
        },
        "enums": {
            enum.type_name: [(member.name.upper(), member.value, member.rdl_desc) for member in enum]
            for enum in encodings
        },
        "shared_enum_bits": {enum.type_name: bits for enum, bits in encodings.items() if enum.type_name in _SHARED},
    }
    return {
        "rtl/port/generated/karat_registers_pkg.sv": render("registers_pkg.sv", **context),
        "driver/generated/karat_registers.h": render("registers.h", **context),
        "src/karat/_generated/registers.py": render("registers.py", **context),
        "docs/generated/registers.md": render("registers.md", **context),
    }


def _block(node: RegNode | MemNode) -> Block:
    fields = node.fields() if isinstance(node, RegNode) else []
    holders: list[FieldNode | MemNode] = [node] if isinstance(node, MemNode) else [*fields]
    return Block(
        node.inst_name,
        node.raw_address_offset,
        node.size,
        node.n_elements,
        holders[0].get_property("sw").name,
        node.get_property("desc") or "",
        [Field(f.inst_name, f.low, f.width, text) for f in fields if (text := f.get_property("desc"))],
    )
