"""Runs a datapath on symbolic words, and keeps an exact equation for every sum, product and compressor.

A cell's result is a word of new variables, and its equation defines the lowest of them. Putting the definitions back
into a polynomial cancels the others, provided that no part of a word was dropped or misplaced on its way.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from . import UnprovedError, lemmas, require
from .design import Design
from .linear import prove_not_positive
from .logic import Bit, constant
from .netlist import Cell, Net, Netlist
from .polynomial import Polynomial
from .unroll import Unrolling


def datapath(design: Design, top: str, *, keep: Sequence[str] = (), **parameters: int) -> Netlist:
    """Elaborates a module for `Algebra`: flattened, except for its compressors, its wide adders and `keep`."""
    kept = ["karat_compress3", "karat_compress6", "karat_adder", "karat_chain_adder", *keep]
    return design.elaborate(top, keep=kept, **parameters)


def aligned_blocks(values: range) -> Iterator[range]:
    """Cuts a range into blocks in each of which the high bits, and the sign, are fixed and the low bits are free."""
    start = values.start
    while start < values.stop:
        size = 1 << (values.stop - start).bit_length() - 1
        size = min(size, start & -start or size)
        yield range(start, start + size)
        start += size


class Algebra(Unrolling):
    def __init__(self, netlist: Netlist) -> None:
        super().__init__(netlist)
        self._definitions: dict[int, Polynomial] = {}
        self._linear_zeros: list[Polynomial] = []
        self._ranges: dict[frozenset[object], tuple[int, int]] = {}
        """The least and the most that each sum or product can be."""
        self._losses: list[tuple[Polynomial, str]] = []

    def operand(self, block: range, width: int) -> list[Bit]:
        """Symbolic bits, in two's complement, that can take any value in a block from `aligned_blocks`."""
        low = (block.stop - block.start).bit_length() - 1
        return self.logic.free(low) + constant(block.start >> low, width - low)

    def expand(self, polynomial: Polynomial) -> Polynomial:
        """Substitutes every definition into the polynomial, the latest first. Its value does not change."""
        result = Polynomial(polynomial)
        waiting = self._defined_in(result)
        heapq.heapify(waiting)
        while waiting:
            variable = -heapq.heappop(waiting)
            if times := result.pop((variable,), 0):
                result.accumulate(self._definitions[variable], times)
                for earlier in self._defined_in(self._definitions[variable]):
                    heapq.heappush(waiting, earlier)
        return result

    def split_losses(self, polynomial: Polynomial) -> tuple[Polynomial, Polynomial]:
        """Splits the polynomial into two terms: its value if no carry is lost, and what the lost carries add."""
        lost = Polynomial({t: polynomial[t] for loss, _ in self._losses for t in loss if t in polynomial})
        return polynomial - lost, lost

    def prove_bounds(self, not_positive: Sequence[Polynomial], claims: Sequence[tuple[Polynomial, str]] = ()) -> None:
        """Given forms that are at most zero, proves that no carry is lost, and that the claims are at most zero."""
        claims = [*self._losses, *claims]
        try:
            # Try without the linear equations first. A large multiplier's proof needs none of them, and they would take
            # the solver minutes.
            prove_not_positive(claims, zero=[], not_positive=not_positive)
        except UnprovedError:
            prove_not_positive(claims, zero=self._linear_zeros, not_positive=not_positive)

    def evaluate(self, cell: Cell, cycle: int) -> None:
        if cell.kind in ("$add", "$sub", "$mul"):
            self._arithmetic(cell, cycle)
        elif cell.kind in ("karat_compress3", "karat_compress6"):
            self._compressor(cell, cycle)
        elif cell.kind == "karat_adder":
            self._adder(cell, cycle)
        elif cell.kind == "karat_chain_adder":
            self._chain_adder(cell, cycle)
        else:
            super().evaluate(cell, cycle)

    def _compute(self, net: Net, cycle: int) -> Bit:
        """Also defines each AND of two operand bits as their product, since a multiplier tile in LUTs consists of
        those.
        """
        bit = super()._compute(net, cycle)
        inputs = self.logic.gates.get(bit >> 1, ())
        if inputs and not any(each >> 1 in self.logic.gates or each >> 1 in self._definitions for each in inputs):
            self._definitions[bit >> 1] = Polynomial.word(inputs[:1]) * Polynomial.word(inputs[1:])
        return bit

    def _arithmetic(self, cell: Cell, cycle: int) -> None:
        def exact(a: Polynomial, b: Polynomial) -> Polynomial:
            return self.expand(a) * self.expand(b) if cell.kind == "$mul" else a + b if cell.kind == "$add" else a - b

        a, b = (self.read(cell.operand(port), cycle) for port in "AB")
        # Pass `a` through for `a + 0`: a word of new variables would lose the bounds that a product got from its
        # factors.
        adds_zero = cell.kind == "$add" and not any(b)
        self.drive(cell.outputs["Y"], cycle, a if adds_zero else self._result(cell, a, b, exact))

    def _adder(self, cell: Cell, cycle: int) -> None:
        adder = self.netlist.inside(cell)
        lemmas.prove_once(lemmas.adds, adder)
        [bypass], start = self.read(cell.inputs["bypass_i"], cycle), cycle - lemmas.adder_latency(adder)
        require(bypass <= 1 and start >= 0, f"it is known what {cell.name} does in cycle {cycle}")
        if bypass:
            return self.drive(cell.outputs["sum_o"], cycle, self.read(cell.inputs["other_i"], cycle))
        a, b, carry = (self.read(cell.inputs[port], start) for port in ("a_i", "b_i", "carry_i"))
        total = self._result(cell, a, b, lambda x, y: x + y + Polynomial.word(carry))
        return self.drive(cell.outputs["sum_o"], cycle, total)

    def _chain_adder(self, cell: Cell, cycle: int) -> None:
        lemmas.prove_once(lemmas.adds_on_a_chain, self.netlist.inside(cell))
        a, b, carry = ([*self.read(cell.inputs[port], cycle), 0] for port in ("a_i", "b_i", "carry_i"))
        adds_zero = not any(b + carry)
        total = a if adds_zero else self._result(cell, a, b, lambda x, y: x + y + Polynomial.word(carry))
        self.drive(cell.outputs["sum_o"], cycle, total)

    def _compressor(self, cell: Cell, cycle: int) -> None:
        inside = self.netlist.inside(cell)
        lemmas.prove_once(lemmas.counts_columns, inside)
        rows = [self.read(nets, cycle) for nets in cell.inputs.values()]
        ports, width = lemmas.COMPRESSED[: len(rows).bit_length()], len(cell.outputs["ones_o"])
        rows.append(constant(lemmas.addend_of(inside), len(rows[0])))
        total = sum(map(Polynomial.word, rows), Polynomial())
        # Bit n of a column's count is zero if fewer than 2^n of its inputs can be set. Callers leave out such bits at
        # either end of an output.
        filled = [sum(bool(row[column]) for row in rows) for column in range(len(rows[0]))]
        outputs = []
        for n in range(len(ports)):
            places = [column + n for column, count in enumerate(filled) if count >= 1 << n] or [-1]
            low, end = max(places[0], 0), min(places[-1] + 1, width)
            low *= n > 0  # The equation defines the first of the ones, which must have the weight 1.
            outputs.append([0] * min(low, width) + self.logic.free(max(0, end - low)) + [0] * (width - max(low, end)))
        if any(count >= 1 << max(0, width - column) for column, count in enumerate(filled)):
            total = self._less_loss(cell, total, width)
        if any(map(any, outputs)):
            self._equate(sum(map(Polynomial.word, outputs), Polynomial()), total)
        for port, bits in zip(ports, outputs, strict=True):
            self.drive(cell.outputs[port], cycle, bits)

    def _result(
        self, cell: Cell, a: list[Bit], b: list[Bit], exact: Callable[[Polynomial, Polynomial], Polynomial]
    ) -> list[Bit]:
        """Makes the word of a result, and records its equation.

        The low bits are the same whether an operand is read as signed or unsigned, so this takes the first reading
        under which the exact result fits. If none does, a sum may lose carries, which `prove_bounds` must rule out.
        """
        width = len(a)
        for a_signed, b_signed in product((True, False), repeat=2):
            x, y = Polynomial.word(a, signed=a_signed), Polynomial.word(b, signed=b_signed)
            value = exact(x, y)
            least, most = self._product_bounds(x, y) if cell.kind == "$mul" else self.expand(value).bounds()
            if cell.kind not in ("$mul", "$sub"):
                # The known ranges of the addends may say more than the bounds of their terms.
                addends = x, y, value - x - y
                lows, highs = zip(*(self._ranges.get(frozenset(z.items()), z.bounds()) for z in addends), strict=True)
                least, most = max(least, sum(lows)), min(most, sum(highs))
            bits = max(most, ~least, 1).bit_length() + (least < 0)
            if least == most:
                return constant(least, width)
            if bits <= width:
                word = [*self.logic.free(bits - 1), 1] if most < 0 else self.logic.free(bits)
                self._equate(result := Polynomial.word(word, signed=least < 0), value)
                self._ranges[frozenset(result.items())] = least, most
                return word + [word[-1] if least < 0 else 0] * (width - bits)
        require(cell.kind not in ("$sub", "$mul"), f"the result of {cell.name} fits")
        value = self._less_loss(cell, value, width)
        word = self.logic.free(width)
        self._equate(Polynomial.word(word), value)
        return word

    def _product_bounds(self, a: Polynomial, b: Polynomial) -> tuple[int, int]:
        """Bounds a product by its factors' bounds. Bounding it term by term is twice too wide for two differences."""
        corners = [x * y for x, y in product(self.expand(a).bounds(), self.expand(b).bounds())]
        return min(corners), max(corners)

    def _less_loss(self, cell: Cell, total: Polynomial, width: int) -> Polynomial:
        """A sum of unsigned words, less an unknown number of carries out of the top."""
        loss = Polynomial.word(self.logic.free((total.bounds()[1] >> width).bit_length()))
        self._losses.append((loss, f"{cell.name} loses no carry"))
        return total - loss * (1 << width)

    def _equate(self, result: Polynomial, value: Polynomial) -> None:
        [lowest] = min(term for term in result if term)
        self._definitions[lowest] = value + (Polynomial({(lowest,): 1}) - result)
        if all(len(term) <= 1 for term in value):
            self._linear_zeros.append(result - value)

    def _defined_in(self, polynomial: Polynomial) -> list[int]:
        return [-term[0] for term in polynomial if len(term) == 1 and term[0] in self._definitions]
