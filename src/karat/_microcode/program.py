"""Traces formulas: memory, tables and control flow. `values.py` has the arithmetic."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from karat._generated.registers import Outcome, Window
from karat._microcode import ir
from karat._microcode.datapath import Datapath, Montgomery
from karat._microcode.ir import INDEX, LOADED, RANDOM, Buffer, Cell, Entry, Routine, Space, Step
from karat._microcode.isa import (
    BUILDS_COMB,
    COUNTER_BITS,
    CURVE_NAME_BITS,
    INDEX_BITS,
    OUTCOME_BITS,
    PREPARES_KEY,
    WORD_BITS,
    CompileError,
    Opcode,
)
from karat._microcode.modulus_rule import borrowing_steps
from karat._microcode.values import EQUAL, FIRST, Element, Flag, Position, Value
from karat._microcode.windows import RESULTS, Sizes

Table = tuple[int, ...] | tuple[Cell, ...]
Place = Buffer | Window
"""A working buffer, or a window that the operation's description gives it."""
Shared = TypeVar("Shared")
State = TypeVar("State")
"""An Element or a Flag, or nested tuples and named tuples of them. None, classes and the Program pass unchanged."""

_SERIAL_ROUND_CYCLES = 5


class Program:
    """Collects the routines of one ROM."""

    def __init__(
        self, datapath: Datapath, windows: Mapping[Window, Buffer], protected: bool = False, blinds: bool = True
    ) -> None:
        self.datapath, self.protected, self.blinds = datapath, protected, blinds
        self.scrubber = Routine("scrub", [], link=Cell(Space.LINK))
        """The routine behind `scrub`. `wipe.py` fills it after simplification, which would drop its steps as dead."""
        self._windows = windows
        self._operation_windows: Sizes = {}
        """The windows of the operation that is being traced."""
        self._used_windows: dict[Window, int] = {}
        """The windows that the routine being traced has used so far, with their sizes."""
        self._body: list[ir.Node] = []
        self._cells_in_tables: set[Cell] = set()
        self._routines: dict[tuple[Callable[..., Any], Any], tuple[Routine, Any, Sizes]] = {}
        self._shared: dict[Callable[[Program], Any], Any] = {}

    def entry(self, formula: Callable[[Program], None], name: str, windows: Sizes | None = None) -> Routine:
        self._operation_windows = windows or {}
        with self._nested() as body:
            formula(self)
            body.append(ir.Halt())
        return Routine(name, body)

    def shared(self, make: Callable[[Program], Shared]) -> Shared:
        """Returns `make(program)`, cached so that all operations of a ROM share its buffers and routines."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(Shared, self._shared[make])

    def emit(self, op: Opcode, dest: Cell | None = None, **operands: Any) -> None:
        if not (self._body and isinstance(self._body[-1], ir.Block)):
            self._body.append(ir.Block())
        cast(ir.Block, self._body[-1]).steps.append(Step(op, dest, origin=origin(), **operands))

    @property
    def open_steps(self) -> list[Step]:
        """The steps since the last loop, branch, call or wait."""
        return self._body[-1].steps if self._body and isinstance(self._body[-1], ir.Block) else []

    def compute(self, op: Opcode, space: Space, **operands: Any) -> Cell:
        """Emits a step that writes a new cell."""
        dest = Cell(space)
        self.emit(op, dest, **operands)
        return dest

    def constant(self, value: int) -> Element:
        return Element(self, self.compute(Opcode.MOVE, Space.REGISTER, b=value))

    def flag(self, value: bool) -> Flag:
        return Flag(self, self.compute(Opcode.LOGIC, Space.FLAG, immediate=0b1111 * value))

    def random(self) -> Element:
        """192 new bits from the generator."""
        return Element(self, self.compute(Opcode.MOVE, Space.REGISTER, b=RANDOM))

    def scrub(self) -> None:
        """Clears every register, flag, pipeline stage and scratch buffer. No value may live across it."""
        self._body.append(ir.Call(self.scrubber))

    # Memory

    def size_of(self, place: Place) -> int:
        """The size in bytes. For a window it is what this operation uses; another may need a longer buffer there."""
        if isinstance(place, Buffer):
            return place.size
        if place not in self._operation_windows:
            raise CompileError(f"{origin()}: the operation's description has no field in {place.name}")
        self._used_windows[place] = self._operation_windows[place]
        return self._used_windows[place]

    def words_of(self, place: Place) -> int:
        return -(-8 * self.size_of(place) // WORD_BITS)

    def buffer(self, place: Place) -> Buffer:
        self.size_of(place)
        return place if isinstance(place, Buffer) else self._windows[place]

    def shares(self, place: Place) -> list[Buffer]:
        """The buffers whose XOR is this secret window: two in a protected core, and otherwise one."""
        buffer = self.buffer(place)
        return [buffer, buffer.followed_by] if buffer.followed_by else [buffer]

    def load(self, place: Place, first_word: int = 0, words: int | None = None) -> Element:
        """Loads words of a buffer as an unsigned little-endian integer, by default from `first_word` to the end."""
        buffer = self.buffer(place)
        words = self.words_of(place) - first_word if words is None else words
        source = {"a": buffer, "immediate": first_word, "words": self._span(buffer, first_word, words)}
        if self.datapath.is_serial:
            return Element(self, self.compute(Opcode.LOAD, Space.REGISTER, **source))
        self.emit(Opcode.LOAD, LOADED, **source)
        return Element(self, self.compute(Opcode.MOVE, Space.REGISTER, b=LOADED))

    def store(
        self, place: Place, value: Element, first_word: int = 0, words: int | None = None, truncates: bool = False
    ) -> None:
        """Stores a value in a buffer. The compiler must be able to prove that it fits, unless `truncates` is set.

        By default it fills all the rest of the place. A result window is filled as far as any operation uses it, so
        that a result shows nothing of an earlier, longer one.
        """
        buffer = self.buffer(place)
        longest, end, fills = self.datapath.words, first_word + (words or 0), words is None
        if words is None:
            # What the operation uses must fit one store. Another operation may have made a window longer than that.
            self._span(buffer, first_word, self.words_of(place) - first_word)
            end = buffer.words if buffer.window in RESULTS else self.words_of(place)
            words = min(end - first_word, longest)
        words = self._span(buffer, first_word, words)
        self.emit(Opcode.STORE, buffer, b=value.cell, immediate=first_word, words=words, truncates=truncates)
        for first in range(first_word + words, end, longest):
            self.store(buffer, self.constant(0), first, min(end - first, longest))
        if fills and self.protected:
            # A formula's checks load only the words that its operation uses, but the host can read the whole window.
            for word in range(self.words_of(place), end):
                self.check(self.load(buffer, word, 1).is_zero())

    def bit(self, place: Place, position: Position | int) -> Flag:
        return Flag(self, self.compute(Opcode.TEST_BIT, Space.FLAG, **self.bit_operands(place, position)))

    def bit_operands(self, place: Place, position: Position | int) -> dict[str, Any]:
        """The operands by which a step names one bit of a buffer."""
        counter, offset = (None, position) if isinstance(position, int) else (position.counter, position.offset)
        return {"a": counter, "b": self.buffer(place), "immediate": offset}

    def _span(self, buffer: Buffer, first_word: int, words: int) -> int:
        if first_word < 0 or not 0 < words <= min(buffer.words - first_word, self.datapath.words):
            raise CompileError(f"{origin()}: {words} words from word {first_word} overrun {buffer.name} or a register")
        return words

    # Tables

    def table(self, entries: Sequence[Element]) -> tuple[Cell, ...]:
        """Places the values in consecutive registers, for `look_up`. A value that is already in a table is copied."""
        table = []
        for entry in entries:
            table.append(self._copied(entry).cell if entry.cell in self._cells_in_tables else entry.cell)
            self._cells_in_tables.add(table[-1])
        return tuple(table)

    def look_up(
        self, bits: Sequence[Flag], *tables: Table, keep: Flag | None = None, section: Sequence[Flag] = ()
    ) -> list[Element]:
        """Reads one entry of each table, in constant time.

        `bits` is the index, highest bit first. Where `keep` is clear, every one of them is inverted. The bits of
        `section` come before those, and are never inverted.
        """
        self.set_index(bits, keep, section)
        return self.entries(len(section) + len(bits), tables)

    def set_index(self, bits: Sequence[Flag], keep: Flag | None = None, section: Sequence[Flag] = ()) -> None:
        """The first half of `look_up`."""
        keepers = [None] * len(section) + [keep] * len(bits)
        if not 0 < len(keepers) <= INDEX_BITS:
            raise CompileError(f"{origin()}: an index has 1 to {INDEX_BITS} bits")
        for place, (bit, keeper) in enumerate(zip((*section, *bits), keepers, strict=True)):
            op = Opcode.EXTEND_INDEX if place else Opcode.START_INDEX
            self.emit(
                op,
                INDEX,
                a=bit.cell,
                b=None if keeper is None else keeper.cell,
                immediate=FIRST if keeper is None else EQUAL,
            )

    def entries(self, index_bits: int, tables: Sequence[Table]) -> list[Element]:
        """Its second half."""
        if any(len(table) != 1 << index_bits for table in tables):
            raise CompileError(f"{origin()}: an index of n bits needs tables of 2^n entries")
        return [Element(self, self.compute(Opcode.MOVE, Space.REGISTER, b=Entry(table))) for table in tables]

    # Control flow

    def repeat(
        self,
        rounds: int,
        body: Callable[[Position, State], State],
        state: State,
        stride: int = 1,
        start: Element | Place | None = None,
    ) -> State:
        """Runs `state = body(position, state)` for positions from `(rounds - 1) * stride` down to 0.

        A public `start` sets the first position at run time. The engine caps it, so `rounds` stays a bound.
        """
        counter = self.counter((rounds - 1) * stride, start)
        variables = self._copied(state)
        with self._nested() as nodes:
            self._assign(variables, body(Position(counter), variables))
        self._body.append(ir.Loop(counter, stride, nodes))
        return variables

    def counter(self, highest: int, value: Element | Place | None = None) -> Cell:
        """Makes a counter that holds `highest`, or the public `value` if that is less.

        `value` is a register, or a buffer whose first word is read.
        """
        if not 0 <= highest < 1 << COUNTER_BITS:
            raise CompileError(f"{origin()}: a counter cannot hold {highest}")
        if value is None:
            return self.compute(Opcode.COUNT, Space.COUNTER, immediate=highest)
        # A plain word-serial engine has no path from the memory to a counter.
        if not isinstance(value, Element) and self.datapath.is_serial and not self.protected:
            value = self.load(value, words=1)
        if not isinstance(value, Element):
            self.emit(Opcode.LOAD, LOADED, a=self.buffer(value), words=1)
        source = value.cell if isinstance(value, Element) else LOADED
        return self.compute(Opcode.COUNT_FROM, Space.COUNTER, b=source, immediate=highest)

    def until(self, body: Callable[[], Flag]) -> None:
        """Runs the body until it gives a set flag, which must be public. Only for loops that the host ends."""
        with self._nested() as nodes:
            done = body()
        self._body.append(ir.Until(done.cell, nodes, origin()))

    def when(self, condition: Flag, body: Callable[[State], State], state: State) -> State:
        """`body(state)` if a public condition holds, else `state`."""
        variables = self._copied(state)
        with self._nested() as nodes:
            self._assign(variables, body(variables))
        self._body.append(ir.When(condition.cell, nodes, origin()))
        return variables

    def only_if(self, condition: Flag, body: Callable[[], None]) -> None:
        self.when(condition, lambda _: body(), None)

    def call(self, formula: Callable[..., State], *arguments: Any) -> State:
        """Calls `formula(*arguments)` as a routine: the ROM holds one copy of it, which all callers share.

        Arguments of other types, such as another kind of residue, make another copy.
        """
        key = formula, _types(arguments)
        if key not in self._routines:
            parameters, outer, self._used_windows = self._fresh(arguments), self._used_windows, {}
            exposes = getattr(formula, "exposes", "")
            with self._nested() as body:
                results = self._copied(formula(*parameters))
                if exposes:
                    self.scrub()
            routine = Routine(formula.__name__, body, _cells(parameters), _cells(results), Cell(Space.LINK))
            routine.exposes = exposes
            self._routines[key] = routine, (parameters, results), self._used_windows
            self._used_windows = outer
        routine, (parameters, results), windows = self._routines[key]
        for window, size in windows.items():
            if self.size_of(window) != size:
                raise CompileError(f"{origin()}: {routine.name} was compiled for {size} bytes of {window.name}")
        self._assign(parameters, arguments)
        self._body.append(ir.Call(routine))
        return self._copied(results)

    def report(
        self,
        outcome: Outcome,
        release: Sequence[Window] = (),
        when: Flag | None = None,
        prepares_key: bool = False,
        builds_comb: bool = False,
    ) -> None:
        """Sets the job's outcome, and which results the host may read. A later report replaces it."""
        if not 0 <= outcome < 1 << OUTCOME_BITS:
            raise CompileError(f"{origin()}: an outcome has {OUTCOME_BITS} bits")
        if any(self.buffer(window).window not in RESULTS for window in release):
            raise CompileError(f"{origin()}: only a RESULT window can be released")
        mask = sum(1 << RESULTS.index(window) for window in set(release))
        mask |= PREPARES_KEY * prepares_key | BUILDS_COMB * builds_comb
        # Wait for all earlier steps: an abort may come at any time, and must not find a report on unfinished work.
        self.wait()
        self.emit(Opcode.REPORT, a=None if when is None else when.cell, immediate=outcome, modifier=mask)

    def name_curve(self, name: int, when: Flag) -> None:
        """If the public flag is set, the job's curve gets this name, and the outcome is OK."""
        if not 0 < name < 1 << CURVE_NAME_BITS:
            raise CompileError(f"{origin()}: a curve's name has {CURVE_NAME_BITS} bits, and is not 0")
        self.wait()
        self.emit(Opcode.REPORT, a=when.cell, immediate=name << OUTCOME_BITS | Outcome.OK)

    def check(self, holds: Flag) -> None:
        """Unless the flag is set, a protected core raises its alert and clears itself."""
        self.report(Outcome.FAULT, when=~holds.declassified())

    def again(self, formula: Callable[[], State], shares_modulus: bool = False) -> State:
        """Traces a formula for the second time, after all earlier steps, so that its two results can be compared.

        An upset of the modulus lasts, and would mislead both runs alike. So the formula must set any modulus that it
        uses, unless the caller vouches with `shares_modulus` that a wrong one does no harm.
        """
        self.wait()
        first = len(self._body) - 1
        result = formula()
        must_set = isinstance(self.datapath.field, Montgomery) and not shares_modulus
        if must_set and (step := next(borrowing_steps(self._body[first:]), None)):
            raise CompileError(f"{step.origin}: a formula that runs twice must set its own modulus")
        return result

    def stop_if(self, condition: Flag, outcome: Outcome | None) -> None:
        """Ends the job if a public condition holds: with this outcome and no result, or for None as last reported."""

        def stop() -> None:
            if outcome is not None:
                self.report(outcome)
            self._body.append(ir.Halt())

        self.only_if(condition, stop)

    def wait(self, cycles: int = 0) -> None:
        """Idles for at least so long, after all earlier steps have finished."""
        if cycles and self.datapath.is_serial:
            self.wait()
            self.repeat(-(-cycles // _SERIAL_ROUND_CYCLES), lambda *_: None, None)
            cycles = 0
        self._body += [ir.Block(least_length=cycles), ir.Block()]

    @contextmanager
    def _nested(self) -> Iterator[list[ir.Node]]:
        outer, self._body = self._body, []
        try:
            yield self._body
        finally:
            self._body = outer

    def _fresh(self, state: State) -> State:
        """New cells in the shape of `state`."""
        if isinstance(state, Value):
            return cast(State, type(state)(self, Cell(state.cell.space)))
        if state is None or state is self or isinstance(state, type):
            return state
        parts = [self._fresh(part) for part in cast(tuple[Any, ...], state)]
        return cast(State, getattr(state, "_make", tuple)(parts))

    def _copied(self, state: State) -> State:
        copy = self._fresh(state)
        self._assign(copy, state)
        return copy

    def _assign(self, variables: Any, values: Any) -> None:
        """Assigns all at once, so that variables may trade places."""
        dests, sources = _cells(variables), _cells(values)
        if [cell.space for cell in dests] != [cell.space for cell in sources]:
            raise CompileError(f"{origin()}: the state changes its shape")
        moves = [(dest, source) for dest, source in zip(dests, sources, strict=True) if dest is not source]
        saved = {source: Cell(source.space) for _, source in moves if source in dests}
        for source, copy in saved.items():
            self._move(copy, source)
        for dest, source in moves:
            self._move(dest, saved.get(source, source))

    def _move(self, dest: Cell, source: Cell) -> None:
        if dest.space is Space.FLAG:
            self.emit(Opcode.LOGIC, dest, a=source, immediate=FIRST)
        else:
            self.emit(Opcode.MOVE, dest, b=source)


def _cells(state: Any) -> list[Cell]:
    if isinstance(state, Value):
        return [state.cell]
    return [cell for part in state for cell in _cells(part)] if isinstance(state, tuple) else []


def _types(state: Any) -> Any:
    return tuple(map(_types, state)) if isinstance(state, tuple) else state if isinstance(state, type) else type(state)


def origin() -> str:
    """The file and line of the formula being traced: the innermost caller outside this package."""
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}" if frame else ""
