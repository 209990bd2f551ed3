"""Where the files lie that are not Python: the RTL, the driver, the manual and the benchmark's result."""

from pathlib import Path

# A wheel carries them inside the package; a checkout has them at its root.
_PACKAGED = Path(__file__).parents[1] / "_data"
DATA = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]
BENCHMARK = DATA / "docs/generated/bench.json"
