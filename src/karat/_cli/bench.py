"""`karat bench`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import karat
from karat._bench.areas import Areas, Synthesise, read_benchmark
from karat._bench.pages import publish
from karat._bench.stale import with_present_marks
from karat._cli.options import AsJson, Bits, Operations
from karat._common.data import BENCHMARK
from karat._common.files import write_file
from karat._spec.cores import core_named

Cores = Annotated[list[str] | None, typer.Option("--core", metavar="CORE", help="Only this core; may be repeated.")]
Syntheses = Annotated[
    Synthesise,
    typer.Option(help="stale: reuse the published figures of unchanged RTL. all: reuse only your own, for hours."),
]
Docs = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Rewrite the results and the pages of the checkout that has this docs folder."),
]
ReportOnly = Annotated[
    bool, typer.Option("--report-only", help="Measure nothing: show the published figures, and mark the stale ones.")
]


def bench(
    cores: Cores = None,
    synthesise: Syntheses = Synthesise.STALE,
    route: Annotated[bool, typer.Option("--route", help="Also route, on ECP5 and the boards: for hours.")] = False,
    docs: Docs = None,
    report_only: ReportOnly = False,
    as_json: AsJson = False,
    operations: Operations = None,
    bits: Bits = None,
) -> None:
    """Measure every core, plain and protected, beside the papers and OpenSSL."""
    # These modules load NumPy and Matplotlib. They are imported here so that the other commands start quickly.
    from karat._bench.area_time import draw_area_against_time
    from karat._bench.chart import draw
    from karat._bench.measure import Benchmark
    from karat._evidence.store import update_results

    for core in cores or ():
        core_named(core, bits)
    for flag, value in ("--operations", operations), ("--bits", bits):
        if value is not None and (route or not cores):
            raise karat.InputError(f"{flag} needs --core, and no --route")
    if docs and cores:
        raise karat.InputError("--docs needs every core; leave out --core")
    if report_only and (cores or route or synthesise is Synthesise.ALL):
        raise karat.InputError("--report-only measures nothing; leave out --core, --route and --synthesise")
    published = _benchmark_beside(docs) if docs else BENCHMARK
    if report_only:
        result, schedules = with_present_marks(read_benchmark(published)), {}
    else:
        benchmark = Benchmark(Areas(synthesise, route, published))
        result = benchmark.run(
            [core for core in karat.CORES if not cores or core in cores],
            with_multipliers=not cores,
            operations=tuple(operations) if operations else None,
            bits=bits,
        )
        schedules = benchmark.schedules
        if reused := benchmark.areas.reused:
            print(f"{reused} syntheses are the published ones, whose RTL is unchanged.", file=sys.stderr)
    if docs:
        (plots := published.with_name("plots")).mkdir(exist_ok=True)
        for build, jobs in schedules.items():
            write_file(plots / f"schedule-{build}.png", draw(jobs))
        publish(result, docs)
        write_file(plots / "area-time.png", draw_area_against_time(result))
        # No campaign runs here, but their results are marked too, so that one command brings every page up to date.
        update_results(published.parent, {})
    print(json.dumps(result) if as_json else "\n".join(_table_lines(result)))


def _benchmark_beside(docs: Path) -> Path:
    """Returns the benchmark's file in the checkout that has this docs folder."""
    root = docs.resolve().parent
    benchmark = root / "results/bench.json"
    if not all(path.is_file() for path in (benchmark, root / "README.md", docs / "integration.md")):
        raise karat.InputError(f"{docs} is not the docs folder of a checkout of Karat")
    return benchmark


def _cell(value: float | None, width: int, decimals: int = 0) -> str:
    return "-".rjust(width) if value is None else f"{value:{width},.{decimals}f}"


def _range_cell(job: dict[str, Any], key: str, width: int, decimals: int = 0) -> str:
    ends = job[key], job[f"cautious_{key}"]
    return ("-" if None in ends else " to ".join(f"{end:,.{decimals}f}" for end in ends)).rjust(width)


def _describe_estimate(found: dict[str, Any] | None) -> str:
    if not found:
        return "not yet measured"
    text = "{dsp} DSPs, {lut_sites:,} LUTs, {period_ns:.2f} to {cautious_ns:.2f} ns estimated".format(**found)
    return text + _stale_note(found)


def _describe_route(found: dict[str, Any] | None) -> str:
    if not found:
        return "not yet measured"
    clock = f"{found['period_ns']:.2f} ns routed" if found["period_ns"] else "not routed in an hour"
    return f"{found['dsp']} DSPs, {found['lut']:,} LUTs, {clock}" + _stale_note(found)


def _describe_board(found: dict[str, Any] | None) -> str:
    return f"{found['mhz']:.2f} MHz routed{_stale_note(found)}" if found else "not yet measured"


def _stale_note(found: dict[str, Any]) -> str:
    return " (stale: of earlier RTL)" if "stale" in found else ""


def _table_lines(result: dict[str, Any]) -> list[str]:
    heads = f"{'Cycles':>11}{'With bus':>11}{'µs':>20}{'DSP ms':>16}{'Paper cycles':>14}{'µs':>7}{'Equal at ns':>13}"
    lines = [f"{'':43}{heads}{'OpenSSL µs':>12}"]
    for build in result["builds"]:
        lines.append(f"{build['core']}{', protected' * build['protected']}: {_describe_estimate(build['area'])}")
        for job in build["operations"]:
            paper = job["paper"] or {}
            ours = _cell(job["cycles"], 11) + _cell(job["bus_cycles"], 11)
            ours += _range_cell(job, "time_us", 20) + _range_cell(job, "dsp_ms", 16, 1)
            others = _cell(paper.get("cycles"), 14) + _cell(paper.get("time_us"), 7)
            others += _cell(paper.get("equal_at_ns"), 13, 1) + _cell(job["openssl_us"], 12)
            stale = "  (stale cycles)" * ("stale" in build) + "  (stale times)" * ("stale_time" in job)
            lines.append(f"  {job['operation']:41}{ours}{others}{stale}")
    for part in result.get("parts", ()):
        bits = f" --bits {part['bits']}" if part["bits"] else ""
        lines.append(f"{part['core']}{bits} --operations {part['operations']}: {_describe_estimate(part['area'])}")
    lines += [f"{core} on ECP5: {_describe_route(found)}" for core, found in result["routed"].items()]
    lines += [f"{row['core']} on {row['board']}: {_describe_board(row['routed'])}" for row in result.get("boards", ())]
    lines += [
        f"{row['width']} bits, {row['method']}: {_describe_estimate(row['area'])}" for row in result["multipliers"]
    ]
    return [
        *lines,
        "Our times rest on estimated periods, from hopeful wires to cautious ones: judge by the longer.",
        "The papers' are routed. Nothing here has run on a board.",
    ]
