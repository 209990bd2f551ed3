"""The digest that ECDSA signs: one that the host gives, or that of a streamed message."""

from functools import reduce

from karat._generated.registers import Outcome, Window
from karat._microcode import sha2
from karat._microcode.ir import Buffer
from karat._microcode.isa import FEWEST_WORDS, WORD_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Field, Residue, montgomery, set_exact_products
from karat._microcode.values import Element, Flag, Position
from karat._programs import hashing
from karat._programs.checks import agreed, clear_checked, store_checked
from karat._programs.limbs import spans

DIGEST, DIGEST_SIZE = Window.OPERAND4, Window.OPERAND5
"""The digest's leading bytes as an integer, as many as fit, and their number."""


def given_digest(program: Program) -> None:
    """Ends the job unless the digest fits its stated length, and that length fits the window."""

    def require_fit() -> None:
        misfit = agreed(program, lambda: program.call(_digest_misfits, program))
        program.stop_if(misfit, Outcome.BAD_PARAMETER)

    fills_window = agreed(program, lambda: (program.load(DIGEST_SIZE) - montgomery(program).size).is_zero())
    program.only_if(~fills_window, require_fit)


def hashed_message(program: Program) -> None:
    """Hashes the message, and writes its digest where the host would have."""
    window = montgomery(program).size
    integer = Buffer(name="digest_integer", size=window, secret=True)

    def size() -> Element:
        whole = program.load(hashing.CHOICE)
        return (whole - window).is_negative().choose(whole, program.constant(window))

    program.call(hashing.absorb_message, program)
    store_checked(program, DIGEST_SIZE, size)
    clear_checked(program, integer)
    sha2.finish_integer(program, integer, DIGEST_SIZE)
    store_checked(program, DIGEST, lambda: program.load(integer).declassified())


def digest_bits(program: Program) -> Element:
    return in_bits(program.load(DIGEST_SIZE))


def in_bits(size: Element) -> Element:
    for _ in range(3):
        size += size
    return size


def cut_digest(field: Field) -> tuple[Residue, Residue]:
    """Returns the digest's leftmost bits, as many as n has, as the fraction numerator / scale.

    The numerator is the digest with its surplus low bits cleared, and the scale is 2 to the number of those bits.
    Callers multiply their other terms by the scale, which saves shifting the digest.
    """
    program = field.top_bit.program
    highest_cut = digest_bits(program) - field.top_bit - 2
    zero, one = Residue.of(program.constant(0)), field.enter(program.constant(1))

    def step(position: Position, state: tuple[Residue, Residue]) -> tuple[Residue, Residue]:
        cut, scale = state
        return cut + cut + program.bit(DIGEST, position).choose(one, zero), scale + scale

    def cut_bits(start: tuple[Residue, Residue]) -> tuple[Residue, Residue]:
        return program.repeat(8 * montgomery(program).size, step, start, start=highest_cut)

    cut, scale = program.when(~highest_cut.is_negative(), cut_bits, (zero, one))
    return _whole_digest(field) - cut, scale


def _whole_digest(field: Field) -> Residue:
    """The window may be longer than a word-serial unit's R, and then goes by pieces."""
    program, piece_words = field.top_bit.program, FEWEST_WORDS - 1
    if not program.datapath.is_serial or program.words_of(DIGEST) == FEWEST_WORDS:
        return field.enter(program.load(DIGEST))
    if montgomery(program).size % (WORD_BITS // 8):
        # Only a whole load leaves out the bytes that another operation may have left in the last word.
        store_checked(program, DIGEST, lambda: program.load(DIGEST))
    radix = field.enter(program.constant(1 << WORD_BITS * piece_words))
    parts = [field.enter(program.load(DIGEST, *span)) for span in spans(program.words_of(DIGEST), piece_words)]
    return reduce(lambda high, low: high * radix + low, reversed(parts))


def _digest_misfits(program: Program) -> Flag:
    """Whether the stated length exceeds the window, or the digest is at least 256^length.

    The length must not equal the window's, as 256^length would then be R, which the field unit cannot hold.
    """
    window = montgomery(program).size
    set_exact_products(program)
    one = program.constant(1)
    limit = one
    for bit in range((window - 1).bit_length()):
        limit *= program.bit(DIGEST_SIZE, bit).choose(program.constant(256 ** (1 << bit)), one)
    too_long = (window - program.load(DIGEST_SIZE)).is_negative()
    return too_long | ~(program.load(DIGEST) - limit).is_negative()
