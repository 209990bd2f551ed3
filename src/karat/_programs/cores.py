"""The firmware of each core, plain and protected."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from karat._common.interval import Interval
from karat._generated.registers import KeyKind, Operation, Window
from karat._microcode.compiler import Firmware, Job
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.target import PRODUCTS, Product, Target
from karat._programs import ed448, field448, x448
from karat._programs.ecdsa import Ecdsa
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.multiples448 import base_multiple
from karat._programs.protected import ed448 as protected_ed448
from karat._programs.protected import x448 as protected_x448
from karat._programs.protected.ecdsa import ProtectedEcdsa
from karat._programs.protected.masking import Blinding, in_shares
from karat._programs.protected.weierstrass import ProtectedWeierstrass
from karat._programs.weierstrass import Weierstrass
from karat._spec.cores import CORES, WEIERSTRASS_BYTES

SCHEDULES = Path(__file__).with_name("generated") / "schedules.json"

_SCALAR = Buffer(name="scalar", size=x448.SIZE, secret=True, window=Window.KEY, kept=True)
_U = Buffer(name="u", size=x448.SIZE, secret=False, window=Window.OPERAND0, kept=True)
_RESULT = Buffer(name="result", size=x448.SIZE, secret=False, window=Window.RESULT0)

# Ed448's verification keeps a table of 32 values.
_CURVE448_TARGETS = {
    "curve448": replace(field448.FAST, registers=64),
    "curve448-compact": replace(field448.COMPACT, registers=64),
}
# These use no key, and are the same in both builds.
_CURVE448_PUBLIC_JOBS = {
    Operation.ED448_VERIFY: Job(ed448.ed448_verify),
}


def _curve448(target: Target) -> Firmware:
    jobs = {
        Operation.X448: x448.x448_on(ed448.SECRET, ed448.PUBLIC, ed448.POINT),
        Operation.ED448_KEYGEN: ed448.keygen_by(base_multiple),
        Operation.ED448_SIGN: ed448.sign_by(base_multiple),
        **_CURVE448_PUBLIC_JOBS,
        Operation.ED448_KEYGEN_BY_LADDER: ed448.keygen_by(base_multiple_by_ladder),
        Operation.ED448_SIGN_BY_LADDER: ed448.sign_by(base_multiple_by_ladder),
    }
    return Firmware(target, [ed448.SECRET, *ed448.BUFFERS], jobs)


def _montgomery(size: int) -> Target:
    """For values of `size` bytes. The field unit is rtl/field/karat_montgomery.sv."""
    values = Interval.unsigned(8 * size)
    product = Product(latency=14, busy=(0, 4, 8), a_range=values, b_range=values)
    return Target(
        module=f"karat_montgomery #(.Bits({8 * size}))",
        modulus=None,
        width=8 * size + 2,
        registers=32,
        sum_latency=2,
        products=dict.fromkeys(PRODUCTS, product),
        product_range=values,
    )


def _weierstrass_jobs(
    point_mul: Callable[[Program], None], signer: Ecdsa | ProtectedEcdsa, verifier: Ecdsa
) -> Mapping[Operation, Job]:
    return {
        Operation.POINT_MUL: Job(point_mul, KeyKind.ECDH),
        Operation.ECDSA_SIGN: Job(signer.ecdsa_sign, KeyKind.ECDSA),
        Operation.ECDSA_SIGN_WITH_NONCE: Job(signer.ecdsa_sign_with_nonce, KeyKind.ECDSA_ONCE),
        Operation.ECDSA_VERIFY: Job(verifier.ecdsa_verify),
    }


def weierstrass_firmware(size: int) -> Firmware:
    curve = Weierstrass(size)
    ecdsa = Ecdsa(curve)
    buffers = [curve.key, *curve.buffers, *ecdsa.buffers, *ecdsa.nonce_buffers]
    return Firmware(_montgomery(size), buffers, _weierstrass_jobs(curve.point_mul, ecdsa, ecdsa))


def _protected_weierstrass(size: int, blinds: bool) -> Firmware:
    ecdsa = Ecdsa(Weierstrass(size))
    ladder = ProtectedWeierstrass(ecdsa.curve, blinds)
    signer = ProtectedEcdsa(ecdsa, ladder)
    jobs = _weierstrass_jobs(ladder.point_mul, signer, ecdsa)
    return Firmware(replace(_montgomery(size), protected=True), ladder.buffers + signer.buffers, jobs)


def protected_firmware(core: str, blinds: bool = True) -> Firmware:
    if core in WEIERSTRASS_BYTES:
        return _protected_weierstrass(WEIERSTRASS_BYTES[core], blinds)
    blinding = Blinding.for_field(x448.WORDS, blinds)
    working = [blinding.factor, *protected_x448.BUFFERS]
    if core not in _CURVE448_TARGETS:
        scalar = in_shares(_SCALAR)
        job = protected_x448.x448_on(scalar, _U, _RESULT, blinding)
        return Firmware(replace(field448.FAST, protected=True), [scalar, _U, _RESULT, *working], {Operation.X448: job})
    keygen, sign = protected_ed448.jobs(blinding)
    jobs = {
        Operation.X448: protected_x448.x448_on(protected_ed448.SECRET, ed448.PUBLIC, ed448.POINT, blinding),
        Operation.ED448_KEYGEN: keygen,
        Operation.ED448_SIGN: sign,
        **_CURVE448_PUBLIC_JOBS,
    }
    buffers = [protected_ed448.SECRET, *ed448.BUFFERS, *working, *protected_ed448.BUFFERS]
    return Firmware(replace(_CURVE448_TARGETS[core], protected=True), buffers, jobs)


FIRMWARE = {
    "x448": Firmware(field448.FAST, [_SCALAR, _U, _RESULT], {Operation.X448: x448.x448_on(_SCALAR, _U, _RESULT)}),
    **{core: _curve448(target) for core, target in _CURVE448_TARGETS.items()},
    **{core: weierstrass_firmware(size) for core, size in WEIERSTRASS_BYTES.items()},
}
PROTECTED_FIRMWARE = {core: protected_firmware(core) for core in CORES}
