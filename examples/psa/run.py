"""Runs main.c inside a real Mbed TLS, on a simulated fast256. `make try-psa` calls this."""

import subprocess
import sys
from pathlib import Path

from mbedtls import build_program

import karat
from karat._tools.processes import scratch_folder

if __name__ == "__main__":
    try:
        with scratch_folder() as folder:
            program = build_program(
                folder, Path(__file__).resolve().with_name("main.c"), karat.simulator("fast256", folder)
            )
            subprocess.run([program], check=True)
    except (karat.KaratError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
