"""Exported sources, their deliberately broken copies, and their elaboration by Yosys."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyslang

import karat
from karat._tools.programs import YOSYS

from .netlist import Netlist

# No pass here takes advantage of an undefined value, or changes a register. bmuxmap lets constants pass through the
# tables of operations.
_SCRIPT = """
read_slang -D SYNTHESIS {options} --top {top} -F files.f
setattr -unset keep_hierarchy; setattr -mod -unset keep_hierarchy
{keep}
flatten; delete t:$scopeinfo
bmuxmap a:src=karat_admission* a:src=karat_operation_table*; opt_expr -keepdc; opt_clean
write_json netlist.json
"""


@dataclass(frozen=True)
class Design:
    sources: Mapping[str, str]
    """The text of each module and package, in the order of compilation."""
    top: str

    def broken(self, module: str, right: str, wrong: str) -> "Design":
        """A copy of the design in which the first occurrence of `right` in a module is replaced by `wrong`."""
        if right not in self.sources[module]:
            raise LookupError(f"{module} no longer has {right!r}")
        return Design({**self.sources, module: self.sources[module].replace(right, wrong, 1)}, self.top)

    def elaborate(self, top: str | None = None, *, keep: Iterable[str] = (), **parameters: int) -> Netlist:
        """Elaborates a module, by default the top, and flattens all but the instances of the modules in `keep`."""
        top = top or self.top
        kept = " ".join(f"{module}$*" for module in keep)
        options = [f"-G {name}={value}" for name, value in parameters.items()] + ["--keep-hierarchy"] * bool(kept)
        script = _SCRIPT.format(
            options=" ".join(options), top=top, keep=kept and f"setattr -mod -set keep_hierarchy 1 {kept}"
        )
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            for module, text in self.sources.items():
                (folder / f"{module}.sv").write_text(text)
            (folder / "files.f").write_text("".join(f"{module}.sv\n" for module in self.sources))
            YOSYS.run("-qq", "-p", script, cwd=folder)
            return Netlist(json.loads((folder / "netlist.json").read_bytes())["modules"], top)

    def constants(self, **parameters: int) -> "Constants":
        return Constants(self, parameters)


class Constants:
    """A design's parameters, by `package::Name` or by their path from the top module."""

    def __init__(self, design: Design, parameters: Mapping[str, int]) -> None:
        options = pyslang.ast.CompilationOptions()
        options.topModules = {design.top}
        options.paramOverrides = [f"{name}={value}" for name, value in parameters.items()]
        self._top, self._compilation = design.top, pyslang.ast.Compilation(pyslang.Bag([options]))
        self._compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromText("\n".join(design.sources.values())))

    def __call__(self, path: str) -> int:
        return int(self._value(path).toString(pyslang.LiteralBase.Hex, False), 16)

    def bits(self, path: str) -> int:
        return int(self._value(path).bitWidth)

    def _value(self, path: str) -> Any:
        symbol = self._compilation.getRoot().lookupName(path if "::" in path else f"{self._top}.{path}")
        if symbol is None:
            raise LookupError(f"{self._top} has no {path}")
        return symbol.value.value


@cache
def exported(
    core: str, family: str = "xc7", operations: str | None = None, sideload: bool = False, bits: int | None = None
) -> Design:
    """What `karat export` writes for a core, less the prefix that keeps its modules apart from other exports'."""
    with TemporaryDirectory() as scratch:
        top, folder = (
            karat.export(core, scratch, family=family, operations=operations, sideload=sideload, bits=bits),
            Path(scratch),
        )
        files = {Path(file).stem: (folder / file).read_text() for file in (folder / "files.f").read_text().split()}
    prefixed = re.compile(rf"\b{top}_")
    return Design({prefixed.sub("karat_", name): prefixed.sub("karat_", text) for name, text in files.items()}, top)
