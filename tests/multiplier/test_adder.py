import random

import pytest

from karat._common.modules import rtl_sources
from support.bench import simulate
from support.boundaries import runs_of_ones


@pytest.mark.parametrize(("width", "registered"), [(5, 0), (64, 0), (229, 0), (449, 1), (452, 0)])
def test_a_carry_runs_any_distance(width, registered):
    generator = random.Random(width)
    cases = [((1 << end) - (1 << begin), 1 << begin, 0) for begin in range(0, width, 7) for end in (begin + 1, width)]
    cases += [((1 << end) - 1, 0, 1) for end in range(width + 1)]
    cases += [(runs_of_ones(width, generator), runs_of_ones(width, generator), at % 2) for at in range(300)]
    outputs = simulate(
        rtl_sources("karat_adder"),
        f"karat_adder #(.Width({width}), .Registered({registered}))",
        {"a_i": width, "b_i": width, "carry_i": 1, "bypass_i": 1, "other_i": width},
        {"sum_o": width},
        [{"a_i": a, "b_i": b, "carry_i": carry} for a, b, carry in cases] + [{}] * registered,
    )
    assert [out["sum_o"] for out in outputs[registered:]] == [sum(case) % (1 << width) for case in cases]
