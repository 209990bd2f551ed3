"""One running simulator: its driver, and its pins."""

import ctypes
import os
import random
import weakref
from collections.abc import Callable
from ctypes import POINTER, c_bool, c_char_p, c_int, c_uint32, c_uint64, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any

from karat._common.errors import CoreError, ToolError
from karat._sim.signals import signals_held

_EntropySource = ctypes.CFUNCTYPE(c_uint32)

Signatures = dict[str, tuple[Any, list[Any]]]

_FAULT = 19
_SIGNATURES: Signatures = {
    "sim_create": (c_void_p, [c_char_p, _EntropySource]),
    "sim_destroy": (None, [c_void_p]),
    "sim_open_driver": (c_int, [c_void_p]),
    "sim_failed_assertions": (c_int, [c_void_p]),
    "sim_driver": (c_void_p, [c_void_p]),
    "sim_driver_for": (c_void_p, [c_void_p, c_uint32]),
    "sim_access": (c_bool, [c_void_p, c_bool, c_uint32, POINTER(c_uint32), c_uint32]),
    "sim_tick": (None, [c_void_p, c_uint32]),
    "sim_offer_entropy": (None, [c_void_p, c_bool]),
    "sim_reset": (None, [c_void_p]),
    "sim_interrupt": (c_bool, [c_void_p]),
    "sim_alert": (c_bool, [c_void_p]),
    "sim_state": (c_void_p, [c_void_p]),
    "sim_state_size": (ctypes.c_size_t, [c_void_p]),
    "sim_edges": (c_uint64, [c_void_p]),
    "karat_status_text": (c_char_p, [c_int]),
    "karat_cycles": (c_uint32, [c_void_p]),
}


class DriverStatus(IntEnum):
    """Those values of the driver's karat_status that are answers, not failures."""

    OK = 0
    ZERO = 1
    INVALID = 10
    INFINITY = 14


class Simulation:
    def __init__(self, library: Path, waves: Path | None = None, seed: int | None = None) -> None:
        try:
            self._library = ctypes.CDLL(str(library))
        except OSError:
            raise ToolError(f"cannot load the simulator {library}; delete it, and it will be built again") from None
        self._declare(_SIGNATURES)
        self.faults = 0
        """How often the driver has reported a failed fault check."""
        generator = random.SystemRandom() if seed is None else random.Random(seed)
        sources: list[Callable[[], int]] = [lambda: generator.getrandbits(32)]
        self._sources = sources
        self._entropy = _EntropySource(lambda: sources[0]())
        self._handle = self._library.sim_create(waves and os.fsencode(waves), self._entropy)
        self.close = weakref.finalize(self, self._library.sim_destroy, self._handle)
        self._checked(self._call("sim_open_driver"))

    def _declare(self, signatures: Signatures) -> None:
        for name, (result, arguments) in signatures.items():
            function = getattr(self._library, name)
            function.restype, function.argtypes = result, arguments

    def _call(self, function: str, *arguments: object) -> Any:
        if not self.close.alive:
            raise CoreError("the core is closed")
        return self._unless_broken(getattr(self._library, function)(self._handle, *arguments))

    def _unless_broken(self, result: Any) -> Any:
        if self._library.sim_failed_assertions(self._handle):
            raise ToolError("an assertion of the RTL has failed; the simulator has printed which")
        return result

    def _checked(self, status: int) -> DriverStatus:
        self.faults += status == _FAULT
        if status not in tuple(DriverStatus):
            raise CoreError(self._library.karat_status_text(status).decode())
        return DriverStatus(status)

    def call_driver(self, function: str, *arguments: object, slot: int | None = None) -> int:
        """Calls `karat_<function>(core, *arguments)`, on a handle that has selected the key slot if one is given."""
        core = c_void_p(self._call("sim_driver") if slot is None else self._call("sim_driver_for", slot))
        with signals_held():
            return int(self._unless_broken(getattr(self._library, f"karat_{function}")(core, *arguments)))

    def drive(self, function: str, *arguments: object, slot: int | None = None) -> DriverStatus:
        """Calls a driver function that returns a status. Raises CoreError unless that is one of `DriverStatus`."""
        return self._checked(self.call_driver(function, *arguments, slot=slot))

    def read(self, offset: int) -> tuple[bool, int]:
        """Whether the core accepted the read, and the data on its bus."""
        value = c_uint32()
        return self._call("sim_access", False, offset, value, 0), value.value

    def write(self, offset: int, value: int, strobes: int = 0xF) -> bool:
        return bool(self._call("sim_access", True, offset, c_uint32(value), strobes))

    def tick(self, cycles: int = 1) -> None:
        self._call("sim_tick", cycles)

    def offer_entropy(self, source: Callable[[], int] | None) -> None:
        """Feeds the entropy input from `source`, or not at all."""
        self._sources[0] = source or int
        self._call("sim_offer_entropy", source is not None)

    def reset(self) -> None:
        self._call("sim_reset")

    @property
    def interrupt(self) -> bool:
        return bool(self._call("sim_interrupt"))

    @property
    def alert(self) -> bool:
        return bool(self._call("sim_alert"))

    @property
    def edges(self) -> int:
        return int(self._call("sim_edges"))

    @property
    def state(self) -> bytes:
        """The bytes of every register, memory and wire. States can be compared only within one simulation."""
        return ctypes.string_at(self._call("sim_state"), self._call("sim_state_size"))
