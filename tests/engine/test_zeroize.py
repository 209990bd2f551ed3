import random

import pytest

import karat


def use(core, generator):
    if "x448" in core.operations:
        core.x448(generator.randbytes(56))
    if "ed448_sign" in core.operations:
        core.ed448_keygen(generator.randbytes(57))
        core.ed448_sign(generator.randbytes(300), prehash=True)
    if "point_mul" in core.operations:
        core.ecdsa_sign("P-256", generator.getrandbits(250), generator.randbytes(32))
        core.ecdsa_sign_message("P-256", generator.getrandbits(250), generator.randbytes(70), deterministic=True)
    if "ed25519_sign" in core.operations:
        core.x25519(generator.randbytes(32))
        core.ed25519_keygen(generator.randbytes(32))
        core.ed25519_sign(generator.randbytes(300))


QUICK = {
    False: ("x448", "curve448", "curve448-compact", "weierstrass256", "fast256"),
    True: ("x448", "curve448-compact", "weierstrass256", "fast256"),
}
BUILDS = [
    pytest.param(name, protected, marks=[] if name in quick else [pytest.mark.long])
    for protected, quick in QUICK.items()
    for name in karat.CORES
]


@pytest.mark.parametrize(("name", "protected"), BUILDS)
def test_nothing_of_a_secret_outlasts_zeroize(name, protected):
    generator = random.Random(12)
    with karat.Core(name, protected=protected) as core:
        used, cleared = [], []
        for _ in range(2):
            # Twice, since JOB.PARITY shows whether the commands so far are even in number, and outlasts a zeroize.
            use(core, generator)
            use(core, generator)
            used.append(core._simulation.state)
            # The word that waits at the entropy pins is not the core's.
            core._simulation.offer_entropy(None)
            core.zeroize()
            cleared.append(core._simulation.state)
            core._simulation.offer_entropy(lambda: generator.getrandbits(32))
    assert used[0] != used[1]
    assert cleared[0] == cleared[1]
