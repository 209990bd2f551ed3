"""Gathers by weight the plain products that a plan's pairs borrow, for blocks whose adders are made of LUTs.

Sent to every pair that borrows it, a plain product crosses the whole multiplier, and the wires run out. But one weight
needs the products of a neighbouring weight and one more, so running sums serve them all, with two loads on each.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from karat._multiplier.plan import Pair, Plan, Tile


@dataclass(frozen=True)
class Sum:
    """An unsigned sum of plain products, and of sums that come before it."""

    name: str
    bits: int
    parts: tuple[str, ...]


def difference_bits(pair: Pair) -> int:
    """The width of the pair's product of differences, including a sign bit."""
    first, second = pair.first, pair.second
    product = (first.a.range - second.a.range) * (first.b.range - second.b.range)
    return product.bits + (not product.is_signed)


def gather(plan: Plan, label: Callable[[Tile], str]) -> tuple[list[Sum], dict[int, Sum]]:
    """Gives the additions to make, each after those that it uses, and the total for each weight.

    A weight's total is the sum of its own plain products and of those that its pairs borrow.
    """
    needed: dict[int, set[Tile]] = defaultdict(set)
    for tile in plan.plain:
        needed[tile.weight].add(tile)
    for pair in plan.pairs:
        needed[pair.weight].update(pair.borrowed)

    known = {frozenset([tile]): Sum(label(tile), plan.output(tile).bits, ()) for tile in plan.plain}

    def added(*parts: frozenset[Tile]) -> frozenset[Tile]:
        tiles = frozenset[Tile]().union(*parts)
        if tiles not in known:
            bits = sum(plan.output(tile).high for tile in tiles).bit_length()
            known[tiles] = Sum(f"sum{len(known) - len(plan.plain)}", bits, tuple(known[part].name for part in parts))
        return tiles

    totals = {}
    for weight, tiles in sorted(needed.items(), key=lambda entry: len(entry[1])):
        total = max((part for part in known if part <= tiles), key=len)
        # Products of one weight lie side by side, so they are added before they travel.
        rest = (tile for tile in plan.plain if tile in tiles - total)
        for group in [list(group) for _, group in groupby(rest, key=lambda tile: tile.weight)]:
            total = added(total, added(*(frozenset([tile]) for tile in group)))
        totals[weight] = known[total]
    return [found for found in known.values() if found.parts], dict(sorted(totals.items()))
