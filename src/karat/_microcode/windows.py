"""The buffers that the register port shows. A core has those that its operations' fields need."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from karat._generated.registers import WINDOW_BYTES, Window
from karat._microcode.ir import Buffer
from karat._microcode.isa import CompileError

Sizes = Mapping[Window, int]
"""The bytes that an operation uses from the start of each window. A size above WINDOW_BYTES runs into the next."""

OPERANDS = range(Window.OPERAND0, Window.RESULT0)
RESULTS = range(Window.RESULT0, Window.RESULT3 + 1)
_SECRETS = Window.KEY, Window.NONCE
# Only operands and the chunk have several adjacent windows of one kind, so only they may span more than one.
_LAST_IN_ROW = dict.fromkeys(OPERANDS, Window.OPERAND7) | {Window.CHUNK0: Window.CHUNK1}


def in_shares(buffer: Buffer) -> Buffer:
    """The buffer, followed by its second share."""
    window = Window.KEY_SHARE if buffer.window == Window.KEY else None
    return replace(buffer, followed_by=replace(buffer, name=f"{buffer.name}_share", window=window))


def is_in_slot(buffer: Buffer) -> bool:
    """Whether each key slot has its own: the key, and what a job has prepared from it."""
    return buffer.kept and buffer.window not in OPERANDS


def window_buffers(needs: Sequence[Sizes], protected: bool) -> dict[Window, Buffer]:
    """Makes one buffer for each window, as long as the largest size that any operation needs there."""
    sizes: dict[Window, int] = {}
    for window, size in (need for each in needs for need in each.items()):
        sizes[window] = max(size, sizes.get(window, 0))
    buffers: dict[Window, Buffer] = {}
    for window, size in sorted(sizes.items()):
        last = window + (size - 1) // WINDOW_BYTES
        neighbours = (other for each in needs if each.get(window, 0) > WINDOW_BYTES for other in each)
        if last > _LAST_IN_ROW.get(window, window) or any(window < other <= last for other in neighbours):
            raise CompileError(f"the {size} bytes of {window.name} run into another window")
        kept = window is Window.KEY or window in OPERANDS
        buffer = Buffer(name=window.name.lower(), size=size, secret=window in _SECRETS, window=window, kept=kept)
        # Another operation's long operand may run through this window. No job has both, so they share their words.
        if longer := next((each for each in buffers if (window - each) * WINDOW_BYTES < sizes[each]), None):
            offset = (window - longer) * WINDOW_BYTES
            if offset + size > sizes[longer]:
                raise CompileError(f"the {size} bytes of {window.name} run past the end of {longer.name}")
            buffer.part_of = buffers[longer], offset // 4
        buffers[window] = in_shares(buffer) if protected and buffer.secret else buffer
    return buffers
