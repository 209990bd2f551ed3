"""Generated from rtl/registers.rdl by `make generate`. Do not edit."""

from enum import IntEnum

WINDOW_BYTES = 128
WINDOWS = 20


class Register(IntEnum):
    NAME = 0x000
    VERSION = 0x010
    CAPABILITIES = 0x014
    CAPABILITIES2 = 0x018
    COMMAND = 0x020
    CONTROL = 0x024
    STATUS = 0x028
    INTERRUPT = 0x02C
    CYCLES = 0x030
    KEY_SETUP = 0x034
    CURVE_SETUP = 0x038
    JOB = 0x03C


class Window(IntEnum):
    NONCE = 2
    CHUNK_LENGTH = 3
    KEY = 4
    KEY_SHARE = 5
    CHUNK0 = 6
    CHUNK1 = 7
    OPERAND0 = 8
    OPERAND1 = 9
    OPERAND2 = 10
    OPERAND3 = 11
    OPERAND4 = 12
    OPERAND5 = 13
    OPERAND6 = 14
    OPERAND7 = 15
    RESULT0 = 16
    RESULT1 = 17
    RESULT2 = 18
    RESULT3 = 19


class Outcome(IntEnum):
    NONE = 0
    OK = 1
    ZERO = 2
    UNSUPPORTED = 3
    NO_KEY = 4
    ABORTED = 5
    ZEROIZED = 6
    INVALID = 7
    BAD_PARAMETER = 8
    MESSAGE_CHANGED = 9
    INFINITY = 10
    NO_CURVE = 11
    NO_ENTROPY = 12
    STUCK_ENTROPY = 13
    UNLUCKY_NONCE = 14
    FAULT = 15


class Refusal(IntEnum):
    NONE = 0
    UNMAPPED = 1
    READ_ONLY = 2
    WRITE_ONLY = 3
    BUSY = 4
    NO_RESULT = 5
    NOT_WANTED = 6
    SEALED = 7
