"""Proves that a multiplier's rows add up to the product plus Excess."""

import re
from dataclasses import dataclass
from itertools import product

from . import require
from .algebra import Algebra, aligned_blocks, datapath
from .design import Design
from .polynomial import Polynomial

_RANGES = re.compile(r"a_i lies in \[(\S+), (\S+)\) and b_i in \[(\S+), (\S+)\)")


@dataclass(frozen=True)
class Contract:
    """`latency` cycles after operands in these ranges, the rows add up to a_i * b_i + excess, which fits a row."""

    a: range
    b: range
    latency: int
    excess: int
    steps: int | None = None
    """For a serial multiplier: the cycles from one start_i to the earliest next."""

    @classmethod
    def of(cls, design: Design, module: str) -> "Contract":
        """Reads the contract from a multiplier's package and from the comment above its ports."""
        text, value_of = design.sources[module], design.constants()
        latency, excess = value_of(f"{module}_pkg::Latency"), value_of(f"{module}_pkg::Excess")
        if serial := re.search(r"Multiplies (\d+) by (\d+) signed bits", text):
            a, b = (range(-(1 << int(bits) - 1), 1 << int(bits) - 1) for bits in serial.groups())
            return cls(a, b, latency, excess, value_of(f"{module}_pkg::Steps"))
        stated = _RANGES.search(text)
        if stated is None:
            raise LookupError(f"{module} does not state the ranges of its operands")
        a_start, a_stop, b_start, b_stop = map(_number, stated.groups())
        return cls(range(a_start, a_stop), range(b_start, b_stop), latency, excess)


def prove_multiplier(design: Design, module: str) -> None:
    """Proves the multiplier's contract from any state, and for any operands in the other cycles."""
    contract, netlist = Contract.of(design, module), datapath(design, module)
    ports = [port for port in netlist.outputs if port != "upset_o"]
    most = max(a * b for a in (contract.a[0], contract.a[-1]) for b in (contract.b[0], contract.b[-1]))
    require(most + contract.excess < 1 << len(netlist.wires[ports[0]]), "the product plus Excess fits a row")

    for blocks in product(aligned_blocks(contract.a), aligned_blocks(contract.b)):
        run, wanted = Algebra(netlist), Polynomial.of(1)
        for port, block in zip(("a_i", "b_i"), blocks, strict=True):
            bits = run.operand(block, len(netlist.wires[port]))
            run.drive(port, 0, bits)
            wanted *= Polynomial.word(bits, signed=block.start < 0)
        for cycle in range(contract.steps or 0):
            run.drive("start_i", cycle, int(cycle == 0))

        rows = sum((Polynomial.word(run.read(port, contract.latency)) for port in ports), Polynomial())
        difference, lost = run.split_losses(run.expand(rows) - wanted - contract.excess)
        require(not difference, "the rows add up to the product plus Excess")
        # The claim above makes rows - lost the product plus Excess. Its upper bound then proves that no carry is lost.
        run.prove_bounds([rows - lost - (most + contract.excess)])


def _number(text: str) -> int:
    power = re.fullmatch(r"(-?)2\^(\d+)", text)
    return int(power[1] + "1") << int(power[2]) if power else int(text, 0)
