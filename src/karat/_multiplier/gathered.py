"""Gathers by weight the plain products that a plan's pairs borrow, for blocks whose adders are made of LUTs.

Sent to every pair that borrows it, a plain product crosses the whole multiplier, and the wires run out. But each weight
needs a run of products from one end of the diagonal, so a tree of prefix sums serves them all.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from karat._multiplier.plan import Pair, Plan, Tile
from karat._multiplier.sharing import unshared


@dataclass(frozen=True)
class Sum:
    """An unsigned sum of plain products, and of sums that come before it."""

    name: str
    bits: int
    parts: tuple[str, ...]


def difference_bits(pair: Pair) -> int:
    """The width of the pair's product of differences, including a sign bit."""
    return pair.differences.bits + (not pair.differences.is_signed)


def gather(plan: Plan, label: Callable[[Tile], str]) -> tuple[list[Sum], dict[int, Sum]]:
    """Gives the additions to make, each after those that it uses, and the total for each weight.

    A weight's total is the sum of its own plain products and of those that its pairs borrow.
    """
    needed: dict[int, set[Tile]] = defaultdict(set)
    for tile in plan.plain:
        needed[tile.weight].add(tile)
    for pair in plan.pairs:
        needed[pair.weight].update(pair.borrowed)

    output = unshared(plan).output
    known = {frozenset([tile]): Sum(label(tile), output(tile).bits, ()) for tile in plan.plain}

    def added(*parts: frozenset[Tile]) -> frozenset[Tile]:
        tiles = frozenset[Tile]().union(*parts)
        if tiles not in known:
            bits = sum(output(tile).high for tile in tiles).bit_length()
            known[tiles] = Sum(f"sum{len(known) - len(plan.plain)}", bits, tuple(known[part].name for part in parts))
        return tiles

    def added_up(groups: list[frozenset[Tile]]) -> frozenset[Tile]:
        """Runs that begin alike share the sums of their first 2, 4, 8 and so on."""
        if len(groups) == 1:
            return groups[0]
        half = 1 << (len(groups) - 1).bit_length() - 1
        return added(added_up(groups[:half]), added_up(groups[half:]))

    totals = {}
    for weight, tiles in sorted(needed.items()):
        # Products of one weight lie side by side, so they are added before they travel.
        by_weight = groupby((tile for tile in plan.plain if tile in tiles), key=lambda tile: tile.weight)
        groups = [added(*(frozenset([tile]) for tile in group)) for _, group in by_weight]
        totals[weight] = known[added_up(groups if 2 * weight <= max(needed) else groups[::-1])]
    return [found for found in known.values() if found.parts], totals
