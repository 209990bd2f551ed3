"""The key store of a core, through the C driver."""

import ctypes
from ctypes import c_bool, c_int, c_size_t, c_uint, c_void_p
from dataclasses import dataclass, replace

from karat._common.curves import CURVE_CODES, NAMED_CURVES, Curve, as_curve, check_curve
from karat._common.errors import CoreError, InputError, unknown
from karat._microcode.firmware import KeyKind
from karat._sim.connection import Connection, DriverStatus
from karat._sim.key_info import KeyInfo, described
from karat._sim.weierstrass import Bytes, CurveSlots, curve_pointer, integer
from karat._spec import fields
from karat._spec.build import Build
from karat._spec.cores import ALL_OPERATIONS
from karat._spec.operation import Operation
from karat._spec.store import KINDS

_LONGEST_POINT = 133
_CURVES_BY_CODE = {code: NAMED_CURVES[name] for name, code in CURVE_CODES.items()}


@dataclass(frozen=True)
class Slot:
    """Stands for the key in this slot of a core, where a method takes a secret."""

    number: int


@dataclass(frozen=True)
class KeyResult:
    """`public` is bytes, or (x, y) on a Weierstrass curve. It is None if the secret is out of range.

    `load_cycles` is the time that the core took to recognise the curve, if it had to.
    """

    public: bytes | tuple[int, int] | None
    cycles: int | None
    load_cycles: int | None = None


class _Purpose(ctypes.Structure):
    _fields_ = ("kind", c_int), ("curve", c_void_p), ("curve_slot", c_uint), ("deterministic", c_bool)


class _PublicKey(ctypes.Structure):
    _fields_ = ("size", c_size_t), ("bytes", ctypes.c_uint8 * _LONGEST_POINT)


def user_of(kind: object) -> Operation:
    """The first operation on a kind of key, which a job names. It tells the form of the secret and the curve."""
    if not isinstance(kind, str):
        raise InputError(f"kind must be one of the names {', '.join(KINDS)}")
    if kind.lower() not in KINDS:
        raise unknown("kind of key", kind, KINDS)
    return next(each for each in ALL_OPERATIONS if each.key and each.key.kind is KINDS[kind.lower()])


class KeyStore:
    """Each method raises CoreError for a use that the slot does not allow, and then changes no key."""

    def __init__(self, build: Build, connection: Connection, curves: CurveSlots) -> None:
        self._build, self._connection, self._curves = build, connection, curves

    def generate(self, slot: int, kind: str, curve: Curve | str | None, deterministic: bool) -> KeyResult:
        self._build.require_store("key_generate")
        user, curve = self._checked_purpose(slot, kind, curve)
        if curve and curve not in NAMED_CURVES.values():
            raise InputError(f"the core makes keys only on the named curves: {', '.join(NAMED_CURVES)}")
        return self._fill("key_generate", slot, user, curve, deterministic)

    def load(
        self, slot: int, kind: str, secret: object, curve: Curve | str | None, deterministic: bool, share: object
    ) -> KeyResult:
        self._build.require_store("key_load")
        user, curve = self._checked_purpose(slot, kind, curve)
        if share is not None and not self._build.protected:
            raise InputError("only a protected core takes a key in shares")
        given = {"secret": secret} | ({} if share is None else {"share": share})
        parts = [self._secret(user, name, value) for name, value in given.items()]
        if None in parts:
            return KeyResult(None, None)
        return self._fill("key_load" + "_shares" * (share is not None), slot, user, curve, deterministic, *parts)

    def public(self, slot: int) -> KeyResult:
        self._build.require_store("key_public")
        return self._giving_key("key_public", slot, self._ready(slot) is not None)

    def lock(self, slot: int) -> int:
        self._build.require_store("key_lock")
        self._ready(slot)
        self._connection.drive("key_lock", slot=slot)
        return self._cycles

    def erase(self, slot: int) -> int:
        self._build.require_store("key_erase")
        self.require_unlocked(slot)
        self._connection.drive("key_erase", slot=slot)
        return self._cycles

    def curve_for(self, slot: int, kind: KeyKind, given: Curve | str | None) -> Curve | None:
        """The curve of the slot's key, which must be of this kind, and for the given curve if there is one."""
        key = self._filled(slot)
        if key.kind != kind.code:
            held = next((name for name, each in KINDS.items() if each.code == key.kind), "another")
            raise CoreError(f"slot {slot} holds a key of kind {held}, and this needs {kind.name}")
        curve = self._curve_of(key)
        if given is not None and curve != as_curve(given):
            raise CoreError(f"the key in slot {slot} is for another curve")
        return curve

    def require_unlocked(self, slot: int) -> None:
        if self._described(slot).is_locked:
            raise CoreError(f"slot {slot} is locked")

    @property
    def _cycles(self) -> int:
        return self._connection.call_driver("cycles")

    def _described(self, slot: int) -> KeyInfo:
        if not isinstance(slot, int) or isinstance(slot, bool):
            raise InputError(f"a slot must be an integer, not {type(slot).__name__}")
        if 0 <= slot < 1 << 16 and (key := described(self._connection, slot)):
            return key
        slots = self._connection.call_driver("key_slots")
        has = f"slots 0 to {slots - 1}" if slots > 1 else "only slot 0, as it lacks the key_* operations"
        raise CoreError(f"there is no such slot; this core has {has if slots else 'no key'}")

    def _filled(self, slot: int) -> KeyInfo:
        if not (key := self._described(slot)).kind:
            raise CoreError(f"slot {slot} is {'locked and ' * key.is_locked}empty")
        return key

    def _curve_of(self, key: KeyInfo) -> Curve | None:
        return _CURVES_BY_CODE.get(key.curve_name) or self._curves.curve_in(key.curve_slot)

    def _ready(self, slot: int) -> Curve | None:
        """Loads the curve of the slot's key, if it has one, and gives it."""
        if curve := self._curve_of(self._filled(slot)):
            self._curves.slot_of(curve)
        return curve

    def _checked_purpose(self, slot: int, kind: str, curve: Curve | str | None) -> tuple[Operation, Curve | None]:
        self._build.require(user := user_of(kind))
        if (curve is None) != (user.curve_field is None):
            raise InputError(f"a key of kind {kind.lower()} {'needs a' if curve is None else 'takes no'} curve")
        curve = None if curve is None else as_curve(curve)
        if curve:
            check_curve(curve, self._build.core.name, self._build.core.curve_bits)
        self.require_unlocked(slot)
        return user, curve

    def _secret(self, user: Operation, name: str, value: object) -> Bytes | None:
        """None for an integer that does not fit the core."""
        assert user.key_field
        checked = replace(user.key_field, name=name).checked(value)
        if isinstance(checked, bytes):
            return Bytes(checked, len(checked))
        size = fields.integer_bytes(self._build.core.datapath)
        return integer(checked, size) if 0 <= checked < 256**size else None

    def _fill(
        self, function: str, slot: int, user: Operation, curve: Curve | None, deterministic: bool, *secrets: object
    ) -> KeyResult:
        assert user.key
        purpose = _Purpose(user.key.kind.code, None, 0, bool(deterministic))
        if curve:
            pointer = curve_pointer(curve)
            purpose.curve = ctypes.cast(pointer, c_void_p)
            purpose.curve_slot = self._curves.slot_of(curve, replaces_first_key=slot == 0)
            self._curves.identify(purpose.curve_slot)
        return self._giving_key(function, slot, curve is not None, ctypes.byref(purpose), *secrets)

    def _giving_key(self, function: str, slot: int, is_point: bool, *arguments: object) -> KeyResult:
        key, load_cycles = _PublicKey(), self._curves.take_load_cycles() or None
        if self._connection.drive(function, ctypes.byref(key), *arguments, slot=slot) is not DriverStatus.OK:
            return KeyResult(None, self._cycles, load_cycles)
        data, half = bytes(key.bytes)[: key.size], key.size // 2
        point = int.from_bytes(data[1 : 1 + half]), int.from_bytes(data[1 + half :])
        return KeyResult(point if is_point else data, self._cycles, load_cycles)
