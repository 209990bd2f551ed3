"""What the compiler is given: a datapath, and the jobs that a build of a core runs on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from karat._generated.registers import Window
from karat._microcode.datapath import Datapath, Montgomery
from karat._microcode.program import Program
from karat._microcode.windows import Sizes

Formula = Callable[[Program], None]


def as_routine(formula: Formula) -> Formula:
    """The same formula, of which the ROM holds one copy however many jobs use it."""
    return lambda program: program.call(formula, program)


@dataclass(frozen=True)
class KeyKind:
    """A key's purpose. The host names it when loading a key, which then serves only operations of that kind."""

    name: str
    code: int
    summary: str


class KeyUse(Enum):
    """What an operation does with the key. The port refuses to start one whose key is not there."""

    NEEDS_NO_KEY = auto()
    NEEDS_KEY = auto()
    PREPARES_KEY = auto()
    """The operation needs a key, and stores values that it derives from the key for later jobs."""
    NEEDS_PREPARED_KEY = auto()
    SPENDS_KEY = auto()
    """The operation uses up its key and the NONCE window: they serve only this one job."""
    HASHES_KEY = auto()
    """The operation sends the key through the hash whole, which the key must permit."""
    GENERATES_KEY = auto()
    """The operation replaces the key. Unless it ends with OK, the port erases the slot."""
    LOCKS_KEY = auto()
    ERASES_KEY = auto()


@dataclass(frozen=True)
class Job:
    """One operation, in the form that one build runs."""

    name: str
    code: int
    formula: Formula | None
    """None for what the port does itself: locking and erasing a key."""
    windows: Sizes
    key_use: KeyUse = KeyUse.NEEDS_NO_KEY
    key_kind: KeyKind | None = None
    needs_curve: bool = False
    is_optional: bool = False
    """A core whose entropy input is tied low is still of use without this job."""


@dataclass(frozen=True)
class Firmware:
    datapath: Datapath
    jobs: Sequence[Job]
    protected: bool = False
    """The core has the generator, the services on shares, and a controller that is safe from single faults."""
    blinds: bool = True
    """Whether scalars are blinded. Only the leakage test turns this off, to show that the test can find a leak."""

    @property
    def has_key_store(self) -> bool:
        return any(job.key_use is KeyUse.ERASES_KEY for job in self.jobs)

    @property
    def window_sizes(self) -> list[Sizes]:
        """What each job needs. The port shows one size for keys and curves, so a key is as long as a curve's values."""
        sizes = [job.windows for job in self.jobs]
        return [*sizes, {Window.KEY: self.curve_bytes}] if any(Window.KEY in each for each in sizes) else sizes

    @property
    def curve_bytes(self) -> int:
        """The size of a loaded curve's values, or 0 if no job needs a curve."""
        field = self.datapath.field
        return field.size if isinstance(field, Montgomery) and any(job.needs_curve for job in self.jobs) else 0
