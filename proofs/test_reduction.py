"""The 448-bit field units reduce every product rightly."""

import pytest

from karat._rtl.families import ONE_FAMILY_OF_EACH_SHAPE

from .checkers import UnprovedError
from .checkers.design import exported
from .checkers.reduction import FieldProof


@pytest.mark.parametrize(("core", "compact"), [("x448", False), ("curve448-compact", True)])
@pytest.mark.parametrize("family", ONE_FAMILY_OF_EACH_SHAPE)
def test_every_product_is_congruent_and_in_range(core, compact, family):
    FieldProof(exported(core, family), compact=compact).prove()


# The module to break, its right and wrong text, and the claim that must fail.
FLAWS = {
    "narrow accumulators": ("karat_field448_reduce", "UpperBits + 2;", "UpperBits + 1;", "loses no carry"),
    "few guard bits": ("karat_field448_reduce", "GuardBits = 3", "GuardBits = 1", "is below"),
    "a dropped spill": ("karat_field448_reduce", "{spill, high_over", "{1'b0, spill[0], high_over", "sum of the"),
    "a wrong start": ("karat_field448_reduce", ": ParallelProductStart", ": ParallelShortStart", "sum of the passes"),
    "a wrong operand": ("karat_field448_passes", "multiply_i ? a1", "multiply_i ? a0", "congruent to the product"),
    "a carry that stops": ("karat_adder", "plain[Bits], plus_one[Bits]", "plain[Bits], plain[Bits]", "adds"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_field_unit_fails(flaw):
    *change, claim = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=claim):
        FieldProof(exported("x448").broken(*change), compact=False).prove()
