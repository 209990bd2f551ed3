"""Runs the benchmark. Its result is plain data, which `karat bench --json` prints."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from cryptography.hazmat.backends.openssl import backend

from karat._bench.areas import Areas, Figures
from karat._bench.boards import routed_boards
from karat._bench.papers import MULTIPLIER_DSPS, PAPERS, Paper
from karat._bench.routed import routed_designs
from karat._bench.schedule import Schedule, schedule_of
from karat._bench.workloads import workloads
from karat._common.progress import working
from karat._evidence.target import LONGEST_JOB, ProbedCore, Target
from karat._export.multiplier import multiplier
from karat._flow.multiplier_comparison import PLAIN_LATENCY, generated_subject, plain_subject
from karat._flow.synthesis import Subject

PARTS = (
    ("fast256", None, "x25519"),
    ("fast256", None, "ecdsa_verify"),
    ("mini", 256, "x25519,point_mul,ecdsa_sign,ecdsa_verify"),
    ("mini", 256, "ecdsa_verify"),
)
"""The trimmed builds whose areas are published: a core, its bits and its operations."""
_MULTIPLIERS = *((width, "asymmetric") for width in MULTIPLIER_DSPS), (224, "karatsuba")
# Yosys does not finish an `a * b` of 521 bits in an hour.
_WIDEST_PLAIN = 384


@dataclass
class Benchmark:
    areas: Areas
    schedules: dict[str, dict[str, Schedule]] = field(default_factory=dict)
    """By the name of a build's chart, and by operation."""
    _openssl_us: dict[str, float] = field(default_factory=dict)

    def run(
        self,
        cores: Sequence[str],
        with_multipliers: bool,
        operations: tuple[str, ...] | None = None,
        bits: int | None = None,
    ) -> dict[str, Any]:
        targets = [
            Target(core, protected, operations=operations, bits=bits) for core in cores for protected in (False, True)
        ]
        builds = [self._build(target, f"{number} of {len(targets)}") for number, target in enumerate(targets, 1)]
        return {
            "openssl": backend.openssl_version_text(),
            "processor": _processor(),
            "builds": builds,
            "parts": [] if operations or bits else [self._part(*part) for part in PARTS if part[0] in cores],
            "routed": routed_designs([] if operations or bits else cores, self.areas),
            "boards": routed_boards([] if operations or bits else [*cores], self.areas),
            "multipliers": self._multipliers() if with_multipliers else [],
        }

    def _build(self, target: Target, place: str) -> Figures:
        if target.described.is_whole:
            area, paper = (
                self.areas.of_build(target.core, target.protected),
                PAPERS.get((target.core, target.protected)),
            )
        else:  # Neither the published figures nor a paper's are of a part.
            area, paper = (
                self.areas.estimated(
                    Subject.of_core(target.core, target.protected, operations=target.operations, bits=target.bits)
                ),
                None,
            )
        name = f"{target.core}-{target.build_name}"
        operations, charted = [], self.schedules.setdefault(name, {})
        with ProbedCore(target) as core, working(f"Running the {target.build_name} {target.core}, build {place}"):
            for workload in workloads(core):
                with core.simulation.armed(LONGEST_JOB) as steps:
                    cycles, bus_cycles = workload.run(core)
                lines = target.listing.follow(steps[: core.simulation.cycles]).lines
                schedule = schedule_of(lines, cycles, target.described.core.datapath)
                if workload.is_charted:
                    charted[workload.title] = schedule
                same_work = workload.title.removesuffix(", by the ladder")
                if same_work not in self._openssl_us:
                    self._openssl_us[same_work] = round(workload.openssl_us(), 1)
                published = paper and paper.cycles.get(workload.title)
                operations.append(
                    {
                        "operation": workload.title,
                        "cycles": cycles,
                        **_timed(cycles, area, "period_ns"),
                        **_timed(cycles, area, "cautious_ns", prefix="cautious_"),
                        "bus_cycles": bus_cycles,
                        **({"load_cycles": workload.comb_cycles} if workload.comb_cycles else {}),
                        "multiplier_cycles": schedule.multiplier_cycles,
                        "openssl_us": self._openssl_us[same_work],
                        "paper": _beside(paper, published, cycles) if paper and published else None,
                        **({"stale_time": True} if area and "stale" in area else {}),
                    }
                )
        return {
            "core": target.core,
            "protected": target.protected,
            "rtl": target.rtl_hash,
            "area": area,
            "paper": paper and {key: value for key, value in asdict(paper).items() if key != "cycles"},
            "operations": operations,
        }

    def _part(self, core: str, bits: int | None, operations: str) -> Figures:
        return {
            "core": core,
            "bits": bits,
            "operations": operations,
            "area": self.areas.of_part(core, bits, operations),
        }

    def _multipliers(self) -> list[Figures]:
        rows = []
        for width, method in _MULTIPLIERS:
            made = multiplier(width, method=method)
            subjects = {method: (generated_subject(made), made.latency)}
            if method == "asymmetric" and width <= _WIDEST_PLAIN:
                subjects["a * b"] = plain_subject(width, width), PLAIN_LATENCY
            rows += [
                {
                    "width": width,
                    "method": name,
                    "latency": latency,
                    "area": self.areas.of_multiplier(width, name, subject),
                }
                for name, (subject, latency) in subjects.items()
            ]
        return sorted(rows, key=lambda row: row["width"])


def _timed(cycles: int, area: Figures | None, period: str, prefix: str = "") -> Figures:
    if not area:
        return {f"{prefix}time_us": None, f"{prefix}dsp_ms": None}
    time_us = cycles * area[period] / 1000
    return {f"{prefix}time_us": round(time_us, 1), f"{prefix}dsp_ms": round(time_us * area["dsp"] / 1000, 2)}


def _beside(paper: Paper, published_cycles: int, our_cycles: int) -> Figures:
    """The paper's figures, and the period at which our cycles would take just as long."""
    equal_at_ns = round(published_cycles * paper.period_ns / our_cycles, 2)
    return {
        "cycles": published_cycles,
        **_timed(published_cycles, asdict(paper), "period_ns"),
        "equal_at_ns": equal_at_ns,
    }


def _processor() -> str:
    with suppress(OSError):
        if found := re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"), re.MULTILINE):
            return found[1]
    return "unknown processor"
