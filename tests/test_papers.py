"""The inputs of docs/papers.md, on the papers' formulas as printed. The tests of the cores run them on the RTL."""

import pytest

from karat import Curve
from karat._programs.edwards import EDWARDS_448
from karat._programs.scalars import ORDER_448 as L
from support import x448
from support.boundaries import P
from support.weierstrass import multiply

F = 2**224
P256 = Curve.named("P-256")


def test_the_misprinted_product():
    def printed(a, b):
        (a1, a0), (b1, b0) = divmod(a, F), divmod(b, F)
        return (a1 * b1 + a0 * b0 + (a1 * b0 + a0 * b1 + a0 * b0) * F) % P

    assert printed(1, 1) == 1 + F


def test_the_reduction_that_loses_a_carry():
    def printed(a, b):
        (a1, a0), (b1, b0) = divmod(a, F), divmod(b, F)
        t1, t0 = divmod(a0 * b1 + a1 * b0 + a1 * b1, F)
        g1, g0 = divmod(a1 * b1 + a0 * b0 + (t0 + t1 + t1 // F) * F + t1 % F, F)
        carry, low = divmod(g0 + g1 // F, F)
        return (g1 + g1 // F + carry) % F * F + low

    assert printed(P // 3, P // 7) == (P // 3) * (P // 7) % P
    assert (printed(P - 1, P - F - 1), (P - 1) * (P - F - 1) % P) == (0, F + 1)
    assert printed(P - 1, P - 1) == P + 1


def test_blinding_with_the_curves_order_on_the_twist():
    def blinded(scalar, u):
        k, u = (int.from_bytes(scalar, "little") & ~3 | 2**447) + 4 * L, int.from_bytes(u, "little")
        low, high = (1, 0), (u, 1)
        for bit in map(int, f"{k:b}"):
            (x, z), (x2, z2) = (high, low) if bit else (low, high)
            total = (x * x2 - z * z2) ** 2 % P, u * (x * z2 - z * x2) ** 2 % P
            double = (x * x - z * z) ** 2 % P, 4 * x * z * (x * x + 156326 * x * z + z * z) % P
            low, high = (total, double) if bit else (double, total)
        return x448.encode(low[0] * pow(low[1], -1, P) % P)

    assert [blinded(scalar, u) == right for scalar, u, right in x448.RFC_7748[:2]] == [True, False]


def test_a_shift_is_no_division_by_four():
    assert [EDWARDS_448.constant_multiple(4 * (k >> 2)) == EDWARDS_448.constant_multiple(k) for k in (4, 5)] == [
        True,
        False,
    ]
    assert EDWARDS_448.constant_multiple(4 * (5 * pow(4, -1, L) % L)) == EDWARDS_448.constant_multiple(5)


def test_three_folds_leave_the_order():
    def printed(x):
        for cut in 456, 446, 446:
            x = (x >> cut) * (2**446 - L << cut - 446) + x % 2**cut
        return x

    assert (printed(3**570), printed(L)) == (3**570 % L, L)


def printed_ladder(scalar, point, halves_m=True):
    """Algorithms 1 and 2 with the missing sum, and equations 4 to 10, on P-256."""
    p, (x, y) = P256.p, point
    m, zz = 3 * x * x + P256.a, 4 * y * y
    x_r = m * m - 3 * x * zz
    x_q, y_q, y_r, g = 0, zz * zz, 2 * m * x_r + zz * zz, x_r * x_r
    for bit in f"{(scalar - 2**256) % P256.n:0256b}":
        if bit == "0":
            x_q, x_r, y_q, y_r = x_r, x_q, y_r, y_q
        x_q, x_r, both, h = x_q * g, x_r * g, y_q * y_r, y_r * y_r
        j, v = x_r - both, h * (x_q - both)
        m, apart = (j + x_r - h) % p, (x_r * j + v) % p
        x_q, y_q = h * both % p, (j * both + v) * h % p
        x_r, y_r, g = x_q + apart, m * apart + y_q, apart * apart
        if bit == "0":
            x_q, x_r, y_q, y_r = x_r, x_q, y_r, y_q
    slope = m * pow(2, -1, p) if halves_m else m
    over_z = 2 * y * (slope * slope - x_q - x_r) * pow(3 * x * (y_r - m * x_r), -1, p)
    return (x_q * over_z**2 + x) % p


def test_the_last_step_needs_half_of_m():
    base = P256.gx, P256.gy
    assert [printed_ladder(2, base, halves) == multiply(P256, 2)[0] for halves in (True, False)] == [True, False]


@pytest.mark.parametrize("scalar", [0, 1, P256.n - 2, P256.n - 1])
def test_the_scalars_that_the_ladder_misses(scalar):
    with pytest.raises(ValueError, match="not invertible"):
        printed_ladder(scalar, (P256.gx, P256.gy))


def test_the_point_that_the_ladder_misses():
    y = pow(P256.b, (P256.p + 1) // 4, P256.p)
    assert y * y % P256.p == P256.b
    with pytest.raises(ValueError, match="not invertible"):
        printed_ladder(2, (0, y))


def test_the_inversion_needs_a_modulus_that_fills_its_width():
    def printed(a, p):
        low, high = a, a * a
        for bit in f"{(p - 2) % 2**255:0255b}":
            low, high = (low * high % p, high * high % p) if bit == "1" else (low * low % p, low * high % p)
        return low

    assert [2 * printed(2, p) % p == 1 for p in (P256.p, Curve.named("P-224").p)] == [True, False]
