"""What an export holds besides its design: the driver, the manual, and the files that other tools read."""

import posixpath
import re
from importlib.metadata import version

from karat._common.data import DATA
from karat._common.templates import render
from karat._export.clock import cautious_period, period_is_stale
from karat._export.design import BUSES, Design
from karat._export.header import parameters_of, ports_of
from karat._export.placement import placement
from karat._export.yosys import MAPPINGS, script
from karat._rtl.families import FAMILIES
from karat._spec.build import Build

_PAGES = tuple(
    f"docs/{page}.md"
    for page in (
        "integration",
        "register-port",
        "generated/registers",
        "generated/operations",
        "driver",
        "export",
        "key-store",
    )
)

_VIVADO = {"{top}.xdc": "clock.xdc", "vivado.tcl": "vivado.tcl"}
_FOR_FAMILY = {
    "xc7": _VIVADO,
    "ultrascale": _VIVADO,
    "ecp5": {"{top}.lpf": "clock.lpf"},
    **{family: {"{top}.sdc": "clock.sdc"} for family in ("ice40", "gowin", "cyclonev")},
}


def companions_of(build: Build, design: Design, written: Design, bus: str | None, family: str) -> dict[str, str]:
    """`written` is the design as the export has it, which may be in Verilog."""
    top, core, protected = design.top, build.core.name, build.protected
    context = {
        "core": core,
        "top": top,
        "operations": build.all_names,
        "is_whole": build.is_whole,
        "bus": bus,
        "family": family,
        "build": "protected" if protected else "plain",
        "period_ns": cautious_period(core, protected),
        "period_is_stale": period_is_stale(core, protected),
        "bus_title": BUSES[bus] if bus else "the register port",
        "version": version("karat-ecc"),
        "files": written.files["files.f"].split(),
        "is_verilog": written.suffix == "v",
        "family_title": FAMILIES[family].title,
        "placement": placement(design.sources, family),
        "script": script(top, MAPPINGS[family], read=_reading(written)).strip(),
        # A name in VHDL begins with a letter, and has its underscores only singly and between other characters.
        "vhdl_top": re.sub(r"^(?=\d)", "karat_", "_".join(filter(None, f"{top}_vhdl".split("_")))),
        "parameters": parameters_of(design.sources[top]),
        "ports": ports_of(design.sources[top]),
    }
    templates = {
        "README.md": "README.md",
        f"{top}.core": "fusesoc.core",
        f"{top}_wrapper.v": "wrapper.v",
    }
    templates |= {"synth.ys": "synth.ys", f"vhdl/{top}_vhdl.v": "vhdl_wrapper.v", f"vhdl/{top}.vhd": "component.vhd"}
    templates |= {file.format(top=top): template for file, template in _FOR_FAMILY[family].items()}
    if context["placement"]:
        templates["place.ys"] = "place.ys"
    return (
        {file: render(f"export/{template}", **context) for file, template in templates.items()}
        | {"LICENSE": _read("LICENSE")}
        | c_files("driver")
        | {page: _without_dead_links(page) for page in _PAGES}
    )


def c_files(folder: str) -> dict[str, str]:
    """The C sources below a folder of Karat, by their paths."""
    paths = sorted(path for path in (DATA / folder).rglob("*") if path.suffix in (".c", ".h"))
    return {file: _read(file) for file in (path.relative_to(DATA).as_posix() for path in paths)}


def _reading(design: Design) -> str | None:
    return "\n".join(f"read_verilog {module}.v" for module in design.sources) if design.suffix == "v" else None


def _read(file: str) -> str:
    return (DATA / file).read_text(encoding="utf-8")


def _without_dead_links(page: str) -> str:
    """Reads a page of the manual, and replaces each link that leaves the export by the target's path in Karat."""

    def checked(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[2]))
        return link[0] if target in _PAGES else f"{link[1]} (Karat's `{target}`)"

    return re.sub(r"\[([^\[\]]+)\]\(([^)#:]+)(?:#[^)]*)?\)", checked, _read(page))
