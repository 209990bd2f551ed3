import random
import re

import pytest

import karat
from karat._common.interval import Interval
from karat._common.modules import rtl_sources, uses
from karat._multiplier.plan import ECP5, plan
from karat._rtl.families import CORE_MULTIPLIERS, family_sources, retarget
from karat._rtl.sources import as_files, core_sources
from karat._spec.build import Build
from karat._spec.cores import CORES
from karat._tools.programs import VERILATOR
from support.bench import simulate
from support.boundaries import runs_of_ones, stripes
from support.multiplier import check_rows


def as_text(top):
    return {path.stem: path.read_text() for path in rtl_sources(top)}


def test_xc7_changes_nothing():
    sources = as_text("karat_x448")
    assert list(retarget(sources, "xc7").items()) == list(sources.items())


def test_an_unknown_family():
    with pytest.raises(karat.InputError, match="unknown family 'max10'; choose from xc7, ecp5"):
        retarget({}, "max10")


def test_the_word_serial_core_is_the_same_on_ecp5():
    before = core_sources(Build.of("mini"))
    assert retarget(before, "ecp5") == before


@pytest.mark.parametrize("core", [name for name, core in CORES.items() if not core.datapath.is_serial])
def test_ecp5_changes_only_the_multipliers(core):
    before = core_sources(Build.of(core))
    after = retarget(before, "ecp5")
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed
    # The sum that follows the fast 448-bit multiplier takes its rows, and so must change with it.
    assert {name for name in changed if not name.startswith("karat_mul")} == before.keys() & {"karat_field448_parallel"}
    assert not after.keys() & {"karat_dsp_product", "karat_dsp_pair"}
    order = list(after)
    assert order[-1] == CORES[core].top
    assert all(order.index(used) < order.index(name) for name, names in uses(after).items() for used in names)


@pytest.mark.parametrize("core", ["x448", "weierstrass256"])
def test_ecp5_sources_are_clean(core, tmp_path):
    with as_files(core_sources(Build.of(core), "ecp5")) as files:
        assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", *files, cwd=tmp_path)


@pytest.mark.parametrize(
    "name",
    [name if name < "karat_mul3" else pytest.param(name, marks=pytest.mark.long) for name in CORE_MULTIPLIERS],
)
def test_an_ecp5_multiplier(name):
    sources, tiling = family_sources(name, "ecp5"), plan(*CORE_MULTIPLIERS[name], ECP5)
    if name != "karat_mul224":  # The Montgomery unit takes only the product's columns.
        assert int(re.search(r"'h(\w+);", sources[f"{name}_pkg"])[1], 16) % 4**tiling.a_range.bits == 0
    with as_files(sources) as files:
        check_rows(files, name, sources, tiling, 2, "icarus")


def test_the_serial_ecp5_multiplier():
    sources = family_sources("karat_mul224_serial", "ecp5")
    piece_bits, piece_excess = re.search(r"(\d+)'h(\w+);", sources["karat_mul_piece_pkg"]).groups()
    row_bits, excess = 4 * 76 + int(piece_bits) + 2, int(piece_excess, 16) * (1 + 2**76 + 2**152) ** 2
    generator = random.Random(1)

    def values(bits):
        ends = Interval.signed(bits)
        runs = [runs_of_ones(bits, generator) + ends.low for _ in range(3)]
        return [ends.low, ends.high, -1, 0, *stripes(bits - 1, 17), *runs, generator.randint(ends.low, ends.high)]

    vectors, due = [], {}
    for a in values(229):
        for b in values(227):
            due[len(vectors) + 11] = a * b + excess
            vectors.append({"start_i": 1, "a_i": a, "b_i": b})
            vectors += [{"a_i": ~a, "b_i": ~b}] * generator.choice([8, 8, 9, 13])
    with as_files(sources) as files:
        inputs, outputs = {"start_i": 1, "a_i": 229, "b_i": 227}, {"sum_o": row_bits, "carry_o": row_bits}
        rows = simulate(files, "karat_mul224_serial", inputs, outputs, vectors + [{}] * 3)
    assert {cycle: rows[cycle]["sum_o"] + rows[cycle]["carry_o"] for cycle in due} == due
