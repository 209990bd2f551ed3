"""Follows docs/new-operation.md on a copy of the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

from karat._tools.programs import VERILATOR
from support import ROOT

PAGE = (ROOT / "docs/new-operation.md").read_text()
SELF_TEST = """
import karat
with karat.Core("curve448", protected=True, operations="x448_public") as core:
    assert core._simulation.drive("self_test", 0) == 0
"""


def changes():
    """Each file's name, the line after which it grows, and the new lines."""
    for block in re.findall(r"```diff\n(.*?)```", PAGE, re.DOTALL):
        for name, after, added in re.findall(r"^--- (.*)\n(?: (.*\n))?((?:\+.*\n)+)", block, re.MULTILINE):
            yield name, after, re.sub(r"(?m)^\+", "", added)


def test_each_change_has_its_place():
    places = [(ROOT / name).read_text().count(after) for name, after, _ in changes() if after]
    assert places == [1] * 5


@pytest.mark.long
def test_the_new_operation_works(tmp_path):
    for folder in "src", "rtl", "driver", "integrations", "docs", "proofs", "results":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    for name, after, added in changes():
        path = tmp_path / name
        path.write_text(path.read_text().replace(after, after + added) if after else added)

    def run(*command):
        paths = {"PYTHONPATH": str(tmp_path / "src"), "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        return subprocess.run(command, cwd=tmp_path, env=os.environ | paths, check=True, stdout=subprocess.PIPE).stdout

    run("python", "-m", "karat._generate")
    printed = run("sh", "-ec", re.search(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1])
    public = X448PrivateKey.from_private_bytes(b"\x11" * 56).public_key().public_bytes_raw()
    assert [json.loads(line)["public"] for line in printed.splitlines()[:2]] == [public.hex()] * 2

    # The self-test, the bench and the proof have taken it up too.
    run("python", "-c", SELF_TEST)
    files = "bench/karat_curve448_bench.sv", "-f", "files.f"
    VERILATOR.run("--binary", "-j", "2", "--top-module", "karat_curve448_bench", *files, cwd=tmp_path / "x448-public")
    assert re.search(rb"X448 public key: \d+ cycles\n.*\nPASS", run("x448-public/obj_dir/Vkarat_curve448_bench"))
    run("pytest", "-q", "proofs/test_disclosures.py", "-k", "curve448 and not compact")
