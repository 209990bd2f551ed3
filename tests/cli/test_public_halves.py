"""Wherever a private key's file has its public key too, the RTL checks that they belong together."""

import pytest
from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x448 import X448PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

import karat
from support import keys
from support.key_files import CURVE, KEY, POINT, SECRET

KINDS = {
    "X448": (X448PrivateKey, 56, "1.3.101.111"),
    "Ed448": (Ed448PrivateKey, 57, "1.3.101.113"),
    "X25519": (X25519PrivateKey, 32, "1.3.101.110"),
    "Ed25519": (Ed25519PrivateKey, 32, "1.3.101.112"),
}


def version_2(algorithm, secret, public):
    return DerSequence([1, DerSequence(algorithm), DerOctetString(secret), DerBitString(public, implicit=1)]).encode()


def uses(path, key):
    (peer := path.with_name("peer")).write_bytes(keys.public(key.public_key()))
    if not isinstance(key, Ed448PrivateKey | Ed25519PrivateKey):
        yield lambda: karat.derive(path, peer)
    if not isinstance(key, X448PrivateKey | X25519PrivateKey):
        yield lambda: karat.verify(path, b"", karat.sign(path, b""))
        yield lambda: not karat.verify(path, b"", bytes(64))


def assert_checked(path, key, right, wrong):
    path.write_bytes(right)
    assert karat.public_key(path) == keys.public(key.public_key())
    assert all(use() for use in uses(path, key))
    path.write_bytes(wrong)
    for use in lambda: karat.public_key(path), *uses(path, key):
        with pytest.raises(karat.InputError, match="is damaged: it does not match the public key"):
            use()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("form", ["pkcs8", "pkcs8 after a copy without it", "web key"])
def test_a_key_of_rfc_8410(tmp_path, kind, form):
    cls, size, identifier = KINDS[kind]
    key, other = (cls.from_private_bytes(bytes([byte]) * size) for byte in (1, 2))

    def with_half_of(owner):
        secret, public = key.private_bytes_raw(), owner.public_key().public_bytes_raw()
        if form == "web key":
            return keys.web_key("OKP", kind, d=secret, x=public)
        block = keys.pem("PRIVATE KEY", version_2([DerObjectId(identifier)], DerOctetString(secret).encode(), public))
        return block if form == "pkcs8" else keys.private(key) + block

    assert_checked(tmp_path / "key", key, with_half_of(key), with_half_of(other))


def test_an_ec_key_whose_public_key_is_outside_its_sec_1_structure(tmp_path):
    algorithm = [DerObjectId(keys.EC), keys.P256]
    right, wrong = (keys.octets(CURVE, point) for point in (POINT, (CURVE.gx, CURVE.gy)))
    assert_checked(tmp_path / "key", KEY, *(version_2(algorithm, keys.sec1(SECRET), half) for half in (right, wrong)))
    (tmp_path / "key").write_bytes(version_2(algorithm, keys.sec1(SECRET, None, right), wrong))
    with pytest.raises(karat.InputError, match="two different public keys"):
        karat.public_key(tmp_path / "key")
