"""Puts a generated multiplier and a registered `a * b` through the same synthesis."""

from karat._common.errors import InputError
from karat._common.modules import by_module
from karat._common.templates import render
from karat._export.multiplier import Multiplier
from karat._flow import ecp5, synthesis
from karat._flow.synthesis import Subject

Figures = dict[str, float | None]
"""`dsp`, `lut`, `ff`, `latency` and `period_ns`, which is an estimate for dsp48e1 and None for ecp5.

For dsp48e1 it has `cautious_ns` and `lut_sites` too.
"""

PLAIN_LATENCY = 2


def check_comparable(dsp: str) -> None:
    if dsp.lower() not in ("dsp48e1", "ecp5"):
        raise InputError("--compare needs --dsp dsp48e1 or ecp5, the blocks that have a synthesis flow here")


def generated_subject(made: Multiplier) -> Subject:
    sources = by_module({file: made.files[file] for file in made.files["files.f"].split()})
    return Subject(sources, made.top, f"the {made.method} multiplier of {made.dsp} DSPs")


def plain_subject(a_bits: int, b_bits: int, addend: bool = False) -> Subject:
    """With registers on the inputs and the output."""
    sources = {"karat_plain": render("multiplier_plain.sv", a_bits=a_bits, b_bits=b_bits, addend=addend)}
    return Subject(sources, "karat_plain", f"a * b of {a_bits} by {b_bits} bits")


def measure(subject: Subject, dsp: str, latency: int) -> Figures:
    found = ecp5.measure(subject) if dsp.lower() == "ecp5" else synthesis.measure(subject)
    names = "dsp", "lut", "ff", "period_ns", "cautious_ns", "lut_sites"
    return {name: value for name, value in vars(found).items() if name in names} | {"latency": latency}
