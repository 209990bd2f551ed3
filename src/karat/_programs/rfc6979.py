"""Nonces that follow from the key and the digest, by RFC 6979, section 3.2.

A fault in this derivation could give a nonce that is related to the right one, and two such signatures reveal the key.
So on a protected core, all that passes through the registers is checked.
"""

from collections.abc import Callable

from karat._generated.registers import Outcome
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.program import Place, Program
from karat._microcode.residues import Residue, set_exact_products, shifted_right
from karat._microcode.values import Element
from karat._programs import hashing
from karat._programs.checks import agreed, clear_checked, store_checked
from karat._programs.digests import DIGEST, digest_bits, in_bits
from karat._programs.weierstrass import Weierstrass

_MOST_CANDIDATES = 256
"""At least half of all candidates are in range. Only a tiny curve, on which a key cannot sign at all, uses these up."""


class Rfc6979:
    def __init__(self, program: Program) -> None:
        self._curve = curve = program.shared(Weierstrass)
        self._key, self._value, self._inner = (
            Buffer(name=f"mac_{name}", size=sha2.LONGEST_DIGEST, secret=True) for name in ("key", "value", "inner")
        )
        self._bytes = Buffer(name="separators", size=4, secret=False)
        self._digest = Buffer(name="reduced_digest", size=curve.size, secret=False)
        self._candidate = Buffer(name="candidate", size=curve.size, secret=True)
        self._lengths = [
            Buffer(name=f"candidate_bytes{at}", size=curve.size, secret=False)
            for at in range(-(-curve.size // min(sha2.DIGEST_SIZES)))
        ]
        """The bytes of n, and then those that are left to fill after each value of the MAC."""

    def try_candidates(self, program: Program, attempt: Callable[[], None], reject: Callable[[Program], None]) -> None:
        """`attempt` must end the job if it has signed. `reject` must call this class's."""

        def next_candidate(*_: object) -> None:
            attempt()
            program.call(reject, program)

        program.repeat(_MOST_CANDIDATES, next_candidate, None)
        program.report(Outcome.UNLUCKY_NONCE)

    def prepare(self, program: Program) -> None:
        """The public part of the work. Ends the job if the operands name no hash."""
        curve = self._curve

        def byte_length() -> Element:
            return program.call(shifted_right, curve.value(program, "n_top_bit") + 8, program.constant(3))

        def reduced_digest() -> Element:
            surplus = digest_bits(program) - curve.value(program, "n_top_bit") - 1
            leftmost = program.call(shifted_right, program.load(DIGEST), surplus)
            return program.call(curve.modulo_n, program).enter(leftmost).integer()

        program.call(hashing.begin_chosen, program)
        store_checked(program, self._lengths[0], byte_length)
        store_checked(program, self._digest, reduced_digest)
        store_checked(program, self._bytes, lambda: program.constant(0x0100))

    def seed(self, program: Program, secret: Place) -> None:
        """Steps b to g, after `prepare`."""
        clear_checked(program, self._key)
        clear_checked(program, self._value, byte=1)
        for separator in 0, 1:
            program.call(self._begin_mac, program)
            sha2.absorb(program, self._bytes, first=separator, size=1)
            for integer in secret, self._digest:
                sha2.absorb_integer(program, integer, self._lengths[0])
            program.call(self._update_key, program)

    def draw(self, program: Program) -> None:
        """Step h, as far as the bytes of the next candidate."""
        clear_checked(program, self._candidate)
        self._fill(program, 0)

    def candidate(self, program: Program) -> Element:
        """The leftmost bits of what `draw` gave, as many as n has."""
        surplus = in_bits(program.load(self._lengths[0], words=1)) - self._curve.value(program, "n_top_bit") - 1
        return program.call(shifted_right, program.load(self._candidate), surplus)

    def reject(self, program: Program) -> None:
        """Goes on after a candidate that was out of range, or that gave an r or s of zero."""
        sha2.begin(program, hashing.CHOICE)
        program.call(self._begin_mac, program)
        sha2.absorb(program, self._bytes, size=1)
        program.call(self._update_key, program)

    def _fill(self, program: Program, at: int) -> None:
        program.call(self._update_value, program)
        length = self._lengths[at]
        sha2.finish_integer(program, self._candidate, length)

        def rest() -> Element:
            """A modular difference is known not to be negative. Nor is this one, so the modulus is never added."""
            return (Residue.of(program.load(length)) - Residue.of(program.load(hashing.CHOICE))).raw

        def fill_rest() -> None:
            set_exact_products(program)
            store_checked(program, self._lengths[at + 1], rest, shares_modulus=True)
            self._fill(program, at + 1)

        if at + 1 < len(self._lengths):
            needs_more = agreed(program, lambda: (program.load(hashing.CHOICE) - program.load(length)).is_negative())
            program.only_if(needs_more, fill_rest)

    def _begin_mac(self, program: Program) -> None:
        sha2.begin_mac(program, self._key)
        sha2.absorb(program, self._value, length=hashing.CHOICE)

    def _update_key(self, program: Program) -> None:
        """Ends the MAC, which becomes the key, and updates the value."""
        sha2.end_mac(program, self._key, self._inner, hashing.CHOICE)
        sha2.finish(program, self._key)
        program.call(self._update_value, program)

    def _update_value(self, program: Program) -> None:
        program.call(self._begin_mac, program)
        sha2.end_mac(program, self._key, self._inner, hashing.CHOICE)
        sha2.finish(program, self._value)
