"""The C driver in a library of its own, with a core on its bus: a simulated one, or one on a board."""

import ctypes
from abc import ABC, abstractmethod
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_uint32, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any

from karat._common.errors import CoreError, ToolError
from karat._sim.signals import signals_held

Signatures = dict[str, tuple[Any, list[Any]]]

_FAULT = 19


class DriverStatus(IntEnum):
    """Those values of the driver's karat_status that are answers, not failures."""

    OK = 0
    ZERO = 1
    INVALID = 10
    INFINITY = 14


class Connection(ABC):
    close: Callable[[], object]

    def __init__(self, library: Path) -> None:
        try:
            self._library = ctypes.CDLL(str(library))
        except OSError:
            raise ToolError(f"cannot load the library {library}; delete it, and it will be built again") from None
        self._declare({"karat_status_text": (c_char_p, [c_int]), "karat_cycles": (c_uint32, [c_void_p])})
        self.faults = 0
        """How often the driver has reported a failed fault check."""

    def call_driver(self, function: str, *arguments: object, slot: int | None = None) -> int:
        """Calls `karat_<function>(core, *arguments)`, on a handle that has selected the key slot if one is given."""
        core = c_void_p(self._driver_handle(slot))
        with signals_held():
            return int(self._unless_broken(getattr(self._library, f"karat_{function}")(core, *arguments)))

    def drive(self, function: str, *arguments: object, slot: int | None = None) -> DriverStatus:
        """Calls a driver function that returns a status. Raises CoreError unless that is one of `DriverStatus`."""
        return self._checked(self.call_driver(function, *arguments, slot=slot))

    @abstractmethod
    def register(self, offset: int) -> int:
        """Reads a word of the core, as the driver would."""

    @abstractmethod
    def _driver_handle(self, slot: int | None) -> int:
        """The address of a karat_core. Raises CoreError once the connection is closed."""

    @abstractmethod
    def _unless_broken(self, result: Any) -> Any:
        """Raises an error if something has happened that makes the result of a call worthless."""

    def _declare(self, signatures: Signatures) -> None:
        for name, (result, arguments) in signatures.items():
            function = getattr(self._library, name)
            function.restype, function.argtypes = result, arguments

    def _checked(self, status: int) -> DriverStatus:
        self.faults += status == _FAULT
        if status not in tuple(DriverStatus):
            raise CoreError(self._library.karat_status_text(status).decode())
        return DriverStatus(status)
