"""Tells which of the named curves a loaded one is, if any.

All its values count, the derived ones too: a wrong inverse or length would make a named curve as weak as any other. The
ROM holds the SHA-256 of each named curve's values, which takes one constant in place of fourteen.
"""

import hashlib
from functools import partial

from karat._common.curves import CURVE_CODES, NAMED_CURVES, Curve
from karat._generated.registers import Outcome
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import montgomery
from karat._microcode.values import Flag
from karat._programs.checks import agreed, clear_checked
from karat._programs.weierstrass import CURVE_VALUES, Weierstrass, curve_values

_DIGEST = Buffer(name="curve_digest", size=32, secret=True)


def identify(program: Program) -> None:
    loaded = program.shared(Weierstrass)
    sha2.begin(program, _DIGEST.size)
    for name in CURVE_VALUES:
        loaded.absorb_value(program, name)
    clear_checked(program, _DIGEST)
    sha2.finish(program, _DIGEST)

    def has_digest(digest: int) -> Flag:
        return (program.load(_DIGEST) - digest).is_zero().declassified()

    program.report(Outcome.UNNAMED_CURVE)
    for name, curve in NAMED_CURVES.items():
        if curve.bits <= montgomery(program).bits:
            program.name_curve(CURVE_CODES[name], agreed(program, partial(has_digest, _digest(curve, loaded.size))))


def _digest(curve: Curve, size: int) -> int:
    values = b"".join(value.to_bytes(size, "little") for value in curve_values(curve, size).values())
    return int.from_bytes(hashlib.sha256(values).digest(), "little")
