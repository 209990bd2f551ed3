"""Plots the |t| of a leakage test over the cycles of its job."""

import io

import numpy as np
from matplotlib.figure import Figure

from karat._evidence.leakage import THRESHOLD, Leakage

_COLUMNS = 1000
_SHADES = {"unmasking": "#d9d9d9", "hash": "#fde0b2"}


def draw(leakage: Leakage, file_format: str = "png") -> bytes:
    """Returns the bytes of a picture of the series with the highest max_t.

    A job has more cycles than a picture has columns, so each shows its largest |t|.
    """
    shown = max(leakage.tested, key=lambda each: each.max_t)
    test, cycles = leakage.test, len(shown.t)
    firsts = np.arange(0, cycles, -(-cycles // _COLUMNS))
    peaks, left_out = np.maximum.reduceat(shown.t, firsts), shown.left_out()
    figure = Figure(figsize=(10, 9), dpi=100, layout="constrained")
    figure.suptitle(
        f"{test.operation} on the {test.target.build_name} {test.target.core}: simulated register toggles\n"
        f"2 sets of {shown.series.traces:,} traces for {shown.series.title}"
    )
    rows = figure.subplots(len(shown.groups), sharex=True)
    for axes, group, t in zip(rows, shown.groups, peaks.T, strict=True):
        for cycles_out in left_out:
            reason = cycles_out["reason"]
            shade = _SHADES.get(reason, "#e5d8f0")
            axes.axvspan(cycles_out["first"], cycles_out["last"] + 1, color=shade, label=f"left out: {reason}", lw=0)
        axes.fill_between([*firsts, cycles], [*t, t[-1]], step="post", color="#1f5f99", lw=0)
        axes.axhline(THRESHOLD, color="#c0392b", lw=1, label=f"threshold {THRESHOLD}")
        axes.set_yscale("symlog", linthresh=10, linscale=2)
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.set(xlim=(0, cycles), ylim=(0, max(10, 1.5 * t.max())), ylabel=group)
    handles, labels = rows[0].get_legend_handles_labels()
    legend = dict(zip(labels, handles, strict=True))
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=len(legend), frameon=False)
    figure.supylabel("the smaller |t| of the two sets")
    rows[-1].set_xlabel("cycle")
    picture = io.BytesIO()
    figure.savefig(picture, format=file_format)
    return picture.getvalue()
