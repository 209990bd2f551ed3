"""What Yosys's word-level cells compute, in gates."""

from collections.abc import Callable, Sequence
from functools import reduce

from .logic import Bit, Logic
from .netlist import Cell, Net

# Only the ROM's pages are larger tables. No gate-level proof needs their contents, so their outputs stay free.
_LARGEST_TABLE = 1024
# The port's tables of keys and names are this short. What the datapath shifts is longer, and stays free too.
_LONGEST_SHIFTED = 128


def result_of(cell: Cell, logic: Logic, read: Callable[[Sequence[Net]], list[Bit]]) -> list[Bit] | None:
    """The cell's output bits as gates, or None if there is no rule for its kind."""

    def operands(width: int | None = None) -> list[list[Bit]]:
        return [read(cell.operand(port, width)) for port in "AB"]

    def truths() -> list[Bit]:
        return [logic.any(read(nets)) for nets in cell.inputs.values()]

    def less(x: list[Bit], y: list[Bit]) -> Bit:
        return logic.difference(x, y)[-1]

    # One bit more than the operands, so that their difference has the right sign.
    exact = max(map(len, cell.inputs.values())) + 1
    match cell.kind:
        case "$add":
            a, b = operands()
            return logic.sum(a, b)
        case "$sub":
            a, b = operands()
            return logic.difference(a, b)
        case "$bmux" if len(cell.inputs["A"]) <= _LARGEST_TABLE:
            table = read(cell.inputs["A"])
            for select in reversed(read(cell.inputs["S"])):
                half = len(table) // 2
                table = [logic.choose(select, *bits) for bits in zip(table[half:], table[:half], strict=True)]
            return table
        case "$mul" if port := next((port for port in "AB" if _is_power_of_two(cell.inputs[port])), None):
            other = read(cell.operand("B" if port == "A" else "A"))
            return ([0] * cell.inputs[port].index("1") + other)[: len(other)]
        case "$shl" if len(cell.outputs["Y"]) <= _LONGEST_SHIFTED:
            bits = read(cell.operand("A"))
            for place, select in enumerate(read(cell.inputs["B"])):
                moved = ([0] * min(1 << place, len(bits)) + bits)[: len(bits)]
                bits = [logic.choose(select, *pair) for pair in zip(moved, bits, strict=True)]
            return bits
        case "$shiftx" if len(cell.inputs["A"]) <= _LONGEST_SHIFTED:
            # What lies beyond either end is undefined. A negative distance counts as a long one, and gives only that.
            bits, width = read(cell.inputs["A"]), len(cell.outputs["Y"])
            bits += logic.free(width)
            distance = read(cell.inputs["B"])
            if cell.flag("B_SIGNED"):
                distance += distance[-1:] * len(bits).bit_length()
            for place, select in enumerate(distance):
                moved = bits[1 << place :] + logic.free(min(1 << place, len(bits)))
                bits = [logic.choose(select, *pair) for pair in zip(moved, bits, strict=True)]
            return bits[:width]
        case "$eq" | "$ne":
            a, b = operands(exact)
            bit = logic.equal(a, b) ^ (cell.kind == "$ne")
        case "$lt" | "$ge":
            bit = less(*operands(exact)) ^ (cell.kind == "$ge")
        case "$gt" | "$le":
            bit = less(*reversed(operands(exact))) ^ (cell.kind == "$le")
        case "$logic_and":
            bit = logic.all(truths())
        case "$logic_or" | "$reduce_or" | "$reduce_bool":
            bit = logic.any(truths())
        case "$logic_not":
            bit = logic.any(truths()) ^ 1
        case "$reduce_xor":
            bit = reduce(logic.differ, read(cell.inputs["A"]))
        case "$reduce_and":
            bit = logic.all(read(cell.inputs["A"]))
        case _:
            return None
    return [bit] + [0] * (len(cell.outputs["Y"]) - 1)


def _is_power_of_two(nets: Sequence[Net]) -> bool:
    """Whether the nets are such a constant, also when read with a sign."""
    return nets.count("1") == 1 and nets.count("0") == len(nets) - 1 and nets[-1] == "0"
