"""The OpenSSL provider, under the stock command of its oldest and newest release, and under provider_client.c."""

import json
import os
import platform
import subprocess

import pytest
from Crypto.Hash import SHA512
from Crypto.Signature import eddsa
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.kdf.x963kdf import X963KDF
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
    load_pem_private_key,
    load_pem_public_key,
)

import karat
from karat._sim.build import simulator_of
from karat._spec.build import Build
from support import ROOT
from support.board import relayed, rtl_of, running, small_system, terminal
from support.compiler import SANITISERS
from support.integrations import CLIENTS, FAULTY, LIBRARY, compile_client, passes
from support.openssl import VERSIONS, OpenSsl, home_of

pytestmark = [pytest.mark.long, pytest.mark.stacks]

MESSAGE = bytes(range(256)) * 3
OLDEST, NEWEST = VERSIONS
in_each_version = pytest.mark.parametrize("version", VERSIONS)


@pytest.fixture(autouse=True)
def message(tmp_path):
    (tmp_path / "message").write_bytes(MESSAGE)


def algorithm(name):
    return name if name[0] in "XE" else f"EC -pkeyopt ec_paramgen_curve:{name}"


def new_key(openssl, name, where, use=""):
    """Returns how the command names the key, and its public half."""
    if where == "slot":
        return "karat:slot=1", load_pem_public_key(openssl(f"pkey -in karat:slot=1;generate={name}{use} -pubout"))
    openssl(f"genpkey -algorithm {algorithm(name)} -out key.pem")
    public = load_pem_private_key((openssl.folder / "key.pem").read_bytes(), None).public_key()
    return "key.pem", public


def write_public(path, key):
    path.write_bytes(key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))


def write_private(path, key):
    path.write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))


@in_each_version
@pytest.mark.parametrize("where", ["file", "slot"])
@pytest.mark.parametrize(
    ("core", "name", "job"),
    [("fast256", "X25519", "x25519"), ("x448", "X448", "x448"), ("fast256", "P-256", "point_mul")],
)
def test_generates_and_derives(version, where, core, name, job, tmp_path):
    openssl = OpenSsl(version, core, tmp_path)
    key, public = new_key(openssl, name, where, ";derive" * (job == "point_mul"))
    assert openssl.jobs
    peer = load_pem_private_key(openssl(f"genpkey -algorithm {algorithm(name)}", OPENSSL_CONF=os.devnull), None)
    assert not openssl.jobs
    write_public(tmp_path / "peer.pem", peer.public_key())
    expected = peer.exchange(*[ec.ECDH()] * (job == "point_mul"), public)
    assert openssl(command := f"pkeyutl -derive -inkey {key} -peerkey peer.pem") == expected
    assert openssl.jobs[-2:] == [job, "key_erase"]
    if job == "point_mul":
        kdf = "-pkeyopt kdf-type:X963KDF -pkeyopt kdf-digest:SHA256 -pkeyopt kdf-outlen:50 -pkeyopt kdf-ukm:info"
        assert openssl(f"{command} {kdf}") == X963KDF(hashes.SHA256(), 50, b"info").derive(expected)
        openssl("ec -pubin -in peer.pem -pubout -conv_form compressed -out peer.pem", OPENSSL_CONF=os.devnull)
        assert openssl(command) == expected
    elif job == "x25519":
        write_public(tmp_path / "peer.pem", X25519PublicKey.from_public_bytes(bytes(32)))
        assert "the result is all zeros" in openssl.refuses(command)


@in_each_version
@pytest.mark.parametrize("where", ["file", "slot"])
@pytest.mark.parametrize(
    ("core", "name", "job"),
    [("fast256", "Ed25519", "ed25519"), ("curve448", "Ed448", "ed448"), ("fast256", "P-256", "ecdsa")],
)
def test_signs_verifies_and_requests_a_certificate(version, where, core, name, job, tmp_path):
    openssl = OpenSsl(version, core, tmp_path)
    key, public = new_key(openssl, name, where)
    openssl(f"pkey -in {key} -check -pubout -out public.pem")
    assert load_pem_public_key((tmp_path / "public.pem").read_bytes()) == public
    options = "-rawin -in message" + " -digest sha384" * (job == "ecdsa")
    signature = openssl(f"pkeyutl -sign -inkey {key} {options}")
    assert f"{job}_sign" in openssl.jobs
    assert ("key_erase" in openssl.jobs) == (where == "file")
    public.verify(signature, MESSAGE, *[ec.ECDSA(hashes.SHA384())] * (job == "ecdsa"))

    (tmp_path / "signature").write_bytes(signature)
    assert b"Successfully" in openssl(
        verify := f"pkeyutl -verify -pubin -inkey public.pem -sigfile signature {options}"
    )
    assert openssl.jobs[-1] == f"{job}_verify"
    (tmp_path / "signature").write_bytes(signature[:9] + bytes([signature[9] ^ 1]) + signature[10:])
    assert "Verification Failure" in openssl.refuses(verify)
    assert openssl.jobs[-1] == f"{job}_verify"

    request = x509.load_pem_x509_csr(openssl(f"req -new -key {key} -subj /CN=device"))
    assert (request.is_signature_valid, request.public_key(), f"{job}_sign" in openssl.jobs) == (True, public, True)


@in_each_version
def test_every_curve_works_and_the_core_takes_those_that_fit(version, tmp_path):
    openssl = OpenSsl(version, "fast256", tmp_path)
    for name in "P-192", "P-224", "secp256k1", "brainpoolP256r1", "P-384", "prime239v1", "Ed448":
        fits = name not in ("P-384", "prime239v1", "Ed448")
        openssl(f"genpkey -algorithm {algorithm(name)} -out key.pem")
        assert bool(openssl.jobs) == fits
        openssl("pkey -in key.pem -check -noout", OPENSSL_CONF=os.devnull)
        openssl("pkeyutl -sign -inkey key.pem -rawin -in message -out signature")
        assert ("ecdsa_sign" in openssl.jobs) == fits
        for configuration in {}, {"OPENSSL_CONF": os.devnull}:
            openssl("pkeyutl -verify -inkey key.pem -rawin -in message -sigfile signature", **configuration)
    openssl("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384 -out key.pem")
    openssl("pkey -in key.pem -pubout -out peer.pem")
    derive = "pkeyutl -derive -inkey key.pem -peerkey peer.pem"
    assert openssl(derive) == openssl(derive, OPENSSL_CONF=os.devnull)
    offered = openssl("list -signature-algorithms -key-exchange-algorithms").decode().splitlines()
    ours = "".join(line for line in offered if line.endswith("@ karat"))
    assert ("448" in ours, [name for name in ("ECDSA", "ED25519", "ECDH", "X25519") if name not in ours]) == (False, [])


@pytest.mark.parametrize("where", ["file", "slot"])
def test_contexts_prehashing_and_rfc_6979(where, tmp_path):
    openssl = OpenSsl(NEWEST, "fast256", tmp_path)
    key, public = new_key(openssl, "Ed25519", where)
    sign = f"pkeyutl -sign -inkey {key} -rawin -in message"
    verifier = eddsa.new(eddsa.import_public_key(public.public_bytes_raw()), "rfc8032", context=b"ours")
    for instance, signed in ("Ed25519ctx", MESSAGE), ("Ed25519ph", SHA512.new(MESSAGE)):
        verifier.verify(signed, openssl(f"{sign} -pkeyopt instance:{instance} -pkeyopt context-string:ours"))
        assert "ed25519_sign" in openssl.jobs
    assert "does not suit" in openssl.refuses(f"{sign} -pkeyopt context-string:ours")
    assert "does not suit" in openssl.refuses(f"{sign} -pkeyopt instance:Ed25519ctx")

    openssl("storeutl karat:slot=1;erase")
    key, public = new_key(openssl, "P-256", where, ";deterministic")
    signature = openssl(sign := f"dgst -sign {key} -sigopt nonce-type:1 -sha256 message")
    assert "ecdsa_sign_deterministic" in openssl.jobs
    public.verify(signature, MESSAGE, ec.ECDSA(hashes.SHA256()))
    assert openssl(sign, **{"OPENSSL_CONF": os.devnull} if where == "file" else {}) == signature
    sign = sign.replace("sha256", "sha224")
    if where == "file":
        assert openssl(sign) == openssl(sign, OPENSSL_CONF=os.devnull)
    else:
        assert "lacks this kind of nonce" in openssl.refuses(sign)


@in_each_version
def test_an_authority_in_a_slot(version, tmp_path):
    openssl = OpenSsl(version, "fast256", tmp_path)
    openssl("req -new -x509 -key karat:slot=1;generate=P-256 -subj /CN=authority -out ca.crt")
    openssl("req -new -newkey ed25519 -noenc -keyout key.pem -subj /CN=device -out request.pem")
    openssl("x509 -req -in request.pem -CA ca.crt -CAkey karat:slot=1 -out device.crt")
    assert "ecdsa_sign" in openssl.jobs
    openssl("verify -CAfile ca.crt device.crt", OPENSSL_CONF=os.devnull)
    if version == NEWEST:
        cms = "-binary -in message -signer device.crt -inkey key.pem -md sha512 -outform DER -out signed.der"
        openssl(f"cms -sign -noattr -nodetach {cms}")
        assert "ed25519_sign" in openssl.jobs
        for settings in {"OPENSSL_CONF": os.devnull}, {}:
            assert (
                openssl("cms -verify -binary -inform DER -in signed.der -content message -CAfile ca.crt", **settings)
                == MESSAGE
            )
        assert "ed25519_verify" in openssl.jobs


@in_each_version
def test_the_slots(version, tmp_path):
    openssl = OpenSsl(version, "fast256", tmp_path)
    keys = [openssl(f"pkey -in karat:generate={name} -pubout") for name in ("P-256;lock", "x25519", "secp256k1;derive")]
    listing = openssl("storeutl karat:").decode()
    assert "karat:slot=1\nP-256, signs, generated, locked\n" in listing
    assert "karat:slot=3\nsecp256k1, derives, generated\n" in listing
    refusals = {
        "generate=Ed25519": "the key store is full",
        "slot=2;generate=Ed25519": "that slot has a key",
        "slot=1;erase": "locked",
        "slot=4": "no such key slot",
        "generate=P-384": "lacks the operation",
        **dict.fromkeys(("slot=0", "slot=12", "slot=", "slot=1;slot=2", "generate=RSA", "slot=1;Erase"), "cannot take"),
        "erase": "name a slot",
        "slot=2;derive": "go with generating",
        "x" * 200: "too long",
    }
    for uri, cause in refusals.items():
        assert cause in openssl.refuses(f"pkey -in karat:{uri} -pubout")
    assert "gives only its public key" in openssl.refuses("pkey -in karat:slot=2")
    assert "of another kind" in openssl.refuses("dgst -sign karat:slot=3 message")
    assert [openssl(f"pkey -pubin -in karat:slot={slot} -pubout") for slot in (1, 2, 3)] == keys

    openssl("storeutl karat:slot=2;erase")
    assert "that slot is empty" in openssl.refuses("pkey -in karat:slot=2 -pubout")
    assert openssl("pkey -in karat:generate=Ed25519 -pubout") == openssl("pkey -in karat:slot=2 -pubout")

    state = tmp_path / "provider/slots.state"
    assert state.stat().st_mode & 0o777 == 0o600
    state.write_bytes(cut := state.read_bytes()[:-1])
    assert "slots.state is damaged" in openssl.refuses("pkey -in karat:generate=X25519 -pubout")
    assert openssl("genpkey -algorithm X25519")
    assert state.read_bytes() == cut
    state.unlink()
    assert openssl("storeutl karat:").count(b"empty") == 3


@pytest.mark.parametrize(
    ("core", "key", "group", "job"),
    [
        ("fast256", "P-256", "X25519", "ecdsa"),
        ("fast256", "Ed25519", "X25519", "ed25519"),
        ("curve448", "Ed448", "X448", "ed448"),
    ],
)
@in_each_version
def test_a_handshake_with_a_stock_client(version, core, key, group, job, tmp_path):
    karat.provider(core, folder := tmp_path / 'my "provider" #1', openssl=home_of(version))
    environment = os.environ | {"PATH": f"{home_of(version) / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    command = ROOT / "examples/openssl/try.sh", folder, key, group
    done = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout
    server, client = done.stdout.split("The server")[1].split("The client")
    trace = [json.loads(line) for line in server.splitlines() if line.startswith("{")]
    assert [each["op"] for each in trace if each["op"].startswith("x") or "sign" in each["op"]] == [
        *[group.lower()] * 2,
        f"{job}_sign",
    ]
    assert [
        each for each in ("TLSv1.3", "Verification: OK", f"Temp Key: {group}", "200 ok") if each not in client
    ] == []
    with karat.Core(core) as same:
        size = 56 if group == "X448" else 32
        cycles = getattr(same, group.lower())(bytes(size), b"\x09" * size).cycles
    assert {each["cycles"] for each in trace if each["op"] == group.lower()} == {cycles}


def built_client(openssl):
    headers = "-isystem", openssl.home / "include", f"-L{openssl.home / 'lib'}", f"-Wl,-rpath,{openssl.home / 'lib'}"
    libraries = "-Wl,--copy-dt-needed-entries", f"provider/{LIBRARY}", "-lcrypto", "-pthread"
    compile_client(*SANITISERS, *headers, CLIENTS / "provider_client.c", *libraries, "-o", "client", cwd=openssl.folder)
    return openssl.folder / "client"


@in_each_version
@pytest.mark.parametrize(
    ("core", "scenarios"), [("fast256", ("threads", "forks", "keys_in_slots", "contexts")), (FAULTY, ("recovers",))]
)
def test_what_only_a_program_can_do(version, core, scenarios, tmp_path):
    client = built_client(openssl := OpenSsl(version, core, tmp_path))
    for scenario in scenarios:
        (tmp_path / "provider/slots.state").unlink(missing_ok=True)
        passes(client, scenario, openssl.environment)


def test_what_is_no_core_gets_its_cause(tmp_path):
    openssl = OpenSsl(OLDEST, "x448", tmp_path)
    (tmp_path / "zeros").write_bytes(bytes(0x4000))
    with terminal() as (_, silent):
        causes = {
            "/dev/uio0": "is none of simulator:FOLDER",
            "uio:absent": "absent: No such file",
            "uio:message": "message is no device",
            "uio:zeros": "no known core answers",
            "serial:message": "message is no serial port",
            f"serial:{silent}": "did not answer",
            "simulator:.": f"{LIBRARY}: cannot open",
        }
        for device, cause in causes.items():
            settings = {"KARAT_DEVICE": device, "KARAT_DEVICE_TIMEOUT": "0.25"}
            assert cause in openssl.refuses("pkey -in karat:slot=1 -pubout", **settings)
            assert cause in openssl.run("genpkey -algorithm X448", **settings).stderr
    assert ((tmp_path / "zeros").read_bytes(), (tmp_path / "message").read_bytes()) == (bytes(0x4000), MESSAGE)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the mapped core steps through x86 instructions")
def test_a_mapped_core_that_the_configuration_names(tmp_path):
    openssl = OpenSsl(OLDEST, "x448", tmp_path)
    compile_client(
        "-shared",
        "-fPIC",
        CLIENTS / "mapped_core.c",
        simulator_of(Build.of("fast256")),
        "-ldl",
        "-o",
        "mapped.so",
        cwd=tmp_path,
    )
    (tmp_path / "uio0").write_bytes(bytes(0x4000))
    configuration = tmp_path / "provider/openssl.cnf"
    configuration.write_text(configuration.read_text().replace("# device = uio:/dev/", "device = uio:"))
    write_private(tmp_path / "key.pem", key := X25519PrivateKey.generate())
    write_public(tmp_path / "peer.pem", key.public_key())
    mapped = {
        "LD_PRELOAD": f"{tmp_path / 'mapped.so'} {openssl.runtime}",
        "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0",
    }
    assert openssl("pkeyutl -derive -inkey key.pem -peerkey peer.pem", **mapped) == key.exchange(key.public_key())
    assert openssl.jobs == ["x25519", "key_erase"]


def test_a_board_whose_link_fails_and_comes_back(tmp_path):
    """The board has a part of a core, which has no key store."""
    openssl, lost = OpenSsl(OLDEST, "x448", tmp_path), []

    def to_host(_, byte):
        return b"" if lost and lost.pop() else byte

    with running(system := small_system(), rtl_of(system)) as (board, _), relayed(board, to_host=to_host) as port:
        device = {"KARAT_DEVICE": f"serial:{port}", "KARAT_DEVICE_TIMEOUT": "5"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with subprocess.Popen(
            [built_client(openssl), "on_demand"], env=openssl.environment | device, **pipes
        ) as client:

            def outcome(losses=()):
                assert client.stdout.readline() == "ready\n"
                lost.extend(losses)
                print(file=client.stdin, flush=True)
                return client.stdout.readline().strip()

            assert [outcome([True, *[False] * 400]), outcome()] == ["silent", "derived"]
            # Another process shares the board, and signs in software, since this core cannot.
            assert b"mini at serial:" in openssl("list -providers -verbose", **device)
            openssl(
                "req -new -newkey ec -pkeyopt group:P-256 -noenc -keyout key.pem -subj /CN=a -out request.pem", **device
            )
            assert "ecdsa_sign" not in openssl.jobs
            openssl("req -in request.pem -verify -noout", **device)
            assert openssl.jobs == ["ecdsa_verify"]
            assert outcome() == "derived"
            client.stdin.close()
            assert (client.stdout.read(), client.wait()) == ("ready\npassed\n", 0)
