import hashlib
import random

from karat._common.modules import rtl_sources
from support.bench import simulate

COMMANDS = "clear_i", "absorb_i", "finish_i", "squeeze_i", "swap_i"


class Script:
    """Commands with the waits that the module's header promises, and the words that should come out."""

    def __init__(self):
        self.vectors, self.expected, self.hashed = [{"clear_i": 1}], {}, [b"", b""]

    def give(self, command, wait=0, byte=0):
        self.vectors += [{command: 1, "byte_i": byte}] + [{}] * wait

    def absorb(self, data):
        for byte in data:
            self.hashed[0] += bytes([byte])
            self.give("absorb_i", 0 if len(self.hashed[0]) % 136 else 24, byte)

    def swap(self):
        self.give("swap_i", 50)
        self.hashed.reverse()

    def clear(self):
        self.give("clear_i")
        self.hashed[0] = b""

    def squeeze(self):
        self.give("finish_i", 33 - len(self.hashed[0]) % 136 // 4 + 24)
        digest = hashlib.shake_256(self.hashed[0]).digest(136)
        for at in range(0, 136, 4):
            self.expected[len(self.vectors)] = int.from_bytes(digest[at : at + 4], "little")
            self.give("squeeze_i")

    def check(self):
        inputs = dict.fromkeys(COMMANDS, 1) | {"byte_i": 8}
        sources = rtl_sources("karat_shake256")
        outputs = simulate(sources, "karat_shake256", inputs, {"ready_o": 1, "word_o": 32}, self.vectors, "verilator")
        assert [out["ready_o"] for out in outputs[1:]] == [bool(vector) for vector in self.vectors[1:]]
        assert {at: outputs[at]["word_o"] for at in self.expected} == self.expected


def test_every_length_across_three_blocks():
    script = Script()
    for size in range(3 * 136 + 2):
        script.clear()
        script.absorb(random.Random(size).randbytes(size))
        script.squeeze()
    script.check()


def test_two_sponges_by_turns():
    script, generator = Script(), random.Random(10)
    for _ in range(40):
        for _ in range(2):
            script.clear()
            script.swap()
        for _ in range(6):
            script.absorb(generator.randbytes(generator.choice([0, 1, 2, 3, 135, 136, 137, 200])))
            script.swap()
        for _ in range(2):
            script.squeeze()
            script.swap()
    script.check()
