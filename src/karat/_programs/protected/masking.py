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
from karat._programs.limbs import pieces

Formula = TypeVar("Formula", bound=Callable[..., Any])


def exposes(reason: str) -> Callable[[Formula], Formula]:
    """Marks a routine that handles unmasked values. Such a routine must end with a scrub, or end the job."""

    def mark(formula: Formula) -> Formula:
        vars(formula)["exposes"] = reason
        return formula

    return mark


def begin(program: Program) -> None:
    seed_generator(program)
    program.scrub()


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
