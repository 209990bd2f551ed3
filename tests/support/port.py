"""The register port as docs/generated/registers.md gives it, written out so that a change to the map fails a test."""

from typing import NamedTuple

NAME, VERSION, CAPABILITIES, CAPABILITIES2 = 0x00, 0x10, 0x14, 0x18
COMMAND, CONTROL, STATUS, INTERRUPT, CYCLES, KEY_SETUP = 0x20, 0x24, 0x28, 0x2C, 0x30, 0x34
CAPABILITIES3, CURVE_SETUP, JOB, KEY_STATUS, CURVE_STATUS, NONCE = 0x1C, 0x38, 0x3C, 0x40, 0x60, 0x100
KEY, KEY_SHARE, OPERAND, RESULT, CURVE = 0x200, 0x280, 0x400, 0x800, 0x2000
ABORT, ZEROIZE, CLEAR_DONE, CLEAR_REFUSAL, CLEAR_ALERT = 1, 2, 4, 8, 16
OUTCOMES = "none", "ok", "zero", "unsupported", "no_key", "aborted", "zeroized", "invalid", "bad_parameter"
OUTCOMES += "message_changed", "infinity", "no_curve", "no_entropy", "stuck_entropy", "unlucky_nonce", "fault"
OUTCOMES += "locked", "no_slot", "wrong_key", "not_permitted", "unnamed_curve", "bad_pair"
REFUSALS = "none", "unmapped", "read_only", "write_only", "busy", "no_result", "not_wanted", "sealed"
REFUSALS += "locked", "no_slot"


class Status(NamedTuple):
    busy: bool
    done: bool
    key_valid: bool
    outcome: str
    refusal: str


class Port:
    def __init__(self, simulation):
        self.pins = simulation

    def get(self, offset):
        accepted, value = self.pins.read(offset)
        assert accepted
        return value

    def put(self, offset, value, strobes=0xF):
        assert self.pins.write(offset, value, strobes)

    def get_bytes(self, offset, size):
        return b"".join(self.get(offset + at).to_bytes(4, "little") for at in range(0, size, 4))[:size]

    def put_bytes(self, offset, data):
        for at in range(0, len(data), 4):
            self.put(offset + at, int.from_bytes(data[at : at + 4], "little"))

    def status(self):
        value = self.get(STATUS)
        flags = (bool(value >> bit & 1) for bit in range(3))
        return Status(*flags, OUTCOMES[value >> 8 & 0xFF], REFUSALS[value >> 16 & 0xF])

    def wait(self):
        for _ in range(20_000):
            if not (status := self.status()).busy:
                return status
            self.pins.tick(100)
        raise AssertionError("the core hangs")

    def refusal(self, offset, write=None):
        """Why an access is refused. It must also raise the bus error, and show no data."""
        self.put(CONTROL, CLEAR_REFUSAL)
        if write is None:
            assert self.pins.read(offset) == (False, 0)
        else:
            assert not self.pins.write(offset, write)
        return self.status().refusal
