"""What the compiler knows of a datapath: its field, the ranges that it accepts, and its timing."""

from collections.abc import Mapping
from dataclasses import dataclass

from karat._common.interval import Interval
from karat._microcode.ir import RANDOM, Step
from karat._microcode.isa import RANDOM_BITS, SERVICE_CYCLES, WORD_BITS, Opcode

MODULAR = Opcode.ADD_MODULAR, Opcode.SUBTRACT_MODULAR, Opcode.QUOTIENT
SUMS = Opcode.MOVE, Opcode.NEGATE, Opcode.ADD, Opcode.SUBTRACT, *MODULAR
PRODUCTS = Opcode.MULTIPLY, Opcode.MULTIPLY_SHORT, Opcode.SQUARE
_FROM_OPERAND = Opcode.TEST_NEGATIVE, Opcode.TEST_ZERO, Opcode.TEST_ODD, Opcode.TEST_BIT, Opcode.COUNT_FROM
_OPERAND_LATENCY = 3


@dataclass(frozen=True)
class Product:
    """One kind of multiplication. `busy` lists the cycles after its start in which it holds the multiplier."""

    latency: int
    busy: tuple[int, ...]
    a_range: Interval
    b_range: Interval


@dataclass(frozen=True)
class Timing:
    """In cycles after a step starts. A step that starts `latency` later sees its result, and none before `clobber`."""

    latency: int
    clobber: int
    duration: int
    uses: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Target:
    """Registers hold signed integers of `width` bits. Sums are exact; products are congruent modulo `modulus`."""

    module: str
    """The field unit that keeps these promises, as it is instantiated."""
    modulus: int | None
    """None for a Montgomery unit, whose modulus is set at run time. Its R lies just above `product_range`."""
    width: int
    registers: int
    sum_latency: int
    products: Mapping[Opcode, Product]
    product_range: Interval
    protected: bool = False
    """Has the generator, the services on shares, and a controller that is safe from single faults."""

    @property
    def words(self) -> int:
        return -(-self.width // WORD_BITS)

    @property
    def longest_latency(self) -> int:
        return max(self.sum_latency, _OPERAND_LATENCY, *(product.latency for product in self.products.values()))

    def timing(self, step: Step) -> Timing:
        if step.words:
            latency = step.words + (2 if step.op is Opcode.STORE else 1)
            return Timing(latency, 1, step.words, tuple(("issue", cycle) for cycle in range(step.words)))
        if step.op is Opcode.SERVICE:
            return Timing(SERVICE_CYCLES, 1, SERVICE_CYCLES, tuple(("issue", cycle) for cycle in range(SERVICE_CYCLES)))
        uses = [("issue", 0)]
        if step.b is RANDOM:
            uses += [("generator", cycle) for cycle in range(RANDOM_BITS // WORD_BITS)]
        if step.op in SUMS:
            latency = self.sum_latency
        elif step.op in PRODUCTS:
            latency = self.products[step.op].latency
            uses += [("multiplier", cycle) for cycle in self.products[step.op].busy]
        else:
            latency = _OPERAND_LATENCY if step.op in _FROM_OPERAND else 1
        if step.op in SUMS + PRODUCTS:
            uses.append(("write port", latency))
        return Timing(latency, latency, 1, tuple(uses))
