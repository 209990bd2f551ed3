"""The clock period that an export's constraint asks for."""

import json
from typing import Any

from karat._common.data import BENCHMARK


def cautious_period(core: str, protected: bool) -> float | None:
    """Returns the last published cautious estimate for 7-series in ns, or None if the build was never synthesised."""
    return _published_area(core, protected).get("cautious_ns")


def period_is_stale(core: str, protected: bool) -> bool:
    """Tells whether the published results mark that estimate as one of earlier RTL."""
    return "stale" in _published_area(core, protected)


def _published_area(core: str, protected: bool) -> dict[str, Any]:
    builds = json.loads(BENCHMARK.read_bytes())["builds"]
    areas = (build["area"] for build in builds if (build["core"], build["protected"]) == (core, protected))
    return next(areas, None) or {}
