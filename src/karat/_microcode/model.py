"""Runs traced formulas on Python integers. Only tests use this, to compare the RTL against."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast

from karat._generated.registers import Outcome
from karat._microcode import ir
from karat._microcode.ir import CHOICE, INDEX, RANDOM, Buffer, Cell, Chosen, Entry, Operand, Routine, Step
from karat._microcode.isa import (
    BUILDS_COMB,
    COUNTER_BITS,
    FEWEST_WORDS,
    OUTCOME_BITS,
    RANDOM_BITS,
    WORD_BITS,
    Opcode,
    Service,
    Unit,
)


@dataclass
class Model:
    """The state of the modelled engine. A secret's shares are never masked anew here.

    `cells` holds every value, and each buffer as one little-endian integer. `host` answers a RECEIVE.
    `entropy(n)` gives n random bytes as an integer, for both the entropy input and the generator.
    """

    modulus: int
    cells: dict[Cell, int] = field(default_factory=dict)
    host: Callable[[dict[Cell, int]], None] = lambda _: None
    entropy: Callable[[int], int] = lambda _: 0
    montgomery_r: int = 1
    outcome: int | None = None
    has_comb: bool = False
    comb: dict[tuple[Cell, int], int] = field(default_factory=dict)
    """The comb store, by buffer and index."""
    _hashed: bytes = b""
    _parked: bytes = b""
    _sha2: Any = field(default_factory=hashlib.sha512)
    _parked_sha2: Any = field(default_factory=hashlib.sha512)
    _selected: int = 0
    _has_length: bool = False
    _is_exact: bool = False

    def run(self, entry: Routine) -> int | None:
        """Runs a job, and gives its outcome."""
        self.outcome = None
        self._run(entry.body)
        return self.outcome

    def _run(self, body: list[ir.Node]) -> bool:
        """Runs the nodes. Returns False once the job has ended, by a halt or a fault."""
        return all(self._node(node) for node in body)

    def _node(self, node: ir.Node) -> bool:
        match node:
            case ir.Block():
                for step in node.steps:
                    result = self._result(step)
                    if isinstance(step.dest, Buffer) and step.dest.is_indexed:
                        self.comb[step.dest, self.cells[INDEX]] = result
                    elif step.dest:
                        self.cells[step.dest] = result
            case ir.Loop():
                for position in range(self.cells[node.counter], -1, -node.stride):
                    self.cells[node.counter] = position
                    if not self._run(node.body):
                        return False
            case ir.Until():
                while self._run(node.body):
                    if self.cells[node.flag]:
                        return True
                return False
            case ir.When():
                return not self.cells[node.flag] or self._run(node.body)
            case ir.Call():
                return self._run(node.routine.body)
        return not isinstance(node, ir.Halt) and self.outcome != Outcome.FAULT

    def _read(self, operand: Operand | None) -> int:
        match operand:
            case None | int():
                return operand or 0
            case Buffer(is_indexed=True):
                return self.comb.get((operand, self.cells[INDEX]), 0)
            case Buffer():
                return self.cells.get(operand, 0)
            case Cell(shuffled_with=(_, *_) as table):
                return self.cells[table[table.index(operand) ^ self.cells[CHOICE]]]
            case Cell():
                return self.entropy(RANDOM_BITS // 8) if operand is RANDOM else self.cells[operand]
            case Chosen():
                return self.cells[operand.when_set if self.cells[operand.flag] else operand.when_clear]
            case Entry():
                return self._read(operand.table[self.cells[INDEX]])

    def _result(self, step: Step) -> int:
        a, b = self._read(step.a), self._read(step.b)
        match step.op:
            case Opcode.MOVE | Opcode.ADD:
                return a + b
            case Opcode.NEGATE | Opcode.SUBTRACT:
                return a - b
            case Opcode.MULTIPLY | Opcode.MULTIPLY_SHORT | Opcode.SQUARE:
                a = b if step.op is Opcode.SQUARE else a
                if self.modulus == 0:
                    return a * b % self.montgomery_r if self._is_exact else a * b // self.montgomery_r
                if self._has_length:
                    a, b = a % self.montgomery_r, b % self.montgomery_r
                if self.montgomery_r > 1:
                    self._require_residues(step, min(a, b))
                return a * b * pow(self.montgomery_r, -1, self.modulus) % self.modulus
            case Opcode.MULTIPLY_FOLDED | Opcode.SQUARE_FOLDED:
                return (b if step.op is Opcode.SQUARE_FOLDED else a) * b % self.modulus
            case Opcode.ADD_MODULAR | Opcode.SUBTRACT_MODULAR | Opcode.NEGATE_MODULAR if self.modulus == 0:
                return (a + b if step.op is Opcode.ADD_MODULAR else a - b) % self.montgomery_r
            case Opcode.ADD_MODULAR | Opcode.SUBTRACT_MODULAR | Opcode.NEGATE_MODULAR:
                # The adder corrects by the modulus once, so one term may be larger if the other is zero.
                is_lone_term = step.op is Opcode.ADD_MODULAR and b == 0
                self._require_residues(step, a // 2 if is_lone_term else a, b)
                return (a + b if step.op is Opcode.ADD_MODULAR else a - b) % self.modulus
            case Opcode.SET_MODULUS:
                self.modulus = a
            case Opcode.SET_LENGTH:
                self.montgomery_r = 1 << WORD_BITS * max(FEWEST_WORDS, a // WORD_BITS + 1)
                self._has_length, self._is_exact = True, bool(step.immediate)
            case Opcode.DIVIDE:
                self._require_residues(step, a, b)
                return b and a * pow(b, -1, self.modulus) % self.modulus
            case Opcode.INVERT:
                return b and pow(b, -1, self.modulus)
            case Opcode.QUOTIENT | Opcode.INVERSE_LOW:  # Here the low half is all, and the high one zero.
                return a
            case Opcode.TEST_NEGATIVE:
                return int(b < 0)
            case Opcode.TEST_ZERO:
                return int(b == 0)
            case Opcode.TEST_COMB:
                return int(self.has_comb)
            case Opcode.TEST_ODD:
                return b & 1
            case Opcode.TEST_BIT | Opcode.START_SHUFFLE:
                return b >> step.immediate + a & 1
            case Opcode.EXTEND_SHUFFLE:
                return 2 * self.cells[CHOICE] + (b >> step.immediate + a & 1)
            case Opcode.FLIP_SHUFFLE:
                return self.cells[CHOICE] ^ b >> step.immediate + a & 1
            case Opcode.LOGIC | Opcode.START_INDEX:
                return step.immediate >> 2 * a + b & 1
            case Opcode.EXTEND_INDEX:
                return 2 * self.cells[INDEX] + (step.immediate >> 2 * a + b & 1)
            case Opcode.LOAD:
                return a >> WORD_BITS * step.immediate & _ones(step.words)
            case Opcode.STORE:
                shift = WORD_BITS * step.immediate
                return (
                    self._read(cast(Buffer, step.dest)) & ~(_ones(step.words) << shift)
                    | (b & _ones(step.words)) << shift
                )
            case Opcode.COUNT:
                return step.immediate
            case Opcode.COUNT_FROM:
                return min(b % (1 << COUNTER_BITS), step.immediate)
            case Opcode.SERVICE:
                return self._serve(step, a, b)
            case Opcode.REPORT if (a or step.a is None) and self.outcome != Outcome.FAULT:
                self.outcome = step.immediate % (1 << OUTCOME_BITS)
                self.has_comb |= bool(step.modifier & BUILDS_COMB)
        return 0

    def _require_residues(self, step: Step, *values: int) -> None:
        """Checks that each value is below the modulus. The compiler cannot prove that for a modulus set at run time."""
        if not all(0 <= value < self.modulus for value in values):
            raise ValueError(f"{step.origin}: an operand is not below the modulus")

    def _serve(self, step: Step, length: int, data: int) -> int:
        match step.modifier:
            case Service.RECEIVE:
                self.host(self.cells)
            case Service.CLEAR_HASH:
                self._hashed = b""
            case Service.SWAP_HASH:
                self._hashed, self._parked = self._parked, self._hashed
            case Service.ABSORB:
                self._hashed += data.to_bytes(cast(Buffer, step.b).size, "little")[step.immediate :][:length]
            case Service.ENTROPY | Service.TESTED_ENTROPY:
                return self.entropy(length)
            case Service.SQUEEZE:
                return int.from_bytes(hashlib.shake_256(self._hashed).digest(length), "little")
            case service if Service(service).unit is Unit.MASK:
                return self._serve_shares(service, cast(Buffer, step.dest))
            case service if Service(service).unit is Unit.SHA2:
                return self._serve_sha2(step, length, data)
        return 0

    def _serve_sha2(self, step: Step, length: int, data: int) -> int:
        given = data.to_bytes(step.b.size, "little")[step.immediate :][:length] if isinstance(step.b, Buffer) else b""
        match step.modifier:
            case Service.SHA2_BEGIN:
                self._sha2 = hashlib.new(f"sha{8 * length}")
            case Service.SHA2_ABSORB | Service.SHA2_ABSORB_INTEGER:
                self._sha2.update(given if step.modifier == Service.SHA2_ABSORB else given[::-1])
            case Service.SHA2_INNER_KEY | Service.SHA2_OUTER_KEY:
                pad = 0x36 if step.modifier == Service.SHA2_INNER_KEY else 0x5C
                block = bytes(byte ^ pad for byte in given.ljust(self._sha2.block_size, b"\0"))
                self._sha2 = hashlib.new(self._sha2.name, block)
            case Service.SHA2_SWAP:
                self._sha2, self._parked_sha2 = self._parked_sha2, self._sha2
            case _ if isinstance(step.dest, Buffer):
                digest, held = (
                    self._sha2.digest()[:length],
                    bytearray(self._read(step.dest).to_bytes(step.dest.size, "little")),
                )
                if step.modifier == Service.SHA2_FINISH:
                    held[step.immediate : step.immediate + len(digest)] = digest
                else:
                    held[length - len(digest) : length] = digest[::-1]
                return int.from_bytes(held, "little")
        return 0

    def _serve_shares(self, service: int, buffer: Buffer) -> int:
        value, following = self._read(buffer), cast(Buffer, buffer.followed_by)
        if service == Service.SPLIT:
            self.cells[following] = 0
        if service in (Service.REFRESH, Service.SPLIT):
            self._selected = value ^ self._read(following)
            return value
        if service == Service.COMPARE_SHARES:
            self.cells[following] = int(self._selected >= value)
            return 0
        clamped: dict[int, int] = {
            Service.ADD_CLAMPED: self._selected % 2**447 & ~3 | 2**447,
            Service.ADD_CLAMPED_255: self._selected % 2**254 & ~7 | 2**254,
        }
        return value + clamped.get(service, self._selected) & _ones(buffer.words)


def _ones(words: int) -> int:
    return (1 << WORD_BITS * words) - 1
