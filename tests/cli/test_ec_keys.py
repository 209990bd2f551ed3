import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256, SHA384, SHA512
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

import karat
from support.keys import private, public

KEY, PEER = (ec.derive_private_key(secret, ec.SECP256R1()) for secret in (2**200 + 1, 3**100))
MESSAGE = b"message" * 20_000


@pytest.fixture(autouse=True)
def files(tmp_path):
    karat.Core("weierstrass256").close()
    contents = {
        "key": private(KEY),
        "sec1": KEY.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()),
        "key.pub": public(KEY.public_key()),
        "peer.pub": public(PEER.public_key()),
        "other.pub": public(ec.derive_private_key(1, ec.BrainpoolP256R1()).public_key()),
        "message": MESSAGE,
        "good.sig": KEY.sign(MESSAGE, ec.ECDSA(SHA256())),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)


def test_derive_and_pubkey(cli):
    assert (
        cli("derive", "--key", "key", "--peer", "peer.pub").stdout
        == KEY.exchange(ec.ECDH(), PEER.public_key()).hex() + "\n"
    )
    assert cli("pubkey", "--key", "sec1").stdout.encode() == public(KEY.public_key())


@pytest.mark.parametrize(("options", "hashing"), [((), SHA256), (("--hash", "SHA-512"), SHA512)])
def test_openssl_verifies_what_we_sign(cli, tmp_path, options, hashing):
    assert cli("sign", "--key", "key", *options, "message", "-o", "our.sig").returncode == 0
    KEY.public_key().verify((tmp_path / "our.sig").read_bytes(), MESSAGE, ec.ECDSA(hashing()))
    assert cli("verify", "--key", "key", *options, "--signature", "our.sig", "message").returncode == 0


def test_we_verify_what_openssl_signs(cli):
    assert cli("verify", "--key", "key.pub", "--signature", "good.sig", "message").returncode == 0
    assert cli("verify", "--key", "peer.pub", "--signature", "good.sig", "message").returncode == 1
    assert cli("verify", "--key", "key.pub", "--signature", "key.pub", "message").returncode == 1


def test_bad_input_gets_one_line(refused):
    assert "on the curve secp256r1, and other.pub on brainpool" in refused(
        "derive", "--key", "key", "--peer", "other.pub"
    )
    assert "choose from sha1, sha224" in refused("sign", "--key", "key", "--hash", "sha265", "message")
    assert "belong to Ed448" in refused("sign", "--key", "key", "--prehash", "message")
    assert "lacks the operation" in refused("pubkey", "--key", "key", "--core", "x448")


@pytest.mark.long
@pytest.mark.parametrize(("curve", "hashing"), [(ec.SECP384R1, SHA384), (ec.SECP521R1, SHA512)])
def test_a_longer_curve_picks_its_core_and_hash(tmp_path, curve, hashing):
    key = ec.derive_private_key(2**300, curve())
    (tmp_path / "long").write_bytes(private(key))
    key.public_key().verify(karat.sign(tmp_path / "long", MESSAGE), MESSAGE, ec.ECDSA(hashing()))
