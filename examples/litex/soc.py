"""A LiteX system with a VexRiscv and a Karat core. It boots in Verilator, and its firmware runs the self-test."""

import contextlib
import logging
import shutil
import subprocess
import sys
from pathlib import Path

from litex.build.generic_platform import Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.soc.integration import export
from litex.soc.integration.common import get_mem_data
from litex.soc.integration.soc_core import SoCCore

import karat
import karat.litex
from karat._common.progress import working
from karat._tools.processes import scratch_folder
from karat._tools.programs import VERILATOR

HERE = Path(__file__).resolve().parent
STREAMS = (
    Subsignal(f"{way}_{name}", Pins(bits))
    for way in ("source", "sink")
    for name, bits in (("valid", 1), ("ready", 1), ("data", 8))
)
PINS = [("sys_clk", 0, Pins(1)), ("serial", 0, *STREAMS)]


def build_system(folder: Path) -> SoCCore:
    platform = SimPlatform("SIM", PINS)
    soc = SoCCore(platform, 1e6, cpu_variant="lite", integrated_rom_size=0x10000, uart_name="sim", with_timer=False)
    soc.crg = CRG(platform.request("sys_clk"))

    karat.litex.add_core(soc, "mini", folder / "karat", bits=256, operations="x25519,ecdsa_verify")

    soc.finalize()
    write_headers(soc, folder / "generated")
    soc.init_rom("rom", get_mem_data(str(build_firmware(folder)), endianness="little"))
    platform.get_verilog(soc, name="soc", regular_comb=False).write(str(folder / "soc.v"))
    return soc


def write_headers(soc: SoCCore, folder: Path) -> None:
    """LiteX's Builder would do this too, but it also builds the BIOS, which needs a RISC-V toolchain."""
    folder.mkdir()
    (folder / "regions.ld").write_text(export.get_linker_regions(soc.mem_regions))
    (folder / "mem.h").write_text(export.get_mem_header(soc.mem_regions))
    (folder / "soc.h").write_text(export.get_soc_header(soc.constants))
    (folder / "csr.h").write_text(export.get_csr_header(soc.csr_regions, soc.constants, soc.mem_regions["csr"].origin))


def build_firmware(folder: Path) -> Path:
    software = Path(sys.modules["litex"].__path__[0], "soc/software")
    settings = f"ZIG={sys.executable} -m ziglang", f"LITEX={software}", f"VPATH={HERE}"
    with working("Building the firmware"):
        subprocess.run(["make", "-s", "-j2", "-f", HERE / "firmware.mk", *settings], cwd=folder, check=True)
    return folder / "firmware.bin"


def main() -> None:
    logging.disable(logging.INFO)
    with scratch_folder() as folder, contextlib.chdir(folder):
        soc = build_system(folder)
        sources = [shutil.copy(HERE / "bench.sv", folder), "soc.v", *(source[0] for source in soc.platform.sources)]
        with working("Building the system's simulator"):
            options = "--binary", "-O3", "-j", "0", "-Wno-fatal", "-Wno-lint", "--timescale", "1ns/1ns"
            VERILATOR.run(*options, "--top-module", "bench", *sources, cwd=folder)
        subprocess.run(["obj_dir/Vbench", "+verilator+quiet"], check=True)


if __name__ == "__main__":
    try:
        main()
    except (karat.KaratError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
