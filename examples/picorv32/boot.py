"""The vendor's side of boot.c: makes keys and signs images with imgtool, spoils some, and boots each."""

import random
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from system import HERE, build_firmware, build_system, compiled, run, write_memory

import karat
from karat._tools.processes import scratch_folder

VERIFIER = HERE.parents[1] / "integrations/mcuboot"
OPERATIONS = "ecdsa_verify", "ed25519_verify", "hash"
KEY_TYPES = {"p256": "ecdsa-p256", "ed25519": "ed25519"}
FLASH_BYTES, HEADER_BYTES, LARGE, SMALL = 288 * 1024, 512, 256 * 1024, 2048
AUTHENTIC, GREETING = "authentic", "The application runs."


def imgtool(folder: Path, *arguments: str) -> None:
    run(sys.executable, "-m", "imgtool.main", *arguments, folder=folder, output=subprocess.DEVNULL)


def new_key(folder: Path, name: str, key_type: str) -> bytes:
    imgtool(folder, "keygen", "-k", f"{name}.pem", "-t", key_type)
    imgtool(folder, "getpub", "-k", f"{name}.pem", "-e", "raw", "-o", f"{name}.der")
    return (folder / f"{name}.der").read_bytes()


def signed(folder: Path, key: str, application: bytes, size: int) -> bytes:
    (folder / "payload.bin").write_bytes(application + random.randbytes(size - len(application)))
    layout = "--header-size", str(HEADER_BYTES), "--pad-header", "--slot-size", str(FLASH_BYTES)
    imgtool(folder, "sign", "-k", f"{key}.pem", "--version", "1.0.0", *layout, "payload.bin", "signed.bin")
    return (folder / "signed.bin").read_bytes()


def with_number(image: bytes, at: int, change: int) -> bytes:
    """Adds to the number of two bytes at this place."""
    number = (int.from_bytes(image[at : at + 2], "little") + change) % 2**16
    return image[:at] + number.to_bytes(2, "little") + image[at + 2 :]


def cases(folder: Path, application: bytes) -> Iterator[tuple[str, bytes, str]]:
    """Each has a title, an image, and the verdict that it must get."""
    for key in KEY_TYPES:
        yield f"{key}, 256 KB", signed(folder, key, application, LARGE), AUTHENTIC
    for key, key_type in KEY_TYPES.items():
        image, trailer_length = signed(folder, key, application, SMALL), HEADER_BYTES + SMALL + 2
        new_key(folder, f"other-{key}", key_type)
        yield f"{key}, a changed payload", with_number(image, HEADER_BYTES + 1000, 1), "changed since it was signed"
        yield f"{key}, a changed signature", with_number(image, len(image) - 20, 1), "its signature does not hold"
        yield f"{key}, a wrong key", signed(folder, f"other-{key}", application, SMALL), "not signed by a trusted key"
        yield f"{key}, a cut trailer", image[: trailer_length + 50], "malformed"
        yield f"{key}, an overlong trailer", with_number(image, trailer_length, 4), "malformed"


def main() -> None:
    print("A PicoRV32 that boots through a protected mini, which only verifies", flush=True)
    with scratch_folder() as folder:
        karat.export("mini", folder, protected=True, operations=OPERATIONS, bits=256, bus="wishbone", name="ecc")
        keys = {f"{key}_key": new_key(folder, key, key_type) for key, key_type in KEY_TYPES.items()}
        size = build_firmware(folder, keys, HERE / "boot.c", VERIFIER / "karat_image.c", f"-I{VERIFIER}")
        print(f"  the boot loader has {size:,} bytes", flush=True)
        system = build_system(folder, has_recorder=False)

        def boot(number: int, case: tuple[str, bytes, str]) -> str:
            title, image, expected = case
            write_memory(folder / f"{number}.hex", image.ljust(FLASH_BYTES, b"\xff"))
            options = "+verilator+quiet", f"+flash={number}.hex"
            output = run(system, *options, folder=folder, output=subprocess.PIPE)
            found = re.match(r"(.*), after (\d+) cycles", output)
            if not found or found[1] != expected or (GREETING in output) != (expected == AUTHENTIC):
                raise karat.CoreError(f"{title}: the verdict should be '{expected}', but the console has {output!r}")
            return f"  {title}: {expected}, {int(found[2]):,} cycles after reset"

        tried = list(cases(folder, compiled(folder, HERE / "application.S")))
        with ThreadPoolExecutor(2) as pool:
            for line in pool.map(boot, range(len(tried)), tried):
                print(line, flush=True)
