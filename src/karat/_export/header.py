"""Reads a module's parameters and ports. It understands only Karat's own style, with one declaration a line."""

import re
from dataclasses import dataclass

_PARAMETER = re.compile(r"((?:^ *//.*\n)*) *parameter +(\w+) +(\w+) *= *(.+?),? *(?://.*)?$", re.MULTILINE)
_PORT = re.compile(r"^ *(input|output) +(?:logic|wire) +(?:\[ *(\d+):0\] *)?(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Parameter:
    kind: str
    name: str
    default: str
    comment: tuple[str, ...]

    @property
    def verilog_kind(self) -> str:
        return {"bit": "[0:0]", "int": "integer"}[self.kind]

    @property
    def vhdl_name(self) -> str:
        """`protected` is a reserved word of VHDL."""
        return "IsProtected" if self.name == "Protected" else self.name

    @property
    def value(self) -> int:
        """The default, which is a bit, a number, or a number shifted left."""
        number, _, shift = self.default.removeprefix("1'b").partition("<<")
        return int(number) << int(shift or 0)


@dataclass(frozen=True)
class Port:
    direction: str
    bits: int
    name: str

    @property
    def range(self) -> str:
        return f"[{self.bits - 1:2}:0]" if self.bits > 1 else " " * 6


def parameters_of(module: str) -> list[Parameter]:
    return [
        Parameter(kind, name, default, tuple(line.strip() for line in comment.splitlines()))
        for comment, kind, name, default in _PARAMETER.findall(_header(module))
    ]


def ports_of(module: str) -> list[Port]:
    return [Port(direction, int(top or 0) + 1, name) for direction, top, name in _PORT.findall(_header(module))]


def _header(module: str) -> str:
    return module[module.index("\nmodule ") : module.index("\n);")]
