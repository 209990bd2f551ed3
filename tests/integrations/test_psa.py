"""The PSA driver inside a real Mbed TLS. psa_client.c has the scenarios."""

import runpy
import subprocess
import sys

import pytest
from Crypto.Hash import SHA512, SHAKE256
from Crypto.Signature import eddsa
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from support import ROOT
from support.integrations import CLIENTS, FAULTY, TROUBLED, passes, troubled

pytestmark = [pytest.mark.long, pytest.mark.stacks]

MESSAGE = b"thirty-two bytes of some digest\0"
ON_FAST256 = (
    *("agrees_with_software", "derives_keys_from_a_slot", "software_takes_over", "bad_keys", "full_store"),
    *("builtin_key", "ends_of_keys", "curves_after_a_reset", "threads"),
)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    troubled("x448", folder := tmp_path_factory.mktemp("psa"))
    build_program = runpy.run_path(ROOT / "examples/psa/mbedtls.py")["build_program"]
    return build_program(folder, CLIENTS / "psa_client.c", *TROUBLED)


@pytest.mark.parametrize(
    ("core", "scenario"),
    [
        *(("fast256", each) for each in ON_FAST256),
        ("x448", "exchanges_on_448"),
        ("weierstrass521", "agrees_on_521"),
        (FAULTY, "recovers"),
    ],
)
def test_a_scenario(client, core, scenario, tmp_path):
    passes(client, scenario, troubled(core, tmp_path))


@pytest.mark.parametrize(
    ("core", "kind", "size", "prehash"),
    [("fast256", Ed25519PrivateKey, 32, SHA512), ("curve448", Ed448PrivateKey, 57, SHAKE256)],
)
def test_eddsa(client, core, kind, size, prehash, tmp_path):
    secret = bytes(range(size))
    answers = {
        "SECRET": secret,
        "SIGNATURE": kind.from_private_bytes(secret).sign(MESSAGE),
        "PREHASHED": eddsa.new(eddsa.import_private_key(secret), "rfc8032").sign(prehash.new(MESSAGE)),
    }
    passes(client, "eddsa", troubled(core, tmp_path) | {name: value.hex() for name, value in answers.items()})


def test_the_example():
    done = subprocess.run([sys.executable, ROOT / "examples/psa/run.py"], stdout=subprocess.PIPE, text=True, check=True)
    signing = [int(line.split(",")[1].split()[0]) for line in done.stdout.splitlines() if line.startswith("  signs")]
    assert [cycles > 0 for cycles in signing] == [True, True, False]


def test_the_script_changes_nothing_of_a_tree_that_it_does_not_know(tmp_path):
    def complaint():
        script = ROOT / "integrations/psa/mbedtls/add_driver.py"
        done = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        return done.stderr

    assert "name the top folder" in complaint()
    for folder in "include/mbedtls", "library":
        (tmp_path / folder).mkdir(parents=True)
    (version := tmp_path / "include/mbedtls/build_info.h").write_text('MBEDTLS_VERSION_STRING "3.5.2"')
    assert "another version" in complaint()
    version.write_text('MBEDTLS_VERSION_STRING "3.6.0"')
    sources = [tmp_path / f"library/psa_crypto{part}.c" for part in ("", "_slot_management")]
    for source in sources:
        source.write_text("#include <string.h>\n")
    assert "psa_crypto.c is not as" in complaint()
    assert {source.read_text() for source in sources} == {"#include <string.h>\n"}
