import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

import karat
from support import ROOT
from support.compiler import STATIC_SANITISERS, compile_with
from support.driver import ABORTED, BUSY, NO_JOB, NO_KEY, OK, ZERO
from support.x448 import RFC_7748

SCALAR, U, EXPECTED = RFC_7748[0]
DRIVER = sorted((ROOT / "driver").rglob("*.c"))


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


@pytest.mark.parametrize("language", ["c99", "c++11", "c++20"])
def test_the_driver_builds_without_warnings_and_needs_no_library(language, tmp_path):
    freestanding = "-ffreestanding", "-fno-stack-protector", "-nostdlib", "-shared", "-fPIC", "-Wl,--no-undefined"
    compile_with(language, "-O2", "-fno-exceptions", *freestanding, *DRIVER, "-o", "driver.so", cwd=tmp_path)
    library = ctypes.CDLL(str(tmp_path / "driver.so"))
    assert library.karat_self_test
    assert ctypes.c_size_t.in_dll(library, "karat_p256").value == 32


@pytest.mark.long
@pytest.mark.parametrize("level", ["-O1", "-Os", "-O2"])
@pytest.mark.parametrize("processor", ["riscv32 generic_rv32", "riscv32 generic_rv32+zmmul", "thumb cortex_m0"])
def test_the_driver_needs_no_library_without_a_multiplier_or_a_divider(processor, level, tmp_path):
    architecture, model = processor.split()
    target = "-target", f"{architecture}-freestanding", f"-mcpu={model}", "-ffreestanding", "-nostdlib"
    roots = "-Wl,--entry=karat_self_test", "-fno-sanitize=all", level
    subprocess.run(
        [sys.executable, "-m", "ziglang", "cc", *target, *roots, *DRIVER, "-o", tmp_path / "elf"], check=True
    )


def test_open_finds_no_core_another_version_or_one_that_hangs(tmp_path):
    (tmp_path / "main.c").write_text("""
        #include "karat.h"
        static uint32_t get(void *words, uint32_t offset) { return ((uint32_t *)words)[offset / 4]; }
        static void ignore(void *words, uint32_t offset, uint32_t value) { (void)words, (void)offset, (void)value; }
        static karat_status open_with(uint32_t name, uint32_t version, uint32_t status) {
            uint32_t words[11] = {name, 0, 0, 0, version, 0, 0, 0, 0, 0, status};
            karat_core core;
            karat_bus bus = {get, ignore, words};
            return karat_open(&core, bus);
        }
        int main(void) {
            if (open_with(0x38343478, 0x10203, 0) != KARAT_OK) return 1;
            if (open_with(0x38343478, 0x20000, 0) != KARAT_NOT_FOUND) return 2;
            if (open_with(0x38343478, 0x10000, 1) != KARAT_TIMEOUT) return 3;
            if (open_with(0x38340078, 0x10000, 0) != KARAT_NOT_FOUND) return 4;
            if (open_with(0x3834ff78, 0x10000, 0) != KARAT_NOT_FOUND) return 5;
            return open_with(0, 0, 0) == KARAT_NOT_FOUND && open_with(~0u, ~0u, ~0u) == KARAT_NOT_FOUND ? 0 : 6;
        }""")
    compile_with("c99", *DRIVER, "main.c", "-o", "main", cwd=tmp_path)
    assert subprocess.run([tmp_path / "main"]).returncode == 0


def client(folder, *flags):
    """Builds driver_client.c, and gives a function that runs one of its scenarios."""
    source = Path(__file__).with_name("driver_client.c")
    compile_with("c99", "-g", *flags, *DRIVER, source, "-ldl", "-o", "client", cwd=folder)
    libraries = []
    for name in "x448", "curve448", "weierstrass256":
        with karat.Core(name) as core:
            libraries.append(core._simulation._library._name)

    def run(scenario):
        environment = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}  # The driver has no heap.
        done = subprocess.run([folder / "client", scenario, *libraries], capture_output=True, env=environment)
        assert (done.stdout.decode(), done.stderr.decode(), done.returncode) == ("passed\n", "", 0)

    return run


@pytest.fixture(scope="module")
def sanitised(tmp_path_factory):
    return client(tmp_path_factory.mktemp("sanitised"), *STATIC_SANITISERS)


@pytest.mark.parametrize("scenario", ["self_test", "wrong_answers", "names", "side_by_side", "boundaries"])
def test_one_driver_serves_three_cores_under_the_sanitisers(sanitised, scenario):
    sanitised(scenario)


@pytest.mark.parametrize("flags", ["-O0", "-Os", "-O3 -flto=1"])
def test_no_word_of_a_secret_stays_on_the_stack(flags, tmp_path):
    client(tmp_path, *flags.split(), "-Wl,-z,now")("wipes")


def test_the_linux_example_builds_and_finds_no_core_in_a_file_of_zeros(tmp_path):
    compile_with("c99", *DRIVER, ROOT / "examples/linux_uio/karat_uio.c", "-o", "karat_uio", cwd=tmp_path)
    (tmp_path / "device").write_bytes(bytes(0x4000))
    done = subprocess.run(["./karat_uio", "device"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "karat_uio: no known core answers\n")
