"""What the benchmark routes on ECP5."""

from collections.abc import Sequence

from karat._bench.areas import Areas, Figures
from karat._flow.synthesis import Subject

_CORES = "x448", "curve448-compact"


def routed_designs(cores: Sequence[str], areas: Areas) -> dict[str, Figures | None]:
    """A route takes up to an hour, so where none is current the last one stands, marked as `stale`."""

    def route(core: str) -> Figures | None:
        last = areas.last_routed.get(core)
        return areas.routed(Subject.of_core(core, False, "ecp5")) or (last and last | {"stale": True})

    return {core: route(core) for core in cores if core in _CORES}
