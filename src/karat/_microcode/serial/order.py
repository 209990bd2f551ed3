"""Orders the steps of each block. The engine waits by itself where it must, so the order only saves time.

It waits for some eight cycles if a sum or product reads the result of the one just before it.
"""

from karat._microcode.datapath import Datapath
from karat._microcode.ir import Block, Routine, Space, Step, walk
from karat._microcode.schedule import orders_of


def order(routine: Routine, datapath: Datapath, lookahead: int) -> None:
    """A step may overtake fewer than `lookahead` earlier ones. A smaller lookahead needs fewer registers."""
    for block in walk(routine.body):
        if isinstance(block, Block):
            block.steps = _ordered(block.steps, datapath, lookahead)
            block.starts, block.length = list(range(len(block.steps))), len(block.steps)


def _ordered(steps: list[Step], datapath: Datapath, lookahead: int) -> list[Step]:
    before: dict[Step, set[Step]] = {step: set() for step in steps}
    chain = dict.fromkeys(steps, 0)
    orders = list(orders_of(steps, tuple(map(datapath.timing, steps)), rounds=1))
    for each in reversed(orders):
        before[steps[each.after]].add(steps[each.before])
        chain[steps[each.before]] = max(chain[steps[each.before]], chain[steps[each.after]] + 1)

    waiting, done = list(steps), list[Step]()
    last = None

    def urgency(step: Step) -> tuple[bool, bool, int]:
        """Work on flags comes first, as it hides behind a product. Then comes the longest chain that need not wait."""
        waits = last is not None and last.dest in step.reads
        return not waits, not _writes_register(step), chain[step]

    while waiting:
        step = max((each for each in waiting[:lookahead] if before[each].isdisjoint(waiting)), key=urgency)
        waiting.remove(step)
        done.append(step)
        last = step if _writes_register(step) else last
    return done


def _writes_register(step: Step) -> bool:
    return step.dest is not None and step.dest.space is Space.REGISTER
