"""How EdDSA hashes its options, its context and its message."""

from karat._generated.registers import Outcome, Window
from karat._microcode.ir import Buffer
from karat._microcode.program import Place, Program
from karat._microcode.values import Element, Flag
from karat._programs.checks import agreed, store_checked
from karat._programs.hashes import Hash
from karat._programs.messages import CHUNK, CHUNK_LENGTH, stream

_OPTIONS = Window.OPERAND3
"""Two words: the context's length, and 1 for a prehash."""
_CONTEXT = Window.OPERAND4
_PREHASH = Buffer(name="prehash", size=64, secret=True)
_HAS_PREFIX = Buffer(name="has_prefix", size=4, secret=False)


class Messages:
    """RFC 8032's domain prefix begins with `label`. Ed25519 has none unless it has a context or a prehash."""

    def __init__(self, hashing: Hash, label: bytes, always_has_prefix: bool) -> None:
        self.hash, self._text, self._always_has_prefix = hashing, label, always_has_prefix
        self._label = Buffer(name="label", size=len(label), secret=False)

    def prepare(self, program: Program) -> None:
        """Checks the options, and for a prehash hashes the message, which is then not read again."""

        def out_of_range() -> Flag:
            too_long = (program.size_of(_CONTEXT) - program.load(_OPTIONS, words=1)).is_negative()
            return too_long | (1 - program.load(_OPTIONS, 1)).is_negative()

        def has_prefix() -> Element:
            return program.load(_OPTIONS).is_zero().choose(program.constant(0), program.constant(1))

        def prehash() -> None:
            self.hash.begin(program)
            stream(program, lambda: self.hash.absorb(program, CHUNK, length=CHUNK_LENGTH))
            self.hash.finish(program, _PREHASH)

        program.stop_if(agreed(program, out_of_range), Outcome.BAD_PARAMETER)
        store_checked(program, self._label, lambda: program.constant(int.from_bytes(self._text, "little")))
        if not self._always_has_prefix:
            store_checked(program, _HAS_PREFIX, has_prefix)
        program.only_if(is_prehashed(program), prehash)

    def begin_hash(self, program: Program) -> None:
        """Starts a new hash with the prefix: the label, the options and the context."""

        def absorb_prefix() -> None:
            self.hash.absorb(program, self._label)
            self.hash.absorb(program, _OPTIONS, first=4, size=1)
            self.hash.absorb(program, _OPTIONS, first=0, size=1)
            self.hash.absorb(program, _CONTEXT, length=_OPTIONS)

        self.hash.begin(program)
        if self._always_has_prefix:
            absorb_prefix()
        else:
            program.only_if(program.bit(_HAS_PREFIX, 0), absorb_prefix)

    def absorb_message(self, program: Program, into_both: bool = False) -> None:
        """Hashes the bytes that are signed, the message or its prehash, in one hash or in both."""

        def consume(buffer: Place, length: Place | None = None) -> None:
            for _ in range(1 + into_both):
                self.hash.absorb(program, buffer, length=length)
                if into_both:
                    self.hash.swap(program)

        program.only_if(is_prehashed(program), lambda: consume(_PREHASH))
        program.only_if(~is_prehashed(program), lambda: stream(program, lambda: consume(CHUNK, CHUNK_LENGTH)))

    def absorb_prehash(self, program: Program) -> None:
        self.hash.absorb(program, _PREHASH)


def is_prehashed(program: Program) -> Flag:
    return program.bit(_OPTIONS, 32)
