"""Ed448 and Ed448ph, by RFC 8032."""

from collections.abc import Callable

from karat._generated.registers import KeyKind, Outcome, Window
from karat._microcode.compiler import Job
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import absorb, clear_hash, receive, squeeze, swap_hash
from karat._microcode.values import Element, Flag
from karat._programs import multiples448, scalar448
from karat._programs.edwards448 import SIZE, decode, encode, load_encoding
from karat._programs.multiples448 import equation_holds
from karat._programs.scalar448 import WIDE, WORDS, L, multiply_add, reduce_wide

BaseMultiple = Callable[[Element], tuple[Element, Element, Element]]

SECRET = Buffer(name="secret", size=SIZE, secret=True, window=Window.KEY, kept=True)
PUBLIC = Buffer(name="public", size=SIZE, secret=False, window=Window.OPERAND0, kept=True)
GIVEN_R = Buffer(name="given_r", size=SIZE, secret=False, window=Window.OPERAND1, kept=True)
GIVEN_S = Buffer(name="given_s", size=SIZE, secret=False, window=Window.OPERAND2, kept=True)
OPTIONS = Buffer(name="options", size=8, secret=False, window=Window.OPERAND3, kept=True)
"""Two words: the context's length, and 1 for Ed448ph."""
CONTEXT = Buffer(name="context", size=255, secret=False, window=Window.OPERAND4, kept=True)
CHUNK = Buffer(name="chunk", size=256, secret=False, window=Window.CHUNK0)
CHUNK_LENGTH = Buffer(name="chunk_length", size=4, secret=False, window=Window.CHUNK_LENGTH)
POINT = Buffer(name="point", size=SIZE, secret=False, window=Window.RESULT0)
S = Buffer(name="s", size=SIZE, secret=False, window=Window.RESULT1)

# What key generation leaves for signing. The host cannot write it, so it cannot claim another public key.
_EXPANDED = Buffer(name="expanded", size=2 * SIZE, secret=True, kept=True)
_OWN_PUBLIC = Buffer(name="own_public", size=SIZE, secret=False, kept=True)
_PREHASH = Buffer(name="prehash", size=64, secret=True)
_LABEL = Buffer(name="label", size=8, secret=False)

BUFFERS = [
    *(SECRET, PUBLIC, GIVEN_R, GIVEN_S, OPTIONS, CONTEXT, CHUNK, CHUNK_LENGTH, POINT, S),
    *(_EXPANDED, _OWN_PUBLIC, _PREHASH, _LABEL, *scalar448.BUFFERS, *multiples448.BUFFERS),
]


def keygen_by(base_multiple: BaseMultiple) -> Job:
    def ed448_keygen(program: Program) -> None:
        clear_hash(program)
        absorb(program, SECRET)
        squeeze(program, _EXPANDED)
        program.call(_publish, *program.call(base_multiple, program.call(_secret_scalar, program)))
        program.store(_OWN_PUBLIC, program.load(POINT, words=WORDS), words=WORDS)
        program.store(_OWN_PUBLIC, program.load(POINT, WORDS), WORDS)
        program.report(Outcome.OK, release=[POINT], prepares_key=True)

    return Job(ed448_keygen, KeyKind.ED448)


def sign_by(base_multiple: BaseMultiple) -> Job:
    def ed448_sign(program: Program) -> None:
        nonce = program.call(_nonce, program)
        program.call(_publish, *program.call(base_multiple, nonce))
        program.call(_respond, nonce)

    return Job(ed448_sign, KeyKind.ED448, needs_prepared_key=True)


def ed448_verify(program: Program) -> None:
    program.report(Outcome.INVALID)
    program.call(_prepare, program)
    program.call(_begin_hash, program)
    absorb(program, GIVEN_R)
    absorb(program, PUBLIC)
    k = program.call(_hash_message, program)

    s, s_top = load_encoding(program, GIVEN_S)
    program.stop_if(~((s - L).is_negative() & s_top.is_zero()), Outcome.INVALID)
    points = []
    for buffer in PUBLIC, GIVEN_R:
        y, last_byte = load_encoding(program, buffer)
        x, valid = program.call(decode, y, last_byte)
        program.stop_if(~valid, Outcome.INVALID)
        points.append((x, y))
    # The compiler cannot see that s is below L by now, and it takes every hash for a secret.
    program.report(Outcome.OK, when=equation_holds(s.lowered(2 * L), k, *points).declassified())


def _publish(x: Element, y: Element, z: Element) -> None:
    encode(POINT, x, y, z)


def _secret_scalar(program: Program) -> Element:
    """The first half of the expanded key, with bits 0 and 1 cleared and bit 447 set."""
    (low_bits,) = program.look_up([program.bit(_EXPANDED, 1), program.bit(_EXPANDED, 0)], (0, 1, 2, 3))
    return program.load(_EXPANDED, words=WORDS).lowered(2**447) + 2**447 - low_bits


def _nonce(program: Program) -> Element:
    program.call(_prepare, program)
    _begin_nonce_hash(program)
    return program.call(_hash_message, program)


def _respond(nonce: Element) -> None:
    """Hashes the challenge, and releases the signature.

    One nonce must never sign two messages, and the host could change the message between its passes. So this pass
    derives the nonce again, in the second sponge, from the very bytes that the challenge covers.
    """
    program = nonce.program
    _begin_nonce_hash(program)
    swap_hash(program)
    program.call(_begin_hash, program)
    absorb(program, POINT)
    absorb(program, _OWN_PUBLIC)

    def twice(buffer: Buffer, length: Element | None) -> None:
        for _ in range(2):
            absorb(program, buffer, length=length)
            swap_hash(program)

    _read_message(program, twice)
    challenge = program.call(_hash_to_scalar, program)
    swap_hash(program)
    same = (program.call(_hash_to_scalar, program) - nonce).is_zero()
    program.stop_if(~same.declassified(), Outcome.MESSAGE_CHANGED)

    scalar = program.call(_secret_scalar, program)
    program.store(S, program.call(multiply_add, challenge, scalar, nonce).declassified())
    program.report(Outcome.OK, release=[POINT, S])


def _prepare(program: Program) -> None:
    """Checks the options, and for Ed448ph hashes the message, which is then not read again."""
    too_long = (255 - program.load(OPTIONS, words=1)).is_negative()
    program.stop_if(too_long | (1 - program.load(OPTIONS, 1)).is_negative(), Outcome.BAD_PARAMETER)

    def prehash() -> None:
        clear_hash(program)
        _stream(program, lambda buffer, length: absorb(program, buffer, length=length))
        squeeze(program, _PREHASH)

    program.store(_LABEL, program.constant(int.from_bytes(b"SigEd448", "little")))
    program.only_if(_is_prehashed(program), prehash)


def _is_prehashed(program: Program) -> Flag:
    return program.bit(OPTIONS, 32)


def _begin_hash(program: Program) -> None:
    """A new hash, that begins with dom4."""
    clear_hash(program)
    absorb(program, _LABEL)
    absorb(program, OPTIONS, first=4, size=1)
    absorb(program, OPTIONS, first=0, size=1)
    absorb(program, CONTEXT, length=program.load(OPTIONS, words=1))


def _begin_nonce_hash(program: Program) -> None:
    program.call(_begin_hash, program)
    absorb(program, _EXPANDED, first=SIZE)


def _hash_message(program: Program) -> Element:
    _read_message(program, lambda buffer, length: absorb(program, buffer, length=length))
    return program.call(_hash_to_scalar, program)


def _hash_to_scalar(program: Program) -> Element:
    squeeze(program, WIDE)
    return program.call(reduce_wide, program)


_Consumer = Callable[[Buffer, Element | None], None]


def _read_message(program: Program, consume: _Consumer) -> None:
    """Gives `consume` the bytes that are signed: the message, or its prehash."""
    program.only_if(_is_prehashed(program), lambda: consume(_PREHASH, None))
    program.only_if(~_is_prehashed(program), lambda: _stream(program, consume))


def _stream(program: Program, consume: _Consumer) -> None:
    def chunk() -> Flag:
        receive(program)
        length = program.load(CHUNK_LENGTH)
        program.stop_if((CHUNK.size - length).is_negative(), Outcome.BAD_PARAMETER)
        consume(CHUNK, length)
        return (length - CHUNK.size).is_negative()

    program.until(chunk)
