"""`python -m karat._bench.multiplier_plot FOLDER` draws the pictures of docs/multiplier.md."""

import sys
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from karat._bench.papers import MULTIPLIER_DSPS
from karat._multiplier.methods import METHODS, plan_product
from karat._multiplier.picture import draw
from karat._multiplier.plan import DSP48E1

_WIDTHS = sorted({*range(16, 545, 8), *MULTIPLIER_DSPS})
_COLOURS = "#999999", "#e69f00", "#0072b2", "#009e73"


def plot_counts(path: Path) -> None:
    figure = Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()
    for method, colour in zip(METHODS, _COLOURS, strict=True):
        counts = [plan_product(bits, bits, DSP48E1, method).dsps for bits in _WIDTHS]
        axes.plot(_WIDTHS, counts, color=colour, label=method)
    axes.plot(
        list(MULTIPLIER_DSPS), list(MULTIPLIER_DSPS.values()), "ko", fillstyle="none", label="Awaludin et al., 2022"
    )
    axes.set(xlabel="Width of both operands, in bits", ylabel="DSP48E1 blocks", xlim=(0, 550), ylim=(0, None))
    axes.set_xticks(range(0, 550, 64))
    axes.grid(alpha=0.3)
    axes.legend()
    with matplotlib.rc_context({"svg.hashsalt": "karat", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    (folder,) = map(Path, sys.argv[1:])
    folder.mkdir(exist_ok=True)
    (folder / "tiling-224.svg").write_text(draw(plan_product(224, 224, DSP48E1, "asymmetric")), encoding="utf-8")
    plot_counts(folder / "dsps-by-width.svg")
