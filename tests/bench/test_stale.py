"""What becomes of published results when the RTL changes. These tests pass whether or not the real ones are stale."""

import json
import shutil
from copy import deepcopy
from pathlib import Path

import pytest

import karat
from karat._bench.areas import Areas, Synthesise
from karat._bench.measure import Benchmark
from karat._bench.pages import pages, with_headline_rows, with_part_rows
from karat._bench.routed import routed_designs
from karat._bench.schedule import Schedule, Use
from karat._bench.stale import with_present_marks
from karat._cli.bench import bench
from karat._evidence.store import read_results, update_results
from karat._evidence.target import Target
from karat._export import clock
from karat._flow import ecp5, synthesis
from karat._flow.multiplier_comparison import plain_subject
from karat._flow.synthesis import Subject
from karat._rtl.digest import rtl_hash
from support import ROOT, contents
from support.cycles import BENCH

AREA = {"dsp": 88, "lut": 19_000, "ff": 7000, "bram": 0.0, "period_ns": 5.0, "cautious_ns": 10.0, "lut_sites": 20_000}
TIMES = {"time_us": 50.0, "dsp_ms": 4.4, "cautious_time_us": 100.0, "cautious_dsp_ms": 8.8}
HEADLINES = "Above.\n| Core | Operation | Cycles | ... |\n|---|\n| `x448` | X448 |\n\n| `x448` | Below |\n"
PARTS = """\
| Core | Plain: Artix-7 | ... |
|---|
| `x448` |

| Part | LUTs | DSPs |
|---|---|---|
| XC7A1 | 19,000 | 100 |
| XC7A2 | 40,000 | 1,000 |
| XC7Z1 | 40,000 | 80 |
"""


@pytest.fixture
def current(monkeypatch, tmp_path):
    """A made-up benchmark of one build, one route and one multiplier, all with the keys of the present sources."""
    monkeypatch.setattr(synthesis, "cache_folder", lambda part: tmp_path / part)

    def area(subject):
        return {"key": synthesis.entry_of(subject).stem, "rtl": rtl_hash(subject.sources), **AREA}

    published = BENCH["builds"][0]
    job = {name: published["operations"][0][name] for name in ("operation", "multiplier_cycles", "openssl_us", "paper")}
    job |= {"cycles": 10_000, "bus_cycles": 10_100, **TIMES}
    core = area(Subject.of_core("x448", False))
    build = {"core": "x448", "protected": False, "rtl": core["rtl"], "area": core, "paper": published["paper"]}
    route = {**AREA, "key": ecp5.key_of_routed(Subject.of_core("x448", False, "ecp5")), "rtl": "r", "critical_path": []}
    return BENCH | {
        "builds": [build | {"operations": [job]}],
        "parts": [],
        "boards": [],
        "routed": {"x448": route},
        "multipliers": [{"width": 8, "method": "a * b", "latency": 2, "area": area(plain_subject(8, 8))}],
    }


def of_earlier_rtl(result):
    """Returns the result with other keys and hashes, but without any mark."""

    def changed(fields):
        return fields | {name: f"0{fields[name]}" for name in ("key", "rtl") if name in fields}

    return json.loads(json.dumps(result), object_hook=changed)


def stored(result, folder):
    (folder / "bench.json").write_text(json.dumps(result))
    return folder / "bench.json"


def test_current_figures_get_no_mark_and_lose_an_old_one(current):
    assert with_present_marks(current) == current
    was_stale = deepcopy(current)
    [build], [row] = was_stale["builds"], was_stale["multipliers"]
    for figures in build, build["area"], row["area"], was_stale["routed"]["x448"]:
        figures["stale"] = True
    build["operations"][0]["stale_time"] = True
    assert with_present_marks(was_stale) == current
    assert not any(mark in page for page in pages(current).values() for mark in ("(stale)", "**stale**"))


def test_figures_of_earlier_rtl_stay_and_every_page_marks_them(current):
    result = with_present_marks(of_earlier_rtl(current))
    [build], [row] = result["builds"], result["multipliers"]
    assert all(figures["stale"] for figures in (build, build["area"], row["area"], result["routed"]["x448"]))
    assert build["operations"] == [current["builds"][0]["operations"][0] | {"stale_time": True}]
    rows = [
        line for line in pages(result)["docs/performance.md"].splitlines() if line.startswith(("| `", "- `", "| 8 "))
    ]
    [unmarked] = [line for line in rows if "stale" not in line]
    assert "Artix-7" in unmarked, "only the paper's own figures cannot be stale"
    assert "**stale**" in pages(result)["results/benchmark.md"]
    assert "| 10,000 (stale) | 50 to 100 (stale) | 88 (stale) | 20,000 (stale) |" in with_headline_rows(
        HEADLINES, result
    )
    assert "| XC7A2, 50% (stale) |" in with_part_rows(PARTS, result)


def test_the_results_of_a_core_that_no_longer_exists_are_stale(current):
    [build] = with_present_marks(current | {"builds": [current["builds"][0] | {"core": "gone"}]})["builds"]
    assert build["stale"] is build["area"]["stale"] is True


def test_the_hand_written_tables_are_filled_in(current):
    row = "| `x448` | X448 | 10,000 | 50 to 100 | 88 | 20,000 | 30,469 cycles, 240 µs, 88 DSPs |"
    assert with_headline_rows(HEADLINES, current) == HEADLINES.replace("| `x448` | X448 |", row)
    row = "| `x448` | XC7A2, 50% | none of these | not yet measured | not yet measured |"
    assert with_part_rows(PARTS, current) == PARTS.replace("| `x448` |", row)
    with pytest.raises(karat.InputError, match="row for X449"):
        with_headline_rows(HEADLINES.replace("X448", "X449"), current)
    with pytest.raises(karat.InputError, match="lost its table"):
        with_headline_rows("", current)


@pytest.mark.long
@pytest.mark.probes
def test_a_run_without_synthesis_keeps_the_last_figures(current, tmp_path):
    earlier = of_earlier_rtl(current)
    areas = Areas(Synthesise.NONE, route=False, published=stored(earlier, tmp_path))
    result = Benchmark(areas).run(["x448"], with_multipliers=False)
    plain, never_synthesised = result["builds"]
    [job] = plain["operations"]
    assert plain["area"] == earlier["builds"][0]["area"] | {"stale": True}
    assert (job["cautious_time_us"], job["stale_time"]) == (round(job["cycles"] / 100, 1), True)
    assert never_synthesised["area"] is None
    assert areas.of_multiplier(8, "a * b", plain_subject(8, 8)) == earlier["multipliers"][0]["area"] | {"stale": True}
    assert areas.reused == 0
    # The cheap command must agree with a run, down to the order of the fields.
    assert json.dumps(with_present_marks(result)) == json.dumps(result)


def test_a_synthesis_in_the_cache_replaces_a_stale_figure(current, tmp_path):
    subject = Subject({"m": "module m(input c, d, output logic q); always @(posedge c) q <= d; endmodule"}, "m", "")
    synthesis.measure(subject)
    found = Areas(Synthesise.NONE, route=False, published=stored(current, tmp_path)).of_multiplier(8, "a * b", subject)
    assert (found["ff"], "stale" in found) == (1, False)


def test_synthesising_everything_keeps_the_routes(current, tmp_path):
    areas = Areas(Synthesise.ALL, route=False, published=stored(current, tmp_path))
    assert routed_designs(["x448"], areas) == current["routed"]


def test_an_export_keeps_a_stale_period_and_says_so(current, monkeypatch, tmp_path):
    for is_stale, result in (False, current), (True, with_present_marks(of_earlier_rtl(current))):
        monkeypatch.setattr(clock, "BENCHMARK", stored(result, tmp_path))
        top = karat.export("x448", folder := tmp_path / str(is_stale))
        constraint = (folder / f"{top}.xdc").read_text()
        assert ("-period 10.000" in constraint, "stale" in constraint) == (True, is_stale)


@pytest.fixture
def checkout(tmp_path):
    """With the campaigns of one core only, since hashing the sources of all takes long."""
    for folder in "docs", "results":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "README.md", tmp_path)
    for file in tmp_path / "results/leakage.json", tmp_path / "results/faults.json":
        campaigns = json.loads(file.read_text())
        file.write_text(json.dumps({name: result for name, result in campaigns.items() if result["core"] == "x448"}))
    return tmp_path


@pytest.mark.long
@pytest.mark.parametrize("everything", [pytest.param(False, marks=pytest.mark.probes), True])
def test_one_command_marks_a_checkout_without_measuring(everything, checkout, monkeypatch, capsys):
    """The sources of the other results are generated anew, which takes a minute."""
    monkeypatch.delattr(Benchmark, "run")
    earlier = of_earlier_rtl(BENCH if everything else BENCH | {"parts": [], "boards": [], "multipliers": []})
    stored(earlier, checkout / "results")
    campaigns = of_earlier_rtl(read_results((ROOT if everything else checkout) / "results"))
    unmarked = {name: {key: result[key] for key in result if key != "stale"} for name, result in campaigns.items()}
    (checkout / "results/leakage.json").unlink()
    (checkout / "results/faults.json").write_text(json.dumps(unmarked))

    bench(docs=checkout / "docs", report_only=True)
    printed = capsys.readouterr().out
    assert "estimated (stale: of earlier RTL)" in printed
    assert "(stale cycles)  (stale times)" in printed
    assert json.loads((checkout / "results/bench.json").read_text()) == with_present_marks(earlier)
    assert read_results(checkout / "results") == {name: result | {"stale": True} for name, result in unmarked.items()}
    for page in "README.md", "docs/integration.md", "docs/performance.md":
        assert "(stale)" in (checkout / page).read_text()

    once = contents(checkout)
    monkeypatch.chdir(checkout / "docs")
    bench(docs=Path(), report_only=True)
    assert contents(checkout) == once


def test_a_run_writes_its_result_and_charts_beside_the_docs(checkout, monkeypatch):
    def run(benchmark, cores, **_):
        benchmark.schedules["new-plain"] = {"A job": Schedule(300, [Use("multiplier", 0, 9)], range(10))}
        return BENCH | {"processor": "a new processor"}

    monkeypatch.setattr(Benchmark, "run", run)
    bench(docs=checkout / "docs")
    assert (checkout / "results/plots/schedule-new-plain.png").read_bytes().startswith(b"\x89PNG")
    for file in "results/bench.json", "docs/performance.md":
        assert "a new processor" in (checkout / file).read_text()


def test_a_new_campaign_replaces_only_its_own_result(checkout):
    folder, name = checkout / "results", "faults-x448-plain"
    update_results(folder, {})
    before = read_results(folder)
    new = {key: value for key, value in before[name].items() if key != "stale"} | {"rtl": Target("x448").rtl_hash}
    update_results(folder, {name: new})
    assert read_results(folder) == before | {name: new}
    assert f" | {new['rtl'][:8]} |\n" in (folder / "README.md").read_text()


def test_a_damaged_file_is_not_overwritten(checkout):
    (checkout / "results/faults.json").write_text("<<<<<<<")
    with pytest.raises(karat.InputError, match=r"faults\.json is damaged"):
        update_results(checkout / "results", {})
    assert (checkout / "results/faults.json").read_text() == "<<<<<<<"
