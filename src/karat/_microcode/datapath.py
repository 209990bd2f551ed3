"""What the compiler knows of a datapath: its field unit, the ranges that it accepts, its services and all timing."""

from collections.abc import Mapping
from dataclasses import dataclass

from karat._common.interval import Interval
from karat._microcode.ir import RANDOM, Step
from karat._microcode.isa import (
    FEWEST_WORDS,
    FIELD_BITS,
    MOST_HOLD,
    RANDOM_BITS,
    WORD_BITS,
    CompileError,
    Opcode,
    Property,
    Unit,
)

_FORWARDED_CYCLES = 2
"""For so many cycles, the register file gives a new result by forwarding it."""


@dataclass(frozen=True)
class Inverter:
    """Gives low and high, two signed integers of `half_bits`, for which low + 2^split high is 1 / x or its negative."""

    cycles: int
    """How long it must run."""
    rest_cycles: int
    """How long it must have stopped before it starts again."""
    split: int
    half_bits: int


@dataclass(frozen=True)
class FixedPrime:
    """A field unit for one prime. Sums are exact, and a product is some integer that is congruent to the true one."""

    modulus: int
    inverter: Inverter | None = None


@dataclass(frozen=True)
class Montgomery:
    """A field unit for any odd modulus of up to `bits` bits, which the program sets. The host loads its curves."""

    bits: int
    divide_cycles: int
    divide_bits: int
    """A division takes `divide_cycles` cycles for each `divide_bits` bits of the modulus, or part of that."""
    folded_primes: tuple[int, ...] = ()
    """The moduli for which the instructions that fold give right results."""

    @property
    def size(self) -> int:
        """The bytes of a value. R is 256 to this power."""
        return -(-self.bits // 8)

    def radix_for(self, modulus: int) -> int:
        """R, while this is the modulus."""
        return 1 << 8 * self.size

    def takes_prime(self, prime: int) -> bool:
        """Whether formulas for this fixed prime run on it."""
        return prime in self.folded_primes


@dataclass(frozen=True)
class WordSerial(Montgomery):
    """A Montgomery unit of one word, without a divider. R follows the length that the program sets with a modulus.

    Products take nearly all its time, and each the same, so formulas save products rather than shorten chains of them.
    """

    divide_cycles: int = 0
    divide_bits: int = 0
    spare_bits: int = 0
    """What its values must hold beyond the widest modulus."""

    @property
    def words(self) -> int:
        """Of its longest value."""
        return max(FEWEST_WORDS, -(-(self.bits + self.spare_bits) // WORD_BITS))

    @property
    def size(self) -> int:
        """The bytes of a value: whole words, but no more than P-521 needs. A CURVE window's R is 256 to this power."""
        return min(4 * self.words, 66)

    def radix_for(self, modulus: int) -> int:
        return 1 << WORD_BITS * max(FEWEST_WORDS, -(-modulus.bit_length() // WORD_BITS))

    def takes_prime(self, prime: int) -> bool:
        return prime.bit_length() <= self.bits


@dataclass(frozen=True)
class Product:
    """One kind of multiplication. `busy` lists the cycles after its start in which it holds the multiplier."""

    latency: int
    busy: tuple[int, ...]
    a_range: Interval
    b_range: Interval


@dataclass(frozen=True)
class Pipeline:
    """The engine's own timing, in cycles. `fetch` and `jump` are parameters of rtl/engine; the rest is fixed there."""

    fetch: int
    """The cycles from an address to its instruction or constant: 0 for a ROM in LUTs, or 1 for one in block RAM."""
    jump: int
    """How long a jump lasts: one cycle to decide, and at least one to fetch from the new address."""
    operand: int
    """The cycles from a test, a shuffle or a COUNT_FROM to the first instruction that sees its result."""
    after_load: int
    after_store: int
    """The latency of a LOAD or STORE is its number of words, plus `after_load` or `after_store`."""
    service: int
    """How long a SERVICE lasts at least, which is the time that its unit needs to stall the engine."""


@dataclass(frozen=True)
class Timing:
    """The timing of one step, in cycles after it starts.

    A step that starts `latency` cycles later sees the result, and one that starts fewer than `clobber` cycles later
    still sees the old value. `uses` lists each unit that the step occupies, with the cycle.
    """

    latency: int
    clobber: int
    duration: int
    uses: tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Datapath:
    """A field unit and the engine around it. Its registers hold signed integers of `width` bits."""

    module: str
    """The field unit's RTL module. It must have the timing and ranges stated here."""
    field: FixedPrime | Montgomery
    width: int
    registers: int
    """The most wide registers that a core may have. A core gets only 32 if its program fits in that many."""
    sum_latency: int
    products: Mapping[Opcode, Product]
    product_range: Interval
    pipeline: Pipeline
    units: frozenset[Unit]
    """The service units that a core may have. A core gets only those that its program calls."""
    parameters: tuple[tuple[str, str], ...] = ()
    """The name and value of each parameter that the module is given, besides `Protected`."""
    unused_modules: tuple[str, ...] = ()
    """Modules that the field unit's source names, but instantiates only with other parameters than this datapath's."""
    has_separate_products: bool = False
    """Whether the field unit gives its products on a port of their own: see karat_field_pkg."""
    has_sliced_keccak: bool = False
    """Whether a wide core has the small SHAKE256, and not the quick one."""
    has_comb_store: bool = False
    """Whether a plain core may keep a comb for each loaded curve."""

    def __post_init__(self) -> None:
        latency = {op: product.latency for op, product in self.products.items()}
        if self.registers > 1 << FIELD_BITS["dest"] or self.words > MOST_HOLD + 1:
            raise CompileError(f"an instruction has no room for {self.registers} registers of {self.width} bits")
        full = latency[Opcode.MULTIPLY]
        if not 1 <= self.sum_latency <= latency.get(Opcode.MULTIPLY_SHORT, full) <= full:
            raise CompileError("a sum takes at least a cycle, and no longer than a short product, nor that than a full")
        if self.pipeline.fetch not in (0, 1) or self.pipeline.jump < 2:
            raise CompileError("the sequencer fetches in 0 or 1 cycles, and needs at least 2 for a jump")

    def instantiated(self, **settings: str) -> str:
        """The module with its parameters, in SystemVerilog. `settings` gives expressions for further ones."""
        values = (f".{name}({value})" for name, value in (*self.parameters, *settings.items()))
        return f"{self.module} #({', '.join(values)})"

    @property
    def words(self) -> int:
        return -(-self.width // WORD_BITS)

    @property
    def inverter(self) -> Inverter | None:
        return self.field.inverter if isinstance(self.field, FixedPrime) else None

    @property
    def is_serial(self) -> bool:
        return isinstance(self.field, WordSerial)

    @property
    def serial(self) -> WordSerial:
        if not isinstance(self.field, WordSerial):
            raise CompileError("this datapath is not word-serial")
        return self.field

    def fetch_in(self, protected: bool) -> int:
        """A block RAM's output register has no twin. So a protected build has its ROM in LUTs, or else with parity."""
        return 0 if protected and not self.is_serial else self.pipeline.fetch

    @property
    def free_registers(self) -> int:
        """Those that formulas may use. A word-serial unit keeps its modulus and the inverse in the last two."""
        return self.registers - 2 * self.is_serial

    @property
    def longest_latency(self) -> int:
        if self.is_serial:
            return 0
        return max(self.sum_latency, self.pipeline.operand, *(product.latency for product in self.products.values()))

    def timing(self, step: Step) -> Timing:
        op, pipeline = step.op, self.pipeline
        if self.is_serial:
            # That engine waits by itself, so only the order counts.
            return Timing(1, 1, 1, _issues(1))
        if op.has(Property.BURSTS):
            latency = step.words + (pipeline.after_store if op is Opcode.STORE else pipeline.after_load)
            return Timing(latency, 1, step.words, _issues(step.words))
        if op.has(Property.JUMPS):
            return Timing(1, 1, pipeline.jump, _issues(pipeline.jump))
        if op is Opcode.SERVICE:
            return Timing(pipeline.service, 1, pipeline.service, _issues(pipeline.service))
        uses = [*_issues(1)]
        if step.b is RANDOM:
            uses += [("generator", cycle) for cycle in range(RANDOM_BITS // WORD_BITS)]
        if op.has(Property.SUMS):
            latency = self.sum_latency
        elif op.has(Property.MULTIPLIES):
            latency = self.products[op].latency
            uses += [("multiplier", cycle) for cycle in self.products[op].busy]
        else:
            latency = pipeline.operand if op.has(Property.TESTS | Property.SHUFFLES) or op is Opcode.COUNT_FROM else 1
        if op.has(Property.SUMS | Property.MULTIPLIES):
            uses.append(("write port", latency))
        # Whether a shuffled entry is forwarded would show the choice, so it is read only once it has settled.
        settling = _FORWARDED_CYCLES if step.dest and step.dest.shuffled_with else 0
        return Timing(latency + settling, latency, 1, tuple(uses))


def _issues(cycles: int) -> tuple[tuple[str, int], ...]:
    return tuple(("issue", cycle) for cycle in range(cycles))
