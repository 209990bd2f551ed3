"""Finds the synthesis figures for the benchmark: in the cache, among the published results, or by synthesising."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Any

from karat._board import flow
from karat._board.design import System
from karat._common.data import BENCHMARK
from karat._common.errors import InputError
from karat._flow import ecp5, synthesis
from karat._flow.nextpnr import OutOfTimeError
from karat._flow.synthesis import Subject
from karat._rtl.digest import rtl_hash

Figures = dict[str, Any]


class Synthesise(StrEnum):
    """Which designs the benchmark synthesises when the cache does not have their figures."""

    NONE = "none"
    STALE = "stale"
    ALL = "all"


def read_benchmark(path: Path) -> Figures:
    try:
        result: Figures = json.loads(path.read_bytes())
    except ValueError:
        raise InputError(f"{path} is damaged; restore it from version control") from None
    return result


def marked(figures: Figures, is_stale: bool, mark: str = "stale") -> Figures:
    """Returns a copy that has the field `mark` if it is stale, and lacks it otherwise."""
    unmarked = {name: value for name, value in figures.items() if name != mark}
    return unmarked | {mark: True} if is_stale else unmarked


class Areas:
    """The source of every area and clock period in one run of the benchmark.

    Each set of figures has a `key`, which changes with the RTL, the script, the timing model and the version of Yosys.
    Published figures are current while their design still has that key, and stale otherwise.
    """

    def __init__(self, wanted: Synthesise, route: bool, published: Path = BENCHMARK) -> None:
        self._wanted, self._route = wanted, route
        last = read_benchmark(published) if published.exists() else {}
        self._last_builds = {(row["core"], row["protected"]): row["area"] for row in last.get("builds", ())}
        self._last_multipliers = {(row["width"], row["method"]): row["area"] for row in last.get("multipliers", ())}
        self._last_parts = {(row["core"], row["bits"], row["operations"]): row["area"] for row in last.get("parts", ())}
        self.last_routed: dict[str, Figures | None] = last.get("routed", {})
        """The published route of each design, whether it is current or stale."""
        self._last_boards = {row["board"]: row["routed"] for row in last.get("boards", ())}
        everything = *self._last_builds.values(), *self._last_multipliers.values(), *self.last_routed.values()
        everything += *self._last_parts.values(), *self._last_boards.values()
        self._by_key = {figures["key"]: marked(figures, False) for figures in everything if figures}
        self.reused = 0
        """How many current figures were taken from the published results."""

    def of_build(self, core: str, protected: bool) -> Figures | None:
        """Returns the current figures of a build, or else the last published ones, marked as stale."""
        last = self._last_builds.get((core, protected))
        return self.estimated(Subject.of_core(core, protected)) or (last and marked(last, True))

    def of_part(self, core: str, bits: int | None, operations: str) -> Figures | None:
        """As `of_build`, for a plain core that is trimmed."""
        last = self._last_parts.get((core, bits, operations))
        subject = Subject.of_core(core, False, operations=operations, bits=bits)
        return self.estimated(subject) or (last and marked(last, True))

    def of_multiplier(self, width: int, method: str, subject: Subject) -> Figures | None:
        """Returns the current figures of a multiplier, or else the last published ones, marked as stale."""
        last = self._last_multipliers.get((width, method))
        return self.estimated(subject) or (last and marked(last, True))

    def estimated(self, subject: Subject) -> Figures | None:
        """Returns current figures for Xilinx 7-series, or None if that needs a synthesis and none is wanted."""
        entry = synthesis.entry_of(subject)
        if entry.is_file() or (self._wanted is not Synthesise.NONE and not self._may_reuse(entry.stem)):
            figures = asdict(synthesis.measure(subject))
            del figures["critical_path"]
            return {"key": entry.stem, "rtl": rtl_hash(subject.sources), **figures}
        return self._reuse(entry.stem)

    def routed(self, subject: Subject) -> Figures | None:
        """Returns current figures for ECP5, or None if that needs a route and none is wanted.

        Their `period_ns` is None if nextpnr ran out of time.
        """
        key = ecp5.key_of_routed(subject)
        if not self._route or self._may_reuse(key):
            return self._reuse(key)
        try:
            figures = asdict(ecp5.measure(subject, route=True))
        except OutOfTimeError:
            figures = asdict(ecp5.measure(subject))
        return {"key": key, "rtl": figures.pop("sources"), **figures}

    def of_board(self, system: System) -> Figures | None:
        """Returns the current figures of a board's design, or else the last published ones, marked as stale."""
        key, last = flow.key_of(system), self._last_boards.get(system.board.name)
        if not flow.was_routed(system) and (not self._route or self._may_reuse(key)):
            return self._reuse(key) or (last and marked(last, True))
        found = flow.routed(system)
        figures = {"mhz": found.mhz, "usage": found.usage, "critical_path": found.critical_path}
        return {"key": key, "rtl": rtl_hash(system.design.sources), "clock_mhz": found.system.clock.mhz, **figures}

    def _may_reuse(self, key: str) -> bool:
        return self._wanted is not Synthesise.ALL and key in self._by_key

    def _reuse(self, key: str) -> Figures | None:
        self.reused += key in self._by_key
        return self._by_key.get(key)
