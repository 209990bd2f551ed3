"""Messages and their options, as the C driver takes them."""

import ctypes
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import BinaryIO, cast

from karat._common.files import as_stream
from karat._sim.signals import signals_passed

_Read = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint64, c_void_p, c_size_t)


class _Message(ctypes.Structure):
    _fields_ = ("read", _Read), ("context", c_void_p)


class _EddsaOptions(ctypes.Structure):
    _fields_ = ("context", c_char_p), ("context_size", c_size_t), ("prehash", c_bool), ("by_ladder", c_bool)


def eddsa_options(context: bytes, prehash: bool, by_ladder: bool) -> object:
    return ctypes.pointer(_EddsaOptions(context, len(context), prehash, by_ladder))


@contextmanager
def streamed(message: bytes | BinaryIO, rereads: bool) -> Iterator[_Message]:
    """Wraps a message as a karat_message. If `rereads` is set, a pipe is first copied to a temporary file."""
    failures: list[BaseException] = []
    with ExitStack() as stack:
        stream = as_stream(message)
        if rereads and not stream.seekable():
            pipe, stream = stream, cast(BinaryIO, stack.enter_context(tempfile.TemporaryFile()))
            shutil.copyfileobj(pipe, stream)
            stream.seek(0)
        start = stream.tell() if rereads else 0

        def read(_: int, offset: int, buffer: int, size: int) -> int:
            # An exception cannot pass through C. Keep it, return -1 so that the driver aborts the job, and raise it
            # later.
            try:
                chunk = b""
                with signals_passed():
                    if rereads and offset == 0:
                        stream.seek(start)
                    while len(chunk) < size and (more := stream.read(size - len(chunk))):
                        chunk += more
                ctypes.memmove(buffer, chunk, min(len(chunk), size))
                return len(chunk)
            except BaseException as error:
                failures.append(error)
                return -1

        try:
            yield _Message(_Read(read), None)
        finally:
            if failures:
                raise failures[0] from None
