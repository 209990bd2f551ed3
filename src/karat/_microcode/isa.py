"""The engine's instructions. This one description feeds the compiler, the RTL's decoder, the proofs and the manual."""

from dataclasses import dataclass, fields
from enum import Flag, IntEnum, IntFlag, auto
from typing import Self

WORD_BITS = 32
COUNTER_BITS = 12
INDEX_BITS = 8
SHUFFLE_BITS = 4
OUTCOME_BITS = 8
CURVE_NAME_BITS = 4
RANDOM_BITS = 192
FLAGS = 16
FEWEST_WORDS = 8
"""A word-serial datapath takes no modulus as shorter than this."""

# The largest ROM and memory that the engine can address.
ROM_ADDRESS_BITS = 14
CONSTANT_ADDRESS_BITS = 12
MEMORY_ADDRESS_BITS = 11
CURVE_WORD = 1 << MEMORY_ADDRESS_BITS
"""From this address on, a LOAD reads the job's curve instead of the memory."""
COMB_WORD, COMB_ENTRY_BITS = 2 * CURVE_WORD, 6
"""From this address on, a LOAD or STORE reaches the entry of that curve's comb which the index register names."""

# Every ROM begins with a jump table: these three programs, and then the core's operations.
ENTRY_ZEROIZE = 0
ENTRY_ABORT = 1
ENTRY_ERASE = 2
FIRST_JOB_ENTRY = 3


class Property(Flag):
    """What several instructions have in common. `PROPERTIES` says what each means."""

    READS_A = auto()
    READS_B = auto()
    SUBTRACTS = auto()
    SUMS = auto()
    MULTIPLIES = auto()
    USES_MODULUS = auto()
    TESTS = auto()
    BURSTS = auto()
    JUMPS = auto()
    SHUFFLES = auto()
    SQUARES = auto()
    FOLDS = auto()


PROPERTIES = {
    Property.READS_A: "register[a] is operand A of the field unit; otherwise A is zero",
    Property.READS_B: "It reads operand B, from its source",
    Property.SUBTRACTS: "B reaches the field unit inverted",
    Property.SUMS: "It writes register[dest] after the datapath's latency for sums",
    Property.MULTIPLIES: "It writes register[dest] after a latency of its own, and holds the multiplier",
    Property.USES_MODULUS: "It needs a field unit whose modulus is set at run time",
    Property.TESTS: "It writes flag[dest] in the execute stage",
    Property.BURSTS: "It moves a word in each cycle that it lasts",
    Property.JUMPS: "It may change the address, and so lasts two cycles or more",
    Property.SHUFFLES: "It changes the choice among shuffled registers, in the execute stage",
    Property.SQUARES: "Both operands of the field unit are B",
    Property.FOLDS: "It takes one pass of the multiplier, and needs a modulus that the field unit can fold",
}

_A, _B, _MINUS, _SUM, _PRODUCT, _MODULUS, _TEST, _BURST, _JUMP, _SHUFFLE, _SQUARE, _FOLD = Property
_NONE = Property(0)


class Opcode(IntEnum):
    """A row for each instruction: its code, its properties and its effect. Codes from 43 to 63 are free."""

    properties: Property
    description: str

    def __new__(cls, code: int, properties: Property = _NONE, description: str = "") -> Self:
        member = int.__new__(cls, code)
        member._value_, member.properties, member.description = code, properties, description
        return member

    def has(self, wanted: Property) -> bool:
        """Whether the instruction has any of these properties."""
        return bool(self.properties & wanted)

    NOP = 0, _NONE, "Nothing"
    QUOTIENT = 1, _SUM | _MODULUS, "register[dest] = the result of the last DIVIDE, which must have finished"
    MOVE = 2, _B | _SUM, "register[dest] = B"
    NEGATE = 3, _B | _SUM | _MINUS, "register[dest] = -B"
    ADD = 4, _A | _B | _SUM, "register[dest] = register[a] + B"
    SUBTRACT = 5, _A | _B | _SUM | _MINUS, "register[dest] = register[a] - B"
    ADD_MODULAR = 6, _A | _B | _SUM | _MODULUS, "ADD, modulo the modulus"
    SUBTRACT_MODULAR = 7, _A | _B | _SUM | _MINUS | _MODULUS, "SUBTRACT, modulo the modulus"
    MULTIPLY = 8, _A | _B | _PRODUCT, "register[dest] = register[a] * B, in the field"
    MULTIPLY_SHORT = 9, _A | _B | _PRODUCT, "As MULTIPLY, for a short B, which holds the multiplier for less time"
    SQUARE = 10, _A | _B | _PRODUCT | _SQUARE, "register[dest] = B * B; B is a register, and a = b unless CHOSEN"
    SET_MODULUS = 11, _A | _B | _MODULUS, "The modulus is register[a], and its inverse modulo R is B"
    DIVIDE = 12, _A | _B | _MODULUS, "Starts dividing register[a] by B in the field; QUOTIENT reads the result"
    TEST_NEGATIVE = 13, _B | _TEST, "flag[dest] = B < 0"
    TEST_ZERO = 14, _B | _TEST, "flag[dest] = B == 0"
    TEST_ODD = 15, _B | _TEST, "flag[dest] = bit 0 of B"
    TEST_BIT = 16, _TEST, "flag[dest] = bit immediate + counter[a] of the memory"
    LOGIC = 17, _NONE, "flag[dest] = bit 2 flag[a] + flag[b] of immediate"
    START_INDEX = 18, _NONE, "index = what LOGIC would give"
    EXTEND_INDEX = 19, _NONE, "index = 2 index + what LOGIC would give"
    LOAD = 20, _BURST, "loaded = hold + 1 words of the memory, from word immediate"
    STORE = 21, _B | _BURST, "Writes B to hold + 1 words of the memory, from word immediate"
    COUNT = 22, _NONE, "counter[dest] = immediate"
    COUNT_FROM = 23, _B, "counter[dest] = the low bits of B, but at most immediate"
    LOOP = 24, _JUMP, "Unless counter[a] < b: counter[a] -= b, and go to immediate"
    JUMP = 25, _JUMP, "Go to immediate"
    SKIP = 26, _JUMP, "Unless flag[flag]: go to immediate"
    CALL = 27, _JUMP, "link[a] = the next address; go to immediate"
    RETURN = 28, _JUMP, "Go to link[a]"
    REPORT = 29, _NONE, "If flag[flag]: immediate is {curve name, outcome}; b is {comb built, key prepared, results}"
    SERVICE = 30, _NONE, "Waits for service b, on counter[a] bytes of the memory from byte immediate"
    HALT = 31, _NONE, "The job is done"
    START_SHUFFLE = 32, _SHUFFLE, "choice = what TEST_BIT would give, in two random shares"
    EXTEND_SHUFFLE = 33, _SHUFFLE, "choice = 2 choice + what TEST_BIT would give"
    FLIP_SHUFFLE = 34, _SHUFFLE, "choice = choice XOR what TEST_BIT would give"
    MULTIPLY_FOLDED = 35, _A | _B | _PRODUCT | _FOLD, "As MULTIPLY, but without Montgomery's factor"
    SQUARE_FOLDED = 36, _A | _B | _PRODUCT | _SQUARE | _FOLD, "As SQUARE, but without Montgomery's factor"
    NEGATE_MODULAR = 37, _B | _SUM | _MINUS | _MODULUS, "NEGATE, modulo the modulus"
    SET_LENGTH = 38, _NONE, "Word-serial: the modulus ends in the word of bit counter[a]; if immediate, A B is mod R"
    INVERT = 39, _B, "Starts inverting B modulo a fixed prime"
    INVERSE_LOW = 40, _SUM, "Ends that. register[dest] = the low half of 1 / B or of its negative"
    INVERSE_HIGH = 41, _SUM, "The same for the high half"
    TEST_COMB = 42, _TEST, "flag[dest] = the job's curve has its comb"


STARTS_DIVIDER = Opcode.DIVIDE, Opcode.INVERT
READS_DIVIDER = Opcode.QUOTIENT, Opcode.INVERSE_LOW, Opcode.INVERSE_HIGH


class _Described(IntEnum):
    description: str

    def __new__(cls, code: int, description: str = "") -> Self:
        member = int.__new__(cls, code)
        member._value_, member.description = code, description
        return member


class Source(_Described):
    """Where operand B comes from."""

    REGISTER = 0, "register[b]"
    CHOSEN = 1, "register[b] if flag[flag], else register[a]"
    REGISTER_TABLE = 2, "register[b + index]"
    CONSTANT = 3, "constant[immediate]"
    CONSTANT_TABLE = 4, "constant[immediate + index]"
    LOADED = 5, "What the last LOAD read"
    RANDOM = 6, "The generator's newest 192 bits, in a protected core"


class Shuffled(IntFlag):
    """Which of an instruction's registers are entries of a shuffled table."""

    DEST = auto()
    A = auto()
    B = auto()


class Unit(_Described):
    """Hardware outside the engine that works on the memory. There is room for eight."""

    HOST = 0, "The host, which streams a message"
    HASH = 1, "SHAKE256"
    ENTROPY = 2, "The entropy input"
    MASK = 3, "Work on a secret that lies in two XOR shares, in a protected core"
    SHA2 = 4, "SHA-256, SHA-384 and SHA-512, and HMAC with each"


FUNCTIONS = 8
"""How many services a unit may have."""


class Service(_Described):
    """A function of a unit. In octal, the code's first digit is the unit and its second the function."""

    RECEIVE = 0o00, "Waits until the host has written a chunk of the message"
    CLEAR_HASH = 0o10, "Begins a new SHAKE256"
    ABSORB = 0o11, "Hashes the bytes"
    SQUEEZE = 0o12, "Ends the hash, and writes its first bytes. A repeat gives other bytes of that input"
    SWAP_HASH = 0o13, "Swaps the hash in use with a second, parked one"
    ENTROPY = 0o20, "Fills whole words from the entropy input"
    SEED = 0o21, "Seeds the generator from the entropy input"
    TESTED_ENTROPY = 0o22, "As ENTROPY, after the source has passed the start-up test"
    REFRESH = 0o30, "Selects a secret whose XOR shares are the words and as many more, and masks both anew"
    SPLIT = 0o31, "As REFRESH, for a secret that lies unmasked in the first share"
    ADD_SHARES = 0o32, "Adds the selected secret to the words"
    ADD_CLAMPED = 0o33, "As ADD_SHARES, for the low 448 bits, with bits 0 and 1 cleared and bit 447 set"
    COMPARE_SHARES = 0o34, "Clears the words; the last becomes 1 if the selected secret >= what the rest held"
    ADD_CLAMPED_255 = 0o35, "As ADD_SHARES, for the low 255 bits, with bits 0 to 2 cleared and bit 254 set"
    SHA2_BEGIN = 0o40, "Begins the hash whose digest has that many bytes: 32, 48 or 64"
    SHA2_ABSORB = 0o41, "Hashes the bytes"
    SHA2_ABSORB_INTEGER = 0o42, "Hashes the bytes from the last to the first, and so an integer in big-endian form"
    SHA2_INNER_KEY = 0o43, "Begins the same hash anew, as the inner hash of HMAC with these whole words as its key"
    SHA2_OUTER_KEY = 0o44, "The same for the outer hash"
    SHA2_FINISH = 0o45, "Ends the hash unless it has ended, and writes its first whole words"
    SHA2_FINISH_INTEGER = 0o46, "The same, but writes single bytes from the last to the first, while the digest lasts"
    SHA2_SWAP = 0o47, "Swaps the hash in use with a second, parked one"

    @property
    def unit(self) -> Unit:
        return Unit(self // FUNCTIONS)


LONGEST_SQUEEZE = 136
PREPARES_KEY, BUILDS_COMB = 1 << 4, 1 << 5
"""The bits of a REPORT's field b that mark the key as prepared, and the curve's comb as built."""

FIELD_BITS = {"op": 6, "source": 3, "dest": 6, "a": 6, "b": 6, "flag": 4, "shuffled": 3, "immediate": 16, "hold": 6}
INSTRUCTION_BITS = sum(FIELD_BITS.values())
MOST_HOLD = (1 << FIELD_BITS["hold"]) - 1

DENSE_BITS = {"shuffled": 3, "op": 6, "source": 3, "dest": 6, "a": 6, "immediate": 15}
"""The fields in a word-serial core's ROM, into which `serial/dense.py` packs the others. A plain core has no shuffles,
and its 36 bits are the width of a block RAM."""
FILLS_BIT = 14


class CompileError(Exception):
    """The program breaks a rule, or does not fit the datapath or the engine."""


@dataclass
class Instruction:
    """Lasts `hold + 1` cycles. A burst moves a word in each; any other instruction acts in the first."""

    op: Opcode
    source: Source = Source.REGISTER
    dest: int = 0
    a: int = 0
    b: int = 0
    flag: int = 0
    shuffled: int = 0
    immediate: int = 0
    hold: int = 0

    def encode(self) -> int:
        word = 0
        for field in fields(self):
            value, bits = getattr(self, field.name), FIELD_BITS[field.name]
            if not 0 <= value < 1 << bits:
                raise CompileError(f"{self.op.name} has no room for {field.name} = {value}")
            word = word << bits | value
        return word
