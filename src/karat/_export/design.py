"""Prepares a core's modules for export: selects the build, adds a bus adapter, and gives them unique names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from karat._common.errors import InputError, unknown
from karat._common.modules import MODULE_NAME
from karat._common.templates import render
from karat._export.header import parameters_of, ports_of
from karat._rtl.families import family_sources
from karat._rtl.sources import core_sources
from karat._spec.build import Build

BUSES = {"axi-lite": "AXI4-Lite", "apb": "APB", "wishbone": "Wishbone"}

_BARE_CORE = "karat_bare"
_RANGES = {"EntropyTimeout": (1, 2**31 - 2), "KeySlots": (1, 8)}
_RESERVED_WORDS = Path(__file__).with_name("reserved_words.txt")
# The files set no `timescale, and silence Verilator's warning instead. A `timescale here would carry over into the
# user's later files, and would cause the same warning in a design that has none.
_WITHOUT_TIMESCALE = """\
{licence}
// This file has no delays, and so works under any timescale.
/* verilator lint_save */ /* verilator lint_off TIMESCALEMOD */
{rest}/* verilator lint_restore */
"""


@dataclass(frozen=True)
class Design:
    top: str
    sources: dict[str, str]
    """The text of each module by its name, in an order in which each follows those that it needs."""
    suffix: str = "sv"
    """Of its files: `v` once it is converted to Verilog-2005."""

    @property
    def files(self) -> dict[str, str]:
        """The sources by their file names, and their list."""
        files = {f"{module}.{self.suffix}": text for module, text in self.sources.items()}
        return files | {"files.f": "".join(f"{file}\n" for file in files)}


def design_of(build: Build, *, bus: str | None = None, family: str = "xc7") -> Design:
    """Gathers a build's modules, behind a bus adapter if `bus` is given. They keep the names that they have in rtl/."""
    top, sources = build.core.top, core_sources(build, family)
    if build.protected:
        sources = with_defaults(Design(top, sources), {"Protected": 1}).sources
    if bus is None:
        return Design(top, sources)
    if bus not in BUSES:
        raise unknown("bus", bus, BUSES)
    adapter = "karat_" + bus.replace("-", "_")
    sources = _substituted(sources, {top: _BARE_CORE}) | family_sources(adapter, family)
    sources[top] = render(
        "export/top.sv",
        top=top,
        core=build.core.name,
        bus=BUSES[bus],
        parameters=parameters_of(sources[_BARE_CORE]),
        bare_core=_BARE_CORE,
        core_ports=ports_of(sources[_BARE_CORE]),
        adapter=adapter,
        adapter_ports=ports_of(sources[adapter]),
    )
    return Design(top, sources)


def with_defaults(design: Design, values: Mapping[str, int]) -> Design:
    """Gives these parameters of the top module other defaults."""
    top = design.sources[design.top]
    known = {parameter.name: parameter for parameter in parameters_of(top)}
    for name, value in values.items():
        if name not in known:
            raise unknown("parameter", name, known)
        lowest, highest = (0, 1) if known[name].kind == "bit" else _RANGES[name]
        if not isinstance(value, int) or not lowest <= value <= highest:
            raise InputError(f"{name} must be a whole number from {lowest} to {highest}")
        literal = f"1'b{value:d}" if known[name].kind == "bit" else f"{value:d}"
        top = re.sub(rf"(parameter +\w+ +{name} *= *)[^,\n]+", rf"\g<1>{literal}", top, count=1)
    return Design(design.top, design.sources | {design.top: top})


def named(design: Design, name: str | None) -> Design:
    """Makes a design safe to mix with other RTL: every module's name begins with the top's, and any timescale works."""
    if name is not None:
        _check_name(name, design.sources[design.top])
    top, prefix = (design.top, f"{design.top}_") if name is None else (name, f"{name}_karat_")
    names = {module: prefix + module.removeprefix("karat_") for module in design.sources}
    sources = _substituted(design.sources, names | {design.top: top})
    return Design(top, {module: for_any_timescale(text) for module, text in sources.items()})


def for_any_timescale(source: str) -> str:
    licence, _, rest = source.partition("\n\n")
    return _WITHOUT_TIMESCALE.format(licence=licence, rest=f"\n{rest}")


def _check_name(name: str, top_source: str) -> None:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,99}", name):
        raise InputError("a name needs a letter first, and then at most 99 letters, digits or underscores")
    if name in _RESERVED_WORDS.read_text(encoding="utf-8").split():
        raise InputError(f"{name!r} is a reserved word of SystemVerilog; choose another name")
    if name == "TOP":
        raise InputError("Verilator keeps the name 'TOP' for itself; choose another name")
    if name in (port.name for port in ports_of(top_source)):
        raise InputError(
            f"{name!r} is a port of this module, and Verilator cannot tell them apart; choose another name"
        )


def _substituted(sources: dict[str, str], names: dict[str, str]) -> dict[str, str]:
    return {
        names.get(module, module): MODULE_NAME.sub(lambda found: names.get(found[0], found[0]), text)
        for module, text in sources.items()
    }
