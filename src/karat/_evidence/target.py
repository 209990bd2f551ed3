"""A build of a core under test."""

import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property

from karat._api.core import Core
from karat._common.errors import InputError
from karat._evidence.listing import Listing
from karat._rtl.digest import rtl_hash
from karat._rtl.sources import as_files, build_sources
from karat._sim.probe import ProbedBuild, ProbedSimulation, build_probed
from karat._sim.weierstrass import CurveSlots
from karat._spec.build import Build
from karat._spec.cores import core_named

BUILDS = {"plain": (False, True), "protected": (True, True), "unblinded": (True, False)}
"""For each kind of build, whether it is protected and whether it blinds its scalars."""

LONGEST_JOB = 2**24
"""More cycles than any job takes. An array of that many rows takes memory only as it is filled."""

# Verilator's generator of power-up contents has one seed for all threads, so only one core may power up at a time.
_POWERING_UP = threading.Lock()


@dataclass(frozen=True)
class Target:
    core: str
    protected: bool = False
    blinding: bool = True
    operations: tuple[str, ...] | None = None
    """The operations to keep, written as for --operations, or None for all."""
    bits: int | None = None

    def __post_init__(self) -> None:
        Build.of(self.core, self.protected, self.operations, bits=self.bits)
        if not self.blinding and not self.protected:
            raise InputError("only a protected core has blinding to switch off; add --protected")

    @property
    def build_name(self) -> str:
        return "plain" if not self.protected else "protected" if self.blinding else "unblinded"

    @cached_property
    def described(self) -> Build:
        return replace(Build.of(self.core, self.protected, self.operations, bits=self.bits), blinds=self.blinding)

    @cached_property
    def _sources(self) -> dict[str, str]:
        return build_sources(self.described)

    @cached_property
    def rtl_hash(self) -> str:
        return rtl_hash(self._sources)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.described.image.rom)

    @cached_property
    def build(self) -> ProbedBuild:
        with as_files(self._sources) as sources:
            build = build_probed(sources, self.described.core.top, ["-GProtected=1"] if self.protected else [])
        simulation = ProbedSimulation(build)
        simulation.check_flips()
        simulation.close()
        return build


def published_target(core: str, build: str) -> Target:
    """What the published campaigns run on. A word-serial core is narrowed, or they would take days."""
    return Target(core, *BUILDS[build], bits=256 if core_named(core).datapath.is_serial else None)


class ProbedCore(Core):
    """A simulated core whose registers can be watched and flipped."""

    def __init__(self, target: Target, seed: int = 0) -> None:
        build = target.build
        with _POWERING_UP:
            self.simulation = ProbedSimulation(build, seed)
        self._attach(target.described, self.simulation, ExitStack())
        self.driver = self._driver

    def checkpoint(self) -> tuple[bytes, CurveSlots]:
        return self.simulation.state, self.driver.curves.copy()

    def restore(self, checkpoint: tuple[bytes, CurveSlots]) -> None:
        self.simulation.restore(checkpoint[0])
        self.driver.curves = checkpoint[1].copy()
