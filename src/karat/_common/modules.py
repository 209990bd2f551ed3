"""Finds which modules use which, and completes a design with the ones that it needs from rtl/."""

import re
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path

from karat._common.data import DATA

MODULE_NAME = re.compile(r"\bkarat_\w+")


def rtl_sources(*tops: str) -> list[Path]:
    """The files of these modules and of all that they use, each after what it needs."""
    files = {path.stem: path for path in (DATA / "rtl").rglob("*.sv")}
    ordered: list[Path] = []

    def visit(name: str) -> None:
        if path := files.pop(name, None):
            for used in MODULE_NAME.findall(re.sub(r"//.*", "", path.read_text(encoding="utf-8"))):
                visit(used)
            ordered.append(path)

    for top in tops:
        visit(top)
    return sorted(ordered, key=lambda path: not path.stem.endswith("_pkg"))


def by_module(files: dict[str, str]) -> dict[str, str]:
    return {file.removesuffix(".sv"): text for file, text in files.items()}


def uses(modules: dict[str, str]) -> dict[str, list[str]]:
    """For each module, the others that it names outside its comments."""
    named = {name: MODULE_NAME.findall(re.sub(r"//.*", "", text)) for name, text in modules.items()}
    return {name: [used for used in found if used != name and used in modules] for name, found in named.items()}


def with_cells(modules: dict[str, str], tops: Iterable[str]) -> dict[str, str]:
    """The tops and all that they use, each after what it needs. A module replaces a cell of its name."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in (DATA / "rtl/arith").glob("*.sv")} | modules
    graph, needed = uses(texts), list(tops)
    for name in needed:
        needed += dict.fromkeys(used for used in graph[name] if used not in needed)
    ordered = TopologicalSorter({name: graph[name] for name in needed}).static_order()
    return {name: texts[name] for name in sorted(ordered, key=lambda name: not name.endswith("_pkg"))}
