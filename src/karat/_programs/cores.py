"""The firmware of each core."""

from dataclasses import replace

from karat._generated.registers import Operation, Window
from karat._microcode.compiler import Firmware, Job
from karat._microcode.ir import Buffer
from karat._microcode.target import Target
from karat._programs import ed448, field448, x448
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.multiples448 import base_multiple


def _x448_only() -> Firmware:
    buffers = (
        Buffer(name="scalar", size=x448.SIZE, secret=True, window=Window.KEY, kept=True),
        Buffer(name="u", size=x448.SIZE, secret=False, window=Window.OPERAND0, kept=True),
        Buffer(name="result", size=x448.SIZE, secret=False, window=Window.RESULT0),
    )
    return Firmware(field448.FAST, buffers, {Operation.X448: x448.x448_on(*buffers)})


def _curve448(target: Target) -> Firmware:
    jobs = {
        Operation.X448: x448.x448_on(ed448.SECRET, ed448.PUBLIC, ed448.POINT),
        Operation.ED448_KEYGEN: ed448.keygen_by(base_multiple),
        Operation.ED448_SIGN: ed448.sign_by(base_multiple),
        Operation.ED448_VERIFY: Job(ed448.ed448_verify),
        Operation.ED448_KEYGEN_BY_LADDER: ed448.keygen_by(base_multiple_by_ladder),
        Operation.ED448_SIGN_BY_LADDER: ed448.sign_by(base_multiple_by_ladder),
    }
    # Verification keeps a table of 32 values.
    return Firmware(replace(target, registers=64), ed448.BUFFERS, jobs)


FIRMWARE = {
    "x448": _x448_only(),
    "curve448": _curve448(field448.FAST),
    "curve448-compact": _curve448(field448.COMPACT),
}
