import gc

import pytest

from karat._spec.cores import CORES

from .checkers.build import Build
from .checkers.design import exported

# The checkers make millions of small objects, and the collector would take a third of the time to look them over.
gc.set_threshold(1_000_000)

BUILDS = {core + " protected" * protected: (core, protected, None) for core in CORES for protected in (False, True)}
# Parts of cores, which lack the key store, curves, services or storage that the whole cores have.
BUILDS["weierstrass256 protected ecdsa_verify"] = "weierstrass256", True, "ecdsa_verify"
BUILDS["curve448-compact ed448_keygen"] = "curve448-compact", False, "ed448_keygen"
BUILDS["x448 x448"] = "x448", False, "x448"
BUILDS["fast256 x25519"] = "fast256", False, "x25519"
BUILDS["mini 256 ecdsa_verify"] = "mini", False, "ecdsa_verify"
BUILDS["mini 256 x25519"] = "mini", False, "x25519"
# The sideload pins, in shares and on curves.
BUILDS["weierstrass256 protected sideload"] = "weierstrass256", True, "point_mul,key_public"


@pytest.fixture(scope="session", params=BUILDS)
def build(request):
    """Each build in turn. pytest runs all of one's tests together, so that it is elaborated once."""
    core, protected, operations = BUILDS[request.param]
    design = exported(
        core,
        operations=operations,
        sideload="sideload" in request.param,
        bits=256 if " 256 " in request.param else None,
    )
    return Build(design, protected=protected)
