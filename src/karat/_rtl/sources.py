"""Gathers the sources of a build. Each function gives the text of every module, after what that needs."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from karat._common.data import DATA
from karat._common.modules import gathered
from karat._common.templates import camel
from karat._generated.registers import Window
from karat._microcode.isa import Service, Unit
from karat._rtl.families import retarget
from karat._rtl.firmware import build_modules, package_name, rom_name, top_module
from karat._spec.build import Build

_SERVICE_MODULES = {
    Unit.HASH: "karat_hash_service",
    Unit.ENTROPY: "karat_entropy_service",
    Unit.MASK: "karat_mask_service",
    Unit.SHA2: "karat_sha2_service",
}


def core_sources(build: Build, family: str = "xc7") -> dict[str, str]:
    """Of the plain and the protected build together, between which the top module's parameter chooses."""
    builds = [replace(build, protected=protected) for protected in (False, True)]
    plain, protected = map(_generated, builds)
    return retarget(sources_of_both(builds, plain | protected), family)


def sources_of_both(builds: list[Build], generated: dict[str, str]) -> dict[str, str]:
    left_out = set.intersection(*(_left_out(build, generated) for build in builds))
    return gathered([builds[0].core.top], generated, left_out)


def build_sources(build: Build, family: str = "xc7") -> dict[str, str]:
    """Of one build alone, so that a change to the other leaves this one's simulator and results current."""
    top, generated = build.core.top, _generated(build)
    # The top module names both packages, and takes no value from the other build's. A copy of this one's stands in.
    own, other = (package_name(top, protected) for protected in (build.protected, not build.protected))
    generated[other] = generated[own].replace(own, other)
    left_out = _left_out(build, generated) | {rom_name(top, not build.protected)}
    return retarget(gathered([top], generated, left_out), family)


@contextmanager
def as_files(sources: dict[str, str]) -> Iterator[list[Path]]:
    """The modules in a scratch folder, for the tools."""
    with tempfile.TemporaryDirectory(prefix="karat-") as scratch:
        paths = [Path(scratch, f"{module}.sv") for module in sources]
        for path, text in zip(paths, sources.values(), strict=True):
            path.write_text(text, encoding="utf-8")
        yield paths


def _generated(build: Build) -> dict[str, str]:
    """The top module, and the build's package and ROM. The last two are checked in for a whole core."""
    core = build.core
    key_bytes = max(job.windows.get(Window.KEY, 0) for job in build.firmware.jobs) if build.sideload else 0
    top = top_module(core.top, core.name, core.datapath, 8 * key_bytes)
    if not (build.is_whole and build.blinds):
        return top | build_modules(core.top, core.name, build.image)
    folder = DATA / "rtl/generated" / core.name
    names = package_name(core.top, build.protected), rom_name(core.top, build.protected)
    return top | {name: (folder / f"{name}.sv").read_text(encoding="utf-8") for name in names}


def _left_out(build: Build, generated: dict[str, str]) -> set[str]:
    """The modules that karat_core and the field unit name, but do not instantiate with this build's settings."""
    # The package says which services the ROM calls, and reading it saves compiling a whole core.
    names = set(re.findall(r"\w+", re.sub(r"//.*", "", generated[package_name(build.core.top, build.protected)])))
    services = {service for service in Service if f"Service{camel(service.name)}" in names}
    windows = {window for job in build.firmware.jobs for window in job.windows}
    is_needed = {module: any(service.unit is unit for service in services) for unit, module in _SERVICE_MODULES.items()}
    has_hashes = is_needed[_SERVICE_MODULES[Unit.HASH]] or is_needed[_SERVICE_MODULES[Unit.SHA2]]
    if build.core.datapath.is_serial:
        is_needed |= dict.fromkeys((_SERVICE_MODULES[Unit.HASH], _SERVICE_MODULES[Unit.SHA2]), False)
    is_needed |= {
        "karat_serial_hashes": has_hashes and build.core.datapath.is_serial,
        "karat_trivium": Service.SEED in services,
        **dict.fromkeys(("karat_shuffle", "karat_ballast"), "OpStartShuffle" in names),
        **dict.fromkeys(("karat_serial_engine", "karat_serial_unit"), build.core.datapath.is_serial),
        **dict.fromkeys(("karat_engine", "karat_operands"), not build.core.datapath.is_serial),
        "karat_comb_store": "OpTestComb" in names,
        "karat_lockstep": build.protected,
        "karat_key_store": Window.KEY in windows,
        "karat_sideload": build.sideload,
        "karat_nonce_guard": Window.NONCE in windows,
        "karat_curve_store": build.firmware.curve_bytes > 0,
    }
    return {module for module, needed in is_needed.items() if not needed} | {*build.core.datapath.unused_modules}
