"""Builds a core around formulas that only a test needs."""

from karat._common.modules import gathered
from karat._microcode.firmware import Firmware, Job
from karat._microcode.ir import Buffer, cells, reachable, steps
from karat._microcode.program import Program
from karat._microcode.windows import window_buffers
from karat._rtl.firmware import build_modules, top_module
from karat._rtl.sources import as_files
from karat._sim.build import build_simulator
from karat._sim.simulation import Simulation
from support.port import Port


def firmware_of(datapath, windows, formulas, protected=False):
    """`formulas` are by their codes. Each may use all the windows, and needs no key to be set up."""
    return Firmware(datapath, [Job(f"job{code}", code, each, windows) for code, each in formulas.items()], protected)


def port_of(image, own_modules=None):
    modules = top_module("karat_test", "test", image.firmware.datapath) | (own_modules or {})
    for protected in False, True:
        modules |= build_modules("karat_test", "test", image, protected)
    with as_files(gathered(["karat_test"], modules)) as sources:
        return Port(Simulation(build_simulator(sources, "karat_test")))


def buffers_of(entries):
    """Those that the routines use, by their names."""
    used = (cell for each in reachable(entries) for step in steps(each.body) for cell in step.reads + cells(step.dest))
    return {cell.name: cell for cell in used if isinstance(cell, Buffer)}


def traced(datapath, operations):
    """For the model: each operation's plain formula by the operation's name, and their buffers."""
    jobs = [operation.job_on(datapath, protected=False) for operation in operations]
    program = Program(datapath, window_buffers([job.windows for job in jobs], protected=False))
    entries = {job.name: program.entry(job.formula, job.name, job.windows) for job in jobs}
    return entries, buffers_of(list(entries.values()))


def windows_of(image):
    return {buffer.window: buffer for buffer in image.memory if buffer.window}


def entry_of(image, code):
    return next(image.entries[place] for place, job in image.jobs.items() if job.code == code)
