"""Meets a simulated core as firmware does: through its register port alone."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_uint32, c_void_p
from itertools import groupby

import karat
from release.c_api import complaints

# `make test` builds these simulators anyway.
BUILDS = "x448", "curve448", "weierstrass256", "curve448-compact protected", "weierstrass256 protected"

_NAME, _VERSION, _CAPABILITIES, _STATUS, _END = 0x00, 0x10, 0x14, 0x28, 0x4000
_BUSY, _WANTS_MESSAGE = 0x01, 0x10

_Read, _Write = CFUNCTYPE(c_uint32, c_void_p, c_uint32), CFUNCTYPE(None, c_void_p, c_uint32, c_uint32)
_Report = CFUNCTYPE(None, c_char_p)


def _core(build):
    return karat.Core(build.split()[0], protected=build.endswith(" protected"), seed=1)


def build_client(release, driver, scratch):
    """A release's `client.c`, linked with the sources of a driver's folder and with no other driver."""
    library = scratch / "client.so"
    flags = "-std=c99", "-pedantic", "-shared", "-fPIC", "-Wl,-Bsymbolic,--no-undefined", "-o", library
    said = complaints(driver, *flags, release / "client.c", *sorted(driver.rglob("*.c")))
    assert not said, said
    return ctypes.CDLL(str(library))


def run_client(client, build, moved=None):
    """The lines that the client reports. `moved` maps offsets to others, to stand for a core whose map has changed."""
    lines, moved = [], moved or {}
    with _core(build) as core:
        pins = core._simulation

        def read(_, offset):
            value = pins.read(moved.get(offset, offset))[1]
            # Polling from Python is slow, so time passes in larger steps while the core works.
            if offset == _STATUS and value & (_BUSY | _WANTS_MESSAGE) == _BUSY:
                pins.tick(200)
            return value

        def write(_, offset, value):
            pins.write(moved.get(offset, offset), value)

        client.run(_Read(read), _Write(write), _Report(lambda line: lines.append(line.decode())))
    return lines


def describe_port(build):
    """What an idle core says of itself, and where it takes reads and writes. No header has the sizes of the windows."""
    with _core(build) as core:
        pins = core._simulation

        def takes_write(offset):
            accepted = pins.write(offset, 0)
            if pins.read(_STATUS)[1] & _BUSY:
                pins.tick(10_000)
            return accepted

        return {
            "name": b"".join(pins.read(_NAME + at)[1].to_bytes(4, "little") for at in range(0, 16, 4)).hex(),
            "version": pins.read(_VERSION)[1],
            "capabilities": pins.read(_CAPABILITIES)[1],
            "reads": _spans(lambda offset: pins.read(offset)[0]),
            "writes": _spans(takes_write),
        }


def _spans(accepts):
    runs = [list(run) for accepted, run in groupby(range(0, _END, 4), accepts) if accepted]
    return [f"{run[0]:04x}-{run[-1]:04x}" for run in runs]


def _offsets(spans):
    return {offset for span in spans for offset in range(int(span[:4], 16), int(span[5:], 16) + 1, 4)}


def port_breaks(old, new):
    if new["name"] != old["name"]:
        yield "NAME has changed"
    if new["version"] >> 16 != old["version"] >> 16 or new["version"] < old["version"]:
        yield "VERSION has another major number, or has fallen"
    was, now = old["capabilities"], new["capabilities"]
    # The lowest 20 bits are flags, which may be gained. So may curves, but the size of a key is fixed.
    if was & ~now & 0xFFFFF or now >> 20 & 7 < was >> 20 & 7 or now >> 24 != was >> 24:
        yield f"CAPABILITIES was {was:#x}, and is {now:#x}"
    for access in "reads", "writes":
        if lost := _offsets(old[access]) - _offsets(new[access]):
            yield f"{access} are refused at {', '.join(_spans(lost.__contains__))}"
