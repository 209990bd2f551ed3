"""Plans the reduction of a product modulo primes of a special form, and writes it as one module for all of them.

Such a prime lies just below a power of two, which is therefore congruent to a short or sparse number. To fold a value
is to replace its high bits by their product with that number: a few shifted copies, some of them negated.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, groupby

from karat._common.templates import render
from karat._multiplier.compressors import Compressor, Level, Tree, tree
from karat._multiplier.rows import Term, numbered, pack, placed

_GUARD_BITS = 3
"""The second fold adds its two rows from this far below the prime's length, so that what is left stays below 2 p."""
_STORED_ROWS = "sum_q", "carry_q"


@dataclass(frozen=True)
class _Slice:
    """`bits` bits of a signal from bit `first`, which count `2^weight` times, or minus that."""

    first: int
    bits: int
    weight: int
    is_negated: bool = False

    def term(self, signal: str) -> Term:
        return Term(f"{'~' * self.is_negated}{signal}[{self.first}+:{self.bits}]", self.weight, self.bits)

    @property
    def largest(self) -> int:
        return (1 << self.bits) - 1 << self.weight

    @property
    def excess(self) -> int:
        """A slice is negated by inverting it, which gives this much too much."""
        return self.largest * self.is_negated


@dataclass(frozen=True)
class Choice:
    """One addend of a fold, with the terms that it holds for each prime that needs it."""

    frame: Term
    terms: Mapping[str, list[Term]]


def _signed_powers(value: int) -> dict[int, int]:
    """The value as the fewest powers of two, each with the sign 1 or -1, by their exponents."""
    if value < 0:
        return {exponent: -sign for exponent, sign in _signed_powers(-value).items()}
    plain = {exponent: 1 for exponent in range(value.bit_length()) if value >> exponent & 1}
    # The non-adjacent form has a digit wherever 3 x and x differ, one place down.
    differing = (exponent for exponent in range(value.bit_length() + 1) if (3 * value ^ value) >> exponent + 1 & 1)
    sparse = {exponent: 1 if 3 * value >> exponent + 1 & 1 else -1 for exponent in differing}
    return min(plain, sparse, key=len)


def _slices(weights: Mapping[int, Mapping[int, int]]) -> list[_Slice]:
    """Joins neighbouring bits that move alike. `weights` gives each bit's coefficient for each power of two."""
    moves = sorted(
        (exponent + more - bit, more, sign < 0, bit)
        for bit, coefficients in weights.items()
        for exponent, coefficient in coefficients.items()
        for more, sign in _signed_powers(coefficient).items()
    )
    slices = []
    for _, run in groupby(enumerate(moves), lambda numbered: (*numbered[1][:3], numbered[1][3] - numbered[0])):
        (shift, _, is_negated, first), *rest = (move for _, move in run)
        slices.append(_Slice(first, 1 + len(rest), first + shift, is_negated))
    return slices


def _first_fold(prime: int, bits: int) -> list[_Slice]:
    """Folds a product's upper half. If the remainder is long, that goes on until no term lies above `bits`."""
    remainder = _signed_powers(2**bits % prime)
    is_short = 2 * max(remainder) < bits
    weights: dict[int, Counter[int]] = {bit: Counter({bit: 1}) for bit in range(bits)}
    for bit in range(bits, 2 * bits):
        weights[bit] = Counter()
        for exponent, sign in remainder.items():
            moved = bit - bits + exponent
            for lower, coefficient in ({moved: 1} if is_short else weights[moved]).items():
                weights[bit][lower] += sign * coefficient
    return _slices({bit: weights[bit] for bit in range(bits, 2 * bits)})


def _second_fold(prime: int, bits: int) -> list[_Slice]:
    """Folds the part of a value of so many bits that lies above the prime's length."""
    length = prime.bit_length()
    remainder = _signed_powers(2**length - prime).items()
    return _slices({bit: {bit - length + at: sign for at, sign in remainder} for bit in range(length, bits)})


def _choices(name: str, terms: Mapping[str, Iterable[Term]]) -> list[Choice]:
    packed = {prime: pack(each) for prime, each in terms.items()}
    choices = []
    for at in range(max(map(len, packed.values()))):
        rows = {prime: rows[at] for prime, rows in packed.items() if at < len(rows)}
        low, end = min(row[0].weight for row in rows.values()), max(row[-1].end for row in rows.values())
        choices.append(Choice(numbered(f"{name}{at}", low, end), rows))
    return choices


def _one_compressor(name: str, rows: list[Term]) -> Tree:
    """Turns up to six rows, of which one begins at column 0, into three."""
    frame = Term(name, 0, max(row.end for row in rows))
    compressor = Compressor(frame, frame.end + 2, [rows[at : at + 1] for at in range(6)], constant=0)
    outputs = [[numbered(f"{name}_{kind}", 0, compressor.end)] for kind in compressor.outputs]
    return Tree(None, 0, [Level([compressor], {})], outputs)


def write_folder(module: str, primes: Mapping[str, int], bits: int) -> dict[str, str]:
    """The files of a module that reduces a product of two `bits`-bit factors to less than twice the prime.

    The keys of `primes` name them in the RTL. Each prime must lie within a factor of four of 2^bits.
    """
    cut = min(prime.bit_length() for prime in primes.values()) - _GUARD_BITS
    first, near, far, guard, starts, top_end = {}, {}, {}, {}, {}, 0
    for name, prime in primes.items():
        slices = _first_fold(prime, bits)
        sum_bits = (2**bits + sum(each.largest for each in slices) + prime).bit_length()
        again = _second_fold(prime, sum_bits)
        first[name] = [each.term("product_i") for each in slices]
        near[name] = [each.term("top_i") for each in again if each.weight < bits // 4]
        far[name] = [each.term("top_i") for each in again if each.weight >= bits // 4]
        guard[name] = [numbered("top_i", cut, prime.bit_length())]
        starts[name] = -sum(each.excess for each in (*slices, *again)) % prime
        top_end = max(top_end, sum_bits)

    first_rows, near_rows = _choices("first", first), _choices("near", near)
    (far_row,), (guard_row,) = _choices("far", far), _choices("guard", guard)
    unfolded = Term("start", 0, bits), Term("lower_half", 0, bits)
    first_tree = tree([*(row.frame for row in first_rows), *unfolded], 2 * bits, prefix="first_")
    near_tree = _one_compressor("near", [row.frame for row in near_rows])
    near_sums = [row for (row,) in near_tree.last_rows]
    seam = near_sums[0].end + 2
    second_tree = _one_compressor("second", [*near_sums, *(numbered(row, 0, seam) for row in _STORED_ROWS)])
    ones, twos, fours = (row.name for (row,) in second_tree.last_rows)
    stored_sum, stored_carry = (numbered(row, seam, cut) for row in _STORED_ROWS)
    context = {
        "module": module,
        "primes": primes,
        "bits": bits,
        "telling_bits": next(low for low in count(1) if len({p % 2**low for p in primes.values()}) == len(primes)),
        "cut": cut,
        "top": Term("top", cut, top_end - cut),
        "starts": starts,
        "choices": [*first_rows, *near_rows, far_row, guard_row],
        "first_tree": first_tree,
        "stored": Term("", 0, max(top_end, *(row[-1].end for row in first_tree.last_rows))),
        "near_tree": near_tree,
        "second_tree": second_tree,
        "results": (
            [numbered(ones, 0, seam), stored_sum, guard_row.frame],
            [numbered(fours, 0, seam), stored_carry],
            [numbered(twos, 0, seam + 1), far_row.frame],
        ),
        "frame": Term("", 0, bits),
        "placed": placed,
    }
    return {f"{module}{part}.sv": render(f"folder{part}.sv", **context) for part in ("", "_rows")}
