"""The ways to multiply two unsigned integers: one plan, or three under a level of Karatsuba."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from karat._common.interval import Interval
from karat._multiplier.plan import DspShape, Plan, PlanError, asymmetric, check, count_tiles, schoolbook, symmetric

METHODS = "schoolbook", "symmetric", "asymmetric", "karatsuba"

# Karatsuba may cut the operands up to this many bits from the middle, so that the halves fill whole digits.
_SPLIT_REACH = 26


@dataclass(frozen=True, order=True)
class Field:
    """A run of `bits` adjacent bits of an operand, from bit `offset` up."""

    offset: int
    bits: int


@dataclass(frozen=True)
class Part:
    """A plan that multiplies the sum of `a_fields` by the sum of `b_fields`."""

    name: str
    plan: Plan
    a_fields: tuple[Field, ...]
    b_fields: tuple[Field, ...]
    uses: tuple[tuple[int, int], ...]
    """The part's product enters the whole once for each entry, with this sign and this weight."""


@dataclass(frozen=True)
class Product:
    """A whole multiplication: a single part, or the three parts of one level of Karatsuba."""

    method: str
    a_bits: int
    b_bits: int
    swapped: bool
    """The caller's first operand is B, as that takes fewer DSPs."""
    parts: tuple[Part, ...]

    @property
    def dsps(self) -> int:
        return sum(part.plan.dsps for part in self.parts)


def plan_product(a_bits: int, b_bits: int, shape: DspShape, method: str) -> Product:
    """The checked product by this method, or by a simpler one if that takes no more DSPs."""
    simpler = {"schoolbook": (), "karatsuba": ("schoolbook", "asymmetric")}.get(method, ("schoolbook",))
    orders = [(a_bits, b_bits, False)] + [(b_bits, a_bits, True)] * (a_bits != b_bits)
    candidates = (
        Product(name, a, b, swapped, parts)
        for name in (*simpler, method)
        for a, b, swapped in orders
        if (parts := _parts(name, a, b, shape))
    )
    best = min(candidates, key=lambda candidate: candidate.dsps)
    check_product(best)
    return best


def check_product(whole: Product) -> None:
    """Checks each part's plan, and expands the parts as a polynomial in the fields."""
    a_fields = sorted({field for part in whole.parts for field in part.a_fields})
    b_fields = sorted({field for part in whole.parts for field in part.b_fields})
    for fields, bits in (a_fields, whole.a_bits), (b_fields, whole.b_bits):
        edges = Field(0, 0), *fields, Field(bits, 0)
        if any(low.offset + low.bits != high.offset for low, high in pairwise(edges)):
            raise PlanError("the fields do not make up the operands")
    coefficients: Counter[tuple[Field, Field]] = Counter()
    for part in whole.parts:
        check(part.plan)
        if (_sum(part.a_fields), _sum(part.b_fields)) != (part.plan.a_range, part.plan.b_range):
            raise PlanError("a part was planned for other operands")
        for a, b, (sign, weight) in product(part.a_fields, part.b_fields, part.uses):
            coefficients[a, b] += sign << weight
    if coefficients != Counter({(a, b): 1 << a.offset + b.offset for a, b in product(a_fields, b_fields)}):
        raise PlanError("the parts do not add up to the product")


def _parts(method: str, a_bits: int, b_bits: int, shape: DspShape) -> tuple[Part, ...]:
    if method == "karatsuba":
        return _karatsuba(a_bits, b_bits, shape)
    planners = {"schoolbook": schoolbook, "symmetric": symmetric, "asymmetric": asymmetric}
    whole = planners[method](Interval.unsigned(a_bits), Interval.unsigned(b_bits), shape)
    return (Part("rows", whole, (Field(0, a_bits),), (Field(0, b_bits),), uses=((1, 0),)),)


def _karatsuba(a_bits: int, b_bits: int, shape: DspShape) -> tuple[Part, ...]:
    """The three parts of a b = a0 b0 (1 - x) + (a0 + a1)(b0 + b1) x + a1 b1 (x^2 - x), where x = 2^split.

    There are none if an operand is too short to have a high half.
    """

    def factors(split: int) -> Iterator[tuple[tuple[Field, ...], tuple[Field, ...]]]:
        low, a_high, b_high = Field(0, split), Field(split, a_bits - split), Field(split, b_bits - split)
        yield from (((low,), (low,)), ((low, a_high), (low, b_high)), ((a_high,), (b_high,)))

    def cost(split: int) -> tuple[int, int]:
        return sum(count_tiles(_sum(a), _sum(b), shape) for a, b in factors(split)), abs(split - middle)

    middle = (max(a_bits, b_bits) + 1) // 2
    splits = range(max(1, middle - _SPLIT_REACH), min(a_bits, b_bits, middle + _SPLIT_REACH + 1))
    if not splits:
        return ()
    split = min(splits, key=cost)
    uses = {"low": ((1, 0), (-1, split)), "middle": ((1, split),), "high": ((1, 2 * split), (-1, split))}
    return tuple(
        Part(name, asymmetric(_sum(a), _sum(b), shape), a, b, uses[name])
        for name, (a, b) in zip(uses, factors(split), strict=True)
    )


def _sum(fields: tuple[Field, ...]) -> Interval:
    return sum((Interval.unsigned(field.bits) for field in fields), Interval.exactly(0))
