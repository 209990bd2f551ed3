"""The inputs on which Ed448 is most likely to leak, or to go wrong after a fault."""

from collections.abc import Iterator

from karat._generated.registers import Outcome
from karat._programs.edwards448 import SIZE
from karat._programs.field448 import P
from karat._programs.scalar448 import L
from karat._spec.operation import HardCase, Values

_NO_POINT_Y = 2
_SIGN_BIT = 1 << 8 * SIZE - 1


def _encoded(*values: int) -> bytes:
    return b"".join(value.to_bytes(SIZE, "little") for value in values)


def signings(_: Values) -> Iterator[HardCase]:
    yield HardCase("an empty message", {"message": b""}, tests_leakage=True)
    yield HardCase("a prehash and a context", {"prehash": True, "context": b"context"}, has_oracle=False)


def forgeries(valid: Values) -> Iterator[HardCase]:
    """Each would hold but for one check, or but for one bit of a value.

    The neutral point has y = 1. With it as the key and as R, S = 0 satisfies the equation for any message.
    """
    r, s = (int.from_bytes(valid["signature"][at : at + SIZE], "little") for at in (0, SIZE))
    for name, changed in {
        "R is neutral and S = 0": {"signature": _encoded(1, 0)},
        "S + L": {"signature": _encoded(r, s + L)},
        "S is one bit off": {"signature": _encoded(r, s ^ 1)},
        "another message": {"message": valid["message"] + b"."},
        "R is off the curve": {"public": _encoded(1), "signature": _encoded(_NO_POINT_Y, 0)},
        "the key is off the curve": {"public": _encoded(_NO_POINT_Y), "signature": _encoded(1, 0)},
        "a neutral R with y = p + 1": {"public": _encoded(1), "signature": _encoded(P + 1, 0)},
        "a neutral key with a sign": {"public": _encoded(1 | _SIGN_BIT), "signature": _encoded(1, 0)},
    }.items():
        yield HardCase(name, changed, Outcome.INVALID)
