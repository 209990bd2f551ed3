"""The entry point of every command. It sets up signals before any slow import, so Ctrl-C prints no traceback."""

import os
import signal
import sys

_ENDINGS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def main() -> None:
    # Leave ignored signals ignored, as they are under nohup or in a shell's background job.
    endings = [ending for ending in _ENDINGS if signal.getsignal(ending) != signal.SIG_IGN]

    def on_endings(*, unwind: bool) -> None:
        leave = sys.exit if unwind else os._exit
        for ending in endings:
            signal.signal(ending, lambda number, _: leave(128 + number))

    # During the imports, exit at once: an exception raised inside one may surface as a different error, and there is
    # nothing to clean up yet.
    on_endings(unwind=False)
    from karat._cli.running import run_command

    try:
        # From here on, exit by an exception, so that unfinished files are removed and running tools are stopped.
        on_endings(unwind=True)
        run_command()
    finally:
        on_endings(unwind=False)
