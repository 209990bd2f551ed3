"""What the commands of the evidence refuse, how they resume, and the files that they publish."""

import json
import subprocess
import sys

import pytest

import karat
from karat._evidence import chunks
from karat._evidence.target import Target


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["x449"], "unknown core"),
        (["x448", "--traces", "3"], "at least 20 traces"),
        (["x448", "--no-blinding"], "--protected"),
        (["x448", "--operation", "ed448_sign"], "lacks the operation"),
        (["curve448", "--operation", "ed448_verify"], "on a secret key"),
        (["x448", "--plot", "mine.png"], "mine.png exists"),
        (["x448", "--plot", "plot.txt"], "format"),
        (["x448", "--plot", "missing/plot.png"], "cannot write"),
    ],
)
def test_bad_options(refused, tmp_path, arguments, cause):
    (tmp_path / "mine.png").write_text("mine")
    assert cause in refused("leakage", *arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.png"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["x449"], "unknown core"),
        (["x448", "--trials", "0"], "at least 1 trial"),
        (["x448", "--minutes", "nan"], "above 0"),
        (["x448", "--minutes", "-1"], "above 0"),
        (["x448", "--minutes", "1", "--trials", "1"], "not both"),
        (["x448", "--operation", "ed448_sign"], "lacks the operation"),
    ],
)
def test_bad_options_of_a_campaign(refused_in_process, arguments, cause):
    assert cause in refused_in_process("faults", *arguments)


def test_a_campaign_goes_on_where_it_stopped(monkeypatch, tmp_path):
    monkeypatch.setenv("KARAT_CACHE", str(tmp_path))
    ran = []

    def run(total, settings, breaks_at=None):
        def work(chunk, advance):
            if chunk.number == breaks_at:
                raise karat.CoreError("stopped")
            ran.append((chunk.number, chunk.size))
            return bytes(chunk.size)

        ran.clear()
        return sum(len(data) for _, data in chunks.run_chunks("", chunks.chunks_of("", total, 10), work, settings))

    with pytest.raises(karat.CoreError):
        run(25, "a", breaks_at=2)
    assert (run(25, "a"), ran) == (25, [(2, 5)])
    assert (run(25, "b"), len(ran)) == (25, 3)


@pytest.mark.long
def test_the_published_files(tmp_path):
    options = "--core", "x448", "--build", "plain", "--traces", "20", "--faults", "40", "--output", tmp_path
    done = subprocess.run([sys.executable, "-m", "karat._evidence", *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    name = "leakage-x448-plain-x448"
    leakage = json.loads((tmp_path / "leakage.json").read_text())[name]
    assert (leakage["rtl"], leakage["traces"]) == (Target("x448").rtl_hash, 20)
    page = (tmp_path / "README.md").read_text()
    assert "| `x448` | plain | `x448` | 20, smoke test | 2.01 |" in page
    assert "| `x448` | plain |  | 40 |" in page
    assert (tmp_path / f"plots/{name}.png").exists()

    (tmp_path / "leakage.json").write_text(json.dumps({name: leakage | {"rtl": "of other sources"}}))
    done = subprocess.run([sys.executable, "-m", "karat._evidence", *options], capture_output=True, text=True)
    assert ("Simulating" in done.stderr, "Injecting" in done.stderr) == (True, False)
    assert (tmp_path / "README.md").read_text() == page
