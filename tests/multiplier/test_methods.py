from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karat._export.multiplier import SHAPES, shape_of
from karat._multiplier.methods import METHODS, Field, check_product, plan_product
from karat._multiplier.plan import DSP48E1, PlanError
from support import ROOT


def fewest_for_schoolbook(a_bits, b_bits, shape):
    one, other = (bits - (not shape.takes_unsigned) for bits in (shape.a_bits, shape.b_bits))
    return min(-(-a_bits // x) * -(-b_bits // y) for x, y in ((one, other), (other, one)))


@pytest.mark.parametrize(
    ("bits", "published", "symmetric", "asymmetric"),
    [(192, 60, 78, 60), (224, 88, 105, 88), (256, 113, 136, 111), (384, 216, 300, 216), (521, 433, 561, 396)],
)
def test_the_counts_and_the_manuals_table(bits, published, symmetric, asymmetric):
    dsps = {method: plan_product(bits, bits, DSP48E1, method).dsps for method in METHODS}
    assert (dsps["symmetric"], dsps["asymmetric"]) == (symmetric, asymmetric)
    assert dsps["karatsuba"] < asymmetric
    row = " | ".join(map(str, (bits, *dsps.values(), published)))
    assert f"| {row} |" in (ROOT / "docs/multiplier.md").read_text()


def test_a_level_of_karatsuba_reaches_81_dsps():
    assert plan_product(224, 224, DSP48E1, "karatsuba").dsps == 81


@given(st.integers(8, 300), st.integers(8, 300), st.sampled_from([*SHAPES, "18x25", "40x9"]), st.sampled_from(METHODS))
def test_no_method_is_worse_than_schoolbook(a_bits, b_bits, dsp, method):
    shape = shape_of(dsp)
    assert plan_product(a_bits, b_bits, shape, method).dsps <= fewest_for_schoolbook(a_bits, b_bits, shape)


@pytest.mark.long
@pytest.mark.parametrize("dsp", ["dsp48e1", "ecp5"])
def test_widths_up_to_the_widest(dsp):
    for bits in (*range(8, 160), *range(160, 1024, 29), 1024):
        assert plan_product(bits, bits, SHAPES[dsp], "asymmetric").dsps <= fewest_for_schoolbook(
            bits, bits, SHAPES[dsp]
        )


def test_the_operands_change_places_where_that_saves():
    found = plan_product(17, 24, DSP48E1, "asymmetric")
    assert (found.dsps, found.swapped) == (1, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda part: {"uses": part.uses[:1]}, "do not add up"),
        (lambda part: {"uses": tuple((1, weight) for _, weight in part.uses)}, "do not add up"),
        (lambda part: {"a_fields": (Field(1, 112),)}, "do not make up"),
        (lambda part: {"plan": plan_product(48, 48, DSP48E1, "asymmetric").parts[0].plan}, "other operands"),
        (lambda part: {"plan": replace(part.plan, pairs=part.plan.pairs[1:])}, "tiles do not add up"),
    ],
)
def test_the_check_finds_a_wrong_part(change, cause):
    good = plan_product(224, 224, DSP48E1, "karatsuba")
    with pytest.raises(PlanError, match=cause):
        check_product(replace(good, parts=(replace(good.parts[0], **change(good.parts[0])), *good.parts[1:])))
