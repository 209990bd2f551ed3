"""Sorts a core's registers into groups, which the leakage test takes one by one, and into classes, for faults."""

import re
from collections import defaultdict
from collections.abc import Iterable

from karat._sim.storage import Storage

PARTS = "control", "scalar", "operands", "field", "hash", "generator", "other"
"""One leaking bit drowns among thousands, so each of these but the last is tested on its own."""

_PART_BY_MODULE = {
    **dict.fromkeys(("karat_sequencer", "karat_engine", "karat_flags", "karat_shuffle", "karat_ballast"), "control"),
    **dict.fromkeys(("karat_serial_sequencer", "karat_serial_engine"), "control"),
    **dict.fromkeys(("karat_memory", "karat_mask_service"), "scalar"),
    **dict.fromkeys(("karat_operands", "karat_register_file"), "operands"),
    **dict.fromkeys(("karat_entropy_service", "karat_trivium"), "generator"),
}


def part_of(storage: Storage) -> str:
    if storage.name.startswith("u_field."):
        return "field"
    if ".u_unit." in storage.name:
        return "operands" if storage.variable in ("a_words", "b_words", "a_q", "b_q") else "field"
    if re.search(r"\.u_(hash|hashes|sha2)\.", storage.name):
        return "hash"
    if ".u_walker." in storage.name or (is_guarded(storage) and ".u_operands." in storage.name):
        return "control"
    if (storage.module, storage.variable) == ("karat_serial_engine", "read_word_q"):
        return "scalar"
    return _PART_BY_MODULE.get(storage.module, "other")


def parts_of(storage: Iterable[Storage]) -> dict[str, list[Storage]]:
    """The parts that a build has, in the order of PARTS."""
    parts = {part: [each for each in storage if part_of(each) == part] for part in PARTS}
    return {part: members for part, members in parts.items() if members}


def is_guarded(storage: Storage) -> bool:
    """Whether it holds control bits outside the controller. A protected core gives those a twin."""
    return storage.module == "karat_guarded_register"


def is_in_controller(storage: Storage) -> bool:
    return storage.name.startswith(("u_core.u_controller.", "u_core.g_protected.u_twin."))


def class_of(storage: Storage) -> str:
    """The same for all copies of a register: a twin's, and those of a row of DSP blocks."""
    if is_guarded(storage):
        return storage.name
    return f"{storage.module}.{re.sub(r'[0-9]+', '', storage.variable)}"


def classes_of(storage: Iterable[Storage]) -> list[list[Storage]]:
    classes = defaultdict(list)
    for each in storage:
        classes[class_of(each)].append(each)
    return list(classes.values())
