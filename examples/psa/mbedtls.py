"""Builds a real Mbed TLS with Karat's driver in it, and programs on that, all under the sanitisers."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import karat
from karat._common.progress import working
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import c_compiler, compile_c

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = [ROOT / each for each in ("driver", "integrations/broker", "integrations/psa", "integrations/psa/mbedtls")]
# This release of Debian has Mbed TLS 3.6.
SUITE = "trixie"
INSTEAD = "set MBEDTLS to a release archive of Mbed TLS 3.6"
FLAGS = (
    *("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
    *("-DMBEDTLS_PSA_CRYPTO_BUILTIN_KEYS", "-DMBEDTLS_THREADING_C", "-DMBEDTLS_THREADING_PTHREAD"),
)


def apt(*arguments: str, folder: Path) -> str:
    done = subprocess.run(["apt-get", *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise karat.ToolError(f"cannot fetch Mbed TLS ({cause}); {INSTEAD}")
    return done.stdout


def fetch(scratch: Path) -> Path:
    """Takes Debian's source package from the system's mirror. It needs no root, and leaves the system's lists alone."""
    if not shutil.which("apt-get"):
        raise karat.ToolError(f"fetching Mbed TLS needs Debian's apt; {INSTEAD}")
    mirrors = apt("indextargets", "--no-release-info", "--format", "$(REPO_URI)", folder=scratch).split()
    mirror = next((each for each in mirrors if each.endswith("/debian/")), None)
    if not mirror:
        raise karat.ToolError(f"apt knows no mirror of Debian; {INSTEAD}")
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (scratch / "sources.list").write_text(f"deb-src [signed-by={keys}] {mirror} {SUITE} main\n")
    (scratch / "lists/partial").mkdir(parents=True)
    places = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "State::Lists": "lists", "Cache": "cache"}
    private = [f"-oDir::{name}={scratch / place}" for name, place in places.items()]
    with working("Fetching the sources of Mbed TLS, once"):
        apt(*private, "update", folder=scratch)
        apt(*private, "source", "--tar-only", "mbedtls", folder=scratch)
    return next(scratch.glob("mbedtls_*.orig.tar.*"))


def library() -> Path:
    """An archive of the headers and libmbedcrypto.a."""
    given = os.environ.get("MBEDTLS")
    if given and not (Path(given).is_file() and tarfile.is_tarfile(given)):
        raise karat.InputError("MBEDTLS must name a release archive of Mbed TLS 3.6")
    sources = Path(given) if given else cached_file(cache_folder("downloads") / f"mbedtls-{SUITE}", fetch)
    ours = sorted(path for each in FOLDERS for path in each.glob("*") if path.suffix in (".h", ".py"))
    tool, compiler = c_compiler()

    def make(scratch: Path) -> Path:
        with working("Building Mbed TLS, once"):
            with tarfile.open(sources) as archive:
                archive.extractall(scratch, filter="data")
            [tree] = scratch.iterdir()
            subprocess.run([sys.executable, FOLDERS[-1] / "add_driver.py", tree], check=True)
            for header in ours:
                shutil.copy(header, tree / "library")
            settings = f"CC={compiler}", f"CFLAGS={' '.join(FLAGS)}", "GEN_FILES="
            tool.run(f"-j{os.cpu_count()}", "libmbedcrypto.a", *settings, cwd=tree / "library", program="make")
        with tarfile.open(scratch / "built.tar", "w") as built:
            built.add(tree / "include", "include")
            built.add(tree / "library/libmbedcrypto.a", "libmbedcrypto.a")
        return scratch / "built.tar"

    return cached_file(cache_folder("simulators") / f"mbedtls-{content_key([sources, *ours], FLAGS, compiler)}", make)


def build_program(folder: Path, *arguments: str | Path) -> Path:
    """`arguments` are the program's own sources and libraries."""
    with tarfile.open(library()) as built:
        built.extractall(folder, filter="data")
    sources = [path for each in FOLDERS for path in each.glob("*.c")] + [*FOLDERS[0].glob("generated/*.c")]
    headers = "-isystem", "include", *(f"-I{each}" for each in (*FOLDERS, ROOT / "integrations/simulator"))
    warnings = "-std=gnu99", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"
    with working("Building the program"):
        compile_c(
            *FLAGS,
            *warnings,
            *headers,
            *sources,
            *arguments,
            "libmbedcrypto.a",
            "-pthread",
            "-o",
            "program",
            cwd=folder,
        )
    return folder / "program"
