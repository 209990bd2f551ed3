"""Exports a core, builds the system around it and its firmware, and runs them. `make example` calls this.

Its arguments are the examples: curve448 runs firmware.c, a Weierstrass core first_verdict.c, and identity runs
identity.c on weierstrass256.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import identity
import pythondata_cpu_picorv32
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256

import karat
from karat._common.progress import working
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.processes import process_group, scratch_folder
from karat._tools.programs import VERILATOR

HERE = Path(__file__).resolve().parent
PROCESSOR = Path(pythondata_cpu_picorv32.data_location, "picorv32.v")


def curve448_inputs() -> dict[str, bytes]:
    signer, ours, peer = Ed448PrivateKey.generate(), X448PrivateKey.generate(), X448PrivateKey.generate().public_key()
    message = os.urandom(600)
    return {
        "signing_secret": signer.private_bytes_raw(),
        "message": message,
        "expected_signature": signer.sign(message),
        "exchange_secret": ours.private_bytes_raw(),
        "peer_key": peer.public_bytes_raw(),
        "expected_shared": ours.exchange(peer),
    }


def p256_inputs() -> dict[str, bytes]:
    signer, image = ec.generate_private_key(ec.SECP256R1()), os.urandom(600)
    public = signer.public_key().public_numbers()
    r, s = decode_dss_signature(signer.sign(image, ec.ECDSA(SHA256())))
    integers = {"public_x": public.x, "public_y": public.y, "signature_r": r, "signature_s": s}
    return {name: value.to_bytes(32) for name, value in integers.items()} | {"digest": hashlib.sha256(image).digest()}


FIRMWARES = {"curve448": ("firmware.c", curve448_inputs), "identity": ("identity.c", identity.inputs)}
FIRMWARES |= {core: ("first_verdict.c", p256_inputs) for core in karat.CORES if core.startswith("weierstrass")}


def run(*command: str | Path, folder: Path, output: int | None = None) -> str:
    with process_group() as group:
        return subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, text=True, check=True, process_group=group
        ).stdout


def build_firmware(folder: Path, example: str) -> None:
    program, inputs = FIRMWARES[example]
    arrays = (f"static const uint8_t {name}[] = {{{str(list(data))[1:-1]}}};\n" for name, data in inputs().items())
    (folder / "inputs.h").write_text("".join(arrays))
    zig = sys.executable, "-m", "ziglang"
    target = "-target", "riscv32-freestanding", "-mcpu=generic_rv32+zmmul", "-ffreestanding", "-nostdlib"
    options = "-std=c99", "-Os", "-Wall", "-Wextra", "-Werror", "-I.", "-Idriver", "-T", HERE / "firmware.ld"
    unused = "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"
    sources = HERE / "start.S", HERE / "board.c", HERE / program, *sorted(folder.glob("driver/**/*.c"))
    with working("Building the firmware"):
        run(*zig, "cc", *target, *options, *unused, *sources, "-o", "firmware.elf", folder=folder)
        run(*zig, "objcopy", "-O", "binary", "firmware.elf", "firmware.bin", folder=folder)
    image = (folder / "firmware.bin").read_bytes()
    words = (int.from_bytes(image[at : at + 4], "little") for at in range(0, len(image), 4))
    (folder / "firmware.hex").write_text("".join(f"{word:08x}\n" for word in words))


def build_system(folder: Path) -> Path:
    sources = [PROCESSOR, HERE / "system.sv", HERE / "recorder.sv"]
    sources += [folder / name for name in (folder / "files.f").read_text().split()]
    options = (
        "--binary",
        "--top-module",
        "system",
        "-Wno-fatal",
        "-O3",
        "--expand-limit",
        "4",
        "-MAKEFLAGS",
        "OPT_FAST=-O3",
    )

    def make(scratch: Path) -> Path:
        names = [Path(shutil.copy(source, scratch)).name for source in sources]
        with working("Building the system's simulator, once"):
            VERILATOR.run(*options, "-j", "0", *names, cwd=scratch)
        return scratch / "obj_dir/Vsystem"

    key = content_key(sources, options, VERILATOR.version)
    return cached_file(cache_folder("simulators") / f"picorv32-{key}", make)


def main(examples: list[str]) -> None:
    if not examples or not set(examples) <= set(FIRMWARES):
        raise karat.InputError(f"name one or more of these examples: {', '.join(FIRMWARES)}")
    for example in examples:
        core = "weierstrass256" if example == "identity" else example
        print(f"A PicoRV32 with the {core} core", flush=True)
        with scratch_folder() as folder:
            karat.export(core, folder, bus="wishbone", name="ecc")
            build_firmware(folder, example)
            system = build_system(folder), "+verilator+quiet"
            if example == "identity":
                output = run(*system, "+entropy", "+record", folder=folder, output=subprocess.PIPE)
                print(*(line for line in output.splitlines() if line.endswith(": ok")), sep="\n")
                identity.check(folder, output)
            else:
                run(*system, folder=folder)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (karat.KaratError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
