"""Shows the progress of slow work on standard error."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, TypeVar

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

_LONG_FILE = 100_000
Item = TypeVar("Item")


@contextmanager
def working(task: str) -> Iterator[None]:
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    console.print(f"{task} ...")
    began = time.monotonic()
    columns = SpinnerColumn(), TextColumn("working"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        progress.add_task("")
        yield
    console.print(f"Done in {time.monotonic() - began:.0f} s.")


def counting(items: Iterable[Item], noun: str) -> Iterator[Item]:
    """Yields the items, and shows their count if standard error is a terminal and standard output is not."""
    console = Console(stderr=True)
    shown = console.is_terminal and not sys.stdout.isatty()
    columns = SpinnerColumn(), TextColumn(f"{{task.completed}} {noun}"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not shown) as progress:
        task = progress.add_task("", total=None)
        for item in items:
            yield item
            progress.advance(task)


@contextmanager
def reading(stream: BinaryIO, task: str) -> Iterator[BinaryIO]:
    """Shows on a terminal how far a long file has been read."""
    console = Console(stderr=True)
    size = os.fstat(stream.fileno()).st_size
    if size < _LONG_FILE or not console.is_terminal:
        yield stream
        return
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        yield progress.wrap_file(stream, size, description=task)
