"""Generated from rtl/registers.rdl by `make generate`. Do not edit."""

from enum import IntEnum

WINDOW_BYTES = 128
WINDOWS = 20


class Register(IntEnum):
    NAME = 0x000
    VERSION = 0x010
    CAPABILITIES = 0x014
    CAPABILITIES2 = 0x018
    CAPABILITIES3 = 0x01C
    COMMAND = 0x020
    CONTROL = 0x024
    STATUS = 0x028
    INTERRUPT = 0x02C
    CYCLES = 0x030
    KEY_SETUP = 0x034
    CURVE_SETUP = 0x038
    JOB = 0x03C
    KEY_STATUS = 0x040
    CURVE_STATUS = 0x060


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
    LOCKED = 16
    NO_SLOT = 17
    WRONG_KEY = 18
    NOT_PERMITTED = 19
    UNNAMED_CURVE = 20
    BAD_PAIR = 21


class Refusal(IntEnum):
    NONE = 0
    UNMAPPED = 1
    READ_ONLY = 2
    WRITE_ONLY = 3
    BUSY = 4
    NO_RESULT = 5
    NOT_WANTED = 6
    SEALED = 7
    LOCKED = 8
    NO_SLOT = 9


class KeyOrigin(IntEnum):
    HOST = 0
    GENERATED = 1
    SIDELOADED = 2
