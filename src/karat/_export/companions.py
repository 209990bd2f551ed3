"""What an export holds besides its design: the driver, the manual, and the files that other tools read."""

import posixpath
import re
from importlib.metadata import version

from karat._common.data import DATA
from karat._common.templates import render
from karat._export.clock import cautious_period, period_is_stale
from karat._export.design import BUSES, Design
from karat._export.header import parameters_of, ports_of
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


def companions_of(build: Build, design: Design, bus: str | None, family: str) -> dict[str, str]:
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
        "modules": list(design.sources),
        "parameters": parameters_of(design.sources[top]),
        "ports": ports_of(design.sources[top]),
    }
    templates = {
        "README.md": "README.md",
        f"{top}.core": "fusesoc.core",
        f"{top}_wrapper.v": "wrapper.v",
    }
    if family == "xc7":
        templates |= {f"{top}.xdc": "clock.xdc", "vivado.tcl": "vivado.tcl"}
    else:
        templates[f"{top}.lpf"] = "clock.lpf"
    driver = sorted(path for path in (DATA / "driver").rglob("*") if path.suffix in (".c", ".h"))
    return (
        {file: render(f"export/{template}", **context) for file, template in templates.items()}
        | {file: _read(file) for file in ("LICENSE", *(path.relative_to(DATA).as_posix() for path in driver))}
        | {page: _without_dead_links(page) for page in _PAGES}
    )


def _read(file: str) -> str:
    return (DATA / file).read_text(encoding="utf-8")


def _without_dead_links(page: str) -> str:
    """Reads a page of the manual, and replaces each link that leaves the export by the target's path in Karat."""

    def checked(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[2]))
        return link[0] if target in _PAGES else f"{link[1]} (Karat's `{target}`)"

    return re.sub(r"\[([^\[\]]+)\]\(([^)#:]+)(?:#[^)]*)?\)", checked, _read(page))
