"""An export in Verilog-2005, its parameters, and the way to it from VHDL."""

import re
import shutil
import subprocess
from dataclasses import dataclass

import pytest

import karat
from karat._tools.programs import ICARUS, VERILATOR, YOSYS, Tool
from support import contents

long = pytest.mark.long


@dataclass(frozen=True)
class OldTool(Tool):
    def _is_new_enough(self, program):
        return False


ICARUS_11 = OldTool("Icarus Verilog", "iverilog", "11.0", "-V", ("iverilog=11",), ICARUS.through_link)


def test_verilog_keeps_the_hierarchy_and_fixes_the_parameters(cli_in_process, tmp_path):
    options = "--bits", 256, "--operations", "x25519", "--bus", "apb", "--name", "mine", "--protected"
    done = cli_in_process("export", "mini", *options, "--language", "verilog", "--set", "EntropyTimeout=77", "-o", ".")
    assert done.returncode == 0
    texts = {name: (tmp_path / name).read_text() for name in (tmp_path / "files.f").read_text().split()}
    assert not list(tmp_path.glob("*.sv"))
    assert all(re.findall(r"(?m)^module (\w+)", text) == [name.removesuffix(".v")] for name, text in texts.items())
    assert '(* keep_hierarchy = "yes" *)\nmodule' in texts["mine_karat_dsp_product.v"]
    assert re.search(r'\(\* dont_touch = "yes" \*\)\s+mine_karat_controller\w* \S*u_twin', texts["mine_karat_core.v"])
    assert str(tmp_path) not in "".join(texts.values())
    YOSYS.run("-qq", "-p", f"read_verilog {' '.join(texts)}; hierarchy -check -top mine", cwd=tmp_path)

    def elaborate(values):
        (tmp_path / "user.v").write_text(f"module user; mine #({values}) u (); endmodule")
        ICARUS.run("-g2005", "-t", "null", "user.v", "-f", "files.f", cwd=tmp_path)

    elaborate(".Protected(1), .EntropyTimeout(77)")
    with pytest.raises(karat.ToolError, match="export_again_to_change_Protected"):
        elaborate(".Protected(0)")


def test_bad_settings_write_nothing(refused_in_process, tmp_path):
    for arguments, cause in [
        (("--language", "vhdl"), "unknown language 'vhdl'"),
        (("--set", "KeySlots"), "--set takes a parameter and a whole number"),
        (("--set", "keyslots=2"), "did you mean 'KeySlots'"),
        (("--set", "BusErrors=0"), "unknown parameter"),
        (("--set", "KeySlots=9"), "from 1 to 8"),
        (("--set", "KeySlots=1", "--sideload"), "KeySlots must be at least 2"),
        (("--set", "Protected=0", "--protected"), "cannot have Protected set to 0"),
        (("--family", "ice40"), "needs 112 multipliers or more, and the largest iCE40 UltraPlus has 8; use mini"),
    ]:
        assert cause in refused_in_process("export", "x448", *arguments, "-o", "out")
    assert contents(tmp_path) == {}


@long
@pytest.mark.parametrize("core", karat.CORES)
def test_every_protected_core_converts(core, tmp_path):
    karat.export(core, tmp_path, language="verilog", protected=True, sideload=True, bus="axi-lite")
    assert ICARUS_11.run("-g2005", "-t", "null", "-f", "files.f", cwd=tmp_path) == ""


@long
@pytest.mark.parametrize(
    ("core", "options"),
    [
        pytest.param("mini", {"bits": 256, "operations": "hash", "bus": "wishbone"}, marks=pytest.mark.tools),
        ("mini", {"bits": 256, "operations": "ed25519_keygen", "protected": True, "family": "ice40"}),
    ],
    ids=str,
)
def test_verilog_passes_the_bench_in_icarus_11(core, options, tmp_path):
    top = karat.export(core, tmp_path, language="verilog", **options)
    assert ICARUS_11.run("-g2005", "-t", "null", "-f", "files.f", cwd=tmp_path) == ""
    ICARUS_11.run("-g2012", "-o", "bench.vvp", f"bench/{top}_bench.sv", "-f", "files.f", cwd=tmp_path)
    assert "PASS" in ICARUS_11.run("-n", "bench.vvp", cwd=tmp_path, program="vvp").split()


@long
@pytest.mark.parametrize(
    ("core", "protected"), [("mini", False), ("x448", False), ("curve448-compact", True), ("fast256", False)], ids=str
)
def test_verilog_passes_the_bench_in_verilator(core, protected, tmp_path):
    top = karat.export(core, tmp_path, language="verilog", protected=protected)
    sources = "--top-module", f"{top}_bench", f"bench/{top}_bench.sv", "-f", "files.f"
    VERILATOR.run("--binary", "-j", "2", "-Wno-fatal", "-o", "bench", *sources, cwd=tmp_path)
    assert "PASS" in subprocess.run([tmp_path / "obj_dir/bench"], capture_output=True, text=True).stdout.split()


def test_the_wrapper_for_vhdl_passes_its_generics_on(tmp_path):
    karat.export("x448", tmp_path, name="_my__core", parameters={"KeySlots": 2})
    assert not re.search(r"(?i)\bprotected\b|__", re.sub(r"--.*", "", (tmp_path / "vhdl/_my__core.vhd").read_text()))
    (tmp_path / "user.sv").write_text("""
        module user;
          my_core_vhdl #(.IsProtected(1)) u ();
          initial $display("%0d %0d %0d", u.u_top.Protected, u.u_top.EntropyTimeout, u.u_top.KeySlots);
        endmodule""")
    ICARUS.run("-g2012", "-o", "user.vvp", "-f", "files.f", "vhdl/_my__core_vhdl.v", "user.sv", cwd=tmp_path)
    assert ICARUS.run("-n", "user.vvp", cwd=tmp_path, program="vvp") == "1 1048576 2\n"


@long
@pytest.mark.skipif(not shutil.which("ghdl"), reason="needs GHDL, such as Debian's package ghdl")
@pytest.mark.parametrize("bus", [None, "axi-lite", "apb", "wishbone"])
def test_ghdl_takes_the_component(bus, tmp_path):
    top = karat.export("x448", tmp_path, bus=bus, sideload=True)
    inputs = re.findall(r"(\w+) +: in +std_logic(_vector)?", (tmp_path / f"vhdl/{top}.vhd").read_text())
    tied = ", ".join(f"{name} => " + ("(others => '0')" if is_vector else "'0'") for name, is_vector in inputs)
    (tmp_path / "user.vhd").write_text(f"""
        library ieee; use ieee.std_logic_1164.all; use work.{top}_vhdl_pkg.all;
        entity user is end;
        architecture plain of user is begin
          ecc : component {top}_vhdl generic map (IsProtected => 1) port map ({tied});
        end;""")
    subprocess.run(["ghdl", "-a", "--std=08", f"vhdl/{top}.vhd", "user.vhd"], cwd=tmp_path, check=True)
