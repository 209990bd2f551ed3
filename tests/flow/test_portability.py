"""Keeps out of the RTL what some vendor's tool is known to reject or mishandle, since we cannot run those tools.

It also checks that every port of a hand-written module is explained.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from pyslang import Bag, SourceManager
from pyslang.ast import BinaryExpression, BinaryOperator, Compilation, CompilationOptions, Expression, ValueSymbol
from pyslang.parsing import PreprocessorOptions, TokenKind
from pyslang.syntax import SyntaxKind, SyntaxNode, SyntaxTree

import karat
from support import ROOT
from support.multiplier import sources_in

# Quartus Lite and Standard reject these three.
HEADER_IMPORT = "an import in the module's header"
BARE_GENERATE = "a generate construct outside generate ... endgenerate"
HEADER_LOCALPARAM = "a localparam among the parameters"
# Vivado documents this attribute only with a string value.
KEEP_HIERARCHY = 'keep_hierarchy without the value "yes"'
# The standard lets a tool refuse longer vectors.
LONG_VECTOR = "a vector of more than 65,536 bits"
# A tool that gets such a constant wrong at elaboration gives a wrong circuit without a warning.
WIDE_DIVISION = "a / or % of more than 64 bits"
SILENT_PORT = "a port without a comment on its line"

RTL = sorted((ROOT / "rtl").rglob("*.sv"))
GENERATE_CONSTRUCTS = SyntaxKind.LoopGenerate, SyntaxKind.IfGenerate, SyntaxKind.CaseGenerate


def parse(path, manager):
    """With the assertions, so that they too are checked."""
    options = PreprocessorOptions()
    options.predefines = ["KARAT_ASSERTIONS"]
    return SyntaxTree.fromFile(str(path), manager, Bag([options]))


def ancestors(node):
    while (node := node.parent) is not None:
        yield node


def trap_in(node):
    """The trap that this node of the syntax tree is, if any."""
    match node.kind:
        case SyntaxKind.PackageImportDeclaration if node.parent.kind == SyntaxKind.ModuleHeader:
            return HEADER_IMPORT
        case kind if kind in GENERATE_CONSTRUCTS:
            if all(outer.kind != SyntaxKind.GenerateRegion for outer in ancestors(node)):
                return BARE_GENERATE
        case SyntaxKind.ParameterDeclaration | SyntaxKind.TypeParameterDeclaration:
            if node.parent.kind == SyntaxKind.ParameterPortList and node.keyword.kind == TokenKind.LocalParamKeyword:
                return HEADER_LOCALPARAM
        case SyntaxKind.AttributeSpec if node.name.valueText.lower() == "keep_hierarchy":
            if node.value is None or str(node.value.expr).strip() != '"yes"':
                return KEEP_HIERARCHY
    return None


def syntax_findings(path, needs_port_comments):
    """The line and the kind of each trap that shows in a file's syntax."""
    manager, lines, found = SourceManager(), path.read_text().splitlines(), set()
    tree = parse(path, manager)
    assert not [diagnostic for diagnostic in tree.diagnostics if diagnostic.isError()], f"{path} does not parse"

    def visit(node):
        if not isinstance(node, SyntaxNode):
            return
        if trap := trap_in(node):
            found.add((manager.getLineNumber(node.sourceRange.start), trap))
        if needs_port_comments and node.kind == SyntaxKind.ImplicitAnsiPort:
            name = node.declarator.name
            line = manager.getLineNumber(name.location)
            if name.valueText not in ("clk_i", "rst_i") and not lines[line - 1].partition("//")[2].strip():
                found.add((line, SILENT_PORT))

    tree.root.visit(visit)
    return found


@cache
def width_findings(paths):
    """By file, the line and the kind of each trap that depends on a width.

    Widths are known only after elaboration. Every module that no other uses is a top, and each is elaborated with
    `Protected` both clear and set.
    """
    found = defaultdict(set)
    for protected in 0, 1:
        manager, options = SourceManager(), CompilationOptions()
        options.paramOverrides = [f"Protected={protected}"]
        compilation = Compilation(Bag([options]))
        for path in paths:
            compilation.addSyntaxTree(parse(path, manager))

        def note(location, trap, manager=manager):
            found[Path(manager.getFullPath(location.buffer)).resolve()].add((manager.getLineNumber(location), trap))

        def visit(node, note=note):
            if isinstance(node, ValueSymbol):
                if node.type.bitWidth > 65_536:
                    note(node.location, LONG_VECTOR)
            elif isinstance(node, Expression):
                if node.type.bitWidth > 65_536:
                    note(node.sourceRange.start, LONG_VECTOR)
                divides = isinstance(node, BinaryExpression) and node.op in (BinaryOperator.Divide, BinaryOperator.Mod)
                if divides and node.type.bitWidth > 64:
                    note(node.sourceRange.start, WIDE_DIVISION)

        # An expression with an error has no width, and would hide a trap.
        errors = [diagnostic for diagnostic in compilation.getAllDiagnostics() if diagnostic.isError()]
        assert not [(manager.getFileName(error.location), error.code) for error in errors]
        compilation.getRoot().visit(visit)
    return found


def findings(path, design, needs_port_comments=False):
    """Everything that is wrong with one file of a design, as pairs of a line and a trap."""
    return sorted(syntax_findings(path, needs_port_comments) | width_findings(tuple(design))[path.resolve()])


def report(paths, design, needs_port_comments=False):
    return "\n".join(
        f"{path.name}:{line}: {trap}" for path in paths for line, trap in findings(path, design, needs_port_comments)
    )


@pytest.mark.parametrize("path", RTL, ids=lambda path: path.relative_to(ROOT / "rtl").as_posix())
def test_a_file_of_the_library(path):
    if found := report([path], RTL, needs_port_comments="generated" not in path.relative_to(ROOT).parts):
        pytest.fail(found, pytrace=False)


def test_an_ecp5_export_with_a_bus(tmp_path):
    karat.export("curve448-compact", tmp_path, bus="axi-lite", family="ecp5")
    if found := report(sources_in(tmp_path), sources_in(tmp_path)):
        pytest.fail(found, pytrace=False)


@pytest.mark.parametrize(
    "choices",
    [
        {"width": 96},
        {"width": 70, "dsp": "ecp5", "method": "karatsuba", "addend": True, "depth": 12},
        pytest.param({"width": 1024, "addend": True, "depth": 32}, marks=pytest.mark.long),
    ],
    ids=str,
)
def test_a_stand_alone_multiplier(choices, tmp_path):
    karat.multiplier(**choices).write(tmp_path)
    assert report(sources_in(tmp_path), sources_in(tmp_path)) == ""


CLEAN = """\
package sample_pkg;
  localparam int Bits = 8;
endpackage
(* keep_hierarchy = "yes" *)
module sample #(
    parameter bit Protected = 1'b0,
    parameter int Words = 2048
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic out_o  // the result
);
  import sample_pkg::*;
  localparam logic [32*Words-1:0] Table = '0;
  localparam logic [63:0] Rest = 64'd100 % 7;
  generate
    for (genvar i = 0; i < Bits; i++) begin : g_outer
      if (Protected) begin : g_inner
        wire [7:0] inner = '0;
      end
    end
  endgenerate
  assign out_o = Table[Rest[15:0]];
endmodule
"""

# The text to replace in the clean sample, what replaces it, and the one trap that must then be found.
PLANTED = [
    ("module sample #(", "module sample import sample_pkg::*; #(", HEADER_IMPORT),
    ("  assign", "  for (genvar j = 0; j < 2; j++) begin : g_bare end\n  assign", BARE_GENERATE),
    ("  assign", "  if (Protected) begin : g_bare end\n  assign", BARE_GENERATE),
    ("  assign", "  case (Words) default: begin : g_bare end endcase\n  assign", BARE_GENERATE),
    ("parameter int Words", "localparam int Words", HEADER_LOCALPARAM),
    (' = "yes"', "", KEEP_HIERARCHY),
    ('"yes"', "1", KEEP_HIERARCHY),
    ("Words = 2048", "Words = 2049", LONG_VECTOR),
    ("wire [7:0] inner", "wire [256:0][255:0] inner", LONG_VECTOR),
    ("64'd100 % 7", "64'(65'd100 % 7)", WIDE_DIVISION),
    ("64'd100 % 7", "64'(1024'd100 / 7)", WIDE_DIVISION),
    ("  // the result", "", SILENT_PORT),
    ("output logic out_o  // the result", "// the result\n    output logic out_o", SILENT_PORT),
]


def traps_in(text, folder):
    (path := folder / "sample.sv").write_text(text)
    return {trap for _, trap in findings(path, [path], needs_port_comments=True)}


def test_the_clean_sample_passes(tmp_path):
    assert traps_in(CLEAN, tmp_path) == set()


@pytest.mark.parametrize(("right", "wrong", "trap"), PLANTED, ids=[trap for *_, trap in PLANTED])
def test_a_planted_trap_is_found(right, wrong, trap, tmp_path):
    assert traps_in(CLEAN.replace(right, wrong, 1), tmp_path) == {trap}
