from karat import Curve
from karat._evidence.operations import workload_of
from karat._spec.build import Build
from karat._spec.operations.weierstrass import ECDSA_SIGN
from support.weierstrass import sign

P256 = Curve.named("P-256")


def test_the_ecdsa_oracle_takes_any_valid_signature_and_finds_its_nonce():
    workload, key, digest = (
        workload_of(Build.of("weierstrass256"), "ecdsa_sign"),
        12345,
        ECDSA_SIGN.example_on(P256)["digest"],
    )
    first, second = (dict(zip("rs", sign(P256, key, digest, nonce), strict=True)) for nonce in (0xF00, 0xF03))
    assert [workload.is_right(key, each) for each in (first, second)] == [True, True]
    assert not any(workload.is_right(key, each) for each in (first | {"s": second["s"]}, {"r": 0, "s": 0}, {}, None))
    assert workload.difference(key, second, first) == "the nonce is f03, which differs in 2 bits"
