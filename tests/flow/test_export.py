import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pyslang
import pytest

import karat
from karat._export.design import BUSES
from karat._export.header import parameters_of, ports_of
from karat._spec.cores import CORES
from karat._tools.programs import ICARUS, VERILATOR, YOSYS
from support import ROOT, contents
from support.cycles import BENCH

# Every core, port and build at least once. The long tests have all other combinations.
QUICK = [
    ("x448", None, True),
    ("curve448", "axi-lite", True),
    ("curve448-compact", "apb", False),
    ("weierstrass256", "wishbone", True),
    ("weierstrass384", None, False),
    ("weierstrass521", "axi-lite", False),
    ("fast256", "apb", True),
    ("mini", "wishbone", True),
]
EXPORTS = [
    pytest.param(*export, marks=() if export in QUICK else pytest.mark.long)
    for export in itertools.product(karat.CORES, (None, *BUSES), (False, True))
]


def slang_errors(*files):
    compilation = pyslang.ast.Compilation()
    compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromFiles(list(map(str, files))))
    return [diagnostic for diagnostic in compilation.getAllDiagnostics() if diagnostic.isError()]


def sources_in(folder):
    return [folder / name for name in (folder / "files.f").read_text().split()]


def assert_clean(folder, top):
    wrapped = f"{top}_wrapper.v", "-f", "files.f"
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", *wrapped, cwd=folder)
    # Icarus makes an undriven wire of an imported name or a genvar whose first use is in a port connection.
    assert ICARUS.run("-g2012", "-Wimplicit", "-t", "null", f"bench/{top}_bench.sv", *wrapped, cwd=folder) == ""
    assert not slang_errors(folder / f"bench/{top}_bench.sv", *sources_in(folder), folder / wrapped[0])


@pytest.mark.parametrize(("core", "bus", "protected"), EXPORTS)
@pytest.mark.lint
def test_an_export_is_clean_in_three_tools(core, bus, protected, tmp_path):
    assert karat.export(core, tmp_path, bus=bus, protected=protected) == CORES[core].top
    assert_clean(tmp_path, CORES[core].top)


@pytest.mark.parametrize(
    ("core", "operations", "protected"), [("weierstrass256", "ecdsa_verify", True), ("curve448", "ed448_verify", False)]
)
@pytest.mark.lint
def test_an_export_of_a_part_is_clean_and_has_no_key_store(core, operations, protected, tmp_path):
    top = karat.export(core, tmp_path, protected=protected, operations=operations)
    assert_clean(tmp_path, top)
    assert (
        not {f"{top}_{module}.sv" for module in ("key_store", "entropy_service", "trivium")} & contents(tmp_path).keys()
    )


@pytest.mark.lint
def test_an_export_with_sideload_pins_is_clean(tmp_path, refused_in_process):
    top = karat.export("fast256", tmp_path / "rtl", bus="axi-lite", sideload=True)
    assert_clean(tmp_path / "rtl", top)
    ports = {port.name: port.bits for port in ports_of((tmp_path / f"rtl/{top}.sv").read_text())}
    assert (ports["sideload_share0_i"], ports["sideload_done_o"]) == (256, 1)
    assert "needs a key store" in refused_in_process(
        "export", "x448", "--operations", "x448", "--sideload", "-o", "out"
    )


@pytest.mark.parametrize("core", karat.CORES)
def test_the_checked_in_list_of_files_is_complete(core):
    folder = ROOT / "rtl/generated" / core
    assert not slang_errors(*sources_in(folder))


@pytest.mark.lint
def test_a_named_export_for_ecp5_is_clean(cli, tmp_path):
    assert cli("export", "x448", "--family", "ecp5", "--bus", "apb", "--name", "mine", "-o", ".").returncode == 0
    assert_clean(tmp_path, "mine")
    assert {"mine.lpf", "mine_karat_staged_product.sv", "mine_karat_apb.sv"} <= contents(tmp_path).keys()
    assert not (tmp_path / "vivado.tcl").exists()


@pytest.mark.parametrize(
    ("bus", "protected", "overrides", "expected"),
    [
        (None, False, "", "0 1048576"),
        (None, True, "", "1 1048576"),
        ("axi-lite", True, "", "1 1048576"),
        ("apb", False, "#(.Protected(1), .EntropyTimeout(77))", "1 77"),
    ],
)
def test_the_wrapper_is_plain_verilog_and_parameters_reach_the_core(bus, protected, overrides, expected, tmp_path):
    top = karat.export("x448", tmp_path, bus=bus, protected=protected)
    ICARUS.run("-g2001", "-i", "-t", "null", f"{top}_wrapper.v", cwd=tmp_path)
    inner = ".u_core" if bus else ""
    (tmp_path / "user.sv").write_text(f"""
        module user;
          {top}_wrapper {overrides} wrapped ();
          {top} {overrides} direct ();
          initial $display("%0d %0d", wrapped.u_top{inner}.Protected, wrapped.u_top{inner}.EntropyTimeout);
          initial $display("%0d %0d", direct{inner}.Protected, direct{inner}.EntropyTimeout);
        endmodule""")
    ICARUS.run("-g2012", "-o", "user.vvp", "-f", "files.f", f"{top}_wrapper.v", "user.sv", cwd=tmp_path)
    assert ICARUS.run("-n", "user.vvp", cwd=tmp_path, program="vvp").splitlines() == [expected] * 2


def test_a_header_is_read_whatever_its_layout():
    module = """// parameter int Not = 1
module m #(
    // First line,
    // and second.
    parameter bit Protected      = 1'b0,
    parameter int EntropyTimeout = 1 << 20  // trailing
) (
    input logic clk_i,
    output logic [ 3:0] out_o  // input logic not_i
);
  parameter int Inner = 1;
endmodule"""
    found = [(p.kind, p.name, p.default, len(p.comment)) for p in parameters_of(module)]
    assert found == [("bit", "Protected", "1'b0", 2), ("int", "EntropyTimeout", "1 << 20", 0)]
    assert [(p.direction, p.bits, p.name) for p in ports_of(module)] == [("input", 1, "clk_i"), ("output", 4, "out_o")]


def test_all_cores_and_named_exports_of_one_share_a_project(tmp_path):
    exports = [(core, "apb", None) for core in karat.CORES] + [("x448", "apb", "left"), ("x448", None, "right")]
    sources = []
    for number, (core, bus, name) in enumerate(exports):
        assert karat.export(core, tmp_path / str(number), bus=bus, name=name) == (name or CORES[core].top)
        sources += sources_in(tmp_path / str(number))
    declared = [re.findall(r"^(?:module|package) (\w+)", source.read_text(), re.MULTILINE) for source in sources]
    assert declared == [[source.stem] for source in sources]
    assert len({source.name for source in sources}) == len(sources)
    assert ICARUS.run("-g2012", "-t", "null", *sources, cwd=tmp_path) == ""


def test_the_folder_works_alone(tmp_path):
    karat.export("x448", tmp_path, bus="wishbone")
    assert contents(tmp_path / "driver") == contents(ROOT / "driver")
    for file in "LICENSE", "docs/generated/registers.md":
        assert (tmp_path / file).read_bytes() == (ROOT / file).read_bytes()
    for page in tmp_path.rglob("*.md"):
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


@pytest.mark.parametrize("timescale", ["", "`timescale 1ns/1ps\n"])
def test_an_export_suits_a_design_with_or_without_a_timescale(tmp_path, timescale):
    karat.export("x448", tmp_path / "core")
    karat.multiplier(16).write(tmp_path / "multiplier")
    (tmp_path / "soc.sv").write_text(f"{timescale}module soc; karat_x448 a (); karat_mul b (); endmodule\n")
    ours = "-F", "core/files.f", "-F", "multiplier/files.f"
    for order in (*ours, "soc.sv"), ("soc.sv", *ours):
        assert "Warning" not in VERILATOR.run("--lint-only", "-Wno-PINMISSING", "--top", "soc", *order, cwd=tmp_path)


@pytest.mark.parametrize("protected", [False, True])
def test_the_clock_constraint_is_the_cautious_estimate(tmp_path, protected):
    top = karat.export("x448", tmp_path, protected=protected)
    [area] = [build["area"] for build in BENCH["builds"] if (build["core"], build["protected"]) == ("x448", protected)]
    assert float(re.search(r"-period (\S+)", (tmp_path / f"{top}.xdc").read_text())[1]) == area["cautious_ns"]


def fusesoc(folder, tool, target, top, *parameters):
    command = "-m", "fusesoc.main", "--config", "fusesoc.conf", "--cores-root", ".", "run", "--target", target
    (folder / "fusesoc.conf").write_text("[main]\ncache_root = cache\n")
    return tool.run(*command, f"karat:ecc:{top}", *parameters, cwd=folder, program=sys.executable)


def test_fusesoc_runs_the_lint_target(tmp_path):
    top = karat.export("x448", tmp_path / "ours", bus="axi-lite")
    karat.export("x448", tmp_path / "another", name="another")
    assert "Warning" not in fusesoc(tmp_path, VERILATOR, "lint", top)
    source = tmp_path / f"ours/{top}.sv"
    source.write_text(source.read_text().replace("endmodule", "wire idle;\nendmodule"))
    with pytest.raises(karat.ToolError):
        fusesoc(tmp_path, VERILATOR, "lint", top)


def test_fusesoc_passes_the_parameters_on(tmp_path):
    top = karat.export("x448", tmp_path / "ours", bus="apb")
    source = tmp_path / f"ours/{top}.sv"
    probe = 'initial begin $display("found %0d %0d %0d", Protected, EntropyTimeout, BusErrors); $finish; end'
    given = "--Protected=1", "--EntropyTimeout=77", "--BusErrors=0"
    assert "Warning" not in fusesoc(tmp_path, VERILATOR, "lint", top, *given)
    assert "-GProtected=1" in next(tmp_path.glob("build/*/lint/*.vc")).read_text()
    source.write_text(source.read_text().replace("endmodule", f"{probe}\nendmodule"))
    assert "found 1 77 0" in fusesoc(tmp_path, ICARUS, "sim", top, *given)
    shutil.rmtree(tmp_path / "build")
    assert "found 0 1048576 1" in fusesoc(tmp_path, ICARUS, "sim", top)


def test_the_vivado_script_is_tcl_that_names_the_right_files(tmp_path):
    """This is no run of Vivado: every command that Tcl lacks is only printed."""
    tclsh = shutil.which("tclsh", path=YOSYS.path().parent) or shutil.which("tclsh")
    if not tclsh:
        pytest.skip("needs tclsh")
    folder = tmp_path / "with space"
    top = karat.export("x448", folder)
    assert "has not been run in Vivado" in (folder / "vivado.tcl").read_text()
    script = 'proc unknown args {puts [join [concat {*}$args] |]}\nsource "with space/vivado.tcl"'
    done = subprocess.run([tclsh], input=script, capture_output=True, text=True, cwd=tmp_path)
    assert done.stderr == ""
    calls = [line.split("|") for line in done.stdout.splitlines()]
    read = [Path(call[-1]) for call in calls if call[0].startswith("read_")]
    assert read == [*sources_in(folder), folder / f"{top}.xdc"]
    assert all(path.is_file() for path in read)
    assert ["synth_design", "-top", top] in [call[:3] for call in calls]


def test_a_new_export_replaces_the_last_and_leaves_other_files(cli, tmp_path):
    assert cli("export", "x448", "--name", "old", "-o", "out").returncode == 0
    (tmp_path / "out/notes.txt").write_text("mine")
    assert cli("export", "x448", "-o", "out").returncode == 0
    karat.export("x448", tmp_path / "fresh")
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh") | {"notes.txt": b"mine"}


@pytest.mark.parametrize(("exported", "cause"), [(False, "was not written by export"), (True, "was changed since")])
def test_export_overwrites_no_work(refused, tmp_path, exported, cause):
    if exported:
        karat.export("x448", tmp_path)
    (tmp_path / "files.f").write_text("mine")
    before = contents(tmp_path)
    assert f"files.f {cause}" in refused("export", "x448", "-o", ".")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("in_the_way", [Path.touch, lambda path: path.symlink_to(path.parent)])
def test_a_subfolder_replaces_no_file_and_follows_no_link(refused, tmp_path, in_the_way):
    in_the_way(tmp_path / "driver")
    assert "driver was not written by export" in refused("export", "x448", "-o", ".")
    assert [path.name for path in tmp_path.iterdir()] == ["driver"]


def test_bad_arguments_write_nothing(refused_in_process, tmp_path):
    (tmp_path / "file").touch()
    assert "is a file" in refused_in_process("export", "x448", "-o", "file")
    assert "a name needs" in refused_in_process("export", "x448", "--name", "../up", "-o", "out")
    assert "reserved word" in refused_in_process("export", "x448", "--name", "design", "-o", "out")
    assert "Verilator keeps the name" in refused_in_process("export", "x448", "--name", "TOP", "-o", "out")
    assert "is a port" in refused_in_process("export", "x448", "--name", "clk_i", "-o", "out")
    assert "is a port" in refused_in_process("export", "x448", "--bus", "apb", "--name", "s_apb_psel", "-o", "out")
    assert "is a port" in refused_in_process("multiplier", "--width", 16, "--name", "p_o", "-o", "out")
    assert "did you mean 'axi-lite'" in refused_in_process("export", "x448", "--bus", "AXI4-Lite", "-o", "out")
    assert "unknown family" in refused_in_process("export", "x448", "--family", "max10", "-o", "out")
    assert "unknown core" in refused_in_process("export", "p256", "-o", "out")
    assert contents(tmp_path) == {"file": b""}
