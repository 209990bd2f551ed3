import ctypes
import subprocess
from pathlib import Path

import pytest

import karat
from karat._flow.tools import VERILATOR
from support import ROOT
from support.x448 import RFC_7748

OK, ZERO, BUSY, TIMEOUT, NOT_FOUND, UNSUPPORTED, NO_KEY, ABORTED, NO_JOB, REFUSED = range(10)
SCALAR, U, EXPECTED = RFC_7748[0]


@pytest.fixture
def pins():
    with karat.Core("x448") as core:
        yield core._simulation


def finish(pins):
    result = ctypes.create_string_buffer(b"\xff" * 56, 56)
    return pins.call_driver("x448_finish", result), result.raw


def test_a_job_by_interrupt_and_a_key_that_serves_twice(pins):
    pins.call_driver("enable_interrupt", True)
    assert pins.call_driver("x448_set_key", SCALAR) == OK
    for u, expected in (U, (OK, EXPECTED)), (bytes(56), (ZERO, bytes(56))):
        assert pins.call_driver("x448_start", u) == OK
        assert pins.call_driver("x448_start", u) == pins.call_driver("x448_set_key", SCALAR) == BUSY
        assert finish(pins) == (BUSY, bytes(56))
        while not pins.interrupt:
            pins.tick(100)
        assert finish(pins) == expected
        assert not pins.interrupt


def test_every_failure_gives_its_status_and_zeros(pins):
    assert finish(pins) == (NO_JOB, bytes(56))
    pins.drive("x448_set_key", SCALAR)
    pins.drive("x448_start", U)
    assert pins.call_driver("abort") == OK
    assert finish(pins) == (ABORTED, bytes(56))
    assert pins.call_driver("zeroize") == OK
    pins.drive("x448_start", U)
    assert finish(pins) == (NO_KEY, bytes(56))


def test_the_driver_is_plain_c99_that_needs_no_library(tmp_path):
    """It is run on a bus with no core, and on one whose core never finishes."""
    (tmp_path / "main.c").write_text("""
        #include "karat.h"
        static uint32_t absent(void *c, uint32_t offset) { (void)c; (void)offset; return 0xffffffffu; }
        static uint32_t stuck(void *c, uint32_t offset) { (void)c; return offset == 0x10 ? 0x10000 : 'y'; }
        static void ignore(void *c, uint32_t offset, uint32_t value) { (void)c; (void)offset; (void)value; }
        int main(void) {
            karat_core core;
            karat_bus nothing = {absent, ignore, 0}, hung = {stuck, ignore, 0};
            if (karat_open(&core, nothing) != KARAT_NOT_FOUND) return 1;
            return karat_open(&core, hung) != KARAT_TIMEOUT;
        }""")
    # Verilator's own compiler is the only one that is sure to be there.
    makefile = Path(VERILATOR.run("--getenv", "VERILATOR_ROOT", cwd=tmp_path).strip(), "include/verilated.mk")
    compiler = next(line.split()[-1] for line in makefile.read_text().splitlines() if line.startswith("CXX ="))
    compiler = compiler.replace("clang++", "clang").replace("g++", "gcc").replace("c++", "cc")
    flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror", f"-I{ROOT}/driver"]
    driver = sorted((ROOT / "driver").rglob("*.c"))
    freestanding = "-ffreestanding", "-fno-stack-protector", "-nostdlib", "-shared", "-fPIC", "-Wl,--no-undefined"
    VERILATOR.run(*flags, *freestanding, *driver, "-o", "driver.so", cwd=tmp_path, program=compiler)
    VERILATOR.run(*flags, *driver, "main.c", "-o", "main", cwd=tmp_path, program=compiler)
    assert subprocess.run([tmp_path / "main"]).returncode == 0
