"""How a stream is cut into jobs. No simulator runs here."""

import gzip
import io
import itertools
import json
import tracemalloc

import pytest

import karat
from karat._common.files import parse_hex, parse_hex_integer
from karat._formats.job_files import read_jobs

JOBS = [{"op": "a", "curve": {"p": "17"}, "text": '// "# /* ]},'}, {"op": "b", "prehash": True}]
FIRST, SECOND = LINES = [json.dumps(job) for job in JOBS]
PRETTY = [json.dumps(job, indent=2) for job in JOBS]


def read(text):
    """The jobs, and for each fault its message."""
    found = read_jobs(io.BytesIO(text if isinstance(text, bytes) else text.encode()))
    return [f"{line}: {job}" if isinstance(job, karat.InputError) else job for line, job in found]


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.block, self.given = text.encode() * 8192, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        part = self.block[self.given % len(self.block) :][: len(buffer)]
        buffer[: len(part)] = part
        self.given += len(part)
        return len(part)


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


LAYOUTS = {
    "array": json.dumps(JOBS),
    "pretty array": json.dumps(JOBS, indent=4),
    "array without indents": json.dumps(JOBS, indent=0),
    "array of lines": f"[\n{FIRST},\n{SECOND},\n]",
    "commas first": f"[ {FIRST}\n, {SECOND}\n]",
    "pretty": "\n".join(PRETTY),
    "braces on their own lines": "\n".join(PRETTY).replace(": {", ":\n  {"),
    "wrapped by hand": "\n".join(LINES).replace(', "', ',\n "'),
    "joined": FIRST + SECOND,
    "joined with marks": f"\ufeff{FIRST}\n\ufeff{SECOND}\n\x1a",
    "commas": f"{FIRST},\n{SECOND[:-1]},}},\n",
    "fence": f"```json\n{FIRST}\n{SECOND}\n```\n",
    "comments": f"# one\n{FIRST} // two\n/* three\n{FIRST}\n*/ {PRETTY[1].replace(',', ', # four')} /* five */",
    "carriage returns": "\r".join(LINES),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert read(LAYOUTS[layout]) == JOBS


def test_a_line_cut_anywhere_gets_one_error_and_costs_no_other_job():
    for end in range(1, len(FIRST)):
        error, later = read(f"{FIRST[:end]}\n{SECOND}")
        assert (error[:11], later) == ("1: not JSON", JOBS[1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("op,scalar,u", "not JSON; a job must be a JSON object"),
        ("[]", "must be a JSON object"),
        ("[1, 2, 3]", "must be a JSON object"),
        ("null", "must be a JSON object"),
        ("]", "not JSON"),
        ("{", "ends before its closing brace"),
        (FIRST + " and more", f"extra data at column {len(FIRST) + 2}"),
        (FIRST + "}", "extra data"),
        (PRETTY[1].replace(",", ""), "expecting ',' delimiter at line 3, column 3"),
        (PRETTY[1].replace('"b"', '"b'), "lacks its closing quote at line 2"),
        (PRETTY[0][:-2], "ends before its closing brace"),
        (repr(JOBS[1]), "straight double quotes"),
        (PRETTY[1].replace('"', "\u201c"), "straight double quotes"),
        (SECOND.replace("true", "True"), "lower case"),
        (json.dumps({"jobs": JOBS * 500}), "give their array alone"),
        (json.dumps({"jobs": JOBS * 500}, indent=2), "give their array alone"),
        ('{"op": ' * 100_000, "nested too deeply"),
        ('[{"op": ' * 100_000, "nested too deeply"),
        ('{"op": [' + "[]," * 100_000, "far too many values"),
        (" \0".join(SECOND), "mixes UTF-16 with UTF-8"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_fault_gets_one_message(text, cause):
    error, later = read(f"{text}\n{SECOND}")
    assert error.startswith("1: ")
    assert cause in error
    assert later == JOBS[1]


def test_faults_in_arrays_and_comments():
    assert read(f"[{FIRST}, 5, {SECOND}]") == [JOBS[0], "1: a job must be a JSON object", JOBS[1]]
    assert read(f"[\n{FIRST},\n") == [JOBS[0], "1: the array that begins here never ends; the file may be cut short"]
    assert read(f"{FIRST}\n/*\n{SECOND}") == [JOBS[0], "2: the comment that begins here never ends"]
    with pytest.raises(karat.InputError, match="gzip file; unpack it"):
        read(gzip.compress(FIRST.encode()))


def test_the_stream_stays_open():
    stream = io.BytesIO(FIRST.encode())
    assert len(list(read_jobs(stream))) == 1
    assert not stream.closed


def test_an_endless_line_is_refused_without_waiting_for_its_end():
    stream = Endless("0")
    _, error = next(read_jobs(stream))
    assert "longer than 64 MB" in str(error)
    assert stream.given < 65 * 2**20


@pytest.mark.parametrize("lines", [5_000, pytest.param(1_000_000, marks=pytest.mark.long)])
def test_jobs_stream(lines):
    def consume():
        assert sum(job == {"op": "a"} for _, job in itertools.islice(read_jobs(stream), lines)) == lines

    stream = Endless('{"op": "a"}\n')
    assert peak_bytes(consume) < 300_000


def test_hex_in_a_million_groups_takes_memory_in_proportion():
    text = "0xab " * 1_000_000
    assert peak_bytes(lambda: (parse_hex("it", text), parse_hex_integer("it", text))) < 4 * len(text)


@pytest.mark.parametrize("text", ["0A-ff", "0x0a, 0Xff,", "0a\u00a0ff\n"])
def test_separators_between_bytes(text):
    assert parse_hex("it", text) == b"\x0a\xff"


@pytest.mark.parametrize("text", ["-05", "1,00", "1-00", "1 2", "0x", "", "00x1", "1_0", "\u0661"])
def test_an_integer_that_may_mean_something_else_is_refused(text):
    with pytest.raises(karat.InputError):
        parse_hex_integer("it", text)
