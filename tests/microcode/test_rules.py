"""What the compiler refuses, and the nearest thing that it accepts."""

import json
from dataclasses import replace

import pytest

from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.datapath import Montgomery
from karat._microcode.firmware import Firmware, Job
from karat._microcode.hazards import check_hazards
from karat._microcode.ir import Buffer, Loop, Space, reachable, walk
from karat._microcode.isa import CompileError, Opcode
from karat._microcode.model import Model
from karat._microcode.residues import set_exact_products
from karat._microcode.services import absorb, fill_with_entropy, seed_generator, squeeze
from karat._microcode.shuffle import Shuffle
from karat._microcode.solver import ScheduleBook
from karat._programs.checks import agreed, fill_checked, store_checked
from karat._programs.protected.masking import exposes
from karat._spec.build import SCHEDULES, Build
from karat._spec.datapaths import FAST_448 as FAST
from karat._spec.datapaths import montgomery
from karat._spec.operations.exchange import X448
from support.firmware import entry_of, firmware_of, windows_of

KEY, INPUT, OUTPUT = Window.KEY, Window.OPERAND0, Window.RESULT0
WINDOWS = dict.fromkeys((KEY, INPUT, OUTPUT), 56)


def compiled(formula, datapath=FAST, protected=False, windows=WINDOWS):
    return compile_firmware(firmware_of(datapath, windows, {1: formula}, protected))


def refusal(*arguments, **options):
    with pytest.raises(CompileError) as caught:
        compiled(*arguments, **options)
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
    assert "a secret is stored in result0" in refusal(lambda p: p.store(OUTPUT, p.load(KEY)))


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
    assert "overrun operand0" in refusal(lambda p: p.load(INPUT, first_word=10, words=5))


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
    assert "before it is seeded" in refusal(lambda p: output(p, p.random()), protected=True)
    assert "only a protected core" in refusal(lambda p: (seed_generator(p), output(p, p.random())))


def test_no_value_lives_across_a_scrub():
    def formula(program):
        x = program.load(INPUT)
        program.scrub()
        output(program, x)

    assert "overwritten before it is read" in refusal(formula, protected=True)


def test_a_routine_that_unmasks_leaves_nothing_to_its_caller():
    # Its values would go on toggling in the pipeline after it has returned.
    def release(program):
        output(program, program.load(INPUT))

    routines = reachable(compiled(lambda p: p.call(exposes("unmasking")(release), p), protected=True).entries)
    (exposed,) = (each for each in routines if each.exposes)
    assert exposed.body[-1].routine.name == "scrub"

    load = exposes("unmasking")(lambda p: p.load(INPUT))
    assert "overwritten before it is read" in refusal(lambda p: output(p, p.call(load, p)), protected=True)


def shuffling(use):
    """`use` takes a choice of one bit, and a value from which to make entries."""

    def formula(program):
        seed_generator(program)
        x = program.load(INPUT)
        output(program, use(Shuffle.by_bits(program, KEY, 5), x))

    return formula


def read_late(swap, x):
    first, _ = swap.of(x + 1, x + 2)
    Shuffle.by_bits(swap.program, KEY, 6)
    return first + 1


def used_twice(swap, x):
    entry = x + 1
    return (entry * x) + swap.of(entry, x + 2)[0]


def test_a_shuffled_entry_can_be_added():
    assert compiled(shuffling(lambda swap, x: swap.of(x + 1, x + 2)[0] + 1), protected=True)


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda swap, x: swap.of(x + 1)[0] + 1, "needs 2 entries"),
        (lambda swap, x: swap.of(x, x + 1)[0] + 1, "only a new sum or product"),
        (used_twice, "which nothing else uses"),
        (lambda swap, x: -swap.of(x + 1, x + 2)[0], "may only be added or multiplied"),
        (read_late, "after the next shuffle"),
        (lambda swap, x: Shuffle.by_bits(swap.program, KEY, *range(9)), "a shuffle takes 1 to"),
    ],
)
def test_a_shuffle_that_would_show_or_lose_its_choice_is_refused(use, cause):
    assert cause in refusal(shuffling(use), protected=True)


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


def compiled_x448(protected):
    return compile_firmware(Build.of("x448", protected).firmware, ScheduleBook(SCHEDULES.read_text(), may_solve=False))


@pytest.fixture
def image():
    return compiled_x448(protected=False)


def nodes(image):
    return [node for routine in reachable([entry_of(image, X448.code)]) for node in walk(routine.body)]


def ladder(image):
    return next(node for node in nodes(image) if isinstance(node, Loop))


def hazard(image):
    with pytest.raises(CompileError) as caught:
        check_hazards(entry_of(image, X448.code), image.numbers, FAST)
    return str(caught.value)


def test_the_hazard_check_finds_a_loop_that_is_a_cycle_short(image):
    ladder(image).body[0].length -= 1
    assert "before it is ready" in hazard(image) or "twice" in hazard(image)


def test_the_hazard_check_finds_a_result_that_is_read_too_soon():
    image = compiled_x448(protected=True)
    blocks = [node.body[0] for node in nodes(image) if isinstance(node, Loop)]
    squaring = next(block for block in blocks if [step.op for step in block.steps] == [Opcode.SQUARE])
    squaring.starts, squaring.length = [0], squaring.length - 1
    assert "read before it is ready" in hazard(image)


def test_the_hazard_check_finds_two_values_in_one_register(image):
    first, second, *_ = (step.dest for step in ladder(image).body[0].steps if step.dest.space is Space.REGISTER)
    image.numbers[second] = image.numbers[first]
    assert "overwritten before it is read" in hazard(image)


def test_a_stored_schedule_is_checked_and_never_silently_replaced():
    rushed = {key: [period - 1, starts] for key, (period, starts) in json.loads(SCHEDULES.read_text()).items()}
    with pytest.raises(CompileError, match="breaks a dependency"):
        compile_firmware(Build.of("x448").firmware, ScheduleBook(json.dumps(rushed), may_solve=False))


def test_without_the_solver_a_new_loop_keeps_a_slower_schedule(image):
    book = ScheduleBook("{}", may_solve=False)
    slower = compile_firmware(Build.of("x448").firmware, book)
    assert book.misses > 0
    assert ladder(slower).body[0].length > ladder(image).body[0].length


def nothing(program):
    program.report(Outcome.OK)


def test_a_code_is_used_once_and_fits_a_command():
    def with_codes(*codes):
        return compile_firmware(Firmware(FAST, [Job(f"job{at}", code, nothing, {}) for at, code in enumerate(codes)]))

    assert len(with_codes(*range(1, 48), 255).entries) == 51
    for codes, cause in (
        ((15, 15), "the same code"),
        ((0,), "from 1 to 255"),
        ((256,), "from 1 to 255"),
        (range(1, 50), "room for 48"),
    ):
        with pytest.raises(CompileError, match=cause):
            with_codes(*codes)


def test_the_memory_has_a_limit():
    def using(words):
        return lambda program: program.store(
            Buffer(name="big", size=4 * words, secret=True), program.constant(0), words=1
        )

    assert compiled(using(2048), windows={}).memory_words == 2048
    assert refusal(using(2049), windows={}) == "the buffers take 2,049 words, and the memory has at most 2,048"


@pytest.mark.long
def test_the_constants_have_a_limit():
    def using(count):
        def formula(program):
            for value in range(count):
                program.store(OUTPUT, program.constant(value), words=1)
                program.wait()

        return formula

    assert len(compiled(using(4096)).rom.constants) == 4096
    assert refusal(using(4097)) == "the program has 4,097 constants, and a ROM has room for 4,096"


def test_the_instructions_have_a_limit():
    assert "instructions, and a ROM has room for 16,384" in refusal(lambda program: program.wait(64 * 16384))


def test_every_field_of_an_instruction_has_a_limit():
    def with_stride(stride):
        return lambda p: p.report(
            Outcome.OK, when=p.repeat(2, lambda at, odd: odd ^ p.bit(INPUT, at), p.flag(False), stride)
        )

    compiled(with_stride(63))
    assert refusal(with_stride(64)) == "job1: LOOP has no room for b = 64"
    assert "a counter cannot hold 4096" in refusal(lambda program: program.counter(4096))


@pytest.mark.parametrize(
    "windows", [{KEY: 129}, {OUTPUT: 129}, {Window.OPERAND7: 129}, {INPUT: 129, Window.OPERAND1: 4}], ids=str
)
def test_a_window_may_not_run_into_another(windows):
    compiled(nothing, windows={INPUT: 129, Window.OPERAND2: 4})
    assert "run into another window" in refusal(nothing, windows=windows)


def test_entropy_fills_whole_words_and_an_outcome_has_eight_bits():
    def drawing(size):
        return lambda program: fill_with_entropy(program, Buffer(name="drawn", size=size, secret=True))

    compiled(drawing(56))
    assert "whole words" in refusal(drawing(57))
    compiled(lambda program: program.report(255))
    assert "an outcome has 8 bits" in refusal(lambda program: program.report(257))


@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize(
    "core",
    ["x448", pytest.param("curve448", marks=pytest.mark.long), pytest.param("weierstrass256", marks=pytest.mark.long)],
)
def test_formulas_still_compile_beside_an_operation_with_longer_results(core, protected):
    firmware = Build.of(core, protected).firmware
    wide = Job("wide", 99, nothing, {Window.RESULT0: 64, Window.RESULT1: 64})
    compile_firmware(replace(firmware, jobs=[*firmware.jobs, wide]))


def test_a_result_shows_nothing_of_another_operations_longer_one():
    jobs = [Job("short", 1, lambda p: output(p, p.load(INPUT)), WINDOWS), Job("wide", 2, nothing, {OUTPUT: 128})]
    image = compile_firmware(Firmware(FAST, jobs))
    buffers = windows_of(image)
    model = Model(FAST.field.modulus, {buffers[INPUT]: 7, buffers[OUTPUT]: 2**1024 - 1})
    model.run(entry_of(image, 1))
    assert model.cells[buffers[OUTPUT]] == 7


def test_a_formula_uses_only_the_windows_of_its_description():
    assert "has no field in OPERAND1" in refusal(lambda program: program.load(Window.OPERAND1))
    assert "only a RESULT window" in refusal(lambda program: program.report(Outcome.OK, release=[INPUT]))


def test_a_shared_routine_keeps_to_the_windows_of_every_caller():
    def load(program):
        return program.load(INPUT)

    def with_second(windows):
        jobs = [
            Job(f"job{code}", code, lambda p: output(p, p.call(load, p)), each)
            for code, each in ((1, WINDOWS), (2, windows))
        ]
        return compile_firmware(Firmware(FAST, jobs))

    with_second(WINDOWS)
    for windows, cause in ({OUTPUT: 56}, "no field in OPERAND0"), ({INPUT: 32, OUTPUT: 56}, "compiled for 56 bytes"):
        with pytest.raises(CompileError, match=cause):
            with_second(windows)


def test_a_datapath_runs_only_what_it_has():
    assert "lacks the unit HASH" in refusal(lambda p: absorb(p, INPUT), montgomery(256))
    with pytest.raises(CompileError, match="x448 computes in another field"):
        X448.job_on(montgomery(256), protected=False)
    with pytest.raises(CompileError, match="computes in another field"):
        replace(X448, field=Montgomery).job_on(FAST, protected=False)
    for change in {"registers": 128}, {"sum_latency": 7}, {"pipeline": replace(FAST.pipeline, jump=1)}:
        with pytest.raises(CompileError):
            replace(FAST, **change)


def test_a_description_is_checked():
    for change in {"code": 48}, {"code": 0}, {"key": None}, {"known_answers": ()}:
        with pytest.raises(CompileError, match="x448"):
            replace(X448, **change)


TWICE = {
    "agreed": lambda p, compute: p.report(Outcome.OK, when=agreed(p, lambda: compute().is_zero())),
    "store_checked": lambda p, compute: store_checked(p, OUTPUT, compute),
    "fill_checked": lambda p, compute: fill_checked(p, lambda: p.store(OUTPUT, compute()), OUTPUT),
}


@pytest.mark.parametrize("twice", TWICE.values(), ids=TWICE)
def test_a_formula_that_runs_twice_sets_its_own_modulus(twice):
    def product(program):
        return program.load(INPUT) * 3

    def job(prepare):
        def compute(program):
            prepare(program)
            return program.call(product, program)

        def formula(program):
            set_exact_products(program)
            twice(program, lambda: compute(program))

        return formula

    options = {"datapath": montgomery(256), "protected": True, "windows": dict.fromkeys(WINDOWS, 32)}
    for prepare in set_exact_products, lambda p: p.call(set_exact_products, p):
        compiled(job(prepare), **options)
    for prepare in lambda _: None, lambda p: p.only_if(p.bit(INPUT, 0), lambda: set_exact_products(p)):
        assert refusal(job(prepare), **options).endswith("must set its own modulus")
