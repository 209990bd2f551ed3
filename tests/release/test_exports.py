"""A release's top modules and export folder, against today's exports."""

import json
import shutil

import pytest

import karat
from release.tops import breaks, describe_export, describe_folder
from support import contents


def test_its_tops_have_the_same_ports_and_parameters(release, tmp_path):
    old, found = json.loads((release / "tops.json").read_text()), []
    for number, export in enumerate(old["exports"]):
        modules = describe_export(export["options"], tmp_path / str(number))
        assert list(modules) == list(export["modules"])
        for name, interface in export["modules"].items():
            problems = breaks(old["interfaces"][interface], modules[name])
            found += [f"{name} of {export['options']}: {problem}" for problem in problems]
    assert found == []


@pytest.mark.parametrize(
    ("before", "after", "is_break"),
    [
        ("Depth = 4", "Depth = 1 << 2, parameter bit New = 0", False),
        ("Depth = 4", "Depth = 5", True),
        ("#(", "#(parameter bit New = 0, ", True),
        ("parameter int", "localparam int", True),
        ("[7:0]", "[8:0]", True),
        ("output", "input", True),
        ("b_o", "b_o, input c_i", True),
        ("input a_i, output [7:0] b_o", "output [7:0] b_o, input a_i", True),
    ],
)
def test_a_planted_break_in_a_top_is_found_and_a_new_parameter_is_not(before, after, is_break, tmp_path):
    def described(text):
        (tmp_path / "files.f").write_text("top.sv\n")
        (tmp_path / "top.sv").write_text(text)
        (tmp_path / "top_wrapper.v").write_text("module top_wrapper; endmodule")
        return describe_folder(tmp_path, "top")["top"]

    old = "module top #(parameter int Depth = 4) (input a_i, output [7:0] b_o); endmodule"
    assert any(breaks(described(old), described(old.replace(before, after)))) == is_break


@pytest.fixture
def stored(release, tmp_path):
    """Part of the release's export of x448 on APB, with its whole manifest."""
    folder = shutil.copytree(release / "export", tmp_path / "stored")
    shutil.copytree(release / "driver", folder / "driver")
    return folder


def test_its_export_is_replaced_and_the_users_own_file_stays(stored, tmp_path):
    (stored / "notes.txt").write_bytes(b"mine")
    # Without a bus, the old adapter must go, and only the manifest says that it may.
    karat.export("x448", stored)
    karat.export("x448", tmp_path / "fresh")
    assert contents(stored) == contents(tmp_path / "fresh") | {"notes.txt": b"mine"}


@pytest.mark.parametrize("spoiled", ["karat_x448.sv", ".karat-export.json"])
def test_its_export_is_left_alone_if_its_manifest_does_not_match(stored, spoiled):
    (stored / spoiled).write_text('{"files": {}}')
    before = contents(stored)
    with pytest.raises(karat.InputError):
        karat.export("x448", stored)
    assert contents(stored) == before
