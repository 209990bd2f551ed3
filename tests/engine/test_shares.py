"""What the port of a protected core adds: a key in two shares, and its need of entropy."""

import random

import pytest

import karat
from support.port import ABORT, CAPABILITIES, COMMAND, CONTROL, KEY, KEY_SETUP, KEY_SHARE, OPERAND, RESULT, Port
from support.x448 import RFC_7748

SCALAR, U, EXPECTED = RFC_7748[1]
X448, SHARED = 1, 1 << 6
SHARE = random.Random(1).randbytes(56)
MASKED = bytes(a ^ b for a, b in zip(SCALAR, SHARE, strict=True))


@pytest.fixture
def port():
    with karat.Core("x448", protected=True, seed=2) as core:
        port = Port(core._simulation)
        port.put_bytes(OPERAND, U)
        yield port


def load(port, key, share=None):
    port.put(KEY_SETUP, X448 | (SHARED if share else 0))
    port.put_bytes(KEY, key)
    port.put_bytes(KEY_SHARE, share or b"")


def run(port):
    port.put(COMMAND, X448)
    outcome = port.wait().outcome
    return port.get_bytes(RESULT, 56) if outcome == "ok" else outcome


def test_the_capabilities(port):
    assert port.get(CAPABILITIES) >> 16 & 7 == 7


def test_a_key_serves_again_after_its_shares_were_refreshed(port):
    load(port, MASKED, SHARE)
    assert port.get(KEY_SETUP) == X448 | SHARED
    assert run(port) == run(port) == EXPECTED
    load(port, SCALAR)
    assert run(port) == run(port) == EXPECTED


def test_both_shares_are_needed_and_neither_can_be_changed_or_read(port):
    load(port, MASKED, SHARE[:52])
    assert run(port) == "no_key"
    for window in KEY, KEY_SHARE:
        load(port, MASKED, SHARE)
        assert port.refusal(window) == "write_only"
        port.put(window + 4, 0, strobes=2)
        assert run(port) == "no_key"


def test_a_whole_key_takes_no_share(port):
    load(port, SCALAR)
    assert port.refusal(KEY_SHARE, write=1) == "not_wanted"
    assert run(port) == EXPECTED


def test_an_abort_while_the_shares_are_refreshed_leaves_the_key_whole(port):
    load(port, MASKED, SHARE)
    # The refresh takes 98 cycles, somewhere in this span, and a word of it 7.
    for delay in range(3900, 4700, 9):
        port.put(COMMAND, X448)
        port.pins.tick(delay)
        port.put(CONTROL, ABORT)
        assert port.wait().outcome == "aborted"
    assert run(port) == EXPECTED


@pytest.mark.parametrize("good_words", [0, 8], ids=["seed", "blinding factor"])
def test_stuck_entropy_is_an_error(port, good_words):
    load(port, SCALAR)
    words = iter(range(1, good_words + 1))
    port.pins.offer_entropy(lambda: next(words, 0))
    assert run(port) == "stuck_entropy"
    assert port.refusal(RESULT) == "no_result"
    port.pins.offer_entropy(lambda: random.getrandbits(32))
    assert run(port) == EXPECTED


def test_missing_entropy_is_an_error(port):
    load(port, SCALAR)
    port.pins.offer_entropy(None)
    assert run(port) == "no_entropy"
