"""A release's Python API, against today's."""

import json
import runpy
from dataclasses import make_dataclass
from types import SimpleNamespace

import pytest

import karat
from release.python_api import breaks, describe


def test_its_names_and_signatures_are_still_there(release):
    assert list(breaks(json.loads((release / "python.json").read_text()), describe(karat))) == []


def test_its_program_still_runs(release):
    runpy.run_path(str(release / "program.py"))


def record(*fields, **members):
    return make_dataclass("Result", fields, namespace=members)


@pytest.mark.parametrize(
    ("old", "new", "is_break"),
    [
        (lambda a, *, b=1: 0, lambda a, more=0, *, other=0, b=1: 0, False),
        (lambda a, b: 0, lambda a, c: 0, True),
        (lambda a, b: 0, lambda b, a: 0, True),
        (lambda a, b: 0, lambda a, *, b: 0, True),
        (lambda a=1: 0, lambda a=2: 0, True),
        (lambda a: 0, lambda a, *, b: 0, True),
        (record("a"), record("a", ("b", int, 0)), False),
        (record("a"), record("a", "b"), True),
        (record("a", "b"), record("b", "a"), True),
        (record("a", write=lambda self: 0), record("a"), True),
        (record("a", __bool__=lambda self: False), record("a"), True),
        (type("Error", (ValueError,), {}), type("Error", (Exception,), {}), True),
        (("x448", "curve448"), ("x448",), True),
    ],
)
def test_a_planted_break_is_found_and_an_addition_is_not(old, new, is_break):
    before, after = (describe(SimpleNamespace(__all__=["name"], name=value)) for value in (old, new))
    assert any(breaks(before, after)) == is_break
