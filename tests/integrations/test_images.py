"""The verifier of MCUboot's images, on images that imgtool signed. examples/picorv32/boot.py runs it on a processor."""

import subprocess
import sys

import pytest

from support import ROOT
from support.compiler import SANITISERS
from support.integrations import CLIENTS, TROUBLED, compile_client, troubled

pytestmark = [pytest.mark.long, pytest.mark.stacks]

HEADER, PAYLOAD = 32, 300
KEYS = {"p256": "ecdsa-p256", "ed25519": "ed25519"}
AUTHENTIC = f"authentic: {PAYLOAD} bytes at {HEADER}, version 1.2.515+70000, counter 0"


class Vendor:
    def __init__(self, folder):
        self.folder, self.environment = folder, troubled("fast256", folder)
        sources = CLIENTS / "image_client.c", ROOT / "integrations/mcuboot/karat_image.c"
        driver = (ROOT / "driver").rglob("*.c")
        compile_client(*SANITISERS, *sources, *driver, *TROUBLED, "-o", "client", cwd=folder)
        (folder / "payload.bin").write_bytes(bytes(range(150)) * 2)
        for name, key_type in KEYS.items():
            for key in name, f"other-{name}":
                self.imgtool("keygen", "-k", f"{key}.pem", "-t", key_type)
                self.imgtool("getpub", "-k", f"{key}.pem", "-e", "raw", "-o", f"{key}.der")

    def imgtool(self, *arguments):
        subprocess.run(
            [sys.executable, "-m", "imgtool.main", *arguments], cwd=self.folder, check=True, capture_output=True
        )

    def sign(self, key, options=""):
        layout = f"-v 1.2.515+70000 -H {HEADER} --pad-header -S 16384 {f'-k {key}.pem' if key else ''} {options}"
        self.imgtool("sign", *layout.split(), "payload.bin", "signed.bin")
        return (self.folder / "signed.bin").read_bytes()

    def verdicts(self, images, keys=tuple(KEYS), **more):
        stream = b"".join(len(image).to_bytes(4, sys.byteorder) + image for image in images)
        command = self.folder / "client", *(self.folder / f"{key}.der" for key in keys)
        done = subprocess.run(command, input=stream, capture_output=True, env=self.environment | more)
        assert (done.returncode, done.stderr) == (0, b""), done.stdout[-200:]
        lines = done.stdout.decode().splitlines()
        assert len(lines) == len(images)
        return lines


@pytest.fixture(scope="module")
def vendor(tmp_path_factory):
    return Vendor(tmp_path_factory.mktemp("images"))


def test_each_form_that_imgtool_writes(vendor):
    counted = AUTHENTIC.replace("counter 0", "counter 16777259")
    unsupported, unknown = "encrypted, compressed or not bootable", "not signed by a trusted key"
    forms = {
        ("p256", ""): AUTHENTIC,
        ("p256", "--pad --confirm --public-key-format full"): AUTHENTIC,
        ("p256", "-s 16777259 --custom-tlv 0xa0 mine -d (1,1.0.0) --boot-record app -L 4096"): counted,
        ("ed25519", "-F 4096"): AUTHENTIC,
        ("ed25519", "--sha 512 -s 16777259"): counted,
        ("ed25519", "--pure"): AUTHENTIC,
        ("ed25519", "--non-bootable"): unsupported,
        ("p256", "-E other-p256.pem"): unsupported,
        ("p256", "-e big"): "malformed",
        ("", ""): unknown,
        ("other-p256", ""): unknown,
        ("other-ed25519", "--public-key-format full"): unknown,
    }
    assert dict(zip(forms, vendor.verdicts([vendor.sign(*form) for form in forms]), strict=True)) == forms


@pytest.mark.parametrize(("key", "options"), [("p256", ""), ("ed25519", "-s 1")])
def test_every_changed_byte_and_every_cut_is_refused(vendor, key, options):
    image = vendor.sign(key, options)
    changed = [image[:at] + bytes([image[at] ^ 1 << at % 8]) + image[at + 1 :] for at in range(len(image))]
    refusals = set(vendor.verdicts(changed))
    assert not [each for each in refusals if each.startswith(("authentic", "the core"))]
    assert len(refusals) == 5
    assert set(vendor.verdicts([image[:size] for size in range(len(image))])) == {"malformed"}
    assert vendor.verdicts([image])[0].startswith("authentic")


@pytest.mark.parametrize("key", KEYS)
def test_a_trailer_holds_what_it_must_and_no_more(vendor, key):
    body, trailer = (image := vendor.sign(key))[: HEADER + PAYLOAD], image[HEADER + PAYLOAD :]
    digest, named, signature = trailer[4:40], trailer[40:76], trailer[76:]

    def with_trailer(*entries, excess=0):
        size = 4 + sum(map(len, entries)) + excess
        return body + trailer[:2] + size.to_bytes(2, "little") + b"".join(entries) + b"\xff" * 100

    longer = signature[:2] + (len(signature) - 3).to_bytes(2, "little") + signature[4:] + b"\0"
    stranger = vendor.sign(f"other-{key}")[HEADER + PAYLOAD + 76 :]
    cases = [
        (with_trailer(signature, named, digest), AUTHENTIC),
        *(
            (with_trailer(digest, named, signature, excess=excess), "malformed")
            for excess in (-1, 1, 4, 100, 101, 60000)
        ),
        (with_trailer(digest, named, signature, b"\xa0\0\1\0x"), "malformed"),
        (with_trailer(digest, named, signature, b"\0\0\0\0"), "malformed"),
        (with_trailer(digest, named, signature, b"\x50\0\4\0\xff\xff\xff\xff"), "malformed"),
        (with_trailer(digest, named, signature, signature), "malformed"),
        (with_trailer(named, signature), "malformed"),
        (with_trailer(digest, named), "not signed by a trusted key"),
        (with_trailer(digest, signature), "not signed by a trusted key"),
        (with_trailer(digest, named, longer), "its signature does not hold"),
        (with_trailer(digest, named, signature[:2] + b"\0\0"), "its signature does not hold"),
        (with_trailer(digest, named, stranger), "its signature does not hold"),
        (image[:12] + b"\xf0\xff\xff\xff" + image[16:], "malformed"),
    ]
    assert vendor.verdicts([image for image, _ in cases]) == [verdict for _, verdict in cases]
    assert vendor.verdicts([image], keys=[]) == ["not signed by a trusted key"]


def test_a_time_out_is_no_verdict_and_the_next_call_works(vendor):
    verdicts = vendor.verdicts([vendor.sign("p256")] * 2, STALLS="1")
    assert verdicts == ["the core gave no verdict: the core did not finish in time", AUTHENTIC]
