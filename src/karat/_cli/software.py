"""`karat simulator` and `karat provider`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

import karat
from karat._cli.options import Bits, CoreName, Folder, Operations, Protected


def simulator(
    core: CoreName, output: Folder, protected: Protected = False, operations: Operations = None, bits: Bits = None
) -> None:
    """Write a C library that gives firmware a simulated core."""
    library = karat.simulator(core, output, protected=protected, operations=operations, bits=bits)
    print(f"Wrote {library} and its headers. To try it, in that folder:", file=sys.stderr)
    print("  cc example.c -L. -lkarat_simulator -Wl,-rpath,'$ORIGIN' -o example && ./example", file=sys.stderr)


def provider(
    core: CoreName,
    output: Folder,
    protected: Protected = False,
    operations: Operations = None,
    bits: Bits = None,
    openssl: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Build for the OpenSSL there, not the system's."),
    ] = None,
) -> None:
    """Write an OpenSSL provider on a simulated core."""
    module = karat.provider(core, output, protected=protected, operations=operations, bits=bits, openssl=openssl)
    print(f"Wrote {module}. To use it:", file=sys.stderr)
    print(f"  export OPENSSL_CONF={shlex.quote(str(output.absolute() / 'openssl.cnf'))}", file=sys.stderr)
    print("  openssl list -providers -verbose", file=sys.stderr)
