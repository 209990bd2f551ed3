import re

from karat._export.placement import placement
from karat._rtl.families import family_sources


def test_each_of_the_field_units_multipliers_gets_a_place_of_its_own():
    commands = placement(family_sources("karat_mul224", "ecp5"), "ecp5")
    places = {instance: site for site, instance in re.findall(r'BEL "(\S+)" \S+\.(u_a\w+)\.', commands)}
    assert len(set(places.values())) == len(places) == 112
    assert [places[f"u_a{a}b{b}"] for a in (0, 1) for b in (0, 1)] == [
        "X4/Y10/MULT18_0",
        "X5/Y10/MULT18_1",
        "X8/Y10/MULT18_4",
        "X9/Y10/MULT18_5",
    ]


def test_other_multipliers_are_left_to_the_placer():
    assert placement(family_sources("karat_mul256", "ecp5"), "ecp5") == ""
