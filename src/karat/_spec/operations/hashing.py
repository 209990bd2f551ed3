"""SHA-256, SHA-384 and SHA-512, by FIPS 180-4."""

import hashlib

from karat._microcode.datapath import Montgomery
from karat._programs import hashing
from karat._spec.fields import HashChoice, HashResult, Message
from karat._spec.operation import Call, Case, Operation, Reference, Values

_CHOICE, _MESSAGE = HashChoice("hash", hashing.CHOICE), Message("message")
_DIGEST = HashResult("digest", hashing.HALVES[0], size=64, parts=2, choice=_CHOICE)

# NIST's examples for FIPS 180-4: the digests of "abc".
_DIGESTS = {
    "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    "sha384": "cb00753f45a35e8bb5a03d699ac65007272c32ab0eded1631a8b605a43ff5bed8086072ba1e7cc2358baeca134c825a7",
    "sha512": "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
    "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
}


def _digest(job: Values) -> Reference:
    def digest() -> bytes:
        return hashlib.new(str(job["hash"]), job["message"]).digest()

    return Reference({"digest": digest()}, digest)


HASH = Operation(
    name="hash",
    code=15,
    title="SHA-2",
    summary="RESULT0 and RESULT1 = the first 32 bytes of the message's digest, and the rest",
    field=Montgomery,
    inputs=(_CHOICE, _MESSAGE),
    outputs=(_DIGEST,),
    plain=hashing.hash_message,
    protected=hashing.hash_message,
    driver=(Call("hash", _DIGEST, _CHOICE, _MESSAGE),),
    known_answers=tuple(
        Case({"hash": name, "message": b"abc"}, {"digest": bytes.fromhex(digest)}) for name, digest in _DIGESTS.items()
    ),
    oracle=_digest,
    example=lambda _: {"hash": "sha256", "message": bytes(range(256)) * 16},
)
