import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256, SHA384, SHA512
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

import karat
from support import keys, weierstrass
from support.keys import explicit, octets, pem, pkcs8, private, public, public_info, sec1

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


def test_derive_and_pubkey(cli_in_process):
    assert (
        cli_in_process("derive", "--key", "key", "--peer", "peer.pub").stdout
        == KEY.exchange(ec.ECDH(), PEER.public_key()).hex() + "\n"
    )
    assert cli_in_process("pubkey", "--key", "sec1").stdout.encode() == public(KEY.public_key())


@pytest.mark.parametrize(("options", "hashing"), [((), SHA256), (("--hash", "SHA-512"), SHA512)])
def test_openssl_verifies_what_we_sign(cli_in_process, tmp_path, options, hashing):
    assert cli_in_process("sign", "--key", "key", *options, "message", "-o", "our.sig").returncode == 0
    KEY.public_key().verify((tmp_path / "our.sig").read_bytes(), MESSAGE, ec.ECDSA(hashing()))
    assert cli_in_process("verify", "--key", "key", *options, "--signature", "our.sig", "message").returncode == 0


def test_we_verify_what_openssl_signs(cli_in_process):
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "good.sig", "message").returncode == 0
    assert cli_in_process("verify", "--key", "peer.pub", "--signature", "good.sig", "message").returncode == 1
    assert cli_in_process("verify", "--key", "key.pub", "--signature", "key.pub", "message").returncode == 1


def test_a_ready_digest(cli, refused, tmp_path):
    digest, options = hashlib.sha256(MESSAGE).digest(), ("--key", "key", "--hash", "none")
    assert cli("sign", *options, "-", "-o", "our.sig", stdin=digest).returncode == 0
    KEY.public_key().verify((tmp_path / "our.sig").read_bytes(), MESSAGE, ec.ECDSA(SHA256()))
    assert cli("verify", *options, "--signature", "good.sig", "-", stdin=digest).returncode == 0
    assert cli("verify", *options, "--signature", "good.sig", "-", stdin=digest[::-1]).returncode == 1
    assert "this input is text" in refused("sign", *options, "-", stdin=digest.hex().encode())
    assert "this input is text" in refused("sign", *options, "-", stdin=b"A" * 27 + b"=\n")
    longest = hashlib.sha512(MESSAGE).digest()
    KEY.public_key().verify(karat.sign(tmp_path / "key", longest, hash="NONE"), MESSAGE, ec.ECDSA(SHA512()))
    for given, cause in (b"", "empty"), (longest + b"\n", "longer than 64"), (b"%b  -\n" % (b"ab" * 32), "text"):
        with pytest.raises(karat.InputError, match=cause):
            karat.sign(tmp_path / "key", given, hash="none")


def test_bad_input_gets_one_line(refused_in_process):
    assert "on the curve secp256r1, and other.pub on the curve brainpool" in refused_in_process(
        "derive", "--key", "key", "--peer", "other.pub"
    )
    assert "choose from sha1, sha224" in refused_in_process("sign", "--key", "key", "--hash", "sha265", "message")
    assert "belong to EdDSA" in refused_in_process("sign", "--key", "key", "--prehash", "message")
    assert "lacks the operation" in refused_in_process("pubkey", "--key", "key", "--core", "x448")


@pytest.mark.parametrize(
    "curve",
    [karat.Curve.named("SM2"), weierstrass.SECP112R1, weierstrass.SECP224K1, weierstrass.tiny(97, 2, 3)],
    ids=["sm2", "112 bits", "n longer than p", "cofactor"],
)
def test_keys_on_other_curves(tmp_path, curve):
    parameters = keys.SM2 if curve.bits == 256 else explicit(curve)
    secret, key, peer = curve.n // 2, tmp_path / "own", tmp_path / "peer"
    ours, theirs = weierstrass.multiply(curve, secret), weierstrass.multiply(curve, 3)
    key.write_bytes(pkcs8(sec1(secret), parameters, b"word"))
    peer.write_bytes(public_info(parameters, octets(curve, theirs, 2)))
    assert karat.public_key(key, passphrase="word") == pem("PUBLIC KEY", public_info(parameters, octets(curve, ours)))
    shared = octets(curve, weierstrass.multiply(curve, secret, theirs), 2)[1:]
    assert karat.derive(key, peer, passphrase=b"word") == shared
    signature = karat.sign(key, b"message", passphrase="word")
    assert weierstrass.verify(curve, ours, hashlib.sha256(b"message").digest(), decode_dss_signature(signature))
    assert karat.verify(key, b"message", signature, passphrase="word")


def test_the_core_refuses_a_damaged_key_and_a_point_of_another_order(tmp_path):
    curve, key, peer = weierstrass.tiny(97, 2, 3), tmp_path / "own", tmp_path / "peer"
    outside = next(point for point in weierstrass.points(curve) if weierstrass.multiply(curve, curve.n, point))
    peer.write_bytes(public_info(explicit(curve), octets(curve, outside)))
    for secret, point, cause in [
        (2, None, "outside the subgroup"),
        (0, None, "not between 1 and n - 1"),
        (curve.n, None, "not between 1 and n - 1"),
        (2, octets(curve, (curve.gx, curve.gy)), "does not match the public key"),
    ]:
        key.write_bytes(sec1(secret, explicit(curve), point))
        with pytest.raises(karat.InputError, match=cause):
            karat.derive(key, peer)
    with pytest.raises(karat.InputError, match="does not match the public key"):
        karat.sign(key, b"")


def test_signatures_in_other_forms(cli, tmp_path):
    r, s = decode_dss_signature((tmp_path / "good.sig").read_bytes())
    assert karat.verify(tmp_path / "key.pub", MESSAGE, r.to_bytes(32) + s.to_bytes(32))
    assert not karat.verify(tmp_path / "key.pub", MESSAGE, s.to_bytes(32) + r.to_bytes(32))
    done = cli("verify", "--key", "key.pub", "--signature", "-", "message", stdin=b"abcd")
    assert (done.returncode, done.stderr) == (
        1,
        "karat: - is no ECDSA signature: its 2 bytes are neither DER, nor r and s of 32 bytes each\n",
    )


def test_signing_with_an_sm2_key_says_which_scheme_it_is(cli_in_process, tmp_path):
    (tmp_path / "sm2").write_bytes(pem("SM2 PRIVATE KEY", sec1(5, keys.SM2)))
    done = cli_in_process("sign", "--key", "sm2", "message")
    assert done.returncode == 0
    assert "by ECDSA" in done.stderr


@pytest.mark.long
@pytest.mark.parametrize(("curve", "hashing"), [(ec.SECP384R1, SHA384), (ec.SECP521R1, SHA512)])
def test_a_longer_curve_picks_its_core_and_hash(tmp_path, curve, hashing):
    key = ec.derive_private_key(2**300, curve())
    (tmp_path / "long").write_bytes(private(key))
    key.public_key().verify(karat.sign(tmp_path / "long", MESSAGE), MESSAGE, ec.ECDSA(hashing()))
