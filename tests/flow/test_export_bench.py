"""The known-answer bench of an export, in Icarus, which starts from a state of all X."""

import re
import subprocess

import pytest

import karat
from karat._spec.cores import CORES
from karat._tools.programs import VERILATOR

pytestmark = pytest.mark.usefixtures("icarus_on_path")
long = pytest.mark.long


def run_bench(folder):
    """By the README's own commands. Gives the exit status, and what was printed."""
    commands = re.search(r"```sh\n(iverilog.*?)```", (folder / "README.md").read_text(), re.DOTALL)[1]
    done = subprocess.run(["sh", "-ec", commands], cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def change(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    path.write_text(text)


@pytest.mark.parametrize(
    ("core", "bus", "protected"),
    [
        pytest.param("x448", "axi-lite", False, marks=[long, pytest.mark.tools]),
        pytest.param("x448", None, True, marks=long),
        pytest.param("curve448", "wishbone", False, marks=long),
        pytest.param("curve448", "apb", True, marks=long),
        pytest.param("curve448-compact", None, False, marks=long),
        pytest.param("weierstrass256", "apb", False, marks=long),
        pytest.param("weierstrass256", None, True, marks=long),
        pytest.param("weierstrass384", "axi-lite", False, marks=long),
        pytest.param("weierstrass521", "wishbone", False, marks=long),
        pytest.param("fast256", "axi-lite", False, marks=long),
    ],
)
def test_the_bench_passes(core, bus, protected, tmp_path):
    karat.export(core, tmp_path, bus=bus, protected=protected)
    status, printed = run_bench(tmp_path)
    assert (status, "PASS" in printed.split()) == (0, True), printed
    titles = [each.title for each in CORES[core].operations if not each.for_comparison]
    titles += ["SHA-2"] * 2 * ("SHA-2" in titles)  # The hash has three known answers.
    assert sorted(re.findall(r"(?m)^(.*): \d+ cycles$", printed)) == sorted([*titles, "Zeroize"])


@pytest.mark.parametrize(
    ("operations", "protected"),
    [
        ("hash", False),
        pytest.param("ed25519_keygen", True, marks=long),
        pytest.param("ecdsa_sign,ecdsa_verify", False, marks=long),
    ],
)
def test_the_bench_of_a_part_of_mini_passes(operations, protected, tmp_path):
    """The whole of it would take Icarus an hour."""
    karat.export("mini", tmp_path, protected=protected, operations=operations, bits=256)
    status, printed = run_bench(tmp_path)
    assert (status, "PASS" in printed.split()) == (0, True), printed


@long
def test_the_bench_of_mini_passes_in_verilator(tmp_path):
    top = karat.export("mini", tmp_path, bus="axi-lite")
    VERILATOR.run("--binary", "-j", "2", "-o", "bench", f"bench/{top}_bench.sv", "-f", "files.f", cwd=tmp_path)
    assert "PASS" in subprocess.run([tmp_path / "obj_dir/bench"], capture_output=True, text=True).stdout.split()


@pytest.mark.parametrize("bus", [None, "axi-lite", "apb", "wishbone"])
@pytest.mark.parametrize(
    ("pin", "value", "cause"),
    [
        ("bus_address_i", "14'h7c", "the read of 0000 was refused"),
        ("bus_address_i", "14'h10", "the name is"),
        ("bus_valid_i", "1'b0", "the core does not answer"),
        ("bus_wdata_i", "'x", "an output is unknown|gave|the write to 0034 was refused|does not answer"),
    ],
)
def test_the_bench_fails_on_a_miswired_core(bus, pin, value, cause, tmp_path):
    top = karat.export("x448", tmp_path, bus=bus)
    change(tmp_path / f"{top}_core.sv", rf"\.{pin},", f".{pin}({value}),")
    status, printed = run_bench(tmp_path)
    assert status
    assert re.search(f"FAIL: .*({cause})", printed), printed
    assert "PASS" not in printed


@long
def test_the_bench_fails_on_a_wrong_result(tmp_path):
    top = karat.export("x448", tmp_path)
    change(tmp_path / f"{top}_compress3.sv", r"a_i \^ b_i \^ c_i", "a_i ^ b_i")
    status, printed = run_bench(tmp_path)
    assert status
    assert "FAIL: RESULT0 of X448 is" in printed
