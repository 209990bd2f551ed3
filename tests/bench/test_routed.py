"""What the benchmark does about a core that nextpnr does not finish, and how it reads a route."""

import pytest

from karat._bench.areas import Areas, Synthesise
from karat._bench.pages import pages
from karat._bench.routed import routed_designs
from karat._flow import ecp5, nextpnr
from karat._flow.synthesis import Subject
from support.cycles import BENCH

COUNTER = "module m(input c, output logic [31:0] q); always @(posedge c) q <= q + 1; endmodule"


def test_a_core_that_does_not_finish_keeps_its_area(monkeypatch):
    def measure(subject, route=False):
        if route and subject.title == "the plain x448":
            raise nextpnr.OutOfTimeError
        return ecp5.Ecp5Synthesis(1, 2, 3, 4, "hash", 25.0 if route else None)

    monkeypatch.setattr(ecp5, "measure", measure)
    designs = routed_designs(["x448", "curve448", "curve448-compact"], Areas(Synthesise.ALL, route=True))
    periods = {name: found["period_ns"] for name, found in designs.items()}
    assert periods == {"x448": None, "curve448-compact": 25.0}
    page = pages(BENCH | {"routed": designs})["docs/performance.md"]
    assert "| `x448` | 1 | 2 | 3 | 4 | not routed in an hour |  | hash |" in page
    assert "| `curve448-compact` | 1 | 2 | 3 | 4 | 25.00 ns | 40.0 MHz | hash |" in page


def test_a_route_of_earlier_rtl_stays_and_is_marked_as_stale(monkeypatch):
    monkeypatch.setattr(ecp5, "key_of_routed", lambda _: "of other sources")
    designs = routed_designs(["x448"], Areas(Synthesise.NONE, route=False))
    assert designs == {"x448": BENCH["routed"]["x448"] | {"stale": True}}
    assert f"{designs['x448']['rtl'][:8]}, **stale** |" in pages(BENCH | {"routed": designs})["docs/performance.md"]


@pytest.mark.long
def test_a_counter_routes_and_a_run_without_time_is_remembered(monkeypatch, tmp_path):
    monkeypatch.setattr(ecp5, "cache_folder", lambda part: tmp_path / part)
    found = ecp5.measure(Subject({"m": COUNTER}, "m", "a counter"), route=True)
    assert (found.dsp, found.ff) == (0, 32)
    assert float(found.critical_path[-1].split()[0]) == pytest.approx(found.period_ns, abs=0.05)

    wider = Subject({"m": COUNTER.replace("31", "32")}, "m", "a counter")
    for limit in 0, nextpnr.TIME_LIMIT:
        monkeypatch.setattr(nextpnr, "TIME_LIMIT", limit)
        with pytest.raises(nextpnr.OutOfTimeError, match="did not route a counter"):
            ecp5.measure(wider, route=True)
