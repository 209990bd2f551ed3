"""Records what a release does, by running that commit's own code.

    PYTHONPATH=tests .venv/bin/python -m release.freeze COMMIT

The folder tests/release/COMMIT must hold the inputs already: client.c, program.py, commands.txt, files/ and jobs/.
"""

import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import karat
from release import commands, firmware, python_api, tops
from support import ROOT

_BUSES = None, "axi-lite", "apb", "wishbone"
# The manifest is whole, but a few files stand for all that it lists. The driver's are in the release's folder anyway.
_KEPT_OF_EXPORT = ".karat-export.json", "files.f", "karat_x448.sv", "karat_x448_apb.sv"


def main(commit, checkout=None):
    if checkout:
        record(ROOT / "tests/release" / commit, Path(checkout))
        return
    with tempfile.TemporaryDirectory() as checkout:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([f"{checkout}/src", f"{ROOT}/tests"])}
        subprocess.run([sys.executable, "-m", "release.freeze", commit, checkout], env=environment, check=True)


def record(release, checkout):
    assert Path(karat.__file__).is_relative_to(checkout), "Python has found another Karat than the release's"

    def scratch():
        return Path(tempfile.mkdtemp(dir=checkout))

    def save(name, data):
        (release / name).write_text(_layout(data) + "\n")

    runpy.run_path(str(release / "program.py"))
    for folder in "driver", "export":
        shutil.rmtree(release / folder, ignore_errors=True)
    shutil.copytree(checkout / "driver", release / "driver")
    karat.export("x448", exported := scratch(), bus="apb")
    (release / "export").mkdir()
    for name in _KEPT_OF_EXPORT:
        shutil.copy(exported / name, release / "export")

    save("python.json", python_api.describe(karat))
    save("flags.json", commands.describe())
    save("outcomes.json", commands.run_lines(release, scratch()))
    save("tops.json", _tops(scratch))
    save("port.json", {build: firmware.describe_port(build) for build in firmware.BUILDS})
    client = firmware.build_client(release, release / "driver", scratch())
    save("client.json", {build: firmware.run_client(client, build) for build in firmware.BUILDS})


def _tops(scratch):
    """Most modules have the same ports and parameters as others, so each such interface is listed only once."""
    choices = [{"core": core, "bus": bus} for core in karat.CORES for bus in _BUSES]
    choices += [{"core": core, "protected": True} for core in karat.CORES]
    choices += [{"core": "x448", "family": "ecp5"}, {"core": "x448", "bus": "apb", "name": "left"}]
    exports, interfaces = [], []
    for options in choices:
        modules = tops.describe_export(options, scratch())
        interfaces += [interface for interface in modules.values() if interface not in interfaces]
        exports.append({"options": options, "modules": {name: interfaces.index(it) for name, it in modules.items()}})
    return {"exports": exports, "interfaces": interfaces}


def _layout(data, indent=""):
    """JSON in which whatever is short stays on one line."""
    inner = indent + "  "
    if len(text := json.dumps(data)) <= 140 or not isinstance(data, dict | list):
        return text
    if isinstance(data, list):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in data) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {_layout(value, inner)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    main(*sys.argv[1:])
