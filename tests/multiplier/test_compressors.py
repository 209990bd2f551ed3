"""The planner's trees, worked out on integers."""

import random

import pytest

from karat._multiplier.compressors import tree
from karat._multiplier.rows import Term


def evaluate(made, signals):
    """`signals` has each signal's value, by its name. The planner's own have the bit numbers of their columns."""

    def value(row):
        return sum((signals[term.name] >> (term.first or 0) & (1 << term.bits) - 1) << term.weight for term in row)

    if made.constant:
        signals[made.constant.name] = made.value
    for level in made.levels:
        for each in level.compressors:
            rows = [*map(value, each.inputs), each.constant << each.frame.weight]
            counts = {at: sum(row >> at & 1 for row in rows) for at in range(each.frame.weight, each.frame.end)}
            for n, output in enumerate(each.outputs):
                signals[f"{each.frame.name}_{output}"] = sum((count >> n & 1) << at + n for at, count in counts.items())
        signals |= {register.name: value(row) for register, row in level.registers.items()}
    return sum(map(value, made.last_rows))


@pytest.mark.parametrize("seed", range(60))
def test_any_terms_add_up(seed):
    generator, columns = random.Random(seed), 70
    terms = [
        Term(f"t{at}", generator.randrange(60), generator.randint(1, 40), level=generator.choice([0, 0, 0, seed % 4]))
        for at in range(generator.randint(1, 40))
    ]
    constant, registers = generator.getrandbits(columns) * (seed % 2), generator.sample(range(1, 7), seed % 3)
    made = tree(terms, columns, generator.choice([4, 6]), constant=constant, registers=registers)
    assert len(made.last_rows) <= 2
    for draw in generator.getrandbits, lambda bits: (1 << bits) - 1:
        signals = {term.name: draw(term.bits) for term in terms}
        wanted = constant + sum(signals[term.name] << term.weight for term in terms)
        assert (evaluate(made, signals) - wanted) % 2**columns == 0


@pytest.mark.parametrize(("rows", "lut_inputs", "levels"), [(2, 6, 0), (6, 6, 2), (7, 6, 3), (24, 6, 4), (9, 4, 4)])
def test_the_fewest_levels(rows, lut_inputs, levels):
    assert len(tree([Term(f"t{at}", 0, 50) for at in range(rows)], 60, lut_inputs).levels) == levels


def test_no_counter_lies_where_nothing_overlaps():
    terms = [Term("long", 0, 200), *(Term(f"short{at}", 100, 10) for at in range(5))]
    compressors = [each for level in tree(terms, 210).levels for each in level.compressors]
    assert all(each.frame.weight >= 100 and each.frame.end <= 113 for each in compressors)


def test_a_late_term_passes_only_the_last_level():
    terms = [*(Term(f"early{at}", 0, 30) for at in range(6)), Term("late", 0, 30, level=5)]
    assert max(term.level for row in tree(terms, 40).last_rows for term in row) == 6
