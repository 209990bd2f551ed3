"""Every multiplier gives the product plus its Excess."""

import pytest

from karat._common.data import DATA
from karat._rtl.families import ONE_FAMILY_OF_EACH_SHAPE
from karat._spec.cores import CORES

from .checkers import UnprovedError
from .checkers.design import exported
from .checkers.multiplier import prove_multiplier

MULTIPLIERS = sorted(path.stem.removesuffix("_pkg") for path in (DATA / "rtl/arith").rglob("karat_mul*_pkg.sv"))


def design_with(module, family):
    return exported(next(core for core in CORES if module in exported(core).sources), family)


@pytest.mark.parametrize("module", MULTIPLIERS)
@pytest.mark.parametrize("family", ONE_FAMILY_OF_EACH_SHAPE)
def test_the_rows_add_up_to_the_product(module, family):
    prove_multiplier(design_with(module, family), module)


# The multiplier, the module to break, its right and wrong text, and the claim that must fail.
XC7_FLAWS = {
    "a wrong digit": ("karat_mul224", "karat_mul224", "b3_b0 = b3 - b0", "b3_b0 = b3 - b1", "add up"),
    "a lost top bit": ("karat_mul224", "karat_dsp_pair", "p_q[OutBits-1:0]", "OutBits'(p_q[OutBits-2:0])", "add up"),
    "a cycle early": ("karat_mul224", "karat_mul224", "~b_q1 ^", "~b_i ^", "add up"),
    "operands too wide": ("karat_mul224", "karat_mul224", "b_i in [-2^225,", "b_i in [-2^226,", "add up"),
    "a wrong Excess": ("karat_mul256", "karat_mul256_pkg", "513'h1", "513'h0", "add up"),
    "a lost constant": ("karat_mul256", "karat_compress6", "odd_def ^ Addend", "odd_def", "counts its|add up"),
    "another's sum": ("karat_mul256", "karat_mul256", "c_i(a0b0_plus_a2b3)", "c_i(a0b1_plus_a2b4)", "add up"),
    "a miscount": ("karat_mul256", "karat_compress6", "(two_abc | two_def) &", "two_abc &", "counts its columns"),
    "a small lift": ("karat_mul224_serial", "karat_mul224_serial_pkg", "48'd1 << 29", "48'd1 << 28", "add up"),
    "a stale carry": ("karat_mul224_serial", "karat_mul224_serial", "(first ? Sum", "(step_q[0] ? Sum", "add up"),
}
ECP5_FLAWS = {
    "a product left out": ("karat_mul224", "karat_mul224", "35'(a0b0) + 35'(a2b2)", "35'(a0b0)", "add up"),
    "a narrow sum": ("karat_mul224", "karat_mul224", "34'(a0b1) + 34'(a1b0)", "34'(33'(a0b1 + a1b0))", "no carry"),
    "a narrow pair": ("karat_mul224", "karat_mul224", "(34)) u_a11b13_a13b11", "(33)) u_a11b13_a13b11", "add up"),
}
FLAWS = {"xc7": XC7_FLAWS, "ecp5": ECP5_FLAWS}


@pytest.mark.parametrize(("family", "flaw"), [(family, flaw) for family in FLAWS for flaw in FLAWS[family]])
def test_a_broken_multiplier_fails(family, flaw):
    module, *change, claim = FLAWS[family][flaw]
    with pytest.raises(UnprovedError, match=claim):
        prove_multiplier(design_with(module, family).broken(*change), module)
