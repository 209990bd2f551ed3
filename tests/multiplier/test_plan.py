from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karat._common.interval import Interval
from karat._multiplier import sharing
from karat._multiplier.plan import DSP48E1, ECP5, DspShape, Pair, PlanError, check, plan, schoolbook
from karat._spec.datapaths import PASS_A_RANGE, PASS_B_RANGE

SHAPES = [DSP48E1, DspShape(27, 18, 48), DspShape(18, 18, 54), DspShape(27, 27, 64)]


def square(bits):
    return plan(Interval.unsigned(bits), Interval.unsigned(bits))


@pytest.mark.parametrize(("bits", "dsps"), [(17, 1), (48, 6), (192, 60), (224, 88), (256, 111), (384, 216), (521, 396)])
def test_dsp_count(bits, dsps):
    assert square(bits).dsps == dsps


def test_the_field_units_wider_signed_operands_need_no_more_dsps():
    assert plan(PASS_A_RANGE, PASS_B_RANGE).dsps == 88


@given(st.integers(2, 600), st.integers(2, 600), st.sampled_from(SHAPES))
def test_no_plan_is_worse_than_schoolbook(a_bits, b_bits, shape):
    schoolbook = -(-a_bits // (shape.a_bits - 1)) * -(-b_bits // (shape.b_bits - 1))
    assert plan(Interval.unsigned(a_bits), Interval.unsigned(b_bits), shape).dsps <= schoolbook


def test_the_check_finds_a_missing_tile():
    good = square(96)
    with pytest.raises(PlanError, match="do not add up"):
        check(replace(good, pairs=good.pairs[1:]))


def test_the_check_finds_a_missing_diagonal():
    good = square(96)
    with pytest.raises(PlanError, match="borrows"):
        check(replace(good, plain=good.plain[1:]))


def test_the_check_finds_a_tile_that_is_summed_twice():
    good = square(96)
    with pytest.raises(PlanError, match="do not add up"):
        check(replace(good, pairs=(*good.pairs, Pair(good.pairs[0].second, good.pairs[0].first))))


def test_the_check_finds_digits_that_miss_a_bit():
    with pytest.raises(PlanError, match="do not make up"):
        check(replace(square(96), b_range=Interval.unsigned(97)))


def test_only_a_block_that_can_takes_full_unsigned_digits():
    full = schoolbook(Interval.unsigned(36), Interval.unsigned(36), ECP5)
    check(full)
    assert full.dsps == 4
    with pytest.raises(PlanError, match="overflows"):
        check(replace(full, shape=replace(ECP5, takes_unsigned=False)))


def test_the_check_finds_an_overflowing_port():
    with pytest.raises(PlanError, match="overflows"):
        check(replace(square(96), shape=DspShape(24, 18, 48)))


@pytest.mark.parametrize(("bits", "adders"), [(96, 6), (192, 12), (384, 24)])
def test_the_pairs_share_their_adders(bits, adders):
    assert len(set(sharing.shared(square(bits)).addends.values())) == adders


def test_the_check_finds_a_product_that_no_dsp_adds():
    good = sharing.shared(tiling := square(192))
    with pytest.raises(PlanError, match="do not add up"):
        sharing.check(tiling, replace(good, direct=good.direct[1:]))


def test_the_check_finds_a_missing_lift():
    good = sharing.shared(tiling := square(192))
    with pytest.raises(PlanError, match="negative"):
        sharing.check(tiling, replace(good, lifts=dict.fromkeys(good.lifts, 0)))
