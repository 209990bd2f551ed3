"""Each test takes one defence out of a protected core. A campaign that is told nothing of it must find the gap.

The last gap takes a campaign too long to find, so that test aims its own upsets.
"""

import inspect
import textwrap
from functools import cached_property
from itertools import product, takewhile

import pytest

from karat._evidence.faults import FaultCampaign
from karat._evidence.leakage import LeakageTest
from karat._evidence.operations import Workload
from karat._evidence.target import ProbedCore, Target
from karat._evidence.trial import FaultBench, Upset
from karat._microcode import residues
from karat._microcode.isa import WORD_BITS, Opcode
from karat._programs.eddsa import ED448
from karat._programs.edwards_multiples import Multiples
from karat._programs.protected import comb, ecdsa, eddsa, exchange, weierstrass
from karat._programs.protected.random_model import random_factor
from karat._programs.protected.weierstrass import Projective
from karat._rtl.sources import build_sources
from karat._spec import build

pytestmark = pytest.mark.long


class WithoutTwinsInTheRegisterFile(Target):
    @cached_property
    def _sources(self):
        sources, name = build_sources(self.described), "karat_register_file"
        assert sources[name].count(".Protected(Protected)") == 1
        return sources | {name: sources[name].replace(".Protected(Protected)", ".Protected(1'b0)")}


@pytest.fixture
def rewrite(monkeypatch):
    """Replaces a piece of a formula's source, for all who hold the formula."""

    def replace(formula, old, new):
        source, defined = textwrap.dedent(inspect.getsource(formula)), {}
        assert source.count(old) == 1
        exec(source.replace(old, new), dict(formula.__globals__), defined)
        monkeypatch.setattr(formula, "__code__", defined[formula.__name__].__code__)

    # A whole core would take its ROM from the checked-in files.
    monkeypatch.setattr(build.Build, "is_whole", False)
    build._compiled.cache_clear()
    yield replace
    build._compiled.cache_clear()


def wrong_cases(kind, core, operation, trials):
    result = FaultCampaign(kind(core, protected=True), operation, trials=trials).run()
    return [case for case in result["cases"] if case["outcome"] == "wrong"]


def test_a_comb_that_skips_a_negation(rewrite, monkeypatch):
    monkeypatch.setattr(comb, "_digit", ED448.multiples._digit, raising=False)
    rewrite(
        comb.base_multiple,
        """digit = Shuffle.by_bits(program, digits, *(position + tooth for tooth in teeth))
            entry, mask = _look_up(curve.field, digit, tables, mask)""",
        "entry = _digit(program, digits, [position + tooth for tooth in teeth], tables)",
    )
    cases = wrong_cases(WithoutTwinsInTheRegisterFile, "curve448", "ed448_sign", 6000)
    assert any("u_registers.u_control" in case["register"] for case in cases)


def ladder_that_copies_its_choice(self, program, kind):
    field = self.curve.field_p(program, kind)
    apart, _, a, four_b = self._model.load(field)

    def choose(flag, when_set, when_clear):
        return Projective(*map(flag.choose, when_set, when_clear))

    def step(position, state):
        double, total, last_bit = state
        bit = program.bit(self.scalar, position)
        chosen = choose(bit ^ last_bit, total, double)
        (x, z), factor = weierstrass._sum(double, total, apart, a, four_b), random_factor(field)
        return weierstrass._doubled(chosen, a, four_b), Projective(x * factor, z * factor), bit

    infinity, z = Projective(random_factor(field), kind.of(program.constant(0))), random_factor(field)
    start = infinity, Projective(apart * z, z), program.flag(False)
    double, total, bit = program.repeat(WORD_BITS * self.scalar.words, step, start)
    model, factor = self._model.load(field), self._model.factor(field)
    return weierstrass._with_y(field, model, factor, choose(bit, total, double), choose(bit, double, total))


def test_a_ladder_that_skips_the_write_of_a_choice(rewrite, monkeypatch):
    monkeypatch.setattr(weierstrass.ProtectedWeierstrass, "_ladder", ladder_that_copies_its_choice)
    rewrite(weierstrass._with_y, "check(~(special ^ (infinite | high.z.is_zero())))", "pass")
    cases = wrong_cases(WithoutTwinsInTheRegisterFile, "weierstrass256", "point_mul", 4000)
    assert any("u_registers.u_control" in case["register"] for case in cases)


def decided_once(name):
    call = f"program.call({name}, program)"
    return f"agreed(program, lambda: {call})", call


def test_a_point_of_zeros_that_equals_any_other(rewrite):
    rewrite(eddsa.ProtectedEddsa.verify, *decided_once("decide"))
    rewrite(Multiples.equation_holds, "equal & ~is_zero(z * r_z)", "equal")
    cases = wrong_cases(Target, "curve448", "ed448_verify", 2000)
    assert any(case["input"] == "R is neutral and S = 0" and case["aim"] == "special value" for case in cases)


def test_a_range_that_is_checked_once(rewrite):
    rewrite(ecdsa.verify, *decided_once("_decide"))
    cases = wrong_cases(Target, "weierstrass256", "ecdsa_verify", 2000)
    assert any(case["input"] == "s + n" and case["routine"] == "_require_scalar" for case in cases)


def test_a_symbol_whose_sign_is_computed_once(rewrite):
    rewrite(exchange.ProtectedExchange._is_on_twist, "agreed(program, decide)", "decide()")
    assert any(case["aim"] == "special value" for case in wrong_cases(Target, "x448", "x448", 2000))


def test_an_inverse_whose_sign_rests_on_one_bit(rewrite):
    assert not wrong_cases(Target, "fast256", "ed25519_sign", 500)
    rewrite(residues.with_sure_sign, "value.program.protected", "False")
    build._compiled.cache_clear()
    assert any("u_divider.f_q" in case["register"] for case in wrong_cases(Target, "fast256", "ed25519_sign", 500))


def test_a_point_at_infinity_that_is_not_checked(rewrite):
    rewrite(weierstrass.ProtectedWeierstrass._ladder, "check(_differ_by(self._model.load(field), low, high))", "pass")
    assert any(case["input"] == "the key n - 1" for case in wrong_cases(Target, "weierstrass256", "point_mul", 16000))


def test_a_ladder_without_its_blinding():
    result = LeakageTest(Target("x448", protected=True, blinding=False), "x448", 60).run().summary()
    assert result["max_t"] > 4.5


def outcomes_at_the_ladders_end(target, seed):
    """From the last choice to the next call, upsets each register's top bit, or its first word in either copy."""
    with ProbedCore(target) as core:
        bench = FaultBench(core, target, Workload(target.described.operation("x25519"), target.described), seed)
        runs = bench.course().runs
        last_choice = max(at for at, run in enumerate(runs) if run.line.op is Opcode.START_SHUFFLE)
        ending = takewhile(lambda run: run.line.op is not Opcode.CALL, runs[last_choice:])
        copies = [each for each in target.build.storage if each.variable in ("registers", "a_words", "b_words")]
        words_each = 256 // WORD_BITS if target.described.core.datapath.is_serial else 1
        upsets = (
            Upset(copy.name, (register * words_each + 1) * copy.width - 1, run.cycle + 1)
            for run, copy, register in product(ending, copies, range(16))
        )
        return {bench.run(upset, thorough=False).outcome for upset in upsets}


@pytest.mark.parametrize(("core", "bits"), [("fast256", None), ("mini", 256)])
def test_a_register_that_its_check_and_its_use_read_differently(rewrite, core, bits):
    def outcomes():
        build._compiled.cache_clear()
        target = Target(core, protected=True, operations=("x25519",), bits=bits)
        # Whether an upset top bit changes a sum depends on the values, so one job is too few.
        return {outcome for seed in "abc" for outcome in outcomes_at_the_ladders_end(target, seed)}

    assert outcomes() == {"unchanged", "detected_with_alert"}
    rewrite(exchange.ProtectedExchange.release_multiple, "rescaled(low, 1)", "low")
    assert "wrong" in outcomes()
