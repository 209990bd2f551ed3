"""Runs a campaign in chunks on all processors, and shows its progress. Cached chunks let a stopped run resume."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from karat._tools.cache import cache_folder, cached_file, content_key

Advance = Callable[[], None]

# Part of each chunk's cache key. Raise it when a change to the code makes the same settings give another chunk.
_METHOD_VERSION = 2
_SECONDS_BETWEEN_LINES = 30


@dataclass(frozen=True)
class Chunk:
    """`size` traces or trials that run together. `series` and `number` seed their random choices."""

    series: str
    number: int
    size: int


def chunks_of(series: str, total: int, size: int) -> list[Chunk]:
    return [Chunk(series, number, min(size, total - first)) for number, first in enumerate(range(0, total, size))]


def run_chunks(
    title: str, chunks: Sequence[Chunk], work: Callable[[Chunk, Advance], bytes], cache_settings: object = None
) -> Iterator[tuple[Chunk, bytes]]:
    """Runs `work` on each chunk in a pool of threads, and yields the results in the order in which they finish.

    `work` must call its second argument after each trace or trial. That moves the progress bar, and raises an error
    if the run was stopped. Results are cached if `cache_settings` is given, which must then hold everything that they
    depend on besides the chunk.
    """
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    progress = Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
    total = sum(chunk.size for chunk in chunks)
    task, stopped = progress.add_task("", total=total), threading.Event()

    def advance() -> None:
        if stopped.is_set():
            raise CancelledError
        progress.advance(task)

    def run(chunk: Chunk) -> tuple[Chunk, bytes]:
        if cache_settings is None:
            return chunk, work(chunk, advance)

        def make(scratch: Path) -> Path:
            (scratch / "chunk").write_bytes(work(chunk, advance))
            return scratch / "chunk"

        entry = cache_folder("evidence") / content_key([], _METHOD_VERSION, cache_settings, chunk)
        if entry.is_file():
            progress.advance(task, chunk.size)
        return chunk, cached_file(entry, make).read_bytes()

    console.print(f"{title} ...")
    workers, waiting, reported = os.cpu_count() or 1, iter(chunks), time.monotonic()
    running: set[Future[tuple[Chunk, bytes]]] = set()
    with progress, ThreadPoolExecutor(workers) as pool:
        try:
            while running := running | {pool.submit(run, chunk) for chunk in islice(waiting, workers - len(running))}:
                finished, running = wait(running, _SECONDS_BETWEEN_LINES, FIRST_COMPLETED)
                yield from (future.result() for future in finished)
                if not console.is_terminal and time.monotonic() - reported >= _SECONDS_BETWEEN_LINES:
                    console.print(f"{progress.tasks[0].completed:,.0f} of {total:,}")
                    reported = time.monotonic()
        finally:
            stopped.set()
