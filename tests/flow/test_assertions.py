"""Each assertion on a module's inputs stays silent on a legal sequence, and fails the bench on a planted violation."""

import pytest

from karat._common.modules import rtl_sources
from support.bench import ContractError, simulate

RESET, CLEAR, PRODUCT, SQUARE = {"rst_i": 1}, {"clear_i": 1}, {"multiply_i": 1}, {"square_i": 1}
START, STOP = {"start_i": 1}, {"stop_i": 1}
READ = {"s_axi_arvalid": 1}
CYCLE, ANSWER = {"wb_cyc_i": 1, "wb_stb_i": 1}, {"bus_ready_i": 1}

FAST, COMPACT = "karat_field448_passes", "karat_field448_passes #(.PassCycles(9))"
INVERTER = "karat_field448_inverter"
SHAKE, AXI, WISHBONE = "karat_shake256", "karat_axi_lite", "karat_wishbone"

# For each module: the one-bit inputs that steer it, and the outputs to connect.
PORTS = {
    FAST: ("rst_i multiply_i short_i square_i", {"pass_o": 4, "pass_a_o": 229, "pass_b_o": 227, "upset_o": 1}),
    INVERTER: ("start_i stop_i", {"upset_o": 1}),
    SHAKE: ("clear_i absorb_i finish_i squeeze_i swap_i", {"ready_o": 1}),
    AXI: ("rst_i s_axi_awvalid s_axi_wvalid s_axi_bready s_axi_arvalid s_axi_rready bus_ready_i", {"bus_valid_o": 1}),
    WISHBONE: ("rst_i wb_cyc_i wb_stb_i bus_ready_i", {"bus_valid_o": 1}),
}

# The module, a legal sequence, a slightly different one that breaks the contract, and the message that it must draw.
CASES = {
    "a product with a square": (FAST, [RESET, PRODUCT], [RESET, PRODUCT | SQUARE], "in the same cycle"),
    "an early inversion": (
        INVERTER,
        [STOP, *[{}] * 4, START, STOP, *[{}] * 4, START],
        [STOP, *[{}] * 4, START, STOP, START],
        "too soon",
    ),
    "an early product": (FAST, [RESET, PRODUCT, {}, {}, PRODUCT], [RESET, PRODUCT, {}, PRODUCT], "still held"),
    "an early square": (FAST, [RESET, PRODUCT, {}, SQUARE], [RESET, PRODUCT, SQUARE], "still waited"),
    "an early compact product": (
        COMPACT,
        [RESET, PRODUCT, *[{}] * 26, PRODUCT],
        [RESET, PRODUCT, *[{}] * 25, PRODUCT],
        "still held",
    ),
    "two commands": (SHAKE, [CLEAR, {"swap_i": 1}], [CLEAR, {"swap_i": 1, "absorb_i": 1}], "two commands"),
    "a command while busy": (
        SHAKE,
        [CLEAR, {"swap_i": 1}, CLEAR, {"absorb_i": 1}],
        [CLEAR, {"swap_i": 1}, {"absorb_i": 1}],
        "not ready",
    ),
    "an early answer to AXI": (AXI, [RESET, READ, {}, ANSWER], [RESET, READ, ANSWER], "without a request"),
    "an early answer to Wishbone": (WISHBONE, [RESET, CYCLE, ANSWER], [RESET, CYCLE | ANSWER], "without a request"),
}


@pytest.mark.parametrize(
    ("case", "simulator"), [*((case, "icarus") for case in CASES), ("an early product", "verilator")]
)
def test_a_violation_fails_the_bench(case, simulator):
    module, legal, illegal, message = CASES[case]
    name = module.split()[0]
    strobes, outputs = PORTS[name]
    # Verilator wants every port connected.
    inputs = dict.fromkeys(strobes.split(), 1) | ({"a_i": 452, "b_i": 451} if name == FAST else {})

    def run(vectors):
        simulate(rtl_sources(name), module, inputs, outputs, [*vectors, {}], simulator)

    run(legal)
    with pytest.raises(ContractError, match=message):
        run(illegal)
