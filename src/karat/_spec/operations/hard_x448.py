"""The inputs on which X448 is most likely to leak, or to go wrong after a fault."""

from collections.abc import Iterator

from karat._generated.registers import Outcome
from karat._programs.field448 import P
from karat._programs.scalar448 import L
from karat._programs.x448 import SIZE
from karat._spec.operation import HardCase, Values

_BASE_U, _TWIST_U = 5, 6


def _encoded(value: int) -> bytes:
    return value.to_bytes(SIZE, "little")


def exchanges(_: Values) -> Iterator[HardCase]:
    # These are all the points of small order, on the curve and on its twist.
    for u in 0, 1, -1:
        yield HardCase(f"u = {u}", {"u": _encoded(u % P)}, Outcome.ZERO, tests_leakage=True)
    yield HardCase("the base point", {"u": _encoded(_BASE_U)}, tests_leakage=True)
    yield HardCase("a point of the twist", {"u": _encoded(_TWIST_U)})
    yield HardCase("a key that swaps in every step", {"scalar": b"\xaa" * SIZE})
    yield HardCase("a key that is the curve's order", {"scalar": _encoded(4 * L), "u": _encoded(_BASE_U)}, Outcome.ZERO)
