"""Public points as the octet strings of SEC 1."""

from itertools import count

from karat._spec.curves import Curve

Point = tuple[int, int]


def encode_point(curve: Curve, point: Point) -> bytes:
    return b"\x04" + b"".join(value.to_bytes(field_size(curve)) for value in point)


def decode_point(curve: Curve, data: bytes) -> Point | None:
    """From the compressed, uncompressed or hybrid form. None if it is no point of the curve. p must be prime."""
    size, p = field_size(curve), curve.p
    form, x = int.from_bytes(data[:1]), int.from_bytes(data[1 : 1 + size])
    square = (x**3 + curve.a * x + curve.b) % p
    if form in (2, 3) and len(data) == 1 + size:
        y = _square_root(square, p)
        y = y if y % 2 == form % 2 else p - y
    elif form in (4, 6, 7) and len(data) == 1 + 2 * size:
        y = int.from_bytes(data[1 + size :])
    else:
        return None
    return (x, y) if max(x, y) < p and y * y % p == square and (form == 4 or y % 2 == form % 2) else None


def field_size(curve: Curve) -> int:
    return -(-curve.p.bit_length() // 8)


def _square_root(square: int, p: int) -> int:
    """By Cipolla's method. 0 if there is none."""
    if pow(square, p // 2, p) != 1:
        return 0
    t = next(t for t in count() if pow(t * t - square, p // 2, p) == p - 1)
    # (t + w) to the power (p + 1) / 2, as u + v w, where w^2 = t^2 - square.
    w_squared, u, v = t * t - square, 1, 0
    for bit in f"{(p + 1) // 2:b}":
        u, v = (u * u + v * v * w_squared) % p, 2 * u * v % p
        if bit == "1":
            u, v = (u * t + v * w_squared) % p, (u + v * t) % p
    return u
