"""Closed ranges of integers, with which the planner and the compiler prove their bounds."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Interval:
    low: int
    high: int

    @staticmethod
    def exactly(value: int) -> Interval:
        return Interval(value, value)

    @staticmethod
    def unsigned(bits: int) -> Interval:
        return Interval(0, (1 << bits) - 1)

    @staticmethod
    def signed(bits: int) -> Interval:
        return Interval(-(1 << bits - 1), (1 << bits - 1) - 1)

    @property
    def is_signed(self) -> bool:
        return self.low < 0

    @property
    def bits(self) -> int:
        """The number of bits that holds every member, in two's complement if any member is negative."""
        if self.is_signed:
            return max(~self.low, self.high).bit_length() + 1
        return max(self.high.bit_length(), 1)

    def within(self, other: Interval) -> bool:
        return other.low <= self.low and self.high <= other.high

    def __contains__(self, value: int) -> bool:
        return self.low <= value <= self.high

    def __or__(self, other: Interval) -> Interval:
        return Interval(min(self.low, other.low), max(self.high, other.high))

    def __add__(self, other: Interval) -> Interval:
        return Interval(self.low + other.low, self.high + other.high)

    def __neg__(self) -> Interval:
        return Interval(-self.high, -self.low)

    def __sub__(self, other: Interval) -> Interval:
        return self + -other

    def __mul__(self, other: Interval) -> Interval:
        corners = [x * y for x in (self.low, self.high) for y in (other.low, other.high)]
        return Interval(min(corners), max(corners))

    def __rshift__(self, bits: int) -> Interval:
        return Interval(self.low >> bits, self.high >> bits)

    def __str__(self) -> str:
        return f"[{_short(self.low)}, {_short(self.high + 1)})"


def _short(value: int) -> str:
    exponent = abs(value).bit_length() - 1
    if exponent < 20:
        return str(value)
    return f"{value / (1 << exponent):.4g} * 2^{exponent}".replace("1 * ", "", abs(value).bit_count() == 1)
