"""Which cores exist, and where their sources are."""

from karat._common.errors import InputError, unknown

WEIERSTRASS_BITS = {"weierstrass256": 256, "weierstrass384": 384, "weierstrass521": 521}
WEIERSTRASS_BYTES = {core: -(-bits // 8) for core, bits in WEIERSTRASS_BITS.items()}

CORES: dict[str, tuple[str, ...]] = {
    "x448": ("x448",),
    "curve448": ("x448", "ed448_keygen", "ed448_sign", "ed448_verify"),
    "curve448-compact": ("x448", "ed448_keygen", "ed448_sign", "ed448_verify"),
    **dict.fromkeys(WEIERSTRASS_BYTES, ("point_mul", "ecdsa_sign", "ecdsa_verify")),
}
"""The operations of each core."""


def top_module(core: str) -> str:
    return "karat_" + core.replace("-", "_")


def check_core(core: str) -> None:
    if core not in CORES:
        raise unknown("core", core, CORES)


def check_operation(core: str, operation: str) -> None:
    if operation not in CORES[core]:
        others = " or ".join(name for name, operations in CORES.items() if operation in operations)
        raise InputError(f"the {core} core lacks the operation {operation}" + (f"; use {others}" if others else ""))
