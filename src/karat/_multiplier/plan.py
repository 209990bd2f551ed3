"""The tile planner: which DSP block multiplies which digits.

Both operands are cut into blocks of one length, and every block into digits in the same way. The tiles a_i b_j and
a_k b_l of two mirrored blocks then have the same weight, and one DSP gives their sum:

    a_i b_j + a_k b_l = (a_i - a_k)(b_j - b_l) + a_i b_l + a_k b_j

The last two products lie on the diagonal, where they are needed anyway.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, cycle, pairwise, product

from karat._common.interval import Interval

_MOST_DIGITS_IN_A_BLOCK = 5
_NARROWEST_DSP_OUTPUT = 9


class PlanError(Exception):
    """No plan exists, or a plan does not compute the product."""


@dataclass(frozen=True)
class DspShape:
    """The widths of a DSP block's signed ports, and what else of the device shapes a multiplier."""

    a_bits: int
    b_bits: int
    sum_bits: int
    has_adders: bool = True
    """Whether the block has a pre-subtractor and a post-adder. If not, those are made of LUTs."""
    takes_unsigned: bool = False
    """Whether an unsigned factor may use a port's full width, with no bit left for a sign."""
    lut_inputs: int = 6


DSP48E1 = DspShape(25, 18, 48)
ECP5 = DspShape(18, 18, 39, has_adders=False, takes_unsigned=True, lut_inputs=4)


@dataclass(frozen=True)
class Digit:
    """A bit field of an operand, from bit `offset` up. Only the top digit can be negative."""

    index: int
    offset: int
    range: Interval


Lanes = tuple[tuple[Digit, ...], ...]
"""The digits of an operand, grouped by their place in a block."""


@dataclass(frozen=True)
class Tile:
    """The product of a digit of A and a digit of B."""

    a: Digit
    b: Digit

    @property
    def weight(self) -> int:
        return self.a.offset + self.b.offset

    @cached_property
    def range(self) -> Interval:
        return self.a.range * self.b.range


@dataclass(frozen=True)
class Pair:
    """Two tiles of one weight, summed by one DSP."""

    first: Tile
    second: Tile

    @property
    def borrowed(self) -> tuple[Tile, Tile]:
        """The plain products that must be added to the DSP's own."""
        return Tile(self.first.a, self.second.b), Tile(self.second.a, self.first.b)

    @property
    def weight(self) -> int:
        return self.first.weight

    @cached_property
    def range(self) -> Interval:
        return self.first.range + self.second.range

    @cached_property
    def differences(self) -> Interval:
        """The range of the DSP's own product, (a_i - a_k)(b_j - b_l)."""
        return (self.first.a.range - self.second.a.range) * (self.first.b.range - self.second.b.range)


@dataclass(frozen=True)
class Plan:
    """The tiles of (a + a_bias) * b.

    A negative digit would overflow the pre-subtractor, so a signed A is biased and `a_bias * b` is taken off again.
    """

    shape: DspShape
    a_range: Interval
    b_range: Interval
    a_digits: tuple[Digit, ...]
    b_digits: tuple[Digit, ...]
    plain: tuple[Tile, ...]
    pairs: tuple[Pair, ...]
    signed_ports: bool = True

    @property
    def a_bias(self) -> int:
        return _bias(self.a_range)

    @property
    def dsps(self) -> int:
        return sum(not self.in_luts(tile) for tile in self.plain) + len(self.pairs)

    def in_luts(self, tile: Tile) -> bool:
        """Whether an unsigned product is too small to be worth a DSP. For Xilinx, Yosys would not give it one."""
        return not tile.range.is_signed and tile.range.bits < _NARROWEST_DSP_OUTPUT


def plan(a_range: Interval, b_range: Interval, shape: DspShape = DSP48E1) -> Plan:
    """The checked plan with the fewest DSPs for operands in these ranges."""
    best = asymmetric(a_range, b_range, shape)
    check(best)
    return best


def asymmetric(a_range: Interval, b_range: Interval, shape: DspShape) -> Plan:
    """Tries every way to cut a block into digits, and takes the one with the fewest DSPs.

    As with `symmetric` and `schoolbook`, the caller must still pass the plan to `check`.
    """
    cut = _best_cut(a_range, b_range, shape)
    return _assembled(shape, a_range, b_range, cut, _paired(*cut))


def count_tiles(a_range: Interval, b_range: Interval, shape: DspShape) -> int:
    """How many plain products and pairs `asymmetric` gives, without the time that making them takes."""
    return _count(_best_cut(a_range, b_range, shape))


def symmetric(a_range: Interval, b_range: Interval, shape: DspShape) -> Plan:
    """Digits of one width on both sides, two bits below the narrower port: 16 bits on a DSP48E1, as published."""
    width = min(shape.a_bits, shape.b_bits) - 2
    cut = _lanes(_biased(a_range), (width,), width + 1), _lanes(b_range, (width,), width + 1)
    return _assembled(shape, a_range, b_range, cut, _paired(*cut))


def schoolbook(a_range: Interval, b_range: Interval, shape: DspShape) -> Plan:
    """A DSP for every tile, on the widest digits that the ports take."""
    signed_ports = a_range.is_signed or b_range.is_signed or not shape.takes_unsigned
    a_width, b_width = shape.a_bits - signed_ports, shape.b_bits - signed_ports
    cut = _lanes(_biased(a_range), (a_width,), a_width + 1), _lanes(b_range, (b_width,), b_width + 1)
    tiles = (Tile(a, b) for a, b in product(*map(_in_order, cut)))
    return _assembled(shape, a_range, b_range, cut, tiles, signed_ports)


def _best_cut(a_range: Interval, b_range: Interval, shape: DspShape) -> tuple[Lanes, Lanes]:
    biased = _biased(a_range)
    cuts = [
        (a_lanes, b_lanes)
        for a_widths, b_widths in _block_cuts(shape)
        if (a_lanes := _lanes(biased, a_widths, shape.a_bits)) and (b_lanes := _lanes(b_range, b_widths, shape.b_bits))
    ]
    if not cuts:
        raise PlanError(f"no tiling fits a {shape.a_bits} x {shape.b_bits} DSP")
    return min(cuts, key=_count)


def _count(cut: tuple[Lanes, Lanes]) -> int:
    return sum(_dsps(len(a_lane), len(b_lane)) for a_lane, b_lane in product(*cut))


def _paired(a_lanes: Lanes, b_lanes: Lanes) -> Iterator[Tile | Pair]:
    return (block for a_lane, b_lane in product(a_lanes, b_lanes) for block in _tile(a_lane, b_lane))


def _assembled(
    shape: DspShape,
    a_range: Interval,
    b_range: Interval,
    cut: tuple[Lanes, Lanes],
    blocks: Iterable[Tile | Pair],
    signed_ports: bool = True,
) -> Plan:
    if not all(cut):
        raise PlanError("the sign finds no room in the top digit")
    ordered = sorted(blocks, key=lambda block: block.weight)
    return Plan(
        shape,
        a_range,
        b_range,
        a_digits=_in_order(cut[0]),
        b_digits=_in_order(cut[1]),
        plain=tuple(block for block in ordered if isinstance(block, Tile)),
        pairs=tuple(block for block in ordered if isinstance(block, Pair)),
        signed_ports=signed_ports,
    )


def check(plan: Plan) -> None:
    """Expands the plan as a polynomial in the digits, and bounds every factor of a DSP."""
    if not _make_up(plan.a_digits, _biased(plan.a_range)) or not _make_up(plan.b_digits, plan.b_range):
        raise PlanError("the digits do not make up the operands")
    coefficients: Counter[Tile] = Counter()
    ports: list[tuple[Interval, Interval]] = []
    for tile in plan.plain:
        coefficients[tile] += 1 << tile.weight
        ports.append((tile.a.range, tile.b.range))
    computed = set(plan.plain)
    for pair in plan.pairs:
        first, second = pair.first, pair.second
        if not set(pair.borrowed) <= computed:
            raise PlanError("a pair borrows a product that no DSP computes")
        for (a, a_sign), (b, b_sign) in product(((first.a, 1), (second.a, -1)), ((first.b, 1), (second.b, -1))):
            coefficients[Tile(a, b)] += a_sign * b_sign << pair.weight
        for tile in pair.borrowed:
            coefficients[tile] += 1 << pair.weight
        ports.append((first.a.range - second.a.range, first.b.range - second.b.range))
    if coefficients != Counter({Tile(a, b): 1 << a.offset + b.offset for a in plan.a_digits for b in plan.b_digits}):
        raise PlanError("the tiles do not add up to the product")
    factor = Interval.signed if plan.signed_ports or not plan.shape.takes_unsigned else Interval.unsigned
    limits = factor(plan.shape.a_bits), factor(plan.shape.b_bits)
    if not all(value.within(limit) for dsp in ports for value, limit in zip(dsp, limits, strict=True)):
        raise PlanError("a value overflows a DSP port")


def _make_up(digits: tuple[Digit, ...], operand: Interval) -> bool:
    """Whether the digits are the operand's bit fields, without a gap."""
    return (
        digits[0].offset == 0
        and all(low.range == Interval.unsigned(high.offset - low.offset) for low, high in pairwise(digits))
        and (operand >> digits[-1].offset).within(digits[-1].range)
    )


def _biased(operand: Interval) -> Interval:
    return operand + Interval.exactly(_bias(operand))


def _bias(operand: Interval) -> int:
    return 1 << operand.bits - 1 if operand.is_signed else 0


def _block_cuts(shape: DspShape) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Yields each choice of digit widths for a block of A and a block of B of the same length."""
    a_most, b_most = shape.a_bits - 1, shape.b_bits - 1
    for a_count, b_count in product(range(1, _MOST_DIGITS_IN_A_BLOCK + 1), repeat=2):
        longest = min(a_count * a_most, b_count * b_most)
        # A digit that is one bit narrower than it could be leaves room for a signed top digit.
        for length, narrow in product((longest, longest - 1), (None, *range(b_count - 1))):
            a_widths = [a_most] * (a_count - 1)
            b_widths = [b_most - (lane == narrow) for lane in range(b_count - 1)]
            a_last, b_last = length - sum(a_widths), length - sum(b_widths)
            if 0 < a_last <= a_most and 0 < b_last <= b_most:
                yield (*a_widths, a_last), (*b_widths, b_last)


@lru_cache(maxsize=1024)
def _lanes(operand: Interval, widths: tuple[int, ...], port_bits: int) -> Lanes:
    """Cuts an operand into digits whose widths repeat `widths`. Gives no lanes if the top digit cannot fit its port."""
    lanes: list[list[Digit]] = [[] for _ in widths]
    limit = (1 << port_bits - 1) - 1
    bits, offset = operand.bits, 0
    for index, (lane, width) in enumerate(cycle(zip(lanes, widths, strict=True))):
        if offset + port_bits >= bits:
            rest = operand >> offset
            if (rest - Interval.unsigned(width if lane else 0)).within(Interval(-limit, limit)):
                lane.append(Digit(index, offset, rest))
                return tuple(tuple(lane) for lane in lanes if lane)
        if offset >= bits:
            break
        lane.append(_inner_digit(index, offset, width))
        offset += width
    return ()


@cache
def _inner_digit(index: int, offset: int, width: int) -> Digit:
    return Digit(index, offset, Interval.unsigned(width))


def _in_order(lanes: Lanes) -> tuple[Digit, ...]:
    return tuple(sorted((digit for lane in lanes for digit in lane), key=lambda digit: digit.index))


@cache
def _dsps(a_count: int, b_count: int) -> int:
    """How many plain products and pairs `_tile` gives for lanes with these numbers of digits."""
    side = min(a_count, b_count)
    return side and side * (side + 1) // 2 + _dsps(max(a_count, b_count) - side, side)


def _tile(a_lane: tuple[Digit, ...], b_lane: tuple[Digit, ...]) -> Iterator[Tile | Pair]:
    """Cuts the product of two lanes into squares, and pairs the mirrored tiles of each."""
    while side := min(len(a_lane), len(b_lane)):
        yield from (Tile(a_lane[i], b_lane[i]) for i in range(side))
        for i, k in combinations(range(side), 2):
            yield Pair(Tile(a_lane[i], b_lane[k]), Tile(a_lane[k], b_lane[i]))
        if len(a_lane) > side:
            a_lane = a_lane[side:]
        else:
            b_lane = b_lane[side:]
