"""Builds firmware for the PicoRV32, and the simulator of system.sv around an exported core."""

import shutil
import subprocess
import sys
from pathlib import Path

import pythondata_cpu_picorv32

from karat._common.progress import working
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.processes import process_group
from karat._tools.programs import VERILATOR

HERE = Path(__file__).resolve().parent
PROCESSOR = Path(pythondata_cpu_picorv32.data_location, "picorv32.v")


def run(*command: str | Path, folder: Path, output: int | None = None) -> str:
    with process_group() as group:
        return subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, text=True, check=True, process_group=group
        ).stdout


def compiled(folder: Path, *arguments: str | Path) -> bytes:
    """`arguments` are the sources, and any further options."""
    zig = sys.executable, "-m", "ziglang"
    target = "-target", "riscv32-freestanding", "-mcpu=generic_rv32+zmmul", "-ffreestanding", "-nostdlib"
    options = "-std=c99", "-Os", "-Wall", "-Wextra", "-Werror", "-I.", "-Idriver", "-T", HERE / "firmware.ld"
    unused = "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"
    run(*zig, "cc", *target, *options, *unused, *arguments, "-o", "program.elf", folder=folder)
    run(*zig, "objcopy", "-O", "binary", "program.elf", "program.bin", folder=folder)
    return (folder / "program.bin").read_bytes()


def write_memory(path: Path, content: bytes) -> None:
    words = (int.from_bytes(content[at : at + 4], "little") for at in range(0, len(content), 4))
    path.write_text("".join(f"{word:08x}\n" for word in words))


def build_firmware(folder: Path, inputs: dict[str, bytes], *arguments: str | Path) -> int:
    """Returns its size. Each input becomes an array in inputs.h."""
    arrays = (f"static const uint8_t {name}[] = {{{str(list(data))[1:-1]}}};\n" for name, data in inputs.items())
    (folder / "inputs.h").write_text("".join(arrays))
    with working("Building the firmware"):
        image = compiled(folder, HERE / "start.S", HERE / "board.c", *arguments, *sorted(folder.glob("driver/**/*.c")))
    write_memory(folder / "firmware.hex", image)
    return len(image)


def build_system(folder: Path, has_recorder: bool = True) -> Path:
    """The recorder knows only the wide cores."""
    sources = [PROCESSOR, HERE / "system.sv", HERE / "recorder.sv"]
    sources += [folder / name for name in (folder / "files.f").read_text().split()]
    options = ["--binary", "--top-module", "system", "-Wno-fatal", *["-DNO_RECORDER"] * (not has_recorder)]
    options += "-O3", "--expand-limit", "4", "-MAKEFLAGS", "OPT_FAST=-O3"

    def make(scratch: Path) -> Path:
        names = [Path(shutil.copy(source, scratch)).name for source in sources]
        with working("Building the system's simulator, once"):
            VERILATOR.run(*options, "-j", "0", *names, cwd=scratch)
        return scratch / "obj_dir/Vsystem"

    key = content_key(sources, options, VERILATOR.version)
    return cached_file(cache_folder("simulators") / f"picorv32-{key}", make)
