"""Exports a core, builds the system around it and its firmware, and runs them. `make example` calls this.

Its arguments are the examples: curve448 runs firmware.c, a Weierstrass core first_verdict.c, identity runs identity.c
on weierstrass256, and boot runs boot.c on a part of mini.
"""

import hashlib
import os
import subprocess
import sys

import boot
import identity
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from system import HERE, build_firmware, build_system, run

import karat
from karat._tools.processes import scratch_folder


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


def main(examples: list[str]) -> None:
    if not examples or not set(examples) <= {*FIRMWARES, "boot"}:
        raise karat.InputError(f"name one or more of these examples: {', '.join(FIRMWARES)}, boot")
    for example in examples:
        if example == "boot":
            boot.main()
            continue
        program, inputs = FIRMWARES[example]
        core = "weierstrass256" if example == "identity" else example
        print(f"A PicoRV32 with the {core} core", flush=True)
        with scratch_folder() as folder:
            karat.export(core, folder, bus="wishbone", name="ecc")
            build_firmware(folder, inputs(), HERE / program)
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
