"""What the compiler refuses, and the nearest thing that it accepts."""

import json
from dataclasses import replace

import pytest

from karat._generated.registers import Operation, Outcome, Window
from karat._microcode.compiler import Firmware, Job, compile_firmware
from karat._microcode.hazards import check_hazards
from karat._microcode.ir import Block, Buffer, Loop, Space, walk
from karat._microcode.isa import CompileError
from karat._microcode.isa import Opcode
from karat._microcode.services import absorb, seed_generator, squeeze
from karat._microcode.solver import ScheduleBook
from karat._programs.checks import WITNESS
from karat._programs.cores import FIRMWARE
from karat._programs.field448 import FAST
from support import ROOT

KEY = Buffer(name="key", size=56, secret=True, window=Window.KEY)
INPUT = Buffer(name="input", size=56, secret=False, window=Window.OPERAND0)
OUTPUT = Buffer(name="output", size=56, secret=False, window=Window.RESULT0)
SCHEDULES = (ROOT / "src/karat/_programs/generated/schedules.json").read_text()


def compiled(formula, target=FAST):
    return compile_firmware(Firmware(target, [KEY, INPUT, OUTPUT, WITNESS], {Operation.X448: Job(formula)}))


def refusal(formula, target=FAST):
    with pytest.raises(CompileError) as caught:
        compiled(formula, target)
    return str(caught.value)


def output(program, value):
    program.store(OUTPUT, (value * 1).reduced().declassified())


def through_a_loop(program, source):
    """The source reaches the first variable only in the third round."""
    zero = program.constant(0)
    return program.repeat(5, lambda _, state: (state[1], state[2], program.load(source)), (zero, zero, zero))[
        0
    ].is_odd()


def square(value):
    return value.square().reduced()


CONDITIONS = {
    "bit": lambda program, source: program.bit(source, 3),
    "logic": lambda program, source: program.bit(INPUT, 0) ^ ~program.bit(source, 3),
    "arithmetic": lambda program, source: (program.load(INPUT) * program.load(source)).reduced().is_zero(),
    "choice": lambda program, source: program.bit(source, 0).choose(program.constant(1), program.constant(2)).is_odd(),
    "table": lambda program, source: program.look_up([program.bit(source, 0)], (4, 5))[0].is_odd(),
    "loop": through_a_loop,
    "call": lambda program, source: program.call(square, program.load(source)).is_odd(),
}


@pytest.mark.parametrize("condition", CONDITIONS.values(), ids=CONDITIONS)
def test_a_branch_may_follow_public_values_but_no_secret(condition):
    def branch_on(source):
        return lambda program: program.stop_if(condition(program, source), Outcome.ZERO)

    assert any(line.instruction.op is Opcode.SKIP for line in compiled(branch_on(INPUT)).rom.lines)
    assert refusal(branch_on(KEY)).endswith("the branch depends on a secret")


def test_a_routine_is_secret_only_in_the_calls_that_give_it_a_secret():
    def formula(program):
        output(program, program.call(square, program.load(KEY)))
        program.stop_if(program.call(square, program.load(INPUT)).is_zero(), Outcome.ZERO)

    assert sum(line.text == "call square" for line in compiled(formula).rom.lines) == 2


def test_a_secret_sets_no_loop_count_or_outcome_and_is_not_stored_in_public():
    assert "the loop depends on a secret" in refusal(lambda p: p.repeat(9, lambda _, s: s, (), start=p.load(KEY)))
    assert "the outcome depends on a secret" in refusal(lambda p: p.report(Outcome.OK, when=p.bit(KEY, 0)))
    assert "a secret is stored in output" in refusal(lambda p: p.store(OUTPUT, p.load(KEY)))


def test_python_cannot_branch_on_a_value():
    assert "not known while compiling" in refusal(lambda program: program.bit(INPUT, 0) and None)


def test_a_refusal_names_the_line_of_the_formula():
    def formula(program):
        program.store(OUTPUT, program.load(KEY))

    assert refusal(formula).startswith(f"test_rules.py:{formula.__code__.co_firstlineno + 1}: ")


def test_the_factors_of_a_product_are_bounded():
    def product_of_sums(a_terms, b_terms):
        def formula(program):
            x = program.load(INPUT)
            output(program, sum([x] * (a_terms - 1), x) * sum([x] * (b_terms - 1), x))

        return formula

    compiled(product_of_sums(8, 3))
    compiled(product_of_sums(3, 8))
    assert "factors in" in refusal(product_of_sums(4, 4))
    assert "the result lies in" in refusal(product_of_sums(9, 1))


def test_a_sum_that_grows_in_a_loop_is_refused():
    assert "lies in" in refusal(lambda p: output(p, p.repeat(99, lambda _, x: x + x, p.load(INPUT))))
    assert "grows in every round" in refusal(lambda p: output(p, p.repeat(99, lambda _, x: x + 1, p.load(INPUT))))


def test_only_reduced_values_are_tested_or_stored():
    assert "before it is reduced" in refusal(lambda p: p.stop_if(p.load(INPUT).square().is_zero(), Outcome.ZERO))
    assert "after one subtraction" in refusal(lambda p: p.store(OUTPUT, (p.load(INPUT) - 1).reduced()))
    assert "the stored value lies in" in refusal(lambda p: p.store(OUTPUT, p.load(INPUT) + 1))


def test_memory_accesses_stay_inside_their_buffer():
    def scan(bits):
        def formula(p):
            parity = p.repeat(bits, lambda at, odd: odd ^ p.bit(INPUT, at), p.flag(False))
            p.report(Outcome.OK, when=parity)

        return formula

    compiled(scan(448))
    assert "the bit's position" in refusal(scan(449))
    assert "overrun input" in refusal(lambda p: p.load(INPUT, first_word=10, words=5))


def test_a_product_is_exact_only_where_it_stays_below_p():
    def store_product(a_words, b_words, words):
        def formula(program):
            product = program.load(INPUT, words=a_words) * program.load(INPUT, words=b_words)
            program.store(OUTPUT, product.reduced(), words=words)

        return formula

    compiled(store_product(6, 7, 13))
    assert "the stored value lies in" in refusal(store_product(7, 7, 13))


def test_hashing_takes_no_secret_length_and_gives_a_secret():
    assert "depends on a secret" in refusal(lambda p: absorb(p, INPUT, length=KEY))
    assert "the end of the bytes" in refusal(lambda p: absorb(p, INPUT, first=1, size=56))
    assert "a hash counts as secret" in refusal(lambda p: squeeze(p, OUTPUT))
    assert "the loop depends on a secret" in refusal(lambda p: p.until(lambda: p.bit(KEY, 0)))


def test_the_generator_must_exist_and_be_seeded():
    assert "before it is seeded" in refusal(lambda p: output(p, p.random()), replace(FAST, protected=True))
    assert "only a protected core" in refusal(lambda p: (seed_generator(p), output(p, p.random())))


def test_no_value_lives_across_a_scrub():
    def formula(program):
        x = program.load(INPUT)
        program.scrub()
        output(program, x)

    assert "overwritten before it is read" in refusal(formula, replace(FAST, protected=True))


def test_a_program_that_needs_too_many_registers_is_refused():
    def formula(program):
        powers = [program.load(INPUT)]
        for _ in range(6):
            powers.append(powers[-1].square())
        total = powers[-1]
        for power in powers[::-1]:
            total *= power
        output(program, total)

    compiled(formula, replace(FAST, registers=8))
    assert refusal(formula, replace(FAST, registers=6)) == "the program needs more than 6 registers"


@pytest.fixture
def image():
    return compile_firmware(FIRMWARE["x448"], ScheduleBook(SCHEDULES, may_solve=False))


def ladder(image):
    return next(node for node in walk(image.entries[Operation.X448].body) if isinstance(node, Loop))


def hazard(image):
    with pytest.raises(CompileError) as caught:
        check_hazards(image.entries[Operation.X448], image.numbers, FAST)
    return str(caught.value)


def test_the_hazard_check_finds_a_loop_that_is_a_cycle_short(image):
    ladder(image).body[0].length -= 1
    assert "before it is ready" in hazard(image) or "twice" in hazard(image)


def test_the_hazard_check_finds_a_result_that_is_read_too_soon(image):
    blocks = [node for node in walk(image.entries[Operation.X448].body) if isinstance(node, Block)]
    next(block for block in blocks if len(block.steps) == 1 and block.steps[0].op is Opcode.SQUARE).length -= 1
    assert "read before it is ready" in hazard(image)


def test_the_hazard_check_finds_two_values_in_one_register(image):
    first, second, *_ = (step.dest for step in ladder(image).body[0].steps if step.dest.space is Space.REGISTER)
    image.numbers[second] = image.numbers[first]
    assert "overwritten before it is read" in hazard(image)


def test_a_stored_schedule_is_checked_and_never_silently_replaced():
    rushed = {key: [period - 1, starts] for key, (period, starts) in json.loads(SCHEDULES).items()}
    with pytest.raises(CompileError, match="breaks a dependency"):
        compile_firmware(FIRMWARE["x448"], ScheduleBook(json.dumps(rushed), may_solve=False))
    with pytest.raises(CompileError, match="no stored schedule"):
        compile_firmware(FIRMWARE["x448"], ScheduleBook("{}", may_solve=False))
