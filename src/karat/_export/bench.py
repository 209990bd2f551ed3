"""Writes the known-answer bench. Its answers are OpenSSL's, for keys that anyone can derive."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey

from karat._common.templates import render
from karat._export.design import Design
from karat._export.header import parameters_of, ports_of
from karat._generated import registers
from karat._spec.cores import CORES, WEIERSTRASS_BITS, WEIERSTRASS_BYTES
from karat._spec.curves import NAMED_CURVES
from karat._spec.oracle import NIST_CURVES, arbitrary


def bench_of(core: str, design: Design, bus: str | None) -> str:
    operations = CORES[core]
    values = {"Name": core.encode().ljust(16, b"\0")}
    if "x448" in operations:
        values |= _x448_values()
    if "ed448_sign" in operations:
        values |= _ed448_values()
    if "point_mul" in operations:
        values |= _weierstrass_values(core)
    return render(
        "export/bench.sv",
        top=design.top,
        bus=bus or "port",
        parameters=parameters_of(design.sources[design.top]),
        ports=ports_of(design.sources[design.top]),
        operations=operations,
        values=values,
        registers=registers,
    )


def _x448_values() -> dict[str, bytes]:
    scalar = arbitrary("scalar", 56)
    peer = X448PrivateKey.from_private_bytes(arbitrary("peer", 56)).public_key()
    shared = X448PrivateKey.from_private_bytes(scalar).exchange(peer)
    return {"X448Scalar": scalar, "X448Peer": peer.public_bytes_raw(), "X448Shared": shared}


def _ed448_values() -> dict[str, bytes]:
    secret, message = arbitrary("secret", 57), arbitrary("message", 57)
    key = Ed448PrivateKey.from_private_bytes(secret)
    signature = key.sign(message)
    return {
        "Ed448Secret": secret,
        "Ed448Public": key.public_key().public_bytes_raw(),
        "Message": message,
        "Ed448R": signature[:57],
        "Ed448S": signature[57:],
    }


def _weierstrass_values(core: str) -> dict[str, bytes]:
    bits, size = WEIERSTRASS_BITS[core], WEIERSTRASS_BYTES[core]
    curve, radix = NAMED_CURVES[f"P-{bits}"], 1 << 8 * size
    secret = int.from_bytes(arbitrary("secret", size)) % curve.n
    public = ec.derive_private_key(secret, NIST_CURVES[bits]).public_key().public_numbers()
    integers: dict[str, int] = {}
    for name, modulus in ("P", curve.p), ("N", curve.n):
        integers[name] = modulus
        integers[f"{name}Inverse"] = pow(modulus, -1, radix)
        integers[f"{name}RadixSquared"] = radix**2 % modulus
        integers[f"{name}TopBit"] = modulus.bit_length() - 1
    integers |= {"A": curve.a, "B": curve.b, "Gx": curve.gx, "Gy": curve.gy}
    integers |= {"NShortfall": (1 << curve.n.bit_length()) % curve.n, "ChecksOrder": 0}
    # The names that begin with Curve fill the places of a CURVE window, in this order.
    integers = {f"Curve{name}": value for name, value in integers.items()}
    integers |= {"Secret": secret, "PublicX": public.x, "PublicY": public.y}
    integers["Digest"] = int.from_bytes(arbitrary("digest", 32))
    return {name: value.to_bytes(size, "little") for name, value in integers.items()}
