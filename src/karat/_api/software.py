"""Writes a simulated core for C programs, and an OpenSSL provider on it."""

from os import PathLike
from pathlib import Path

from karat._common.data import DATA
from karat._common.errors import InputError, ToolError
from karat._common.progress import working
from karat._common.templates import render
from karat._export.companions import c_files
from karat._export.folder import write_folder
from karat._sim.build import simulator_of
from karat._spec.build import Build, OperationNames
from karat._tools.processes import scratch_folder
from karat._tools.programs import c_compiler

_LIBRARY, _PROVIDER, _STATE = "libkarat_simulator.so", "karat.so", "slots.state"
_PROVIDER_SOURCES = "driver", *(f"integrations/{each}" for each in ("openssl", "broker", "link", "simulator"))
_MAKEFILE = "integrations/openssl/Makefile"


def simulator(
    core: str,
    folder: str | PathLike[str],
    *,
    protected: bool = False,
    operations: OperationNames = None,
    bits: int | None = None,
) -> Path:
    """Writes a library for this machine with the core and the driver, its headers and an example, and gives its path.

    The folder is treated as by `export`.
    """
    build = Build.of(core, protected, operations, bits=bits)
    copied = "driver/karat.h", "integrations/simulator/karat_simulator.h", "integrations/simulator/example.c", "LICENSE"
    files: dict[str, str | bytes] = {Path(file).name: (DATA / file).read_bytes() for file in copied}
    files["generated/karat_registers.h"] = (DATA / "driver/generated/karat_registers.h").read_bytes()
    files["README.md"] = render("software/simulator.md", title=build.title)
    write_folder(folder, files, only_checks=True)
    _write_with_core(Path(folder), build, files)
    return Path(folder, _LIBRARY)


def provider(
    core: str,
    folder: str | PathLike[str],
    *,
    protected: bool = False,
    operations: OperationNames = None,
    bits: int | None = None,
    openssl: str | PathLike[str] | None = None,
) -> Path:
    """Writes an OpenSSL provider on that simulated core, with its sources and a configuration, and gives its path.

    It needs OpenSSL's headers: the system's, or those of the installation in the folder `openssl`. The folder is
    treated as by `export`.
    """
    build = Build.of(core, protected, operations, bits=bits)
    path = Path(folder, _PROVIDER)
    if openssl is not None and not Path(openssl, "include/openssl/core_dispatch.h").is_file():
        raise InputError(f"{openssl} has no OpenSSL 3 or later: it lacks include/openssl/core_dispatch.h")
    sources = {file: text for each in _PROVIDER_SOURCES for file, text in c_files(each).items()}
    sources[_MAKEFILE] = (DATA / _MAKEFILE).read_text(encoding="utf-8")
    files: dict[str, str | bytes] = {f"source/{file}": text for file, text in sources.items()}
    files |= {
        "LICENSE": (DATA / "LICENSE").read_bytes(),
        "README.md": render("software/provider.md", title=build.title),
        "openssl.cnf": render("software/openssl.cnf", module=_quoted(path.absolute())),
    }
    write_folder(folder, files, only_checks=True)
    _write_with_core(Path(folder), build, files | {_PROVIDER: _compiled(sources, openssl)})
    return path


def _write_with_core(folder: Path, build: Build, files: dict[str, str | bytes]) -> None:
    library, old = simulator_of(build).read_bytes(), folder / _LIBRARY
    if (folder / _STATE).exists() and not (old.is_file() and old.read_bytes() == library):
        raise InputError(f"{folder / _STATE} has the keys of another core; delete it, or choose another folder")
    write_folder(folder, files | {_LIBRARY: library})


def _compiled(sources: dict[str, str], openssl: str | PathLike[str] | None) -> bytes:
    with scratch_folder() as scratch, working("Building the provider"):
        write_folder(scratch, sources)
        if openssl is not None:
            (scratch / "openssl").symlink_to(Path(openssl).absolute())
        tool, compiler = c_compiler()
        settings = f"CC={compiler}", f"OPENSSL={'openssl' * (openssl is not None)}"
        try:
            tool.run("-f", _MAKEFILE, *settings, cwd=scratch, program="make")
        except ToolError as error:
            if "openssl/" not in str(error):
                raise
            raise ToolError("the provider needs OpenSSL's headers; install libssl-dev, or use --openssl") from None
        return (scratch / _PROVIDER).read_bytes()


def _quoted(path: Path) -> str:
    """As a value in OpenSSL's configuration."""
    return '"' + str(path).replace("\\", "\\\\").replace('"', '\\"') + '"'
