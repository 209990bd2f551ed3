"""Keys that the core makes itself: by RFC 7748, by RFC 8032, and by FIPS 186-5, appendix A.2.2.

A protected core draws the two shares of a key, and so never holds it whole.
"""

from collections.abc import Sequence
from functools import cache, partial, reduce
from operator import and_

from karat._generated.registers import Outcome, Window
from karat._microcode.firmware import Formula
from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.residues import shifted_right
from karat._microcode.services import check_entropy, fill_with_entropy, refresh
from karat._microcode.values import Element, Flag
from karat._programs import weierstrass
from karat._programs.checks import agreed, clear_checked, store_checked
from karat._programs.exchange import Exchange, U
from karat._programs.limbs import copy, pieces
from karat._programs.protected import weierstrass as protected_weierstrass
from karat._programs.protected.masking import begin
from karat._programs.protected.weierstrass import ProtectedWeierstrass
from karat._programs.weierstrass import GIVEN, KEY, RESULTS, Weierstrass

_MOST_CANDIDATES = 128
"""At least half of all candidates are in range, so only a bad source uses these up."""


def exchange_key(curve: Exchange, exchange: Formula, program: Program) -> None:
    store_checked(program, U, lambda: program.constant(curve.base_u))
    random_key(exchange, program)


def random_key(derive: Formula, program: Program) -> None:
    """For a kind of key in which any bytes are valid. `derive` releases its public half in RESULT0."""
    check_entropy(program)
    for share in program.shares(KEY):
        fill_with_entropy(program, share, overfills=True)
        # The host cannot write the bytes beyond a curve's values, so they would stay for the slot's next key.
        if program.datapath.is_serial and share.size % 4 and share.words > program.words_of(KEY):
            program.store(share, program.constant(0), share.words - 1)
    _check_pair(program, derive, [Window.RESULT0])


def curve_key(program: Program) -> None:
    program.call(_generate_on_curve, program)


def curve_public_key(program: Program) -> None:
    program.call(_multiply_generator, program)


def _multiply_generator(program: Program) -> None:
    curve = program.shared(Weierstrass)
    for window, name in zip(GIVEN, ("gx", "gy"), strict=True):
        store_checked(program, window, partial(curve.value, program, name))
    (protected_weierstrass if program.protected else weierstrass).point_mul(program)


def _generate_on_curve(program: Program) -> None:
    """Draws numbers of as many bits as n has, until one lies from 1 to n - 1."""

    def attempt(*_: object) -> None:
        for share in program.shares(KEY):
            _draw_share(program, share)
        is_scalar = _key_is_scalar(program)
        program.only_if(is_scalar, finish)

    def finish() -> None:
        _check_pair(program, curve_public_key, RESULTS)
        program.stop_if(program.flag(True), None)

    check_entropy(program)
    if program.protected:
        begin(program)
    program.repeat(_MOST_CANDIDATES, attempt, None)
    program.report(Outcome.STUCK_ENTROPY)


def _draw_share(program: Program, share: Buffer) -> None:
    """Fills a share with as many random bits as n has."""
    curve = program.shared(Weierstrass)
    drawn = integer = _buffer("drawn_key", 4 * curve.words, secret=True)
    fill_with_entropy(program, drawn)
    if spare_bits := 8 * (drawn.size - curve.size):
        # The words together are longer than a register, so the last one is cut first.
        top = program.call(shifted_right, program.load(drawn, curve.words - 1), program.constant(spare_bits))
        program.store(drawn, top, curve.words - 1, truncates=True)
        integer = _buffer("drawn_integer", curve.size, secret=True)
        copy(program, drawn, integer, truncates=True)

    def cut() -> Element:
        surplus = 8 * curve.size - 1 - curve.value(program, "n_top_bit")
        return program.call(shifted_right, program.load(integer), surplus)

    store_checked(program, share, cut)
    if program.protected:
        # Were the next share written over this one, the toggles would show the key.
        for buffer in dict.fromkeys((drawn, integer)):
            clear_checked(program, buffer)
        program.scrub()


def _key_is_scalar(program: Program) -> Flag:
    if not program.protected:
        return program.shared(Weierstrass).is_scalar(program.load(KEY))
    refresh(program, KEY)
    return program.call(program.shared(ProtectedWeierstrass).selected_is_scalar, program)


def _check_pair(program: Program, derive: Formula, results: Sequence[Window]) -> None:
    """Derives the public key twice from the stored key, and withdraws it unless both agree.

    That is the pairwise consistency test of NIST SP 800-56A, 5.6.2.1.4.
    """
    firsts = {each: _buffer(f"first_{each.name.lower()}", program.size_of(each), secret=False) for each in results}

    def are_equal() -> Flag:
        differences = (
            program.load(result, *span) - program.load(first, *span)
            for result, first in firsts.items()
            for span in pieces(program, first)
        )
        return reduce(and_, (difference.is_zero() for difference in differences))

    derive(program)
    for result, first in firsts.items():
        copy(program, result, first, truncates=True)
    derive(program)
    program.report(Outcome.BAD_PAIR, when=~agreed(program, are_equal))


@cache
def _buffer(name: str, size: int, secret: bool) -> Buffer:
    """One for all formulas that ask for the same."""
    return Buffer(name=name, size=size, secret=secret)
