"""`karat simulator`, and the folders of `karat provider`."""

import subprocess

import pytest

import karat
from support.compiler import STATIC_SANITISERS, compile_with
from support.integrations import CLIENTS, LIBRARY, passes

LINKING = "-L.", "-lkarat_simulator", "-Wl,-rpath,$ORIGIN"


def test_the_example_builds_as_its_readme_says_after_the_folder_has_moved(cli_in_process, tmp_path):
    assert cli_in_process("simulator", "x448", "-o", "first").returncode == 0
    assert cli_in_process("simulator", "x448", "-o", "first").returncode == 0
    folder = (tmp_path / "first").rename(tmp_path / "my core")
    assert "cc example.c -L. -lkarat_simulator -Wl,-rpath,'$ORIGIN'" in (folder / "README.md").read_text()
    compile_with("c99", "example.c", *LINKING, "-o", "example", cwd=folder)
    done = subprocess.run([folder / "example"], capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Self-test of x448: ok, after ")
    assert done.stdout.endswith("Interrupt: ok\n")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = karat.simulator("x448", tmp_path_factory.mktemp("simulator")).parent
    compile_with("c99", *STATIC_SANITISERS, "-I.", CLIENTS / "simulator_client.c", *LINKING, "-o", "client", cwd=folder)
    return folder / "client"


@pytest.mark.parametrize("scenario", ["seeds", "interrupt", "entropy", "snapshots"])
def test_the_library(client, scenario):
    passes(client, scenario)


def test_nothing_is_overwritten(refused_in_process, tmp_path):
    (tmp_path / "example.c").write_text("mine")
    assert "example.c was not written by export" in refused_in_process("simulator", "x448", "-o", ".")
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys/slots.state").write_text("keys")
    assert "has the keys of another core" in refused_in_process("simulator", "x448", "-o", "keys")
    assert "nowhere has no OpenSSL 3" in refused_in_process("provider", "x448", "--openssl", "nowhere", "-o", "new")
    assert "x449" in refused_in_process("provider", "x449", "-o", "new")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["example.c", "keys", "slots.state"]
    assert not (tmp_path / "keys" / LIBRARY).exists()
