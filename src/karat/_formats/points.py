"""Encodes and decodes public points as the octet strings of SEC 1.

`cryptography` decodes points only on the curves that it knows, and `asn1crypto` does not decompress them.
"""

from itertools import count

from karat._common.curves import Curve

Point = tuple[int, int]

# The first byte of an encoded point. Where a form has two, the low bit is that of y.
_COMPRESSED, _UNCOMPRESSED, _HYBRID = (2, 3), 4, (6, 7)


def encode_point(curve: Curve, point: Point) -> bytes:
    return bytes([_UNCOMPRESSED]) + b"".join(value.to_bytes(field_size(curve)) for value in point)


def decode_point(curve: Curve, data: bytes) -> Point | None:
    """Decodes a point in any of the three forms, or returns None if it is not on the curve. p must be prime."""
    size, p = field_size(curve), curve.p
    form, x = int.from_bytes(data[:1]), int.from_bytes(data[1 : 1 + size])
    square = (x**3 + curve.a * x + curve.b) % p
    if form in _COMPRESSED and len(data) == 1 + size:
        y = _square_root(square, p)
        y = y if y % 2 == form % 2 else p - y
    elif form in (_UNCOMPRESSED, *_HYBRID) and len(data) == 1 + 2 * size:
        y = int.from_bytes(data[1 + size :])
    else:
        return None
    is_on_curve = max(x, y) < p and y * y % p == square
    return (x, y) if is_on_curve and (form == _UNCOMPRESSED or y % 2 == form % 2) else None


def field_size(curve: Curve) -> int:
    """Returns the number of bytes in a coordinate."""
    return -(-curve.p.bit_length() // 8)


def _square_root(square: int, p: int) -> int:
    """Returns a square root modulo the odd prime p, by Cipolla's method, or 0 if there is none."""
    if pow(square, p // 2, p) != 1:
        return 0
    t = next(t for t in count() if pow(t * t - square, p // 2, p) == p - 1)
    # The root is (t + w)^((p + 1) / 2), where w^2 = t^2 - square. The loop holds the power so far as u + v w.
    w_squared, u, v = t * t - square, 1, 0
    for bit in f"{(p + 1) // 2:b}":
        u, v = (u * u + v * v * w_squared) % p, 2 * u * v % p
        if bit == "1":
            u, v = (u * t + v * w_squared) % p, (u + v * t) % p
    return u
