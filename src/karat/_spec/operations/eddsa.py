"""Ed448 and Ed25519, with a context or a prehash or neither, by RFC 8032."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey, Ed448PublicKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from karat._generated.registers import Outcome, Window
from karat._microcode.datapath import FixedPrime
from karat._microcode.firmware import KeyKind, KeyUse, as_routine
from karat._programs.eddsa import ED448
from karat._programs.isogeny448 import base_multiple_by_ladder
from karat._programs.protected.eddsa import PROTECTED_ED448, PROTECTED_ED25519, ProtectedEddsa
from karat._spec.fields import Boolean, Bytes, Field, Message, ShortBytes, Switch
from karat._spec.operation import Call, Case, EddsaOptions, KeyRule, Operation, Reference, Values
from karat._spec.operations import hard_eddsa

ED448_KEY = KeyKind("ed448", 2, "An Ed448 secret of 57 bytes")
ED25519_KEY = KeyKind("ed25519", 7, "An Ed25519 secret of 32 bytes")

_CONTEXT = ShortBytes("context", Window.OPERAND4, Window.OPERAND3, longest=255)
_PREHASH = Boolean("prehash", Window.OPERAND3, word=1)
_OPTIONS = EddsaOptions(_CONTEXT, _PREHASH)
_SIGNED, _VERIFIED = Message("message", read_twice_unless=_PREHASH), Message("message")

_ONE_BLOCK = bytes(range(136))
"""The benchmark's message, which is as long as a block of SHAKE256."""


class _KnownAnswer(NamedTuple):
    """For the empty message."""

    secret: str
    public: str
    signature: str


# RFC 8032, 7.4 and 7.1.
_RFC_448 = _KnownAnswer(
    "6c82a562cb808d10d632be89c8513ebf6c929f34ddfa8c9f63c9960ef6e348a3528c8a3fcc2f044e39a3fc5b94492f8f032e7549a20098f95b",
    "5fd7449b59b461fd2ce787ec616ad46a1da1342485a70e1f8a0ea75d80e96778edf124769b46c7061bd6783df1e50f6cd1fa1abeafe8256180",
    "533a37f6bbe457251f023c0d88f976ae2dfb504a843e34d2074fd823d41a591f2b233f034f62"
    "8281f2fd7a22ddd47d7828c59bd0a21bfd3980ff0d2028d4b18a9df63e006c5d1c2d345b925d"
    "8dc00b4104852db99ac5c7cdda8530a113a0f4dbb61149f05a7363268c71d95808ff2e652600",
)
_RFC_25519 = _KnownAnswer(
    "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
    "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
    "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
    "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
)


def _private_key(secret: bytes) -> Ed448PrivateKey | Ed25519PrivateKey:
    return (Ed448PrivateKey if len(secret) == ED448.curve.size else Ed25519PrivateKey).from_private_bytes(secret)


def _public_key(job: Values) -> Reference:
    def derive() -> Ed448PublicKey | Ed25519PublicKey:
        return _private_key(job["secret"]).public_key()

    return Reference({"public": derive().public_bytes_raw()}, derive)


def _signature(job: Values) -> Reference:
    """For a job without a context or prehash, which OpenSSL's binding lacks."""
    sign = partial(_private_key(job["secret"]).sign, job["message"])
    return Reference({"signature": sign()}, sign)


def _verdict(job: Values) -> Reference:
    kind = Ed448PublicKey if len(job["public"]) == ED448.curve.size else Ed25519PublicKey
    verify = partial(kind.from_public_bytes(job["public"]).verify, job["signature"], job["message"])
    verify()
    return Reference({}, verify)


def _any_signature(job: Values) -> Reference:
    def holds(outputs: Values) -> bool:
        try:
            _private_key(job["secret"]).public_key().verify(outputs.get("signature", b""), job["message"])
        except InvalidSignature:
            return False
        return True

    return Reference({}, _signature(job).work, holds)


def _hedged(code: int, sign: Operation, verify: Operation, protected: ProtectedEddsa) -> Operation:
    return replace(
        sign,
        name=f"{sign.name}_hedged",
        code=code,
        title=f"{sign.title}, hedged",
        summary=f"{sign.name.upper()} with a nonce from the entropy input, the key and the message",
        inputs=(*sign.inputs, Switch("hedged")),
        plain=partial(protected.plain.sign, hedged=True),
        protected=partial(protected.sign, hedged=True),
        driver=(Call(f"{sign.name}_hedged", *sign.driver[0].arguments),),
        known_answers=(Case(sign.known_answers[0].inputs),),
        oracle=_any_signature,
        hard_cases=None,
        checked_by=verify,
        variant_of=sign,
    )


def _keygen_calls(name: str, secret: Field, public: Field, *by_ladder: bool) -> tuple[Call, ...]:
    return Call(f"{name}_keygen_start", secret, *by_ladder), Call("wait"), Call(f"{name}_keygen_finish", public)


def _operations(
    first_code: int, kind: KeyKind, protected: ProtectedEddsa, known: _KnownAnswer
) -> tuple[Operation, Operation, Operation]:
    """Key generation, signing and verification, whose codes follow each other."""
    name, title, plain = kind.name, kind.name.title(), protected.plain
    size, field = plain.curve.size, FixedPrime(plain.curve.field.p)
    secret, own_public = Bytes("secret", Window.KEY, size), Bytes("public", Window.RESULT0, size)
    own_signature = Bytes("signature", Window.RESULT0, 2 * size, parts=2)
    public, signature = Bytes("public", Window.OPERAND0, size), Bytes("signature", Window.OPERAND1, 2 * size, parts=2)
    known_secret, known_public, known_signature = map(bytes.fromhex, known)

    def signed_example(_: object) -> Values:
        return {"public": known_public, "message": _ONE_BLOCK, "signature": _private_key(known_secret).sign(_ONE_BLOCK)}

    keygen = Operation(
        name=f"{name}_keygen",
        code=first_code,
        title=f"{title} key generation",
        summary=f"Prepares the {title} key for signing; RESULT0 = its public key",
        field=field,
        key=KeyRule(kind, KeyUse.PREPARES_KEY),
        inputs=(secret,),
        outputs=(own_public,),
        plain=as_routine(plain.keygen),
        protected=as_routine(protected.keygen),
        # Ed448's driver function also takes `by_ladder`.
        driver=_keygen_calls(name, secret, own_public, *[False] * (plain is ED448)),
        known_answers=(Case({"secret": known_secret}, {"public": known_public}),),
        oracle=_public_key,
    )
    sign = Operation(
        name=f"{name}_sign",
        code=first_code + 1,
        title=f"{title} signing",
        summary="RESULT0 and RESULT1 = R and S of the message's signature, by RFC 8032",
        field=field,
        key=KeyRule(kind, KeyUse.NEEDS_PREPARED_KEY, prepared_by=keygen),
        inputs=(secret, _SIGNED, _CONTEXT, _PREHASH),
        outputs=(own_signature,),
        plain=plain.sign,
        protected=protected.sign,
        driver=(Call(f"{name}_sign", own_signature, _SIGNED, _OPTIONS),),
        known_answers=(Case({"secret": known_secret, "message": b""}, {"signature": known_signature}),),
        oracle=_signature,
        example=lambda _: {"secret": known_secret, "message": _ONE_BLOCK},
        hard_cases=hard_eddsa.signings,
    )
    verify = Operation(
        name=f"{name}_verify",
        code=first_code + 2,
        title=f"{title} verification",
        summary="Checks the signature OPERAND1, OPERAND2 under the public key OPERAND0",
        field=field,
        inputs=(public, _VERIFIED, signature, _CONTEXT, _PREHASH),
        plain=plain.verify,
        protected=protected.verify,
        driver=(Call(f"{name}_verify", signature, public, _VERIFIED, _OPTIONS),),
        known_answers=(
            Case({"public": known_public, "message": b"", "signature": known_signature}),
            Case({"public": known_public, "message": b"forged", "signature": known_signature}, outcome=Outcome.INVALID),
        ),
        oracle=_verdict,
        example=signed_example,
        hard_cases=partial(hard_eddsa.forgeries, plain.curve),
    )
    return keygen, sign, verify


ED448_KEYGEN, ED448_SIGN, ED448_VERIFY = _operations(2, ED448_KEY, PROTECTED_ED448, _RFC_448)
ED25519_KEYGEN, ED25519_SIGN, ED25519_VERIFY = _operations(12, ED25519_KEY, PROTECTED_ED25519, _RFC_25519)
ED448_SIGN_HEDGED = _hedged(21, ED448_SIGN, ED448_VERIFY, PROTECTED_ED448)
ED25519_SIGN_HEDGED = _hedged(22, ED25519_SIGN, ED25519_VERIFY, PROTECTED_ED25519)

ED448_KEYGEN_BY_LADDER = replace(
    ED448_KEYGEN,
    name="ed448_keygen_by_ladder",
    code=5,
    title="Ed448 key generation, by the ladder",
    summary="ED448_KEYGEN by the published method, which is slower; for comparison, in plain builds",
    plain=partial(ED448.keygen, base_multiple=base_multiple_by_ladder),
    protected=None,
    driver=_keygen_calls("ed448", ED448_KEYGEN.inputs[0], ED448_KEYGEN.outputs[0], True),
    variant_of=ED448_KEYGEN,
    for_comparison=True,
)

ED448_SIGN_BY_LADDER = replace(
    ED448_SIGN,
    name="ed448_sign_by_ladder",
    code=6,
    title="Ed448 signing, by the ladder",
    summary="ED448_SIGN by the published method, which is slower; for comparison, in plain builds",
    plain=partial(ED448.sign, base_multiple=base_multiple_by_ladder),
    protected=None,
    driver=(Call("ed448_sign", *ED448_SIGN.outputs, _SIGNED, replace(_OPTIONS, by_ladder=True)),),
    variant_of=ED448_SIGN,
    for_comparison=True,
)
