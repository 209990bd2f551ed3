"""A simulated core, as the Python API shows it."""

import ctypes
from contextlib import ExitStack
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Self

from karat._cores import CORES, check_core, rtl_sources, top_module
from karat._errors import InputError
from karat._files import replacing
from karat._sim.build import WAVE_FORMATS, build_simulator
from karat._sim.simulation import DriverStatus, Simulation

X448_BYTES = 56
X448_BASE_POINT = (5).to_bytes(X448_BYTES, "little")


@dataclass(frozen=True)
class X448Result:
    u: bytes = field(repr=False)
    is_zero: bool
    """The core's flag for an all-zero `u`, which must not be used as a shared secret."""
    cycles: int


class Core:
    """The RTL of a core in Verilator, driven through the C driver. Use it in a `with` block, from one thread.

    `seed` makes the entropy input repeatable. `waves` names a `.fst` or `.vcd` file, which is written on closing.
    """

    def __init__(
        self,
        name: str,
        *,
        protected: bool = False,
        seed: int | None = None,
        waves: str | PathLike[str] | None = None,
    ) -> None:
        check_core(name, protected)
        self.name = name
        self.operations = CORES[name]
        wave_format = None if waves is None else Path(waves).suffix.lower().removeprefix(".")
        if wave_format not in (None, *WAVE_FORMATS):
            raise InputError(f"cannot tell the format of {waves}: end the name of a waves file in .fst or .vcd")
        with ExitStack() as stack:
            # Waves show the key.
            draft = None if waves is None else stack.enter_context(replacing(Path(waves), secret=True))
            top = top_module(name)
            self._simulation = Simulation(build_simulator(rtl_sources(top), top, wave_format), draft, seed)
            stack.callback(self._simulation.close)
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: object) -> None:
        self._resources.__exit__(kind, error, None)

    def close(self) -> None:
        self._resources.close()

    def x448(self, scalar: bytes, u: bytes = X448_BASE_POINT) -> X448Result:
        """The function X448 of RFC 7748. Without `u`, the public key of `scalar`."""
        result = ctypes.create_string_buffer(X448_BYTES)
        arguments = _sized("scalar", scalar, X448_BYTES), _sized("u", u, X448_BYTES)
        status = self._simulation.drive("x448", result, *arguments)
        return X448Result(result.raw, status is DriverStatus.ZERO, self._simulation.call_driver("cycles"))

    def zeroize(self) -> None:
        """Clears the key and all other data in the core."""
        self._simulation.drive("zeroize")


def _sized(name: str, value: bytes, size: int) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise InputError(f"{name} must be bytes, not {type(value).__name__}")
    if len(value := bytes(value)) != size:
        raise InputError(f"{name} must be {size} bytes, not {len(value)}")
    return value
