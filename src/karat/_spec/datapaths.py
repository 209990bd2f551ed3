"""The datapaths. Each states what its field unit in rtl/field promises, and all the timing that the compiler needs."""

from collections.abc import Mapping
from dataclasses import replace

from karat._common.curves import NAMED_CURVES
from karat._common.interval import Interval
from karat._microcode.datapath import Datapath, FixedPrime, Inverter, Montgomery, Pipeline, Product, WordSerial
from karat._microcode.isa import Opcode, Unit
from karat._programs.prime_fields import FIELD_448, FIELD_25519

LUT_ROM_PIPELINE = Pipeline(fetch=0, jump=2, operand=3, after_load=1, after_store=2, service=3)
"""The engine, with its ROM in LUTs."""

# A product modulo p takes passes through a multiplier of half the width, whose ports fit the sum of two halves.
PASS_A_RANGE = Interval.signed(229)
PASS_B_RANGE = Interval(-(2**225), 2**226 - 1)


def _field448(compact: bool, pass_cycles: int, pass_latency: int, unused: tuple[str, ...]) -> Datapath:
    """`pass_latency` runs from an operation's last pass to the first instruction that may read its result."""
    width = 452
    anything, narrow = Interval.signed(width), Interval(-2 * 2**448, 3 * 2**448 - 1)

    def product(first: int, passes: int, a_range: Interval, b_range: Interval) -> Product:
        last_pass = first + (passes - 1) * pass_cycles
        return Product(last_pass + pass_latency, tuple(range(first, last_pass + pass_cycles)), a_range, b_range)

    return Datapath(
        module="karat_field448",
        field=FixedPrime(FIELD_448.p, Inverter(cycles=1033 + 3, rest_cycles=5, split=224, half_bits=236)),
        width=width,
        registers=64,
        sum_latency=1,
        products={
            Opcode.MULTIPLY: product(0, 3, anything, narrow),
            Opcode.MULTIPLY_SHORT: product(1, 2, anything, Interval.unsigned(224)),
            Opcode.SQUARE: product(1, 2, narrow, narrow),
        },
        product_range=Interval(0, 2**448 + 2**446 - 1),
        pipeline=LUT_ROM_PIPELINE,
        units=frozenset({Unit.HOST, Unit.HASH, Unit.ENTROPY, Unit.MASK}),
        parameters=(("Compact", f"1'b{compact:d}"),),
        unused_modules=unused,
        has_separate_products=True,
        has_sliced_keccak=compact,
    )


def montgomery(bits: int) -> Datapath:
    """For curves of up to so many bits, on karat_montgomery and a multiplier of the full width."""
    # A step of the divider takes one cycle, and n bits need (9437 n + 1) / 4096 steps, which is below 7 n / 3.
    field = Montgomery(bits, divide_cycles=7, divide_bits=3)
    values = Interval.unsigned(8 * field.size)
    product = Product(latency=14, busy=(0, 4, 8), a_range=values, b_range=values)
    return Datapath(
        module=f"karat_montgomery{8 * field.size}",
        field=field,
        width=8 * field.size + 2,
        registers=64,
        sum_latency=2,
        products=dict.fromkeys((Opcode.MULTIPLY, Opcode.SQUARE), product),
        product_range=values,
        pipeline=LUT_ROM_PIPELINE,
        units=frozenset({Unit.HOST, Unit.ENTROPY, Unit.MASK, Unit.SHA2}),
        unused_modules=("karat_fold_end",),
        has_comb_store=True,
    )


def _folding(bits: int, primes: Mapping[str, int]) -> Datapath:
    """The same, with a folder that reduces a product modulo one of these primes after a single pass.

    Its programs and tables are long, so its ROM lies in block RAM, which leaves none for combs of loaded curves.
    """
    plain = montgomery(bits)
    assert isinstance(plain.field, Montgomery)
    folded = replace(plain.products[Opcode.MULTIPLY], latency=7, busy=(0,))
    return replace(
        plain,
        module=f"{plain.module}_folding",
        field=replace(plain.field, folded_primes=tuple(primes.values())),
        products={**plain.products, Opcode.MULTIPLY_FOLDED: folded, Opcode.SQUARE_FOLDED: folded},
        pipeline=replace(plain.pipeline, fetch=1),
        unused_modules=(),
        has_comb_store=False,
    )


def word_serial(bits: int) -> Datapath:
    """For fields of up to so many bits, on karat_serial_unit. Its engine keeps its own time, so no latency counts."""
    # Ed448's keys and points are a byte longer than its field.
    field = WordSerial(bits, spare_bits=8 if bits == FIELD_448.bits else 0)
    factors = Interval.unsigned(32 * field.words)
    return Datapath(
        module="karat_serial_unit",
        field=field,
        width=8 * field.size + 2,
        registers=56,
        sum_latency=1,
        products=dict.fromkeys((Opcode.MULTIPLY, Opcode.SQUARE), Product(1, (), factors, factors)),
        product_range=Interval.unsigned(8 * field.size),
        pipeline=replace(LUT_ROM_PIPELINE, fetch=1),
        units=frozenset(Unit),
    )


FOLDED_PRIMES = {"25519": FIELD_25519.p, "p256": NAMED_CURVES["P-256"].p, "secp256k1": NAMED_CURVES["secp256k1"].p}
"""By their names in the RTL."""

FAST_256 = _folding(256, FOLDED_PRIMES)
FAST_448 = _field448(
    compact=False, pass_cycles=1, pass_latency=4, unused=("karat_field448_serial", "karat_sliced_shake256")
)
COMPACT_448 = _field448(
    compact=True, pass_cycles=9, pass_latency=21, unused=("karat_field448_parallel", "karat_shake256")
)
