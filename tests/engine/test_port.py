import pytest

import karat
from support.port import (
    ABORT,
    CAPABILITIES,
    CAPABILITIES2,
    CAPABILITIES3,
    CLEAR_DONE,
    COMMAND,
    CONTROL,
    CURVE,
    CYCLES,
    INTERRUPT,
    JOB,
    KEY,
    KEY_SETUP,
    KEY_SHARE,
    KEY_STATUS,
    NAME,
    OPERAND,
    RESULT,
    STATUS,
    VERSION,
    ZEROIZE,
    Port,
    Status,
)
from support.store import ENTROPY_TEST, ERASE, LOCK, X448_GENERATE
from support.x448 import CYCLES as X448_CYCLES
from support.x448 import RFC_7748

SCALAR, U, EXPECTED = RFC_7748[0]
X448 = 1


@pytest.fixture
def port():
    with karat.Core("x448") as core:
        yield Port(core._simulation)


def load(port):
    port.put(KEY_SETUP, X448)
    port.put_bytes(KEY, SCALAR)
    port.put_bytes(OPERAND, U)


def start(port):
    load(port)
    port.put(COMMAND, X448)


def result(port):
    assert port.wait().outcome == "ok"
    return port.get_bytes(RESULT, 56)


def readable(port):
    return {offset: value for offset in range(0, 0x4000, 4) for accepted, value in [port.pins.read(offset)] if accepted}


def test_identity(port):
    assert port.get_bytes(NAME, 16) == b"x448".ljust(16, b"\0")
    assert port.get(VERSION) == 0x01_06_00
    assert port.get(CAPABILITIES2) == sum(1 << code - 16 for code in (LOCK, ERASE, ENTROPY_TEST, X448_GENERATE))
    assert port.get(CAPABILITIES) == 56 << 24 | 1 << X448


def test_after_reset_the_core_clears_itself_without_an_interrupt(port):
    start(port)
    port.pins.reset()
    port.put(INTERRUPT, 1)
    assert port.status().busy
    assert port.wait() == Status(busy=False, done=False, key_valid=False, outcome="none", refusal="none")
    assert not port.pins.interrupt
    assert port.get_bytes(OPERAND, 56) == bytes(56)
    start(port)
    assert result(port) == EXPECTED


def test_cycles_are_the_edges_from_start_to_interrupt(port):
    port.put(INTERRUPT, 1)
    start(port)
    # The write acted on the edge before its last.
    started = port.pins.edges - 1
    while not port.pins.interrupt:
        port.pins.tick()
    assert port.pins.edges - started == port.get(CYCLES) == X448_CYCLES


def test_the_interrupt_follows_enable_and_done(port):
    start(port)
    port.wait()
    assert not port.pins.interrupt
    port.put(INTERRUPT, 1)
    assert port.pins.interrupt
    port.put(CONTROL, CLEAR_DONE)
    assert not port.pins.interrupt
    assert result(port) == EXPECTED


def test_done_is_never_stale(port):
    port.put(INTERRUPT, 1)
    start(port)
    assert port.wait().done
    port.put(COMMAND, X448)
    assert not port.pins.interrupt
    assert port.status() == Status(busy=True, done=False, key_valid=True, outcome="none", refusal="none")


def test_the_job_register_names_the_last_command_until_it_is_written(port):
    assert port.get(JOB) == 0
    start(port)
    assert port.refusal(COMMAND, write=2) == "busy"
    assert port.get(JOB) == 0x100 | X448
    port.put(CONTROL, ABORT)
    port.wait()
    assert port.get(JOB) == 0x100 | X448
    port.put(COMMAND, 0x42)
    assert port.get(JOB) == 0x42
    port.put(COMMAND, X448)
    port.put(JOB, X448)
    assert port.get(JOB) == 0x100
    assert result(port) == EXPECTED
    port.put(COMMAND, 0x42)
    port.put(COMMAND, X448)
    port.pins.reset()
    assert port.get(JOB) == 0


def test_each_refusal_has_its_cause(port):
    load(port)
    for offset in 0x50, 0x60, KEY + 56, KEY_SHARE, OPERAND + 128, RESULT + 128, CURVE, 0x3FFC, 0x1000 + OPERAND:
        assert port.refusal(offset) == port.refusal(offset, write=1) == "unmapped"
    for offset in NAME, STATUS, CYCLES, RESULT:
        assert port.refusal(offset, write=1) == "read_only"
    for offset in KEY, KEY + 52, COMMAND, CONTROL:
        assert port.refusal(offset) == "write_only"
    assert port.refusal(RESULT) == "no_result"
    assert not port.pins.write(NAME, 0)
    assert port.status().refusal == "no_result"
    port.put(COMMAND, X448)
    assert result(port) == EXPECTED


def test_a_busy_core_refuses_all_data_and_is_not_disturbed(port):
    start(port)
    for offset in KEY, OPERAND, KEY_SETUP, COMMAND:
        assert port.refusal(offset, write=1) == "busy"
    assert port.refusal(OPERAND) == port.refusal(RESULT) == "busy"
    identity = {*range(NAME, NAME + 16, 4), VERSION, CAPABILITIES, CAPABILITIES2, CAPABILITIES3}
    state = {STATUS, INTERRUPT, CYCLES, KEY_SETUP, JOB, *range(KEY_STATUS, KEY_STATUS + 16, 4)}
    assert set(readable(port)) == identity | state
    assert result(port) == EXPECTED
    assert port.get(CYCLES) == X448_CYCLES


def test_no_read_shows_the_key_or_an_early_result(port):
    start(port)
    # The result is stored in the last cycles, and must stay hidden until done.
    port.pins.tick(X448_CYCLES - 60)
    while not (answer := port.pins.read(RESULT))[0]:
        assert answer[1] == 0
    assert port.status().done
    shown = readable(port)
    assert {offset for offset in shown if offset >= KEY_STATUS + 16} == {
        w + at for w in (OPERAND, RESULT) for at in range(0, 56, 4)
    }
    assert not set(shown.values()) & {int.from_bytes(SCALAR[at : at + 4], "little") for at in range(0, 56, 4)}


def test_byte_strobes(port):
    port.put(OPERAND, 0x11223344)
    port.put(OPERAND, 0xAABBCCDD, strobes=0b0101)
    assert port.get(OPERAND) == 0x11BB33DD
    port.put(COMMAND, X448, strobes=0b1110)
    assert port.status().outcome == "none"
    port.put(KEY_SETUP, X448)
    for at in reversed(range(56)):
        assert not port.status().key_valid
        port.put(KEY + at, SCALAR[at] * 0x01010101, strobes=1 << at % 4)
    port.put_bytes(OPERAND, U)
    port.put(COMMAND, X448 * 0x01010101, strobes=0b0001)
    assert result(port) == EXPECTED


@pytest.mark.parametrize("operation", [0, 2, 14, 15, 17, 0x101])
def test_an_unknown_operation_ends_at_once_and_hides_the_last_result(port, operation):
    start(port)
    port.wait()
    port.put(COMMAND, operation)
    assert port.status() == Status(busy=False, done=True, key_valid=True, outcome="unsupported", refusal="none")
    assert port.refusal(RESULT) == "no_result"


@pytest.mark.parametrize("spoil", [(KEY + 20, 0, 0b0010), (KEY, 0, 0xF), (KEY_SETUP, X448, 0xF)])
def test_a_key_that_is_partly_rewritten_is_void(port, spoil):
    load(port)
    port.put(*spoil)
    port.put(COMMAND, X448)
    assert port.status()[1:4] == (True, False, "no_key")
    start(port)
    assert result(port) == EXPECTED


def test_a_key_serves_only_its_kind(port):
    port.put(KEY_SETUP, 2)
    port.put_bytes(KEY, SCALAR)
    port.put(COMMAND, X448)
    assert port.status()[2:4] == (True, "no_key")


def test_an_abort_in_any_cycle_keeps_the_key_and_releases_nothing(port):
    load(port)
    for delay in [*range(100), X448_CYCLES - 2000]:
        port.put(COMMAND, X448)
        port.pins.tick(delay)
        port.put(CONTROL, ABORT)
        assert port.wait()[1:4] == (True, True, "aborted")
        assert port.refusal(RESULT) == "no_result"
    port.put(COMMAND, X448)
    assert result(port) == EXPECTED


def test_an_abort_that_races_the_end_either_wins_or_does_nothing(port):
    load(port)
    outcomes = []
    for delay in range(X448_CYCLES - 10, X448_CYCLES + 1):
        port.put(COMMAND, X448)
        port.pins.tick(delay)
        port.put(CONTROL, ABORT)
        outcomes.append(port.wait().outcome)
        assert port.pins.read(RESULT) == ((True, 0xF94F3ECE) if outcomes[-1] == "ok" else (False, 0))
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {"aborted", "ok"}


@pytest.mark.parametrize("delay", [0, 500, 20_000])
def test_zeroize_forgets_everything_and_cannot_be_aborted(port, delay):
    start(port)
    port.pins.tick(delay)
    port.put(CONTROL, ZEROIZE)
    port.put(CONTROL, ABORT)
    assert port.wait() == Status(busy=False, done=True, key_valid=False, outcome="zeroized", refusal="none")
    assert port.get_bytes(OPERAND, 56) == bytes(56)
    assert port.refusal(RESULT) == "no_result"
    port.put(COMMAND, X448)
    assert port.status().outcome == "no_key"
