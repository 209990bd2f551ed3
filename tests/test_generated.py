from karat._generate.__main__ import generated_files
from karat._programs.cores import FIRMWARE, PROTECTED_FIRMWARE
from karat._spec.cores import CORES
from support import ROOT


def test_the_generated_files_are_current():
    files = dict(generated_files(ROOT, may_solve=False))
    assert [name for name, text in files.items() if (ROOT / name).read_text() != text] == [], "run `make generate`"
    present = {path for folder in ("rtl", "driver", "docs") for path in (ROOT / folder).rglob("generated/*")}
    assert present <= {ROOT / name for name in files}


def test_every_core_has_firmware():
    assert FIRMWARE.keys() == PROTECTED_FIRMWARE.keys() == CORES.keys()
