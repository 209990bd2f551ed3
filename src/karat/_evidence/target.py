"""A build of a core under test."""

import threading
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property

from karat._api.core import Core
from karat._common.errors import InputError
from karat._common.modules import by_module
from karat._evidence.listing import Listing
from karat._rtl.digest import rtl_hash
from karat._rtl.families import as_files, build_sources
from karat._rtl.firmware import unblinded_files
from karat._sim.probe import ProbedBuild, ProbedSimulation, build_probed
from karat._sim.weierstrass import CurveSlots
from karat._spec.cores import CORES, check_core, top_module

BUILDS = {"plain": (False, True), "protected": (True, True), "unblinded": (True, False)}
"""Whether each is protected, and whether it blinds."""

# Verilator's generator of power-up contents has one seed for all threads.
_POWERING_UP = threading.Lock()


@dataclass(frozen=True)
class Target:
    core: str
    protected: bool = False
    blinding: bool = True

    def __post_init__(self) -> None:
        check_core(self.core)
        if not self.blinding and not self.protected:
            raise InputError("only a protected core has blinding to switch off; add --protected")

    @property
    def build_name(self) -> str:
        return "plain" if not self.protected else "protected" if self.blinding else "unblinded"

    @cached_property
    def _sources(self) -> dict[str, str]:
        texts = build_sources(self.core, self.protected)
        if not self.blinding:
            replaced = by_module(unblinded_files(self.core))
            texts = {name: replaced.get(name, text) for name, text in texts.items()}
        return texts

    @cached_property
    def rtl_hash(self) -> str:
        return rtl_hash(self._sources)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self._sources[f"{top_module(self.core)}{'_protected' if self.protected else ''}_rom"])

    @cached_property
    def build(self) -> ProbedBuild:
        with as_files(self._sources) as sources:
            build = build_probed(sources, top_module(self.core), ["-GProtected=1"] if self.protected else [])
        simulation = ProbedSimulation(build)
        simulation.check_flips()
        simulation.close()
        return build


class ProbedCore(Core):
    """A core in the simulator that reaches its registers."""

    def __init__(self, target: Target, seed: int = 0) -> None:
        self.name, self.operations, self.protected = target.core, CORES[target.core], target.protected
        build = target.build
        with _POWERING_UP:
            self.simulation = self._simulation = ProbedSimulation(build, seed)
        self._curves = CurveSlots(self.simulation)
        self._resources = ExitStack()
        self._resources.callback(self.simulation.close)

    def checkpoint(self) -> tuple[bytes, CurveSlots]:
        return self.simulation.state, self._curves.copy()

    def restore(self, checkpoint: tuple[bytes, CurveSlots]) -> None:
        self.simulation.restore(checkpoint[0])
        self._curves = checkpoint[1].copy()
