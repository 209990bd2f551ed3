"""The driver's points of SEC 1 and signatures in DER, against OpenSSL."""

import ctypes

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from hypothesis import given, settings
from hypothesis import strategies as st

import karat
from karat._sim.weierstrass import Bytes, Pair, curve_pointer, integer
from support.driver import BAD_PARAMETER, INVALID, OK
from support.store import CURVES, point_of
from support.weierstrass import points, tiny

P256 = karat.Curve.named("P-256")


@pytest.fixture(scope="module")
def library(x448_core):
    library = x448_core._simulation._library
    library.karat_point_encode.restype = library.karat_signature_encode.restype = ctypes.c_size_t
    return library


def encoded(function, *arguments):
    room = ctypes.create_string_buffer(141)
    size = function(room, *arguments)
    return room.raw[:size]


def decoded(function, *arguments, size=66):
    pair = Pair(size)
    status = function(pair, *arguments[:-1], Bytes(arguments[-1], len(arguments[-1])))
    assert status == OK or pair.values() == (0, 0)
    return pair.values() if status == OK else status


@pytest.mark.parametrize("name", CURVES)
def test_points_are_openssls(library, name):
    curve = karat.Curve.named(name)
    for secret in 1, 2, 3, curve.n - 1, curve.n // 3:
        key = ec.derive_private_key(secret, CURVES[name])
        for compressed, form in enumerate((PublicFormat.UncompressedPoint, PublicFormat.CompressedPoint)):
            point = key.public_key().public_bytes(Encoding.X962, form)
            coordinates = (integer(value, 70) for value in point_of(key))
            assert encoded(library.karat_point_encode, curve_pointer(curve), *coordinates, compressed) == point
            assert decoded(library.karat_point_decode, curve_pointer(curve), point) == point_of(key)


@pytest.mark.parametrize("p", [5, 13, 17, 41, 43, 97, 193])
def test_every_compressed_point_of_a_tiny_curve(library, p):
    curve = tiny(p, 1, 0)
    on_curve = {(2 + y % 2, x): (x, y) for x, y in points(curve)}
    for tag in 2, 3:
        for x in range(256):
            found = decoded(library.karat_point_decode, curve_pointer(curve), bytes([tag, x]))
            assert found == on_curve.get((tag, x), INVALID)


def test_a_malformed_point_is_invalid(library):
    x, y, curve = P256.gx.to_bytes(32), P256.gy.to_bytes(32), curve_pointer(P256)
    off = (P256.gy ^ 2).to_bytes(32)
    for point in b"", b"\0", b"\4" + x, b"\2" + x + y, b"\7" + x + y, b"\4" + x + off, b"\4" + x + y + b"\0", x + y:
        assert decoded(library.karat_point_decode, curve, point) == INVALID
    assert decoded(library.karat_point_decode, curve, b"\2" + P256.p.to_bytes(32)) == INVALID
    assert decoded(library.karat_point_decode, curve, b"\4" + x + y, size=31) == BAD_PARAMETER
    assert encoded(library.karat_point_encode, curve, integer(P256.p, 32), integer(1, 1), False) == b""


integers = st.integers(0, 528).flatmap(lambda bits: st.integers(2**bits // 2, 2**bits - 1 if bits else 0))


@settings(max_examples=300)
@given(integers, integers)
def test_signatures_are_openssls(library, r, s):
    der = encode_dss_signature(r, s)
    assert encoded(library.karat_signature_encode, integer(r, 70), integer(s, 66)) == der
    assert decoded(library.karat_signature_decode, der) == (r, s)


@pytest.mark.parametrize("pair", [(1, 0x80), (2**255, 2**254), (2**528 - 1, 2**527)])
def test_a_changed_signature_is_read_as_openssl_reads_it(library, pair):
    der = encode_dss_signature(*pair)
    assert encoded(library.karat_signature_encode, *(integer(each, 66) for each in pair)) == der
    changed = [der[:at] for at in range(len(der))] + [der + b"\0"]
    changed += [der[:at] + bytes([byte]) + der[at + 1 :] for at in range(len(der)) for byte in (0, 1, 0x7F, 0x80, 0x81)]
    changed += [der[:at] + bytes([byte]) + der[at:] for at in range(len(der)) for byte in (0, 0x81)]
    for each in changed:
        try:
            expected = decode_dss_signature(each)
        except ValueError:
            expected = INVALID
        fits = expected == INVALID or max(expected) < 2**528
        assert decoded(library.karat_signature_decode, each) == (expected if fits else INVALID)


def test_an_integer_that_does_not_fit(library):
    assert decoded(library.karat_signature_decode, encode_dss_signature(2**256, 1), size=32) == INVALID
    assert encoded(library.karat_signature_encode, integer(2**528, 67), integer(1, 1)) == b""
