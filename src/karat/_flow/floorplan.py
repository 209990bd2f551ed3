"""Fixes the places of the 448-bit field unit's multipliers on an LFE5U-85F.

Left to itself, nextpnr's static placer scatters them when it moves them into their rows, which doubles the wires.
"""

import re
from collections import defaultdict

from karat._flow.timing import Json

_ROWS = 10, 34, 58
_COLUMNS = *range(4, 59, 9), *range(69, 115, 9)
# Four multipliers lie where each of those rows meets each column, at these distances to the right of the column.
_OFFSETS = 0, 1, 4, 5

_INSTANCE = re.compile(r"g_parallel\.u_multiplier\.u_a(\d+)b(\d+)")
_BLOCK_BITS, _FOLD_BITS = 33, 224


def place_multipliers(module: Json) -> None:
    """Gives each multiplier cell of the netlist a fixed site, in its `BEL` attribute.

    A block is two digits of an operand. The four multipliers of a pair of blocks share their factors, and so stay
    together. These groups are placed from left to right by the product bit that they feed, modulo 224, because the
    reduction adds bits that are 224 places apart.
    """
    groups: dict[tuple[int, int], list[Json]] = defaultdict(list)
    for name, cell in sorted(module["cells"].items()):
        if cell["type"] == "MULT18X18D" and (digits := _INSTANCE.search(name)):
            groups[int(digits[1]) // 2, int(digits[2]) // 2].append(cell)
    sites = [(x, y) for x in _COLUMNS for y in _ROWS]
    for rank, blocks in enumerate(sorted(groups, key=_bit_fed)):
        x, y = sites[(2 * rank + 1) * len(sites) // (2 * len(groups))]
        for offset, cell in zip(_OFFSETS, groups[blocks], strict=True):
            cell["attributes"]["BEL"] = f"X{x + offset}/Y{y}/MULT18_{offset}"


def _bit_fed(blocks: tuple[int, int]) -> int:
    """Returns the bit of the reduced product near which the group of these two blocks belongs.

    The product of two blocks with the same number is the exception: it enters the running sums at half its weight.
    """
    low, high = blocks
    return _BLOCK_BITS * low if low == high else (_BLOCK_BITS * (low + high) + _BLOCK_BITS // 2) % _FOLD_BITS
