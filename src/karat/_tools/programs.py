"""Finds Verilator, Yosys and Icarus, and installs them from conda-forge where they are missing or too old."""

import asyncio
import os
import re
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from karat._common.errors import ToolError
from karat._common.files import write_file
from karat._common.progress import working
from karat._tools.cache import cache_folder, locked
from karat._tools.processes import is_plain, process_group, scratch_folder

# A disk with fewer free bytes than this counts as full.
_NEARLY_FULL = 2**24


@dataclass(frozen=True)
class Tool:
    """An outside program, and the conda-forge packages that provide it."""

    title: str
    command: str
    version: str
    """The version that Karat installs, which is also the oldest that it accepts from PATH."""
    version_flag: str
    packages: tuple[str, ...]
    through_link: tuple[str, ...] = ()
    """The command to use if the tool cannot handle the path of its `{home}` folder, such as one with a space.

    `{link}` is a temporary symbolic link to that folder, with a path that the tool accepts.
    """

    @property
    def home(self) -> Path:
        return cache_folder("tools") / f"{self.command}-{self.version}"

    def path(self) -> Path:
        """Returns the path of the tool's program, and installs the tool first if it is missing."""
        found = shutil.which(self.command)
        if found and self._is_new_enough(found):
            return Path(found)
        return self.installed()

    def installed(self) -> Path:
        """As `path`, but always that of Karat's own installation, which has exactly this version."""
        finished = self.home / "installed"
        if not finished.exists():
            with locked(self.home):
                if not finished.exists():
                    self._install()
                    finished.touch()
        return self.home / "bin" / self.command

    def run(self, *arguments: str | Path, cwd: Path, program: str | None = None) -> str:
        """Runs the tool, or another program with the tool's folder first on PATH, and returns what it prints."""
        path = self.path()
        # If make started Karat, the make that builds a simulator must not inherit its job server or its variables.
        environment = {key: value for key, value in os.environ.items() if key not in ("MAKEFLAGS", "MFLAGS")}
        with scratch_folder() as scratch, process_group() as group:
            folder, command = path.parent, [str(path)]
            if path.is_relative_to(self.home):
                environment.pop("VERILATOR_ROOT", None)
                if (self.home / "bin/ccache").exists():
                    # Verilator's library and the driver are the same in every simulator, and a third of its build.
                    objects = str(cache_folder("objects"))
                    environment |= {"OBJCACHE": "ccache", "CCACHE_DIR": objects, "CCACHE_MAXSIZE": "200M"}
                    # This keeps out a model's precompiled headers, which are large enough to evict all the rest.
                    environment["CCACHE_SLOPPINESS"] = ""
                if not is_plain(self.home):
                    _escape_compiler_paths(self.home)
                    (link := scratch / "home").symlink_to(self.home)
                    folder, command = (
                        link / "bin",
                        [word.format(link=link, home=self.home) for word in self.through_link],
                    )
            search = f"{folder}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
            done = subprocess.run(
                [*([program] if program else command), *arguments],
                cwd=cwd,
                env=environment | {"PATH": search, "TMPDIR": str(scratch)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                process_group=group,
            )
            if done.returncode and _disk_is_full(scratch, done.stdout):
                raise ToolError(f"{self.title} ran out of space in {scratch.parent}; set TMPDIR to another folder")
        if done.returncode:
            raise self._failure(done.stdout, path)
        return done.stdout

    def _failure(self, output: str, path: Path) -> ToolError:
        first = next((line for line in output.splitlines() if re.search(r"\berror", line, re.I)), None)
        message = f"{self.title} failed ({first.strip()[:200] if first else 'no message'})"
        if not first and path.is_relative_to(self.home):
            message += f"; if it is damaged, delete {self.home}, and it will be installed again"
        log = cache_folder("logs") / f"{self.command}-{os.getpid()}.log"
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            log.write_text(output, encoding="utf-8")
            message += f"; see {log}"
        return ToolError(message)

    def _is_new_enough(self, program: str) -> bool:
        try:
            output = subprocess.run([program, self.version_flag], capture_output=True, timeout=60).stdout
        except (OSError, subprocess.TimeoutExpired):
            return False
        found = re.search(rb"(\d+)\.(\d+)", output)
        return bool(found and tuple(map(int, found.groups())) >= tuple(map(int, self.version.split("."))))

    def _install(self) -> None:
        # The packages record their own path, so they cannot be installed elsewhere and then moved. Instead, `path`
        # trusts the folder only once it has the file `installed`.
        shutil.rmtree(self.home, ignore_errors=True)
        try:
            with working(f"Installing {self.title} {self.version} from conda-forge in {self.home}, once"):
                asyncio.run(_install_packages(self.packages, self.home))
        except Exception as error:  # The installer's errors have no narrower base class in common.
            is_full = _disk_is_full(self.home.parent, str(error))
            shutil.rmtree(self.home, ignore_errors=True)
            reason = (str(error).strip().splitlines() or [type(error).__name__])[0][:160]
            if is_full:
                reason, advice = "no space left", f"free 2 GB for {self.home.parents[1]}, set KARAT_CACHE"
            elif isinstance(error, OSError) or re.search(r"permission denied|read-only", str(error), re.I):
                advice = f"check {self.home.parents[1]}, set KARAT_CACHE"
            else:
                advice = "check the network"
            raise ToolError(
                f"cannot install {self.title} ({reason}); {advice}, or put version {self.version} or later on PATH"
            ) from None


def _disk_is_full(folder: Path, message: str) -> bool:
    """Looks at the free space as well as the message, since not every program says that it ran out of space."""
    return (
        bool(re.search("no space left|quota exceeded", message, re.I)) or shutil.disk_usage(folder).free < _NEARLY_FULL
    )


def _escape_compiler_paths(home: Path) -> None:
    """Escapes the folder's path in GCC's specs files. The installer writes it unescaped, so a space would split it."""
    path = os.fsencode(home)
    for specs in home.glob("lib/gcc/*/*/specs"):
        if path in (text := specs.read_bytes()):
            write_file(specs, text.replace(path, re.sub(rb"[^\w./+-]", rb"\\\g<0>", path)))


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
VERILATOR = Tool(
    "Verilator",
    "verilator",
    "5.052",
    "--version",
    ("verilator=5.052", "ccache", "zlib", "lz4-c"),
    # The `verilator` Perl script would resolve the link back to the unusable path. This command does the script's work.
    (
        "/bin/sh",
        "-c",
        'ulimit -s "$(ulimit -Hs)"; VERILATOR_ROOT={link}/share/verilator exec "$0" "$@"',
        "{link}/bin/verilator_bin",
    ),
)
YOSYS = Tool("Yosys", "yosys", "0.69", "-V", ("yosys=0.69",), ("{link}/bin/yosys",))
ICARUS = Tool(
    "Icarus Verilog",
    "iverilog",
    "13.0",
    "-V",
    ("iverilog=13",),
    ("{link}/bin/iverilog", "-B{link}/lib/ivl", "-BM{home}/lib/ivl"),
)


def c_compiler() -> tuple[Tool, str]:
    """The system's C compiler or, where there is none, Verilator's: the tool that has it on PATH, and its command."""
    if shutil.which("cc"):
        return Tool("The C compiler", "cc", "0.0", "--version", ()), "cc"
    if compiler := next(VERILATOR.path().parent.glob("*-cc"), None):
        return VERILATOR, compiler.name
    raise ToolError("this needs a C compiler; put one on PATH as cc")


def compile_c(*arguments: str | Path, cwd: Path) -> str:
    tool, compiler = c_compiler()
    return tool.run(*arguments, cwd=cwd, program=compiler)
