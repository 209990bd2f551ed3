"""A release's headers, register map, firmware and driver, against today's driver and RTL."""

import json
import shutil

import pytest

from release.c_api import header_complaints
from release.firmware import build_client, describe_port, port_breaks, run_client
from support import ROOT

API, REGISTERS = "karat.h", "generated/karat_registers.h"
TODAY = ROOT / "driver"


def recorded(release, name):
    return json.loads((release / name).read_text())


@pytest.mark.parametrize("header", [API, REGISTERS])
def test_all_that_its_header_declares_is_still_there(release, header, tmp_path):
    said = header_complaints(release / "driver" / header, header, TODAY, tmp_path)
    assert not said, said


@pytest.mark.parametrize(
    ("header", "before", "after", "named"),
    [
        (API, "karat_status karat_wait(", "karat_status karat_await(", "karat_wait"),
        (API, "uint32_t karat_cycles(", "uint64_t karat_cycles(", "karat_cycles"),
        (API, "karat_p192, ", "", "karat_p192"),
        (API, "KARAT_FAULT = 19", "KARAT_FAULT = 99", "KARAT_FAULT"),
        (API, "KARAT_CHUNK_BYTES 256", "KARAT_CHUNK_BYTES 128", "KARAT_CHUNK_BYTES"),
        (API, "uint32_t poll_limit", "int32_t poll_limit", "karat_core.poll_limit"),
        (API, "*first, *second;", "*second, *first;", "karat_pair.first"),
        (API, "bool cofactor_is_one;", "bool cofactor_is_one, twisted;", "twisted"),
        (REGISTERS, "KARAT_CYCLES 0x0030u", "KARAT_CYCLES 0x0040u", "KARAT_CYCLES"),
        (REGISTERS, "0x0400u + 128u", "0x0400u + 64u", "KARAT_OPERAND(1)"),
        (REGISTERS, "KARAT_OPERATION_X448 ", "KARAT_OPERATION_LADDER ", "KARAT_OPERATION_X448"),
    ],
)
def test_a_planted_break_in_a_header_is_found(release, header, before, after, named, tmp_path):
    old, changed = release / "driver" / header, shutil.copytree(release / "driver", tmp_path / "driver")
    (changed / header).write_text(old.read_text().replace(before, after))
    assert named in header_complaints(old, header, changed, tmp_path)


def test_the_cores_still_take_every_access_that_they_took(release):
    for build, old in recorded(release, "port.json").items():
        assert list(port_breaks(old, describe_port(build))) == [], build


def test_a_planted_break_in_the_port_is_found(release):
    old = recorded(release, "port.json")["x448"]
    for change in {"name": ""}, {"version": 0x2_00_00}, {"capabilities": old["capabilities"] ^ 2}, {"writes": []}:
        assert len(list(port_breaks(old, old | change))) == 1


@pytest.mark.parametrize("driver", ["its own", "today's"])
def test_its_firmware_gets_the_same_answers_from_todays_cores(release, driver, tmp_path):
    client = build_client(release, release / "driver" if driver == "its own" else TODAY, tmp_path)
    for build, lines in recorded(release, "client.json").items():
        assert run_client(client, build) == lines, build


def test_its_firmware_notices_a_window_that_has_moved(release, tmp_path):
    client = build_client(release, release / "driver", tmp_path)
    assert run_client(client, "x448", moved={0x400: 0x404}) != recorded(release, "client.json")["x448"]
