"""The probe, the leakage test and the fault campaign, on the x448 core. One file, as they share its simulators."""

import json
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

import karat
from karat._evidence import chunks
from karat._evidence.faults import FaultBench, FaultCampaign, Upset
from karat._evidence.groups import PARTS, part_of
from karat._evidence.leakage import LeakageTest
from karat._evidence.target import ProbedCore, Target
from karat._sim.probe import ProbedSimulation
from support import x448
from support.cycles import BENCH

PLAIN, PROTECTED = Target("x448"), Target("x448", protected=True)
KEY, U = bytes(range(56)), bytes(range(100, 156))


def name_of(target, module, variable):
    return next(each.name for each in target.build.storage if (each.module, each.variable) == (module, variable))


def test_the_toggles_are_those_of_the_registers_read_one_by_one():
    groups = [[each for each in PLAIN.build.storage if part_of(each) == part] for part in PARTS]
    cycles = [*range(60), 200]
    with ProbedCore(PLAIN) as core:
        simulation = core.simulation
        watch = simulation.watch(groups, cycles)
        simulation.drive("x448_set_key", KEY)
        with simulation.armed():
            toggles = simulation.count(watch)
            simulation.drive("x448_start", U)
            first, states = simulation.cycles, []
            while simulation.cycles < 202:
                states.append([[simulation.peek(each.name) for each in group] for group in groups])
                simulation.tick()
    expected = {
        cycle: [sum((a ^ b).bit_count() for a, b in zip(*pair, strict=True)) for pair in zip(*change, strict=True)]
        for cycle, change in enumerate(pairwise(states), first)
    }
    assert first < 10
    assert toggles[first:].tolist() == [expected[cycle] for cycle in cycles[first:]]
    assert toggles.sum(axis=0).all()


def test_a_register_that_the_simulator_lacks_is_an_error():
    build = PLAIN.build
    with pytest.raises(karat.ToolError, match="lacks the register u_missing"):
        ProbedSimulation(replace(build, storage=(*build.storage, replace(build.storage[0], name="u_missing.q"))))


def test_the_plain_core_leaks_and_no_plot_is_overwritten(cli, tmp_path):
    (tmp_path / "leakage-x448.png").write_text("mine")
    done = cli("leakage", "x448", "--traces", 40, "--json")
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["traces"], result["cycles"], result["left_out"]) == (40, x448.CYCLES, [])
    assert result["max_t"] == result["worst"][0]["t"] > 10
    assert all(group["max_t"] > 4.5 for group in result["groups"].values())
    assert (tmp_path / "leakage-x448.png").read_text() == "mine"
    assert (tmp_path / result["plot"]).read_bytes().startswith(b"\x89PNG")


def test_the_registers_that_leak_are_named():
    # In cycle 5 the core has not yet touched the key.
    found = LeakageTest(PLAIN, "x448", 20).worst_registers([5, 1000])
    assert max(found[5].values()) == 0
    assert max(found[1000].values()) > 4.5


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


def test_faults_of_known_effect():
    key = name_of(PLAIN, "karat_memory", "bytes")
    with ProbedCore(PLAIN) as core:
        bench = FaultBench(core, PLAIN, "x448", "test")
        last = len(bench.lines) - 1
        for upset, outcome in [
            (Upset(key, 5, 9000), "wrong"),
            (Upset(name_of(PLAIN, "karat_sequencer", "running_q"), 0, 9000), "hung"),
            # Clamping ignores this bit of the key, and the ladder is done with the next one.
            (Upset(key, 0, 0), "unchanged"),
            (Upset(key, 8 * 13, 9000), "unchanged"),
            (Upset(key, 8 * 13, 0), "wrong"),
            (Upset(name_of(PLAIN, "karat_job_control", "released_o"), 0, last), "detected_without_alert"),
        ]:
            trial = bench.run(upset)
            assert (trial.outcome, trial.alert) == (outcome, False), upset
    assert (trial.key_cleared, trial.next_job_right) == (False, True)


def test_the_cases_of_a_campaign_can_be_replayed():
    campaign = FaultCampaign(PLAIN, "x448", 30)
    result = campaign.run()
    assert sum(result["outcomes"].values()) == 30
    assert result["outcomes"]["unchanged"] > 0 < result["outcomes"]["wrong"]
    assert len(result["cases"]) == 30 - result["outcomes"]["unchanged"]
    for case in result["cases"][-2:]:
        assert campaign.replay(case).outcome == case["outcome"]


def test_the_protected_core_passes_until_it_unmasks_its_result():
    result = LeakageTest(PROTECTED, "x448", 60).run().summary()
    assert 0 < result["max_t"] <= 4.5
    [cycles] = result["left_out"]
    assert cycles["reason"] == "unmasking"
    assert cycles["first"] > result["cycles"] - 200
    assert cycles["max_t"] > 4.5


@pytest.mark.long
def test_the_protected_core_fails_without_its_blinding():
    result = LeakageTest(replace(PROTECTED, blinding=False), "x448", 60).run().summary()
    assert result["groups"]["control"]["max_t"] > 4.5


@pytest.mark.parametrize("aimed", [False, True])
def test_no_fault_hangs_the_protected_core_or_gets_a_wrong_result_out(aimed):
    result = FaultCampaign(PROTECTED, "x448", 50, aimed).run()
    assert {name for name, count in result["outcomes"].items() if count} == {"unchanged", "detected_with_alert"}
    assert result["next_jobs_right"] == result["next_jobs"]


def test_a_failed_check_raises_the_alert_and_clears_the_key():
    with ProbedCore(PROTECTED) as core:
        bench = FaultBench(core, PROTECTED, "x448", "test")
        for module, variable, bit in ("karat_sequencer", "running_q", 0), ("karat_register_file", "last_q", 100):
            # A wide register holds no live value in some cycles.
            trials = (bench.run(Upset(name_of(PROTECTED, module, variable), bit, cycle)) for cycle in range(9000, 9034))
            trial = next(trial for trial in trials if trial.outcome != "unchanged")
            assert (trial.outcome, trial.key_cleared, trial.next_job_right) == ("detected_with_alert", True, True)


@pytest.mark.parametrize("variable", ["job_q", "job_parity_q"])
def test_a_fault_that_shows_only_at_the_finish_is_reported_by_it(variable):
    with ProbedCore(PROTECTED) as core:
        trial = FaultBench(core, PROTECTED, "x448", "test").run(
            Upset(name_of(PROTECTED, "karat_port", variable), 0, 9000)
        )
    assert "fault" in trial.error
    assert (trial.outcome, trial.key_cleared, trial.next_job_right) == ("detected_with_alert", True, True)


def test_the_benchmark_of_one_core(cli):
    """Here, as it needs the same simulators."""
    done = cli("bench", "--core", "x448", "--synthesise", "none", "--json")
    assert done.returncode == 0, done.stderr
    for ours, theirs in zip(json.loads(done.stdout)["builds"], BENCH["builds"][:2], strict=True):
        [job], [published] = ours["operations"], theirs["operations"]
        assert all(job[name] == published[name] for name in ("cycles", "bus_cycles", "multiplier_cycles", "paper"))
        assert job["openssl_us"] > 0
    assert f"{x448.CYCLES:,}" in cli("bench", "--core", "x448", "--synthesise", "none").stdout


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


def test_the_published_files(tmp_path):
    options = "--core", "x448", "--build", "plain", "--traces", "30", "--faults", "4", "--output", tmp_path
    done = subprocess.run([sys.executable, "-m", "karat._evidence", *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    name = "leakage-x448-plain-x448"
    leakage = json.loads((tmp_path / "leakage.json").read_text())[name]
    assert (leakage["rtl"], leakage["traces"]) == (PLAIN.rtl_hash, 30)
    page = (tmp_path / "README.md").read_text()
    assert f"| `x448` | plain | `x448` | 30 | {x448.CYCLES:,} | {leakage['max_t']:,.2f} |" in page
    assert "| `x448` | plain | `x448` | aimed | 4 |" in page
    assert (tmp_path / f"plots/{name}.png").exists()

    (tmp_path / "leakage.json").write_text(json.dumps({name: leakage | {"rtl": "of other sources"}}))
    done = subprocess.run([sys.executable, "-m", "karat._evidence", *options], capture_output=True, text=True)
    assert ("Simulating" in done.stderr, "Injecting" in done.stderr) == (True, False)
    assert (tmp_path / "README.md").read_text() == page
