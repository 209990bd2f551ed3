"""No secret reaches the program counter, a stall or done, but through a gate."""

import pytest

from .checkers import UnprovedError, control
from .checkers.build import Build
from .checkers.design import exported


def prove(build):
    control.prove_gates_are_narrow(build, control.prove_only_gates(build))


def test_secrets_reach_the_control_only_through_the_gates(build):
    prove(build)
    if (build.design.top, build.slots) == ("karat_x448", 1):
        sources = [*control.stored_secrets(build), *build.netlist.wires["entropy_data_i"]]
        control.prove_no_way(build, sources, control.timing(build), gates=[])


# Whether the build of x448 is protected, the module to break, its right and wrong text, and what must be found.
FLAWS = {
    "a stall on data": (False, "karat_engine", "(reply_i.busy)", "(reply_i.busy || b_i[447])", "b_o -> .*sequencer"),
    "a jump on a key bit": (False, "karat_sequencer", "|| repeats", "|| repeats && skip_flag_i", "flags_q -> .*next_q"),
    "an early end": (
        False,
        "karat_sequencer",
        "op_q == OpHalt;",
        "op_q == OpHalt || skip_flag_i;",
        "flags_q -> .*halt_o",
    ),
    "a wide gate": (False, "karat_engine", "op == OpReport &&", "op >= OpReport &&", "passes only what it is for"),
    "a random wait": (True, "karat_mask_service", "(ends_word && (", "(ends_word && random_i[0] && (", "u_generator"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_core_fails(flaw):
    protected, *change, found = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=found):
        prove(Build(exported("x448").broken(*change), protected=protected))


SERIAL_FLAWS = {
    "a wait by a chosen register": (
        "karat_serial_engine",
        "|| now.a == last_dest_q",
        "|| (second_flag_q ? named_b : now.a) == last_dest_q",
        "second_flag_q",
    ),
    "a stall on a word": ("karat_serial_engine", "stall = reply_i.busy", "stall = word_i[0] || reply_i.busy", "sum_q"),
    "a product that skips": (
        "karat_word_walker",
        "is_last_q <= left_q == 1",
        "is_last_q <= left_q == 1 || order_q.b[0]",
        "flag_q|index_q",
    ),
}


@pytest.mark.parametrize("flaw", SERIAL_FLAWS)
def test_a_broken_serial_core_fails(flaw):
    *change, found = SERIAL_FLAWS[flaw]
    with pytest.raises(UnprovedError, match=f"no secret reaches the control.*({found})"):
        prove(Build(exported("mini", operations="x25519", bits=256).broken(*change), protected=False))
