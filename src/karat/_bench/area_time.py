"""Plots each core's LUTs against its time, beside the published designs."""

import io
from statistics import mean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from karat._bench.areas import Figures
from karat._bench.papers import LUTS_IN_A_SLICE

_PANELS = "P-256 multiplication", "P-384 multiplication", "P-521 multiplication", "X25519", "X448", "Ed448 signing"
# By whether a build is protected.
_OURS, _THEIRS = ("o", "s"), ("^", "v")


def draw_area_against_time(result: Figures) -> bytes:
    """Returns a PNG. A build that was never synthesised has no point. A paper has the colour of our core for it."""
    builds = result["builds"]
    colours = {core: f"C{at}" for at, core in enumerate(dict.fromkeys(build["core"] for build in builds))}
    figure = Figure(figsize=(12, 8.5), layout="constrained")
    for axes, operation in zip(figure.subplots(2, 3, sharex=True, sharey=True).flat, _PANELS, strict=True):
        axes.set(title=operation, xscale="log", yscale="log", xlim=(2_000, 100_000), ylim=(50, 200_000))
        axes.grid(alpha=0.3, which="both")
        for build in builds:
            _plot(axes, build, operation, colours[build["core"]])
    figure.supxlabel("LUTs")
    figure.supylabel("Time in µs")
    figure.suptitle("Lower left is better. Our times are cautious estimates; the papers' are routed.")
    figure.legend(handles=_keys(builds, colours), loc="outside right center")
    figure.savefig(picture := io.BytesIO(), format="png", dpi=80, metadata={"Software": None})
    return picture.getvalue()


def _plot(axes: Axes, build: Figures, operation: str, colour: str) -> None:
    area, paper, protected = build["area"], build["paper"], build["protected"]
    for job in (each for each in build["operations"] if each["operation"] == operation):
        if area:
            fill = "none" if "stale_time" in job else "full"
            axes.plot(area["lut_sites"], job["cautious_time_us"], _OURS[protected], color=colour, fillstyle=fill)
        if job["paper"]:
            luts = paper["lut"] or mean(LUTS_IN_A_SLICE) * paper["slices"]
            axes.plot(luts, job["paper"]["time_us"], _THEIRS[protected], color=colour)


def _keys(builds: list[Figures], colours: dict[str, str]) -> list[Line2D]:
    def key(label: str, marker: str, colour: str = "black", face: str | None = None) -> Line2D:
        return Line2D([], [], linestyle="", label=label, marker=marker, color=colour, markerfacecolor=face)

    plain = [each for each in builds if not each["protected"]]
    papers = [(each["paper"], colours[each["core"]]) for each in plain if each["paper"]]
    return [
        *(
            key(f"{each['core']}, {each['area']['dsp']} DSPs", _OURS[0], colours[each["core"]])
            for each in plain
            if each["area"]
        ),
        key("ours, protected", _OURS[1]),
        key("ours, stale", _OURS[0], face="none"),
        *(key(f"{paper['source']}, {paper['dsp']} DSPs", _THEIRS[0], colour) for paper, colour in papers),
        key("a paper's, protected", _THEIRS[1]),
    ]
