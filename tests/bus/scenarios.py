"""The cocotb tests that test_adapters.py runs on an x448 export. A name's first word is the bus that it is for."""

import os
import random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, FallingEdge, RisingEdge, with_timeout
from cocotbext.wishbone.driver import WBOp
from masters import Apb, AxiLite, Wishbone

from support import port
from support.x448 import CYCLES, RFC_7748

PERIOD_NS = 10
WORDS = 14
BUSY, KEY_VALID = 1, 4
SECRET = 0xA5C3E197

scenario = cocotb.test(timeout_time=40_000 * PERIOD_NS, timeout_unit="ns")


async def reset(dut, pin):
    await FallingEdge(dut.clk_i)
    pin.value = 1
    await FallingEdge(dut.clk_i)
    pin.value = 0


async def idle(master):
    while (status := await master.get(port.STATUS)) & BUSY:
        pass
    return status


async def power_up(dut, resets_with_the_core=True):
    Clock(dut.clk_i, PERIOD_NS, "ns").start()
    dut.entropy_valid_i.value, dut.entropy_data_i.value, dut.rst_i.value = 0, 0, 1
    await ClockCycles(dut.clk_i, 2)
    bus = os.environ["BUS"]
    if bus == "axi":
        master = AxiLite(dut, reset=dut.rst_i if resets_with_the_core else None)
    else:
        master = Apb(dut) if bus == "apb" else Wishbone(dut, bus == "pipelined")
    await ClockCycles(dut.clk_i, 2)
    dut.rst_i.value = 0
    await idle(master)
    return master


async def start(master, scalar, u):
    await master.put(port.INTERRUPT, 1)
    await master.put(port.KEY_SETUP, 1)
    await master.put_bytes(port.KEY, scalar)
    await master.put_bytes(port.OPERAND, u)
    await master.put(port.COMMAND, 1)


def outcome_and_refusal(status):
    return port.OUTCOMES[status >> 8 & 0xFF], port.REFUSALS[status >> 16 & 0xF]


@scenario
async def any_strobes_change_only_their_bytes_at_any_pace(dut):
    master = await power_up(dut)
    master.pause_at_random()
    words = [0] * WORDS
    for strobes in list(master.STROBES) * 6:
        word, value = random.randrange(WORDS), random.getrandbits(32)
        await master.put(port.OPERAND + 4 * word, value, strobes)
        mask = sum(0xFF << 8 * lane for lane in range(4) if strobes >> lane & 1)
        words[word] = words[word] & ~mask | value & mask
        for read in word, random.randrange(WORDS):
            assert await master.get(port.OPERAND + 4 * read) == words[read]


@scenario
async def any_refusal_is_an_error_of_that_access_alone(dut):
    master = await power_up(dut)
    error = bool(int(dut.BusErrors.value))
    await master.put(port.OPERAND, SECRET)
    # Each high bit of the address must reach the core, or one of these would find the operand.
    for address in (
        0x7C,
        port.OPERAND + 4 * WORDS,
        *(port.OPERAND | 1 << bit for bit in (6, 7, 8, 9, 11, 12, 13)),
        0x3FFC,
    ):
        await master.put(address, 0, error=error)
        assert await master.get(address, error=error) == 0
        assert outcome_and_refusal(await master.get(port.STATUS)) == ("none", "unmapped")
        await master.put(port.CONTROL, port.CLEAR_REFUSAL)
    await master.put(port.KEY, SECRET)
    assert await master.get(port.KEY, error=error) == 0
    await master.put(port.NAME, 0, error=error)
    assert await master.get(port.OPERAND) == SECRET
    assert await master.get_bytes(port.NAME, 8) == b"x448\0\0\0\0"


@scenario
async def any_reset_in_the_middle_of_a_job_leaves_nothing(dut):
    master = await power_up(dut)
    await start(master, *RFC_7748[0][:2])
    await ClockCycles(dut.clk_i, 200)
    assert await master.get(port.STATUS) == BUSY | KEY_VALID
    await reset(dut, dut.rst_i)
    assert await idle(master) == 0
    assert not dut.irq_o.value
    assert await master.get_bytes(port.OPERAND, 56) == bytes(56)
    assert await master.get(port.RESULT, error=bool(int(dut.BusErrors.value))) == 0
    await master.put(port.COMMAND, 1)
    assert outcome_and_refusal(await master.get(port.STATUS))[0] == "no_key"


@scenario
async def any_master_may_leave_reset_before_or_after_the_core(dut):
    """The master asks as soon as it is out of reset, as behind a reset synchroniser that holds the core for longer."""
    master = await power_up(dut, resets_with_the_core=False)

    async def release_after(cycles):
        for _ in range(cycles):
            await FallingEdge(dut.clk_i)
        dut.rst_i.value = 0

    for core_waits, master_waits in [*((cycles, 0) for cycles in range(1, 9)), (1, 1), (1, 2), (1, 5)]:
        for first in master.put(port.INTERRUPT, 1), master.get(port.NAME):
            await FallingEdge(dut.clk_i)
            dut.rst_i.value = 1
            release = cocotb.start_soon(release_after(core_waits))
            for _ in range(master_waits):
                await FallingEdge(dut.clk_i)
            name = await with_timeout(first, 40 * PERIOD_NS, "ns")
            await release
            assert name in (None, int.from_bytes(b"x448", "little"))
            assert await master.get(port.INTERRUPT) == (name is None)


@scenario
async def axi_is_never_ready_in_reset(dut):
    await power_up(dut)
    await FallingEdge(dut.clk_i)
    dut.rst_i.value = 1
    for _ in range(3):
        await RisingEdge(dut.clk_i)
        assert [dut.s_axi_awready.value, dut.s_axi_wready.value, dut.s_axi_arready.value] == [0, 0, 0]


@scenario
async def any_key_word_is_written_exactly_once(dut):
    """A second write of a byte would void the key."""
    master = await power_up(dut)
    master.pause_at_random()
    await master.put(port.KEY_SETUP, 1)
    await master.put_bytes(port.KEY, RFC_7748[0][0])
    assert await master.get(port.STATUS) == KEY_VALID


@scenario
async def axi_address_and_data_in_either_order(dut):
    master = await power_up(dut)
    for word, (late, taken) in enumerate([("aw", dut.s_axi_wready), ("w", dut.s_axi_awready)]):
        master.channels[late].pause = True
        writes = [cocotb.start_soon(master.put(port.OPERAND + 4 * word + at, SECRET + at)) for at in (0, 8)]
        await ClockCycles(dut.clk_i, 20)
        assert not taken.value
        assert await master.get(port.OPERAND + 4 * word) == 0
        master.channels[late].pause = False
        for write in writes:
            await write
        assert [await master.get(port.OPERAND + 4 * word + at) for at in (0, 8)] == [SECRET, SECRET + 8]


@scenario
async def axi_responses_wait_for_the_master(dut):
    master = await power_up(dut)
    await master.put(port.OPERAND, SECRET)
    master.channels["b"].pause = master.channels["r"].pause = True
    await ClockCycles(dut.clk_i, 2)
    writes = [cocotb.start_soon(master.put(at, 1, error=at == port.NAME)) for at in (port.NAME, port.INTERRUPT)]
    reads = [cocotb.start_soon(master.get(at, error=at == port.KEY)) for at in (port.OPERAND, port.KEY)]
    await ClockCycles(dut.clk_i, 20)
    for _ in range(20):
        await RisingEdge(dut.clk_i)
        pins = dut.s_axi_bvalid, dut.s_axi_bresp, dut.s_axi_rvalid, dut.s_axi_rresp, dut.s_axi_rdata
        assert [int(pin.value) for pin in pins] == [1, 2, 1, 0, SECRET]
    master.channels["b"].pause = master.channels["r"].pause = False
    assert [await access for access in writes + reads] == [None, None, SECRET, 0]


@scenario
async def axi_reads_and_writes_overlap_and_neither_starves(dut):
    master = await power_up(dut)
    for _ in range(2):
        data = random.randbytes(4 * WORDS)
        write = cocotb.start_soon(master.model.write(port.OPERAND, data))
        reads = [cocotb.start_soon(master.get(port.NAME)) for _ in range(3 * WORDS)]
        await write
        assert reads[0].done()
        assert not reads[-1].done()
        assert {await read for read in reads} == {int.from_bytes(b"x448", "little")}
        assert (await master.model.read(port.OPERAND, len(data))).data == data
        master.pause_at_random()


@scenario
async def axi_reset_in_any_cycle_of_an_access(dut):
    master = await power_up(dut)
    for cycles in range(1, 12):
        master.model.init_write(port.INTERRUPT, b"\1")
        master.model.init_read(port.NAME, 4)
        await ClockCycles(dut.clk_i, cycles)
        await reset(dut, dut.rst_i)
        for _ in range(8):
            assert [dut.s_axi_bvalid.value, dut.s_axi_rvalid.value] == [0, 0]
            await RisingEdge(dut.clk_i)
        assert await master.get(port.INTERRUPT) == 0


@scenario
async def axi_adapter_keeps_no_data(dut):
    master = await power_up(dut)
    await master.put(port.OPERAND, SECRET)
    await master.get(port.OPERAND)
    await ClockCycles(dut.clk_i, 2)
    assert [dut.bus_wdata.value, dut.s_axi_rdata.value] == [0, 0]


@scenario
async def apb_transfers_back_to_back_and_for_others(dut):
    master = await power_up(dut)
    data = random.randbytes(4 * WORDS)
    await master.model.write(port.OPERAND, data, length=len(data))
    await ClockCycles(dut.clk_i, 2)
    # A transfer to another completer shares every pin but the select.
    dut.s_apb_penable.value, dut.s_apb_pwrite.value, dut.s_apb_pstrb.value, dut.s_apb_paddr.value = (
        1,
        1,
        15,
        port.OPERAND,
    )
    await ClockCycles(dut.clk_i, 6)
    dut.s_apb_penable.value, dut.s_apb_pwrite.value, dut.s_apb_pstrb.value = 0, 0, 0
    assert await master.get_bytes(port.OPERAND, len(data)) == data


@scenario
async def wishbone_block_cycles_with_an_error_inside(dut):
    master = await power_up(dut)
    values = [random.getrandbits(32) for _ in range(WORDS)]
    writes = [WBOp(port.OPERAND + 4 * word, value, idle=word % 3) for word, value in enumerate(values)]
    answers = await master.model.send_cycle([*writes, WBOp(0x7C), *(WBOp(write.adr) for write in writes)])
    assert [answer.ack for answer in answers] == [master.ACK] * WORDS + [master.ERR] + [master.ACK] * WORDS
    assert [int(answer.datrd) for answer in answers[-WORDS:]] == values


@scenario
async def wishbone_access_that_is_given_up_answers_no_other(dut):
    master = await power_up(dut)
    await master.put(port.OPERAND, SECRET)
    assert dut.bus_wdata.value == 0

    async def ask(address, cycles, cyc=1, stb=1):
        """The first answer within these cycles."""
        dut.wb_cyc_i.value, dut.wb_stb_i.value, dut.wb_adr_i.value = cyc, stb, address
        for _ in range(cycles):
            await RisingEdge(dut.clk_i)
            if dut.wb_ack_o.value or dut.wb_err_o.value:
                return int(dut.wb_dat_o.value)
            assert dut.wb_dat_o.value == 0
        return None

    for held in 1, 2, 3:
        for gap in 1, 2, 3:
            for cyc, stb in (0, 0), (0, 1), (1, 0):
                assert await ask(port.OPERAND, held) is None
                assert await ask(port.OPERAND, gap, cyc, stb) is None
                assert await ask(port.NAME, 10) == int.from_bytes(b"x448", "little")


@scenario
async def pair_of_instances_do_not_disturb_each_other(dut):
    """While one computes, its twin starts, zeroizes, is reset, and starts again with another key."""
    Clock(dut.clk_i, PERIOD_NS, "ns").start()
    dut.first_rst.value = dut.second_rst.value = 1
    await ClockCycles(dut.clk_i, 2)
    first, second = AxiLite(dut, "first", dut.first_rst), AxiLite(dut, "second", dut.second_rst)
    await ClockCycles(dut.clk_i, 2)
    dut.first_rst.value = dut.second_rst.value = 0
    await idle(first)
    await start(first, *RFC_7748[0][:2])

    await start(second, *RFC_7748[1][:2])
    await second.put(port.CONTROL, port.ZEROIZE)
    assert outcome_and_refusal(await idle(second)) == ("zeroized", "none")
    await start(second, *RFC_7748[1][:2])
    await reset(dut, dut.second_rst)
    await idle(second)
    await start(second, *RFC_7748[1][:2])

    await RisingEdge(dut.first_irq)
    assert not dut.second_irq.value
    await RisingEdge(dut.second_irq)
    for master, (_, _, expected) in zip((first, second), RFC_7748, strict=True):
        assert await master.get_bytes(port.RESULT, 56) == expected
        assert await master.get(port.CYCLES) == CYCLES
