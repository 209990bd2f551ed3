"""No secret can be read through the register port."""

import pytest

from .checkers import UnprovedError, control, port
from .checkers.build import Build
from .checkers.design import exported


def prove(build):
    port.prove_windows_apart(build)
    port.prove_reads(build, control.prove_only_gates(build))
    port.prove_key_writes(build)


def test_the_port_shows_only_operands_and_released_results(build):
    prove(build)


# The module to break, its right and wrong text, and the claim that must fail.
FLAWS = {
    "a readable key": ("karat_memory_gate", "(target_i.operand || (", "(target_i.key || (", "are shown"),
    "a slot behind a result": ("karat_memory", "reads_slot ? slot", "reads_slot || slot_i[1] ? slot", "are shown"),
    "an unreleased result": ("karat_memory_gate", "(results_i & released_i)", "results_i", "are shown"),
    "a stale word": ("karat_port", ".reads_memory_i (host_read_o)", ".reads_memory_i (1'b1)", "are shown"),
    "a long window": ("karat_decoder", "word, 2'd0} < WindowMap", "word, 2'd0} <= WindowMap", "are shown"),
    "the engine's address": ("karat_memory", "host_turn_i ? host", "host_turn_i && !engine_read_i ? host", "are shown"),
    "a key bit in a register": ("karat_status", "writes && target.irq", "writes", "goes nowhere but"),
    "a misplaced key": ("karat_memory", ": host_address_i;", ": host_address_i + 1'b1;", "is stored in"),
    "shared words": ("karat_x448_pkg", "(WindowResult0, 14,", "(WindowResult0, 13,", "share a word"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_port_fails(flaw):
    *change, claim = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=claim):
        prove(Build(exported("x448").broken(*change), protected=False))
