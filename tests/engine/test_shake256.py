import hashlib
import random

import pytest

from karat._common.modules import rtl_sources
from support.bench import simulate

COMMANDS = "clear_i", "absorb_i", "finish_i", "squeeze_i", "swap_i"


class Script:
    """Commands with the waits that the module's header promises, and the words that should come out."""

    def __init__(self, is_sliced):
        self.is_sliced, self.permutation = is_sliced, 392 if is_sliced else 24
        self.vectors, self.expected, self.hashed = [], {}, [b"", b""]
        self.clear()

    def give(self, command, wait=0, **data):
        self.vectors += [{command: 1, **data}] + [{}] * wait

    def absorb(self, data, generator):
        while data:
            size = 1 if self.is_sliced or len(data) < 4 else generator.choice([1, 4])
            blocks, value = len(self.hashed[0]) // 136, int.from_bytes(data[:size], "little")
            self.hashed[0], data = self.hashed[0] + data[:size], data[size:]
            wait = self.permutation * (len(self.hashed[0]) // 136 - blocks)
            self.give("absorb_i", wait, byte_i=value, data_i=value, whole_i=size == 4)

    def swap(self):
        self.give("swap_i", 9 if self.is_sliced else 50)
        self.hashed.reverse()

    def clear(self):
        self.give("clear_i", 9 * self.is_sliced)
        self.hashed[0] = b""

    def squeeze(self):
        left, fetch = 135 - len(self.hashed[0]) % 136, 6 * self.is_sliced
        self.give("finish_i", (left if self.is_sliced else left // 4) + self.permutation + fetch)
        digest = hashlib.shake_256(self.hashed[0]).digest(136)
        for at in range(0, 136, 4):
            self.expected[len(self.vectors)] = int.from_bytes(digest[at : at + 4], "little")
            self.give("squeeze_i", fetch)

    def check(self):
        module = "karat_sliced_shake256" if self.is_sliced else "karat_shake256"
        inputs = dict.fromkeys(COMMANDS, 1) | ({"byte_i": 8} if self.is_sliced else {"data_i": 32, "whole_i": 1})
        outputs = simulate(rtl_sources(module), module, inputs, {"ready_o": 1, "word_o": 32}, self.vectors, "verilator")
        assert [out["ready_o"] for out in outputs[1:]] == [bool(vector) for vector in self.vectors[1:]]
        assert {at: outputs[at]["word_o"] for at in self.expected} == self.expected


@pytest.fixture(params=[False, True], ids=["whole", "sliced"])
def script(request):
    return Script(request.param)


def test_every_length_across_three_blocks(script):
    for size in (size for size in range(3 * 136 + 2) if not script.is_sliced or (size + 3) % 136 < 7):
        generator = random.Random(size)
        script.clear()
        script.absorb(generator.randbytes(size), generator)
        script.squeeze()
    script.check()


def test_two_sponges_by_turns(script):
    generator = random.Random(10)
    for _ in range(10 if script.is_sliced else 40):
        for _ in range(2):
            script.clear()
            script.swap()
        for _ in range(6):
            script.absorb(generator.randbytes(generator.choice([0, 1, 2, 3, 135, 136, 137, 200])), generator)
            script.swap()
        for _ in range(2):
            script.squeeze()
            script.swap()
    script.check()
