"""Writes a plan as SystemVerilog."""

from karat._multiplier.plan import Digit, Pair, Plan, Tile
from karat._multiplier.rows import Term, pack, tree
from karat._templates import render

LATENCY = 2


def write_multiplier(plan: Plan, name: str) -> dict[str, str]:
    """The module `name` and its package, by file name. The module's header states its contract."""
    terms = [Term(f"{_label(tile)}_q", tile.weight, plan.output(tile).bits) for tile in plan.plain]
    terms += [Term(_label(pair), pair.weight, plan.output(pair).bits) for pair in plan.pairs]
    blocks: list[Tile | Pair] = [*plan.plain, *plan.pairs]
    excess = sum(plan.lift(block) << block.weight for block in blocks)
    if plan.a_bias:
        terms.append(Term("complement_q2", plan.a_range.bits - 1, plan.b_range.bits))
        excess += plan.a_bias * ((1 << plan.b_range.bits - plan.b_range.is_signed) - 1)
    columns = max(((plan.a_range * plan.b_range).high + excess).bit_length(), *(term.end for term in terms))
    packed = pack(terms)
    rows = [Term(f"row{at}", row[0].weight, row[-1].end - row[0].weight) for at, row in enumerate(packed)]
    compressors, last_rows = tree(rows, columns)
    context = {
        "name": name,
        "plan": plan,
        "latency": LATENCY,
        "excess": excess,
        "whole": Term("", 0, columns),
        "rows": list(zip(rows, packed, strict=True)),
        "compressors": compressors,
        "last_rows": last_rows,
        "differences": dict.fromkeys((pair.first.b, pair.second.b) for pair in plan.pairs),
        "label": _label,
        "digit": _digit,
        "placed": _placed,
    }
    return {
        f"{name}_pkg.sv": render("multiplier_pkg.sv", **context),
        f"{name}.sv": render("multiplier.sv", **context),
    }


def _label(block: Tile | Pair) -> str:
    if isinstance(block, Pair):
        return f"{_label(block.first)}_{_label(block.second)}"
    return f"a{block.a.index}b{block.b.index}"


def _digit(operand: str, digit: Digit, port_bits: int) -> str:
    field = f"{operand}[{digit.offset}+:{digit.range.bits}]"
    return f"{port_bits}'($signed({field}))" if digit.range.is_signed else f"{port_bits}'({field})"


def _placed(terms: list[Term], frame: Term) -> str:
    """The terms in the columns of `frame`, with zeros between them."""
    parts, column = [], frame.end
    for term in reversed(terms):
        if column > term.end:
            parts.append(f"{column - term.end}'d0")
        parts.append(term.name)
        column = term.weight
    if column > frame.weight:
        parts.append(f"{column - frame.weight}'d0")
    return parts[0] if len(parts) == 1 else "{" + ", ".join(parts) + "}"
