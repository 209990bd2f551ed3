"""The benchmark's cycle counts, and how it reuses syntheses."""

import json

import pytest

import karat
from karat._bench.areas import Areas, Synthesise
from karat._bench.schedule import Use, schedule_of
from karat._bench.workloads import Workload, workloads
from karat._evidence.listing import Line
from karat._flow import synthesis
from karat._microcode.isa import Opcode, Service
from karat._spec.datapaths import FAST_448
from karat._spec.operation import Reference
from karat._spec.operations.exchange import X448
from support.cycles import BENCH, published

SLOW = {"weierstrass384", "weierstrass521", "curve448 protected", "mini"}


def as_parameter(build):
    name = build["core"] + " protected" * build["protected"]
    if SLOW & {name, build["core"]}:
        return pytest.param(build, id=name, marks=pytest.mark.long)
    return pytest.param(build, id=name, marks=[pytest.mark.builds] * (name == "fast256 protected"))


@pytest.mark.parametrize("build", list(map(as_parameter, BENCH["builds"])))
def test_the_published_cycles_are_current(build):
    with karat.Core(build["core"], protected=build["protected"], seed=1) as core:
        found = [(workload.title, *workload.run(core)) for workload in workloads(core)]
    assert found == [(job["operation"], job["cycles"], job["bus_cycles"]) for job in build["operations"]]


@pytest.mark.parametrize(
    ("core", "operation", "protected", "most"),
    [
        ("x448", "X448", False, 15_000),
        ("x448", "X448", True, 33_000),
        ("curve448", "Ed448 signing", False, 6_500),
        ("curve448", "Ed448 verification", False, 20_000),
        ("curve448-compact", "Ed448 signing", False, 46_000),
        ("curve448-compact", "Ed448 signing", True, 438_000),
        ("curve448-compact", "Ed448 verification", False, 300_000),
        ("weierstrass256", "P-256 multiplication", False, 15_000),
        ("weierstrass256", "P-224 signing", False, 9_000),
        ("weierstrass256", "P-256 signing", False, 9_000),
        ("weierstrass256", "P-256 signing, by the ladder", False, 22_000),
        ("weierstrass256", "P-256 signing", True, 75_000),
        ("weierstrass256", "P-256 verification", False, 20_000),
        ("mini", "P-256 multiplication", False, 600_000),
        ("mini", "P-256 signing", False, 650_000),
        ("mini", "P-256 verification", False, 650_000),
        ("mini", "X25519", False, 460_000),
        ("mini", "Ed25519 signing", False, 250_000),
        ("mini", "Ed25519 verification", False, 600_000),
    ],
)
def test_the_cycles_stay_within_their_limits(core, operation, protected, most):
    assert published(core, operation, protected) <= most


def test_a_wrong_answer_is_no_measurement(x448_core, monkeypatch):
    monkeypatch.setitem(vars(X448), "oracle", lambda _: Reference({"u": bytes(56)}, print))
    with pytest.raises(karat.CoreError, match="OpenSSL disagrees"):
        Workload("X448", X448, X448.example_on(None)).run(x448_core)


def test_a_schedule_follows_the_lines_and_cuts_the_waits_for_the_host():
    ops = Opcode.SERVICE, Opcode.SQUARE, Opcode.ADD, Opcode.LOOP, Opcode.HALT
    lines = [Line(at, "job", op, None if at else Service.RECEIVE, "", None) for at, op in enumerate(ops)]
    course = [0] * 9 + [1, 1, 2, 3, 3] * 2 + [4]
    found = schedule_of([lines[address] for address in course], 14, FAST_448)
    assert (found.cycles, found.multiplier_cycles, found.busiest_round) == (14, 4, range(3, 8))
    assert found.uses[:4] == [Use("services", 0, 3), Use("multiplier", 4, 2), Use("adder", 5, 1), Use("jumps", 6, 2)]


def test_a_published_synthesis_is_reused_only_for_the_same_sources(monkeypatch, tmp_path):
    def subject(bits):
        text = (
            f"module m(input c, input [{bits}:1] d, output logic [{bits}:1] q); always @(posedge c) q <= d; endmodule"
        )
        return synthesis.Subject({"m": text}, "m", "a register")

    monkeypatch.setattr(synthesis, "cache_folder", lambda part: tmp_path / part)
    stored = {"key": synthesis.entry_of(subject(2)).stem, "ff": 99}
    (file := tmp_path / "bench.json").write_text(
        json.dumps({"builds": [{"core": "m", "protected": False, "area": stored}]})
    )
    quick = Areas(Synthesise.NONE, route=False, published=file)
    assert (quick.estimated(subject(2)), quick.estimated(subject(3)), quick.reused) == (stored, None, 1)
    assert Areas(Synthesise.STALE, route=False, published=file).estimated(subject(2)) == stored
    assert Areas(Synthesise.ALL, route=False, published=file).estimated(subject(2))["ff"] == 2


def test_bad_options(refused_in_process):
    assert "did you mean 'x448'" in refused_in_process("bench", "--core", "x449")
    assert "not the docs folder" in refused_in_process("bench", "--docs", ".")
    assert "needs every core" in refused_in_process("bench", "--docs", ".", "--core", "x448")
    assert "measures nothing" in refused_in_process("bench", "--report-only", "--route")
