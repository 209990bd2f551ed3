"""The clocks that a board's PLL can make, within the limits of its family's data sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from karat._board.boards import Board
from karat._common.errors import InputError

_LOWEST_MHZ, _HIGHEST_MHZ = 12, 200
"""Below the first, the serial receiver's margin would be too small."""


@dataclass(frozen=True)
class Clock:
    """A whole number of MHz, so that a bit of the serial line is a whole number of cycles."""

    mhz: int
    reference: int = 0
    """What divides the oscillator. Without it there is no PLL."""
    feedback: int = 0
    output: int = 0
    """What divides the VCO."""


def clock_up_to(board: Board, mhz: float) -> Clock:
    """The board's fastest clock that is not above `mhz`."""
    clocks = [Clock(board.oscillator_mhz), *_with_pll(board)]
    if slower := [clock for clock in clocks if clock.mhz <= mhz]:
        return max(slower, key=lambda clock: clock.mhz)
    raise InputError(f"the slowest clock of the {board.title} is {min(clock.mhz for clock in clocks)} MHz")


def _with_pll(board: Board) -> Iterator[Clock]:
    """Those with the fastest comparison come first, as they have the least jitter."""
    references, feedbacks, outputs, lowest_vco, highest_vco, is_fed_from_vco = {
        "ice40": ((1,), range(1, 129), (4, 8, 16, 32), 533, 1066, True),
        "xc7": ((1,), range(8, 17), range(1, 129), 800, 1600, True),
        "ecp5": ((1, 5), range(1, 81), range(1, 129), 500, 800, False),
        "gowin": ((1, 3, 9), range(1, 65), (2, 4, 8, 16, 32, 48, 64, 80, 96, 112, 128), 500, 1250, False),
    }[board.family]
    for reference, feedback, output in product(references, feedbacks, outputs):
        mhz, rest = divmod(board.oscillator_mhz * feedback, reference * (output if is_fed_from_vco else 1))
        if not rest and _LOWEST_MHZ <= mhz <= _HIGHEST_MHZ and lowest_vco <= mhz * output <= highest_vco:
            yield Clock(mhz, reference, feedback, output)
