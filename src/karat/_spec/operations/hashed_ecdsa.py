"""The forms of ECDSA that need the core's hash: on a streamed message, and by RFC 6979."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from karat._common.curves import Curve
from karat._microcode.firmware import KeyUse
from karat._programs import digests, ecdsa, hashing
from karat._programs.protected import ecdsa as protected_ecdsa
from karat._spec.fields import Field, HashChoice, HashedMessage, Switch, default_hash
from karat._spec.operation import Call, Case, KeyRule, Operation, Reference, Values
from karat._spec.operations import hard_weierstrass
from karat._spec.operations.hashing import HASH
from karat._spec.operations.weierstrass import (
    DIGEST,
    ECDSA_KEY,
    ECDSA_SIGN,
    ECDSA_SIGN_WITH_NONCE,
    ECDSA_VERIFY,
    RFC_MESSAGE,
    private_key,
)

_CHOICE = HashChoice("hash", hashing.CHOICE, follows_curve=True)
_MESSAGE = HashedMessage("message", digest=DIGEST)
_DETERMINISTIC = Switch("deterministic")

_EXAMPLE_MESSAGE = bytes(range(136))


def _deterministic_signature(job: Values) -> Reference:
    key, hashing = private_key(job["curve"], job["secret"]), getattr(hashes, job["hash"].upper())()
    sign = partial(key.sign, job["digest"], ec.ECDSA(utils.Prehashed(hashing), deterministic_signing=True))
    return Reference(dict(zip("rs", utils.decode_dss_signature(sign()), strict=True)), sign)


def _called(operation: Operation, function: str, *instead_of_digest: Field) -> tuple[Call, ...]:
    """The operation's calls, with another function last, which takes other fields in the digest's place."""
    *calls, last = operation.driver
    arguments = (new for old in last.arguments for new in (instead_of_digest if old is DIGEST else (old,)))
    return *calls, Call(function, *arguments)


ECDSA_SIGN_DETERMINISTIC = replace(
    ECDSA_SIGN,
    name="ecdsa_sign_deterministic",
    code=16,
    title="ECDSA signing, by RFC 6979",
    summary="ECDSA_SIGN with the nonce of RFC 6979, by the hash that OPERAND6 names",
    key=KeyRule(ECDSA_KEY, KeyUse.HASHES_KEY),
    inputs=(*ECDSA_SIGN.inputs, _CHOICE, _DETERMINISTIC),
    plain=partial(ecdsa.sign_deterministically, digests.given_digest),
    protected=partial(protected_ecdsa.sign_deterministically, digests.given_digest),
    driver=_called(ECDSA_SIGN, "ecdsa_sign_deterministic", _CHOICE, DIGEST),
    known_answers=(Case(ECDSA_SIGN.known_answers[0].inputs, ECDSA_SIGN_WITH_NONCE.known_answers[0].outputs),),
    oracle=_deterministic_signature,
    hard_cases=hard_weierstrass.deterministic_signings,
    checked_by=None,
    variant_of=ECDSA_SIGN,
    needs=HASH,
)


def _with_digest(job: Values) -> Values:
    return {**job, "digest": hashlib.new(str(job["hash"]), job["message"]).digest()}


def _without_digest(inputs: Values, message: bytes) -> Values:
    return {name: value for name, value in inputs.items() if name != "digest"} | {"message": message}


def _on_message(
    operation: Operation, name: str, code: int, formula: str, example: Callable[[Curve], Values]
) -> Operation:
    """The same operation on a message. `formula` is the name of its plain and of its protected function."""
    known = operation.known_answers[0]
    kept = (each for each in operation.inputs if each not in (DIGEST, _CHOICE))
    return replace(
        operation,
        name=name,
        code=code,
        title=f"{operation.title}, of a message",
        summary=f"{operation.name.upper()} on the message's digest, by the hash that OPERAND6 names",
        inputs=(*kept, _CHOICE, _MESSAGE),
        plain=partial(getattr(ecdsa, formula), digests.hashed_message),
        protected=partial(getattr(protected_ecdsa, formula), digests.hashed_message),
        driver=_called(ECDSA_SIGN if _DETERMINISTIC in operation.inputs else operation, name, _CHOICE, _MESSAGE),
        known_answers=(replace(known, inputs=_without_digest(known.inputs, RFC_MESSAGE)),),
        oracle=lambda job: operation.oracle(_with_digest(job)),
        example=example,
        hard_cases=None,
        variant_of=operation.variant_of or operation,
        needs=HASH,
    )


def _signing_example(curve: Curve) -> Values:
    return _without_digest(ECDSA_SIGN.example_on(curve), _EXAMPLE_MESSAGE)


def _nonce_example(curve: Curve) -> Values:
    return _without_digest(ECDSA_SIGN_WITH_NONCE.example_on(curve), _EXAMPLE_MESSAGE)


def _verifying_example(curve: Curve) -> Values:
    signing = _with_digest({**_nonce_example(curve), "hash": default_hash(curve)})
    signature = ECDSA_SIGN_WITH_NONCE.oracle(signing).outputs
    return _without_digest({**ECDSA_VERIFY.example_on(curve), **signature}, _EXAMPLE_MESSAGE)


ECDSA_VERIFY_MESSAGE = _on_message(ECDSA_VERIFY, "ecdsa_verify_message", 20, "verify", _verifying_example)
ECDSA_SIGN_MESSAGE = replace(
    _on_message(ECDSA_SIGN, "ecdsa_sign_message", 17, "sign", _signing_example), checked_by=ECDSA_VERIFY_MESSAGE
)
ECDSA_SIGN_MESSAGE_WITH_NONCE = _on_message(
    ECDSA_SIGN_WITH_NONCE, "ecdsa_sign_message_with_nonce", 18, "sign_with_nonce", _nonce_example
)
ECDSA_SIGN_MESSAGE_DETERMINISTIC = _on_message(
    ECDSA_SIGN_DETERMINISTIC, "ecdsa_sign_message_deterministic", 19, "sign_deterministically", _signing_example
)
