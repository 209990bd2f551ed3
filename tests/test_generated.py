import pytest

from karat._generate.__main__ import generated_files
from support import ROOT


@pytest.mark.lint
def test_the_generated_files_are_current():
    files = dict(generated_files(ROOT, may_solve=False))
    assert [name for name, text in files.items() if (ROOT / name).read_text() != text] == [], "run `make generate`"
    present = {path for folder in ("rtl", "driver", "docs") for path in (ROOT / folder).rglob("generated/**/*")}
    assert {path for path in present if path.is_file()} <= {ROOT / name for name in files}
