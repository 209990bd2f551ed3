"""Clocks any module through a list of input vectors, in Icarus or Verilator, and gives its outputs.

The assertions of the RTL are switched on, and one that fails raises ContractError.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from karat._flow.synthesis import run_yosys
from karat._microcode.ir import Step
from karat._tools.cache import cache_folder, cached_file, content_key
from karat._tools.programs import ICARUS, VERILATOR, YOSYS

ASSERTIONS = "-DKARAT_ASSERTIONS"

_BENCH = """
module bench;
  logic clk_i = 0;
  {declarations}
  logic [{bits}:0] vector;
  int file;
  {module} dut (.clk_i, {connections});
  initial begin
    file = $fopen("vectors.txt", "r");
    while ($fscanf(file, "%h", vector) == 1) begin
      {{{inputs}}} = vector;
      #1 $display("out{formats}", {outputs});
      clk_i = 1;
      #1 clk_i = 0;
    end
    $finish;
  end
endmodule
"""


class ContractError(AssertionError):
    """An assertion in the RTL failed."""


def check_assertions(printed):
    """Looks for a failed assertion in a simulator's output, since Icarus reports one and still exits with 0."""
    if failure := re.search(r"^ERROR: .*|^.*%Error: .*", printed, re.MULTILINE):
        raise ContractError(failure[0])
    return printed


def simulate(sources, module, inputs, outputs, vectors, simulator="icarus"):
    """`inputs` and `outputs` give the ports' widths. Outputs are sampled before each edge; one with an X is None."""
    ports = inputs | outputs
    bench = _BENCH.format(
        declarations=" ".join(f"logic [{bits - 1}:0] {name};" for name, bits in ports.items()),
        bits=sum(inputs.values()) - 1,
        module=module,
        connections=", ".join(f".{name}" for name in ports),
        inputs=", ".join(inputs),
        formats=" %h" * len(outputs),
        outputs=", ".join(outputs),
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "bench.sv").write_text(bench)
        (folder / "vectors.txt").write_text("".join(f"{_joined(vector, inputs):x}\n" for vector in vectors))
        printed = {"icarus": _icarus, "verilator": _verilator}[simulator]([*sources, folder / "bench.sv"], folder)
    lines = [line.split()[1:] for line in printed.splitlines() if line.startswith("out ")]
    assert len(lines) == len(vectors)
    return [{name: _number(text) for name, text in zip(outputs, line, strict=True)} for line in lines]


def netlist(sources, top):
    """The sources of the Xilinx netlist that Yosys makes of `top`: the netlist, and the models of its cells."""

    def make(scratch):
        run_yosys(sources, top, scratch, "splitnets; opt_clean -purge; write_verilog -noattr netlist.v")
        return scratch / "netlist.v"

    made = cached_file(cache_folder("tests") / f"{top}-{content_key(sources, YOSYS.version)}.v", make)
    return [made, YOSYS.path().resolve().parents[1] / "share/yosys/xilinx/cells_sim.v"]


def signed(value, bits):
    return value - (value >> bits - 1 << bits)


def _joined(vector, inputs):
    packed = 0
    for name, bits in inputs.items():
        packed = packed << bits | vector.get(name, 0) % (1 << bits)
    return packed


def _number(text):
    return None if set(text.lower()) & set("xz") else int(text, 16)


def _icarus(sources, folder):
    ICARUS.run("-g2012", ASSERTIONS, "-s", "bench", "-o", "bench.vvp", *sources, cwd=folder)
    return check_assertions(ICARUS.run("-n", "bench.vvp", cwd=folder, program="vvp"))


def _verilator(sources, folder):
    options = "--binary", "--assert", ASSERTIONS, "--top-module", "bench"

    def make(scratch):
        VERILATOR.run(*options, "-j", str(os.cpu_count()), *sources, cwd=scratch)
        return scratch / "obj_dir/Vbench"

    key = content_key(sources, " ".join((VERILATOR.version, *options)))
    program = cached_file(cache_folder("tests") / f"bench-{key}", make)
    done = subprocess.run([program], cwd=folder, capture_output=True, text=True)
    check_assertions(done.stdout + done.stderr)
    done.check_returncode()
    return done.stdout


def packed(target, ops, cycle):
    """The cycle of each operation, in order and as early as the target's timing allows."""
    taken = set()
    for op in ops:
        uses = target.timing(Step(op)).uses
        while any((unit, cycle + offset) in taken for unit, offset in uses):
            cycle += 1
        taken |= {(unit, cycle + offset) for unit, offset in uses}
        yield cycle
