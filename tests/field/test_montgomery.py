import random
from itertools import product

import pytest

from karat import Curve
from karat._common.modules import rtl_sources
from karat._microcode.ir import Step
from karat._microcode.isa import Opcode
from karat._spec.cores import CORES
from support.bench import packed, signed, simulate
from support.boundaries import runs_of_ones, stripes
from support.field import COMMAND, command

TARGET = CORES["fast256"].datapath
R, WIDTH = 2**256, TARGET.width
PRIMES = [3, 251, 2**127 - 1, 2**255 - 19, R - 189, Curve.named("P-256").p, Curve.named("brainpoolP256r1").n]
STROBES = {
    Opcode.ADD: (),
    Opcode.SUBTRACT: ("subtract",),
    Opcode.ADD_MODULAR: ("modular",),
    Opcode.SUBTRACT_MODULAR: ("subtract", "modular"),
    Opcode.MULTIPLY: ("multiply",),
    Opcode.MULTIPLY_FOLDED: ("multiply", "folds"),
}
INPUTS = {"rst_i": 1, "command_i": len(COMMAND)}


def results(modulus, vectors, due):
    inverse = pow(modulus, -1, R) if modulus % 2 else 0
    stream = [{"rst_i": 1}, command("set_modulus") | {"a_i": modulus, "b_i": inverse}]
    stream += [vectors.get(at, {}) for at in range(max(due) + 1)]
    ports = INPUTS | {"a_i": WIDTH, "b_i": WIDTH}
    outputs = simulate(
        rtl_sources(TARGET.module), TARGET.module, ports, {"result_o": WIDTH, "upset_o": 1}, stream, "verilator"
    )
    return [signed(outputs[at + 2]["result_o"], WIDTH) for at in due]


def residues(modulus):
    generator = random.Random(modulus)
    values = [0, 1, 2, -1, -2, modulus // 2, modulus // 2 + 1, R, *stripes(256, 16), *stripes(256, 24)]
    return sorted({value % modulus for value in values + [runs_of_ones(256, generator) for _ in range(8)]})


def check(modulus, operations):
    random.Random(0).shuffle(operations)
    vectors, due = {}, []
    for (op, a, b), start in zip(operations, packed(TARGET, [op for op, _, _ in operations], 0), strict=True):
        vectors[start] = {"a_i": a, "b_i": ~b if "subtract" in STROBES[op] else b} | command(*STROBES[op])
        due.append(start + TARGET.timing(Step(op)).latency - 1)
    for (op, a, b), result in zip(operations, results(modulus, vectors, due), strict=True):
        if op is Opcode.MULTIPLY:
            assert result == a * b * pow(R, -1, modulus) % modulus, (hex(a), hex(b))
        elif op is Opcode.MULTIPLY_FOLDED:
            assert result == a * b % modulus, (hex(a), hex(b))
        else:
            exact = a - b if "subtract" in STROBES[op] else a + b
            assert result == (exact % modulus if "modular" in STROBES[op] else exact), (op.name, hex(a), hex(b))


@pytest.mark.parametrize("modulus", PRIMES, ids=lambda modulus: f"{modulus.bit_length()} bits")
def test_boundary_operands_and_results(modulus):
    values = residues(modulus)
    kinds = [op for op in STROBES if op is not Opcode.MULTIPLY_FOLDED or modulus in TARGET.field.folded_primes]
    operations = list(product(kinds, values, values))
    operations += [(Opcode.MULTIPLY, a, b) for a in (modulus, R - 1, R - modulus) for b in values]
    operations += [(Opcode.MULTIPLY, a, c * R * pow(a, -1, modulus) % modulus) for a in values[1:] for c in values]
    check(modulus, operations)


@pytest.mark.parametrize("modulus", TARGET.field.folded_primes, ids=["25519", "P-256", "secp256k1"])
def test_folded_products_at_the_carry_boundaries(modulus):
    """Any factors below R may come, and results on either side of 0, the powers of two and the remainder of R."""
    generator, remainder = random.Random(modulus), R % modulus
    words = [sum(generator.choice((0, 1, 2**32 - 1)) << 32 * at for at in range(8)) for _ in range(40)]
    factors = [*residues(modulus), modulus, modulus + 1, R - 1, R - 2**32, *stripes(256, 32), *words]
    edges = 0, remainder, 2 * remainder, 2**32, 2**64, 2**69, 2**96, 2**192, 2**224, 2**252, 2**255
    results = [(edge + offset) % modulus for edge in edges for offset in (-2, -1, 0, 1)]
    pairs = [
        *product(factors, factors),
        *((a, c * pow(a, -1, modulus) % modulus) for a in factors if a % modulus for c in results),
    ]
    check(modulus, [(Opcode.MULTIPLY_FOLDED, a, b) for a, b in pairs])


@pytest.mark.parametrize("modulus", [2, R - 190])
def test_sums_modulo_an_even_number(modulus):
    check(modulus, list(product([Opcode.ADD_MODULAR, Opcode.SUBTRACT_MODULAR], residues(modulus), residues(modulus))))


@pytest.mark.parametrize("modulus", PRIMES, ids=lambda modulus: f"{modulus.bit_length()} bits")
def test_division_within_the_published_bound_on_steps(modulus):
    bits = modulus.bit_length()
    steps = -(-(9437 * bits + 1) // 4096)
    assert steps <= -(-bits // TARGET.field.divide_bits) * TARGET.field.divide_cycles
    cycles = steps + 2
    divisors = range(modulus) if bits <= 8 else [*residues(modulus), 2 ** (bits - 1)]
    cases = list(product((1, modulus - 1), divisors))
    vectors, due = {}, []
    for place, (dividend, divisor) in enumerate(cases):
        start = place * (cycles + 1)
        vectors |= {start: command("divide") | {"a_i": dividend, "b_i": divisor}, start + cycles: command("quotient")}
        due.append(start + cycles + 1)
    assert results(modulus, vectors, due) == [b and a * pow(b, -1, modulus) % modulus for a, b in cases]
