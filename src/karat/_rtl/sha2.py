"""Derives SHA-2's constants from their definition in FIPS 180-4, and writes them as a ROM."""

from karat._common.templates import render

_PRIMES = [number for number in range(2, 410) if all(number % divisor for divisor in range(2, number))]


def sha2_constants() -> str:
    return render("sha2_constants.sv", words=_words())


def sha2_constants_package() -> str:
    """The same words, for a RAM that holds them as its initial contents."""
    return render("sha2_constants_pkg.sv", words=_words())


def _words() -> list[int]:
    rounds, initial = ([_fraction_of_root(prime, degree) for prime in _PRIMES] for degree in (3, 2))
    return rounds + initial[:16]


def _fraction_of_root(number: int, degree: int) -> int:
    """The first 64 bits after the point."""
    root = 0
    for bit in reversed(range(64 + number.bit_length())):
        if (root | 1 << bit) ** degree <= number << 64 * degree:
            root |= 1 << bit
    return root % 2**64
