"""Lists every register and memory of a design, as Yosys finds them in its RTL."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from karat._common.errors import ToolError
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import YOSYS

# Nothing is optimised, so a register counts even if synthesis would drop it.
_SCRIPT = """
read_slang -D SYNTHESIS --ignore-assertions --best-effort-hierarchy --top {top} {options} {files}
proc; write_json design.json
"""
_STATEFUL = re.compile(r"\$(\w*ff\w*|\w*latch\w*|sr)")


@dataclass(frozen=True)
class Storage:
    """A register, or a memory of several words."""

    name: str
    """Its path below the top module."""
    module: str
    """The module that declares it."""
    width: int
    words: int
    mask: int
    """The bits of a word that are stored. Logic may drive the others of a variable."""
    is_output: bool = False
    is_rom: bool = False
    """It is a memory without a write port."""

    @property
    def variable(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def bits(self) -> int:
        return self.words * self.mask.bit_count()


def find_storage(sources: Sequence[Path], top: str, options: Sequence[str] = ()) -> list[Storage]:
    """Lists the storage below `top`, sorted by name. `options` set its parameters, each as -GName=value."""

    def make(scratch: Path) -> Path:
        files = " ".join(Path(shutil.copy(source, scratch)).name for source in sources)
        YOSYS.run("-qq", "-p", _SCRIPT.format(top=top, options=" ".join(options), files=files), cwd=scratch)
        modules = json.loads((scratch / "design.json").read_bytes())["modules"]
        found = sorted(_below(modules, top, ""), key=lambda storage: storage.name)
        (scratch / "storage.json").write_text(json.dumps([asdict(storage) for storage in found]))
        return scratch / "storage.json"

    key = content_key([*sources, Path(__file__)], tuple(options), YOSYS.version)
    listed = cached_file(cache_folder("storage") / f"{top}-{key}.json", make)
    return [Storage(**fields) for fields in json.loads(listed.read_bytes())]


def _below(modules: dict[str, Any], instance: str, path: str) -> Iterator[Storage]:
    module, defined_as = modules[instance], instance.partition("$")[0]
    written = {cell["parameters"]["MEMID"] for cell in module["cells"].values() if cell["type"].startswith("$memwr")}
    for name, memory in module.get("memories", {}).items():
        width, is_rom = memory["width"], f"\\{name}" not in written
        yield Storage(path + name, defined_as, width, memory["size"], (1 << width) - 1, is_rom=is_rom)
    masks: dict[str, int] = defaultdict(int)
    for name, cell in module["cells"].items():
        if cell["type"] in modules:
            yield from _below(modules, cell["type"], f"{path}{name}.")
        elif _STATEFUL.fullmatch(cell["type"]):
            variable = _variable_of(name, module["netnames"], path)
            bits = module["netnames"][variable]["bits"]
            masks[variable] |= sum(1 << bits.index(bit) for bit in cell["connections"]["Q"])
    for name, mask in masks.items():
        yield Storage(path + name, defined_as, len(module["netnames"][name]["bits"]), 1, mask, name in module["ports"])


def _variable_of(cell: str, nets: dict[str, Any], path: str) -> str:
    """Finds the variable that a flip-flop drives. Yosys names the cell after it, or after a field or slice of it."""
    name = cell.removeprefix("$driver$")
    while name not in nets:
        name, cut = re.subn(r"(\.\w+|\[[^\[\]]*\]|[_$]\d+)$", "", name)
        if not cut:
            raise ToolError(f"cannot tell which variable the flip-flop {path}{cell} belongs to")
    return name
