import re

from karat._flow.floorplan import place_multipliers
from karat._rtl.families import family_sources


def placed(top, path):
    instances = re.findall(r"karat_staged_\w+ #.* (u_\w+) \(", family_sources(top, "ecp5")[top])
    cells = {f"{path}.{name}.$mul": {"type": "MULT18X18D", "attributes": {}} for name in instances}
    place_multipliers({"cells": cells})
    return {name.split(".")[-2]: cell["attributes"].get("BEL") for name, cell in cells.items()}


def test_each_of_the_field_units_multipliers_gets_a_place_of_its_own():
    places = placed("karat_mul224", "u_field.g_parallel.u_multiplier")
    assert len(set(places.values()) - {None}) == len(places) == 112
    assert [places[f"u_a{a}b{b}"] for a in (0, 1) for b in (0, 1)] == [
        "X4/Y10/MULT18_0",
        "X5/Y10/MULT18_1",
        "X8/Y10/MULT18_4",
        "X9/Y10/MULT18_5",
    ]


def test_other_multipliers_are_left_to_the_placer():
    assert set(placed("karat_mul256", "u_field.u_multiplier").values()) == {None}
