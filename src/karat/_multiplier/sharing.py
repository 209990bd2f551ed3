"""Decides which plain products each pair's DSP adds to its own, so that the pairs share their adders.

The pairs of one weight together need a run of neighbouring plain products on the diagonal, and it does not matter which
DSP adds which. So each takes two neighbours, whose sum serves many weights: a diagonal of n products needs fewer than n
adders, where its n (n - 1) / 2 pairs would each need their own.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from karat._common.interval import Interval
from karat._multiplier.plan import Pair, Plan, PlanError, Tile


@dataclass(frozen=True)
class Sharing:
    addends: dict[Pair, tuple[Tile, Tile]]
    """The plain products that a pair's DSP adds to its product of differences."""
    direct: list[tuple[Tile, int]]
    """The plain products that go straight to the compressors, each with the weight that it has there."""
    lifts: dict[Tile, int]

    def lift(self, block: Tile | Pair) -> int:
        """The constant that keeps a DSP's output from being negative. A pair inherits it from what it adds."""
        return sum(self.lifts[tile] for tile in self.addends[block]) if isinstance(block, Pair) else self.lifts[block]

    def output(self, block: Tile | Pair) -> Interval:
        unlifted = _unlifted(block, self.addends[block]) if isinstance(block, Pair) else block.range
        return unlifted + Interval.exactly(self.lift(block))


def unshared(plan: Plan) -> Sharing:
    """Each pair adds the products that it borrows."""
    lifts = {tile: _power_above(-tile.range.low) for tile in plan.plain}
    return Sharing({pair: pair.borrowed for pair in plan.pairs}, [(tile, tile.weight) for tile in plan.plain], lifts)


def shared(plan: Plan) -> Sharing:
    addends, direct, lifts = {}, [], unshared(plan).lifts
    for diagonal in _diagonals(plan):
        pairs: dict[int, list[Pair]] = defaultdict(list)
        for pair in (pair for pair in plan.pairs if pair.borrowed[0] in diagonal):
            pairs[sum(map(diagonal.index, pair.borrowed))].append(pair)
        last = len(diagonal) - 1
        for place in range(2 * last + 1):
            # The run begins at one end of the diagonal, and is cut into twos from there.
            run = diagonal[: place + 1] if place <= last else diagonal[place - last :][::-1]
            for pair, one, other in zip(pairs[place], run[0:-1:2], run[1::2], strict=True):
                addends[pair] = (one, other) if place <= last else (other, one)
                # One of any two neighbours carries the lift. The last product never does, as it may be narrow.
                lifted, partner = (one, other) if (last - diagonal.index(one)) % 2 else (other, one)
                lifts[lifted] = max(lifts[lifted], _power_above(-_unlifted(pair, addends[pair]).low - lifts[partner]))
            if place % 2 == 0:
                direct.append((run[-1], diagonal[place // 2].weight))
    sharing = Sharing(addends, direct, lifts)
    check(plan, sharing)
    return sharing


def check(plan: Plan, sharing: Sharing) -> None:
    """Each weight must get the plain products that the plan gives it, and each DSP's output must fit."""
    if _uses(sharing) != _uses(unshared(plan)):
        raise PlanError("the shared products do not add up to the plan's")
    outputs = [*map(sharing.output, plan.plain), *map(sharing.output, plan.pairs)]
    if not all(output.within(Interval.unsigned(plan.shape.sum_bits - 1)) for output in outputs):
        raise PlanError("a DSP's output can be negative, or overflows")


def _uses(sharing: Sharing) -> Counter[tuple[Tile, int]]:
    added = ((tile, pair.weight) for pair, tiles in sharing.addends.items() for tile in tiles)
    return Counter([*added, *sharing.direct])


def _diagonals(plan: Plan) -> list[list[Tile]]:
    """Groups the plain products that pairs join, each group by weight. A product without a pair is a group alone."""
    groups = {tile: {tile} for tile in plan.plain}
    for pair in plan.pairs:
        for tile in pair.borrowed:
            groups[tile].update(pair.borrowed)
    return [sorted(group, key=lambda tile: tile.weight) for group in dict.fromkeys(map(frozenset, groups.values()))]


def _unlifted(pair: Pair, addends: tuple[Tile, Tile]) -> Interval:
    if set(addends) == set(pair.borrowed):
        return pair.range
    return pair.differences + addends[0].range + addends[1].range


def _power_above(value: int) -> int:
    return 1 << (value - 1).bit_length() if value > 0 else 0
