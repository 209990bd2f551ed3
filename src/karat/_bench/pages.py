"""Turns the benchmark's result into the manual's pages."""

import json
from typing import Any

from karat._bench.papers import LUTS_IN_A_SLICE
from karat._common.templates import render
from karat._flow import nextpnr


def pages(result: dict[str, Any]) -> dict[str, str]:
    """By their path below `docs`."""
    context = {**result, "device": nextpnr.DEVICE, "luts_in_a_slice": LUTS_IN_A_SLICE}
    return {
        "performance.md": render("performance.md", **context),
        "schedules.md": render("schedules.md", **context),
        "generated/bench.json": json.dumps(result, indent=1) + "\n",
    }
