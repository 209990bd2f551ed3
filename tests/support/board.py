"""A board's design in Verilator, behind a pseudo-terminal."""

import os
import select
import shutil
import subprocess
import threading
import tty
from contextlib import contextmanager

from karat._board import flow
from karat._board.boards import BOARDS
from karat._board.design import TOP
from karat._spec.build import Build
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import VERILATOR
from support import ROOT
from support.netlists import as_verilog, cell_models

HARNESS = ROOT / "tests/board/board.cpp", ROOT / "tests/board/plls.v"


def system_of(board, core, mhz=None, **options):
    return flow.first_system(BOARDS[board], Build.of(core, **options), mhz)


def small_system():
    return system_of("icebreaker", "mini", bits=256, operations="x25519,point_mul,ecdsa_verify")


def simulator_of(sources):
    """`sources` has the text of each file, in order."""

    def make(scratch):
        for file, text in sources.items():
            (scratch / file).write_text(text)
        files = *sources, *(shutil.copy(path, scratch) for path in HARNESS)
        options = "--cc", "--exe", "--build", "-j", "2", "-O3", "--no-timing", "-Wno-fatal", "-Wno-lint", "--prefix"
        VERILATOR.run(
            *options,
            "Vboard",
            "--top",
            TOP,
            "--timescale",
            "1ns/1ns",
            "-MAKEFLAGS",
            "OPT_FAST=-O2",
            *files,
            cwd=scratch,
        )
        return scratch / "obj_dir/Vboard"

    return cached_file(cache_folder("simulators") / f"board-{content_key(HARNESS, sources, VERILATOR.version)}", make)


def rtl_of(system):
    return {file: text for file, text in system.files.items() if file.endswith((".sv", ".v"))}


def netlist_of(system, folder):
    return {"cells.v": cell_models("ice40"), "netlist.v": as_verilog(flow.netlist_of(system), TOP, folder)}


@contextmanager
def terminal():
    """Gives the descriptor of its far end, and the path that a host opens."""
    far, near = os.openpty()
    tty.setraw(near)
    try:
        yield far, os.ttyname(near)
    finally:
        os.close(far)
        os.close(near)


@contextmanager
def running(system, sources):
    """Gives the serial port once the power-on test has ended, and whether that passed."""
    arguments = system.clock.mhz, int(system.board.button_is_low)
    with (
        terminal() as (far, path),
        subprocess.Popen([simulator_of(sources), *map(str, arguments)], stdin=far, stdout=subprocess.PIPE) as board,
    ):
        watchdog = threading.Timer(600, board.kill)
        watchdog.start()
        try:
            lights = ([int(level) != system.board.leds_are_low for level in line.split()] for line in board.stdout)
            passed, failed = next(shining for shining in lights if any(shining))
            watchdog.cancel()
            assert passed != failed
            yield path, passed
        finally:
            watchdog.cancel()
            board.kill()


@contextmanager
def relayed(path, to_board=lambda _, byte: byte, to_host=lambda _, byte: byte):
    """Gives another port for the board. Each function takes a byte's number and that byte, and gives what passes."""
    board, has_ended = os.open(path, os.O_RDWR | os.O_NOCTTY), threading.Event()
    with terminal() as (host, relayed_path):
        ways, counts = {host: (board, to_board), board: (host, to_host)}, {host: 0, board: 0}

        def relay():
            while not has_ended.is_set():
                for source in select.select(list(ways), [], [], 0.05)[0]:
                    (sink, passing), data = ways[source], os.read(source, 4096)
                    for i in range(len(data)):
                        os.write(sink, passing(counts[source] + i, data[i : i + 1]))
                    counts[source] += len(data)

        (thread := threading.Thread(target=relay)).start()
        try:
            yield relayed_path
        finally:
            has_ended.set()
            thread.join()
            os.close(board)
