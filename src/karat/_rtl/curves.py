"""Writes the named curves for the C driver, with the constants that would take firmware long to derive."""

from karat._common.curves import NAMED_CURVES
from karat._common.templates import render
from karat._spec.cores import MONTGOMERY_SIZES


def curve_files() -> dict[str, str]:
    widths = MONTGOMERY_SIZES
    most_words = _words_in(8 * widths[-1])
    moduli = {}
    for name, curve in NAMED_CURVES.items():
        for letter, modulus in ("p", curve.p), ("n", curve.n):
            words = _words_in(modulus.bit_length())
            moduli[f"{_symbol(name)}_{letter}"] = {
                "value": _split(modulus, words),
                "inverse": _split(pow(modulus, -1, 1 << 32 * most_words), most_words),
                **{f"r{size}": _split(pow(256, 2 * size, modulus), words) for size in widths if modulus < 256**size},
            }
    curves = {_symbol(name): curve for name, curve in NAMED_CURVES.items()}
    return {
        "driver/generated/karat_curves.c": render("curves.c", curves=curves),
        "driver/generated/karat_moduli.c": render("moduli.c", moduli=moduli, widths=widths),
    }


def _symbol(name: str) -> str:
    return name.lower().replace("-", "")


def _words_in(bits: int) -> int:
    return -(-bits // 32)


def _split(value: int, words: int) -> list[str]:
    return [f"0x{value >> 32 * at & 0xFFFF_FFFF:08x}" for at in range(words)]
