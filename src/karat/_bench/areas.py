"""Synthesis figures for the benchmark: from the cache, from the published results while they are current, or anew."""

import json
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from karat._common.data import BENCHMARK
from karat._flow import ecp5, synthesis
from karat._flow.nextpnr import OutOfTimeError
from karat._flow.synthesis import Subject
from karat._rtl.digest import rtl_hash

Figures = dict[str, Any]


class Synthesise(StrEnum):
    NONE = "none"
    STALE = "stale"
    ALL = "all"


class Areas:
    """Figures have a `key`, which changes with the sources, the script and the version of Yosys."""

    def __init__(self, wanted: Synthesise, route: bool) -> None:
        self._wanted, self._route = wanted, route
        self._published: dict[str, Figures] = {}
        self.reused = 0
        """How many were taken from the published results."""
        self.last_routed: dict[str, Figures | None] = {}
        """The published routes by design, whatever their sources were."""
        if wanted is not Synthesise.ALL and BENCHMARK.exists():
            self.last_routed = json.loads(BENCHMARK.read_bytes(), object_hook=self._note).get("routed", {})

    def _note(self, found: Figures) -> Figures:
        if "key" in found:
            self._published[found["key"]] = {name: value for name, value in found.items() if name != "stale"}
        return found

    def estimated(self, subject: Subject) -> Figures | None:
        entry = synthesis.entry_of(subject)
        if entry.is_file() or (entry.stem not in self._published and self._wanted is not Synthesise.NONE):
            figures = asdict(synthesis.measure(subject))
            del figures["critical_path"]
            return {"key": entry.stem, "rtl": rtl_hash(subject.sources), **figures}
        return self._reuse(entry.stem)

    def routed(self, subject: Subject) -> Figures | None:
        """`period_ns` is None where nextpnr ran out of time."""
        key = ecp5.key_of_routed(subject)
        if not self._route or key in self._published:
            return self._reuse(key)
        try:
            figures = asdict(ecp5.measure(subject, route=True))
        except OutOfTimeError:
            figures = asdict(ecp5.measure(subject))
        return {"key": key, "rtl": figures.pop("sources"), **figures}

    def _reuse(self, key: str) -> Figures | None:
        self.reused += key in self._published
        return self._published.get(key)
