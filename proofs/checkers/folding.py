"""Proves a folder: for any product, its rows are congruent to it and add up to less than twice the prime."""

from . import require
from .algebra import Algebra, datapath
from .design import Design
from .polynomial import Polynomial


def prove_folder(design: Design, module: str, prime: int) -> None:
    """The modulus is given from cycle 0, the product in cycle 1, and the rows come in cycle 2."""
    run = Algebra(datapath(design, module))
    for cycle in range(2):
        run.drive("modulus_i", cycle, prime)
    product = Polynomial.word(run.read("product_i", 1))
    bits = run.read("rows_o", 2)
    width = len(bits) // 3
    result = sum((Polynomial.word(bits[low : low + width]) for low in range(0, len(bits), width)), Polynomial())

    # The second fold leaves out the top bits of a sum. They are all that may spoil the congruence, and must be zero.
    rest, _ = run.split_losses(run.expand(result) - product)
    top = [bit for bit in run.read("top", 2) if rest.get((bit >> 1,), 0) % prime]
    left_out = Polynomial.word(top)
    kept = Polynomial({term: coefficient for term, coefficient in rest.items() if term not in left_out})
    require(kept.is_multiple_of(prime), "the rows are congruent to the product")
    claims = [(left_out, "no bit of the top is left out")] * bool(top)
    run.prove_bounds([], [*claims, (result - (2 * prime - 1), "the rows are below twice the prime")])
