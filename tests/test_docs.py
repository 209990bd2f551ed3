"""The manual's figures, links and examples. Pages are compared with the stored results, never with the present RTL."""

import re

import pytest

import karat
from karat._bench.pages import pages, with_headline_rows, with_part_rows
from karat._evidence.report import failures, report
from karat._evidence.store import read_results
from karat._flow.synthesis import Subject, entry_of
from support import ROOT
from support.cycles import BENCH

README = (ROOT / "README.md").read_text()
PAGE_FOLDERS = "docs", "results", "integrations/link"


def test_the_benchmarks_pages_are_made_from_its_results():
    assert [name for name, text in pages(BENCH).items() if (ROOT / name).read_text() != text] == []


def test_the_readme_repeats_the_benchmark():
    assert with_headline_rows(README, BENCH) == README, "run `make results`"


def test_the_table_of_parts_follows_the_benchmark():
    page = (ROOT / "docs/integration.md").read_text()
    assert with_part_rows(page, BENCH) == page, "run `make results`"
    assert [core for core in karat.CORES if f"\n| `{core}` | " not in page] == []


def test_the_evidence_page_is_made_from_results_that_meet_their_targets():
    results = read_results(ROOT / "results")
    assert results
    assert (ROOT / "results/README.md").read_text() == report(results)
    assert {name: missed for name, result in results.items() if (missed := failures(result))} == {}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("*.md"), *(page for folder in PAGE_FOLDERS for page in (ROOT / folder).rglob("*.md"))]:
        for link, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], (
                    f"{page.name}: {anchor}"
                )


def test_the_python_example_runs_and_the_page_lists_the_api():
    page = (ROOT / "docs/python.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert [name for name in karat.__all__ if f"`{name}" not in page] == []


@pytest.mark.long
@pytest.mark.parametrize("core", ["x448", "curve448", "curve448-compact", "weierstrass256"])
def test_the_area_figures(core):
    [shown] = [build["area"] for build in BENCH["builds"] if (build["core"], build["protected"]) == (core, False)]
    if shown["key"] != entry_of(Subject.of_core(core, False)).stem:
        pytest.skip("the published figures are stale")
    found = vars(karat.synthesise(core))
    assert all(
        found[name] == shown[name] for name in ("dsp", "lut", "ff", "bram", "period_ns", "cautious_ns", "lut_sites")
    )
