"""Decides where the registers of a stand-alone multiplier go.

The delays are rough figures, in ns, for the device of the clock estimate. They only rank the choices.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

MOST_CYCLES = 32
WIDEST_PLAIN_ADDER = 64
"""Up to this many bits, one carry chain is as fast as karat_adder, and smaller."""

_REGISTER, _LEVEL, _PLAIN_ADDER, _ADDER_HALVES = 0.6, 0.7, 3.0, (2.3, 2.5)
# The delay of the slowest stage in a DSP, by the number of cycles that a plain product takes.
_SLOWEST_DSP_STAGE = {1: 5.6, 2: 4.1}


@dataclass(frozen=True)
class Datapath:
    """The logic that a pipeline cuts into cycles.

    In order, it has Karatsuba's sums of halves, the DSPs, each part's levels of compressors, the levels that join the
    parts, and the final adder.
    """

    has_sums: bool
    has_pairs: bool
    part_levels: int
    joint_levels: int
    adder_bits: int
    """The width of the final adder, or zero if a single row is left and needs none."""


@dataclass(frozen=True)
class Pipeline:
    """The cycles that each section of the datapath takes, in order.

    `part_registers` and `joint_registers` list the levels of compressors, counted from 1, that a register follows.
    """

    input_cycles: int
    sum_cycles: int
    product_cycles: int
    dsp_cycles: int
    part_registers: tuple[int, ...]
    joint_registers: tuple[int, ...]
    splits_adder: bool
    output_cycles: int

    @property
    def parts_end(self) -> int:
        """The cycle in which the parts deliver their rows."""
        return self.input_cycles + self.sum_cycles + self.dsp_cycles + len(self.part_registers)

    @property
    def depth(self) -> int:
        return self.parts_end + len(self.joint_registers) + self.splits_adder + self.output_cycles


def least_depth(path: Datapath) -> int:
    return min(pipeline.depth for pipeline, _ in _choices(path))


def usual_depth(path: Datapath) -> int:
    """The least depth at which no stage is slower than a DSP that multiplies in one cycle."""
    return min(pipeline.depth for pipeline, stages in _choices(path) if stages[0] <= _SLOWEST_DSP_STAGE[1])


def arrange(path: Datapath, depth: int) -> Pipeline:
    """The fastest pipeline of this depth. Cycles that would shorten no path go to the inputs, then to the output."""

    def rank(choice: tuple[Pipeline, list[float]]) -> tuple[list[float], int]:
        pipeline, stages = choice
        # Of equally fast choices, take the one with the latest registers, since those hold fewer rows.
        return stages, -sum(pipeline.part_registers + pipeline.joint_registers)

    choices = list(_choices(path))
    used = max(pipeline.depth for pipeline, _ in choices if pipeline.depth <= depth)
    best, _ = min((choice for choice in choices if choice[0].depth == used), key=rank)
    at_inputs = min(1, depth - used)
    return replace(best, input_cycles=at_inputs, output_cycles=1 + depth - used - at_inputs)


def _choices(path: Datapath) -> Iterator[tuple[Pipeline, list[float]]]:
    """Every way to cut the datapath, with the delays of its stages, the longest first."""
    levels = path.part_levels + path.joint_levels
    steps = [_LEVEL] * levels
    if path.adder_bits:
        steps += _ADDER_HALVES if path.adder_bits > WIDEST_PLAIN_ADDER else [_PLAIN_ADDER]
    places = range(1, len(steps))
    for product_cycles, dsp_delay in _SLOWEST_DSP_STAGE.items():
        for cuts in (cuts for count in range(len(places) + 1) for cuts in combinations(places, count)):
            pipeline = Pipeline(
                input_cycles=0,
                sum_cycles=product_cycles * path.has_sums,
                product_cycles=product_cycles,
                dsp_cycles=product_cycles * (1 + path.has_pairs),
                part_registers=tuple(cut for cut in cuts if cut <= path.part_levels),
                joint_registers=tuple(cut - path.part_levels for cut in cuts if path.part_levels < cut <= levels),
                splits_adder=levels + 1 in cuts,
                output_cycles=1,
            )
            stages = [round(_REGISTER + sum(steps[begin:end]), 1) for begin, end in pairwise((0, *cuts, len(steps)))]
            yield pipeline, sorted([dsp_delay, *stages], reverse=True)
