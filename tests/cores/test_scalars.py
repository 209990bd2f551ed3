"""EdDSA's routines on the RTL, on values that no hash would give."""

import random
from functools import partial
from itertools import product

import pytest

from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.model import Model
from karat._programs.eddsa import ED448, ED25519
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.limbs import copy
from karat._spec.datapaths import FAST_256, FAST_448
from support.boundaries import runs_of_ones, stripes
from support.firmware import entry_of, firmware_of, port_of, windows_of
from support.port import COMMAND, OPERAND, RESULT

LONG, A, B, C, OUT = Window.OPERAND0, Window.OPERAND1, Window.OPERAND2, Window.OPERAND3, Window.RESULT0


def formulas_of(scheme):
    curve, scalars = scheme.curve, scheme.scalars

    def finish(program, value):
        program.store(OUT, value.declassified())
        program.report(Outcome.OK, release=[OUT])

    def reduce(program):
        copy(program, LONG, scalars.wide)
        finish(program, program.call(scalars.reduce_wide, program))

    def multiply_add(program):
        addend = scalars.bounded(program.load(C))
        finish(program, program.call(scalars.multiply_add, program.load(A), program.load(B), addend))

    def multiple(method, program):
        curve.field.select(program)
        curve.encode(OUT, *method(program.load(A)))
        program.report(Outcome.OK, release=[OUT])

    methods = {"combs": scheme.multiples.base_multiple} | (
        {"ladder": base_multiple_by_ladder} if scheme is ED448 else {}
    )
    return {"reduce": reduce, "multiply_add": multiply_add} | {
        name: partial(multiple, each) for name, each in methods.items()
    }


@pytest.fixture(scope="module", params=["448", pytest.param("25519", marks=pytest.mark.long)])
def rig(request):
    """A scheme, its formulas' names, and a function that runs one on both the RTL and the model."""
    scheme, datapath = (ED448, FAST_448) if request.param == "448" else (ED25519, FAST_256)
    formulas, size = formulas_of(scheme), 4 * scheme.scalars.words
    windows = {LONG: scheme.scalars.wide.size, A: size, B: size, C: size, OUT: scheme.curve.size}
    image = compile_firmware(firmware_of(datapath, windows, dict(enumerate(formulas.values(), 1))))
    port, buffers = port_of(image), windows_of(image)

    def run(name, inputs):
        code = list(formulas).index(name) + 1
        for window, value in inputs.items():
            port.put_bytes(OPERAND + 128 * (window - Window.OPERAND0), value.to_bytes(windows[window], "little"))
        port.put(COMMAND, code)
        assert port.wait().outcome == "ok"
        cells = {buffers[window]: value for window, value in inputs.items()}
        model = Model(scheme.curve.field.p, cells, montgomery_r=1 if scheme is ED448 else 2**256)
        model.run(entry_of(image, code))
        assert int.from_bytes(port.get_bytes(RESULT, windows[OUT]), "little") == model.cells[buffers[OUT]]
        return model.cells[buffers[OUT]]

    return scheme, formulas, run


def test_reduction_modulo_l(rig):
    scheme, _, run = rig
    generator, order, bits, half = (
        random.Random(9),
        scheme.curve.order,
        8 * scheme.scalars.wide.size,
        32 * scheme.scalars.words,
    )
    values = [0, 1, 2**bits - 1, 2**half - 1, 2**half, *stripes(bits, 32), *stripes(bits, 160)]
    values += [k * order + offset for k in (1, 2, 3, 4, 5, 2**192, 2**bits // order) for offset in (-1, 0, 1)]
    values += [runs_of_ones(bits, generator) for _ in range(200)] + [generator.getrandbits(bits) for _ in range(50)]
    for value in values:
        assert run("reduce", {LONG: value}) == value % order


def test_products_modulo_l(rig):
    scheme, _, run = rig
    order, bits = scheme.curve.order, 32 * scheme.scalars.words
    factors = [0, 1, order - 1, order, 2**bits - 1, 2**160 - 1, 2 ** (bits - 128), *stripes(bits, 160)]
    factors.append(random.Random(1).getrandbits(bits))
    for a, b, c in product(factors, factors, (0, order - 1)):
        assert run("multiply_add", {A: a, B: b, C: c}) == (a * b + c) % order


def test_multiples_of_the_base_point(rig):
    scheme, formulas, run = rig
    curve, order = scheme.curve, scheme.curve.order
    scalars = (
        0,
        1,
        2,
        3,
        4,
        order - 8,
        order - 4,
        order - 1,
        order,
        2 ** (curve.field.bits - 1),
        2**curve.field.bits - 1,
    )
    for method, scalar in product(formulas.keys() & {"combs", "ladder"}, scalars):
        x, y = curve.constant_multiple(scalar)
        assert run(method, {A: scalar}) == y | (x * curve.x_scale % curve.field.p & 1) << 8 * curve.size - 1
