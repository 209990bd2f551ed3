"""The tools on a machine as people have it: odd paths, a full disk, a damaged cache, an impatient user."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import karat
from karat._tools import programs as tools
from karat._tools.cache import cache_folder, cached_file
from karat._tools.programs import ICARUS, VERILATOR, YOSYS, Tool

KARAT = sys.executable, "-m", "karat"
AWKWARD = "Zoë O'Neil (home)"


def with_default_signals():
    for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending, signal.SIG_DFL)


@pytest.fixture
def awkward_home(tmp_path, monkeypatch):
    """Installs anew, from the packages that were downloaded already."""
    home, downloads = tmp_path / AWKWARD, cache_folder("downloads")
    for tool in VERILATOR, YOSYS, ICARUS:
        if not tool.path().is_relative_to(tool.home):
            pytest.skip(f"{tool.title} comes from PATH")
    (home / ".cache/karat").mkdir(parents=True)
    (home / ".cache/karat/downloads").symlink_to(downloads)
    monkeypatch.setenv("KARAT_CACHE", str(home / ".cache/karat"))
    monkeypatch.setenv("TMPDIR", str(home))
    yield home
    shutil.rmtree(home)


@pytest.mark.long
def test_a_space_a_quote_and_an_accent_in_the_cache_and_the_temporary_folder(awkward_home, cli):
    done = cli("run", "x448", stdin=b'{"op": "x448", "scalar": "%b", "u": "%b"}' % (b"11" * 56, b"05" + b"00" * 55))
    assert (done.returncode, '"status": "ok"' in done.stdout) == (0, True), done.stderr


@pytest.mark.long
def test_the_same_for_waves_synthesis_and_icarus(awkward_home, cli, tmp_path):
    assert cli("run", "x448", "--waves", "waves.fst").returncode == 0
    assert cli("multiplier", "--width", 32, "--compare", "-o", ".").returncode == 0
    ICARUS.run("-g2012", "-o", "bench.vvp", "bench/karat_mul_bench.sv", "-f", "files.f", cwd=tmp_path)
    assert "PASS" in ICARUS.run("-n", "bench.vvp", cwd=tmp_path, program="vvp")


@pytest.mark.parametrize(
    ("message", "free", "advice"),
    [
        ("failed to extract: No space left on device (os error 28)", 2**40, "no space left.*set KARAT_CACHE"),
        ("failed to fetch a package", 4096, "no space left.*set KARAT_CACHE"),
        ("failed to link: Permission denied (os error 13)", 2**40, "set KARAT_CACHE"),
        ("failed to fetch a package", 2**40, "check the network"),
    ],
)
def test_the_network_is_blamed_only_when_the_disk_is_sound(tmp_path, monkeypatch, message, free, advice):
    async def fail(*_):
        raise RuntimeError(message)

    usage = shutil.disk_usage(tmp_path)._replace(free=free)
    monkeypatch.setenv("KARAT_CACHE", str(tmp_path))
    monkeypatch.setattr(tools, "_install_packages", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(karat.ToolError, match=advice) as failure:
        Tool("Gadget", "karat-gadget", "1.0", "-V", ("gadget",)).path()
    assert ("the network" in str(failure.value)) == ("network" in advice)


def test_a_tool_that_fills_the_temporary_disk_says_so(tmp_path):
    with pytest.raises(karat.ToolError, match=r"ran out of space in .*set TMPDIR"):
        VERILATOR.run("-c", "echo cc1plus: No space left on device; exit 1", cwd=tmp_path, program="/bin/sh")


@pytest.mark.parametrize("damaged", [b"", b"who", b"whale"])
def test_a_damaged_entry_is_made_again_and_a_whole_one_is_not(tmp_path, capsys, damaged):
    made = []

    def make(scratch):
        made.append(scratch / "file")
        made[-1].write_bytes(b"whole")
        return made[-1]

    entry = cached_file(cached_file(tmp_path / "entry", make), make)
    assert (len(made), capsys.readouterr().err) == (1, "")
    entry.write_bytes(damaged)
    assert (cached_file(entry, make).read_bytes(), len(made)) == (b"whole", 2)
    assert "is damaged" in capsys.readouterr().err


def test_a_signal_while_the_modules_load_prints_nothing():
    """The signal comes from within the first import of a library, wherever that is."""
    script = """
import os, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name in ("typer", "rich", "cryptography", "importlib.metadata", "jinja2"):
            os.kill(os.getpid(), 2)

sys.meta_path.insert(0, Interrupter())
import karat.__main__
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, preexec_fn=with_default_signals)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_no_compiler_outlives_the_command(tmp_path, ending):
    """A stand-in for Verilator starts a compiler that would run for ten minutes, and ignores polite signals."""
    (tmp_path / "verilator").write_text(f"""#!/bin/sh
        [ "$1" = --version ] && exec echo Verilator 99.0
        trap '' INT TERM HUP
        sleep 600 & echo $! > '{tmp_path}/pid.draft'; mv '{tmp_path}/pid.draft' '{tmp_path}/pid'; wait""")
    (tmp_path / "verilator").chmod(0o755)
    (tmp_path / "scratch").mkdir()
    settings = {"PATH": f"{tmp_path}:{os.defpath}", "KARAT_CACHE": str(tmp_path), "TMPDIR": str(tmp_path / "scratch")}
    options = {"env": os.environ | settings, "stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([*KARAT, "run", "x448"], preexec_fn=with_default_signals, **options) as command:
        wait_until((tmp_path / "pid").exists)
        compiler = int((tmp_path / "pid").read_text())
        assert is_running(compiler)
        command.send_signal(ending)
        assert b"Traceback" not in command.communicate()[1]
    wait_until(lambda: not is_running(compiler))
    if ending != signal.SIGKILL:
        assert (command.returncode, list((tmp_path / "scratch").iterdir())) == (128 + ending, [])


def test_every_public_name_loads_on_first_use():
    script = (
        "from karat import *; import karat; assert {*karat.__all__, '__version__'} <= set(dir(karat)); print(CORES)"
    )
    assert "x448" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not hasattr(karat, "Absent")
