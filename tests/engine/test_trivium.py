import random

from karat._common.modules import rtl_sources
from support.bench import simulate

WORDS = 12


def key_stream(key, iv, bits):
    """The specification, bit by bit. Stage 1 holds the key's highest bit."""
    stages = [0, *map(int, f"{key:080b}" + "0" * 13 + f"{iv:080b}" + "0" * 112 + "111")]
    stream = 0
    for step in range(-1152, bits):
        s = stages
        t1, t2, t3 = s[66] ^ s[93], s[162] ^ s[177], s[243] ^ s[288]
        stream |= (t1 ^ t2 ^ t3) << step if step >= 0 else 0
        t1, t2, t3 = t1 ^ s[91] & s[92] ^ s[171], t2 ^ s[175] & s[176] ^ s[264], t3 ^ s[286] & s[287] ^ s[69]
        stages = [0, t3, *s[1:93], t1, *s[94:177], t2, *s[178:288]]
    return stream


def on_the_rtl(key, iv):
    vectors = [{"clear_i": 1}]
    for word in range(5):
        seed = (key << 80 | iv) >> 32 * word
        vectors += [{"seeding_i": 1, "seed_valid_i": 1, "seed_i": seed}, {"seeding_i": 1, "seed_i": 1}]
    vectors += [{}] * (36 + WORDS + 1)
    inputs = {"clear_i": 1, "seeding_i": 1, "seed_valid_i": 1, "seed_i": 32}
    outputs = simulate(rtl_sources("karat_trivium"), "karat_trivium", inputs, {"random_o": 192}, vectors)
    return outputs[-1]["random_o"] << 192 | outputs[-7]["random_o"]


def test_the_published_stream_of_the_zero_key():
    assert on_the_rtl(0, 0).to_bytes(4 * WORDS, "little").hex().startswith("fbe0bf265859051b517a2e4e239fc97f")


def test_any_key():
    generator = random.Random(1)
    for _ in range(3):
        key, iv = generator.getrandbits(80), generator.getrandbits(80)
        assert on_the_rtl(key, iv) == key_stream(key, iv, 32 * WORDS)
