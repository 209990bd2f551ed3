"""What is read from a key file. No simulator runs here."""

import base64
import gzip
from dataclasses import replace

import pytest
from Crypto.Util.asn1 import DerObjectId, DerOctetString, DerSequence
from cryptography.hazmat.primitives.asymmetric.ed448 import Ed448PrivateKey

import karat
from karat._common.curves import NAMED_CURVES
from karat._formats import passphrases
from karat._formats.key import RawKey, decode_private, identifier_of, public_pem
from karat._formats.points import decode_point
from karat._formats.read import find_key
from karat._formats.signatures import read_signature
from support import keys, weierstrass
from support.key_files import CHAIN_PEM, CURVE, ENCRYPTED, KEY, POINT, PRIVATE, PUBLIC, ROOT, SECRET
from support.keys import P256, explicit, octets, pem, pkcs8, public_info, sec1

WORD = passphrases.given("word")
# A lenient decoder would skip this public key as an unknown field, and the RTL would never check it.
POINT_UNDER_A_WRONG_TAG = sec1(SECRET, P256, octets(CURVE, POINT)).replace(b"\xa1\x44\x03", b"\xa3\x44\x03")


def never_asked():
    pytest.fail("asked for a passphrase")


@pytest.mark.parametrize("form", PRIVATE)
def test_private_keys(form):
    key = find_key(PRIVATE[form], "private", never_asked)
    assert (key.curve, key.secret) == (CURVE, SECRET)
    assert str(SECRET) not in repr(key)


@pytest.mark.parametrize("form", PUBLIC)
@pytest.mark.parametrize("need", ["public", "either"])
def test_public_keys(form, need):
    assert public_pem(find_key(PUBLIC[form], need, never_asked)) == PUBLIC["pem"]


@pytest.mark.parametrize("form", ENCRYPTED)
def test_encrypted_keys(form):
    assert find_key(ENCRYPTED[form], "private", WORD).secret == SECRET
    for wrong in "Word", "", "w\0rd":
        with pytest.raises(karat.InputError, match="the passphrase is wrong"):
            find_key(ENCRYPTED[form], "private", passphrases.given(wrong))
    with pytest.raises(karat.InputError, match="is encrypted; give its passphrase"):
        find_key(ENCRYPTED[form], "private")
    with pytest.raises(karat.InputError, match="holds a private key"):
        find_key(ENCRYPTED[form], "public", never_asked)


def test_a_wrong_passphrase_that_leaves_sound_padding_is_still_wrong():
    with pytest.raises(karat.InputError, match="the passphrase is wrong"):
        find_key(ENCRYPTED["der"], "private", lambda: [b"%d" % number for number in range(2000)])


@pytest.mark.parametrize(
    ("content", "word"),
    [
        ("wörd".encode(), "wörd".encode()),
        ("wörd\r\nmore\r\n".encode("utf-16"), "wörd".encode()),
        (b"\xef\xbb\xbfword\r\n", b"word"),
        (b"word \r\n", b"word"),
        (b" word \n", b" word "),
        (b"word\r\n", b"word\r"),
        (b"w\xf6rd\n", b"w\xf6rd"),
    ],
)
def test_passphrase_files(tmp_path, content, word):
    (tmp_path / "word").write_bytes(content)
    locked = pkcs8(sec1(SECRET), P256, word)
    assert find_key(locked, "private", passphrases.from_file(tmp_path / "word")).secret == SECRET


def test_ed448_as_a_web_key_and_in_a_certificate():
    key = Ed448PrivateKey.from_private_bytes(bytes(range(57)))
    secret, public = key.private_bytes_raw(), key.public_key().public_bytes_raw()
    assert find_key(keys.web_key("OKP", "Ed448", d=secret, x=public), "private") == RawKey("Ed448", True, secret)
    certificate = keys.certificate("leaf", key, "root", ROOT).public_bytes(keys.Encoding.PEM)
    assert find_key(certificate, "public") == RawKey("Ed448", False, public)


@pytest.mark.parametrize("name", NAMED_CURVES)
def test_every_named_curve_spelled_out_and_compressed(name):
    curve = NAMED_CURVES[name]
    assert decode_private(sec1(1, explicit(replace(curve, h=0), 2))).parameters == identifier_of(curve)
    for scalar in range(1, 5):
        point = weierstrass.multiply(curve, scalar)
        assert decode_point(curve, octets(curve, point, 2)) == point


@pytest.mark.parametrize(("p", "a", "b"), [(23, 1, 0), (29, 4, 20), (97, 2, 3)])
def test_a_compressed_point_decodes_exactly_if_it_is_on_the_curve(p, a, b):
    curve = weierstrass.tiny(p, a, b)
    found = {(x, odd): decode_point(curve, bytes([2 + odd, x])) for x in range(256) for odd in (0, 1)}
    expected = {(x, y % 2): (x, y) for x, y in weierstrass.points(curve)}
    assert {form: point for form, point in found.items() if point} == expected


def locked_with(**costs):
    """Makes a PKCS#8 file that asks for these costs of PBKDF2 or scrypt. Its ciphertext is only zeros."""
    salt = DerOctetString(bytes(16))
    name = "1.2.840.113549.1.5.12" if len(costs) == 1 else "1.3.6.1.4.1.11591.4.11"
    derivation = DerSequence([DerObjectId(name), DerSequence([salt, *costs.values()])])
    cipher = DerSequence([DerObjectId("2.16.840.1.101.3.4.1.2"), salt])
    scheme = DerSequence([DerObjectId("1.2.840.113549.1.5.13"), DerSequence([derivation, cipher])])
    return DerSequence([scheme, salt]).encode()


@pytest.mark.parametrize(
    ("content", "need", "cause"),
    [
        (CHAIN_PEM[0], "private", "holds a certificate or request, with only a public key"),
        (PUBLIC["web key set"], "private", "holds a public key"),
        (PRIVATE["web key"], "public", "holds a private key"),
        (CHAIN_PEM[0] + CHAIN_PEM[2], "public", "holds 2 public keys"),
        (CHAIN_PEM[0] + keys.public(ROOT.public_key()), "public", "holds 2 public keys"),
        (b"".join(pem("PRIVATE KEY", sec1(n, P256)) for n in range(1, 21)), "private", "holds 20 private keys"),
        (pem("EC PARAMETERS", P256.encode()), "private", "parameters but no key"),
        (pem("X509 CRL", b"0"), "public", "a block labelled X509 CRL"),
        (sec1(SECRET), "private", "does not name its curve"),
        (pkcs8(sec1(SECRET, P256), keys.SM2), "private", "names two different curves"),
        (sec1(1, DerObjectId("1.3.132.0.32")), "private", "-param_enc explicit"),
        (sec1(1, explicit(CURVE, field="1.2.840.10045.1.2")), "private", "binary field"),
        (sec1(1, explicit(replace(CURVE, p=CURVE.p + 2), 2)), "private", "p is composite"),
        (sec1(1, explicit(replace(CURVE, p=2**607 - 1))), "private", "too wide"),
        (sec1(1, explicit(replace(CURVE, n=CURVE.p))), "private", "does not have order n"),
        (sec1(1, explicit(replace(CURVE, b=1))), "private", "generator is not on the curve"),
        (sec1(1, explicit(replace(weierstrass.tiny(97, 2, 3), h=0))), "private", "cofactor is left out"),
        (public_info(P256, octets(CURVE, (POINT[0], 1))), "public", "not a point on its curve"),
        (public_info(P256, b"\0"), "public", "not a point on its curve"),
        (PRIVATE["pkcs8"][:-30], "private", "has no END line"),
        (PRIVATE["pkcs8"][30:], "private", "no BEGIN line"),
        (PRIVATE["pkcs8"].replace(b"M", b"*", 1), "private", "not whole base64"),
        (pem("PRIVATE KEY", PRIVATE["pkcs8 der"][:-1]), "private", "is damaged"),
        (pem("EC PRIVATE KEY", POINT_UNDER_A_WRONG_TAG), "private", "is damaged"),
        (PRIVATE["web key"][:-9], "private", "JSON Web Key with broken JSON"),
        (PRIVATE["web key"].replace(b"P-256", b"P-255"), "private", "unknown curve 'P-255'; did you mean"),
        (PRIVATE["web key"].replace(b'"EC"', b'"ec"'), "private", '"kty" is not "EC"'),
        (ENCRYPTED["traditional"].replace(b"AES-256", b"ARIA-256"), "private", "encrypted by ARIA-256-CBC"),
        (locked_with(iterations=2**40), "private", "more work on its passphrase"),
        (locked_with(n=2**30, r=8, p=1), "private", "more work on its passphrase"),
        (b"Private-Key: (256 bit)\npriv:\n    00:11\n", "private", "without -noout"),
        (b"%x" % 2**447, "private", "56 bare bytes"),
        (gzip.compress(PRIVATE["pkcs8"]), "private", "is a gzip file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_names_the_cause(content, need, cause):
    with pytest.raises(karat.InputError, match=cause):
        find_key(content, need, WORD)


@pytest.mark.parametrize(
    "encode",
    [
        bytes,
        lambda data: data.hex(":").upper().encode("utf-16"),
        lambda data: b"EC-SHA2-256(a file)= " + data.hex().encode() + b"\n",
        lambda data: ", ".join(f"{byte:#04x}" for byte in data).encode(),
        lambda data: base64.urlsafe_b64encode(data).rstrip(b"="),
        lambda data: pem("SIGNATURE", data),
    ],
)
def test_signature_files(tmp_path, encode):
    signature = keys.request(KEY).signature
    (tmp_path / "signature").write_bytes(encode(signature))
    assert read_signature(tmp_path / "signature") == signature
