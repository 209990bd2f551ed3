"""Each family's export through its own Yosys script: what lands in hard blocks, and whether the netlist works."""

import json
import random
import re
import subprocess
from collections import defaultdict
from itertools import product

import pytest

import karat
from karat._flow.area import area_of
from karat._rtl.families import FAMILIES, family_sources
from karat._rtl.sources import as_files
from karat._tools.programs import VERILATOR, YOSYS
from support.bench import simulate
from support.netlists import as_verilog, cell_models

long = pytest.mark.long

# The memories that would take thousands of LUTs or flip-flops anywhere but in block RAM.
LARGE_MEMORIES = "u_rom.instructions", "u_unit.a_words", "u_unit.b_words", "u_store.words", "g_block.words"


def synthesised(core, folder, script=lambda text: text, **options):
    top = karat.export(core, folder, **options)
    (folder / "synth.ys").write_text(script((folder / "synth.ys").read_text()))
    YOSYS.run("-qq", "synth.ys", cwd=folder)
    return top, json.loads((folder / f"{top}.json").read_text())


def test_the_word_product_on_blocks_of_16_bits():
    generator, top = random.Random(1), "karat_word_product"
    words = [high << 16 | low for high, low in product((0, 1, 0xFFFF, 0x8000), repeat=2)] + [generator.getrandbits(32)]
    terms = [(x, y | top << 32, z) for x, y in product(words, repeat=2) for top in (0, 1) for z in (0, x, 2**32 - 1)]
    with as_files(sources := family_sources(top, "ice40")) as files:
        vectors = [{"x_i": x, "y_i": y, "z_i": z} for x, y, z in terms] + [{}] * 4
        rows = simulate(files, top, {"x_i": 32, "y_i": 33, "z_i": 32}, {"result_o": 65}, vectors)
    assert "karat_dsp_unsigned" in sources
    assert [row["result_o"] for row in rows[4:]] == [x * y + z for x, y, z in terms]


@long
@pytest.mark.parametrize("family", FAMILIES)
def test_mini_lands_in_hard_blocks_in_both_languages(family, tmp_path):
    counts = set()
    for language in "systemverilog", "verilog":
        top, netlist = synthesised("mini", tmp_path / language, family=family, language=language)
        cells = netlist["modules"][top]["cells"]
        found = area_of({"cells": cells}, "")
        counts.add((found.dsp, found.bram))
        rams = [name for name, cell in cells.items() if area_of({"cells": {name: cell}}, "").bram]
        assert [memory for memory in LARGE_MEMORIES if not any(memory in name for name in rams)] == []
        assert found.dsp == 4
    assert len(counts) == 1


@long
def test_a_wide_core_keeps_its_dsps_and_their_places_in_verilog(tmp_path):
    top, netlist = synthesised("x448", tmp_path, family="ecp5", language="verilog")
    places = defaultdict(set)
    for cell in netlist["modules"][top]["cells"].values():
        places[cell["type"]].add(cell["attributes"].get("BEL"))
    found = area_of(netlist["modules"][top], "")
    assert (found.dsp, found.bram, len(places["MULT18X18D"] - {None})) == (112, 0, 112)


# Yosys has models of all cells only for iCE40 and Cyclone V. Elsewhere, what lacks one is built from LUTs instead.
WITHOUT_MODELS = {"xc7": "-nobram", "ecp5": "-nobram", "gowin": "-nobram -nodsp", "ultrascale": "-nobram -nodsp"}


@long
@pytest.mark.parametrize("family", FAMILIES)
def test_the_netlist_of_mini_passes_the_bench(family, tmp_path):
    def with_modelled_cells(script):
        unstyled = "attrmap -remove ram_style -remove rom_style\n" * (family in WITHOUT_MODELS)
        return re.sub(r"\bsynth_\w+", rf"{unstyled}\g<0> {WITHOUT_MODELS.get(family, '')}", script)

    options = {"family": family, "bits": 256, "operations": "x25519,hash"}
    top, netlist = synthesised("mini", tmp_path, with_modelled_cells, **options)
    (tmp_path / "cells.v").write_text(cell_models(family))
    as_verilog(netlist, top, tmp_path)
    sources = "--top-module", f"{top}_bench", f"bench/{top}_bench.sv", "cells.v", "netlist.v"
    VERILATOR.run("--binary", "-j", "2", "-Wno-fatal", "-Wno-lint", "-o", "bench", *sources, cwd=tmp_path)
    assert "PASS" in subprocess.run([tmp_path / "obj_dir/bench"], capture_output=True, text=True).stdout.split()
