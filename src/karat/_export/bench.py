"""Writes the known-answer bench of an export."""

from karat._common.templates import render
from karat._export.design import Design
from karat._export.header import parameters_of, ports_of
from karat._generated import registers
from karat._generated.registers import Outcome
from karat._programs.weierstrass import curve_values
from karat._rtl.known_answers import runs_of
from karat._spec.build import Build
from karat._spec.fields import CHUNK_BYTES, integer_bytes


def bench_of(build: Build, design: Design, bus: str | None) -> str:
    core, curve = build.core, build.core.example_curve
    # An event simulator takes minutes for a job, so a verification runs once: on a new signature, if there is one.
    runs = [run for run in runs_of(build.listed, curve) if run.outcome is Outcome.OK]
    checked = {run.operation for run in runs if run.follows and run.follows.protected}
    runs = [run for run in runs if run.follows or run.operation not in checked]
    return render(
        "export/bench.sv",
        top=design.top,
        name=core.name.encode().ljust(16, b"\0"),
        bus=bus or "port",
        parameters=parameters_of(design.sources[design.top]),
        ports=ports_of(design.sources[design.top]),
        runs=runs,
        curve=curve_values(curve, integer_bytes(core.datapath)) if curve and build.firmware.curve_bytes else {},
        job_cycles=30_000_000 if core.datapath.is_serial else 1_000_000,
        chunk_bytes=CHUNK_BYTES,
        registers=registers,
    )
