"""The clock period that an export's constraint asks for."""

import json

from karat._common.data import BENCHMARK


def cautious_period(core: str, protected: bool) -> float | None:
    """The benchmark's cautious estimate in ns, for 7-series. None while that build is not measured."""
    builds = json.loads(BENCHMARK.read_bytes())["builds"]
    areas = (build["area"] for build in builds if (build["core"], build["protected"]) == (core, protected))
    return next((area["cautious_ns"] for area in areas if area), None)
