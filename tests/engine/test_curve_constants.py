"""What the driver writes for a curve, against the table of docs/register-port.md worked out on Python's integers."""

import ctypes
import random

import pytest

from karat._common.curves import NAMED_CURVES, Curve
from karat._sim.weierstrass import _Curve
from support.driver import BAD_PARAMETER, OK, Driver
from support.port import CAPABILITIES, CURVE, NAME, VERSION

WIDTHS = 32, 48, 66


def loaded(library, size, curve):
    """The status, and the values in the curve's window, of a core that is `size` bytes wide."""
    registers = {NAME: ord("w"), VERSION: 0x01_01_00, CAPABILITIES: size << 24 | 4 << 20 | 1 << 7}
    driver = Driver(library, lambda offset: registers.get(offset, 0), lambda *_: None)
    status = driver.load_curve(0, ctypes.pointer(curve))
    words = dict(driver.writes)
    values = (sum(words[CURVE + 128 * place + at] << 8 * at for at in range(0, size, 4)) for place in range(14))
    return status, [value % 256**size for value in values] if status == OK else None


def expected(size, curve):
    radix, p, n = 256**size, curve.p, curve.n
    if max(p, n) >= radix:
        return BAD_PARAMETER, None
    moduli = [value for m in (p, n) for value in (m, pow(m, -1, radix), radix**2 % m, m.bit_length() - 1)]
    checks_order = curve.h != 1 or p < 64 or n.bit_length() + 1 < p.bit_length()
    return OK, [*moduli, curve.a, curve.b, curve.gx, curve.gy, 2 ** n.bit_length() % n, checks_order]


def as_struct(curve, size):
    values = curve.p, curve.a, curve.b, curve.n, curve.gx, curve.gy
    return _Curve(size, *(value.to_bytes(size) for value in values), curve.h == 1)


@pytest.fixture
def library(x448_core):
    return x448_core._simulation._library


@pytest.mark.parametrize("size", [*WIDTHS, 40])
def test_the_named_curves(library, size):
    for name, curve in NAMED_CURVES.items():
        constants = _Curve.in_dll(library, f"karat_{name.lower().replace('-', '')}")
        assert loaded(library, size, constants) == expected(size, curve), name


def odd_numbers(bits, generator):
    """Those at which a quotient's digit is hardest to guess, and one at random."""
    top, low = 1 << bits - 1, (1 << max(bits - 16, 0)) - 1
    return [value | 1 for value in (top, top | low, 2 * top - 1, 2 * top - 1 - low, top | generator.getrandbits(bits))]


@pytest.mark.parametrize("size", WIDTHS)
def test_moduli_of_every_length(library, size):
    generator = random.Random(size)
    for bits in range(3, 8 * size + 2):
        for p in odd_numbers(bits, generator)[:: 1 if bits % 16 in (0, 1, 15) else 4]:
            n = generator.choice(odd_numbers(generator.randint(2, 8 * size), generator))
            curve = Curve(p, 0, p - 1, n, generator.choice([1, 4]), generator.randrange(p), 1)
            given = -(-curve.bits // 8) + generator.randrange(6)
            assert loaded(library, size, as_struct(curve, given)) == expected(size, curve), curve


def test_a_modulus_one_bit_from_a_named_one_takes_no_constants_of_that(library):
    named = NAMED_CURVES["P-256"]
    for bit in range(1, 288, 7):
        curve = Curve(named.p ^ 1 << bit, 1, 1, named.n ^ 1 << bit, 1, 1, 1)
        assert loaded(library, 48, as_struct(curve, 48)) == expected(48, curve)
