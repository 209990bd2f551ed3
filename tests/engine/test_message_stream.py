"""The message stream and the prepared key, from the pins, as a host that ignores the driver could use them."""

import pytest

import karat
from support.ed448 import CYCLES as ED448_CYCLES
from support.ed448 import PUBLIC, SECRET, SIGNATURE, oracle_signature
from support.port import (
    ABORT,
    CAPABILITIES,
    COMMAND,
    CONTROL,
    CYCLES,
    INTERRUPT,
    KEY,
    KEY_SETUP,
    OPERAND,
    RESULT,
    STATUS,
    Port,
)

CHUNK_LENGTH, CHUNK, OPTIONS = 0x180, 0x300, OPERAND + 3 * 128
X448, KEYGEN, SIGN, VERIFY = 1, 2, 3, 4
ED448_KEY = 2
WANTS_MESSAGE, KEY_PREPARED = 1 << 4, 1 << 5


@pytest.fixture
def port():
    with karat.Core("curve448") as core:
        core.ed448_keygen(SECRET)
        port = Port(core._simulation)
        port.put(INTERRUPT, 1)
        yield port


def wants_message(port):
    """Waits for the interrupt, and tells whether it asks for a chunk."""
    for _ in range(10_000):
        if port.pins.interrupt:
            return bool(port.get(STATUS) & WANTS_MESSAGE)
        port.pins.tick(10)
    raise AssertionError("the core hangs")


def run(port, operation, message=b"", delay=0):
    port.put(COMMAND, operation)
    while wants_message(port):
        port.pins.tick(delay)
        port.put_bytes(CHUNK, message)
        port.put(CHUNK_LENGTH, len(message))
    return port.status().outcome


def signature(port):
    return port.get_bytes(RESULT, 57) + port.get_bytes(RESULT + 128, 57)


def load_key(port):
    port.put(KEY_SETUP, ED448_KEY)
    port.put_bytes(KEY, SECRET)


def test_capabilities(port):
    assert port.get(CAPABILITIES) == 57 << 24 | 1 << 19 | 0b1111110


def test_a_slow_host_costs_no_cycles(port):
    for delay in 0, 1, 777:
        assert run(port, SIGN, bytes(136), delay) == "ok"
        assert (signature(port), port.get(CYCLES)) == (
            oracle_signature(SECRET, bytes(136)),
            ED448_CYCLES["curve448"][1],
        )


def test_only_a_waiting_core_takes_a_chunk_and_it_takes_nothing_else(port):
    assert port.refusal(CHUNK, write=1) == port.refusal(CHUNK_LENGTH, write=0) == "not_wanted"
    port.put(COMMAND, SIGN)
    for _ in range(2):
        assert wants_message(port)
        assert port.refusal(CHUNK) == "write_only"
        assert {port.refusal(offset, write=1) for offset in (KEY, OPTIONS, OPERAND + 4 * 128, COMMAND)} == {"busy"}
        # On the second pass R is in its window already.
        assert port.refusal(RESULT) == "busy"
        port.put(CHUNK_LENGTH, 0)
        assert port.refusal(CHUNK, write=1) == "not_wanted"
    port.wait()
    assert signature(port) == SIGNATURE


@pytest.mark.parametrize(("offset", "value"), [(0, 256), (0, 4096), (0, 1 << 31), (4, 2), (4, 256)])
def test_a_length_never_wraps(port, offset, value):
    port.put(OPTIONS + offset, value)
    assert run(port, SIGN) == run(port, VERIFY) == "bad_parameter"
    port.put(OPTIONS + offset, 0)
    assert run(port, SIGN) == "ok"


@pytest.mark.parametrize("length", [257, 4096, 1 << 31])
def test_a_chunk_that_is_too_long(port, length):
    port.put(COMMAND, SIGN)
    assert wants_message(port)
    port.put(CHUNK_LENGTH, length)
    assert port.wait().outcome == "bad_parameter"


def test_the_public_key_in_the_operands_does_not_enter_a_signature(port):
    port.put_bytes(OPERAND, bytes(reversed(PUBLIC)))
    assert run(port, SIGN) == "ok"
    assert signature(port) == SIGNATURE


def test_a_verification_releases_no_earlier_result(port):
    run(port, SIGN)
    for place, value in enumerate((PUBLIC, SIGNATURE[:57], SIGNATURE[57:])):
        port.put_bytes(OPERAND + 128 * place, value)
    assert run(port, VERIFY) == "ok"
    assert port.refusal(RESULT) == port.refusal(RESULT + 128) == "no_result"


def test_a_key_signs_only_once_prepared_and_serves_no_other_protocol(port):
    assert run(port, X448) == "no_key"
    port.put_bytes(KEY, SECRET)
    assert run(port, SIGN) == "no_key"
    assert run(port, KEYGEN) == run(port, SIGN) == "ok"


def test_a_key_generation_that_is_cut_short_never_signs_with_a_stale_public_key(port):
    prepared = set()
    for early in range(0, 40, 3):
        port.put(KEY_SETUP, ED448_KEY)
        port.put_bytes(KEY, bytes(57))
        run(port, KEYGEN)
        load_key(port)
        port.put(COMMAND, KEYGEN)
        port.pins.tick(ED448_CYCLES["curve448"][0] - early)
        port.put(CONTROL, ABORT)
        port.wait()
        prepared.add(bool(port.get(STATUS) & KEY_PREPARED))
        assert run(port, SIGN) == "no_key" or signature(port) == SIGNATURE
    assert prepared == {False, True}


def test_an_abort_at_any_point_of_the_hashing_leaves_a_working_core(port):
    for delay in range(0, 420, 7):
        port.put(COMMAND, SIGN)
        if delay % 2:
            wants_message(port)
            port.put(CHUNK_LENGTH, 200)
        port.pins.tick(delay)
        port.put(CONTROL, ABORT)
        assert port.wait().outcome == "aborted"
    assert run(port, SIGN) == "ok"
    assert signature(port) == SIGNATURE
