"""The inputs on which X448 and X25519 are most likely to leak, or to go wrong after a fault."""

from collections.abc import Iterator
from itertools import count

from karat._generated.registers import Outcome
from karat._programs.exchange import Exchange
from karat._spec.operation import HardCase, Values


def exchanges(curve: Exchange, _: Values) -> Iterator[HardCase]:
    p = curve.field.p

    def encoded(value: int) -> bytes:
        return value.to_bytes(curve.size, "little")

    # These are all the points of small order, on the curve and on its twist.
    for u in 0, 1, -1:
        yield HardCase(f"u = {u}", {"u": encoded(u % p)}, Outcome.ZERO, tests_leakage=True)
    for which, u in zip(("a", "another"), curve.order_eight, strict=False):
        yield HardCase(f"{which} point of order 8", {"u": encoded(u)}, Outcome.ZERO, tests_leakage=which == "a")
    yield HardCase("the base point", {"u": encoded(curve.base_u)}, tests_leakage=True)
    on_twist = next(u for u in count(curve.base_u) if pow(u**3 + curve.a * u**2 + u, (p - 1) // 2, p) != 1)
    yield HardCase("a point of the twist", {"u": encoded(on_twist)})
    yield HardCase("a key that swaps in every step", {"scalar": b"\xaa" * curve.size})
    if (order := curve.order << curve.cofactor_bits).bit_length() == curve.field.bits:
        changed = {"scalar": encoded(order), "u": encoded(curve.base_u)}
        yield HardCase("a key that is the curve's order", changed, Outcome.ZERO)
