"""Welch's t-test between two classes of traces, in memory that does not grow with their number."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

CERTAIN = 1e6
"""Stands for the infinite |t| of two classes whose means differ while neither has any variance."""


@dataclass
class Moments:
    """The exact count, sum and sum of squares of each class's traces. Each array's first index is the class."""

    counts: NDArray[np.int64]
    sums: NDArray[np.int64]
    squares: NDArray[np.int64]

    @staticmethod
    def empty(shape: tuple[int, ...]) -> "Moments":
        return Moments(np.zeros(2, np.int64), np.zeros((2, *shape), np.int64), np.zeros((2, *shape), np.int64))

    def add(self, trace_class: int, trace: NDArray[np.integer]) -> None:
        wide = trace.astype(np.int64)
        self.counts[trace_class] += 1
        self.sums[trace_class] += wide
        self.squares[trace_class] += wide * wide

    def merge(self, other: "Moments") -> None:
        self.counts += other.counts
        self.sums += other.sums
        self.squares += other.squares

    def absolute_t(self) -> NDArray[np.float64]:
        """Returns Welch's |t| for each point of a trace. Each class must have at least two traces."""
        counts = self.counts.reshape(2, *[1] * (self.sums.ndim - 1))
        means = self.sums / counts
        variances = np.maximum(self.squares - self.sums * means, 0) / (counts - 1)
        gap, error = np.abs(means[0] - means[1]), np.sqrt((variances / counts).sum(axis=0))
        t: NDArray[np.float64] = np.divide(gap, error, out=np.where(gap > 0, CERTAIN, 0.0), where=error > 0)
        return t
