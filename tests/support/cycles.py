"""The cycle counts that the manual publishes. The tests assert them on the RTL, and so keep them current."""

import json

from support import ROOT

BENCH = json.loads((ROOT / "results/bench.json").read_text())
_CYCLES = {
    (build["core"], build["protected"], job["operation"]): job["cycles"]
    for build in BENCH["builds"]
    for job in build["operations"]
}


def published(core, operation, protected=False):
    return _CYCLES[core, protected, operation]
