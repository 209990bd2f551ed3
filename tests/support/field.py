"""The command of rtl/field/karat_field_pkg.sv."""

COMMAND = (
    "high_half",
    "folds",
    "subtract",
    "multiply",
    "multiply_short",
    "square",
    "modular",
    "set_modulus",
    "divide",
    "quotient",
)


def command(*names):
    return {"command_i": sum(1 << COMMAND[::-1].index(name) for name in names)}
