import os
import subprocess
import sys

import pytest

from karat import ToolError
from karat._tools.cache import cached_file, content_key
from karat._tools.programs import Tool

# Builds an entry, and stays in the middle of that until its standard input closes.
BUILDER = """
import sys
from pathlib import Path
from karat._tools.cache import cached_file

def make(scratch):
    with (scratch / "made").open("w") as file:
        print(sys.argv[2], end=" ", file=file, flush=True)
        print("building", flush=True)
        sys.stdin.read()
        file.write("finished")
    return scratch / "made"

print(cached_file(Path(sys.argv[1]), make).read_text())
"""


def builder(entry, name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    scratch = os.environ | {"TMPDIR": str(entry.parent)}
    return subprocess.Popen([sys.executable, "-c", BUILDER, entry, name], text=True, env=scratch, **pipes)


def test_two_commands_at_once_build_once(tmp_path):
    with builder(tmp_path / "entry", "first") as first:
        assert first.stdout.readline() == "building\n"
        with builder(tmp_path / "entry", "second") as second:
            assert "Waiting" in second.stderr.readline()
            assert first.communicate()[0] == second.communicate()[0] == "first finished\n"


def test_a_killed_build_leaves_no_entry_and_no_lock(tmp_path):
    with builder(tmp_path / "entry", "first") as first:
        first.stdout.readline()
        first.kill()
    assert not (tmp_path / "entry").exists()
    with builder(tmp_path / "entry", "second") as second:
        assert second.communicate()[0] == "building\nsecond finished\n"


def test_the_key_follows_content_and_settings_but_not_place(tmp_path):
    for folder, text in ("a", "same"), ("b", "same"), ("c", "other"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "top.sv").write_text(text)
    a, b, c = (content_key([tmp_path / folder / "top.sv"]) for folder in "abc")
    assert a == b != c
    assert a != content_key([tmp_path / "a/top.sv"], "waves")


def test_a_cache_that_cannot_be_made_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ToolError, match="set KARAT_CACHE"):
        cached_file(tmp_path / "file/entry", print)


@pytest.mark.parametrize(("version", "taken"), [("2.9", False), ("2.10", True), ("3.0", True)])
def test_a_tool_on_the_path_is_taken_if_it_is_new_enough(tmp_path, monkeypatch, version, taken):
    (tmp_path / "gadget").write_text(f"#!/bin/sh\necho Gadget {version}\n")
    (tmp_path / "gadget").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("KARAT_CACHE", str(tmp_path / "cache"))
    tool = Tool("Gadget", "gadget", "2.10", "-V", ("gadget",))
    tool.home.mkdir(parents=True)
    (tool.home / "installed").touch()
    assert tool.path() == (tmp_path if taken else tool.home / "bin") / "gadget"


def test_a_tool_that_cannot_be_installed_says_what_to_do(cli, tmp_path):
    settings = {"PATH": "", "KARAT_CACHE": str(tmp_path / "cache"), "KARAT_CHANNEL": (tmp_path / "empty").as_uri()}
    done = cli("demo", env=os.environ | settings)
    announcement, error = done.stderr.splitlines()
    assert done.returncode == 2
    assert announcement.startswith("Installing Verilator")
    assert error.startswith("karat: cannot install Verilator")
    assert error.endswith("put version 5.052 or later on PATH")
    assert not list((tmp_path / "cache").rglob("installed"))
