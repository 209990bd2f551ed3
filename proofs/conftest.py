import gc

import pytest

from karat._spec.cores import CORES

from .checkers.build import Build
from .checkers.design import exported

# The checkers make millions of small objects, and the collector would take a third of the time to look them over.
gc.set_threshold(1_000_000)

BUILDS = {core + " protected" * protected: (core, protected) for core in CORES for protected in (False, True)}


@pytest.fixture(scope="session", params=BUILDS)
def build(request):
    """Each build in turn. pytest runs all of one's tests together, so that it is elaborated once."""
    core, protected = BUILDS[request.param]
    return Build(exported(core), protected=protected)
