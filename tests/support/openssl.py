"""Releases of OpenSSL from conda-forge, and the provider under the sanitisers in each."""

import json
import shutil
import subprocess
from functools import cache

from karat._common.templates import render
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import Tool, c_compiler, compile_c
from support import ROOT
from support.compiler import SANITISERS, WARNINGS
from support.integrations import troubled

VERSIONS = "3.0", "4.0"


@cache
def home_of(version):
    return Tool("OpenSSL", "openssl", version, "version", (f"openssl={version}",)).installed().parents[1]


@cache
def sanitised_provider(version):
    makefile = ROOT / "integrations/openssl/Makefile"
    sources = sorted(path for each in ("driver", "integrations") for path in (ROOT / each).rglob("*.[ch]"))
    flags, (tool, compiler) = " ".join((*SANITISERS, *WARNINGS)), c_compiler()

    def make(scratch):
        (scratch / "karat").symlink_to(ROOT)
        settings = f"CC={compiler}", f"CFLAGS={flags}", f"OPENSSL={home_of(version)}"
        tool.run("-f", "karat" / makefile.relative_to(ROOT), *settings, cwd=scratch, program="make")
        return scratch / "karat.so"

    return cached_file(cache_folder("tests") / f"provider-{content_key([makefile, *sources], flags, version)}", make)


class OpenSsl:
    """Runs the stock command in a folder, on a provider of its own there."""

    def __init__(self, version, core, folder):
        self.folder, self.home, self.version = folder, home_of(version), version
        self.environment = troubled(core, provider := folder / "provider")
        module = shutil.copy(sanitised_provider(version), provider / "karat.so")
        (provider / "openssl.cnf").write_text(render("software/openssl.cnf", module=module))
        self.environment["OPENSSL_CONF"] = str(provider / "openssl.cnf")
        self.runtime = compile_c("-print-file-name=libasan.so", cwd=folder).strip()
        self.jobs = []
        """The operations in the trace of the last command."""

    def run(self, command, **more):
        environment = self.environment | {"LD_PRELOAD": self.runtime, "KARAT_TRACE": "1"} | more
        arguments = self.home / "bin/openssl", *command.split()
        done = subprocess.run(
            arguments, cwd=self.folder, env=environment, capture_output=True, stdin=subprocess.DEVNULL, timeout=300
        )
        lines = done.stderr.decode().splitlines()
        self.jobs = [json.loads(line)["op"] for line in lines if line.startswith('{"op"')]
        done.stderr = "\n".join(line for line in lines if not line.startswith('{"op"'))
        assert "Sanitizer" not in done.stderr, done.stderr
        assert "runtime error" not in done.stderr, done.stderr
        return done

    def __call__(self, command, **more):
        done = self.run(command, **more)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refuses(self, command, **more):
        done = self.run(command, **more)
        assert done.returncode == 1, (command, more, done.returncode, done.stderr)
        return done.stdout.decode() + done.stderr
