"""Builds a core around formulas that only a test needs."""

from karat._common.modules import MODULE_NAME, rtl_sources
from karat._rtl.firmware import firmware_files
from karat._sim.build import build_simulator
from karat._sim.simulation import Simulation
from support.port import Port


def port_of(image, folder, extra_sources=()):
    files = firmware_files("karat_test", "test", image, image)
    for name, text in files.items():
        (folder / name).write_text(text)
    used = rtl_sources(*MODULE_NAME.findall("".join(files.values())))
    return Port(Simulation(build_simulator([*used, *extra_sources, *(folder / name for name in files)], "karat_test")))
