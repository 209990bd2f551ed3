"""Marks which figures of a stored benchmark are of earlier RTL, without measuring anything."""

from karat._bench.areas import Figures, marked
from karat._bench.boards import with_present_mark
from karat._export.multiplier import multiplier
from karat._flow import ecp5, synthesis
from karat._flow.multiplier_comparison import generated_subject, plain_subject
from karat._flow.synthesis import Subject
from karat._rtl.digest import rtl_hash
from karat._spec.cores import CORES


def with_present_marks(result: Figures) -> Figures:
    """Returns the same figures, marked against the present sources. A mark goes away if a change was undone."""
    return result | {
        "builds": [_build(build) for build in result["builds"]],
        **({"parts": [_part(row) for row in result["parts"]]} if "parts" in result else {}),
        "routed": {design: route and _route(design, route) for design, route in result["routed"].items()},
        **({"boards": [with_present_mark(row) for row in result["boards"]]} if "boards" in result else {}),
        "multipliers": [_multiplier(row) for row in result["multipliers"]],
    }


def _build(build: Figures) -> Figures:
    """The build's own mark concerns its cycles. A time is stale if either its cycles or its period is."""
    subject = Subject.of_core(build["core"], build["protected"]) if build["core"] in CORES else None
    cycles_are_stale = subject is None or build["rtl"] != rtl_hash(subject.sources)
    area = _area(build["area"], subject)
    times_are_stale = area is not None and (cycles_are_stale or "stale" in area)
    operations = [marked(job, times_are_stale, "stale_time") for job in build["operations"]]
    return marked(build | {"area": area, "operations": operations}, cycles_are_stale)


def _part(row: Figures) -> Figures:
    subject = Subject.of_core(row["core"], False, operations=row["operations"], bits=row["bits"])
    return row | {"area": _area(row["area"], subject)}


def _multiplier(row: Figures) -> Figures:
    if not row["area"]:
        return row
    width, method = row["width"], row["method"]
    subject = plain_subject(width, width) if method == "a * b" else generated_subject(multiplier(width, method=method))
    return row | {"area": _area(row["area"], subject)}


def _area(area: Figures | None, subject: Subject | None) -> Figures | None:
    return area and marked(area, subject is None or area["key"] != synthesis.entry_of(subject).stem)


def _route(core: str, route: Figures) -> Figures:
    return marked(route, core not in CORES or route["key"] != ecp5.key_of_routed(Subject.of_core(core, False, "ecp5")))
