"""Plots each core's LUTs against its time, beside the published designs."""

import io
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from karat._bench.areas import Figures
from karat._bench.papers import LUTS_IN_A_SLICE

_PANELS = {
    "P-256 multiplication": ("P-256 multiplication",),
    "P-384 and P-521 multiplication": ("P-384 multiplication", "P-521 multiplication"),
    "X448": ("X448",),
    "Ed448 signing": ("Ed448 signing",),
}
_STYLES = {
    "plain": {"marker": "o", "color": "#0072b2"},
    "protected": {"marker": "s", "color": "#009e73"},
    "a paper's, routed": {"marker": "^", "color": "#d55e00"},
}


class _Point(NamedTuple):
    label: str
    kind: str
    luts: float
    time_us: float
    is_stale: bool = False


def draw_area_against_time(result: Figures) -> bytes:
    """Returns a PNG. A build that was never synthesised has no point."""
    figure = Figure(figsize=(12, 8.5), layout="constrained")
    for axes, (title, operations) in zip(figure.subplots(2, 2).flat, _PANELS.items(), strict=True):
        _panel(axes, title, [point for build in result["builds"] for point in _points(build, operations)])
    keys = [Line2D([], [], linestyle="", label=kind, **style) for kind, style in _STYLES.items()]  # type: ignore[arg-type]
    keys.append(Line2D([], [], linestyle="", label="stale", marker="o", color="grey", fillstyle="none"))
    figure.legend(handles=keys, loc="outside lower center", ncols=len(keys))
    figure.suptitle("Our times are cautious estimates. Each label ends with the DSPs. Lower left is better.")
    figure.savefig(picture := io.BytesIO(), format="png", dpi=80, metadata={"Software": None})
    return picture.getvalue()


def _points(build: Figures, operations: tuple[str, ...]) -> Iterator[_Point]:
    area, paper = build["area"], build["paper"]
    for job in (each for each in build["operations"] if each["operation"] in operations):
        curve = f" {job['operation'].split()[0]}" * (len(operations) > 1)
        if area:
            label, kind = f"{build['core']}{curve}, {area['dsp']}", "protected" if build["protected"] else "plain"
            yield _Point(label, kind, area["lut_sites"], job["cautious_time_us"], "stale_time" in job)
        if job["paper"]:
            label = f"{paper['source']}{', protected' * build['protected']}, {paper['dsp']}"
            luts = paper["lut"] or mean(LUTS_IN_A_SLICE) * paper["slices"]
            yield _Point(label, "a paper's, routed", luts, job["paper"]["time_us"])


def _panel(axes: Axes, title: str, points: list[_Point]) -> None:
    axes.set(title=title, xlabel="LUTs", ylabel="Time in µs", xscale="log", yscale="log", xlim=(2_000, 200_000))
    axes.grid(alpha=0.3, which="both")
    if not points:
        axes.set_ylim(10, 100_000)
    for point in points:
        style = _STYLES[point.kind] | {"fillstyle": "none" if point.is_stale else "full"}
        axes.plot(point.luts, point.time_us, **style)  # type: ignore[arg-type]
        # Protected builds lie to the right of the plain ones, so the labels go to opposite sides.
        left = point.kind != "protected" and point.luts > 10_000 and "protected" not in point.label
        axes.annotate(
            point.label,
            (point.luts, point.time_us),
            (-6 if left else 6, 0),
            textcoords="offset points",
            ha="right" if left else "left",
            va="center",
            size=8,
        )
