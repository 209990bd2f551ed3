"""Writes a plan as SystemVerilog."""

from collections.abc import Iterator

from karat._interval import Interval
from karat._multiplier.plan import Digit, Pair, Plan, Tile
from karat._multiplier.rows import Term, pack, tree
from karat._templates import render

LATENCY = 2


def write_multiplier(plan: Plan, name: str) -> dict[str, str]:
    """The module `name` and its package, by file name. The module's header states its contract."""
    terms, excess = _terms(plan)
    rows = pack(terms)
    compressors, last_rows = tree(len(rows))
    row_bits = ((plan.a_range * plan.b_range).high + excess).bit_length()
    row_bits = max(row_bits, *(term.end for term in terms))
    context = {
        "name": name,
        "plan": plan,
        "latency": LATENCY,
        "excess": excess,
        "row_bits": row_bits,
        "rows": [list(_concatenation(row, row_bits)) for row in rows],
        "compressors": compressors,
        "last_rows": last_rows,
        "differences": dict.fromkeys((pair.first.b, pair.second.b) for pair in plan.pairs),
        "label": _label,
        "digit": _digit,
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


def _terms(plan: Plan) -> tuple[list[Term], int]:
    """All that is summed, and the constant by which that sum exceeds the product."""
    sources = [(f"{_label(tile)}_q", tile.weight, tile.range) for tile in plan.plain]
    sources += [(_label(pair), pair.weight, pair.range) for pair in plan.pairs]
    excess = 0
    if plan.a_bias:
        # ~b is -b - 1.
        bits = plan.b_range.bits + (not plan.b_range.is_signed)
        sources.append(("not_b_q2", plan.a_range.bits - 1, Interval.signed(bits)))
        excess -= plan.a_bias
    terms = []
    for signal, weight, values in sources:
        top = values.bits - 1
        if values.is_signed:
            # Inverting the sign bit adds a constant, and spares a sign extension.
            terms.append(Term(f"~{signal}[{top}], {signal}[{top - 1}:0]", weight, values.bits))
            excess += 1 << weight + top
        else:
            terms.append(Term(f"{signal}[{top}:0]", weight, values.bits))
    return terms, excess


def _concatenation(row: list[Term], bits: int) -> Iterator[str]:
    for term in reversed(row):
        if bits > term.end:
            yield f"{bits - term.end}'d0"
        yield term.expression
        bits = term.weight
    if bits:
        yield f"{bits}'d0"
