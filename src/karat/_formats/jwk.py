"""Reads JSON Web Keys, and sets of them: RFC 7517, 7518 and 8037.

A key's few fields are decoded here, as `cryptography` has no loader for them and lacks some of Karat's curves.
"""

import json
import re
from contextlib import suppress
from functools import partial
from typing import Any

from karat._common.curves import Curve
from karat._common.errors import InputError
from karat._common.files import parse_base64
from karat._formats.key import RAW_SIZES, Key, RawKey, UnsupportedKeyError, damaged, ec_key, identifier_of, raw_key
from karat._formats.points import encode_point, field_size
from karat._formats.purpose import Purpose, usable_keys

Fields = dict[str, Any]


def web_members(text: str) -> list[Fields]:
    """Returns the fields of each key in the text, or an empty list if the text is no JSON Web Key or set."""
    if not re.search(r'"(?:kty|crv|keys)"', text):
        return []
    try:
        document = json.loads(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, RecursionError):
        raise InputError("is a JSON Web Key with broken JSON") from None
    members = document.get("keys", [document])
    if not isinstance(members, list) or not (members := [fields for fields in members if isinstance(fields, dict)]):
        raise InputError('is a set of JSON Web Keys whose "keys" is no list of keys')
    if not (members := [fields for fields in members if "kty" in fields]):
        raise InputError('is JSON with no "kty" at its top level, nor in "keys"; put the key in a file of its own')
    return members


def web_keys(members: list[Fields], purpose: Purpose, private: bool) -> list[Key]:
    """Decodes either the private or the public keys. One marked for another "use" is taken only if no other suits."""

    def read(chosen: list[Fields]) -> list[Key]:
        return usable_keys((partial(_decode_member, fields, members) for fields in chosen), purpose)

    candidates = [fields for fields in members if ("d" in fields) == private]
    meant = [fields for fields in candidates if not purpose.web_use or fields.get("use") in (None, purpose.web_use)]
    with suppress(UnsupportedKeyError):
        if any(map(purpose.takes, keys := read(meant))):
            return keys
    return read(candidates)


def _decode_member(fields: Fields, members: list[Fields]) -> Key:
    """Decodes one key. If its set has several, an error says which one is at fault."""
    try:
        return _web_key(fields)
    except InputError as error:
        if len(members) == 1:
            raise
        raise type(error)(f"{error} (key {members.index(fields) + 1} of its set)") from None


def _web_key(fields: Fields) -> Key:
    def text(name: str) -> str:
        if not isinstance(value := fields.get(name), str):
            raise InputError(f'is a JSON Web Key whose "{name}" is {"not text" if name in fields else "missing"}')
        return value

    def value(name: str) -> bytes:
        digits = text(name)
        try:
            return parse_base64(digits)
        except ValueError:
            raise InputError(f'is a JSON Web Key whose "{name}" is not base64') from None

    is_private = "d" in fields
    kind = text("crv") if text("kty") == "OKP" else text("kty")
    if kind in RAW_SIZES:
        try:
            stored_public = value("x") if is_private and fields.get("x") else None
            return raw_key(kind, is_private, value("d" if is_private else "x"), stored_public)
        except InputError as error:
            raise damaged(kind, str(error)) from None
    if kind == "RSA":
        return RawKey(kind, is_private)
    if kind != "EC":
        curves = ", ".join(RAW_SIZES)
        raise UnsupportedKeyError(f'is a JSON Web Key whose "kty" is not "EC", nor "OKP" with a "crv" of {curves}')
    curve = _curve(text("crv"))
    point = None
    if not is_private or fields.get("x") or fields.get("y"):
        # Some libraries drop a coordinate's leading zeros, or add a sign byte. It is the same number all the same.
        x, y = (_coordinate(name, value(name), curve) for name in "xy")
        point = encode_point(curve, (x, y))
    return ec_key(identifier_of(curve), value("d") if is_private else None, point)


def _curve(name: str) -> Curve:
    try:
        return Curve.named(name)
    except InputError as error:
        raise UnsupportedKeyError(f"names an {error}") from None


def _coordinate(name: str, data: bytes, curve: Curve) -> int:
    if len(data.lstrip(b"\0")) > (size := field_size(curve)):
        raise InputError(f'is a JSON Web Key whose "{name}" has {len(data)} bytes, where its curve has {size}')
    return int.from_bytes(data)
