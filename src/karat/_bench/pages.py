"""Writes the benchmark's result into a checkout: as JSON, as two pages, and as rows of two hand-written pages."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from karat._bench.areas import Figures
from karat._bench.papers import LUTS_IN_A_SLICE
from karat._common.errors import InputError
from karat._common.files import write_file
from karat._common.templates import render
from karat._flow import ecp5

_NOT_MEASURED = "not yet measured"


def publish(result: Figures, docs: Path) -> None:
    """Rewrites every text that shows the result, in the checkout whose manual is the folder `docs`."""
    root = docs.resolve().parent
    # The JSON comes first, so that a page that cannot be rewritten loses no measurement.
    write_file(root / "results/bench.json", (json.dumps(result, indent=1) + "\n").encode())
    for name, text in pages(result).items():
        write_file(root / name, text.encode())
    for path, rewritten in (root / "README.md", with_headline_rows), (docs / "integration.md", with_part_rows):
        write_file(path, rewritten(path.read_text(encoding="utf-8"), result).encode())


def pages(result: Figures) -> dict[str, str]:
    """Returns the text of each page that is generated whole, by its path in the checkout."""
    context = {"parts": [], "boards": [], **result, "device": ecp5.DEVICE, "luts_in_a_slice": LUTS_IN_A_SLICE}
    return {page: render(Path(page).name, **context) for page in ("docs/performance.md", "results/benchmark.md")}


def with_headline_rows(readme: str, result: Figures) -> str:
    """Fills in the README's table of cores. The author chooses its rows, by writing a build and an operation."""
    jobs = {(_name(build), job["operation"]): (build, job) for build in result["builds"] for job in build["operations"]}

    def figures(cells: list[str]) -> list[str]:
        name, operation = cells[:2]
        if (name, operation) not in jobs:
            raise InputError(f"README.md has a row for {operation} on {name}, which the benchmark does not measure")
        build, job = jobs[name, operation]
        cycles = f"{job['cycles']:,}" + _mark("stale" in build)
        time = dsps = luts = _NOT_MEASURED
        if area := build["area"]:
            time = "{time_us:,.0f} to {cautious_time_us:,.0f}".format(**job) + _mark("stale_time" in job)
            dsps, luts = (f"{area[count]:,}" + _mark("stale" in area) for count in ("dsp", "lut_sites"))
        paper = ""
        if job["paper"]:
            paper = "{cycles:,} cycles, {time_us:,.0f} µs, {dsp} DSPs".format(**job["paper"], dsp=build["paper"]["dsp"])
        return [name, operation, cycles, time, dsps, luts, paper]

    return _with_rows(readme, "| Core | Operation | Cycles |", figures)


def with_part_rows(page: str, result: Figures) -> str:
    """Fills in the smallest part that holds each build. The page lists the parts of each family, smallest first."""
    parts = [
        (name, int(luts.replace(",", "")), int(dsps.replace(",", "")))
        for name, luts, dsps, *_ in _rows(_table(page, "| Part | LUTs | DSPs |"))
    ]
    areas = {_name(build): build["area"] for build in result["builds"]}

    def smallest_part(area: Figures | None, family: str) -> str:
        if not area:
            return _NOT_MEASURED
        shares = ((name, max(area["lut_sites"] / luts, area["dsp"] / dsps)) for name, luts, dsps in parts)
        fitting = (f"{name}, {share:.0%}" for name, share in shares if name.startswith(family) and share <= 1)
        return next(fitting, "none of these") + _mark("stale" in area)

    def figures(cells: list[str]) -> list[str]:
        builds = cells[0], f"{cells[0]}, protected"
        return [cells[0], *(smallest_part(areas.get(build), family) for build in builds for family in ("XC7A", "XC7Z"))]

    return _with_rows(page, "| Core | Plain: Artix-7 |", figures)


def _name(build: Figures) -> str:
    return f"`{build['core']}`" + (", protected" if build["protected"] else "")


def _mark(is_stale: bool) -> str:
    return " (stale)" if is_stale else ""


def _table(page: str, heading: str) -> re.Match[str]:
    """Finds the Markdown table whose first line begins with `heading`. The match's group 1 holds its rows."""
    if table := re.search(rf"^{re.escape(heading)}.*\n\|.*\n((?:\|.*\n)+)", page, re.MULTILINE):
        return table
    raise InputError(f"the manual has lost its table that begins with '{heading}', which the benchmark needs")


def _rows(table: re.Match[str]) -> list[list[str]]:
    return [[cell.strip() for cell in row.strip().strip("|").split("|")] for row in table[1].splitlines()]


def _with_rows(page: str, heading: str, rewritten: Callable[[list[str]], list[str]]) -> str:
    table = _table(page, heading)
    rows = "".join(f"| {' | '.join(rewritten(cells))} |\n" for cells in _rows(table))
    return page[: table.start(1)] + rows + page[table.end(1) :]
