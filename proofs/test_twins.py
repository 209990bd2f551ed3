"""Every stored bit of a protected core is compared with a twin, or belongs to a wide value."""

import pytest

from .checkers import UnprovedError
from .checkers.build import Build
from .checkers.design import exported
from .checkers.twins import prove_all_compared

# The storage that has no twin. An upset of it changes a number and nothing else, and the formulas check their numbers.
# This list is written by hand, so that a new register cannot excuse itself. docs/proofs.md explains it.
WIDE = {
    r"\.u_registers\.(registers|last_q|a_o|b_o)$": "The wide registers, the newest result and the two operands",
    r"\.g_loaded\[\d+\]\.word_q$": "The value that a LOAD gathers",
    r"\.u_generator\.": "Trivium, which gives masks and random factors. Any others serve as well",
    r"\.u_passes\.(middle_[ab]|last_[ab]|sum|b0)_q$": "The halves of two factors, on their way to the multiplier",
    r"\.u_passes\.(early|late_a0|late_inverted)_q$": "A difference of those, which takes two cycles",
    r"\.u_multiplier\.": "A multiplier's factors, partial products and rows",
    r"\.u_product\.((sum|carry)_o|(sum_upper|carry|part)_q|u_(low|high)\.(low|upp)er_q)$": "The sum of the passes",
    r"\.u_inverter\.(u_(gcd|low|high)\.|\w+_(gains|loses)_q$)": "The numbers of an inversion, and their carries",
    r"\.u_unit\.(u_product|u_adder\.u_(plain|corrected))\.": "The blocks and carries of a sum that takes two cycles",
    r"\.(modulus_o|(inverse|low|high|waiting|left|right)_q)$": "The modulus, its inverse, and the halves of a product",
    r"\.u_folder\.": "The rows of a folded product, and which prime the modulus is",
    r"\.u_divider\.([fgde]|d_term|modulus_term)_q$": "The numbers of a division",
    r"\.u_unit\.([ab]_words|raw|lowered|modulus)$": "The registers of a word-serial unit, and the words of a result",
    r"\.u_unit\.([abxyz]|raw|lowered|modulus|sum)_q$": "The words on their way through it",
    r"\.u_unit\.(reaches|is_lowered)_q$": "The carry of a subtraction of the modulus, and whether that counts",
}
# Where wide values begin. The halves of an inverse begin as constants, and then follow the decisions of its steps.
ORIGINS = r"\.u_registers\.registers$|\.word_q$|\.u_generator\.|\.u_unit\.[ab]_words$"
ORIGINS += r"|\.u_inverter\.u_(low|high)\."


def prove(build):
    return prove_all_compared(build, WIDE, ORIGINS)


def test_every_stored_bit_has_a_twin_or_is_wide(build):
    if not build.protected:
        pytest.skip("a plain core has no twins")
    assert prove(build)


def test_the_multiplier_that_another_family_gets_is_covered_too():
    assert prove(Build(exported("curve448-compact", "ecp5", "x448"), protected=True))


# The module of x448 to break, its right and wrong text, and what must be found.
FLAWS = {
    "a control bit without a twin": (
        ("karat_register_file", ".Protected(Protected)", ".Protected(0)"),
        "u_control.value_q has a twin",
    ),
    "a twin that nobody hears": (
        ("karat_field448", "passes_upset || product_upset", "product_upset"),
        "u_passes.* has a twin",
    ),
    "a twin that minds only many upsets": (
        ("karat_guarded_register", "differs != '0", "differs == '1"),
        "an upset of .* is a fault",
    ),
    "a twin of something else": (("karat_guarded_register", "<= ~next_i", "<= ~value_q"), "take the same bits"),
    "a command that is not compared": (
        ("karat_lockstep", "(twin_commands_i),", "(twin_commands_i & commands_i),"),
        "difference between the controllers",
    ),
    "a difference that nobody hears": (
        ("karat_lockstep", "parts_differed != '0", "parts_differed >> 1 != '0"),
        "difference",
    ),
    "a comparison that rests": (("karat_lockstep", "(armed_q || !commands_i.busy)", "!commands_i.busy"), "stays armed"),
    "a control bit among the wide ones": (
        (
            "karat_field448_inverter",
            "high_gains_q <= runs[0] && low_sum[0];",
            "high_gains_q <= runs[0];",
        ),
        "high_gains_q holds only bits",
    ),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_core_fails(flaw):
    change, found = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=found):
        prove(Build(exported("x448").broken(*change), protected=True))


@pytest.mark.parametrize("kind", ["instruction", "constant"])
def test_a_parity_that_leaves_out_a_bit_fails(kind):
    design = exported("mini", operations="x25519", bits=256)
    broken = design.broken("karat_mini_protected_rom", f"^{kind}_q", f"^({kind}_q >> 1)")
    with pytest.raises(UnprovedError, match=f"an upset of an? {kind}"):
        prove(Build(broken, protected=True))
