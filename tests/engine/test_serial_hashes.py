import ctypes
import hashlib
import hmac
import os
import random
from functools import cache
from pathlib import Path

import pytest

from karat._common.modules import rtl_sources
from karat._microcode.isa import Service
from karat._sim.build import LINK_FLAGS
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import ICARUS, VERILATOR
from support.bench import ASSERTIONS, ContractError, simulate

TOP = "karat_serial_hashes"
SIZES = 32, 48, 64
MEMORY, OUTPUT = 1024, 768
HUNG = 50_000

ALL = tuple(service for service in Service if service.unit in (Service.ABSORB.unit, Service.SHA2_ABSORB.unit))
LEAST_SHA2 = Service.SHA2_BEGIN, Service.SHA2_ABSORB, Service.SHA2_FINISH
LEAST_SHAKE = Service.CLEAR_HASH, Service.ABSORB, Service.SQUEEZE


def used(services):
    return f"64'h{sum(1 << service for service in services):x}"


def packed(service, address=0, length=0):
    return service << 25 | address << 12 | length


@cache
def library(services):
    sources = [*rtl_sources(TOP), Path(__file__).with_name("serial_hashes.cpp")]
    options = ["--cc", "--exe", "--build", "--assert", ASSERTIONS, "--top-module", TOP, "--prefix", "Vhashes"]
    options += [f"-GUsedServices={used(services)}", "-CFLAGS", "-fPIC", "-LDFLAGS", LINK_FLAGS, "-o", "hashes.so"]

    def make(scratch):
        VERILATOR.run(*options, "-j", str(os.cpu_count()), *sources, cwd=scratch)
        return scratch / "obj_dir/hashes.so"

    key = content_key(sources, " ".join((VERILATOR.version, *options)))
    loaded = ctypes.CDLL(str(cached_file(cache_folder("tests") / f"hashes-{key}.so", make)))
    loaded.bench_new.restype = loaded.bench_state.restype = ctypes.c_void_p
    loaded.bench_accesses.restype = ctypes.c_uint64
    return loaded


class Unit:
    """The unit after one cycle of reset, with a memory. `log` has the cycles and the accesses of each call."""

    def __init__(self, services=ALL, seed=1):
        self.library, self.memory, self.log = library(services), bytearray(MEMORY), []
        self.view = (ctypes.c_uint8 * MEMORY).from_buffer(self.memory)
        self.bench = ctypes.c_void_p(self.library.bench_new(self.view, seed))

    def __del__(self):
        self.library.bench_delete(self.bench)

    def start(self, service, address=0, length=0, cycles=HUNG):
        cycles = self.library.bench_call(self.bench, packed(service, address, length), cycles)
        if self.library.bench_errors(self.bench):
            raise ContractError(service.name)
        return cycles

    def call(self, service, address=0, length=0):
        cycles = self.start(service, address, length)
        assert 0 < cycles < HUNG
        self.log.append((cycles, self.library.bench_accesses(self.bench)))
        return cycles

    def give(self, service, data, address=0):
        """Makes a call that reads `data`, among bytes that it must not hash, and that writes nothing."""
        self.memory[:] = before = (b"\xa5" * address + data).ljust(MEMORY, b"\xa5")
        cycles = self.call(service, address, len(data))
        assert self.memory == before
        return cycles

    def take(self, service, length, written, address=OUTPUT):
        """Makes a call that may write the `written` bytes from `address` and no others, and gives them."""
        self.memory[:] = b"\xa5" * MEMORY
        self.call(service, address, length)
        assert set(self.memory[:address] + self.memory[address + written :]) == {0xA5}
        return bytes(self.memory[address : address + written])

    def begin(self, kind):
        """A kind of hash is the size of a SHA-2 digest, or None for SHAKE256."""
        return self.call(Service.SHA2_BEGIN, length=kind) if kind else self.call(Service.CLEAR_HASH)

    def absorb(self, kind, data, address=0):
        return self.give(Service.SHA2_ABSORB if kind else Service.ABSORB, data, address)

    def swap(self, kind):
        return self.call(Service.SHA2_SWAP if kind else Service.SWAP_HASH)

    def finish(self, kind):
        return self.take(Service.SHA2_FINISH, 64, kind) if kind else self.take(Service.SQUEEZE, 136, 136)

    def hash(self, kind, data, address=0):
        self.begin(kind)
        self.absorb(kind, data, address)
        return self.finish(kind)

    def cancel(self):
        self.library.bench_cancel(self.bench)

    def wait(self, cycles):
        return self.library.bench_wait(self.bench, cycles)

    def clear(self, kind):
        self.begin(kind and 64)
        if kind:
            self.call(Service.SHA2_FINISH)

    def wipe(self):
        self.cancel()
        for kind in None, 64:
            self.clear(kind)
            self.swap(kind)
            self.clear(kind)

    def state(self):
        return ctypes.string_at(self.library.bench_state(self.bench), self.library.bench_state_size(self.bench))


def reference(kind, data):
    return hashlib.new(f"sha{8 * kind}", data).digest() if kind else hashlib.shake_256(data).digest(136)


kinds = pytest.mark.parametrize("kind", [*SIZES, None], ids=["sha256", "sha384", "sha512", "shake256"])


@kinds
def test_every_length_across_two_blocks(kind):
    unit = Unit()
    for size in range(2 * 136 + 2):
        data = random.Random(size).randbytes(size)
        assert unit.hash(kind, data, address=size % 7) == reference(kind, data), size


@pytest.mark.parametrize(("services", "tried"), [(LEAST_SHA2, SIZES), (LEAST_SHAKE, [None])], ids=["sha2", "shake256"])
@pytest.mark.builds
def test_a_unit_with_only_three_functions(services, tried):
    unit = Unit(services)
    for kind in tried:
        for size in 0, 1, 55, 56, 111, 112, 135, 136, 300:
            data = random.Random(size).randbytes(size)
            assert unit.hash(kind, data, address=size % 7) == reference(kind, data)


@pytest.mark.parametrize("kind", [32, 64])
def test_a_message_whose_length_has_three_bytes(kind):
    unit, data = Unit(), random.Random(1).randbytes(MEMORY)
    unit.begin(kind)
    for _ in range(173):
        unit.absorb(kind, data)
    unit.absorb(kind, data[:121])
    assert unit.finish(kind) == reference(kind, 173 * data + data[:121])


def test_four_hashes_by_turns_in_pieces():
    unit, generator = Unit(), random.Random(2)
    for _ in range(30):
        pairs = [[(generator.choice(SIZES), bytearray()) for _ in range(2)], [(None, bytearray()) for _ in range(2)]]

        def swap(pair):
            unit.swap(pair[0][0])
            pair.reverse()

        for pair in 2 * pairs:
            unit.begin(pair[0][0])
            swap(pair)
        for pair in generator.choices(pairs, k=16):
            kind, hashed = pair[0]
            data = generator.randbytes(generator.choice([0, 1, 2, 3, 61, 64, 128, 135, 136, 137, 256]))
            unit.absorb(kind, data, generator.randrange(MEMORY - 256))
            hashed += data
            if generator.randrange(3):
                swap(pair)
        for pair in 2 * pairs:
            assert unit.finish(pair[0][0]) == reference(*pair[0])
            swap(pair)
        for _ in range(2):
            assert unit.finish(pairs[0][0][0]) == reference(*pairs[0][0])
            swap(pairs[0])


@pytest.mark.parametrize("kind", SIZES)
def test_a_finish_writes_as_far_as_the_buffer_and_the_digest_go(kind):
    unit = Unit()
    digest = unit.hash(kind, b"abc")
    for length in range(0, 65, 4):
        assert unit.take(Service.SHA2_FINISH, length, min(length, kind)) == digest[:length]
    for length in range(70):
        integer = unit.take(Service.SHA2_FINISH_INTEGER, length, length, OUTPUT + length % 5)
        assert integer == digest[:length][::-1].rjust(length, b"\xa5")


def test_an_integer_is_absorbed_from_its_last_byte():
    unit = Unit()
    for size in range(70):
        data = random.Random(size).randbytes(size)
        unit.begin(32)
        unit.absorb(32, b"x")
        unit.give(Service.SHA2_ABSORB_INTEGER, data, address=size % 5)
        assert unit.finish(32) == reference(32, b"x" + data[::-1])


@pytest.mark.parametrize("kind", SIZES)
def test_hmac(kind):
    unit = Unit()
    unit.begin(kind)
    for size in range(0, 65, 4):
        key, message = random.Random(size).randbytes(size), random.Random(-size).randbytes(3 * size)
        unit.give(Service.SHA2_INNER_KEY, key, address=size)
        unit.absorb(kind, message)
        inner = unit.finish(kind)
        unit.give(Service.SHA2_OUTER_KEY, key)
        unit.absorb(kind, inner)
        assert unit.finish(kind) == hmac.digest(key, message, f"sha{8 * kind}")


def test_a_squeeze_fills_its_last_word_with_zeros():
    unit = Unit()
    for length in [*range(1, 10), 57, 114, 133, 134, 135]:
        unit.begin(None)
        words = -(-length // 4) * 4
        assert unit.take(Service.SQUEEZE, length, words) == reference(None, b"")[:length].ljust(words, b"\0")


def test_a_second_squeeze_gives_other_bytes_of_the_same_input():
    def squeezes(data, seed):
        unit = Unit(seed=seed)
        unit.begin(None)
        unit.absorb(None, data)
        return [unit.take(Service.SQUEEZE, length, 116) for length in (114, 116)]

    first, second = squeezes(b"abc", seed=1)
    assert squeezes(b"abc", seed=2) == [first, second]
    assert not any(second[at : at + 8] in reference(None, b"abc") for at in range(108))
    assert squeezes(b"abd", seed=1)[1] != second


def tour(unit, seed):
    """Calls every function, with data that the seed chooses."""
    generator = random.Random(seed)
    for kind in *SIZES, None:
        unit.begin(kind)
        unit.absorb(kind, generator.randbytes(150), address=3)
        unit.swap(kind)
        unit.hash(kind, generator.randbytes(120))
        if kind:
            unit.give(Service.SHA2_INNER_KEY, generator.randbytes(32))
            unit.give(Service.SHA2_OUTER_KEY, generator.randbytes(64))
            unit.give(Service.SHA2_ABSORB_INTEGER, generator.randbytes(66))
            unit.take(Service.SHA2_FINISH_INTEGER, 66, 66)


def test_no_access_depends_on_the_data_or_on_the_state_at_power_up():
    logs = []
    for seed in range(1, 21):
        unit = Unit(seed=seed)
        # These come before any hash has begun.
        unit.swap(64)
        unit.finish(32)
        unit.swap(None)
        unit.finish(None)
        tour(unit, seed)
        logs.append(unit.log)
    assert all(log == logs[0] for log in logs)


CYCLES = {
    # To begin, to absorb 256 bytes, to swap, and to finish.
    32: [47, 1721, 47, 523],
    48: [119, 2735, 119, 1531],
    64: [119, 2735, 119, 1547],
    None: [67, 5446, 68, 5591],
}


@kinds
def test_the_cycles_of_each_call(kind):
    unit = Unit()
    unit.begin(kind)
    unit.swap(kind)
    unit.log.clear()
    unit.begin(kind)
    unit.absorb(kind, bytes(256))
    unit.swap(kind)
    unit.finish(kind)
    assert [cycles for cycles, _ in unit.log] == CYCLES[kind]


def interruptions(kind):
    """Calls that follow 100 bytes of a hash, and each cycle at which one is cancelled, from the first to the last."""
    calls = [(Service.ABSORB, 40), (Service.SQUEEZE, 9), (Service.SWAP_HASH, 0), (Service.CLEAR_HASH, 0)]
    if kind:
        calls = [(Service.SHA2_ABSORB_INTEGER, 40), (Service.SHA2_FINISH, 64), (Service.SHA2_SWAP, 0)]
        calls += [(Service.SHA2_OUTER_KEY, 32), (Service.SHA2_BEGIN, kind)]
    for service, length in calls:
        unit = Unit()
        unit.begin(kind)
        unit.absorb(kind, bytes(100))
        total = unit.call(service, 0, length)
        for cycles in sorted({*range(12), *range(0, total, total // 23 | 1), *range(max(total - 12, 0), total)}):
            yield service, length, cycles


@kinds
def test_a_cancel_ends_the_work_at_once_and_leaves_no_trace_in_the_next_hash(kind):
    unit = Unit()
    for number, (service, length, cycles) in enumerate(interruptions(kind)):
        unit.begin(kind)
        unit.absorb(kind, random.Random(number).randbytes(100))
        unit.start(service, 0, length, cycles)
        unit.cancel()
        before = bytes(unit.memory)
        assert unit.wait(number % 2 * 20) == 0
        assert unit.memory == before

        following, fresh = SIZES[number % 3] if kind else None, Unit()
        unit.log.clear()
        assert unit.hash(following, b"abc") == fresh.hash(following, b"abc") == reference(following, b"abc")
        assert unit.log == fresh.log


@kinds
def test_a_wipe_leaves_nothing_of_either_hash(kind):
    unit = Unit()
    for service, length, cycles in list(interruptions(kind))[::5]:
        before, after = [], []
        for seed in 1, 2:
            generator = random.Random(seed)
            for _ in range(2):
                unit.swap(kind)
                unit.begin(kind)
                unit.absorb(kind, generator.randbytes(228 + 300 * seed))
            unit.start(service, 0, length, cycles)
            before.append(unit.state())
            unit.wipe()
            after.append(unit.state())
        assert before[0] != before[1]
        assert after[0] == after[1]


@kinds
@pytest.mark.parametrize("finishes", [False, True])
def test_one_clear_leaves_nothing_of_the_hash_in_use_and_spares_the_other(kind, finishes):
    unit, before, after = Unit(), [], []
    for seed in 1, 2:
        unit.wipe()
        unit.begin(kind)
        unit.absorb(kind, b"parked")
        unit.swap(kind)
        unit.begin(kind)
        unit.absorb(kind, random.Random(seed).randbytes(200))
        if finishes:
            unit.finish(kind)
        before.append(unit.state())
        unit.clear(kind)
        after.append(unit.state())
        unit.swap(kind)
        assert unit.finish(kind) == reference(kind, b"parked")
    assert before[0] != before[1]
    assert after[0] == after[1]


@pytest.mark.parametrize(
    ("service", "address", "length"),
    [
        (Service.SHA2_BEGIN, 0, 28),
        (Service.SHA2_INNER_KEY, 0, 68),
        (Service.SHA2_FINISH, 2, 32),
        (Service.SQUEEZE, 0, 137),
        (Service.ENTROPY, 0, 4),
    ],
)
def test_a_call_outside_the_contract_fails_an_assertion(service, address, length):
    with pytest.raises(ContractError):
        Unit().call(service, address, length)


@pytest.mark.parametrize("kind", [32, 64, None])
def test_no_unknown_bit_reaches_the_memory_in_icarus(kind):
    """Every word of the memory is the same here, so the vectors need not follow the reads."""
    unit, word = Unit(), b"\x01\x23\x45\x67"
    services, vectors = (LEAST_SHA2 if kind else LEAST_SHAKE), [{"rst_i": 1}]
    for service, length in zip(services, [kind or 0, 8, 32], strict=True):
        vectors += [{"request_i": 1, "call_i": packed(service, 0, length)}] + [{}] * unit.call(service, 0, length)
    vectors = [vector | {"data_i": int.from_bytes(word, "little")} for vector in vectors]
    inputs = {"rst_i": 1, "cancel_i": 1, "request_i": 1, "call_i": 31, "data_i": 32}
    # The address is unknown until the first call.
    replies = [out["reply_o"] for out in simulate(rtl_sources(TOP), TOP, inputs, {"reply_o": 50}, vectors)[2:]]
    assert None not in replies
    assert bytes(reply & 0xFF for reply in replies if reply >> 43 & 15) == reference(kind, 2 * word)[:32]


@pytest.mark.parametrize("services", [ALL, LEAST_SHA2, LEAST_SHAKE], ids=["all", "sha2", "shake256"])
def test_the_linters_are_content(services, tmp_path):
    sources, setting = rtl_sources(TOP), f"UsedServices={used(services)}"
    assert "Warning" not in VERILATOR.run("--lint-only", "-Wall", f"-G{setting}", *sources, cwd=tmp_path)
    assert ICARUS.run("-g2012", "-Wimplicit", "-t", "null", f"-P{TOP}.{setting}", *sources, cwd=tmp_path) == ""
