"""Writes the known-answer bench of an export."""

from karat._common.curves import Curve
from karat._common.templates import render
from karat._export.design import Design
from karat._export.header import parameters_of, ports_of
from karat._generated import registers
from karat._generated.registers import Outcome
from karat._programs.weierstrass import CURVE_VALUES
from karat._rtl.known_answers import runs_of
from karat._spec.build import Build
from karat._spec.fields import CHUNK_BYTES, integer_bytes


def bench_of(build: Build, design: Design, bus: str | None) -> str:
    core, curve = build.core, build.core.widest_nist_curve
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
        curve=_curve_values(curve, integer_bytes(core.datapath)) if curve else {},
        chunk_bytes=CHUNK_BYTES,
        registers=registers,
    )


def _curve_values(curve: Curve, size: int) -> dict[str, int]:
    """What a CURVE window holds, in its order. docs/register-port.md defines the values."""
    radix = 256**size
    values = {name: getattr(curve, name) for name in ("p", "n", "a", "b", "gx", "gy")}
    for name, modulus in ("p", curve.p), ("n", curve.n):
        values[f"{name}_inverse"] = pow(modulus, -1, radix)
        values[f"{name}_r_squared"] = radix**2 % modulus
        values[f"{name}_top_bit"] = modulus.bit_length() - 1
    values |= {"n_shortfall": (1 << curve.n.bit_length()) % curve.n, "checks_subgroup": int(curve.h != 1)}
    return {name: values[name] for name in CURVE_VALUES}
