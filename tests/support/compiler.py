"""Compiles C for the tests that must pass on any machine."""

from pathlib import Path

from karat._tools.programs import VERILATOR
from support import ROOT

WARNINGS = "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wcast-qual", "-Werror"
SANITISERS = "-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"
STATIC_SANITISERS = *SANITISERS, "-static-libasan", "-static-libubsan"


def compile_with(language, *arguments, cwd):
    # Verilator's own compiler is the only one that is sure to be there.
    root = VERILATOR.home / "share/verilator"
    if not VERILATOR.path().is_relative_to(VERILATOR.home):
        root = VERILATOR.run("--getenv", "VERILATOR_ROOT", cwd=cwd).strip()
    makefile = Path(root, "include/verilated.mk")
    compiler = next(line.split()[-1] for line in makefile.read_text().splitlines() if line.startswith("CXX ="))
    if language == "c99":
        compiler = compiler.replace("clang++", "clang").replace("g++", "gcc").replace("c++", "cc")
    flags = f"-std={language}", "-x", "c" if language == "c99" else "c++", f"-I{ROOT}/driver", "-pedantic", *WARNINGS
    assert VERILATOR.run(*flags, *arguments, cwd=cwd, program=compiler) == ""
