"""The script of a board's power-on test: one known answer of its core, as the bytes of the serial link."""

from collections.abc import Iterator
from enum import IntEnum

from karat._generated.registers import WINDOW_BYTES, Outcome, Register, Window
from karat._programs.weierstrass import curve_values
from karat._rtl.known_answers import Run, runs_of
from karat._spec.build import Build
from karat._spec.fields import Placed, integer_bytes

_WRITE, _READ = 1, 2
_CURVE0, _LINK_RESET = 0x2000, 0x4010
_ZEROIZE, _CLEAR_DONE, _SEALED = 2, 4, 4


class Action(IntEnum):
    """karat_power_on_test has the same codes."""

    SEND = 0
    EXPECT = 1
    IGNORE = 2
    AWAIT = 3
    STOP = 4


Step = tuple[Action, int]


def tested_run(build: Build) -> Run:
    """X25519 if the core has it, whose script is the shortest; otherwise the first job whose answer can be known."""
    runs = [run for run in runs_of(build.operations, build.core.example_curve) if run.outcome is Outcome.OK]
    standing_alone = [run for run in runs if not run.follows and not (run.operation.key and not run.key_kind)]
    return min(
        standing_alone,
        key=lambda run: (not (run.results or run.operation.is_verification), run.operation.name != "x25519"),
    )


def steps_of(build: Build, run: Run) -> Iterator[Step]:
    """The last step before the stop resets the core, so the host finds it as it would after power-up."""
    windows = [job.windows.get(Window.KEY, 0) for job in build.firmware.jobs]
    key_bytes = build.firmware.curve_bytes or max(windows)

    def padded(placed: Placed) -> bytes:
        return placed.data.ljust(key_bytes if placed.is_padded else 0, b"\0")

    # The end of a reset raises no interrupt, but that of a zeroize does.
    yield from _then_await(Register.CONTROL, _ZEROIZE)
    yield from _put(Register.CONTROL, _CLEAR_DONE)
    if run.curve:
        size = integer_bytes(build.core.datapath)
        for place, value in enumerate(curve_values(run.curve, size).values()):
            yield from _write(_CURVE0 + WINDOW_BYTES * place, value.to_bytes(size, "little"))
        yield from _put(Register.CURVE_SETUP, _SEALED)
    if run.key_kind:
        yield from _put(Register.KEY_SETUP, run.key_kind.code)
    for placed in run.writes:
        yield from _write(placed.address, padded(placed))
    yield from _then_await(Register.COMMAND, run.operation.code)
    if run.message is not None:
        yield from _write(Window.CHUNK0 * WINDOW_BYTES, run.message)
        yield from _then_await(Window.CHUNK_LENGTH * WINDOW_BYTES, len(run.message))
    yield from _expect(Register.STATUS, [None, Outcome.OK, 0])
    for placed in run.results:
        yield from _expect(placed.address, [*padded(placed)])
    yield from _put(_LINK_RESET, 1)
    yield Action.STOP, 0


def _frame(command: int, address: int, size: int) -> Iterator[Step]:
    yield from ((Action.SEND, byte) for byte in (command, -(-size // 4), *(address // 4).to_bytes(4)))


def _on_the_link(data: list[int | None], padding: int | None) -> list[int | None]:
    """A window has its first byte lowest in a word, and the link sends a word's highest byte first."""
    whole = data + [padding] * (-len(data) % 4)
    return [whole[place ^ 3] for place in range(len(whole))]


def _write(address: int, data: bytes) -> Iterator[Step]:
    if data:
        yield from _frame(_WRITE, address, len(data))
        yield from ((Action.SEND, byte or 0) for byte in _on_the_link([*data], 0))


def _put(address: int, word: int) -> Iterator[Step]:
    return _write(address, word.to_bytes(4, "little"))


def _expect(address: int, data: list[int | None]) -> Iterator[Step]:
    """None stands for any byte."""
    yield from _frame(_READ, address, len(data))
    yield from ((Action.IGNORE, 0) if byte is None else (Action.EXPECT, byte) for byte in _on_the_link(data, None))


def _then_await(address: int, word: int) -> Iterator[Step]:
    """Enabling the interrupt comes second, since that also gives the first write the time to lower it."""
    yield from _put(address, word)
    yield from _put(Register.INTERRUPT, 1)
    yield Action.AWAIT, 0
