"""What a key slot holds, as the C driver tells it."""

import ctypes
from ctypes import c_bool, c_int, c_uint

from karat._sim.connection import Connection, DriverStatus


class KeyInfo(ctypes.Structure):
    _fields_ = (
        ("kind", c_int),
        ("origin", c_int),
        ("is_locked", c_bool),
        ("deterministic", c_bool),
        ("curve_name", c_uint),
        ("curve_slot", c_int),
    )


def described(connection: Connection, slot: int) -> KeyInfo | None:
    """None if the core lacks the slot."""
    info = KeyInfo()
    return info if connection.call_driver("key_describe", ctypes.byref(info), slot=slot) == DriverStatus.OK else None
