import pyslang
import pytest

import karat
from karat._cores import top_module
from karat._flow.tools import ICARUS, VERILATOR


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("core", karat.CORES)
def test_an_export_is_clean_in_three_tools(core, tmp_path):
    top = karat.export(core, tmp_path)
    assert top == top_module(core)
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", "-f", "files.f", "--top-module", top, cwd=tmp_path)
    assert ICARUS.run("-g2012", "-t", "null", "-s", top, "-f", "files.f", cwd=tmp_path) == ""
    compilation = pyslang.ast.Compilation()
    for name in (tmp_path / "files.f").read_text().split():
        compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromFile(str(tmp_path / name)))
    assert not [diagnostic for diagnostic in compilation.getAllDiagnostics() if diagnostic.isError()]


def test_two_named_exports_share_a_project(tmp_path):
    for name in "left", "right":
        assert karat.export("x448", tmp_path / name, name=name) == name
    both = "-F", "left/files.f", "-F", "right/files.f"
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", "-Wno-MULTITOP", *both, cwd=tmp_path)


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


def test_bad_arguments_write_nothing(refused, tmp_path):
    (tmp_path / "file").touch()
    assert "is a file" in refused("export", "x448", "-o", "file")
    assert "a name needs" in refused("export", "x448", "--name", "../up", "-o", "out")
    assert "unknown core" in refused("export", "p256", "-o", "out")
    assert contents(tmp_path) == {"file": b""}
