"""The published designs that the cores are measured against. Their clock periods were measured after routing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Paper:
    """One published design. `lut` is None if the paper gives only slices. `cycles` has a count for each operation."""

    source: str
    device: str
    dsp: int
    slices: int
    lut: int | None
    bram: int
    period_ns: float
    cycles: dict[str, int]


LUTS_IN_A_SLICE = 3.2, 3.8
"""How many of a slice's four LUTs are used on average, in each of the two designs that give both counts."""

_CURVE448, _ED448, _WEIERSTRASS = "Awaludin et al., 2022", "Bisheh-Niasar et al., 2021", "Awaludin et al., 2021"


def _ed448(keygen: int, sign: int, verify: int) -> dict[str, int]:
    """Our two ways to generate a key or to sign, with and without the ladder, are compared with the same count."""
    secret = {"Ed448 key generation": keygen, "Ed448 signing": sign}
    return (
        secret | {f"{name}, by the ladder": cycles for name, cycles in secret.items()} | {"Ed448 verification": verify}
    )


PAPERS = {
    ("x448", False): Paper(_CURVE448, "Artix-7", 88, 6826, None, 0, 7.87, {"X448": 30_469}),
    ("x448", True): Paper(_CURVE448, "Artix-7", 88, 6934, None, 0, 8.0, {"X448": 49_735}),
    ("curve448-compact", False): Paper(
        _ED448, "Artix-7, speed grade -3", 16, 6617, 25_095, 0, 8.13, _ed448(376_095, 376_120, 650_123)
    ),
    # The paper rounds these cycle counts to thousands.
    ("curve448-compact", True): Paper(
        _ED448, "Artix-7, speed grade -3", 16, 6713, None, 0, 8.13, _ed448(439_000, 438_000, 650_000)
    ),
    # The LUTs are those of the same design on a Virtex-7.
    ("weierstrass256", False): Paper(
        _WEIERSTRASS, "Zynq-7020", 136, 7077, 22_736, 15, 6.38, {"P-256 multiplication": 32_272}
    ),
}
"""The design that each build is compared with. The key is the core's name and whether the build is protected."""

MULTIPLIER_DSPS = {192: 60, 224: 88, 256: 113, 384: 216, 521: 433}
"""The DSPs that the multiplier of Awaludin et al., 2022, takes at each width in bits."""
