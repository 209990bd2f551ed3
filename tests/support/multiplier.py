"""Simulates generated multipliers."""

import random
import re
from itertools import product

from karat._tools.programs import ICARUS
from support.bench import ASSERTIONS, check_assertions, simulate
from support.boundaries import digit_patterns


def check_rows(sources, name, texts, tiling, patterns, simulator):
    """`texts` has the text of the module and of its package, by their names."""
    package, ports = texts[f"{name}_pkg"], re.findall(r"output logic .* (\w+)", texts[name])
    row_bits, excess = re.search(r"(\d+)'h(\w+);", package).groups()
    latency = int(re.search(r"Latency = (\d+)", package)[1])
    generator = random.Random(1)
    a_values = digit_patterns(tiling.a_range, tiling.a_digits, generator, patterns)
    b_values = digit_patterns(tiling.b_range, tiling.b_digits, generator, patterns)
    operands = list(product(a_values, b_values))
    for _ in range(10 * patterns):
        operands.append(tuple(generator.randint(r.low, r.high) for r in (tiling.a_range, tiling.b_range)))
    generator.shuffle(operands)
    outputs = simulate(
        sources,
        name,
        {"a_i": tiling.a_range.bits, "b_i": tiling.b_range.bits},
        dict.fromkeys(ports, int(row_bits)),
        [{"a_i": a, "b_i": b} for a, b in operands] + [{}] * latency,
        simulator,
    )
    for (a, b), rows in zip(operands, outputs[latency:], strict=True):
        assert sum(rows.values()) == a * b + int(excess, 16), (hex(a), hex(b))


def run_bench(made, folder, sources=None, cases=80):
    """Runs a stand-alone multiplier's own bench in Icarus, on its sources or on others, and gives what it prints."""
    bench = f"bench/{made.top}_bench.sv"
    files = *(sources or ["-f", "files.f"]), bench
    ICARUS.run("-g2012", ASSERTIONS, "-s", f"{made.top}_bench", "-o", "bench.vvp", *files, cwd=folder)
    return check_assertions(ICARUS.run("-n", "bench.vvp", f"+cases={cases}", cwd=folder, program="vvp"))


def sources_in(folder):
    return [folder / file for file in (folder / "files.f").read_text().split()]
