"""Locates the files that are not Python: the RTL, the driver, the pages that an export copies, and the benchmark."""

from pathlib import Path

# A wheel carries these files inside the package, as pyproject.toml lists them. A checkout has them at its root.
_PACKAGED = Path(__file__).parents[1] / "_data"
DATA = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]
BENCHMARK = DATA / "results/bench.json"
