"""The firmware of each core."""

from karat._generated.registers import KeyKind, Operation
from karat._microcode.compiler import Firmware, Job
from karat._programs import field448, x448

FIRMWARE = {
    "x448": Firmware(
        field448.FAST,
        buffers=[x448.SCALAR, x448.U, x448.RESULT],
        jobs={Operation.X448: Job(x448.x448, KeyKind.X448)},
    ),
}
