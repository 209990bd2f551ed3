"""Ed448 and Ed448ph, by RFC 8032."""

from dataclasses import replace
from functools import partial

from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey, Ed448PublicKey

from karat._generated.registers import Outcome, Window
from karat._microcode.datapath import FixedPrime
from karat._microcode.firmware import KeyKind, KeyUse
from karat._programs import ed448
from karat._programs.edwards448 import SIZE
from karat._programs.field448 import P
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.multiples448 import base_multiple
from karat._programs.protected import ed448 as protected_ed448
from karat._spec.fields import Boolean, Bytes, Message, ShortBytes
from karat._spec.operation import Call, Case, EddsaOptions, KeyRule, Operation, Reference, Values
from karat._spec.operations import hard_ed448

ED448_KEY = KeyKind("ed448", 2, "An Ed448 secret of 57 bytes")
SIGNATURE_BYTES = 2 * SIZE

_SECRET = Bytes("secret", Window.KEY, SIZE)
_CONTEXT = ShortBytes("context", Window.OPERAND4, Window.OPERAND3, longest=255)
_PREHASH = Boolean("prehash", Window.OPERAND3, word=1)
_OWN_PUBLIC = Bytes("public", Window.RESULT0, SIZE)
_SIGNED = Message("message", read_twice_unless=_PREHASH)
_OWN_SIGNATURE = Bytes("signature", Window.RESULT0, SIGNATURE_BYTES, parts=2)
_PUBLIC = Bytes("public", Window.OPERAND0, SIZE)
_VERIFIED = Message("message")
_SIGNATURE = Bytes("signature", Window.OPERAND1, SIGNATURE_BYTES, parts=2)

# RFC 8032, 7.4: the empty message.
_RFC_SECRET = bytes.fromhex(
    "6c82a562cb808d10d632be89c8513ebf6c929f34ddfa8c9f63c9960ef6e348a3528c8a3fcc2f044e39a3fc5b94492f8f032e7549a20098f95b"
)
_RFC_PUBLIC = bytes.fromhex(
    "5fd7449b59b461fd2ce787ec616ad46a1da1342485a70e1f8a0ea75d80e96778edf124769b46c7061bd6783df1e50f6cd1fa1abeafe8256180"
)
_RFC_SIGNATURE = bytes.fromhex(
    "533a37f6bbe457251f023c0d88f976ae2dfb504a843e34d2074fd823d41a591f2b233f034f62"
    "8281f2fd7a22ddd47d7828c59bd0a21bfd3980ff0d2028d4b18a9df63e006c5d1c2d345b925d"
    "8dc00b4104852db99ac5c7cdda8530a113a0f4dbb61149f05a7363268c71d95808ff2e652600"
)

_ONE_BLOCK = bytes(range(136))
"""The benchmark's message, which is as long as a block of SHAKE256."""


def _public_key(job: Values) -> Reference:
    def derive() -> Ed448PublicKey:
        return Ed448PrivateKey.from_private_bytes(job["secret"]).public_key()

    return Reference({"public": derive().public_bytes_raw()}, derive)


def _signature(job: Values) -> Reference:
    """For a job without a context or prehash, which OpenSSL's binding lacks."""
    sign = partial(Ed448PrivateKey.from_private_bytes(job["secret"]).sign, job["message"])
    return Reference({"signature": sign()}, sign)


def _verdict(job: Values) -> Reference:
    verify = partial(Ed448PublicKey.from_public_bytes(job["public"]).verify, job["signature"], job["message"])
    verify()
    return Reference({}, verify)


def _signed_example(_: object) -> Values:
    signature = Ed448PrivateKey.from_private_bytes(_RFC_SECRET).sign(_ONE_BLOCK)
    return {"public": _RFC_PUBLIC, "message": _ONE_BLOCK, "signature": signature}


def _keygen_calls(by_ladder: bool) -> tuple[Call, ...]:
    return Call("ed448_keygen_start", _SECRET, by_ladder), Call("wait"), Call("ed448_keygen_finish", _OWN_PUBLIC)


def _signing_calls(by_ladder: bool) -> tuple[Call, ...]:
    return (Call("ed448_sign", _OWN_SIGNATURE, _SIGNED, EddsaOptions(_CONTEXT, _PREHASH, by_ladder)),)


ED448_KEYGEN = Operation(
    name="ed448_keygen",
    code=2,
    title="Ed448 key generation",
    summary="Prepares the Ed448 key for signing; RESULT0 = its public key",
    field=FixedPrime(P),
    key=KeyRule(ED448_KEY, KeyUse.PREPARES_KEY),
    inputs=(_SECRET,),
    outputs=(_OWN_PUBLIC,),
    plain=ed448.keygen_by(base_multiple),
    protected=protected_ed448.ed448_keygen,
    driver=_keygen_calls(by_ladder=False),
    known_answers=(Case({"secret": _RFC_SECRET}, {"public": _RFC_PUBLIC}),),
    oracle=_public_key,
)

ED448_SIGN = Operation(
    name="ed448_sign",
    code=3,
    title="Ed448 signing",
    summary="RESULT0 and RESULT1 = R and S of the message's signature, by RFC 8032",
    field=FixedPrime(P),
    key=KeyRule(ED448_KEY, KeyUse.NEEDS_PREPARED_KEY, prepared_by=ED448_KEYGEN),
    inputs=(_SECRET, _SIGNED, _CONTEXT, _PREHASH),
    outputs=(_OWN_SIGNATURE,),
    plain=ed448.sign_by(base_multiple),
    protected=protected_ed448.ed448_sign,
    driver=_signing_calls(by_ladder=False),
    known_answers=(Case({"secret": _RFC_SECRET, "message": b""}, {"signature": _RFC_SIGNATURE}),),
    oracle=_signature,
    example=lambda _: {"secret": _RFC_SECRET, "message": _ONE_BLOCK},
    hard_cases=hard_ed448.signings,
)

ED448_VERIFY = Operation(
    name="ed448_verify",
    code=4,
    title="Ed448 verification",
    summary="Checks the signature OPERAND1, OPERAND2 under the public key OPERAND0",
    field=FixedPrime(P),
    inputs=(_PUBLIC, _VERIFIED, _SIGNATURE, _CONTEXT, _PREHASH),
    plain=ed448.ed448_verify,
    protected=protected_ed448.ed448_verify,
    driver=(Call("ed448_verify", _SIGNATURE, _PUBLIC, _VERIFIED, EddsaOptions(_CONTEXT, _PREHASH)),),
    known_answers=(
        Case({"public": _RFC_PUBLIC, "message": b"", "signature": _RFC_SIGNATURE}),
        Case({"public": _RFC_PUBLIC, "message": b"forged", "signature": _RFC_SIGNATURE}, outcome=Outcome.INVALID),
    ),
    oracle=_verdict,
    example=_signed_example,
    hard_cases=hard_ed448.forgeries,
)

ED448_KEYGEN_BY_LADDER = replace(
    ED448_KEYGEN,
    name="ed448_keygen_by_ladder",
    code=5,
    title="Ed448 key generation, by the ladder",
    summary="ED448_KEYGEN by the published method, which is slower; for comparison, in plain builds",
    plain=ed448.keygen_by(base_multiple_by_ladder),
    protected=None,
    driver=_keygen_calls(by_ladder=True),
    variant_of=ED448_KEYGEN,
    for_comparison=True,
)

ED448_SIGN_BY_LADDER = replace(
    ED448_SIGN,
    name="ed448_sign_by_ladder",
    code=6,
    title="Ed448 signing, by the ladder",
    summary="ED448_SIGN by the published method, which is slower; for comparison, in plain builds",
    plain=ed448.sign_by(base_multiple_by_ladder),
    protected=None,
    driver=_signing_calls(by_ladder=True),
    variant_of=ED448_SIGN,
    for_comparison=True,
)
