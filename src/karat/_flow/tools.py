"""Finds Verilator, Yosys and Icarus, and installs them from conda-forge where they are missing or too old."""

import asyncio
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from karat._errors import ToolError
from karat._flow.cache import cache_folder, locked
from karat._progress import working


@dataclass(frozen=True)
class Tool:
    title: str
    command: str
    version: str
    """What is installed, and the oldest that is taken from PATH."""
    version_flag: str
    packages: tuple[str, ...]

    @property
    def home(self) -> Path:
        return cache_folder("tools") / f"{self.command}-{self.version}"

    def path(self) -> Path:
        """The tool's program, which is installed first if need be."""
        found = shutil.which(self.command)
        if found and self._is_new_enough(found):
            return Path(found)
        finished = self.home / "installed"
        if not finished.exists():
            with locked(self.home):
                if not finished.exists():
                    self._install()
                    finished.touch()
        return self.home / "bin" / self.command

    def run(self, *arguments: str | Path, cwd: Path, program: str | None = None) -> str:
        """Runs the tool, or another program with the tool's folder first on PATH, and gives what it prints."""
        path = self.path()
        search = f"{path.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        # Our own make must not take part in the jobs, or take the variables, of one that started us.
        environment = {key: value for key, value in os.environ.items() if key not in ("MAKEFLAGS", "MFLAGS")}
        if path.is_relative_to(self.home):
            environment.pop("VERILATOR_ROOT", None)
        done = subprocess.run(
            [program or path, *arguments],
            cwd=cwd,
            env=environment | {"PATH": search},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise self._failure(done.stdout)
        return done.stdout

    def _failure(self, output: str) -> ToolError:
        log = cache_folder("logs") / f"{self.command}-{os.getpid()}.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(output, encoding="utf-8")
        first = next((line for line in output.splitlines() if re.search(r"\berror", line, re.I)), "no message")
        return ToolError(f"{self.title} failed ({first.strip()[:200]}); see {log}")

    def _is_new_enough(self, program: str) -> bool:
        try:
            output = subprocess.run([program, self.version_flag], capture_output=True, timeout=60).stdout
        except (OSError, subprocess.TimeoutExpired):
            return False
        found = re.search(rb"(\d+)\.(\d+)", output)
        return bool(found and tuple(map(int, found.groups())) >= tuple(map(int, self.version.split("."))))

    def _install(self) -> None:
        # The packages hold their own path, so they are installed in place; only the mark that follows makes them count.
        shutil.rmtree(self.home, ignore_errors=True)
        try:
            with working(f"Installing {self.title} {self.version} from conda-forge in {self.home}, once"):
                asyncio.run(_install_packages(self.packages, self.home))
        except Exception as error:  # The installer's errors share no other base.
            reason = (str(error).strip().splitlines() or [type(error).__name__])[0][:160]
            raise ToolError(
                f"cannot install {self.title} ({reason}); check the network, or put version {self.version} "
                "or later on PATH"
            ) from None


async def _install_packages(packages: tuple[str, ...], prefix: Path) -> None:
    import rattler

    downloads = cache_folder("downloads")
    records = await rattler.solve(
        [os.environ.get("KARAT_CHANNEL") or "conda-forge"],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


# Verilator's package brings its C++ compiler. Writing waves as FST needs the two compression libraries.
VERILATOR = Tool("Verilator", "verilator", "5.052", "--version", ("verilator=5.052", "zlib", "lz4-c"))
YOSYS = Tool("Yosys", "yosys", "0.69", "-V", ("yosys=0.69",))
ICARUS = Tool("Icarus Verilog", "iverilog", "13.0", "-V", ("iverilog=13",))
