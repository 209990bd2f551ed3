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


# Whether the unit is compact, the module to break, its right and wrong text, and the claim that must fail.
FLAWS = {
    "a dropped wrap": (False, "karat_field448_parallel", "[225], resolved[448]", "[225], 1'b0", "sum of the passes"),
    "a wrong constant": (False, "karat_field448_earlier", "{223{1'b1}}, 1'b0", "{224{1'b1}}", "sum of the passes"),
    "a narrow row": (
        False,
        "karat_field448_parallel",
        "{1'd0, resolved[447:445]",
        "{2'd0, resolved[446:445]",
        "sum of",
    ),
    "a wrong operand": (
        False,
        "karat_field448_passes",
        "multiply_i ? a0",
        "multiply_i ? a1",
        "congruent to the product",
    ),
    "a carry that stops": (False, "karat_adder", "plain[Bits], plus_one[Bits]", "plain[Bits], plain[Bits]", "adds"),
    "a lost carry in": (False, "karat_chain_adder", "!carry_i", "1'b1", "adds"),
    "narrow accumulators": (True, "karat_field448_serial", "UpperBits + 4;", "UpperBits + 2;", "sum of the passes"),
    "a fold too few": (True, "karat_field448_serial", "ending_q[6] || ending_q[7]", "ending_q[6]", "sum of the passes"),
    "no fold at the top": (True, "karat_field448_serial", "folds_high = ending_q[5]", "folds_high = 1'b0", "is below"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_field_unit_fails(flaw):
    compact, *change, claim = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=claim):
        FieldProof(exported("curve448-compact" if compact else "x448").broken(*change), compact=compact).prove()
