"""Fixes the places of the 448-bit field unit's multipliers on an LFE5U-85F.

Left to itself, nextpnr's static placer scatters them when it moves them into their rows, which doubles the wires.
"""

import re
from collections import defaultdict

_ROWS = 10, 34, 58
_COLUMNS = *range(4, 59, 9), *range(69, 115, 9)
# Four multipliers lie where each of those rows meets each column, at these distances to the right of the column.
_OFFSETS = 0, 1, 4, 5

_INSTANCE = re.compile(r"\b(u_a(\d+)b(\d+)\w*) \(")
_BLOCK_BITS, _FOLD_BITS = 33, 224


def placement(sources: dict[str, str], family: str) -> str:
    """The Yosys commands that give each multiplier of a flat netlist a site, or none if it needs no help.

    A block is two digits of an operand. The four multipliers of a pair of blocks share their factors, and so stay
    together. These groups are placed from left to right by the product bit that they feed, modulo 224, because the
    reduction adds bits that are 224 places apart.
    """
    if family != "ecp5":
        return ""
    multiplier = next((text for name, text in sources.items() if name.endswith("_mul224")), "")
    groups: dict[tuple[int, int], list[str]] = defaultdict(list)
    for instance, a, b in sorted(_INSTANCE.findall(multiplier)):
        groups[int(a) // 2, int(b) // 2].append(instance)
    sites, commands = [(x, y) for x in _COLUMNS for y in _ROWS], ""
    for rank, blocks in enumerate(sorted(groups, key=_bit_fed)):
        x, y = sites[(2 * rank + 1) * len(sites) // (2 * len(groups))]
        for offset, instance in zip(_OFFSETS, groups[blocks], strict=True):
            cell = f"c:*g_parallel.u_product.u_multiplier.{instance}.* t:MULT18X18D %i"
            commands += f'select -assert-count 1 {cell}; setattr -set BEL "X{x + offset}/Y{y}/MULT18_{offset}" {cell}\n'
    return commands


def _bit_fed(blocks: tuple[int, int]) -> int:
    """Returns the bit of the reduced product near which the group of these two blocks belongs.

    The product of two blocks with the same number is the exception: it enters the shared sums at half its weight.
    """
    low, high = blocks
    return _BLOCK_BITS * low if low == high else (_BLOCK_BITS * (low + high) + _BLOCK_BITS // 2) % _FOLD_BITS
