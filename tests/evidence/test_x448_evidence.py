"""The probe, the leakage test and the fault campaign, on the x448 core."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

import karat
from karat._evidence.faults import FaultCampaign
from karat._evidence.groups import parts_of
from karat._evidence.leakage import LeakageTest
from karat._evidence.operations import Workload
from karat._evidence.target import ProbedCore, Target
from karat._evidence.trial import FaultBench, Upset
from karat._sim.probe import ProbedSimulation
from support import x448
from support.cycles import BENCH
from support.port import CLEAR_ALERT, CONTROL, RESULT
from support.store import EMPTY, LOCK, X448_GENERATE, StorePort

pytestmark = [pytest.mark.long, pytest.mark.probes]

PLAIN, PROTECTED = Target("x448"), Target("x448", protected=True)
KEY, U = bytes(range(56)), bytes(range(100, 156))


def name_of(target, module, variable):
    return next(each.name for each in target.build.storage if (each.module, each.variable) == (module, variable))


def bench_on(core, target):
    return FaultBench(core, target, Workload(target.described.operation("x448"), target.described), "test")


def test_the_toggles_are_those_of_the_registers_read_one_by_one():
    # A plain X448 job leaves the entropy service alone.
    groups = [group for part, group in parts_of(PLAIN.build.storage).items() if part != "generator"]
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
    done = cli("leakage", "x448", "--traces", 20, "--json")
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["traces"], result["cycles"], result["left_out"]) == (20, x448.CYCLES, [])
    assert result["max_t"] == result["worst"][0]["t"] > 10
    assert list(result["groups"]) == ["all", "control", "scalar", "operands", "field", "generator"]
    # A plain X448 job leaves the entropy service alone.
    assert result["groups"].pop("generator")["max_t"] == 0
    assert all(group["max_t"] > 4.5 for group in result["groups"].values())
    assert (result["smoke_test"], result["least_shift"]) == (True, 2.01)
    assert result["single_trace_accuracy"] > 0.95
    assert {"u = 0", "u = 1", "u = -1"} < {series["input"] for series in result["series"]}
    assert (tmp_path / "leakage-x448.png").read_text() == "mine"
    assert (tmp_path / result["plot"]).read_bytes().startswith(b"\x89PNG")


def test_the_registers_that_leak_are_named():
    # In cycle 5 the core has not yet touched the key.
    found = LeakageTest(PLAIN, "x448", 20).worst_registers(0, [5, 1000])
    assert max(found[5].values()) == 0
    assert max(found[1000].values()) > 4.5


def test_faults_of_known_effect():
    key = next(each.name for each in PLAIN.build.storage if ".g_slots." in each.name and each.variable == "bytes")
    with ProbedCore(PLAIN) as core:
        bench = bench_on(core, PLAIN)
        last = len(bench.course().lines) - 1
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
    campaign = FaultCampaign(PLAIN, trials=40)
    result = campaign.run()
    assert sum(result["outcomes"].values()) == result["trials"] == 40
    assert result["outcomes"]["unchanged"] > 0 < result["wrong"]
    assert campaign.run() == result
    for case in result["cases"][-2:]:
        assert campaign.replay(case).outcome == case["outcome"]


def test_a_trial_ends_once_its_upset_has_left_no_trace():
    with ProbedCore(PLAIN) as core:
        bench, edges = bench_on(core, PLAIN), core.simulation.edges
        assert bench.run(Upset(name_of(PLAIN, "karat_register_file", "a_o"), 7, 1)).outcome == "unchanged"
        assert core.simulation.edges - edges < bench.edges / 2


def test_the_protected_core_passes_until_it_unmasks_its_result():
    test = LeakageTest(PROTECTED, "x448", 40)
    # The point of small order is the input on which a ladder shows most.
    vars(test)["series"] = [test.series[0], *(each for each in test.series if each.title.endswith("u = 1"))]
    result = test.run().summary()
    assert 0 < result["max_t"] <= 4.5 < result["controls"]["scalar"]
    assert 0.5 < result["single_trace_accuracy"] <= 0.6
    assert len(result["series"]) == 2
    [cycles] = result["left_out"]
    assert cycles["reason"] == "unmasking"
    assert cycles["first"] > result["cycles"] - 200
    assert cycles["max_t"] > 4.5


def test_no_fault_hangs_the_protected_core_or_gets_a_wrong_result_out(cli):
    done = cli("faults", "x448", "--protected", "--trials", 300, "--json")
    result = json.loads(done.stdout)
    assert (result["trials"], result["wrong"], result["hung"], result["cases"]) == (300, 0, 0, [])
    assert {name for name, count in result["outcomes"].items() if count} == {"unchanged", "detected_with_alert"}
    assert all(result["aims"].values())
    assert result["followed_up"]["next_job_right"] == result["followed_up"]["key_cleared"] > 0


def test_the_faults_that_get_through_a_plain_core_are_listed(cli):
    text = cli("faults", "x448", "--trials", 20).stdout
    assert "Some of the upsets that got through:\nwrong  x448, the example: bit" in text
    assert "in 20 trials" in text


def test_a_failed_check_raises_the_alert_and_clears_the_key():
    with ProbedCore(PROTECTED) as core:
        bench = bench_on(core, PROTECTED)
        for module, variable, bit in ("karat_sequencer", "running_q", 0), ("karat_register_file", "last_q", 100):
            # A wide register holds no live value in some cycles.
            trials = (bench.run(Upset(name_of(PROTECTED, module, variable), bit, cycle)) for cycle in range(9000, 9034))
            trial = next(trial for trial in trials if trial.outcome != "unchanged")
            assert (trial.outcome, trial.key_cleared, trial.next_job_right) == ("detected_with_alert", True, True)


@pytest.mark.parametrize("variable", ["job_q", "job_parity_q"])
def test_a_fault_that_shows_only_at_the_finish_is_reported_by_it(variable):
    with ProbedCore(PROTECTED) as core:
        trial = bench_on(core, PROTECTED).run(Upset(name_of(PROTECTED, "karat_status", variable), 0, 9000))
    assert "fault" in trial.error
    assert (trial.outcome, trial.key_cleared, trial.next_job_right) == ("detected_with_alert", True, True)


def test_the_benchmark_of_one_core(cli):
    done = cli("bench", "--core", "x448", "--synthesise", "none", "--json")
    assert done.returncode == 0, done.stderr
    for ours, theirs in zip(json.loads(done.stdout)["builds"], BENCH["builds"][:2], strict=True):
        [job], [published] = ours["operations"], theirs["operations"]
        assert all(job[name] == published[name] for name in ("cycles", "bus_cycles", "multiplier_cycles", "paper"))
        assert job["openssl_us"] > 0
    assert f"{x448.CYCLES:,}" in cli("bench", "--core", "x448", "--synthesise", "none").stdout


@pytest.mark.parametrize("target", [PLAIN, PROTECTED], ids=["plain", "protected"])
def test_no_upset_during_a_generation_leaves_a_key_with_another_public_half(target):
    slots = next(each for each in target.build.storage if ".g_slots." in each.name and each.variable == "bytes")
    registers, outcomes = name_of(target, "karat_register_file", "registers"), set()
    with ProbedCore(target) as core:
        port, cycles = StorePort(core.simulation), core.key_generate(1, "x448").cycles
        # The last is a bit of the key, between its two uses.
        upsets = [(registers, 452 * at + 9, cycles * (1 + 2 * (at % 2)) // 4) for at in range(6)]
        for name, bit, cycle in *upsets, (slots.name, 8 * (slots.words // 4 + 2), cycles * 9 // 20):
            port.start(X448_GENERATE, 1)
            port.pins.tick(cycle)
            core.simulation.flip(name, bit)
            outcomes.add(outcome := port.wait().outcome)
            port.put(CONTROL, CLEAR_ALERT)
            if outcome == "ok":
                assert port.get_bytes(RESULT, 56) == core.key_public(1).public
            else:
                assert (port.key(1), port.refusal(RESULT)) == (EMPTY, "no_result")
    assert outcomes - {"ok"} == {"fault" if target.protected else "bad_pair"}


def test_a_fault_erases_every_key_and_changes_no_lock():
    locks = [each.name for each in PROTECTED.build.storage if each.variable == "locked_q"]
    with ProbedCore(PROTECTED) as core:
        port = StorePort(core.simulation)
        port.load(1, "x448", KEY)
        port.run(LOCK, 1)
        for name in locks:
            port.load(2, "x448", KEY)
            core.simulation.flip(name, 0)
            port.pins.tick(4)
            assert (port.wait().outcome, core.simulation.alert) == ("fault", True)
            assert [port.key(slot) for slot in range(4)] == [EMPTY._replace(locked=slot == 1) for slot in range(4)]
            port.put(CONTROL, CLEAR_ALERT)
    assert len(locks) == 8
