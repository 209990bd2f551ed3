"""What the benchmark routes on ECP5: two cores, or the field unit of one that nextpnr does not finish."""

from collections.abc import Sequence

from karat._bench.areas import Areas, Figures
from karat._common.templates import render
from karat._flow.synthesis import Subject
from karat._rtl.families import family_sources

_CORES = "x448", "curve448-compact"


def routed_designs(cores: Sequence[str], areas: Areas) -> dict[str, Figures | None]:
    """A route takes up to an hour, so where none is current the last one stands, marked as `stale`."""
    designs: dict[str, Figures | None] = {}

    def add(name: str, subject: Subject) -> Figures | None:
        last = areas.last_routed.get(name)
        designs[name] = areas.routed(subject) or (last and last | {"stale": True})
        return designs[name]

    for core in (core for core in cores if core in _CORES):
        found = add(core, Subject.of_core(core, False, "ecp5"))
        if found and found["period_ns"] is None:
            add(f"{core}, field unit alone", field_unit(core))
    return designs


def field_unit(core: str) -> Subject:
    top = "karat_field_unit"
    wrapper = render("field_unit.sv", compact=core == "curve448-compact")
    return Subject(family_sources("karat_field448", "ecp5") | {top: wrapper}, top, f"the field unit of {core}")
