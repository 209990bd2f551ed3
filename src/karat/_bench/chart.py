"""Draws the schedules of a build's jobs."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from karat._bench.schedule import UNITS, Schedule

_COLUMNS = 150


def draw(schedules: dict[str, Schedule]) -> bytes:
    """Returns a PNG with a row for each job: the whole job on the left, one round of its busiest loop on the right."""
    figure = Figure(figsize=(11, 1.9 * len(schedules)), dpi=90, layout="constrained")
    rows = figure.subplots(len(schedules), 2, squeeze=False, sharey=True)
    for (whole, one_round), (title, schedule) in zip(rows, schedules.items(), strict=True):
        share = schedule.multiplier_cycles / schedule.cycles
        whole.set_title(f"{title}: {schedule.cycles:,} cycles, multiplier {share:.0%}", loc="left", size=10)
        one_round.set_title(f"One round of the busiest loop: {len(schedule.busiest_round)} cycles", loc="left", size=10)
        _draw_whole(whole, schedule)
        _draw_round(one_round, schedule)
        whole.set_yticks(range(len(UNITS)), UNITS)
        for axes in whole, one_round:
            axes.tick_params(labelsize=8)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()


def _draw_whole(axes: Axes, schedule: Schedule) -> None:
    """Divides the job into columns, and shades each by the share of its cycles in which a unit works."""
    busy = np.zeros((len(UNITS), schedule.cycles))
    for unit, start, cycles in schedule.uses:
        busy[UNITS.index(unit), start : start + cycles] = 1
    shares = np.column_stack([part.mean(axis=1) for part in np.array_split(busy, _COLUMNS, axis=1)])
    extent = 0, schedule.cycles, len(UNITS) - 0.5, -0.5
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto", interpolation="nearest", extent=extent)


def _draw_round(axes: Axes, schedule: Schedule) -> None:
    """Draws one round of the busiest loop, with a box for each stretch of cycles in which a unit works."""
    first, end = schedule.busiest_round.start, schedule.busiest_round.stop
    uses = [use for use in schedule.uses if use.start < end and use.start + use.cycles > first]
    for row, unit in enumerate(UNITS):
        boxes = [(use.start - first, use.cycles) for use in uses if use.unit == unit]
        axes.broken_barh(boxes, (row - 0.4, 0.8), color="#1f5f99", edgecolor="white", lw=min(1, 60 / (end - first)))
    axes.set_xlim(0, end - first)
