"""Writes a plan as SystemVerilog: the DSPs, and the compressors that leave their sum in two rows."""

from collections.abc import Collection
from dataclasses import dataclass

from karat._common.templates import render
from karat._multiplier.gathered import difference_bits, gather
from karat._multiplier.plan import Digit, Pair, Plan, Tile
from karat._multiplier.rows import Term, Tree, as_rows, placed, tree

CHECKED_IN = "Generated from src/karat/_multiplier by `make generate`. Do not edit."


@dataclass(frozen=True)
class Layout:
    """The rows of a plan. They sum to the product plus `excess`, which is below 2^columns."""

    rows: dict[Term, list[Term]]
    tree: Tree
    excess: int
    columns: int


def dsp_cycles(plan: Plan, product_cycles: int) -> int:
    """The latency of the DSPs. Pairs need the plain products first, and then take as many cycles again."""
    return product_cycles * (2 if plan.pairs else 1)


def lay_out(plan: Plan, product_cycles: int = 1, registers: Collection[int] = (), gathered: bool = False) -> Layout:
    blocks: list[Tile | Pair] = [*plan.plain, *plan.pairs]
    excess = sum(plan.lift(block) << block.weight for block in blocks)
    if gathered:
        terms = [Term(label(pair), pair.weight, difference_bits(pair)) for pair in plan.pairs]
        excess += sum(1 << term.end - 1 for term in terms)
        terms += [Term(f"at{weight}_q", weight, total.bits) for weight, total in gather(plan, label)[1].items()]
    else:
        delayed = "_q" if plan.pairs else ""
        terms = [Term(f"{label(tile)}{delayed}", tile.weight, plan.output(tile).bits) for tile in plan.plain]
        terms += [Term(label(pair), pair.weight, plan.output(pair).bits) for pair in plan.pairs]
    if plan.a_bias:
        terms.append(Term(f"complement_q{dsp_cycles(plan, product_cycles)}", plan.a_range.bits - 1, plan.b_range.bits))
        excess += plan.a_bias * ((1 << plan.b_range.bits - plan.b_range.is_signed) - 1)
    columns = max(((plan.a_range * plan.b_range).high + excess).bit_length(), *(term.end for term in terms))
    rows = as_rows(terms)
    return Layout(rows, tree(list(rows), columns, plan.shape.lut_inputs, registers), excess, columns)


def write_multiplier(
    plan: Plan,
    name: str,
    *,
    product_cycles: int = 1,
    registers: Collection[int] = (),
    gathered: bool = False,
    origin: str = CHECKED_IN,
) -> dict[str, str]:
    """The module `name` and its package, by file name. The module's header states its contract.

    A plain product takes `product_cycles`, 1 or 2. `registers` are the levels of compressors that end a cycle.
    `gathered` adds the plain products apart from the pairs. It needs pairs, and products of one cycle.
    """
    layout = lay_out(plan, product_cycles, registers, gathered)
    sums, totals = gather(plan, label) if gathered else ([], {})
    tiles = [tile for tile in plan.plain if not plan.in_luts(tile)]
    tiles += [tile for pair in plan.pairs for tile in (pair.first, pair.second)]
    context = {
        "name": name,
        "origin": origin,
        "plan": plan,
        "is_symmetric": all(a.offset == b.offset for a, b in zip(plan.a_digits, plan.b_digits, strict=False)),
        "staged": product_cycles > 1 or not plan.shape.has_adders,
        "product_cycles": product_cycles,
        "dsp_cycles": dsp_cycles(plan, product_cycles),
        "latency": dsp_cycles(plan, product_cycles) + len(registers),
        "excess": layout.excess,
        "whole": Term("", 0, layout.columns),
        "rows": layout.rows,
        "tree": layout.tree,
        "on_dsps": {"a": {tile.a for tile in tiles}, "b": {tile.b for tile in tiles}},
        "differences": dict.fromkeys((pair.first.b, pair.second.b) for pair in plan.pairs),
        "a_differences": dict.fromkeys((pair.first.a, pair.second.a) for pair in plan.pairs),
        "gathered": gathered,
        "sums": sums,
        "totals": totals,
        "difference_bits": difference_bits,
        "label": label,
        "digit": _digit,
        "shifts_and_adds": _shifts_and_adds,
        "placed": placed,
    }
    return {
        f"{name}_pkg.sv": render("multiplier_pkg.sv", **context),
        f"{name}.sv": render("multiplier.sv", **context),
    }


def label(block: Tile | Pair) -> str:
    """The name of a DSP's output in the RTL, such as `a2b3` for digit 2 of A times digit 3 of B."""
    if isinstance(block, Pair):
        return f"{label(block.first)}_{label(block.second)}"
    return f"a{block.a.index}b{block.b.index}"


def _shifts_and_adds(tile: Tile) -> str:
    """A small unsigned product, in a form for which no synthesis takes a DSP."""
    bits = tile.range.bits
    (short, steering), long = sorted((("a", tile.a), ("b_i", tile.b)), key=lambda factor: factor[1].range.bits)
    rows = (
        f"({short}[{steering.offset + bit}] ? {_digit(*long, bits)} << {bit} : {bits}'d0)"
        for bit in range(steering.range.bits)
    )
    return " + ".join(rows)


def _digit(operand: str, digit: Digit, port_bits: int) -> str:
    field = f"{operand}[{digit.offset}+:{digit.range.bits}]"
    return f"{port_bits}'($signed({field}))" if digit.range.is_signed else f"{port_bits}'({field})"
