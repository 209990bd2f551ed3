"""Draws the tiling of a product as SVG: A runs down and B across, and tiles that share a DSP share a number."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from karat._common.templates import render
from karat._multiplier.methods import Product
from karat._multiplier.plan import Pair, Plan, Tile
from karat._multiplier.wiring import label

_LONGEST_SIDE = 560
_KINDS = {
    "borrowed": "plain product, which pairs borrow",
    "plain": "plain product",
    "pair": "pair: one DSP for two tiles",
    "mirror": "the second tile of a pair",
    "luts": "too small for a DSP",
}


@dataclass(frozen=True)
class _Box:
    tile: Tile
    kind: str
    number: int | None
    signal: str


def draw(product: Product) -> str:
    numbers = count(1)
    panels = [(part, list(_boxes(part.plan, numbers))) for part in product.parts]
    used = {box.kind for _, boxes in panels for box in boxes}
    across = sum(part.plan.b_range.bits for part in product.parts)
    down = max(part.plan.a_range.bits for part in product.parts)
    return render(
        "multiplier_tiling.svg",
        product=product,
        panels=panels,
        kinds={kind: meaning for kind, meaning in _KINDS.items() if kind in used},
        scale=_LONGEST_SIDE / max(across / min(len(panels), 1.5), down),
        across=across,
        down=down,
    )


def _boxes(plan: Plan, numbers: Iterator[int]) -> Iterator[_Box]:
    borrowed = {tile for pair in plan.pairs for tile in pair.borrowed}
    blocks: list[Tile | Pair] = [*plan.plain, *plan.pairs]
    for block in blocks:
        if isinstance(block, Pair):
            number = next(numbers)
            yield _Box(block.first, "pair", number, label(block))
            yield _Box(block.second, "mirror", number, label(block))
        elif plan.in_luts(block):
            yield _Box(block, "luts", None, label(block))
        else:
            yield _Box(block, "borrowed" if block in borrowed else "plain", next(numbers), label(block))
