import json
import random
import re
from itertools import product
from xml.etree import ElementTree

import pyslang
import pytest

from karat import InputError, ToolError
from karat._export.multiplier import SHAPES, multiplier
from karat._multiplier.methods import METHODS
from karat._tools.programs import VERILATOR
from support.bench import simulate
from support.boundaries import runs_of_ones, stripes
from support.multiplier import run_bench, sources_in


def depths(**choices):
    with pytest.raises(InputError) as refusal:
        multiplier(**choices, depth=0)
    least, most = re.search(r"from (\d+) to (\d+) cycles", str(refusal.value)).groups()
    return range(int(least), int(most) + 1)


def check(folder, cases=60, **choices):
    made = multiplier(**choices)
    made.write(folder)
    assert f"PASS: {cases} products" in run_bench(made, folder, cases=cases)
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", "-f", "files.f", cwd=folder)
    compilation = pyslang.ast.Compilation()
    for path in folder.rglob("*.sv"):
        compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromFile(str(path)))
    assert not [diagnostic for diagnostic in compilation.getAllDiagnostics() if diagnostic.isError()]
    return made


def drawn(seed, widest):
    """Any choices, at a depth that is seldom beyond the last that shortens a path."""
    generator = random.Random(seed)
    width = generator.randint(8, widest)
    choices = {
        "width": width,
        "width_b": generator.choice([width, width, generator.randint(8, widest), generator.randint(8, 30)]),
        "dsp": generator.choice([*SHAPES, "dsp48e1", "20x13", "18x25"]),
        "method": generator.choice(METHODS),
        "addend": generator.random() < 0.4,
    }
    return choices | {"depth": generator.choice(depths(**choices)[:12])}


@pytest.mark.parametrize(
    "choices",
    [
        {"width": 8},
        {"width": 8, "addend": True, "depth": 32},
        {"width": 25, "width_b": 18, "method": "schoolbook"},
        {"width": 17, "width_b": 24},
        {"width": 8, "width_b": 1024},
        {"width": 36, "dsp": "ecp5", "depth": 6},
        {"width": 65, "dsp": "8x8", "method": "karatsuba", "name": "wide"},
        {"width": 97, "method": "symmetric"},
        {"width": 224},
        {"width": 224, "method": "karatsuba", "addend": True, "depth": 10},
    ],
    ids=str,
)
def test_chosen_multipliers(choices, tmp_path):
    check(tmp_path, **choices)


@pytest.mark.parametrize("seed", range(8))
def test_drawn_multipliers(seed, tmp_path):
    check(tmp_path, **drawn(seed, 140))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8, 60))
def test_more_drawn_multipliers(seed, tmp_path):
    check(tmp_path, **drawn(seed, 260))


@pytest.mark.long
@pytest.mark.parametrize("method", ["asymmetric", "karatsuba"])
def test_the_widest(method, tmp_path):
    check(tmp_path, 45, width=1024, method=method)


@pytest.mark.parametrize("choices", [{"width": 96}, {"width": 64, "method": "karatsuba", "addend": True}], ids=str)
def test_each_depth_is_the_latency(choices, tmp_path):
    """Against Python's product, so that nothing rests on the generated bench alone."""
    bits, generator = choices["width"], random.Random(3)
    values = [0, 2**bits - 1, *stripes(bits, 24), runs_of_ones(bits, generator)]
    inputs = {"a_i": bits, "b_i": bits} | ({"c_i": 2 * bits} if "addend" in choices else {})
    vectors = [
        {"a_i": a, "b_i": b, "c_i": generator.choice([4**bits - 1, -a * b % 4**bits]) * ("c_i" in inputs)}
        for a, b in product(values, repeat=2)
    ]
    for depth in depths(**choices)[:13]:
        made = multiplier(**choices, depth=depth)
        assert (made.method, made.latency) == (choices.get("method", "asymmetric"), depth)
        made.write(tmp_path)
        outputs = {"p_o": 2 * bits + ("c_i" in inputs)}
        found = simulate(sources_in(tmp_path), made.top, inputs, outputs, vectors + [{}] * depth)
        assert [out["p_o"] for out in found[depth:]] == [case["a_i"] * case["b_i"] + case["c_i"] for case in vectors]


def test_the_command(cli, refused, tmp_path):
    done = cli("multiplier", "--width", 224, "--json", "-o", "out")
    made = multiplier(224)
    assert json.loads(done.stdout) == {"dsp": 88, "latency": made.latency, "method": "asymmetric", "top": "karat_mul"}
    assert all((tmp_path / "out" / file).read_text() == text for file, text in made.files.items())
    assert "from 8 to 1,024" in refused("multiplier", "--width", 2000, "-o", "other")
    assert "--compare needs" in refused("multiplier", "--width", 64, "--dsp", "intel27", "--compare", "-o", "other")
    assert not (tmp_path / "other").exists()


@pytest.mark.long
def test_the_command_compares(cli):
    found = json.loads(cli("multiplier", "--width", 96, "--compare", "--json", "-o", "out").stdout)
    assert found["dsp"] == found["generated"]["dsp"] < found["plain"]["dsp"]
    assert found["generated"]["period_ns"] < found["plain"]["period_ns"]


def test_the_bench_fails_a_wrong_multiplier(tmp_path):
    made = multiplier(96)
    made.write(tmp_path)
    rows = tmp_path / "karat_mul_rows.sv"
    rows.write_text(rows.read_text().replace("b0 - b3", "b0 + b3").replace("b3 - b0", "b3 + b0"))
    with pytest.raises(ToolError) as failure:
        run_bench(made, tmp_path)
    with open(str(failure.value).rpartition("see ")[2]) as log:  # noqa: PTH123
        assert "FAIL: product" in log.read()


@pytest.mark.long
def test_the_bench_runs_in_verilator(tmp_path):
    multiplier(100, 70, addend=True).write(tmp_path)
    VERILATOR.run("--binary", "-o", "bench", "-f", "files.f", "bench/karat_mul_bench.sv", cwd=tmp_path)
    assert "PASS: 100000" in VERILATOR.run("+cases=100000", cwd=tmp_path, program="obj_dir/bench")


def test_two_named_multipliers_share_a_project(tmp_path):
    multiplier(64, name="left").write(tmp_path / "left")
    multiplier(100, name="right").write(tmp_path / "right")
    both = "-F", "left/files.f", "-F", "right/files.f"
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", "-Wno-MULTITOP", *both, cwd=tmp_path)


@pytest.mark.parametrize(("method", "area"), [("asymmetric", 224 * 224), ("karatsuba", 2 * 112 * 112 + 113 * 113)])
def test_the_picture_shows_every_tile_and_dsp(method, area):
    made = multiplier(224, method=method)
    tiles = ElementTree.fromstring(made.files["tiling.svg"]).findall("{*}g/{*}rect")
    assert sum(tile.get("class") != "mirror" for tile in tiles) == made.dsp
    scale = float(tiles[0].get("height")) / 24
    covered = sum(float(tile.get("width")) * float(tile.get("height")) for tile in tiles)
    assert covered / scale**2 == pytest.approx(area, rel=0.01)


@pytest.mark.parametrize(
    ("choices", "line"),
    [
        ({"width": 7}, "a width must be from 8 to 1,024 bits, not 7"),
        ({"width": 64, "width_b": 1025}, "a width must be from 8 to 1,024 bits, not 1025"),
        ({"width": 64, "width_b": 0}, "from 8 to 1,024 bits, not 0"),
        ({"width": 64.0}, "from 8 to 1,024 bits, not 64.0"),
        ({"width": 96, "depth": 2}, "must be from 3 to 32 cycles, not 2"),
        ({"width": 96, "depth": 33}, "must be from 3 to 32 cycles, not 33"),
        ({"width": 64, "dsp": "25x7"}, "port must be from 8 to 64 bits, not 7"),
        ({"width": 64, "dsp": "dsp58"}, "one of dsp48e1, dsp48e2, ecp5, intel27, or a shape such as 25x18"),
        ({"width": 64, "method": "toom"}, "choose from schoolbook, symmetric, asymmetric, karatsuba"),
        ({"width": 64, "name": "../up"}, "a name needs"),
    ],
)
def test_a_choice_that_cannot_work(choices, line):
    with pytest.raises(InputError, match=re.escape(line)):
        multiplier(**choices)
