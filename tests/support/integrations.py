"""Builds the C clients of tests/integrations, and the cores that they run on."""

import os
import subprocess
from functools import cache

from karat._evidence.target import Target
from karat._sim.build import simulator_of
from karat._sim.probe import ProbedSimulation
from karat._spec.build import Build
from karat._tools.programs import compile_c
from support import ROOT
from support.compiler import WARNINGS

CLIENTS = ROOT / "tests/integrations"
LIBRARY = "libkarat_simulator.so"
# For a client that is built beside that library.
TROUBLED = "-Wl,--copy-dt-needed-entries", LIBRARY
HEADERS = [f"-I{ROOT / each}" for each in ("driver", "integrations/simulator", "integrations/mcuboot")]
FAULTY = "a protected x448 whose bits can be flipped"


def compile_client(*arguments, cwd):
    compile_c("-std=gnu11", "-D_GNU_SOURCE", *WARNINGS, *HEADERS, *arguments, cwd=cwd)


@cache
def _library_and_bit(core):
    if core != FAULTY:
        return simulator_of(Build.of(core)), 0
    simulation = ProbedSimulation(Target("x448", protected=True).build)
    return simulation._library._name, simulation._position(simulation.first("karat_sequencer", "next_q").name, 1)


def troubled(core, folder):
    """Puts troubled.c in front of the core, as the folder's library. Returns the environment for its clients."""
    library, bit = _library_and_bit(core)
    folder.mkdir(exist_ok=True)
    (folder / "core.so").symlink_to(library)
    linking = "-shared", "-fPIC", f"-Wl,-soname,{LIBRARY},-rpath,$ORIGIN,--no-as-needed", "core.so", "-ldl"
    compile_client(CLIENTS / "troubled.c", *linking, "-o", LIBRARY, cwd=folder)
    return os.environ | {"LD_LIBRARY_PATH": str(folder), "FLIPPED_BIT": str(bit)}


def passes(program, scenario, environment=None):
    done = subprocess.run([program, scenario], capture_output=True, text=True, env=environment, timeout=600)
    assert (done.stdout, done.stderr, done.returncode) == ("passed\n", "", 0), done.stdout + done.stderr
