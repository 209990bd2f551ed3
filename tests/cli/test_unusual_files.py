"""Sound keys and signatures in unusual forms: each is read, or the message says what it is. No simulator runs here."""

import base64
import json
import random
import time

import pytest
from Crypto.Util.asn1 import DerBitString, DerNull, DerObjectId, DerOctetString, DerSequence
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa, x448
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    PublicFormat,
    SSHCertificateBuilder,
    SSHCertificateType,
    pkcs7,
)

import karat
from karat._formats.purpose import EXCHANGE, SIGNATURES, peer_of
from karat._formats.read import find_key
from karat._formats.signatures import ecdsa_fault, ecdsa_pair, eddsa_fault
from support import keys, weierstrass
from support.key_files import CHAIN, CHAIN_PEM, CURVE, KEY, POINT, PRIVATE, PUBLIC, ROOT, SECRET
from support.keys import P256, octets, pem, public_info

RSA = rsa.generate_private_key(65537, 1024)
ED448 = ed448.Ed448PrivateKey.from_private_bytes(bytes(range(57)))
X448 = x448.X448PrivateKey.from_private_bytes(bytes(range(56)))
ED25519 = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
X, Y = (value.to_bytes(32) for value in POINT)
SPKI = PUBLIC["der"]


def member(kty="EC", crv="P-256", use=None, **values):
    return json.loads(keys.web_key(kty, crv, **values)) | ({"use": use} if use else {})


def key_set(*members):
    return json.dumps({"keys": members}).encode()


def ssh_line(key):
    return key.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH) + b"\n"


def ssh_certificate(key):
    builder = SSHCertificateBuilder().public_key(key.public_key()).type(SSHCertificateType.USER)
    return builder.valid_for_all_principals().valid_after(0).valid_before(1).sign(ROOT).public_bytes()


OURS = member(x=X, y=Y)
ANOTHER = member(x=CURVE.gx.to_bytes(32), y=CURVE.gy.to_bytes(32))
OTHER_KINDS = [
    {"kty": "RSA", "n": "AQAB", "e": "AQAB"},
    {"kty": "oct", "k": "AQAB"},
    {"kty": "AKP", "alg": "ML-DSA-44"},
    member("OKP", "Ed25519", x=bytes(32)),
    member("OKP", "X448", x=bytes(56)),
    member(crv="BP-320", x=X, y=Y),
    "no key at all",
]

PUBLIC_FORMS = {
    "indefinite length": b"\x30\x80" + SPKI[2:] + b"\0\0",
    "long lengths": b"\x30\x82\0\x5a\x30\x81" + SPKI[3:],
    "from erased flash": SPKI + b"\xff" * 37,
    "padded within its block": pem("PUBLIC KEY", SPKI + bytes(5)),
    "under a private key's label": pem("PRIVATE KEY", SPKI),
    "without base64's padding": PUBLIC["pem"].replace(b"=", b""),
    "beside a block of another kind": pem("OTHER PUBLIC KEY", b"text") + PUBLIC["pem"],
    "a sign byte": json.dumps(member(x=b"\0" + X, y=b"\0" + Y)).encode(),
    "a set with other kinds": key_set(*OTHER_KINDS, OURS),
    "a set with a key for each use": key_set(ANOTHER | {"use": "enc"}, OURS | {"use": "sig"}),
    "alone, for another use": key_set(OURS | {"use": "enc"}),
    "a bundle with other kinds": keys.public(RSA.public_key()) + PUBLIC["pem"] + keys.public(X448.public_key()),
    "beside an unknown curve": pem("PUBLIC KEY", public_info(DerObjectId("1.3.132.0.32"), b"\4")) + PUBLIC["pem"],
    "authorized keys": ssh_line(RSA) + ssh_line(ED25519) + b'command="true" ' + ssh_line(KEY),
    "a certificate of OpenSSH": ssh_certificate(KEY),
}


@pytest.mark.parametrize("form", PUBLIC_FORMS)
def test_a_public_key_is_read(form):
    assert find_key(PUBLIC_FORMS[form], "either", purpose=SIGNATURES).point == POINT


@pytest.mark.parametrize(
    "content",
    [
        b"\x30\x80" + PRIVATE["pkcs8 der"][3:] + b"\0\0",
        json.dumps(member(d=SECRET.to_bytes(32))).encode(),
        key_set({"kty": "RSA", "d": "AQAB"}, OTHER_KINDS[0], OURS | member(d=SECRET.to_bytes(32))),
        key_set(member(crv="BP-320", d=X), member(d=SECRET.to_bytes(32), use="enc")),
        keys.private(RSA) + PRIVATE["sec1"] + keys.private(ED25519),
        keys.public(RSA.public_key()) + PRIVATE["pkcs8"],
    ],
)
@pytest.mark.parametrize("need", ["private", "either"])
def test_a_private_key_is_read(content, need):
    assert find_key(content, need, purpose=SIGNATURES).secret == SECRET


def test_a_coordinate_without_its_leading_zero():
    x, y = point = weierstrass.multiply(CURVE, 43)
    assert find_key(keys.web_key("EC", "P-256", x=x.to_bytes(32), y=y.to_bytes(31)), "public").point == point


def test_the_purpose_picks_from_a_set():
    both = keys.private(ED448) + keys.private(X448)
    assert [find_key(both, "private", purpose=purpose).kind for purpose in (SIGNATURES, EXCHANGE)] == ["Ed448", "X448"]
    with pytest.raises(karat.InputError, match="holds 2 private keys"):
        find_key(both, "private")
    peers = keys.public(ec.derive_private_key(1, ec.SECP384R1()).public_key()) + PUBLIC["pem"]
    assert find_key(peers, "public", purpose=peer_of(find_key(PRIVATE["sec1"], "private"))).point == POINT


def test_an_ed448_secret_in_one_octet_string():
    algorithm, secret = DerSequence([DerObjectId("1.3.101.113")]), ED448.private_bytes_raw()
    assert find_key(DerSequence([0, algorithm, DerOctetString(secret)]).encode(), "private").value == secret


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (X + Y, "64 bare bytes"),
        (b"\x04" + X + Y, "65 bare bytes"),
        (b"\x30" + X[1:] + Y, "64 bare bytes"),
        (octets(CURVE, POINT, 2), "33 bare bytes"),
        (ED448.public_key().public_bytes_raw(), "57 bare bytes"),
        (pem("EC PUBLIC KEY", b"\x04" + X + Y), "65 bare bytes"),
        (json.dumps({"jwk": OURS}).encode(), 'no "kty" at its top level'),
        (keys.certificate("leaf", RSA, "middle", ROOT).public_bytes(Encoding.PEM) + CHAIN_PEM[2], "2 public keys"),
        (b"30" + b"ab" * 31, "32 bare bytes"),
        (base64.b64encode(X), "32 bare bytes"),
        (b"Thirty-two letters of plain text.", "not a key in any form"),
        (SPKI[:64], "cut short"),
        (SPKI + b"and a name", "after it 10 bytes"),
        (encode_dss_signature(*POINT), "an ECDSA signature"),
        (DerSequence([1, DerOctetString(b"x"), 2]).encode(), "no key, certificate or request"),
        (public_info(P256, X + Y), "it has 64 bytes, where SEC 1 has 65, or 33"),
        (public_info(DerNull(), octets(CURVE, POINT)), "does not name its curve"),
        (pem("TSS2 PRIVATE KEY", DerSequence([P256, DerBitString(X)]).encode()), "labelled TSS2 PRIVATE KEY"),
        (pem("ENCRYPTED SIGSTORE PRIVATE KEY", b'{"kdf": {}}'), "labelled ENCRYPTED SIGSTORE PRIVATE KEY"),
        (pem("PGP PUBLIC KEY BLOCK", X), "labelled PGP PUBLIC KEY BLOCK"),
        (b"\xfe\xed\xfe\xed\0\0\0\2" + X, "Java key store"),
        (b"ECS1\x20\0\0\0" + X + Y, "blob of Windows"),
        (b"\xa5\x01\x02\x03\x26\x20\x01\x21\x58\x20" + X + b"\x22\x58\x20" + Y, "COSE key"),
        (b"<ECDSAKeyValue><PublicKey/></ECDSAKeyValue>", "in XML"),
        (b"const unsigned char key[] = {\n    0x30, 0x59,\n};\n", "source code"),
        (b"pkcs11:object=signer", "PKCS#11 token"),
        (b"sk-ecdsa-sha2-nistp256@openssh.com AAAAInNr", "FIDO token"),
        (json.dumps(member(x=X)).encode(), '"y" is missing'),
        (json.dumps(OURS | {"x": POINT[0]}).encode(), '"x" is not text'),
        (json.dumps(OURS | {"x": "$"}).encode(), '"x" is not base64'),
        (json.dumps(member(x=X, y=b"\1" + Y)).encode(), '"y" has 33 bytes'),
        (json.dumps(member("OKP", "Ed448", x=bytes(56))).encode(), "Ed448 key of 56 bytes, not 57"),
        (key_set(), "no list of keys"),
        (key_set(OURS, ANOTHER), "holds 2 public keys"),
        (key_set(OURS, member(x=X, y=X)), r"not a point on its curve \(key 2 of its set\)"),
        (key_set(*OTHER_KINDS[1:3]), '"kty" is not "EC"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_says_what_the_file_is(content, cause):
    with pytest.raises(karat.InputError, match=cause):
        find_key(content, "either", purpose=SIGNATURES)


def test_random_bare_keys_are_never_called_damaged():
    generator = random.Random(1)
    for size in [32, 48, 56, 57, 64, 65, 66, 96, 97, 132, 133] * 100:
        with pytest.raises(karat.InputError, match=f"{size} bare bytes"):
            find_key(generator.randbytes(size), "either")


def test_an_rsa_key_is_named_in_any_form():
    content = RSA.public_key().public_bytes(Encoding.DER, PublicFormat.PKCS1)
    assert find_key(content, "public").kind == find_key(pem("PUBLIC KEY", content), "public").kind == "RSA"


@pytest.mark.parametrize("absent", [None, ""])
def test_a_web_key_whose_public_half_is_blank(absent):
    content = json.dumps(member("OKP", "Ed448", d=ED448.private_bytes_raw()) | {"x": absent}).encode()
    assert find_key(content, "private").value == ED448.private_bytes_raw()


@pytest.mark.parametrize(
    "content",
    [
        b"\x30\x83\x0f\0\0" + b"\x05\0" * 0x78000,
        b"\x30\x80" * 500_000,
        b"\xff" * 10**6 + b"x",
        b"\x30\x80" + b"\xff" * 10**6 + b"x",
    ],
    ids=["wide", "deep", "erased flash", "erased flash within"],
)
def test_a_huge_value_is_refused_quickly(content):
    began = time.process_time()
    with pytest.raises(karat.InputError):
        find_key(content, "either")
    assert time.process_time() - began < 20


R, S = 2**255 + 5, 2**250
DER = encode_dss_signature(R, S)


def integers(*contents):
    body = b"".join(bytes([2, len(content)]) + content for content in contents)
    return bytes([0x30, len(body)]) + body


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        (DER + bytes(2), "2 extra bytes after its DER"),
        (integers(R.to_bytes(34), S.to_bytes(32)), "its r is not minimal"),
        (integers(R.to_bytes(33), S.to_bytes(33)), "its s is not minimal"),
        (integers(R.to_bytes(32), S.to_bytes(32)), "its r lacks the leading zero"),
        (b"\x30\x81" + DER[1:], "in BER"),
        (DER[2:], "lack the SEQUENCE header"),
        (DER[:-1], "cut short"),
        (R.to_bytes(33) + S.to_bytes(33), "r and s of 32 bytes each"),
        (R.to_bytes(32) + S.to_bytes(32) + b"\x1b", "recovery byte"),
        (pkcs7.serialize_certificates(CHAIN, Encoding.DER), "CMS or PKCS#7"),
        (b"eyJhbGciOiJFUzI1NiJ9.e30.c2ln\n", "JSON Web Signature"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_signature_that_is_nearly_right_is_refused_with_its_fault(signature, cause):
    assert ecdsa_pair(CURVE, signature) is None
    assert cause in ecdsa_fault(CURVE, signature)


def test_only_a_fault_of_form_is_named():
    assert ecdsa_fault(CURVE, DER) is ecdsa_fault(CURVE, X + Y) is eddsa_fault(bytes(114), 114) is None
    assert "a key on another" in ecdsa_fault(CURVE, encode_dss_signature(2**383, S))
    assert "an ECDSA signature" in eddsa_fault(DER, 114)
    assert "115 bytes, not 114" in eddsa_fault(bytes(115), 114)
