"""Polynomials with integer coefficients, whose variables are the nodes of a `Logic`."""

from collections.abc import Mapping, Sequence

from .logic import Bit


class Polynomial(dict[tuple[int, ...], int]):
    """Maps each product of variables to its coefficient. Zero coefficients are not stored."""

    @classmethod
    def of(cls, value: "Polynomial | int") -> "Polynomial":
        return value if isinstance(value, Polynomial) else cls({(): value} if value else {})

    @classmethod
    def word(cls, bits: Sequence[Bit], *, signed: bool = False) -> "Polynomial":
        total = cls()
        for place, bit in enumerate(bits):
            weight = -(1 << place) if signed and place == len(bits) - 1 else 1 << place
            if bit:
                node = (bit >> 1,)
                total.accumulate({(): 1} if bit == 1 else {(): 1, node: -1} if bit & 1 else {node: 1}, weight)
        return total

    def accumulate(self, other: Mapping[tuple[int, ...], int], times: int) -> "Polynomial":
        for term, coefficient in other.items():
            if total := self.get(term, 0) + times * coefficient:
                self[term] = total
            else:
                self.pop(term, None)
        return self

    def __add__(self, other: "Polynomial | int") -> "Polynomial":
        return Polynomial(self).accumulate(Polynomial.of(other), 1)

    def __sub__(self, other: "Polynomial | int") -> "Polynomial":
        return Polynomial(self).accumulate(Polynomial.of(other), -1)

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        product = Polynomial()
        for right, factor in Polynomial.of(other).items():
            product.accumulate({tuple(sorted(left + right)): c for left, c in self.items()}, factor)
        return product

    def bounds(self) -> tuple[int, int]:
        """No value lies outside these, if every variable is 0 or 1."""
        offset = self.get((), 0)
        varying = [coefficient for term, coefficient in self.items() if term]
        return offset + sum(c for c in varying if c < 0), offset + sum(c for c in varying if c > 0)

    def is_multiple_of(self, modulus: int) -> bool:
        return all(coefficient % modulus == 0 for coefficient in self.values())


def in_digits(forms: Sequence[Polynomial]) -> tuple[list[Polynomial], dict[int, int]]:
    """Rewrites linear forms in far fewer variables, called digits. Returns the forms, and the bits of each digit.

    Neighbouring bits that count as one binary number in every form become a digit, named after the lowest.
    """
    columns: dict[int, dict[int, int]] = {}
    for row, form in enumerate(forms):
        for term, coefficient in form.items():
            if term:
                [variable] = term
                columns.setdefault(variable, {})[row] = coefficient
    widths: dict[int, int] = {}
    digit = 0
    for variable in sorted(columns):
        if columns[variable] != {row: 2 * c for row, c in columns.get(variable - 1, {}).items()}:
            digit = variable
        widths[digit] = variable - digit + 1
    return [Polynomial({t: c for t, c in form.items() if not t or t[0] in widths}) for form in forms], widths
