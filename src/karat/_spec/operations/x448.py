"""X448, by RFC 7748."""

from functools import partial

from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey, X448PublicKey

from karat._generated.registers import Window
from karat._microcode.datapath import FixedPrime
from karat._microcode.firmware import KeyKind
from karat._programs import x448
from karat._programs.field448 import P
from karat._programs.protected import x448 as protected_x448
from karat._spec.fields import Bytes
from karat._spec.operation import Call, Case, KeyRule, Operation, Reference, Values
from karat._spec.operations import hard_x448

X448_KEY = KeyKind("x448", 1, "An X448 scalar of 56 bytes, not yet clamped")

SCALAR = Bytes("scalar", Window.KEY, x448.SIZE)
_U = Bytes("u", Window.OPERAND0, x448.SIZE)
_SHARED = Bytes("u", Window.RESULT0, x448.SIZE)

# RFC 7748, 5.2.
_RFC_SCALAR = bytes.fromhex(
    "3d262fddf9ec8e88495266fea19a34d28882acef045104d0d1aae121700a779c984c24f8cdd78fbff44943eba368f54b29259a4f1c600ad3"
)
_RFC_U = bytes.fromhex(
    "06fce640fa3487bfda5f6cf2d5263f8aad88334cbd07437f020f08f9814dc031ddbdc38c19c6da2583fa5429db94ada18aa7a7fb4ef8a086"
)
_RFC_RESULT = bytes.fromhex(
    "ce3e4ff95a60dc6697da1db1d85e6afbdf79b50a2412d7546d5f239fe14fbaadeb445fc66a01b0779d98223961111e21766282f73dd96b6f"
)


def _exchange(job: Values) -> Reference:
    key, peer = X448PrivateKey.from_private_bytes(job["scalar"]), X448PublicKey.from_public_bytes(job["u"])
    return Reference({"u": key.exchange(peer)}, partial(key.exchange, peer))


X448 = Operation(
    name="x448",
    code=1,
    title="X448",
    summary="RESULT0 = X448(KEY, OPERAND0), by RFC 7748",
    field=FixedPrime(P),
    key=KeyRule(X448_KEY),
    inputs=(SCALAR, _U),
    outputs=(_SHARED,),
    plain=x448.x448,
    protected=protected_x448.x448,
    driver=(Call("x448_set_key", SCALAR), Call("x448_start", _U), Call("wait"), Call("x448_finish", _SHARED)),
    known_answers=(Case({"scalar": _RFC_SCALAR, "u": _RFC_U}, {"u": _RFC_RESULT}),),
    oracle=_exchange,
    hard_cases=hard_x448.exchanges,
)
