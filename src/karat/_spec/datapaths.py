"""The datapaths. Each states what its field unit in rtl/field promises, and all the timing that the compiler needs."""

from karat._common.interval import Interval
from karat._microcode.datapath import Datapath, FixedPrime, Montgomery, Pipeline, Product
from karat._microcode.isa import Opcode, Property, Unit, opcodes_with
from karat._programs.field448 import P

LUT_ROM_PIPELINE = Pipeline(fetch=0, jump=2, operand=3, after_load=1, after_store=2, service=3)
"""The engine, with its ROM in LUTs."""

# A product modulo p takes passes through a multiplier of half the width, whose ports fit the sum of two halves.
PASS_A_RANGE = Interval.signed(229)
PASS_B_RANGE = Interval(-(2**225), 2**226 - 1)


def _field448(compact: bool, pass_cycles: int, pass_latency: int, unused: str) -> Datapath:
    width, reduce_cycles = 452, 3
    anything, narrow = Interval.signed(width), Interval(-2 * 2**448, 3 * 2**448 - 1)

    def product(first: int, passes: int, a_range: Interval, b_range: Interval) -> Product:
        last_pass = first + (passes - 1) * pass_cycles
        busy = tuple(range(first, last_pass + pass_cycles))
        return Product(last_pass + pass_latency + reduce_cycles, busy, a_range, b_range)

    return Datapath(
        module="karat_field448",
        field=FixedPrime(P),
        width=width,
        registers=64,
        sum_latency=1,
        products={
            Opcode.MULTIPLY: product(0, 3, anything, narrow),
            Opcode.MULTIPLY_SHORT: product(0, 2, anything, Interval.unsigned(224)),
            Opcode.SQUARE: product(1, 2, narrow, narrow),
        },
        product_range=Interval(0, 2**448 + 2**446 - 1),
        pipeline=LUT_ROM_PIPELINE,
        units=frozenset({Unit.HOST, Unit.HASH, Unit.ENTROPY, Unit.MASK}),
        parameters=(("Compact", f"1'b{compact:d}"),),
        unused_modules=(unused,),
    )


def montgomery(bits: int) -> Datapath:
    """For curves of up to so many bits, on karat_montgomery and a multiplier of the full width."""
    # A step of the divider takes two cycles, and n bits need at most 3 n + 5 steps.
    field = Montgomery(bits, divide_cycles_a_bit=6, divide_extra_cycles=12)
    values = Interval.unsigned(8 * field.size)
    product = Product(latency=14, busy=(0, 4, 8), a_range=values, b_range=values)
    return Datapath(
        module=f"karat_montgomery{8 * field.size}",
        field=field,
        width=8 * field.size + 2,
        registers=32,
        sum_latency=2,
        products=dict.fromkeys(opcodes_with(Property.MULTIPLIES), product),
        product_range=values,
        pipeline=LUT_ROM_PIPELINE,
        units=frozenset({Unit.ENTROPY, Unit.MASK}),
    )


FAST_448 = _field448(compact=False, pass_cycles=1, pass_latency=2, unused="karat_mul224_serial")
COMPACT_448 = _field448(compact=True, pass_cycles=9, pass_latency=11, unused="karat_mul224")
