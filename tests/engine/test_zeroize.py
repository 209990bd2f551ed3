import random
from functools import partial

import pytest

import karat
from support.port import JOB
from support.store import ENTROPY_TEST, StorePort


def use(core, generator):
    kind, curve = ("x448", None) if "x448" in core.operations else ("ecdh", "P-192")
    core.key_generate(3, kind, curve)
    if "x448" in core.operations:
        core.x448(generator.randbytes(56))
    if "ed448_sign" in core.operations:
        core.key_load(1, "ed448", generator.randbytes(57))
        core.ed448_sign(generator.randbytes(300), prehash=True, hedged=True, key=karat.Slot(1))
    if "point_mul" in core.operations:
        core.ecdsa_sign("P-256", generator.getrandbits(250), generator.randbytes(32))
        core.ecdsa_sign_message("P-256", generator.getrandbits(250), generator.randbytes(70), deterministic=True)
    if "ed25519_sign" in core.operations:
        core.x25519(generator.randbytes(32))
        core.ed25519_keygen(generator.randbytes(32))
        core.ed25519_sign(generator.randbytes(300))


# The marks of the plain and the protected builds. Those that are not named are long.
MARKS = {
    False: dict.fromkeys(("x448", "curve448", "curve448-compact", "weierstrass256", "fast256"), ())
    | {"mini": pytest.mark.builds},
    True: dict.fromkeys(("x448", "curve448-compact", "weierstrass256"), ()) | {"fast256": pytest.mark.builds},
}
BUILDS = [
    pytest.param(name, protected, marks=marks.get(name, pytest.mark.long))
    for protected, marks in MARKS.items()
    for name in karat.CORES
]


@pytest.mark.parametrize(("name", "protected"), BUILDS)
def test_nothing_of_a_secret_outlasts_zeroize(name, protected):
    generator = random.Random(12)
    with karat.Core(name, protected=protected) as core:
        used, cleared, words, pins = [], [], [], core._simulation
        for _ in range(2):
            pins.offer_entropy(lambda: words.append(generator.getrandbits(32)) or words[-1])
            use(core, generator)
            used.append(pins.state)
            core.zeroize()
            # The last word still waits at the pins, and the one before it was delivered.
            assert words[-2].to_bytes(4, "little") not in pins.state
            # The health tests keep two words that were never delivered. The same start-up test replaces those.
            pins.offer_entropy(partial(random.Random(0).getrandbits, 32))
            assert StorePort(pins).run(ENTROPY_TEST) == "ok"
            # JOB.PARITY outlasts a zeroize too.
            while StorePort(pins).run(0) and StorePort(pins).get(JOB):
                pass
            cleared.append(pins.state)
    assert used[0] != used[1]
    assert cleared[0] == cleared[1]
