import numpy as np
import pytest

from karat._common.data import DATA
from karat._evidence.listing import Listing

ROM = """
  localparam logic [1:0] Instructions = {
    8'h00,  //    0  jump job  +1
    // job
    8'h00,  //    1  call helper  +1
    8'h00,  //    2  call reveal  +1
    8'h00,  //    3  halt
    // reveal, exposed: unmasking
    8'h00,  //    4  call helper  +1
    8'h00,  //    5  return  +1
    // helper
    8'h00,  //    6  service hash
    8'h00   //    7  return  +1
  };
"""


def test_a_callee_is_exposed_only_below_an_exposed_routine():
    # Each instruction, with the next address in each of its cycles. The service stalls.
    helper = [(6, [7, 7, 7])]
    run = [(0, [1, 1]), (1, [2, 6]), *helper, (7, [8, 2]), (2, [3, 4])]
    run += [(4, [5, 6]), *helper, (7, [8, 5]), (5, [6, 3]), (3, [4])]
    steps = [(0, 0)] + [(after, 0 if at == 6 else step) for at, nexts in run for step, after in enumerate(nexts)]
    course = Listing(ROM).follow(np.array([*steps, steps[-1]], np.uint32))
    assert [line.address for line in course.lines[2:]] == [at for at, nexts in run for _ in nexts]
    exposed = [line and (line.routine, line.exposure) for line in course.exposed_by[2:]]
    assert exposed == [None] * 11 + [("reveal", "unmasking")] * 9 + [None]
    assert (course.lines[-1].routine, course.lines[-1].instruction) == ("job", "halt")


@pytest.mark.parametrize("rom", sorted((DATA / "rtl/core/generated").glob("*_rom.sv")), ids=lambda path: path.stem)
def test_every_rom_can_be_read(rom):
    lines = Listing(rom.read_text()).lines
    assert [line.address for line in lines] == list(range(len(lines)))
    assert f".Words({len(lines)})" in rom.read_text()
