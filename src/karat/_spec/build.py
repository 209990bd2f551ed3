"""One build of a core: plain or protected, with all of its operations or a part."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

from karat._common.errors import InputError, unknown
from karat._microcode.compiler import Image, compile_firmware
from karat._microcode.firmware import Firmware
from karat._microcode.solver import ScheduleBook
from karat._spec.cores import CORES, OPERATIONS, NamedCore, core_named
from karat._spec.operation import Operation
from karat._spec.store import STORE_OPERATIONS, Command, commands_for

SCHEDULES = Path(__file__).with_name("generated") / "schedules.json"

OperationNames = str | Iterable[str] | None
"""Names in a list, or in one string with commas. None means all that the core has."""


@dataclass(frozen=True)
class Build:
    core: NamedCore
    listed: tuple[Operation, ...]
    """The same for the plain and the protected build, which share their sources."""
    protected: bool = False
    blinds: bool = True
    """Only the leakage test turns this off, to show that it can fail."""
    store: tuple[str, ...] = ()
    """Those of STORE_OPERATIONS that it has."""
    sideload: bool = False

    @classmethod
    def of(
        cls,
        name: str,
        protected: bool = False,
        operations: OperationNames = None,
        sideload: bool = False,
        bits: int | None = None,
    ) -> Self:
        """Raises InputError for an unknown core, and for an operation that it cannot have."""
        core = core_named(name, bits)
        whole = cls(core, core.operations, bool(protected), store=STORE_OPERATIONS, sideload=bool(sideload))
        if operations is None:
            return whole
        names = _names(operations)
        wanted = [whole.operation(each) for each in names if each not in STORE_OPERATIONS]
        wanted += [each.key.prepared_by for each in wanted if each.key and each.key.prepared_by]
        part = [each for each in core.operations if {each.variant_of or each, each.needs} <= {*wanted, None}]
        store = tuple(each for each in STORE_OPERATIONS if each in names)
        if store and not any(each.key for each in part):
            raise InputError(f"{store[0]} needs an operation that uses a key; add one to the list of operations")
        if sideload and not store:
            raise InputError("a sideloaded key needs a key store; add key_public to the list of operations")
        if len(part) == len(core.operations) and store == STORE_OPERATIONS:
            return whole
        return replace(whole, listed=tuple(each for each in part if not each.for_comparison), store=store)

    @property
    def operations(self) -> tuple[Operation, ...]:
        return tuple(each for each in self.listed if each.protected or not self.protected)

    @property
    def names(self) -> tuple[str, ...]:
        """Of the operations that a job may name, but for those of the key store."""
        return tuple(each.name for each in self.operations if each.variant_of is None)

    @property
    def all_names(self) -> tuple[str, ...]:
        return *self.names, *self.store

    @property
    def commands(self) -> tuple[Command, ...]:
        return tuple(commands_for(self.operations, self.store, self.protected, self.core.datapath))

    @property
    def is_whole(self) -> bool:
        return self.has_all_operations and self.core.bits is None

    @property
    def has_all_operations(self) -> bool:
        return self.listed == self.core.operations and self.store == STORE_OPERATIONS

    @property
    def title(self) -> str:
        part = f" of {self.core.bits} bits" if self.core.bits else ""
        part += "" if self.has_all_operations else f" with {', '.join(self.all_names)}"
        return f"the {'protected' if self.protected else 'plain'} {self.core.name}{part}"

    @property
    def link_word(self) -> int:
        """What a board tells its host, beyond the core's own registers: the bits it is narrowed to, and its `store`."""
        return (self.core.bits or 0) | sum(1 << 16 + STORE_OPERATIONS.index(name) for name in self.store)

    @classmethod
    def on_board(cls, name: str, protected: bool, codes: Collection[int], link_word: int) -> Self:
        """The build that has operations of these codes, and this `link_word`."""
        names = [each.name for each in OPERATIONS.values() if each.code in codes]
        names += [each for place, each in enumerate(STORE_OPERATIONS) if link_word >> 16 + place & 1]
        return cls.of(name, protected, names, bits=link_word & 0xFFFF or None)

    @property
    def firmware(self) -> Firmware:
        described: list[Operation | Command] = [*self.operations, *self.commands]
        jobs = [each.job_on(self.core.datapath, self.protected) for each in described]
        return Firmware(self.core.datapath, jobs, self.protected, self.blinds)

    @property
    def image(self) -> Image:
        """Compiled with the stored schedules, so without the solver. That takes a few seconds, once."""
        return _compiled(replace(self, sideload=False))

    def operation(self, name: str) -> Operation:
        """Raises InputError unless this build has it."""
        if name not in OPERATIONS:
            raise unknown("operation", name, self.all_names)
        self.require(OPERATIONS[name])
        return OPERATIONS[name]

    def require(self, operation: Operation) -> None:
        """Raises InputError, with the reason, unless this build has the operation."""
        if operation.needs and operation.variant_of:
            self.require(operation.variant_of)
            operation = operation.needs
        lacks = f"{self.core.name} core lacks the operation {operation.name}"
        if operation in CORES.get(self.core.name, self.core).operations and not operation.runs_on(self.core.datapath):
            raise InputError(f"{operation.name} needs more than the {self.core.bits} bits of this build")
        if operation not in self.core.operations:
            others = " or ".join(name for name, core in CORES.items() if operation in core.operations)
            raise InputError(f"the {lacks}; use {others}")
        if self.protected and not operation.protected:
            raise InputError(f"the protected {lacks}, which has no protected formula; use the plain build")
        if operation not in self.listed:
            remedy = "only the whole core has it" if operation.for_comparison else "add it to the list of operations"
            raise InputError(f"this build of the {lacks}; {remedy}")

    def require_store(self, name: str) -> None:
        """Raises InputError unless this build has that one of STORE_OPERATIONS."""
        if name not in self.store:
            lacks = f"{self.core.name} core lacks the operation {name}"
            raise InputError(f"this build of the {lacks}; add it to the list of operations")


def _names(operations: str | Iterable[str]) -> list[str]:
    given = [*operations] if isinstance(operations, Iterable) and not isinstance(operations, str) else [operations]
    if not all(isinstance(names, str) for names in given):
        raise InputError("the operations must be given by their names")
    if not (names := [name.strip() for name in ",".join(given).split(",") if name.strip()]):
        raise InputError("the list of operations is empty; name at least one")
    return names


@cache
def _compiled(build: Build) -> Image:
    return compile_firmware(build.firmware, ScheduleBook(SCHEDULES.read_text(encoding="utf-8"), may_solve=False))
