"""The key commands on X25519 and Ed25519 keys, and deterministic ECDSA, beside OpenSSL and PyCryptodome."""

import pytest
from Crypto.Hash import SHA512
from Crypto.Signature import eddsa
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

import karat
from support import keys

OWN, PEER = (X25519PrivateKey.from_private_bytes(bytes([byte]) * 32) for byte in (1, 2))
SIGNER, OTHER = (Ed25519PrivateKey.from_private_bytes(bytes([byte]) * 32) for byte in (3, 4))
P256 = ec.derive_private_key(3**100, ec.SECP256R1())
MESSAGE = b"message" * 200
SIGNATURE = SIGNER.sign(MESSAGE)
SSH_PRIVATE = SIGNER.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption())


def ssh_public(key):
    return key.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH)


@pytest.fixture(autouse=True)
def files(tmp_path):
    karat.Core("fast256").close()
    contents = {
        "own": keys.private(OWN),
        "peer.pub": keys.public(PEER.public_key()),
        "signer": keys.private(SIGNER),
        "signer.pub": keys.public(SIGNER.public_key()),
        "p256": keys.private(P256),
        "message": MESSAGE,
        "good.sig": SIGNATURE,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "saved").write_bytes(content)
        return tmp_path / "saved"

    return save


def test_derive_and_pubkey(cli_in_process):
    shared = OWN.exchange(PEER.public_key()).hex()
    assert cli_in_process("derive", "--key", "own", "--peer", "peer.pub").stdout == shared + "\n"
    for name, key in ("own", OWN), ("signer", SIGNER):
        assert cli_in_process("pubkey", "--key", name).stdout.encode() == keys.public(key.public_key())


def test_sign_and_verify(cli_in_process, tmp_path):
    assert cli_in_process("sign", "--key", "signer", "--deterministic", "message", "-o", "our.sig").returncode == 0
    assert (tmp_path / "our.sig").read_bytes() == SIGNATURE
    assert cli_in_process("verify", "--key", "signer.pub", "--signature", "good.sig", "message").returncode == 0
    assert cli_in_process("verify", "--key", "signer.pub", "--signature", "good.sig", "own").returncode == 1
    (tmp_path / "long.sig").write_bytes(bytes(114))
    done = cli_in_process("verify", "--key", "signer.pub", "--signature", "long.sig", "message")
    assert done.returncode == 1
    assert "no Ed25519 signature: it has 114 bytes, not 64" in done.stdout + done.stderr


@pytest.mark.parametrize(("context", "prehash"), [(b"boot", False), (b"", True), (b"boot", True)])
def test_a_context_and_prehash(tmp_path, context, prehash):
    reference = eddsa.new(eddsa.import_private_key(SIGNER.private_bytes_raw()), "rfc8032", context)
    signature = karat.sign(tmp_path / "signer", MESSAGE, context=context, prehash=prehash)
    assert signature == reference.sign(SHA512.new(MESSAGE) if prehash else MESSAGE)
    assert karat.verify(tmp_path / "signer.pub", MESSAGE, signature, context=context, prehash=prehash)
    assert not karat.verify(tmp_path / "signer.pub", MESSAGE, signature)


PRIVATE_FORMS = {
    "der": keys.private(SIGNER, Encoding.DER),
    "encrypted": keys.private(SIGNER, encryption=BestAvailableEncryption(b"word")),
    "web key": keys.web_key("OKP", "Ed25519", d=SIGNER.private_bytes_raw()),
    "openssh": SSH_PRIVATE,
    "openssh from windows": SSH_PRIVATE.replace(b"\n", b"\r\n"),
}
PUBLIC_FORMS = {
    "der": keys.public(SIGNER.public_key(), Encoding.DER),
    "certificate": keys.certificate("signer", SIGNER, "issuer", P256).public_bytes(Encoding.PEM),
    "web key": keys.web_key("OKP", "Ed25519", x=SIGNER.public_key().public_bytes_raw()),
    "openssh": ssh_public(SIGNER) + b" me@example\n",
    "authorized_keys": b'# mine\nfrom="10.0.0.1" ' + ssh_public(SIGNER),
    "private openssh": SSH_PRIVATE,
}


@pytest.mark.parametrize("form", PRIVATE_FORMS)
def test_each_form_of_a_private_key(saved, form):
    assert karat.sign(saved(PRIVATE_FORMS[form]), MESSAGE, passphrase="word") == SIGNATURE


@pytest.mark.parametrize("form", PUBLIC_FORMS)
def test_each_form_of_a_public_key(saved, form):
    assert karat.verify(saved(PUBLIC_FORMS[form]), MESSAGE, SIGNATURE)


def test_the_halves_of_an_openssh_key_must_match(saved):
    body = keys.PEM.decode(SSH_PRIVATE.decode())[0]
    spoiled = body.replace(*(key.public_key().public_bytes_raw() for key in (SIGNER, OTHER)))
    with pytest.raises(karat.InputError, match="is damaged"):
        karat.sign(saved(keys.pem("OPENSSH PRIVATE KEY", spoiled)), MESSAGE)


def test_a_file_that_also_has_another_kind_of_key_gives_that_one(saved):
    """Programs written against the first release rely on this, since it passed over 25519 keys."""
    ed448, x448 = Ed448PrivateKey.from_private_bytes(bytes(57)), X448PrivateKey.from_private_bytes(bytes(56))
    assert karat.sign(saved(keys.private(SIGNER) + keys.private(ed448)), b"") == ed448.sign(b"")
    assert karat.public_key(saved(keys.private(OWN) + keys.private(x448))) == keys.public(x448.public_key())
    signature = P256.sign(b"", ec.ECDSA(hashes.SHA256()))
    for first in ssh_public(SIGNER), ssh_public(SIGNER)[:-9]:
        assert karat.verify(saved(first + b"\n" + ssh_public(P256)), b"", signature)


def test_bad_input_gets_one_line(refused_in_process, saved):
    saved(keys.public(X25519PublicKey.from_public_bytes(bytes(32))))
    assert "small order" in refused_in_process("derive", "--key", "own", "--peer", "saved")
    saved(keys.public(X448PrivateKey.from_private_bytes(bytes(56)).public_key()))
    assert "X448" in refused_in_process("derive", "--key", "own", "--peer", "saved")
    saved(ssh_public(SIGNER)[:-9])
    assert "is damaged" in refused_in_process("verify", "--key", "saved", "--signature", "good.sig", "message")
    saved(ssh_public(SIGNER) + b"\n" + ssh_public(OTHER))
    assert "2 " in refused_in_process("verify", "--key", "saved", "--signature", "good.sig", "message")
    saved(keys.web_key("OKP", "Ed25519", d=bytes(31)))
    assert "31 bytes, not 32" in refused_in_process("pubkey", "--key", "saved")
    assert "X25519" in refused_in_process("sign", "--key", "own", "message")
    assert "SHA-512; leave out" in refused_in_process("sign", "--key", "signer", "--hash", "sha256", "message")
    assert "fast256" in refused_in_process("pubkey", "--key", "own", "--core", "x448")


@pytest.mark.parametrize(("options", "hashing"), [((), hashes.SHA256), (("--hash", "sha512"), hashes.SHA512)])
def test_deterministic_ecdsa(cli_in_process, tmp_path, options, hashing):
    assert cli_in_process("sign", "--key", "p256", "--deterministic", *options, "message", "-o", "sig").returncode == 0
    assert (tmp_path / "sig").read_bytes() == P256.sign(MESSAGE, ec.ECDSA(hashing(), deterministic_signing=True))


def test_deterministic_ecdsa_needs_a_hash_that_the_core_has(refused_in_process, saved):
    options = "sign", "--key", "p256", "--deterministic", "--hash"
    assert "sha256" in refused_in_process(*options, "sha3-256", "message")
    saved(bytes(20))
    assert "this one has 20 bytes" in refused_in_process(*options, "none", "saved")
