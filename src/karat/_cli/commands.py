"""The list of commands."""

from typing import Annotated

import typer

import karat
from karat._cli import operations
from karat._cli.bench import bench
from karat._cli.board import board
from karat._cli.demo import run_demo, run_demo_on_board
from karat._cli.export import export
from karat._cli.faults import faults
from karat._cli.leakage import leakage
from karat._cli.multiplier import multiplier
from karat._cli.options import Device, Waves
from karat._cli.software import provider, simulator
from karat._cli.synth import synth

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _show_version(wanted: bool) -> None:
    if wanted:
        print("karat", karat.__version__)
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """Elliptic-curve hardware for FPGAs: simulate, export and measure the cores."""


@app.command()
def demo(waves: Waves = None, device: Device = None) -> None:
    """Run each operation on the RTL, and check it against OpenSSL."""
    if not (run_demo(waves) if device is None else run_demo_on_board(device, waves)):
        raise typer.Exit(1)


_ON_JOBS_AND_KEYS = operations.run, operations.derive, operations.pubkey, operations.sign, operations.verify
for command in *_ON_JOBS_AND_KEYS, export, board, simulator, provider, synth, multiplier, bench, leakage, faults:
    app.command()(command)
