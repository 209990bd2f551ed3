"""The word-serial unit's sums and products, at every length of modulus and where carries go wrong."""

import random
import re
from functools import cache
from itertools import product

import pytest

from karat._common.modules import gathered
from karat._export.yosys import Mapping
from karat._flow.synthesis import XC7, run_yosys
from karat._generated.registers import Outcome, Window
from karat._microcode.compiler import compile_firmware
from karat._microcode.residues import Residue, set_exact_products, set_length, set_modulus
from karat._programs.serial_fields import lengthened_inverse
from karat._rtl.firmware import build_modules, top_module
from karat._rtl.sources import as_files
from karat._sim.build import build_simulator
from karat._sim.simulation import Simulation
from karat._spec.datapaths import word_serial
from karat._tools.programs import YOSYS
from support.bench import simulate
from support.boundaries import runs_of_ones, stripes
from support.firmware import firmware_of, port_of
from support.port import COMMAND, CYCLES, OPERAND, RESULT, Port

MODULUS, INVERSE, A, B, TOP_BIT = OPERANDS = tuple(Window(Window.OPERAND0 + at) for at in range(5))
RESULTS = tuple(Window(Window.RESULT0 + at) for at in range(4))
MODULAR, CHAINED, EXACT, PRODUCTS, SQUARES, SUMS = range(1, 7)
ROUNDS = 8


def operands(program):
    modulus = program.load(MODULUS)
    inverse = lengthened_inverse(modulus, program.load(INVERSE))
    set_length(program, program.load(TOP_BIT))
    set_modulus(modulus, inverse)
    return Residue.of(program.load(A)), Residue.of(program.load(B))


def release(program, *values):
    for window, value in zip(RESULTS, values, strict=False):
        program.store(window, value.raw)
    program.report(Outcome.OK, release=RESULTS)


def modular(program):
    a, b = operands(program)
    release(program, a * b, b.square(), a + b, a - b)


def chained(program):
    """Each result is read at once, or after one other instruction."""
    a, b = operands(program)
    c = -(a * b).square()
    d, e = c + a, c - b
    f, g = d * e, d + d
    release(program, f + g, f.square() - f, -g, (e - d) * g)


def exact(program):
    set_exact_products(program)
    a, b = Residue.of(program.load(A)), Residue.of(program.load(B))
    release(program, a * b, b.square())


def repeated(step, rounds):
    def formula(program):
        a, b = operands(program)
        count = program.load(TOP_BIT, 1)
        release(program, *program.repeat(rounds, lambda _, state: tuple(map(step, state)), (a, b), start=count))

    return formula


@cache
def image_for(bits):
    datapath = word_serial(bits)
    windows = dict.fromkeys((*OPERANDS, *RESULTS), datapath.field.size) | {TOP_BIT: 8}
    formulas = {MODULAR: modular, CHAINED: chained, EXACT: exact}
    steps = {PRODUCTS: lambda x: x * x, SQUARES: Residue.square, SUMS: Residue.twice}
    formulas |= {code: repeated(step, ROUNDS) for code, step in steps.items()}
    return compile_firmware(firmware_of(datapath, windows, formulas))


class Unit:
    def __init__(self, bits, port=None):
        self.size, self.port = word_serial(bits).field.size, port or port_of(image_for(bits))

    def run(self, code, modulus, a, b, rounds=1):
        values = modulus, pow(modulus, -1, 256**self.size), a, b
        for at, value in enumerate(values):
            self.port.put_bytes(OPERAND + 128 * at, value.to_bytes(self.size, "little"))
        self.port.put(OPERAND + 128 * 4, modulus.bit_length() - 1)
        self.port.put(OPERAND + 128 * 4 + 4, rounds - 1)
        self.port.put(COMMAND, code)
        assert self.port.wait().outcome == "ok"
        return [int.from_bytes(self.port.get_bytes(RESULT + 128 * at, self.size), "little") for at in range(4)]

    def check(self, modulus, a, b):
        over_r = pow(2, -32 * max(8, -(-modulus.bit_length() // 32)), modulus)
        expected = a * b * over_r, b * b * over_r, a + b, a - b
        assert self.run(MODULAR, modulus, a, b) == [each % modulus for each in expected], (modulus, a, b)
        cycles = self.port.get(CYCLES)
        c = -((a * b * over_r) ** 2) * over_r
        d, e = c + a, c - b
        f, g = d * e * over_r, 2 * d
        expected = f + g, f * f * over_r - f, -g, (e - d) * g * over_r
        assert self.run(CHAINED, modulus, a, b) == [each % modulus for each in expected], (modulus, a, b)
        return cycles


@pytest.fixture(scope="module")
def widest():
    return Unit(521)


def cases(words, generator, bits=None):
    """Moduli at both ends of a length, with operands whose words are all ones or all zeros."""
    bits = bits or min(32 * words, 528)
    least = 32 * words - 31 if words > 8 else 2
    runs = (runs_of_ones(bits, generator) | 1 | 1 << bits - 1 for _ in range(2))
    for modulus in 2**bits - 1, 2 ** (bits - 1) + 1, 2**least - 1, 2 ** (least - 1) + 1, *runs:
        ends = 0, 1, modulus - 1, modulus // 2 + 1
        others = *stripes(bits, 32), *stripes(bits, 16), runs_of_ones(bits, generator), generator.getrandbits(bits)
        values = [*ends, *(each % modulus for each in others)]
        yield from ((modulus, a, b) for a, b in product(ends, repeat=2))
        yield from ((modulus, a, b) for a in values[4:] for b in (a, modulus - 1, generator.choice(values)))


@pytest.mark.parametrize("words", range(8, 18))
def test_sums_and_products_at_every_length(widest, words):
    assert len({widest.check(*case) for case in cases(words, random.Random(words))}) == 1


@pytest.mark.parametrize("words", range(8, 18))
def test_a_first_factor_need_not_be_a_residue(widest, words):
    ones = 2 ** min(32 * words, 528) - 1
    for modulus in ones, 2 ** (32 * words - 32) + 1:
        over_r = pow(2, -32 * words, modulus)
        assert widest.run(MODULAR, modulus, ones, modulus - 1)[0] == -ones * over_r % modulus


@pytest.mark.parametrize("words", range(8, 18))
def test_the_cycles_follow_the_length(widest, words):
    def each_takes(code):
        taken = []
        for rounds in 2, ROUNDS:
            widest.run(code, 2 ** (32 * words - 20) + 1, 1, 2, rounds)
            taken.append(widest.port.get(CYCLES))
        return (taken[1] - taken[0]) / (2 * (ROUNDS - 2))

    full = 2 * words**2 + 2 * words + 1
    # These results are stored, so each fills its register and makes the next instruction wait.
    assert (each_takes(PRODUCTS), each_takes(SQUARES)) == (full + 9, full + 9 - words * (words - 1) // 2)
    assert each_takes(SUMS) <= words + 14


def test_exact_products(widest):
    for a, b in product((0, 1, 2**264 - 1, 2**263, *stripes(264, 32)), repeat=2):
        assert widest.run(EXACT, 3, a, b)[:2] == [a * b, b * b]


@pytest.mark.parametrize(
    "bits", [256, pytest.param(384, marks=pytest.mark.long), pytest.param(512, marks=pytest.mark.long)]
)
@pytest.mark.builds
def test_a_narrower_unit(bits):
    unit = Unit(bits)
    for words in {8, bits // 32}:
        assert len({unit.check(*case) for case in cases(words, random.Random(bits))}) == 1


def netlist_of(sources, top, folder, mapping=XC7):
    """For 7-series, and the models of its cells."""
    with as_files(sources) as files:
        run_yosys(files, top, folder, "opt_clean -purge; write_verilog -noattr netlist.v", mapping=mapping)
    assert len(re.findall(r"^\s*DSP48E1 ", (folder / "netlist.v").read_text(), re.MULTILINE)) == 4
    return [folder / "netlist.v", YOSYS.path().resolve().parents[1] / "share/yosys/xilinx/cells_sim.v"]


@pytest.mark.builds
def test_the_netlist_of_the_word_product(tmp_path):
    generator, top = random.Random(1), "karat_word_product"
    halves = 0, 1, 0xFFFF, 0x8000
    words = [high << 16 | low for high, low in product(halves, repeat=2)] + [
        generator.getrandbits(32) for _ in range(4)
    ]
    terms = [(x, y << doubles, z) for x, y in product(words, repeat=2) for doubles in (0, 1) for z in (0, 2**32 - 1)]
    vectors = [{"x_i": x, "y_i": y, "z_i": z} for x, y, z in terms]
    inputs, files = {"x_i": 32, "y_i": 33, "z_i": 32}, netlist_of(gathered([top], {}), top, tmp_path)
    rows = simulate(files, top, inputs, {"result_o": 65}, vectors + [{}] * 4)
    assert [row["result_o"] for row in rows[4:]] == [x * y + z for x, y, z in terms]


@pytest.mark.long
def test_the_netlist_of_a_whole_core(tmp_path):
    """Yosys has no model of that family's block RAM, so here the memories lie in LUTs."""
    image = image_for(521)
    modules = top_module("karat_test", "test", image.firmware.datapath)
    for protected in False, True:
        modules |= build_modules("karat_test", "test", image, protected)
    sources = {
        name: re.sub(r'r[ao]m_style = "block"', "any_style", text)
        for name, text in gathered(["karat_test"], modules).items()
    }
    mapping = Mapping(XC7.library, XC7.map.replace("-family xc7", "-family xc7 -nobram"))
    files = netlist_of(sources, "karat_test", tmp_path, mapping)
    unit = Unit(521, Port(Simulation(build_simulator(files, "karat_test", options=["--no-timing"], may_assert=False))))
    generator = random.Random(2)
    for words in range(8, 18):
        for case in generator.sample(list(cases(words, generator)), 12):
            unit.check(*case)
