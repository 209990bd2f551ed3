import random
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

import karat
from karat._generated.registers import Outcome
from karat._microcode.model import Model
from karat._rtl.sources import as_files, build_sources
from karat._sim.build import build_simulator
from karat._sim.simulation import Simulation
from karat._spec.build import Build
from karat._spec.cores import CORES
from support.bench import netlist
from support.boundaries import FIELD, P, stripes
from support.firmware import traced
from support.x448 import CYCLES, RFC_7748, encode, oracle

ORDER = 2**446 - 13818066809895115352007386748515426880336692474882178609894547503885
TWIST_ORDER = (2 * P + 2 - 4 * ORDER) // 4
SCALAR = RFC_7748[0][0]


def check(core, scalar, u):
    result, expected = core.x448(scalar, u), oracle(scalar, u)
    assert (result.u, result.is_zero, result.cycles) == (expected, not any(expected), CYCLES)


def ladder(scalar, u):
    """The multiple of u, without clamping."""
    low, high = (1, 0), (u, 1)
    for bit in f"{scalar:b}":
        (x, z), (s, t) = (high, low) if bit == "1" else (low, high)
        double = (x * x - z * z) ** 2 % P, 4 * x * z * (x * x + 156326 * x * z + z * z) % P
        total = (x * s - z * t) ** 2 % P, u * (x * t - z * s) ** 2 % P
        low, high = (total, double) if bit == "1" else (double, total)
    return low[0] * pow(low[1], P - 2, P) % P


def boundary_inputs():
    """Each u at a boundary, and each whose (u + 1)^2 or (u - 1)^2 is."""
    roots = [pow(value, (P + 1) // 4, P) for value in FIELD]
    return FIELD + stripes(448, 16) + stripes(448, 24) + [(root + step) % P for root in roots for step in (1, -1)]


@pytest.mark.parametrize(("scalar", "u", "expected"), RFC_7748, ids=["curve", "twist"])
def test_rfc_7748(x448_core, scalar, u, expected):
    assert x448_core.x448(scalar, u) == karat.X448Result(expected, is_zero=False, cycles=CYCLES)


def test_inputs_at_carry_boundaries(x448_core):
    for u in boundary_inputs():
        check(x448_core, SCALAR, encode(u))


def test_results_at_carry_boundaries(x448_core):
    clamped = int.from_bytes(SCALAR, "little") & ~3 | 1 << 447
    reached = 0
    for wanted in [*range(2, 12), *range(P - 12, P - 1), *range(2**224 - 6, 2**224 + 6)]:
        on_curve = pow(wanted**3 + 156326 * wanted**2 + wanted, P // 2, P) == 1
        u = encode(ladder(pow(clamped, -1, ORDER if on_curve else TWIST_ORDER), wanted))
        # Only a point of prime order is a result.
        if oracle(SCALAR, u) == encode(wanted):
            assert x448_core.x448(SCALAR, u).u == encode(wanted)
            reached += 1
    assert reached >= 8


@pytest.mark.parametrize("u", [0, 1, P - 1, P, P + 1])
def test_a_point_of_small_order_sets_the_zero_flag(x448_core, u):
    assert x448_core.x448(SCALAR, encode(u)) == karat.X448Result(bytes(56), is_zero=True, cycles=CYCLES)


@pytest.mark.parametrize("scalar", [0, 3, 4, 2**446, 2**447, 2**448 - 1, 4 * ORDER, 4 * ORDER - 4, *stripes(448, 1)])
def test_clamping_and_patterned_scalars(x448_core, scalar):
    check(x448_core, encode(scalar), encode(5))


@given(st.binary(min_size=56, max_size=56), st.binary(min_size=56, max_size=56))
def test_any_input(x448_core, scalar, u):
    check(x448_core, scalar, u)


def test_the_formulas_on_integers():
    entries, buffers = traced(CORES["x448"].datapath, CORES["x448"].operations)
    entry, scalar_buffer, u_buffer, result = entries["x448"], buffers["key"], buffers["operand0"], buffers["result0"]
    generator = random.Random(7)
    for u in [*FIELD, generator.getrandbits(448)]:
        scalar = generator.getrandbits(448)
        model = Model(P, {scalar_buffer: scalar, u_buffer: u})
        outcome = model.run(entry)
        assert encode(model.cells[result]) == oracle(encode(scalar), encode(u))
        assert outcome == (Outcome.OK if model.cells[result] else Outcome.ZERO)


@pytest.mark.parametrize(("scalar", "message"), [(bytes(55), "56 bytes, not 55"), ("00" * 28, "bytes, not str")])
def test_a_bad_argument(x448_core, scalar, message):
    with pytest.raises(karat.InputError, match=f"scalar must be {message}"):
        x448_core.x448(scalar)


def test_a_closed_core_is_an_error():
    core = karat.Core("x448")
    core.close()
    with pytest.raises(karat.CoreError, match="closed"):
        core.x448(SCALAR)


@pytest.mark.long
def test_the_thousand_iterations_of_rfc_7748(x448_core):
    scalar = u = encode(5)
    for _ in range(1000):
        scalar, u = x448_core.x448(scalar, u).u, scalar
    assert scalar.hex() == (
        "aa3b4749d55b9daf1e5b00288826c467274ce3ebbdd5c17b975e09d4"
        "af6c67cf10d087202db88286e2b79fceea3ec353ef54faa26e219f38"
    )


@pytest.mark.long
def test_the_netlist_gives_the_answers_of_the_rtl():
    with as_files(build_sources(Build.of("x448"))) as sources:
        cells = netlist(sources, "karat_x448")
    options = "-Wno-lint", "-Wno-style", "--no-timing", "-MAKEFLAGS", "OPT_FAST=-O0"
    with karat.Core("x448") as core:
        core._attach(core._build, Simulation(build_simulator(cells, "karat_x448", options=options)), ExitStack())
        for scalar, u, _ in RFC_7748:
            check(core, scalar, u)
        for u in P - 1, P - 2:
            check(core, SCALAR, encode(u))
