"""Ed448 and Ed25519, with a context or a prehash or neither, by RFC 8032."""

from collections.abc import Callable
from functools import partial, reduce

from karat._generated.registers import Outcome, Window
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.values import Element, Flag
from karat._programs import hedging
from karat._programs.checks import store_checked
from karat._programs.eddsa_messages import Messages, is_prehashed
from karat._programs.edwards import EDWARDS_448, EDWARDS_25519
from karat._programs.edwards_multiples import Multiples, Projective
from karat._programs.hashes import SHA512, SHAKE256
from karat._programs.limbs import copy
from karat._programs.scalars import ORDER_448, ORDER_25519, Scalars
from karat._programs.signed_digits import Combs

BaseMultiple = Callable[[Element], Projective]

SECRET = Window.KEY
PUBLIC, GIVEN_R, GIVEN_S = Window.OPERAND0, Window.OPERAND1, Window.OPERAND2
POINT, S = Window.RESULT0, Window.RESULT1
"""POINT is the public key after key generation, and R after signing."""

_IS_HEDGED = Buffer(name="is_hedged", size=4, secret=False)


class Eddsa:
    def __init__(self, multiples: Multiples, scalars: Scalars, messages: Messages) -> None:
        self.multiples, self.scalars, self.messages = multiples, scalars, messages
        self.curve, self.hash = multiples.curve, messages.hash
        # Key generation leaves these for signing. The host cannot write them, so it cannot sign under another public
        # key.
        self.expanded = Buffer(name="expanded", size=2 * self.curve.size, secret=True, kept=True)
        self.own_public = Buffer(name="own_public", size=self.curve.size, secret=False, kept=True)

    def keygen(self, program: Program, base_multiple: BaseMultiple | None = None) -> None:
        self.hash.begin(program)
        self.hash.absorb(program, SECRET)
        self.hash.finish(program, self.expanded)
        self._publish_multiple(program.call(self._secret_scalar, program), base_multiple)
        self.keep_public(program)
        program.report(Outcome.OK, release=[POINT], prepares_key=True)

    def sign(self, program: Program, base_multiple: BaseMultiple | None = None, hedged: bool = False) -> None:
        self.choose_prefix(program, hedged)
        if base_multiple:
            self._sign(program, base_multiple)
        else:
            program.call(self._sign, program)

    def _sign(self, program: Program, base_multiple: BaseMultiple | None = None) -> None:
        nonce = program.call(self._nonce, program)
        self._publish_multiple(nonce, base_multiple)
        program.call(self._respond, nonce)

    def verify(self, program: Program) -> None:
        program.report(Outcome.INVALID)
        self.begin_verification(program)
        program.report(Outcome.OK, when=self.signature_holds(program.call(self._hash_message, program)))

    def keep_public(self, program: Program) -> None:
        """Copies the point that the job has just encoded.

        Its last word may hold one byte. The compiler cannot tell so if another operation has made the window longer.
        """
        copy(program, POINT, self.own_public, truncates=True)

    def begin_verification(self, program: Program) -> None:
        program.call(self.messages.prepare, program)
        program.call(self.messages.begin_hash, program)
        self.hash.absorb(program, GIVEN_R)
        self.hash.absorb(program, PUBLIC)

    def signature_holds(self, k: Element) -> Flag:
        """Whether the operands' signature holds for the challenge k. Ends the job if S or a point is badly encoded."""
        program, curve = k.program, self.curve
        s, is_below_order = curve.load_scalar(program, GIVEN_S)
        program.stop_if(~is_below_order, Outcome.INVALID)
        curve.field.select(program)
        points, are_valid = curve.decode_both(program, PUBLIC, GIVEN_R)
        program.stop_if(~are_valid, Outcome.INVALID)
        # The verdict is public, but must be declassified because the compiler treats every hash as secret.
        return self.multiples.equation_holds(s, k, *points).declassified()

    def choose_prefix(self, program: Program, hedged: bool) -> None:
        """A hedged signature is the RFC's, but for a secret prefix that follows from new entropy and the key."""
        store_checked(program, _IS_HEDGED, lambda: program.constant(int(hedged)))
        if hedged:
            hedging.draw_seed(program, self.hash)

    def begin_nonce_hash(self, program: Program) -> None:
        program.call(self.messages.begin_hash, program)
        is_hedged = program.bit(_IS_HEDGED, 0)
        program.only_if(is_hedged, lambda: self.hash.absorb(program, hedging.SEED, size=self.curve.size))
        program.only_if(~is_hedged, lambda: self.hash.absorb(program, self.expanded, first=self.curve.size))

    def absorb_second_pass(self, program: Program) -> None:
        """Hashes the message again, into two hashes: the one in use gets the challenge, and the parked one the nonce.

        One nonce must never sign two messages, and the host could change the message between its passes. So this pass
        derives the nonce again, from the very bytes that the challenge covers.
        """
        self.begin_nonce_hash(program)
        self.hash.swap(program)
        program.call(self._begin_challenge, program)
        self.messages.absorb_message(program, into_both=True)

    def _begin_challenge(self, program: Program) -> None:
        program.call(self.messages.begin_hash, program)
        self.hash.absorb(program, POINT)
        self.hash.absorb(program, self.own_public)

    def _publish_multiple(self, scalar: Element, base_multiple: BaseMultiple | None) -> None:
        program = scalar.program
        self.curve.field.select(program)
        program.call(self._publish, *program.call(base_multiple or self.multiples.base_multiple, scalar))

    def _publish(self, x: Element, y: Element, z: Element) -> None:
        self.curve.encode(POINT, x, y, z)

    def _secret_scalar(self, program: Program) -> Element:
        """The first half of the expanded key, as long as p: its top bit is set, and the cofactor's bits are cleared."""
        field, low = self.curve.field, self.curve.cofactor_bits
        bits = [program.bit(self.expanded, bit) for bit in reversed(range(low))]
        (low_bits,) = program.look_up(bits, tuple(range(2**low)))
        high_bits = (2**bit for bit in reversed(range(field.bits - 1, 32 * field.words)))
        lowered = reduce(Element.lowered, high_bits, program.load(self.expanded, words=field.words))
        return lowered + (1 << field.bits - 1) - low_bits

    def _nonce(self, program: Program) -> Element:
        program.call(self.messages.prepare, program)
        self.begin_nonce_hash(program)
        return program.call(self._hash_message, program)

    def _respond(self, nonce: Element) -> None:
        """Hashes the challenge, and releases the signature."""
        program = nonce.program

        def hash_once() -> None:
            """A prehash lies in the core, where the host cannot change it."""
            program.call(self._begin_challenge, program)
            self.messages.absorb_prehash(program)

        program.only_if(is_prehashed(program), hash_once)
        program.only_if(~is_prehashed(program), partial(self.absorb_second_pass, program))
        challenge = program.call(self._hash_to_scalar, program)
        program.only_if(~is_prehashed(program), partial(self._require_same_nonce, nonce))
        scalar = program.call(self._secret_scalar, program)
        program.store(S, program.call(self.scalars.multiply_add, challenge, scalar, nonce).declassified())
        program.report(Outcome.OK, release=[POINT, S])

    def _require_same_nonce(self, nonce: Element) -> None:
        program = nonce.program
        self.hash.swap(program)
        same = (program.call(self._hash_to_scalar, program) - nonce).is_zero()
        program.stop_if(~same.declassified(), Outcome.MESSAGE_CHANGED)

    def _hash_message(self, program: Program) -> Element:
        self.messages.absorb_message(program)
        return program.call(self._hash_to_scalar, program)

    def _hash_to_scalar(self, program: Program) -> Element:
        self.hash.finish(program, self.scalars.wide)
        return program.call(self.scalars.reduce_wide, program)


ED448 = Eddsa(
    Multiples(EDWARDS_448, Combs(3, teeth=5, rounds=30), base_window=4),
    Scalars(ORDER_448, hash_size=114, limb_words=5),
    Messages(SHAKE256, b"SigEd448", always_has_prefix=True),
)
ED25519 = Eddsa(
    Multiples(EDWARDS_25519, Combs(4, teeth=5, rounds=13), base_window=6),
    Scalars(ORDER_25519, hash_size=64, limb_words=3),
    Messages(SHA512, b"SigEd25519 no Ed25519 collisions", always_has_prefix=False),
)
