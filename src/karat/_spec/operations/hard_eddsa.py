"""The inputs on which EdDSA is most likely to leak, or to go wrong after a fault."""

from collections.abc import Iterator

from karat._generated.registers import Outcome
from karat._programs.edwards import Edwards
from karat._spec.operation import HardCase, Values

_NO_POINT_Y = 2
"""Neither curve has a point with this y."""


def signings(_: Values) -> Iterator[HardCase]:
    yield HardCase("an empty message", {"message": b""}, tests_leakage=True)
    yield HardCase("a prehash and a context", {"prehash": True, "context": b"context"}, has_oracle=False)


def forgeries(curve: Edwards, valid: Values) -> Iterator[HardCase]:
    """Each would hold but for one check, or but for one bit of a value.

    The neutral point has y = 1. With it as the key and as R, S = 0 satisfies the equation for any message.
    """
    size = curve.size

    def encoded(*values: int) -> bytes:
        return b"".join(value.to_bytes(size, "little") for value in values)

    r, s = (int.from_bytes(valid["signature"][at : at + size], "little") for at in (0, size))
    for name, changed in {
        "R is neutral and S = 0": {"signature": encoded(1, 0)},
        "S + L": {"signature": encoded(r, s + curve.order)},
        "S is one bit off": {"signature": encoded(r, s ^ 1)},
        "another message": {"message": valid["message"] + b"."},
        "R is off the curve": {"public": encoded(1), "signature": encoded(_NO_POINT_Y, 0)},
        "the key is off the curve": {"public": encoded(_NO_POINT_Y), "signature": encoded(1, 0)},
        "a neutral R with y = p + 1": {"public": encoded(1), "signature": encoded(curve.field.p + 1, 0)},
        "a neutral key with a sign": {"public": encoded(1 | 1 << 8 * size - 1), "signature": encoded(1, 0)},
    }.items():
        yield HardCase(name, changed, Outcome.INVALID)
