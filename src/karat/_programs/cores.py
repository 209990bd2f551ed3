"""The firmware of each core."""

from dataclasses import replace

from karat._cores import WEIERSTRASS_BYTES
from karat._generated.registers import KeyKind, Operation, Window
from karat._interval import Interval
from karat._microcode.compiler import Firmware, Job
from karat._microcode.ir import Buffer
from karat._microcode.target import PRODUCTS, Product, Target
from karat._programs import ed448, field448, x448
from karat._programs.ecdsa import Ecdsa
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.multiples448 import base_multiple
from karat._programs.weierstrass import Weierstrass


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


def weierstrass_firmware(size: int) -> Firmware:
    """For values of `size` bytes. The field unit is rtl/field/karat_montgomery.sv."""
    values = Interval.unsigned(8 * size)
    product = Product(latency=14, busy=(0, 4, 8), a_range=values, b_range=values)
    target = Target(
        module=f"karat_montgomery #(.Bits({8 * size}))",
        modulus=None,
        width=8 * size + 2,
        registers=32,
        sum_latency=2,
        products=dict.fromkeys(PRODUCTS, product),
        product_range=values,
    )
    ecdsa = Ecdsa(Weierstrass(size))
    jobs = {
        Operation.POINT_MUL: Job(ecdsa.curve.point_mul, KeyKind.ECDH),
        Operation.ECDSA_SIGN: Job(ecdsa.ecdsa_sign, KeyKind.ECDSA),
        Operation.ECDSA_SIGN_WITH_NONCE: Job(ecdsa.ecdsa_sign_with_nonce, KeyKind.ECDSA_ONCE),
        Operation.ECDSA_VERIFY: Job(ecdsa.ecdsa_verify),
    }
    return Firmware(target, ecdsa.curve.buffers + ecdsa.buffers, jobs)


FIRMWARE = {
    "x448": _x448_only(),
    "curve448": _curve448(field448.FAST),
    "curve448-compact": _curve448(field448.COMPACT),
    **{core: weierstrass_firmware(size) for core, size in WEIERSTRASS_BYTES.items()},
}
