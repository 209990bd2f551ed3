"""The field unit against the promises that the compiler relies on, with operations packed as tightly as they allow."""

import random
from itertools import product

import pytest

from karat._common.modules import rtl_sources
from karat._microcode.ir import Step
from karat._microcode.isa import Opcode
from karat._spec.datapaths import COMPACT_448, FAST_448
from support.bench import packed, signed, simulate
from support.boundaries import FIELD, F, P, runs_of_ones, stripes
from support.field import COMMAND, command

WIDTH = FAST_448.width
STROBES = {
    Opcode.ADD: command(),
    Opcode.SUBTRACT: command("subtract"),
    Opcode.MULTIPLY: command("multiply"),
    Opcode.MULTIPLY_SHORT: command("multiply_short"),
    Opcode.SQUARE: command("square"),
}
INPUTS = {"rst_i": 1, "a_i": WIDTH, "b_i": WIDTH, "command_i": len(COMMAND)}
PATTERNS = FIELD + [value for width in (16, 24, 48, 224) for value in stripes(448, width)]
RESET_CYCLES = 40


@pytest.fixture(params=[FAST_448, COMPACT_448], ids=["fast", "compact"])
def target(request):
    return request.param


def run(target, stream):
    """The result of each cycle."""
    ports = {"result_o": WIDTH, "product_o": WIDTH, "product_due_o": 1, "upset_o": 1}
    outputs = simulate(rtl_sources(target.module), target.instantiated(), INPUTS, ports, stream, "verilator")
    return [signed(out["product_o" if out["product_due_o"] else "result_o"], WIDTH) for out in outputs]


def check(target, operations):
    vectors, due = {}, []
    for (op, a, b), cycle in zip(
        operations, packed(target, [op for op, _, _ in operations], RESET_CYCLES), strict=True
    ):
        vectors[cycle] = {"a_i": a, "b_i": ~b if op is Opcode.SUBTRACT else b} | STROBES[op]
        due.append(cycle + target.timing(Step(op)).latency - 1)
    # Between operations the operands are noise.
    noise = random.Random(0)
    stream = [
        vectors.get(at) or {"rst_i": at == 0, "a_i": noise.getrandbits(WIDTH), "b_i": noise.getrandbits(WIDTH)}
        for at in range(max(due) + 1)
    ]
    results = run(target, stream)
    for (op, a, b), at in zip(operations, due, strict=True):
        result = results[at]
        if op in target.products:
            assert result in target.product_range
            assert result % P == a * b % P, (op.name, hex(a), hex(b))
        else:
            assert result == (a + b if op is Opcode.ADD else a - b), (op.name, hex(a), hex(b))


def members(values):
    """The patterns, moved to every multiple of 2^448 and of p that the range has room for."""
    moved = {value + k * step for value in PATTERNS for k in range(-8, 8) for step in (2**448, P)}
    ends = {end + offset for end in (values.low, values.high) for offset in (0, 1, -1, F - 1, -F, F, 1 - F)}
    return sorted(value for value in moved | ends if value in values)


@pytest.mark.parametrize(
    ("target", "op", "stride"),
    [
        pytest.param(FAST_448, Opcode.MULTIPLY, 1, id="fast"),
        pytest.param(FAST_448, Opcode.MULTIPLY_SHORT, 1, id="fast, short"),
        pytest.param(COMPACT_448, Opcode.MULTIPLY, 1, id="compact", marks=pytest.mark.long),
        pytest.param(COMPACT_448, Opcode.MULTIPLY, 7, id="compact, a sample"),
        pytest.param(COMPACT_448, Opcode.MULTIPLY_SHORT, 1, id="compact, short"),
    ],
)
def test_products_of_boundary_operands(target, op, stride):
    limits = target.products[op]
    a_values = members(limits.a_range)
    a_values = PATTERNS + a_values[:20] + a_values[20:-20:9] + a_values[-20:]
    check(target, [(op, a, b) for a, b in product(a_values, members(limits.b_range))][::stride])


def test_squares_of_boundary_operands(target):
    check(target, [(Opcode.SQUARE, a, a) for a in members(target.products[Opcode.SQUARE].b_range)])


def test_products_with_boundary_results(target):
    generator = random.Random(2)
    operations = []
    for result in PATTERNS:
        for a in [generator.randrange(1, P) for _ in range(20)] + [P - 1, F, F + 1]:
            operations.append((Opcode.MULTIPLY, a, result * pow(a, -1, P) % P))
        for b in (39081, F - 1, generator.getrandbits(224)):
            operations.append((Opcode.MULTIPLY_SHORT, result * pow(b, -1, P) % P, b))
        root = pow(result, (P + 1) // 4, P)  # Its square is the result, or minus it.
        operations += [(Opcode.SQUARE, value, value) for value in (root, -root, P - root, P + root)]
    check(target, operations)


def test_the_products_that_the_published_reduction_gets_wrong(target):
    check(target, [(Opcode.MULTIPLY, P - 1, P - F - 1), (Opcode.MULTIPLY, P - 1, P - 1), (Opcode.SQUARE, P - 1, P - 1)])


def test_sums_of_boundary_operands(target):
    values = PATTERNS + [-value for value in PATTERNS] + [2**450 - 1, -(2**450) + 1]
    check(target, list(product([Opcode.ADD, Opcode.SUBTRACT], values, values)))


def test_inverses_within_the_published_bound_on_steps():
    inverter, generator = FAST_448.inverter, random.Random(5)
    assert inverter.cycles == -(-(9437 * 448 + 1) // 4096) + 3
    values = {value % P for value in PATTERNS} | {1 << bit for bit in (111, 112, 113, 224, 225, 336, 337, 447)}
    values |= {pow(value, -1, P) for value in (2, 3, F - 1, F, F + 1, 2**447)}
    values = sorted(values | {runs_of_ones(448, generator) % P for _ in range(20)})
    stream, due = [{"rst_i": 1}] + [{}] * RESET_CYCLES, []
    for value in values:
        stream += [command("divide") | {"b_i": value}] + [{"b_i": ~value}] * inverter.cycles
        due.append(len(stream))
        stream += [command("quotient"), command("quotient", "high_half")] + [{}] * (inverter.rest_cycles - 2)
    results = run(FAST_448, stream)
    for value, at in zip(values, due, strict=True):
        either = results[at] + (results[at + 1] << inverter.split)
        assert either * value % P in (1, P - 1) if value else either % P == 0, hex(value)


def test_any_mix_of_operations(target):
    generator = random.Random(3)

    def draw(values):
        value = generator.choice([runs_of_ones(WIDTH, generator), generator.getrandbits(WIDTH)])
        return values.low + value % (values.high - values.low + 1)

    operations = []
    for _ in range(20_000):
        op = generator.choice(list(STROBES))
        limits = target.products.get(op, target.products[Opcode.SQUARE])
        a, b = draw(limits.a_range), draw(limits.b_range)
        operations.append((op, b if op is Opcode.SQUARE else a, b))
    check(target, operations)
