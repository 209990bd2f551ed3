"""Writes the constants with which the reduction modulo p = 2^448 - 2^224 - 1 cancels a multiplier's excess."""

from dataclasses import dataclass

from karat._common.templates import render
from karat._multiplier.wiring import CHECKED_IN, Layout

STARTS_PACKAGE = "karat_field448_starts_pkg"

_F = 1 << 224
_P = _F * _F - _F - 1


@dataclass(frozen=True)
class Rows:
    """A multiplier's output: two rows of `bits` bits, whose sum is the product plus `excess`."""

    bits: int
    excess: int


TILED_SERIAL_ROWS = Rows(457, sum((1 << 250) + (1 << 252) + (1 << 262) << 24 * step for step in range(9)))
"""As in rtl/arith/karat_mul224_serial_pkg.sv. The reduction does not elaborate if the two differ."""


def parallel_rows(layout: Layout) -> Rows:
    return Rows(layout.columns, layout.excess)


def pieced_serial_rows(piece: Layout, piece_bits: int) -> Rows:
    """The rows of the serial multiplier that multiplies three pieces by three, as in serial_pieces_pkg.sv.j2."""
    places = sum(1 << piece_bits * place for place in range(3))
    return Rows(4 * piece_bits + piece.columns + 2, piece.excess * places * places)


def write_starts(parallel: Rows, serial: Rows, origin: str = CHECKED_IN) -> str:
    """The text of the package, for the two multipliers of one FPGA family."""
    multipliers = {"Parallel": parallel, "Serial": serial}
    return render("field448_starts_pkg.sv", origin=origin, multipliers=multipliers, starts=_starts)


def _starts(rows: Rows) -> dict[str, int]:
    """For each operation, the value in (0, p] that cancels what its passes add beyond their products.

    Each pass adds the excess times its factor, as karat_field448_pkg lists them. The pass with the factor 1 - f also
    subtracts by inverting, which adds all ones: for each of its two rows, an upper part to the low half of the
    accumulator and a lower part to the high half.
    """
    ones = 2 * ((1 << rows.bits - 224) - 1) + 2 * (_F - 1) * _F
    surplus = {
        "Product": rows.excess * ((1 - _F) + 1 + _F) + ones,
        "Short": rows.excess * (1 + _F),
        "Square": rows.excess * (1 + (1 + _F)),
    }
    return {operation: _P - value % _P for operation, value in surplus.items()}
