"""Karat must work when it is installed and its checkout is gone."""

import json
import shutil
import subprocess
import sys

import pytest

import karat
from support import ROOT, contents
from support.x448 import RFC_7748


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def from_a_wheel(source, folder):
    call(sys.executable, "-m", "build", "--outdir", folder, source)
    return next(folder.glob("*.whl"))


def from_a_git_url(source, _):
    identity = "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    for command in ("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Test"):
        call("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


NEEDS_GIT = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


@pytest.mark.long
@pytest.mark.parametrize(
    "package", [pytest.param(from_a_wheel, marks=pytest.mark.tools), pytest.param(from_a_git_url, marks=NEEDS_GIT)]
)
def test_run_and_export_work_when_installed(package, tmp_path, x448_core):
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "__pycache__", "build"))
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    call(tmp_path / "venv/bin/pip", "install", "-q", "--no-compile", package(source, tmp_path))
    shutil.rmtree(source)

    command = tmp_path / "venv/bin/karat"
    scalar, u, expected = (value.hex() for value in RFC_7748[0])
    job = json.dumps({"op": "x448", "scalar": scalar, "u": u})
    assert json.loads(call(command, "run", "x448", input=job, cwd=tmp_path))["u"] == expected
    call(command, "export", "x448", "-o", "installed", cwd=tmp_path)
    karat.export("x448", tmp_path / "checkout")
    assert contents(tmp_path / "installed") == contents(tmp_path / "checkout")
    # A part of a core is compiled on the spot, and this environment has no solver.
    call(command, "export", "curve448", "--operations", "x448", "-o", "part", cwd=tmp_path)
    karat.export("curve448", tmp_path / "same part", operations="x448")
    assert contents(tmp_path / "part") == contents(tmp_path / "same part")
    assert json.loads(call(command, "bench", "--report-only", "--json", cwd=tmp_path))["builds"]

    # Of the results only the benchmark is installed, and of the manual only the pages that an export copies.
    [data] = tmp_path.glob("venv/lib/*/site-packages/karat/_data")
    assert contents(data / "results").keys() == {"bench.json"}
    assert contents(data / "docs").keys() == contents(tmp_path / "installed/docs").keys()
