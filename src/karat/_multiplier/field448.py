"""Writes the sum that follows the fast multiplier modulo p = 2^448 - 2^224 - 1: one tree of compressors for the
multiplier's rows, the earlier passes and the bits that wrap around."""

from itertools import pairwise

from karat._common.templates import render
from karat._multiplier.compressors import tree
from karat._multiplier.rows import Term, numbered, placed
from karat._multiplier.wiring import Layout

MODULE = "karat_field448_parallel"
_HALF, _BITS = 224, 448
P = (1 << _BITS) - (1 << _HALF) - 1

_CUT, _RESOLVED = 440, 445
"""The columns from `_CUT` up are compressed first, and those from `_RESOLVED` up are then added. All that lies below
2^448 afterwards comes to less than 2^448 + 2^445 in those columns, and to far less than 2^445 in the others."""
_EARLIER_BITS = 450
_GROWTH_BITS = 4
_SLICE_COLUMNS = 55


def write_parallel(multiplier: Layout, lut_inputs: int, origin: str) -> str:
    terms = [numbered(name, term.weight, term.end) for name, row in multiplier.rows.items() for term in row]
    bounds = *range(0, _CUT + 1, _SLICE_COLUMNS), _EARLIER_BITS
    slices = {f"earlier{index}": range(*ends) for index, ends in enumerate(pairwise(bounds))}
    for name, columns in slices.items():
        terms += [numbered(f"{name}_{row}", columns.start, columns.stop, level=1) for row in ("ones", "fourth")]
        terms.append(numbered(f"{name}_twos", columns.start + 1, columns.stop + 1, level=1))
    constant = -multiplier.excess % P

    end = _BITS + _GROWTH_BITS
    top = tree(_within(terms, _CUT, _BITS), end, lut_inputs, constant=constant >> _CUT << _CUT, prefix="top_")
    top_terms = [term for row in top.last_rows for term in row]
    unresolved = [_within(row, _RESOLVED, _BITS) for row in top.last_rows]
    resolved = numbered("resolved", _RESOLVED, _BITS + 1, 1 + max(term.level for row in unresolved for term in row))

    above = _within([*terms, *top_terms, resolved], _BITS, 2 * _BITS)
    rest = [*_within(terms, 0, _CUT), *_within(top_terms, 0, _RESOLVED), *_within([resolved], 0, _BITS)]
    rest += [term.moved(to - _BITS) for term in above for to in (0, _HALF)]
    return render(
        "field448_parallel.sv",
        module=MODULE,
        origin=origin,
        rows=multiplier.rows,
        slices=slices,
        top_tree=top,
        unresolved=unresolved,
        resolved=resolved,
        resolved_frame=resolved.between(0, _BITS),
        main_tree=tree(rest, _BITS + 1, lut_inputs, constant=constant % (1 << _CUT)),
        whole=Term("", 0, _BITS + 1),
        placed=placed,
    )


def serial_starts(excess: int) -> dict[str, int]:
    """What cancels a serial multiplier's excess in an operation that has all three passes, or only the last two."""
    f = 1 << _HALF
    return {"ThreePassStart": -excess * (f + f * f + 1) % P, "TwoPassStart": -excess * (f * f + 1) % P}


def _within(terms: list[Term], low: int, end: int) -> list[Term]:
    return [part for term in terms if (part := term.between(low, end)).bits]
