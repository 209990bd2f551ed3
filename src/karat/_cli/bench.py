"""`karat bench`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import karat
from karat._bench.areas import Areas, Synthesise
from karat._bench.pages import pages
from karat._common.files import write_file
from karat._spec.cores import core_named

Cores = Annotated[list[str] | None, typer.Option("--core", metavar="CORE", help="Only this core; may be repeated.")]
Syntheses = Annotated[
    Synthesise,
    typer.Option(help="stale: reuse the published figures of unchanged RTL. all: reuse only your own, for hours."),
]
Docs = Annotated[Path | None, typer.Option(metavar="DIR", help="Rewrite the figures in this checkout's docs folder.")]


def bench(
    cores: Cores = None,
    synthesise: Syntheses = Synthesise.STALE,
    route: Annotated[bool, typer.Option("--route", help="The same for the ECP5 figures: up to an hour each.")] = False,
    docs: Docs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Measure every core, plain and protected, beside the papers and OpenSSL."""
    # These load NumPy and Matplotlib, for which no other command should wait.
    from karat._bench.chart import draw
    from karat._bench.measure import Benchmark

    for core in cores or ():
        core_named(core)
    if docs and cores:
        raise karat.InputError("--docs needs every core; leave out --core")
    if docs and not (docs / "generated/bench.json").is_file():
        raise karat.InputError(f"{docs} is not the docs folder of a checkout of Karat")
    benchmark = Benchmark(Areas(synthesise, route))
    result = benchmark.run([core for core in karat.CORES if not cores or core in cores], with_multipliers=not cores)
    if reused := benchmark.areas.reused:
        print(f"{reused} syntheses are the published ones, whose RTL is unchanged.", file=sys.stderr)
    if docs:
        files = {f"generated/schedule-{name}.png": draw(jobs) for name, jobs in benchmark.schedules.items()}
        for file, content in (files | {file: text.encode() for file, text in pages(result).items()}).items():
            write_file(docs / file, content)
    print(json.dumps(result) if as_json else "\n".join(_described(result)))


def _shown(value: float | None, width: int, decimals: int = 0) -> str:
    return "-".rjust(width) if value is None else f"{value:{width},.{decimals}f}"


def _range(job: dict[str, Any], key: str, width: int, decimals: int = 0) -> str:
    ends = job[key], job[f"cautious_{key}"]
    return ("-" if None in ends else " to ".join(f"{end:,.{decimals}f}" for end in ends)).rjust(width)


def _estimated(found: dict[str, Any] | None) -> str:
    if not found:
        return "not yet measured"
    return "{dsp} DSPs, {lut_sites:,} LUTs, {period_ns:.2f} to {cautious_ns:.2f} ns estimated".format(**found)


def _routed(found: dict[str, Any] | None) -> str:
    if not found:
        return "not yet measured"
    clock = f"{found['period_ns']:.2f} ns routed" if found["period_ns"] else "not routed in an hour"
    return f"{found['dsp']} DSPs, {found['lut']:,} LUTs, {clock}" + " (stale: of earlier RTL)" * ("stale" in found)


def _described(result: dict[str, Any]) -> list[str]:
    heads = f"{'Cycles':>8}{'With bus':>9}{'µs':>16}{'DSP ms':>16}{'Paper cycles':>14}{'µs':>7}{'Equal at ns':>13}"
    lines = [f"{'':37}{heads}{'OpenSSL µs':>12}"]
    for build in result["builds"]:
        lines.append(f"{build['core']}{', protected' * build['protected']}: {_estimated(build['area'])}")
        for job in build["operations"]:
            paper = job["paper"] or {}
            ours = _shown(job["cycles"], 8) + _shown(job["bus_cycles"], 9)
            ours += _range(job, "time_us", 16) + _range(job, "dsp_ms", 16, 1)
            others = _shown(paper.get("cycles"), 14) + _shown(paper.get("time_us"), 7)
            others += _shown(paper.get("equal_at_ns"), 13, 1) + _shown(job["openssl_us"], 12)
            lines.append(f"  {job['operation']:35}{ours}{others}")
    lines += [f"{core} on ECP5: {_routed(found)}" for core, found in result["routed"].items()]
    lines += [f"{row['width']} bits, {row['method']}: {_estimated(row['area'])}" for row in result["multipliers"]]
    return [
        *lines,
        "Our times rest on estimated periods, from hopeful wires to cautious ones: judge by the longer.",
        "The papers' are routed. Nothing here has run on a board.",
    ]
