"""Point multiplication and ECDSA, on any curve that the host has loaded."""

from functools import partial

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature

from karat._common.curves import NAMED_CURVES, Curve
from karat._generated.registers import Outcome, Window
from karat._microcode.datapath import Montgomery
from karat._microcode.firmware import KeyKind, KeyUse
from karat._programs import ecdsa, weierstrass
from karat._programs.digests import given_digest
from karat._programs.protected import ecdsa as protected_ecdsa
from karat._programs.protected import weierstrass as protected_weierstrass
from karat._spec.fields import Digest, Integer, LoadedCurve
from karat._spec.operation import Call, Case, KeyRule, Operation, Pair, Reference, Values
from karat._spec.operations import hard_weierstrass
from karat._spec.oracle import accepts, arbitrary, ecdsa_on, in_openssl, leftmost_bits

ECDH_KEY = KeyKind("ecdh", 3, "A scalar for POINT_MUL")
ECDSA_KEY = KeyKind("ecdsa", 4, "A secret for ECDSA_SIGN")
ECDSA_ONCE_KEY = KeyKind(
    "ecdsa_once", 5, "A secret for one ECDSA_SIGN_WITH_NONCE, which would reveal a key that stays loaded"
)

_CURVE = LoadedCurve("curve")
_SCALAR, _SECRET, _NONCE = Integer("scalar", Window.KEY), Integer("secret", Window.KEY), Integer("nonce", Window.NONCE)
_X, _Y = Integer("x", Window.OPERAND0), Integer("y", Window.OPERAND1)
_R, _S = Integer("r", Window.OPERAND2), Integer("s", Window.OPERAND3)
DIGEST = Digest("digest", Window.OPERAND4, Window.OPERAND5)
_POINT = Integer("x", Window.RESULT0), Integer("y", Window.RESULT1)
_SIGNATURE = Integer("r", Window.RESULT0), Integer("s", Window.RESULT1)

# RFC 6979, A.2.5, with SHA-256.
RFC_MESSAGE = b"sample"
_P256 = NAMED_CURVES["P-256"]
_RFC_SECRET = 0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721
_RFC_PUBLIC = {
    "x": 0x60FED4BA255A9D31C961EB74C6356D68C049B8923B61FA6CE669622E60F29FB6,
    "y": 0x7903FE1008B8BC99A41AE9E95628BC64F2F1B20C2D7E9F5177A3C294D4462299,
}
_RFC_DIGEST = bytes.fromhex("af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf")
_RFC_NONCE = 0xA6E3C57DD01ABE90086538398355DD4C3B17AA873382B0F24D6129493D8AAD60
_RFC_SIGNATURE = {
    "r": 0xEFD48B2AACB6A8FD1140DD9CD45E81D69D2C877B56AAF991C34D0EA84EAF3716,
    "s": 0xF7CB1C942D657C41D436C7A1B6E29F65F3E900DBB9AFF4064DC4AB2F843ACDA8,
}
_RFC_SIGNING = {"curve": _P256, "secret": _RFC_SECRET, "digest": _RFC_DIGEST}
_RFC_VERIFYING = {"curve": _P256, **_RFC_PUBLIC, **_RFC_SIGNATURE, "digest": _RFC_DIGEST}


# The oracles and examples take the NIST curves and secp256k1.


def private_key(curve: Curve, secret: int) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(secret, in_openssl(curve))


def _public_key(job: Values) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicNumbers(job["x"], job["y"], in_openssl(job["curve"])).public_key()


def _multiple(job: Values) -> Reference:
    """OpenSSL gives only x. The x of the next multiple tells y, by the formula of Okeya and Sakurai."""
    curve, scalar, x0, y0, peer = job["curve"], job["scalar"], job["x"], job["y"], _public_key(job)
    exchange = partial(private_key(curve, scalar).exchange, ec.ECDH(), peer)
    if scalar == curve.n - 1:
        return Reference({"x": x0, "y": curve.p - y0}, exchange)
    x, next_x = int.from_bytes(exchange()), int.from_bytes(private_key(curve, scalar + 1).exchange(ec.ECDH(), peer))
    y = (2 * curve.b + (curve.a + x0 * x) * (x0 + x) - next_x * (x0 - x) ** 2) * pow(2 * y0, -1, curve.p) % curve.p
    return Reference({"x": x, "y": y}, exchange)


def _any_signature(job: Values) -> Reference:
    key, digest = private_key(job["curve"], job["secret"]), job["digest"]

    def holds(outputs: Values) -> bool:
        return bool(outputs) and accepts(key.public_key(), digest, (outputs["r"], outputs["s"]))

    return Reference({}, partial(key.sign, digest, ecdsa_on(digest)), holds)


def _signature_with_nonce(job: Values) -> Reference:
    """OpenSSL takes no nonce, so it gives r as the nonce's public key."""
    curve, digest = job["curve"], job["digest"]
    r = private_key(curve, job["nonce"]).public_key().public_numbers().x % curve.n
    s = (leftmost_bits(digest, curve.n) + r * job["secret"]) * pow(job["nonce"], -1, curve.n) % curve.n
    return Reference({"r": r, "s": s}, _any_signature(job).work)


def _verdict(job: Values) -> Reference:
    digest = job["digest"]
    verify = partial(_public_key(job).verify, encode_dss_signature(job["r"], job["s"]), digest, ecdsa_on(digest))
    verify()
    return Reference({}, verify)


def _arbitrary_scalar(label: str, curve: Curve) -> int:
    return 1 + int.from_bytes(arbitrary(label, curve.bits // 8 + 8)) % (curve.n - 1)


def _public_point(curve: Curve, secret: int) -> Values:
    point = private_key(curve, secret).public_key().public_numbers()
    return {"x": point.x, "y": point.y}


def _exchange_example(curve: Curve) -> Values:
    peer = _public_point(curve, _arbitrary_scalar("peer", curve))
    return {"curve": curve, "scalar": _arbitrary_scalar("secret", curve), **peer}


def _signing_example(curve: Curve) -> Values:
    digest = arbitrary("digest", next((size for size in (32, 48) if curve.bits <= 8 * size), 64))
    return {"curve": curve, "secret": _arbitrary_scalar("secret", curve), "digest": digest}


def _nonce_example(curve: Curve) -> Values:
    return {**_signing_example(curve), "nonce": _arbitrary_scalar("nonce", curve)}


def _verifying_example(curve: Curve) -> Values:
    signing = _nonce_example(curve)
    public, signature = _public_point(curve, signing["secret"]), _signature_with_nonce(signing).outputs
    return {"curve": curve, **public, **signature, "digest": signing["digest"]}


POINT_MUL = Operation(
    name="point_mul",
    code=7,
    title="Point multiplication",
    summary="RESULT0, RESULT1 = KEY times the point OPERAND0, OPERAND1",
    field=Montgomery,
    key=KeyRule(ECDH_KEY),
    inputs=(_CURVE, _SCALAR, _X, _Y),
    outputs=_POINT,
    plain=weierstrass.point_mul,
    protected=protected_weierstrass.point_mul,
    driver=(Call("ecdh_set_key", _CURVE, _SCALAR), Call("point_mul", Pair(*_POINT), _CURVE, _X, _Y)),
    known_answers=(Case({"curve": _P256, "scalar": _RFC_SECRET, "x": _P256.gx, "y": _P256.gy}, _RFC_PUBLIC),),
    oracle=_multiple,
    example=_exchange_example,
    hard_cases=hard_weierstrass.multiplications,
)

ECDSA_VERIFY = Operation(
    name="ecdsa_verify",
    code=10,
    title="ECDSA verification",
    summary="Checks the signature OPERAND2, OPERAND3 under the public key OPERAND0, OPERAND1",
    field=Montgomery,
    inputs=(_CURVE, _X, _Y, _R, _S, DIGEST),
    plain=partial(ecdsa.verify, given_digest),
    protected=partial(protected_ecdsa.verify, given_digest),
    witnesses=(Integer("r", Window.RESULT0),),
    driver=(Call("ecdsa_verify", _CURVE, _X, _Y, _R, _S, DIGEST),),
    known_answers=(
        Case(_RFC_VERIFYING),
        Case(_RFC_VERIFYING | {"digest": _RFC_NONCE.to_bytes(32)}, outcome=Outcome.INVALID),
    ),
    oracle=_verdict,
    example=_verifying_example,
    hard_cases=hard_weierstrass.forgeries,
)

ECDSA_SIGN = Operation(
    name="ecdsa_sign",
    code=8,
    title="ECDSA signing",
    summary="RESULT0, RESULT1 = r and s, with a nonce from the entropy input, the key and the digest",
    field=Montgomery,
    key=KeyRule(ECDSA_KEY),
    inputs=(_CURVE, _SECRET, DIGEST),
    outputs=_SIGNATURE,
    plain=partial(ecdsa.sign, given_digest),
    protected=partial(protected_ecdsa.sign, given_digest),
    driver=(Call("ecdsa_set_key", _CURVE, _SECRET), Call("ecdsa_sign", Pair(*_SIGNATURE), _CURVE, DIGEST)),
    known_answers=(Case(_RFC_SIGNING),),
    oracle=_any_signature,
    example=_signing_example,
    hard_cases=hard_weierstrass.signings,
    checked_by=ECDSA_VERIFY,
)

ECDSA_SIGN_WITH_NONCE = Operation(
    name="ecdsa_sign_with_nonce",
    code=9,
    title="ECDSA signing, with a given nonce",
    summary="ECDSA_SIGN with the caller's NONCE, for known-answer tests. Uses the key up",
    field=Montgomery,
    key=KeyRule(ECDSA_ONCE_KEY, KeyUse.SPENDS_KEY),
    inputs=(_CURVE, _SECRET, DIGEST, _NONCE),
    outputs=_SIGNATURE,
    plain=partial(ecdsa.sign_with_nonce, given_digest),
    protected=partial(protected_ecdsa.sign_with_nonce, given_digest),
    driver=(Call("ecdsa_sign_with_nonce", Pair(*_SIGNATURE), _CURVE, DIGEST, _SECRET, _NONCE),),
    known_answers=(Case(_RFC_SIGNING | {"nonce": _RFC_NONCE}, _RFC_SIGNATURE),),
    oracle=_signature_with_nonce,
    example=_nonce_example,
    hard_cases=hard_weierstrass.signings_with_a_nonce,
    variant_of=ECDSA_SIGN,
)
