"""What the protected formulas share.

A job is a series of phases with `Program.scrub` between them. The values of one phase are together independent of the
secret, so it does not matter which of them follow each other in a register.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from karat._microcode.ir import Buffer
from karat._microcode.program import Program
from karat._microcode.services import fill_with_entropy, seed_generator
from karat._microcode.shuffle import Shuffle
from karat._programs.limbs import pieces

Formula = TypeVar("Formula", bound=Callable[..., Any])
Point = TypeVar("Point", bound=tuple[Any, ...])
"""A named tuple of projective coordinates."""

NONCE_ONLY = "nonce"
"""The reason for a routine that shows nothing of the key, and counts as exposed only in the test of the nonce."""


def exposes(reason: str) -> Callable[[Formula], Formula]:
    """Marks a routine that handles unmasked values. `Program.call` ends it with a scrub, so it can return nothing."""

    def mark(formula: Formula) -> Formula:
        vars(formula)["exposes"] = reason
        return formula

    return mark


def begin(program: Program) -> None:
    seed_generator(program)
    program.scrub()


def rescaled(point: Point, factor: object) -> Point:
    """The same point, with every coordinate multiplied by the factor."""
    return type(point)(*(coordinate * factor for coordinate in point))


def swapped(swap: Shuffle, first: Point, second: Point, factor: object) -> tuple[Point, Point]:
    """Both points, rescaled, and in the other order if the choice is 1. Their coordinates are shuffled entries."""
    pairs = [swap.of(one * factor, other * factor) for one, other in zip(first, second, strict=True)]
    one, other = (type(first)(*coordinates) for coordinates in zip(*pairs, strict=True))
    return one, other


def in_order(last_bit: Shuffle, double: Point, total: Point, draw: Callable[[], object]) -> tuple[Point, Point]:
    """Ends a ladder, whose `double` is the higher multiple after a set bit. Returns k P and (k + 1) P.

    `draw` gives a random factor.
    """
    low, high = swapped(last_bit, double, total, draw())
    factor = draw()
    return rescaled(low, factor), rescaled(high, factor)


@dataclass(frozen=True)
class Blinding:
    """The factor r of a blinded scalar k + r n."""

    factor: Buffer

    @staticmethod
    def for_field(words: int) -> "Blinding":
        """Sizes r at half the field's words, plus one.

        The upper half of a special-form order is all zeros or all ones. With a shorter r, r n would leave bits of k
        unmasked there.
        """
        return Blinding(Buffer(name="factor", size=4 * (words // 2 + 1), secret=True))

    def draw(self, program: Program) -> None:
        fill_with_entropy(program, self.factor)
        if not program.blinds:
            for first, words in pieces(program, self.factor):
                program.store(self.factor, program.constant(0), first, words)
