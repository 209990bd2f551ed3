"""Curves and integers, as the C driver takes them."""

import ctypes
from collections.abc import Callable
from ctypes import c_bool, c_char_p, c_size_t, c_void_p

from karat._common.curves import Curve
from karat._common.errors import CoreError
from karat._generated.registers import Register
from karat._sim.connection import Connection
from karat._sim.key_info import described

_SLOTS = 4
_HELD, _PARITY = 0x002, 0x100
"""Fields of CURVE_STATUS and of JOB."""


class Bytes(ctypes.Structure):
    _fields_ = ("data", c_char_p), ("size", c_size_t)


class _Curve(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        *((name, c_char_p) for name in ("p", "a", "b", "n", "gx", "gy")),
        ("cofactor_is_one", c_bool),
    )


class _Pair(ctypes.Structure):
    _fields_ = ("first", c_void_p), ("second", c_void_p), ("size", c_size_t)


def integer(value: int, size: int) -> Bytes:
    return Bytes(value.to_bytes(size), size)


def curve_pointer(curve: Curve) -> "ctypes._Pointer[_Curve]":
    size = -(-curve.bits // 8)
    values = (value.to_bytes(size) for value in (curve.p, curve.a, curve.b, curve.n, curve.gx, curve.gy))
    return ctypes.pointer(_Curve(size, *values, curve.h == 1))


class Pair:
    """Room for two integers of a result."""

    def __init__(self, size: int) -> None:
        self._buffers = [ctypes.create_string_buffer(size) for _ in range(2)]
        self._as_parameter_ = _Pair(*map(ctypes.addressof, self._buffers), size)

    def values(self) -> tuple[int, int]:
        return int.from_bytes(self._buffers[0].raw), int.from_bytes(self._buffers[1].raw)


class CurveSlots:
    """Assigns the core's slots to curves.

    When all are taken, the curve that was used longest ago is replaced, but none that a key depends on.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._slots: dict[Curve, int] = {}
        self._faults = connection.faults
        self._load_cycles = 0

    def slot_of(self, curve: Curve, replaces_first_key: bool = False) -> int:
        """`replaces_first_key` says that the key of slot 0 is about to go, and so needs its curve no more."""
        # A failed fault check resets the core, which unseals every curve, so all must be loaded again.
        if self._faults != self._connection.faults:
            self._slots, self._faults = {}, self._connection.faults
        slot = self._slots.pop(curve, None)
        if slot is None:
            if len(self._slots) == _SLOTS:
                del self._slots[self._dispensable(replaces_first_key)]
            slot = min(set(range(_SLOTS)) - set(self._slots.values()))
            self._load_cycles += self._cycles_of(self._connection.drive, "load_curve", slot, curve_pointer(curve))
        self._slots[curve] = slot
        return slot

    def identify(self, slot: int) -> None:
        """Has the core name the slot's curve, if it is a named one."""
        self._load_cycles += self._cycles_of(self._connection.call_driver, "identify_curve", slot)

    def build_comb(self, slot: int) -> int:
        """Has the core build the slot's comb, unless it has, and gives the cycles that this took."""
        return self._cycles_of(self._connection.drive, "build_comb", slot)

    def take_load_cycles(self) -> int:
        """The cycles that the core has spent on naming curves since the last call."""
        cycles, self._load_cycles = self._load_cycles, 0
        return cycles

    def _cycles_of(self, call: Callable[..., object], *arguments: object) -> int:
        """Calls the driver, and gives the cycles of the command that the core took meanwhile, if JOB shows one."""
        before = self._connection.register(Register.JOB)
        call(*arguments)
        took_command = (before ^ self._connection.register(Register.JOB)) & _PARITY
        return self._connection.call_driver("cycles") if took_command else 0

    def curve_in(self, slot: int) -> Curve | None:
        return next((curve for curve, each in self._slots.items() if each == slot), None)

    def _dispensable(self, replaces_first_key: bool) -> Curve:
        first = described(self._connection, 0)
        needed = first.curve_slot if first and not first.curve_name and not replaces_first_key else None
        for curve, slot in self._slots.items():
            if slot != needed and not self._connection.register(Register.CURVE_STATUS + 4 * slot) & _HELD:
                return curve
        raise CoreError(f"the core has room for {_SLOTS} curves, and keys hold them all")

    def copy(self) -> "CurveSlots":
        """Copies the assignment of slots, for use when the simulation is later restored to its present state."""
        other = CurveSlots(self._connection)
        other._slots = dict(self._slots)
        return other
