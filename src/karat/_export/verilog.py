"""Converts a design to Verilog-2005 with Yosys. The modules, memories, products and attributes stay as they are."""

import re
from collections import Counter

from karat._common.errors import ToolError
from karat._common.templates import render
from karat._export.design import Design, for_any_timescale
from karat._export.header import parameters_of, ports_of
from karat._export.yosys import READ_SOURCES
from karat._tools.processes import scratch_folder
from karat._tools.programs import YOSYS

LANGUAGES = "systemverilog", "verilog"

# These passes map nothing. They narrow each product to its factors, and give each memory its read register, which
# are the forms in which tools recognise DSPs and block RAMs. `no_rw_check` is hidden meanwhile, or Yosys would spell
# out its unknown data as logic behind that register.
_SCRIPT = """
{read}
attrmap -rename no_rw_check hidden
proc; opt -keepdc; wreduce -keepdc; memory -nomap; bwmuxmap; opt_clean
attrmap -rename hidden no_rw_check
rename -wire -suffix _reg t:$*dff*
attrmap -remove src -remove hdlname -remove full_case -remove unused_bits; attrmap -modattr -remove src -remove top
write_verilog -noparallelcase design.v
"""
# slang makes a module for each instance, and names it after both.
_MODULE = re.compile(r"^(?:\(\* .* \*\)\n)*module \\?(?P<name>[^\s(]+) ?\((?s:.*?)^endmodule\n", re.MULTILINE)
_INSTANCE_MODULE = re.compile(r"\\(\w+\$\S+) ")
_HEAD = "// SPDX-License-Identifier: Apache-2.0\n// Converted by Yosys from {}.sv, which has the comments.\n\n"


def in_verilog(design: Design) -> Design:
    """The top keeps its name, ports and parameters, but each parameter now has only its default value.

    A module that is used with several sets of parameters becomes several, of which all but the first end in a number.
    """
    with scratch_folder() as scratch:
        for file, text in design.files.items():
            (scratch / file).write_text(text, encoding="utf-8")
        YOSYS.run("-qq", "-p", _SCRIPT.format(read=READ_SOURCES.format(top=design.top, parameters="")), cwd=scratch)
        converted = (scratch / "design.v").read_text(encoding="utf-8")
    if cell := re.search(r"^ *\\(\$\w+) +#\(", converted, re.MULTILINE):
        raise ToolError(f"this Yosys has left its own cell {cell[1]} in the Verilog; use version {YOSYS.version}")
    sources = _merged({found["name"]: found[0] for found in _MODULE.finditer(converted)}, design.top)
    top = design.sources[design.top]
    context = {"top": design.top, "body": next(reversed(sources)), "parameters": parameters_of(top)}
    sources[design.top] = render("export/verilog_top.v", ports=ports_of(top), **context)
    return Design(design.top, {name: for_any_timescale(text) for name, text in sources.items()}, "v")


def _merged(instances: dict[str, str], top: str) -> dict[str, str]:
    """Makes one module of all instances that have the same text. Each follows what it needs, so the top is last."""
    names: dict[tuple[str, str], str] = {}
    uses: Counter[str] = Counter()
    sources = {}

    def module_of(instance: str) -> str:
        origin = instance.partition("$")[0]
        text = re.sub(r"^module \\?[^\s(]+ ?", "module <name>", instances[instance], count=1, flags=re.MULTILINE)
        text = _INSTANCE_MODULE.sub(lambda used: module_of(used[1]) if used[1] in instances else used[0], text)
        if (origin, text) not in names:
            uses[origin] += 1
            name = f"{top}_body" if instance == top else origin + f"_{uses[origin]}" * (uses[origin] > 1)
            names[origin, text] = name
            sources[name] = _HEAD.format(origin) + text.replace("<name>", name, 1)
        return names[origin, text]

    module_of(top)
    return sources
