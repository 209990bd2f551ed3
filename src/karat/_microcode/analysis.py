"""Proves the range of every value, tracks which values are secret, and picks each product's instruction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import cast

from karat._common.interval import Interval
from karat._microcode import ir
from karat._microcode.datapath import Datapath, FixedPrime, Montgomery
from karat._microcode.ir import Buffer, Cell, Chosen, Entry, Operand, Routine, Space, Step
from karat._microcode.isa import (
    FEWEST_WORDS,
    LONGEST_SQUEEZE,
    RANDOM_BITS,
    WORD_BITS,
    CompileError,
    Opcode,
    Property,
    Service,
    Unit,
)

_ROUNDS_TO_SETTLE = 64
_BIT = Interval(0, 1)
_MODULUS = Cell(Space.REGISTER)
"""Among the facts, this stands for the modulus of a Montgomery unit."""


@dataclass(frozen=True)
class Fact:
    """What holds for a value in every run.

    A product is `loose`: its register holds some integer that is congruent to the one that the formula gives. `exact`
    is the range of the formula's integer, where that is known.
    """

    range: Interval
    secret: bool = False
    loose: bool = False
    exact: Interval | None = None
    outlives_length: bool = False

    @property
    def integer(self) -> Interval | None:
        return self.exact if self.loose else self.range

    def __or__(self, other: "Fact") -> "Fact":
        if other is self and self.exact is None:
            return self
        outlives = self.outlives_length or other.outlives_length
        return Fact(self.range | other.range, self.secret or other.secret, self.loose or other.loose, None, outlives)


Facts = dict[Cell, Fact]


def analyse(entries: list[Routine], datapath: Datapath, protected: bool, scrubber: Routine | None = None) -> set[Cell]:
    """Raises CompileError at the first broken rule. Returns the cells that may be read after a SET_LENGTH."""
    analysis = _Analysis(datapath, protected, scrubber)
    for entry in entries:
        analysis.run(entry.body, {})
    for step, (a, b) in analysis.factors.items():
        _select_product(step, a, b, datapath)
    return analysis.outliving


def _merged(one: Facts, other: Facts) -> Facts:
    return {cell: fact | other[cell] for cell, fact in one.items() if cell in other}


class _Analysis:
    def __init__(self, datapath: Datapath, protected: bool, scrubber: Routine | None) -> None:
        self.datapath, self.protected, self.scrubber = datapath, protected, scrubber
        self.factors: dict[Step, tuple[Interval, Interval]] = {}
        self.outliving: set[Cell] = set()

    def run(self, body: list[ir.Node], facts: Facts) -> Facts:
        facts = dict(facts)
        for node in body:
            match node:
                case ir.Block():
                    for step in node.steps:
                        self._step(step, facts)
                case ir.Loop():
                    facts = self._loop(node, facts)
                case ir.Until():
                    facts = self._loop(node, facts)
                    if facts[node.flag].secret:
                        raise CompileError(f"{node.origin}: the loop depends on a secret")
                case ir.When():
                    if facts[node.flag].secret:
                        raise CompileError(f"{node.origin}: the branch depends on a secret")
                    facts = _merged(facts, self.run(node.body, facts))
                case ir.Call(routine=self.scrubber):
                    facts.pop(_MODULUS, None)
                case ir.Call():
                    facts = self.run(node.routine.body, facts)
        return facts

    def _loop(self, loop: ir.Loop | ir.Until, before: Facts) -> Facts:
        for _ in range(_ROUNDS_TO_SETTLE):
            after = self.run(loop.body, before)
            widened = _merged(before, after)
            if widened == before:
                return after
            before = widened
        raise CompileError(f"{next(ir.steps(loop.body)).origin}: a value of this loop grows in every round")

    def _step(self, step: Step, facts: Facts) -> None:
        self.outliving.update(cell for cell in step.reads if cell in facts and facts[cell].outlives_length)
        try:
            fact = self._result(step, facts)
            if step.reduces_to:
                _require(fact.range, step.reduces_to, "after one subtraction the value")
                # If the formula's integer already lies from 0 to p - 1, the reduction gives that very integer, so its
                # narrower range applies.
                exact = facts[step.b.when_set].integer if isinstance(step.b, Chosen) and fact.loose else None
                fact = Fact(exact if exact and exact.within(step.reduces_to) else fact.range, fact.secret)
            _require(fact.range, Interval.signed(self.datapath.width), "the result")
        except CompileError as error:
            raise CompileError(f"{step.origin}: {error}") from None
        if step.dest and not isinstance(step.dest, Buffer):
            facts[step.dest] = replace(fact, secret=fact.secret and not step.declassifies, outlives_length=False)

    def _exact(self, a: Fact, b: Fact, operation: Callable[[Interval, Interval], Interval]) -> Interval | None:
        values = a.integer and b.integer and operation(a.integer, b.integer)
        return values if values and values.within(Interval.signed(self.datapath.width)) else None

    def _residues(self, facts: Facts) -> Interval:
        """The range of a Montgomery unit's results. It is narrower where the modulus is a constant."""
        low, high = (modulus.range.low, modulus.range.high) if (modulus := facts.get(_MODULUS)) else (0, 0)
        return Interval(0, high - 1) if 0 < low == high else self.datapath.product_range

    def _result(self, step: Step, facts: Facts) -> Fact:
        a, b = _read(step.a, facts), _read(step.b, facts)
        both = a | b
        reads_b_alone = not step.op.has(Property.READS_A) and isinstance(step.b, Cell | Chosen | Entry)
        if reads_b_alone and any(cell.shuffled_with for cell in ir.cells(step.b)):
            raise CompileError("a shuffled entry may only be added or multiplied: a copy would show which it is")
        if step.modulus and (_MODULUS not in facts or facts[_MODULUS].range != Interval.exactly(step.modulus)):
            raise CompileError("the field's prime may not be the modulus here")
        match step.op:
            case Opcode.MOVE | Opcode.ADD:
                return replace(both, range=a.range + b.range, exact=self._exact(a, b, Interval.__add__))
            case Opcode.NEGATE | Opcode.SUBTRACT:
                return replace(both, range=a.range - b.range, exact=self._exact(a, b, Interval.__sub__))
            case op if op.has(Property.MULTIPLIES):
                now = b.range if op.has(Property.SQUARES) else a.range, b.range
                before = self.factors.get(step, now)
                self.factors[step] = now[0] | before[0], now[1] | before[1]
                if isinstance(self.datapath.field, Montgomery):
                    return Fact(self._residues(facts), both.secret)
                exact = None if op is Opcode.SQUARE else self._exact(a, b, Interval.__mul__)
                return Fact(self.datapath.product_range, both.secret, loose=True, exact=exact)
            case op if op.has(Property.USES_MODULUS):
                if isinstance(self.datapath.field, FixedPrime):
                    raise CompileError("this field unit has a fixed modulus")
                _require(both.range, self.datapath.product_range, "an operand")
                if step.modulus:
                    _require(both.range, self._residues(facts), "an operand")
                if op is Opcode.SET_MODULUS:
                    facts[_MODULUS] = a
                return Fact(self._residues(facts), both.secret)
            case Opcode.INVERT | Opcode.INVERSE_LOW | Opcode.INVERSE_HIGH:
                if not (isinstance(field := self.datapath.field, FixedPrime) and field.inverter):
                    raise CompileError("this field unit has no inverter")
                _require(b.range, Interval(0, field.modulus - 1), "the operand")
                return Fact(Interval.signed(field.inverter.half_bits), both.secret, loose=True)
            case Opcode.LOAD:
                values = _word_range(cast(Buffer, step.a), step)
                # A word-serial engine drops the bytes beyond those of a value.
                is_cut = self.datapath.is_serial and step.words == self.datapath.words == self.datapath.serial.words
                is_secret = a.secret or (cast(Buffer, step.a).is_indexed and facts[ir.INDEX].secret)
                return Fact(self.datapath.product_range if is_cut else values, is_secret)
            case Opcode.SET_LENGTH if self.datapath.serial.words > FEWEST_WORDS:
                facts.update(
                    {
                        cell: replace(fact, outlives_length=True)
                        for cell, fact in facts.items()
                        if not fact.outlives_length
                    }
                )
            case op if op is Opcode.TEST_BIT or op.has(Property.SHUFFLES):
                positions = a.range + Interval.exactly(step.immediate)
                _require(positions, Interval(0, 8 * cast(Buffer, step.b).size - 1), "the bit's position")
                if op.has(Property.SHUFFLES):
                    _read(ir.RANDOM, facts)
                    for cell in [cell for cell in facts if cell.shuffled_with]:
                        del facts[cell]
            case Opcode.EXTEND_INDEX:
                both |= facts[ir.INDEX]
            case Opcode.SERVICE if Service(step.modifier).unit not in self.datapath.units:
                raise CompileError(f"this datapath lacks the unit {Service(step.modifier).unit.name}")
            case Opcode.SERVICE if step.dest is ir.RANDOM:
                if not self.protected:
                    raise CompileError("only a protected core has a generator")
                return Fact(Interval.unsigned(RANDOM_BITS), secret=True)
            case Opcode.SERVICE if isinstance(step.b, Buffer):
                _require(a.range + Interval.exactly(step.immediate), Interval(0, step.b.size), "the end of the bytes")
            case Opcode.SERVICE if isinstance(step.dest, Buffer):
                _require(a.range, Interval(0, LONGEST_SQUEEZE), "the length")
                if Service(step.modifier).unit is Unit.MASK:
                    _read(ir.RANDOM, facts)
                if not step.dest.secret:
                    raise CompileError(f"entropy or a hash counts as secret, and {step.dest.name} is public")
            case Opcode.STORE:
                buffer = cast(Buffer, step.dest)
                if not step.truncates:
                    _require(b.range, _word_range(buffer, step), "the stored value")
                if (b.secret or (buffer.is_indexed and facts[ir.INDEX].secret)) and not buffer.secret:
                    raise CompileError(f"a secret is stored in {buffer.name}, which is public")
            case Opcode.COUNT | Opcode.COUNT_FROM | Opcode.REPORT if both.secret:
                raise CompileError(f"the {'outcome' if step.op is Opcode.REPORT else 'loop'} depends on a secret")
        if b.loose and not step.reduces_to:
            raise CompileError("a product is tested or stored before it is reduced")
        return Fact(
            Interval(0, step.immediate) if step.dest and step.dest.space is Space.COUNTER else _BIT, both.secret
        )


def _read(operand: Operand | None, facts: Facts) -> Fact:
    match operand:
        case None | int():
            return Fact(Interval.exactly(operand or 0))
        case Buffer():
            return Fact(_BIT, operand.secret)
        case Cell(shuffled_with=(_, *_) as table):
            if any(cell not in facts for cell in table):
                raise CompileError("a shuffled entry is read after the next shuffle has started")
            return replace(reduce(Fact.__or__, (facts[cell] for cell in table)), secret=True)
        case Cell():
            if operand is ir.RANDOM and operand not in facts:
                raise CompileError("the generator is used before it is seeded")
            if operand not in facts:
                raise CompileError("a value is read outside the branch that computes it")
            return facts[operand]
        case Entry():
            fact = reduce(Fact.__or__, (_read(entry, facts) for entry in operand.table))
            return replace(fact, secret=fact.secret or facts[ir.INDEX].secret)
        case Chosen():
            lowered = _read(operand.when_clear, facts)
            fact = _read(operand.when_set, facts) | lowered
            values = fact.range if operand.wrap is None else _wrapped(lowered.range, operand.wrap)
            return Fact(values, fact.secret or _read(operand.flag, facts).secret, fact.loose)


def _wrapped(values: Interval, modulus: int) -> Interval:
    """The range of `x + modulus if x < 0 else x`."""
    if values.low >= 0:
        return values
    raised = Interval(values.low + modulus, min(values.high, -1) + modulus)
    return raised if values.high < 0 else raised | Interval(0, values.high)


def _word_range(buffer: Buffer, step: Step) -> Interval:
    return Interval.unsigned(min(WORD_BITS * step.words, 8 * buffer.size - WORD_BITS * step.immediate))


def _require(values: Interval, allowed: Interval, what: str) -> None:
    if not values.within(allowed):
        raise CompileError(f"{what} lies in {values}, beyond {allowed}")


def _select_product(step: Step, a: Interval, b: Interval, datapath: Datapath) -> None:
    """Gives the step the quickest multiply instruction whose ranges accept its factors, swapping them if needed."""
    if step.op not in datapath.products:
        raise CompileError(f"{step.origin}: this field unit lacks {step.op.name}")
    candidates = (
        [step.op] if step.op.has(Property.SQUARES | Property.FOLDS) else [Opcode.MULTIPLY_SHORT, Opcode.MULTIPLY]
    )
    for op in filter(datapath.products.__contains__, candidates):
        product = datapath.products[op]
        if a.within(product.a_range) and b.within(product.b_range):
            step.op = op
            return
        # A formula may rely on which operand a shuffled entry is, to keep it from following its mask in a register.
        is_register = isinstance(step.b, Cell) and step.b.space is Space.REGISTER and not step.b.shuffled_with
        swappable = step.a and is_register
        if swappable and b.within(product.a_range) and a.within(product.b_range):
            step.op, step.a, step.b = op, cast(Cell, step.b), step.a
            return
    raise CompileError(f"{step.origin}: factors in {a} and {b} are beyond {product.a_range} and {product.b_range}")
