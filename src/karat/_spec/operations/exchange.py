"""X448 and X25519, by RFC 7748."""

from functools import partial

from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey, X448PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from karat._generated.registers import Window
from karat._microcode.datapath import FixedPrime
from karat._microcode.firmware import KeyKind, as_routine
from karat._programs.protected.exchange import PROTECTED_448, PROTECTED_25519, ProtectedExchange
from karat._spec.fields import Bytes
from karat._spec.operation import Call, Case, KeyRule, Operation, Reference, Values
from karat._spec.operations import hard_exchange

X448_KEY = KeyKind("x448", 1, "An X448 scalar of 56 bytes, not yet clamped")
X25519_KEY = KeyKind("x25519", 6, "An X25519 scalar of 32 bytes, not yet clamped")


def _exchange_in_openssl(job: Values) -> Reference:
    if len(job["scalar"]) == 56:
        work = partial(
            X448PrivateKey.from_private_bytes(job["scalar"]).exchange, X448PublicKey.from_public_bytes(job["u"])
        )
    else:
        key = X25519PrivateKey.from_private_bytes(job["scalar"])
        work = partial(key.exchange, X25519PublicKey.from_public_bytes(job["u"]))
    return Reference({"u": work()}, work)


def _exchange(code: int, kind: KeyKind, protected: ProtectedExchange, known_answer: tuple[str, str, str]) -> Operation:
    """`known_answer` is a scalar, a u and their result."""
    name, curve = kind.name, protected.curve
    scalar, u = Bytes("scalar", Window.KEY, curve.size), Bytes("u", Window.OPERAND0, curve.size)
    shared = Bytes("u", Window.RESULT0, curve.size)
    known_scalar, known_u, known_result = map(bytes.fromhex, known_answer)
    return Operation(
        name=name,
        code=code,
        title=name.upper(),
        summary=f"RESULT0 = {name.upper()}(KEY, OPERAND0), by RFC 7748",
        field=FixedPrime(curve.field.p),
        key=KeyRule(kind),
        inputs=(scalar, u),
        outputs=(shared,),
        plain=as_routine(curve.exchange),
        protected=as_routine(protected.exchange),
        driver=(
            Call(f"{name}_set_key", scalar),
            Call(f"{name}_start", u),
            Call("wait"),
            Call(f"{name}_finish", shared),
        ),
        known_answers=(Case({"scalar": known_scalar, "u": known_u}, {"u": known_result}),),
        oracle=_exchange_in_openssl,
        hard_cases=partial(hard_exchange.exchanges, curve),
    )


# RFC 7748, 5.2.
_RFC_448 = (
    "3d262fddf9ec8e88495266fea19a34d28882acef045104d0d1aae121700a779c984c24f8cdd78fbff44943eba368f54b29259a4f1c600ad3",
    "06fce640fa3487bfda5f6cf2d5263f8aad88334cbd07437f020f08f9814dc031ddbdc38c19c6da2583fa5429db94ada18aa7a7fb4ef8a086",
    "ce3e4ff95a60dc6697da1db1d85e6afbdf79b50a2412d7546d5f239fe14fbaadeb445fc66a01b0779d98223961111e21766282f73dd96b6f",
)
_RFC_25519 = (
    "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
    "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
    "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
)

X448 = _exchange(1, X448_KEY, PROTECTED_448, _RFC_448)
X25519 = _exchange(11, X25519_KEY, PROTECTED_25519, _RFC_25519)
