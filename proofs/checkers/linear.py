"""Bounds that follow from linear facts, by a solver."""

from collections.abc import Sequence

import z3

from . import require
from .logic import is_satisfiable
from .polynomial import Polynomial, in_digits


def prove_not_positive(
    claims: Sequence[tuple[Polynomial, str]], *, zero: Sequence[Polynomial], not_positive: Sequence[Polynomial]
) -> None:
    """Proves that each form is at most zero, given the facts and the claims before it.

    The solver looks for real values that make it 1 or more. Where there are none, there are no integers either.
    """
    forms, widths = in_digits([*zero, *not_positive, *(form for form, _ in claims)])
    facts = [f"(<= 0 d{digit} {2**width - 1})" for digit, width in widths.items()]
    facts += [f"({'=' if i < len(zero) else '<='} {_text(form)} 0)" for i, form in enumerate(forms)]
    declarations = "".join(f"(declare-const d{digit} Real)" for digit in widths)
    # In a shared context, earlier proofs would change the order of the pivots, and so turn seconds into minutes.
    context = z3.Context()
    parsed = list(z3.parse_smt2_string(declarations + "".join(f"(assert {fact})" for fact in facts), ctx=context))
    given = len(parsed) - len(claims)
    solver = z3.SolverFor("QF_LRA", ctx=context)
    solver.add(parsed[:given])
    for at_most_zero, (_, claim) in zip(parsed[given:], claims, strict=True):
        require(not is_satisfiable(solver, at_most_zero.arg(0) >= 1), claim)
        solver.add(at_most_zero)
    require(is_satisfiable(solver), "the facts do not contradict each other")


def _text(form: Polynomial) -> str:
    terms = ((f"(- {-c})" if c < 0 else str(c), f"d{term[0]}" if term else "1") for term, c in form.items())
    return f"(+ 0.0 {' '.join(f'(* {coefficient} {variable})' for coefficient, variable in terms)})"
