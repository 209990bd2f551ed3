"""Ed448's routines on the RTL, on values that no hash would give."""

import random
from itertools import product

import pytest

from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.model import Model
from karat._programs import multiples448, scalar448
from karat._programs.edwards448 import constant_multiple, encode
from karat._programs.field448 import P
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.scalar448 import WIDE, L
from karat._spec.datapaths import FAST_448
from support.boundaries import runs_of_ones, stripes
from support.firmware import entry_of, firmware_of, port_of, windows_of
from support.port import COMMAND, OPERAND, RESULT

LONG, A, B, C, OUT = Window.OPERAND0, Window.OPERAND1, Window.OPERAND2, Window.OPERAND3, Window.RESULT0
WINDOWS = {LONG: 114, A: 56, B: 56, C: 56, OUT: 57}


def finish(program, value):
    program.store(OUT, value.declassified())
    program.report(Outcome.OK, release=[OUT])


def reduce(program):
    for first, words in (0, 14), (14, 14), (28, 1):
        program.store(WIDE, program.load(LONG, first, words), first, words)
    finish(program, program.call(scalar448.reduce_wide, program))


def multiply_add(program):
    addend = program.load(C).lowered(4 * L).lowered(2 * L).lowered(L)
    finish(program, program.call(scalar448.multiply_add, program.load(A), program.load(B), addend))


def multiple_by(method):
    def multiple(program):
        encode(OUT, *method(program.load(A)))
        program.report(Outcome.OK, release=[OUT])

    return multiple


FORMULAS = {
    "reduce": reduce,
    "multiply_add": multiply_add,
    "combs": multiple_by(multiples448.base_multiple),
    "ladder": multiple_by(base_multiple_by_ladder),
}


@pytest.fixture(scope="module")
def run():
    image = compile_firmware(firmware_of(FAST_448, WINDOWS, dict(enumerate(FORMULAS.values(), 1))))
    port, buffers = port_of(image), windows_of(image)

    def run(name, inputs):
        code = list(FORMULAS).index(name) + 1
        for window, value in inputs.items():
            port.put_bytes(OPERAND + 128 * (window - Window.OPERAND0), value.to_bytes(WINDOWS[window], "little"))
        port.put(COMMAND, code)
        assert port.wait().outcome == "ok"
        model = Model(P, {buffers[window]: value for window, value in inputs.items()})
        model.run(entry_of(image, code))
        assert int.from_bytes(port.get_bytes(RESULT, WINDOWS[OUT]), "little") == model.cells[buffers[OUT]]
        return model.cells[buffers[OUT]]

    return run


def test_reduction_modulo_l(run):
    generator = random.Random(9)
    values = [0, 1, 2**912 - 1, 2**448 - 1, 2**448, *stripes(912, 32), *stripes(912, 160)]
    values += [k * L + offset for k in (1, 2, 3, 4, 5, 2**192, 2**912 // L) for offset in (-1, 0, 1)]
    values += [runs_of_ones(912, generator) for _ in range(200)] + [generator.getrandbits(912) for _ in range(50)]
    for value in values:
        assert run("reduce", {LONG: value}) == value % L


def test_products_modulo_l(run):
    factors = [0, 1, L - 1, L, 2**448 - 1, 2**160 - 1, 2**320, *stripes(448, 160), random.Random(1).getrandbits(448)]
    for a, b, c in product(factors, factors, (0, L - 1)):
        assert run("multiply_add", {A: a, B: b, C: c}) == (a * b + c) % L


@pytest.mark.parametrize("method", ["combs", "ladder"])
def test_multiples_of_the_base_point(run, method):
    for scalar in 0, 1, 2, 3, 4, L - 8, L - 4, L - 1, L, 2**447, 2**448 - 1:
        x, y = constant_multiple(scalar)
        assert run(method, {A: scalar}) == y | (x & 1) << 455
