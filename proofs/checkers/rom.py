"""Follows the secrets through the words of a ROM, on every path, without the compiler and its `declassified()`.

This models the instructions: which places each reads, which it writes, and how many cycles later. On a
word-serial core every instruction sees the results of all earlier ones.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import accumulate
from operator import or_

from karat._generated.registers import Outcome
from karat._microcode.isa import (
    BUILDS_COMB,
    COMB_WORD,
    COUNTER_BITS,
    CURVE_WORD,
    INDEX_BITS,
    READS_DIVIDER,
    SHUFFLE_BITS,
    Instruction,
    Opcode,
    Property,
    Service,
    Shuffled,
    Source,
)

from . import require
from .build import OPERAND_WINDOWS, RESULT_WINDOWS, Build
from .rom_words import instructions_of

Places = int
"""A set of places that can hold a value, such as registers, flags and words, with one bit for each."""

_Context = tuple[int, frozenset[tuple[int, int]]]
"""A point in a program: its address, and the return address in each link register."""

_REGISTER, _FLAG, _LOADED, _COUNTER, _OTHER, _MEMORY = accumulate((0, 64, 64, 64, 64, 16))
_INDEX, _MODULUS, _DIVIDER, _SPONGE, _PARKED, _RANDOM, _CHOICE, _SHA2, _PARKED_SHA2, _COMB = (
    1 << _OTHER + place for place in range(10)
)
_ANY_COUNT = range(1 << COUNTER_BITS)
_WITHOUT_WORDS = "RECEIVE", "SEED", "CLEAR_HASH", "SWAP_HASH", "SHA2_BEGIN", "SHA2_SWAP"
_KEEPING = "ABSORB", "SHA2_ABSORB", "SHA2_ABSORB_INTEGER", "SHA2_INNER_KEY", "SHA2_OUTER_KEY", "REFRESH"
_CLEARING = {Opcode.MOVE, Opcode.STORE}

# The cycles from an instruction to the first that sees its effect. The field unit's latencies are read from the
# engine's parameters, which _LATENCIES names.
_AFTER_LOAD, _AFTER_EXECUTE = 2, 3
_LATENCIES = {
    Opcode.MULTIPLY: "MultiplyLatency",
    Opcode.MULTIPLY_SHORT: "MultiplyShortLatency",
    Opcode.SQUARE: "SquareLatency",
    Opcode.MULTIPLY_FOLDED: "FoldedLatency",
    Opcode.SQUARE_FOLDED: "FoldedLatency",
}


def _places(base: int, numbers: range) -> Places:
    return (1 << len(numbers)) - 1 << base + numbers.start


_ALL_LOADED = _places(_LOADED, range(64))


@dataclass
class _State:
    """What holds on every path to an instruction."""

    secret: Places
    due: dict[int, tuple[Places, Places]]
    """Pending writes, by the cycles left: the places that are surely overwritten, and those that may become secret."""
    counters: dict[int, range]
    index_bits: int = INDEX_BITS
    released: int = 0
    shuffle_bits: int = SHUFFLE_BITS

    def __or__(self, other: "_State") -> "_State":
        due = {}
        for delay in self.due.keys() | other.due.keys():
            (cleared, tainted), (also_cleared, also_tainted) = (state.due.get(delay, (0, 0)) for state in (self, other))
            due[delay] = cleared & also_cleared, tainted | also_tainted
        counters = {
            number: range(
                min(counts.start, other.counters[number].start), max(counts.stop, other.counters[number].stop)
            )
            for number, counts in self.counters.items()
            if number in other.counters
        }
        index_bits, shuffle_bits = max(self.index_bits, other.index_bits), max(self.shuffle_bits, other.shuffle_bits)
        released = self.released | other.released
        return _State(self.secret | other.secret, due, counters, index_bits, released, shuffle_bits)

    def write(self, places: Places, secret: object, delay: int = 1) -> None:
        cleared, tainted = self.due.get(delay, (0, 0))
        self.due[delay] = cleared | places, tainted | (places if secret else 0)

    def tick(self) -> None:
        cleared, tainted = self.due.pop(1, (0, 0))
        self.secret = self.secret & ~cleared | tainted
        self.due = {delay - 1: writes for delay, writes in self.due.items()}

    def counter(self, number: int) -> range:
        require(not self.secret >> _COUNTER + number & 1, "a counter is used only after its count has arrived")
        return self.counters.get(number, _ANY_COUNT) if number else range(1)


class Program:
    def __init__(self, build: Build) -> None:
        self.instructions = instructions_of(build)
        self._is_serial = build.is_serial
        self._parameter = cache(lambda name: build.constant(f"u_core.{name}"))
        self._results = [_places(_MEMORY, build.window(name)) for name in RESULT_WINDOWS]
        self._inputs = 0
        for name in *OPERAND_WINDOWS, "Chunk0", "Chunk1", "ChunkLength":
            self._inputs |= _places(_MEMORY, build.window(name))

    def disclosures(self, entry: int) -> dict[str, set[int]]:
        """What a job lets out that depends on a secret, with the addresses where it does.

        At the start everything is secret except the host's operands and message, the curves and their combs,
        and a wide core's newly cleared sponge.
        """
        self._found: dict[str, set[int]] = {}
        self.open_choices: set[int] = set()
        """Where that job's loops copy a secret bit of the memory to a flag, whose toggles would show it."""
        self.reached: set[int] = set()
        self.changed: set[int] = set()
        """The words of the memory that the job may read or write; and those that it may do more to than mask anew."""
        self.names_curve = self.builds_comb = False
        public = self._inputs | _COMB | _SPONGE * (not self._is_serial) | 1 << _FLAG | _places(_COUNTER, range(64))
        if not self._parameter("UsedOpcodes") >> Opcode.SET_MODULUS & 1 and not self._is_serial:
            public |= _MODULUS
        states: dict[_Context, _State] = {(entry, frozenset()): _State(~public, {}, {})}
        waiting = list(states)
        while waiting:
            self._address, links = context = waiting.pop()
            before = states[context]
            state = replace(before, due=dict(before.due), counters=dict(before.counters))
            for address, new_links, after in self._run(self.instructions[self._address], dict(links), state):
                target = address, frozenset(new_links.items())
                merged = states[target] | after if target in states else after
                if merged != states.get(target):
                    states[target] = merged
                    waiting.append(target)
        return self._found

    def _disclose(self, what: str, secret: object) -> None:
        if secret:
            self._found.setdefault(what, set()).add(self._address)

    def _run(
        self, now: Instruction, links: dict[int, int], state: _State
    ) -> Iterator[tuple[int, dict[int, int], _State]]:
        """Gives each next address, with the return addresses and the state there."""
        used = self._parameter("UsedOpcodes") >> now.op & self._parameter("UsedSources") >> now.source & 1
        require(used or now.op is Opcode.NOP, f"the engine has the instruction at {self._address}")
        for step in range(now.hold + 1):
            if step == 0 or now.op.has(Property.BURSTS):
                self._act(now, step, state)
            state.tick()
        while self._is_serial and state.due:
            state.tick()
        following = self._address + 1
        require(now.hold or self._is_serial or not now.op.has(Property.JUMPS), "a jump has its second cycle")
        match now.op:
            case Opcode.HALT:
                require(not any(tainted for _, tainted in state.due.values()), "no secret is on its way at the end")
            case Opcode.JUMP:
                yield now.immediate, links, state
            case Opcode.CALL:
                yield now.immediate, links | {now.a: following}, state
            case Opcode.RETURN:
                require(now.a in links, "a return follows a call")
                yield links.pop(now.a), links, state
            case Opcode.SKIP:
                yield from ((address, links, state) for address in (now.immediate, following))
            case Opcode.LOOP:
                for address, counts in (now.immediate, range(state.counter(now.a).stop)), (following, _ANY_COUNT):
                    yield address, links, replace(state, counters=state.counters | {now.a: counts})
            case _:
                yield following, links, state

    def _act(self, now: Instruction, step: int, state: _State) -> None:
        secret = state.secret
        match now.op:
            case Opcode.MOVE if self._is_serial and now.dest >= self._parameter("Registers") - 2:
                self._disclose("the modulus", secret & self._operands(now, state))
                state.write(_MODULUS, False)
            case Opcode.LOAD if self._is_serial and now.source is Source.REGISTER:
                words = self._words(now.immediate, now.immediate + now.hold + 1) if now.immediate < CURVE_WORD else 0
                state.write(self._register(now.dest), secret & words)
            case Opcode.SET_LENGTH:
                state.counter(now.a)
            case op if op.has(Property.SUMS | Property.MULTIPLIES):
                reads = _DIVIDER if op in READS_DIVIDER else self._operands(now, state)
                latency = self._parameter(_LATENCIES.get(op, "SumLatency"))
                reads |= _MODULUS * op.has(Property.USES_MODULUS | Property.MULTIPLIES)
                # A shuffled result may land in any entry of its table, and which is secret.
                is_secret = secret & reads or now.shuffled & Shuffled.DEST
                state.write(self._named(now, now.dest, Shuffled.DEST, state), is_secret, latency)
            case Opcode.SET_MODULUS:
                self._disclose("the modulus", secret & self._operands(now, state))
                state.write(_MODULUS, False)
            case Opcode.DIVIDE | Opcode.INVERT:
                state.write(_DIVIDER, secret & (self._operands(now, state) | _MODULUS))
            case Opcode.TEST_NEGATIVE | Opcode.TEST_ZERO | Opcode.TEST_ODD:
                state.write(_written_flag(now), secret & self._operands(now, state), _AFTER_EXECUTE)
            case Opcode.TEST_COMB:
                state.write(_written_flag(now), False, _AFTER_EXECUTE)
            case Opcode.TEST_BIT:
                counts = state.counter(now.a)
                words = self._words((now.immediate + counts[0]) // 32, (now.immediate + counts[-1]) // 32 + 1)
                state.write(_written_flag(now), secret & words, _AFTER_EXECUTE)
                if secret & words and len(counts) > 1:
                    self.open_choices.add(self._address)
            case op if op.has(Property.SHUFFLES):
                bits = state.shuffle_bits * (op is not Opcode.START_SHUFFLE) + (op is not Opcode.FLIP_SHUFFLE)
                state.shuffle_bits = min(SHUFFLE_BITS, bits)
                state.write(_CHOICE, True, _AFTER_EXECUTE)
            case Opcode.LOGIC:
                state.write(_written_flag(now), secret & self._logic_reads(now))
            case Opcode.START_INDEX | Opcode.EXTEND_INDEX:
                extends = now.op is Opcode.EXTEND_INDEX
                state.write(_INDEX, secret & (self._logic_reads(now) | _INDEX * extends))
                state.index_bits = min(INDEX_BITS, state.index_bits * extends + 1)
            case Opcode.LOAD:
                word = now.immediate + step
                if step == 0:
                    state.write(_ALL_LOADED, False, _AFTER_LOAD)
                reads = _INDEX | _COMB if word >= COMB_WORD else word < CURVE_WORD and self._words(word, word + 1)
                state.write(1 << _LOADED + step, secret & reads, _AFTER_LOAD)
            case Opcode.STORE if now.immediate >= COMB_WORD:
                self._disclose("a comb", secret & (self._operands(now, state) | _INDEX))
                self.builds_comb = True
            case Opcode.STORE:
                word = self._words(now.immediate + step, now.immediate + step + 1)
                self.changed.add(now.immediate + step)
                self._store(state, word, secret & self._operands(now, state), _AFTER_EXECUTE)
            case Opcode.COUNT:
                state.counters[now.dest] = range(now.immediate, now.immediate + 1)
            case Opcode.COUNT_FROM:
                self._disclose("a count", secret & self._operands(now, state))
                state.counters[now.dest] = range(now.immediate + 1)
                state.secret |= 1 << _COUNTER + now.dest
                state.write(1 << _COUNTER + now.dest, False, _AFTER_EXECUTE)
            case Opcode.SKIP:
                flag = self._flag(now.flag)
                require(not any(flag & (sure | may) for sure, may in state.due.values()), "a SKIP's flag has arrived")
                self._disclose(self._skipped(self._address), secret & flag)
            case Opcode.REPORT:
                self._disclose(Outcome(now.immediate & 0xFF).name, secret & self._flag(now.flag))
                self.names_curve |= now.immediate > 0xFF
                self.builds_comb |= bool(now.b & BUILDS_COMB)
                state.released = now.b | (state.released if now.flag else 0)
            case Opcode.SERVICE:
                self._serve(now, state)
            case Opcode.HALT:
                for number, words in enumerate(self._results):
                    self._disclose(f"RESULT{number}", state.released >> number & 1 and secret & words)
            case op:
                require(op is Opcode.NOP or op.has(Property.JUMPS), f"this checker knows what {op.name} does")

    def _serve(self, now: Instruction, state: _State) -> None:
        require(not state.due, "nothing is on its way when a service begins")
        service, lengths, secret = Service(now.b), state.counter(now.a), state.secret
        shares = 2 if service.name in ("REFRESH", "SPLIT") else 1
        span = now.immediate // 4, -(-(now.immediate + shares * lengths[-1]) // 4)
        words = 0 if service.name in _WITHOUT_WORDS else self._words(*span)
        if words and service.name not in _KEEPING:
            self.changed.update(range(*span))
        match service.name:
            case "RECEIVE" | "SEED":
                pass
            case "CLEAR_HASH":
                state.write(_SPONGE, False)
            case "SWAP_HASH":
                state.write(_SPONGE, secret & _PARKED)
                state.write(_PARKED, secret & _SPONGE)
            case "ABSORB":
                state.write(_SPONGE, secret & (_SPONGE | words))
            case "SHA2_BEGIN":
                state.write(_SHA2, False)
            case "SHA2_SWAP":
                state.write(_SHA2, secret & _PARKED_SHA2)
                state.write(_PARKED_SHA2, secret & _SHA2)
            case "SHA2_ABSORB" | "SHA2_ABSORB_INTEGER":
                state.write(_SHA2, secret & (_SHA2 | words))
            case "SHA2_INNER_KEY" | "SHA2_OUTER_KEY":
                state.write(_SHA2, secret & words)
            case "SHA2_FINISH" | "SHA2_FINISH_INTEGER":
                # A digest may be shorter than its buffer, so no word is sure to lose a secret.
                self._store(state, words * bool(secret & _SHA2), True, 1)
            case _:
                require(len(lengths) == 1 and lengths[0] >= 4, "a service writes a fixed number of words")
                self._store(state, words, service is not Service.SQUEEZE or secret & _SPONGE, 1)

    def _store(self, state: _State, words: Places, secret: object, delay: int) -> None:
        self._disclose("an operand", secret and words & self._inputs)
        state.write(words, secret, delay)

    def _skipped(self, address: int) -> str:
        """Describes the SKIP at this address, for the list of disclosures.

        It is "a stop" if it skips only a report and a halt, or only clearing steps that lead to such a SKIP on the same
        flag. Any other is "a branch".
        """
        skip = self.instructions[address]
        body = [each for each in self.instructions[address + 1 : skip.immediate] if each.op is not Opcode.NOP]
        match body, self.instructions[skip.immediate]:
            case [Instruction(Opcode.REPORT, flag=0) as report, Instruction(Opcode.HALT)], _:
                return f"a stop with {Outcome(report.immediate).name}"
            case [_, *_], Instruction(Opcode.SKIP, flag=skip.flag) if {each.op for each in body} <= _CLEARING:
                return self._skipped(skip.immediate)
        return "a branch"

    def _operands(self, now: Instruction, state: _State) -> Places:
        reads = self._named(now, now.a, Shuffled.A, state) if now.op.has(Property.READS_A) else 0
        reads |= _CHOICE * bool(now.shuffled & (Shuffled.A | Shuffled.B))
        require(now.source is Source.REGISTER or not now.shuffled & Shuffled.B, "only a plain register is shuffled")
        match now.source:
            case Source.REGISTER:
                return reads | self._named(now, now.b, Shuffled.B, state)
            case Source.CHOSEN:
                return self._register(now.a) | self._register(now.b) | self._flag(now.flag)
            case Source.REGISTER_TABLE:
                for offset in range(1 << state.index_bits):
                    reads |= self._register(now.b | offset) | self._register(now.a | offset) * now.op.has(
                        Property.SQUARES
                    )
                return reads | _INDEX
            case Source.CONSTANT:
                return reads
            case Source.CONSTANT_TABLE:
                return reads | _INDEX
            case Source.LOADED:
                return reads | _ALL_LOADED
        return reads | _RANDOM

    def _logic_reads(self, now: Instruction) -> Places:
        table = now.immediate
        return self._flag(now.a) * bool((table ^ table >> 2) & 3) | self._flag(now.b) * bool((table ^ table >> 1) & 5)

    def _named(self, now: Instruction, name: int, which: Shuffled, state: _State) -> Places:
        """The registers that one of the instruction's fields may stand for."""
        if not now.shuffled & which:
            return self._register(name)
        require(not any(_CHOICE & sure for sure, _ in state.due.values()), "a shuffle has arrived before its use")
        return reduce(or_, (self._register(name ^ mask) for mask in range(1 << state.shuffle_bits)))

    def _register(self, name: int) -> Places:
        return 1 << _REGISTER + name % self._parameter("Registers")

    def _flag(self, number: int) -> Places:
        require(number < self._parameter("Flags"), "only flags that exist are read")
        return 1 << _FLAG + number

    def _words(self, start: int, stop: int) -> Places:
        require(stop <= self._parameter("MemoryWords"), f"the instruction at {self._address} stays in the memory")
        self.reached.update(range(start, stop))
        return _places(_MEMORY, range(start, stop))


def _written_flag(now: Instruction) -> Places:
    return 1 << _FLAG + now.dest if now.dest else 0
