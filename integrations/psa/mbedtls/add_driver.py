"""Adds Karat's PSA driver to a source tree of Mbed TLS 3.6, by changing five lines of it. It may be run again.

python3 add_driver.py FOLDER
"""

import re
import sys
from pathlib import Path


def including(header: str) -> tuple[str, str]:
    return r"(#include <string\.h>\n)", rf'\1#include "{header}"\n'


def taking_opaque_keys(function: str) -> tuple[str, str]:
    """Mbed TLS refuses key agreement with an opaque key before it asks any driver."""
    return rf"(?s)(\npsa_status_t {function}\((?:(?!\n}}).)*?psa_get_and_lock_)transparent_", r"\1"


EDITS = {
    "library/psa_crypto.c": (
        including("karat_mbedtls.h"),
        taking_opaque_keys("psa_raw_key_agreement"),
        taking_opaque_keys("psa_key_derivation_key_agreement"),
        # It also refuses any signature on a message that it does not hash itself.
        (r"(hash_alg == 0 && input_is_message)", r"\1 && alg != PSA_ALG_PURE_EDDSA"),
    ),
    "library/psa_crypto_slot_management.c": (including("karat_mbedtls_slots.h"),),
}


def add_driver(tree: Path) -> None:
    """Changes nothing unless every edit fits."""
    if not re.search(r'MBEDTLS_VERSION_STRING\s+"3\.6\.', (tree / "include/mbedtls/build_info.h").read_text("utf-8")):
        sys.exit(f"{tree} is another version of Mbed TLS than 3.6")
    texts = {file: (tree / file).read_text("utf-8") for file in EDITS}
    texts = {file: text for file, text in texts.items() if "karat_mbedtls" not in text}
    for file in texts:
        for pattern, replacement in EDITS[file]:
            texts[file], count = re.subn(pattern, replacement, texts[file], count=1)
            if not count:
                sys.exit(f"{tree / file} is not as Mbed TLS 3.6 has it")
    for file, text in texts.items():
        draft = (tree / file).with_suffix(".draft")
        draft.write_text(text, "utf-8")
        draft.replace(tree / file)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: add_driver.py FOLDER")
    try:
        add_driver(Path(sys.argv[1]))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}; name the top folder of Mbed TLS's sources")
