"""Writes a plan as SystemVerilog: the DSPs, and the rows that add up to their product."""

from collections.abc import Collection
from dataclasses import dataclass

from karat._common.templates import render
from karat._multiplier.compressors import Tree, tree
from karat._multiplier.gathered import difference_bits, gather
from karat._multiplier.plan import Digit, Pair, Plan, Tile
from karat._multiplier.rows import Term, pack, placed
from karat._multiplier.sharing import Sharing, shared, unshared

CHECKED_IN = "Generated from src/karat/_multiplier by `make generate`. Do not edit."


@dataclass(frozen=True)
class Style:
    """The choices that turn a plan into a module."""

    product_cycles: int = 1
    """How long a plain product takes: 1 or 2."""
    gathers: bool = False
    """Adds the plain products apart from the pairs. It needs pairs, and products of one cycle."""
    compresses: bool = True
    """Reduces the rows to two. Otherwise the module gives them all."""
    registers: Collection[int] = ()
    """The levels of compressors that end a cycle."""
    excess_step: int = 1
    """The compressors round the excess up to a multiple of this, so that a caller may simply drop it."""


@dataclass(frozen=True)
class Layout:
    """The rows of a plan. They sum to the product plus `excess`, which is below 2^columns."""

    sharing: Sharing
    tree: Tree | None
    rows: dict[str, list[Term]]
    """By the names of the module's outputs."""
    excess: int
    columns: int

    @property
    def levels(self) -> int:
        return len(self.tree.levels) if self.tree else 0


def dsp_cycles(plan: Plan, product_cycles: int) -> int:
    """The latency of the DSPs. Pairs need the plain products first, and then take as many cycles again."""
    return product_cycles * (2 if plan.pairs else 1)


def lay_out(plan: Plan, style: Style) -> Layout:
    sharing = unshared(plan) if style.gathers else shared(plan)
    excess = sum(sharing.lift(pair) << pair.weight for pair in plan.pairs)
    excess += sum(sharing.lift(tile) << weight for tile, weight in sharing.direct)
    if style.gathers:
        terms = [Term(label(pair), pair.weight, difference_bits(pair)) for pair in plan.pairs]
        excess += sum(1 << term.end - 1 for term in terms)
        terms += [Term(f"at{weight}_q", weight, total.bits) for weight, total in gather(plan, label)[1].items()]
    else:
        delayed = "_q" if plan.pairs else ""
        terms = [Term(label(tile) + delayed, weight, sharing.output(tile).bits) for tile, weight in sharing.direct]
        terms += [Term(label(pair), pair.weight, sharing.output(pair).bits) for pair in plan.pairs]
    if plan.a_bias:
        complement = f"complement_q{dsp_cycles(plan, style.product_cycles)}"
        terms.append(Term(complement, plan.a_range.bits - 1, plan.b_range.bits))
        excess += plan.a_bias * ((1 << plan.b_range.bits - plan.b_range.is_signed) - 1)
    rounding = -excess % style.excess_step
    excess += rounding
    columns = max(((plan.a_range * plan.b_range).high + excess).bit_length(), *(term.end for term in terms))
    if not style.compresses:
        return Layout(sharing, None, {f"row{at}": row for at, row in enumerate(pack(terms))}, excess, columns)
    made = tree(terms, columns, plan.shape.lut_inputs, constant=rounding, registers=style.registers)
    return Layout(sharing, made, dict(zip(("sum", "carry"), [*made.last_rows, []], strict=False)), excess, columns)


def write_multiplier(plan: Plan, name: str, style: Style, origin: str = CHECKED_IN) -> dict[str, str]:
    """The module `name` and its package, by file name. The module's header states its contract."""
    layout = lay_out(plan, style)
    sums, totals = gather(plan, label) if style.gathers else ([], {})
    tiles = [tile for tile in plan.plain if not plan.in_luts(tile)]
    tiles += [tile for pair in plan.pairs for tile in (pair.first, pair.second)]
    context = {
        "name": name,
        "origin": origin,
        "plan": plan,
        "sharing": layout.sharing,
        "is_symmetric": all(a.offset == b.offset for a, b in zip(plan.a_digits, plan.b_digits, strict=False)),
        "staged": style.product_cycles > 1 or not plan.shape.has_adders,
        "product_cycles": style.product_cycles,
        "dsp_cycles": dsp_cycles(plan, style.product_cycles),
        "latency": dsp_cycles(plan, style.product_cycles) + len(style.registers),
        "excess": layout.excess,
        "whole": Term("", 0, layout.columns),
        "rows": layout.rows,
        "tree": layout.tree,
        "on_dsps": {"a": {tile.a for tile in tiles}, "b": {tile.b for tile in tiles}},
        "differences": dict.fromkeys((pair.first.b, pair.second.b) for pair in plan.pairs),
        "a_differences": dict.fromkeys((pair.first.a, pair.second.a) for pair in plan.pairs),
        "delayed": dict.fromkeys(tile for tile, _ in layout.sharing.direct),
        "addends": dict.fromkeys(layout.sharing.addends.values()),
        "gathered": style.gathers,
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


def _shifts_and_adds(tile: Tile, lift: int, bits: int) -> str:
    """A small unsigned product plus its lift, in a form for which no synthesis takes a DSP."""
    (short, steering), long = sorted((("a", tile.a), ("b_i", tile.b)), key=lambda factor: factor[1].range.bits)
    rows = (
        f"({short}[{steering.offset + bit}] ? {_digit(*long, bits)} << {bit} : {bits}'d0)"
        for bit in range(steering.range.bits)
    )
    return " + ".join([*rows, *[f"{bits}'h{lift:x}"] * bool(lift)])


def _digit(operand: str, digit: Digit, port_bits: int) -> str:
    field = f"{operand}[{digit.offset}+:{digit.range.bits}]"
    return f"{port_bits}'($signed({field}))" if digit.range.is_signed else f"{port_bits}'({field})"
