"""Finds which modules use which, and completes a design with the ones that it needs from rtl/."""

import re
from collections.abc import Collection, Iterable, Mapping
from graphlib import TopologicalSorter
from pathlib import Path

from karat._common.data import DATA

MODULE_NAME = re.compile(r"\bkarat_\w+")


def gathered(tops: Iterable[str], own: Mapping[str, str], left_out: Collection[str] = ()) -> dict[str, str]:
    """The text of these modules and of all that they use, each after what it needs.

    A module comes from `own`, or else from rtl/. One that is `left_out` is named only where it is not instantiated.
    """
    files, seen, ordered = rtl_files(), set(left_out), {}

    def visit(name: str) -> None:
        if name not in seen and (name in own or name in files):
            seen.add(name)
            text = own[name] if name in own else files[name].read_text(encoding="utf-8")
            for used in _named_in(text):
                visit(used)
            ordered[name] = text

    for top in tops:
        visit(top)
    return dict(sorted(ordered.items(), key=lambda module: not module[0].endswith("_pkg")))


def rtl_sources(*tops: str) -> list[Path]:
    """The files of these modules of rtl/ and of all that they use, each after what it needs."""
    files = rtl_files()
    return [files[name] for name in gathered(tops, {})]


def rtl_files() -> dict[str, Path]:
    """Every module of rtl/, by its name."""
    return {path.stem: path for path in (DATA / "rtl").rglob("*.sv")}


def _named_in(text: str) -> list[str]:
    return MODULE_NAME.findall(re.sub(r"//.*", "", text))


def by_module(files: dict[str, str]) -> dict[str, str]:
    return {file.removesuffix(".sv"): text for file, text in files.items()}


def uses(modules: dict[str, str]) -> dict[str, list[str]]:
    """For each module, the others that it names outside its comments."""
    named = {name: _named_in(text) for name, text in modules.items()}
    return {name: [used for used in found if used != name and used in modules] for name, found in named.items()}


def with_cells(modules: dict[str, str], tops: Iterable[str], left_out: Collection[str] = ()) -> dict[str, str]:
    """The tops and all that they use, each after what it needs. A module replaces a cell of its name."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in (DATA / "rtl/arith").glob("*.sv")} | modules
    texts = {name: text for name, text in texts.items() if name not in left_out}
    graph, needed = uses(texts), list(tops)
    for name in needed:
        needed += dict.fromkeys(used for used in graph[name] if used not in needed)
    ordered = TopologicalSorter({name: graph[name] for name in needed}).static_order()
    return {name: texts[name] for name in sorted(ordered, key=lambda name: not name.endswith("_pkg"))}
