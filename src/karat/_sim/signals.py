"""Keeps Ctrl-C out of the driver's callbacks.

ctypes drops an exception that is raised on the way into a callback, and the driver then gets an undefined value.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType


class _State(threading.local):
    def __init__(self) -> None:
        self.holding = False
        self.held: list[Callable[[], object]] = []


_state = _State()


@contextmanager
def signals_held() -> Iterator[None]:
    """Runs Python's handlers of SIGINT, SIGTERM and SIGHUP only after the block, or within `signals_passed`."""

    def holder(handler: Callable[[int, FrameType | None], object]) -> Callable[[int, FrameType | None], None]:
        def hold(number: int, frame: FrameType | None) -> None:
            _state.held.append(lambda: handler(number, frame))
            _deliver()

        return hold

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
                if callable(handler := signal.getsignal(number)):
                    stack.callback(signal.signal, number, handler)
                    signal.signal(number, holder(handler))
        with _holding(True):
            yield


@contextmanager
def signals_passed() -> Iterator[None]:
    """Lets signal handlers run within the block. Use it in a callback only where every exception is caught.

    It keeps Ctrl-C working while the callback blocks.
    """
    with _holding(False):
        yield


@contextmanager
def _holding(holding: bool) -> Iterator[None]:
    before = _state.holding
    try:
        _state.holding = holding
        _deliver()
        yield
    finally:
        _state.holding = before
        _deliver()


def _deliver() -> None:
    while _state.held and not _state.holding:
        _state.held.pop(0)()
