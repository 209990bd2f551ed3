"""A core on a board, behind a serial port and the C driver."""

import ctypes
import errno
import os
import shutil
import termios
import weakref
from contextlib import suppress
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from os import PathLike
from pathlib import Path
from typing import Any

import serial

from karat._common.data import DATA
from karat._common.errors import CoreError, DeviceError, InputError
from karat._common.progress import working
from karat._generated.registers import Register
from karat._sim.connection import Connection, Signatures
from karat._sim.signals import signals_held, signals_passed
from karat._sim.simulation import entropy_words
from karat._spec.build import Build, OperationNames
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import compile_c

BAUD = 1_000_000
_TO_CLEAR = "a key may stay on the board until you press its reset button"
_PROTECTED = 1 << 16
"""A field of CAPABILITIES."""

_Exchange = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t, c_void_p, c_size_t)
_Random = ctypes.CFUNCTYPE(c_uint32, c_void_p)


class _Port(ctypes.Structure):
    _fields_ = ("exchange", _Exchange), ("random", _Random), ("context", c_void_p)


_SIGNATURES: Signatures = {
    "device_create": (c_void_p, []),
    "device_open": (c_int, [c_void_p, _Port]),
    "device_clear": (c_bool, [c_void_p]),
    "device_destroy": (None, [c_void_p]),
    "device_failure": (c_char_p, [c_void_p]),
    "device_build": (c_uint32, [c_void_p]),
    "device_name": (c_char_p, [c_void_p]),
    "device_read": (c_uint32, [c_void_p, c_uint32]),
    "device_driver": (c_void_p, [c_void_p]),
    "device_driver_for": (c_void_p, [c_void_p, c_uint32]),
}


class _Line:
    """A serial port, with the two functions of a karat_port."""

    def __init__(self, path: str, seed: int | None) -> None:
        self.serial, self.is_ours = _opened(path), False
        self.interruptions: list[BaseException] = []
        """An exception cannot pass through C, so it waits here."""
        word = entropy_words(seed)
        word()  # A simulator spends its first word on its power-up contents. So a seed gives both the same entropy.
        self.port = _Port(_Exchange(self._exchange), _Random(lambda _: word()), None)

    def _exchange(self, _: int, request: int, request_size: int, reply: int, reply_size: int) -> int:
        try:
            with signals_passed():
                self.serial.reset_input_buffer()
                self.serial.write(ctypes.string_at(request, request_size))
                got = self.serial.read(reply_size)
        except BaseException as error:
            # pyserial passes on the errors of termios, which have no narrower class in common with its own.
            if not isinstance(error, Exception):
                self.interruptions.append(error)
            return -1
        ctypes.memmove(reply, got, len(got))
        return len(got)


class Device(Connection):
    """Opening it resets the board's core, and so does closing it. After a DeviceError, every call raises one."""

    def __init__(self, path: str | PathLike[str], seed: int | None = None) -> None:
        self._path = os.fspath(path)
        self._line = _Line(self._path, seed)
        super().__init__(_library())
        self._declare(_SIGNATURES)
        self._handle = self._library.device_create()
        self.close = self._closer = weakref.finalize(self, _close, self._library, self._handle, self._line)
        try:
            with signals_held():
                self._checked(self._unless_broken(self._library.device_open(self._handle, self._line.port)))
            self._line.is_ours = True
            self.build = self._build()
        except BaseException:
            self.close()
            raise

    def require(self, name: str | None, protected: bool, operations: OperationNames, bits: int | None) -> None:
        """Raises DeviceError unless the board's core is all that was asked for. None and False ask for nothing."""
        found = self.build
        wanted = Build.of(name or found.core.name, protected, operations, bits=bits)
        if (
            wanted.core.name != found.core.name
            or (protected and not found.protected)
            or (bits is not None and wanted.core.curve_bits != found.core.curve_bits)
            or (operations is not None and not {*wanted.all_names} <= {*found.all_names})
        ):
            raise DeviceError(f"{self._path}: the board has {found.title}, and not {wanted.title}")

    def register(self, offset: int) -> int:
        with signals_held():
            return int(self._unless_broken(self._library.device_read(self._open_handle(), offset)))

    def _build(self) -> Build:
        capabilities = self.register(Register.CAPABILITIES)
        bits = capabilities & 0xFFFF | self.register(Register.CAPABILITIES2) << 16
        codes = {code for code in range(bits.bit_length()) if bits >> code & 1}
        name, word = self._library.device_name(self._handle).decode(), self._library.device_build(self._handle)
        try:
            return Build.on_board(name, bool(capabilities & _PROTECTED), codes, word)
        except InputError:
            raise DeviceError(f"{self._path}: this version of Karat does not know the board's core") from None

    def _open_handle(self) -> int:
        if not self._closer.alive:
            raise CoreError("the core is closed")
        return int(self._handle)

    def _driver_handle(self, slot: int | None) -> int:
        handle, library = self._open_handle(), self._library
        with signals_held():
            return int(library.device_driver(handle) if slot is None else library.device_driver_for(handle, slot))

    def _unless_broken(self, result: Any) -> Any:
        if self._line.interruptions:
            raise self._line.interruptions.pop()
        if failure := self._library.device_failure(self._handle):
            advice = _TO_CLEAR if self._line.is_ours else "check the port, and load a design of `karat board`"
            raise DeviceError(f"{self._path}: {failure.decode()}; {advice}")
        return result


def _close(library: ctypes.CDLL, handle: int, line: _Line) -> None:
    """Raises DeviceError if the reset does not arrive, unless the link's failure was raised already."""
    had_failed = library.device_failure(handle)
    with signals_held():
        is_clear = not line.is_ours or library.device_clear(handle)
    library.device_destroy(handle)
    line.serial.close()
    if not (is_clear or had_failed):
        raise DeviceError(f"{line.serial.port}: the link failed at the end; {_TO_CLEAR}")


def _opened(path: str) -> serial.Serial:
    try:
        seconds = float(os.environ.get("KARAT_DEVICE_TIMEOUT") or 1)
    except ValueError:
        seconds = 0
    if not 0.25 <= seconds <= 3600:
        raise InputError("KARAT_DEVICE_TIMEOUT must be a number of seconds, from 0.25 to 3600")
    try:
        port = serial.Serial(path, BAUD, timeout=seconds, write_timeout=seconds, exclusive=True)
    except (OSError, ValueError, termios.error) as error:
        causes: dict[int | None, str] = {
            errno.ENOENT: "there is no such device; is the board plugged in?",
            errno.EACCES: "permission denied; you may need to join the group dialout",
            errno.EAGAIN: "another program is using it",
            errno.EBUSY: "another program is using it",
        }
        cause = causes.get(getattr(error, "errno", None), f"it is no serial port of {BAUD:,} baud")
        raise DeviceError(f"cannot open {path}: {cause}") from None
    # An FTDI chip otherwise holds back each reply for 16 ms. Other ports lack this setting, and do not need it.
    with suppress(ValueError, NotImplementedError):
        port.set_low_latency_mode(True)
    return port


def _library() -> Path:
    folders = DATA / "driver", DATA / "integrations/link"
    sources = [*sorted(path for each in folders for path in each.rglob("*.[ch]")), Path(__file__).with_suffix(".c")]

    def make(scratch: Path) -> Path:
        for folder in folders:
            shutil.copytree(folder, scratch, dirs_exist_ok=True)
        shutil.copy(sources[-1], scratch)
        with working("Building the driver for this machine, once"):
            compile_c("-std=c99", "-O2", "-shared", "-fPIC", "-o", "device.so", *scratch.rglob("*.c"), cwd=scratch)
        return scratch / "device.so"

    return cached_file(cache_folder("simulators") / f"device-{content_key(sources, os.uname().machine)}.so", make)
