"""Holds today's code to what each release promised. Every folder in here is one release; see docs/development.md."""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/driver"))
