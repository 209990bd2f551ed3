"""The manual's figures, links and examples."""

import re

import pytest

import karat
from support import ROOT, ed448, weierstrass, x448

README = (ROOT / "README.md").read_text()
PERFORMANCE = (ROOT / "docs/performance.md").read_text()


def row(text, *cells):
    return "| " + " | ".join(f"{cell:,}" if isinstance(cell, int) else cell for cell in cells) + " |" in text


def test_the_cycle_counts_are_those_that_the_tests_assert():
    figures = [("x448", "X448", x448.CYCLES)]
    for core, cycles in ed448.CYCLES.items():
        figures += zip([core] * 3, ("Ed448 key generation", "Ed448 signing", "Ed448 verification"), cycles, strict=True)
    for (core, curve), cycles in weierstrass.CYCLES.items():
        operations = (f"{curve} {name}" for name in ("multiplication", "signing", "verification"))
        figures += zip([core] * 3, operations, cycles, strict=True)
    for core, operation, cycles in figures:
        assert row(PERFORMANCE, f"`{core}`", operation, cycles)
    for core, operation, cycles in re.findall(r"^\| `(\S+)` \| ([^|]+) \| ([\d,]+) \|", README, re.MULTILINE):
        assert row(PERFORMANCE, f"`{core}`", operation, cycles)


def test_every_link_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_python_example_runs_and_the_page_lists_the_api():
    page = (ROOT / "docs/python.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert [name for name in karat.__all__ if f"`{name}" not in page] == []


@pytest.mark.long
@pytest.mark.parametrize("core", ["x448", "curve448", "curve448-compact", "weierstrass256"])
def test_the_area_figures(core):
    found = karat.synthesise(core)
    assert row(PERFORMANCE, f"`{core}`", found.dsp, found.lut, found.ff, f"{found.bram:g}", f"{found.period_ns:.2f} ns")
