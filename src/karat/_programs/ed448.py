"""Ed448 and Ed448ph, by RFC 8032."""

from collections.abc import Callable

from karat._generated.registers import Outcome, Window
from karat._microcode.firmware import Formula
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import absorb, clear_hash, squeeze, swap_hash
from karat._microcode.values import Element, Flag
from karat._programs.edwards448 import SIZE, decode, encode, load_encoding
from karat._programs.limbs import copy
from karat._programs.messages448 import absorb_message, begin_hash, prepare
from karat._programs.multiples448 import equation_holds
from karat._programs.scalar448 import WIDE, WORDS, L, multiply_add, reduce_wide

BaseMultiple = Callable[[Element], tuple[Element, Element, Element]]

SECRET = Window.KEY
PUBLIC, GIVEN_R, GIVEN_S = Window.OPERAND0, Window.OPERAND1, Window.OPERAND2
POINT, S = Window.RESULT0, Window.RESULT1
"""POINT is the public key after key generation, and R after signing."""

# Key generation leaves these for signing. The host cannot write them, so it cannot sign under another public key.
EXPANDED = Buffer(name="expanded", size=2 * SIZE, secret=True, kept=True)
OWN_PUBLIC = Buffer(name="own_public", size=SIZE, secret=False, kept=True)


def keep_public(program: Program) -> None:
    """Copies the point that the job has just encoded.

    Its last word holds one byte. The compiler cannot tell so if another operation has made the window longer.
    """
    copy(program, POINT, OWN_PUBLIC, truncates=True)


def keygen_by(base_multiple: BaseMultiple) -> Formula:
    def ed448_keygen(program: Program) -> None:
        clear_hash(program)
        absorb(program, SECRET)
        squeeze(program, EXPANDED)
        program.call(_publish, *program.call(base_multiple, program.call(_secret_scalar, program)))
        keep_public(program)
        program.report(Outcome.OK, release=[POINT], prepares_key=True)

    return ed448_keygen


def sign_by(base_multiple: BaseMultiple) -> Formula:
    def ed448_sign(program: Program) -> None:
        nonce = program.call(_nonce, program)
        program.call(_publish, *program.call(base_multiple, nonce))
        program.call(_respond, nonce)

    return ed448_sign


def ed448_verify(program: Program) -> None:
    program.report(Outcome.INVALID)
    begin_challenge(program)
    program.report(Outcome.OK, when=signature_holds(program.call(_hash_message, program)))


def begin_challenge(program: Program) -> None:
    program.call(prepare, program)
    program.call(begin_hash, program)
    absorb(program, GIVEN_R)
    absorb(program, PUBLIC)


def signature_holds(k: Element) -> Flag:
    """Whether the operands' signature holds for the challenge k. Ends the job if S or a point is badly encoded."""
    program = k.program
    s, s_top = load_encoding(program, GIVEN_S)
    program.stop_if(~((s - L).is_negative() & s_top.is_zero()), Outcome.INVALID)
    points = []
    for buffer in PUBLIC, GIVEN_R:
        y, last_byte = load_encoding(program, buffer)
        x, valid = program.call(decode, y, last_byte)
        program.stop_if(~valid, Outcome.INVALID)
        points.append((x, y))
    # s is below L by now, so `lowered` only proves its range to the compiler. The verdict is public, but must be
    # declassified because the compiler treats every hash as secret.
    return equation_holds(s.lowered(2 * L), k, *points).declassified()


def _publish(x: Element, y: Element, z: Element) -> None:
    encode(POINT, x, y, z)


def _secret_scalar(program: Program) -> Element:
    """The first half of the expanded key, with bits 0 and 1 cleared and bit 447 set."""
    (low_bits,) = program.look_up([program.bit(EXPANDED, 1), program.bit(EXPANDED, 0)], (0, 1, 2, 3))
    return program.load(EXPANDED, words=WORDS).lowered(2**447) + 2**447 - low_bits


def _nonce(program: Program) -> Element:
    program.call(prepare, program)
    begin_nonce_hash(program)
    return program.call(_hash_message, program)


def absorb_second_pass(program: Program) -> None:
    """Hashes the message again, into two sponges: the one in use gets the challenge, and the parked one the nonce.

    One nonce must never sign two messages, and the host could change the message between its passes. So this pass
    derives the nonce again, from the very bytes that the challenge covers.
    """
    begin_nonce_hash(program)
    swap_hash(program)
    program.call(begin_hash, program)
    absorb(program, POINT)
    absorb(program, OWN_PUBLIC)
    absorb_message(program, into_both=True)


def _respond(nonce: Element) -> None:
    """Hashes the challenge, and releases the signature."""
    program = nonce.program
    absorb_second_pass(program)
    challenge = program.call(_hash_to_scalar, program)
    swap_hash(program)
    same = (program.call(_hash_to_scalar, program) - nonce).is_zero()
    program.stop_if(~same.declassified(), Outcome.MESSAGE_CHANGED)

    scalar = program.call(_secret_scalar, program)
    program.store(S, program.call(multiply_add, challenge, scalar, nonce).declassified())
    program.report(Outcome.OK, release=[POINT, S])


def begin_nonce_hash(program: Program) -> None:
    program.call(begin_hash, program)
    absorb(program, EXPANDED, first=SIZE)


def _hash_message(program: Program) -> Element:
    absorb_message(program)
    return program.call(_hash_to_scalar, program)


def _hash_to_scalar(program: Program) -> Element:
    squeeze(program, WIDE)
    return program.call(reduce_wide, program)
