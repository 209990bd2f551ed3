"""The contracts of the compressors and of the wide adder, proved on the gates of each instance."""

from collections.abc import Callable

from . import require
from .netlist import Netlist
from .unroll import Unrolling

COMPRESSED = ("ones_o", "twos_o", "fours_o")

_proved: set[tuple[Callable[[Netlist], None], str]] = set()


def prove_once(lemma: Callable[[Netlist], None], module: Netlist) -> None:
    if (lemma, module.structure) not in _proved:
        lemma(module)
        _proved.add((lemma, module.structure))


def addend_of(compressor: Netlist) -> int:
    """The constant that a compressor adds to its rows: what it gives for zeros."""
    run = Unrolling(compressor)
    for port in compressor.inputs:
        run.drive(port, 0, 0)
    return sum(bit << column for column, bit in enumerate(run.read("ones_o", 0)))


def counts_columns(compressor: Netlist) -> None:
    """Bit n of the count in column i, of the inputs and the addend, is bit i + n of output n. All else is zero."""
    run = Unrolling(compressor)
    cases = range(1 << len(compressor.inputs))
    ones = (1 << len(cases)) - 1

    # For each node: the one column that it depends on, and its truth table over that column's input bits.
    tables: dict[int, tuple[int | None, int]] = {0: (None, 0)}
    for row, port in enumerate(compressor.inputs):
        table = sum((case >> row & 1) << case for case in cases)
        tables |= {bit >> 1: (column, table) for column, bit in enumerate(run.read(port, 0))}

    def table_of(bit: int) -> tuple[int | None, int]:
        require(bit >> 1 in tables, f"{compressor.name} depends on its inputs alone")
        column, table = tables[bit >> 1]
        return column, table ^ ones * (bit & 1)

    outputs = [run.read(port, 0) for port in COMPRESSED[: len(compressor.inputs).bit_length()]]
    for node, (x, y) in run.logic.gates.items():
        (column, left), (other, right) = table_of(x), table_of(y)
        require(column == other, f"{compressor.name} keeps its columns apart")
        tables[node] = column, left & right
    addend, width = addend_of(compressor), len(compressor.wires["a_i"])
    for n, bits in enumerate(outputs):
        counts = [sum((case.bit_count() + one >> n & 1) << case for case in cases) for one in (0, 1)]
        columns = (place - n for place in range(len(bits)))
        wanted = [(i, counts[addend >> i & 1]) if 0 <= i < width else (None, 0) for i in columns]
        require([table_of(bit) for bit in bits] == wanted, f"{compressor.name} counts its columns")


def adder_latency(adder: Netlist) -> int:
    return int(any(cell.kind == "$dff" for cell in adder.cells))


def adds(adder: Netlist) -> None:
    """Proves that sum_o is other_i if bypass_i is set, and otherwise the ripple sum of a_i, b_i and carry_i."""
    run, end = Unrolling(adder), adder_latency(adder)
    logic = run.logic
    total = logic.sum(run.read("a_i", 0), run.read("b_i", 0), run.bit("carry_i", 0))
    bypass = run.bit("bypass_i", end)
    wanted = [logic.choose(bypass, *bits) for bits in zip(run.read("other_i", end), total, strict=True)]
    logic.prove(logic.equal(run.read("sum_o", end), wanted), f"{adder.name} adds")


def adds_on_a_chain(adder: Netlist) -> None:
    """Proves that sum_o is the whole sum of a_i, b_i and carry_i."""
    run = Unrolling(adder)
    total = run.logic.sum([*run.read("a_i", 0), 0], [*run.read("b_i", 0), 0], run.bit("carry_i", 0))
    run.logic.prove(run.logic.equal(run.read("sum_o", 0), total), f"{adder.name} adds")
