"""The named cores. Each is a datapath and a list of operations."""

from dataclasses import dataclass
from functools import cache

from karat._common.curves import NAMED_CURVES, Curve
from karat._common.errors import InputError, unknown
from karat._microcode.datapath import Datapath, Montgomery
from karat._spec import datapaths
from karat._spec.operation import Operation
from karat._spec.operations import eddsa, exchange, hashed_ecdsa, hashing, weierstrass
from karat._spec.oracle import NIST_CURVES

FEWEST_BITS = 192
"""A word-serial core can be narrowed to the shortest named curve, though its registers keep 256 bits."""


@dataclass(frozen=True, eq=False)
class NamedCore:
    name: str
    datapath: Datapath
    operations: tuple[Operation, ...]

    @property
    def top(self) -> str:
        return "karat_" + self.name.replace("-", "_")

    @property
    def curve_bits(self) -> int:
        """The widest curve that the host can load, or 0 if it can load none."""
        return self.datapath.field.bits if isinstance(self.datapath.field, Montgomery) else 0

    @property
    def bits(self) -> int | None:
        """What it was narrowed to, if it was."""
        return None if CORES.get(self.name, self) is self or not self.datapath.is_serial else self.curve_bits

    @property
    def nist_curves(self) -> dict[str, Curve]:
        """Those that fit it, the widest last."""
        return {f"P-{bits}": NAMED_CURVES[f"P-{bits}"] for bits in NIST_CURVES if bits <= self.curve_bits}

    @property
    def example_curve(self) -> Curve | None:
        """For its bench and its campaigns: the widest NIST curve, but on a word-serial core none beyond P-256."""
        if self.datapath.is_serial:
            return NAMED_CURVES[f"P-{next(bits for bits in (256, 224, FEWEST_BITS) if bits <= self.curve_bits)}"]
        return next(reversed(self.nist_curves.values()), None)


_CURVE448 = (
    exchange.X448,
    eddsa.ED448_KEYGEN,
    eddsa.ED448_SIGN,
    eddsa.ED448_VERIFY,
    eddsa.ED448_KEYGEN_BY_LADDER,
    eddsa.ED448_SIGN_BY_LADDER,
    eddsa.ED448_SIGN_HEDGED,
)
_CURVE448_BY_COMB = tuple(each for each in _CURVE448 if not each.for_comparison)
_WEIERSTRASS = (
    weierstrass.POINT_MUL,
    weierstrass.ECDSA_SIGN,
    weierstrass.ECDSA_SIGN_WITH_NONCE,
    weierstrass.ECDSA_VERIFY,
    hashing.HASH,
    hashed_ecdsa.ECDSA_SIGN_DETERMINISTIC,
    hashed_ecdsa.ECDSA_SIGN_MESSAGE,
    hashed_ecdsa.ECDSA_SIGN_MESSAGE_WITH_NONCE,
    hashed_ecdsa.ECDSA_SIGN_MESSAGE_DETERMINISTIC,
    hashed_ecdsa.ECDSA_VERIFY_MESSAGE,
)
_CURVE25519 = (
    exchange.X25519,
    eddsa.ED25519_KEYGEN,
    eddsa.ED25519_SIGN,
    eddsa.ED25519_VERIFY,
    eddsa.ED25519_SIGN_HEDGED,
)

CORES = {
    core.name: core
    for core in (
        NamedCore("x448", datapaths.FAST_448, (exchange.X448,)),
        NamedCore("curve448", datapaths.FAST_448, _CURVE448),
        NamedCore("curve448-compact", datapaths.COMPACT_448, _CURVE448),
        NamedCore("weierstrass256", datapaths.montgomery(256), _WEIERSTRASS),
        NamedCore("weierstrass384", datapaths.montgomery(384), _WEIERSTRASS),
        NamedCore("weierstrass521", datapaths.montgomery(521), _WEIERSTRASS),
        NamedCore("fast256", datapaths.FAST_256, (*_CURVE25519, *_WEIERSTRASS)),
        NamedCore("mini", datapaths.word_serial(521), (*_CURVE448_BY_COMB, *_CURVE25519, *_WEIERSTRASS)),
    )
}

ALL_OPERATIONS = tuple(
    sorted(dict.fromkeys(each for core in CORES.values() for each in core.operations), key=lambda each: each.code)
)
"""Those of any core, with their variants."""
OPERATIONS = {each.name: each for each in ALL_OPERATIONS if each.variant_of is None}
"""Those that a job or --operations may name."""

MONTGOMERY_SIZES = sorted(
    {core.datapath.field.size for core in CORES.values() if type(core.datapath.field) is Montgomery}
)
"""The bytes of a value in each of the wide Montgomery units."""


def core_named(name: str, bits: int | None = None) -> NamedCore:
    """With `bits`, a word-serial core that is narrowed to fields of that length, without the operations beyond it."""
    if name not in CORES:
        raise unknown("core", name, CORES)
    core = CORES[name]
    if bits is None:
        return core
    if not core.datapath.is_serial:
        raise InputError(f"the width of the {name} core is fixed; only mini takes a number of bits")
    if not isinstance(bits, int) or isinstance(bits, bool) or not FEWEST_BITS <= bits <= core.curve_bits:
        raise InputError(f"the number of bits must lie from {FEWEST_BITS} to {core.curve_bits}")
    return core if bits == core.curve_bits else _narrowed(core, bits)


@cache
def _narrowed(core: NamedCore, bits: int) -> NamedCore:
    datapath = datapaths.word_serial(bits)
    return NamedCore(core.name, datapath, tuple(each for each in core.operations if each.runs_on(datapath)))
