"""One running simulator: its driver, and its pins."""

import ctypes
import os
import random
import weakref
from collections.abc import Callable
from ctypes import POINTER, c_bool, c_char_p, c_int, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from karat._common.errors import CoreError, ToolError
from karat._sim.connection import Connection, Signatures

_EntropySource = ctypes.CFUNCTYPE(c_uint32)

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
}


def entropy_words(seed: int | None) -> Callable[[], int]:
    """The system's randomness, or a sequence that the seed repeats."""
    generator = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda: generator.getrandbits(32)


class Simulation(Connection):
    def __init__(self, library: Path, waves: Path | None = None, seed: int | None = None) -> None:
        super().__init__(library)
        self._declare(_SIGNATURES)
        self._sources = sources = [entropy_words(seed)]
        self._entropy = _EntropySource(lambda: sources[0]())
        self._handle = self._library.sim_create(waves and os.fsencode(waves), self._entropy)
        self.close = self._closer = weakref.finalize(self, self._library.sim_destroy, self._handle)
        self._checked(self._call("sim_open_driver"))

    def _call(self, function: str, *arguments: object) -> Any:
        if not self._closer.alive:
            raise CoreError("the core is closed")
        return self._unless_broken(getattr(self._library, function)(self._handle, *arguments))

    def _driver_handle(self, slot: int | None) -> int:
        return int(self._call("sim_driver") if slot is None else self._call("sim_driver_for", slot))

    def _unless_broken(self, result: Any) -> Any:
        if self._library.sim_failed_assertions(self._handle):
            raise ToolError("an assertion of the RTL has failed; the simulator has printed which")
        return result

    def register(self, offset: int) -> int:
        return self.read(offset)[1]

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
