"""The engine and the compiler on other fields and timings, with all that X448 leaves unused."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import karat
from karat._common.interval import Interval
from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.datapath import Datapath, FixedPrime, Product
from karat._microcode.ir import Buffer
from karat._microcode.isa import FIRST_JOB_ENTRY, Opcode, Property, Source
from karat._microcode.model import Model
from karat._spec.datapaths import LUT_ROM_PIPELINE
from support.firmware import entry_of, firmware_of, port_of, windows_of
from support.port import CAPABILITIES, CAPABILITIES2, COMMAND, CYCLES, JOB, KEY, OPERAND, OUTCOMES, RESULT

SCALAR, X, COUNT, OUT = Window.KEY, Window.OPERAND0, Window.OPERAND1, Window.RESULT0
WINDOWS = {SCALAR: 100, X: 7, COUNT: 2, OUT: 12}
SCRATCH = Buffer(name="scratch", size=12, secret=True)
# A shuffle needs the generator, which a service seeds.
ONLY_IN_REAL_CORES = {Opcode.SERVICE, Opcode.SET_LENGTH, Opcode.TEST_COMB}.union(
    {Opcode.INVERT, Opcode.INVERSE_LOW, Opcode.INVERSE_HIGH},
    (op for op in Opcode if op.has(Property.USES_MODULUS | Property.FOLDS | Property.SHUFFLES)),
)
SMALL_FIELD = {"karat_small_field": Path(__file__).with_name("small_field.sv").read_text()}
SQUARES = tuple(n * n for n in range(16))


def small_datapath(modulus, width, sums, short, square, multiply, **pipeline):
    anything = Interval.signed(width)
    return Datapath(
        module="karat_small_field",
        parameters=(
            ("Width", str(width)),
            ("Modulus", f"{width}'d{modulus}"),
            ("SumLatency", str(sums)),
            ("MultiplyLatency", str(multiply)),
            ("MultiplyShortLatency", str(short)),
            ("SquareLatency", str(square)),
        ),
        field=FixedPrime(modulus),
        width=width,
        registers=32,
        sum_latency=sums,
        products={
            Opcode.MULTIPLY: Product(multiply, (0, 1), anything, anything),
            Opcode.MULTIPLY_SHORT: Product(short, (0,), anything, Interval.unsigned(8)),
            Opcode.SQUARE: Product(square, (1,), anything, anything),
        },
        product_range=Interval(0, 2 * modulus - 1),
        pipeline=replace(LUT_ROM_PIPELINE, **pipeline),
        units=frozenset(),
    )


def finish(program, value):
    program.store(OUT, (value * 1).reduced().declassified())
    program.report(Outcome.OK, release=[OUT])


def power(program):
    """x to the scalar, whose length is set at run time."""
    x = program.load(X)

    def step(at, total):
        total = total.square()
        return program.bit(SCALAR, at).choose(total * x, total)

    finish(program, program.repeat(800, step, program.constant(1), start=program.load(COUNT) - 1))


def windowed_power(program):
    powers = [program.constant(1), program.load(X)]
    powers += [powers[1].square(), powers[1].square() * powers[1]]
    table = program.table(powers)

    def step(at, total):
        (entry,) = program.look_up([program.bit(SCALAR, at + 1), program.bit(SCALAR, at)], table)
        return total.square().square() * entry

    finish(program, program.repeat(400, step, powers[0], stride=2))


def sum_of_squares(program):
    def step(at, total):
        (entry,) = program.look_up([program.bit(SCALAR, at + bit) for bit in (3, 2, 1, 0)], SQUARES)
        return (total + entry) * 1

    finish(program, program.repeat(200, step, program.constant(0), stride=4))


def cube(x):
    return x.square() * x


def ninth_and_cube(x):
    cubed = x.program.call(cube, x)
    return x.program.call(cube, cubed), cubed


def calls(program):
    x = program.load(X)
    ninth, cubed = program.repeat(3, lambda _, state: program.call(ninth_and_cube, state[0] + state[1]), (x, x))
    finish(program, ninth - cubed + program.call(cube, -x) + x)


def branches(program):
    x = program.load(X)
    program.stop_if(x.is_zero(), Outcome.ZERO)
    x = program.when(x.is_odd() & ~(x - 1000).is_negative(), lambda x: x * 3 + 1, x)
    program.store(SCRATCH, (x * 1).reduced())
    finish(program, program.load(SCRATCH, words=1) + program.load(SCRATCH, first_word=1, words=1))


def random_formula(seed):
    """Nested loops and branches over values that trade places, to shake out the scheduler and the allocator."""

    def formula(program):
        generator = random.Random(seed)

        def mix(state, depth, at=None):
            values = list(state)
            for _ in range(generator.randrange(3, 9)):
                a, b, c = (generator.choice(values) for _ in range(3))
                position = generator.randrange(40)
                flag = program.bit(SCALAR, position if at is None else at + position)
                options = [
                    lambda a=a, b=b, c=c: (a + b) * (c - 5),
                    lambda a=a, b=b: (a - b).square(),
                    lambda a=a, b=b, flag=flag: flag.choose(a, b),
                    lambda a=a, b=b, flag=flag: (flag | program.bit(SCALAR, 77)).choose(a, -b).square(),
                    lambda a=a: 7 * (9 - a),
                    lambda a=a: program.call(cube, a),
                ]
                values.append(generator.choice(options)())
                if depth and generator.random() < 0.3:
                    some = tuple(generator.sample(values, 3))
                    if generator.random() < 0.7:
                        values += program.repeat(generator.randrange(1, 4), lambda at, s: mix(s, depth - 1, at), some)
                    else:
                        values += program.when(program.bit(X, position), lambda s: mix(s, depth - 1), some)
            return values[-1], generator.choice(values), generator.choice(state)

        x = program.load(X)
        a, b, c = program.repeat(2, lambda at, state: mix(state, 2, at), (x, x.square(), program.constant(3)))
        finish(program, a * 2 + b * 3 + c)

    formula.__name__ = f"random_{seed}"
    return formula


FORMULAS = [power, windowed_power, sum_of_squares, calls, branches, *map(random_formula, range(9))]
# Both ends of each capabilities register, and of the eight bits of a command.
CODES = [1, 15, 16, 47, 48, 128, 255, *range(2, 9)]


class Bench:
    def __init__(self, datapath):
        self.modulus = datapath.field.modulus
        self.image = compile_firmware(firmware_of(datapath, WINDOWS, dict(zip(CODES, FORMULAS, strict=True))))
        self.windows = windows_of(self.image)
        self.port = port_of(self.image, SMALL_FIELD)

    def run(self, formula, scalar=0, x=0, count=0):
        """The result, or the outcome where there is none. The model must agree."""
        code, port = CODES[FORMULAS.index(formula)], self.port
        inputs = {self.windows[SCALAR]: scalar, self.windows[X]: x, self.windows[COUNT]: count}
        for window, (buffer, value) in zip((KEY, OPERAND, OPERAND + 128), inputs.items(), strict=True):
            port.put_bytes(window, value.to_bytes(buffer.size, "little"))
        port.put(COMMAND, code)
        outcome = port.wait().outcome
        model = Model(self.modulus, inputs)
        assert OUTCOMES[model.run(entry_of(self.image, code))] == outcome
        if outcome != "ok":
            assert port.refusal(RESULT) == "no_result"
            return outcome
        result = int.from_bytes(port.get_bytes(RESULT, WINDOWS[OUT]), "little")
        assert result == model.cells[self.windows[OUT]]
        return result


@pytest.fixture(
    scope="module",
    params=[small_datapath(2**61 - 1, 70, 1, 2, 3, 4), small_datapath(2**64 - 59, 96, 2, 5, 9, 13, fetch=1, jump=3)],
    ids=["quick", "slow"],
)
def bench(request):
    return Bench(request.param)


def test_a_command_has_eight_bits_and_the_capabilities_show_the_first_48(bench):
    shown = bench.port.get(CAPABILITIES) & 0xFFFF | bench.port.get(CAPABILITIES2) << 16
    assert shown == sum(1 << code for code in CODES if code < 48)
    for code in set(range(256)) - set(CODES):
        bench.port.put(COMMAND, code)
        assert (bench.port.status().outcome, bench.port.get(JOB) & 0xFF) == ("unsupported", code)


def test_every_instruction_is_exercised(bench):
    assert {line.instruction.op for line in bench.image.rom.lines} == set(Opcode) - ONLY_IN_REAL_CORES
    assert {line.instruction.source for line in bench.image.rom.lines} == set(Source) - {Source.RANDOM}


@pytest.mark.parametrize("bits", [1, 2, 33, 521, 800])
def test_a_loop_count_set_at_run_time(bench, bits):
    scalar = random.Random(bits).getrandbits(800)
    assert bench.run(power, scalar, 12345, bits) == pow(12345, scalar % 2**bits, bench.modulus)


@pytest.mark.parametrize("count", [0, 801, 4000])
def test_a_loop_count_out_of_range_is_capped(bench, count):
    assert bench.run(power, 2**800 - 1, 3, count) == pow(3, 2**800 - 1, bench.modulus)


def test_table_reads_take_constant_time(bench):
    cycles = set()
    for scalar in 0, 2**800 - 1, random.Random(5).getrandbits(800):
        assert bench.run(windowed_power, scalar, 7) == pow(7, scalar, bench.modulus)
        windowed = bench.port.get(CYCLES)
        assert bench.run(sum_of_squares, scalar) == sum(int(digit, 16) ** 2 for digit in f"{scalar:x}")
        cycles.add((windowed, bench.port.get(CYCLES)))
    assert len(cycles) == 1


def test_nested_calls(bench):
    ninth = cubed = x = 987654321
    for _ in range(3):
        ninth, cubed = pow(ninth + cubed, 9, bench.modulus), pow(ninth + cubed, 3, bench.modulus)
    assert bench.run(calls, x=x) == (ninth - cubed - x**3 + x) % bench.modulus


@pytest.mark.parametrize(("x", "result"), [(0, "zero"), (999, 999), (1000, 1000), (1001, 3004), (5 << 32 | 2, 7)])
def test_branches_on_public_values(bench, x, result):
    assert bench.run(branches, x=x) == result


@pytest.mark.parametrize("formula", FORMULAS[5:], ids=lambda formula: formula.__name__)
def test_random_formulas_agree_with_the_model(bench, formula):
    generator = random.Random(6)
    results = {bench.run(formula, generator.getrandbits(800), generator.getrandbits(56)) for _ in range(10)}
    assert len(results) > 1


def test_a_broken_contract_fails_the_simulation():
    """The jump to the job is left no cycle to fetch its target."""
    image = compile_firmware(firmware_of(small_datapath(2**61 - 1, 70, 1, 2, 3, 4), WINDOWS, {1: calls}))
    image.rom.lines[FIRST_JOB_ENTRY].word -= 1  # The hold, which is the lowest field.
    port = port_of(image, SMALL_FIELD)
    port.put(COMMAND, 1)
    with pytest.raises(karat.ToolError, match="an assertion of the RTL has failed"):
        port.wait()
