"""What the cores do with key files.

Each function takes `core`, `protected`, `waves`, `operations`, `bits` and `device`, as `Core` does.
"""

from contextlib import ExitStack
from typing import BinaryIO, NamedTuple

from karat._api import ec_keys
from karat._api.core import Core
from karat._common.curves import check_curve
from karat._common.errors import InputError
from karat._formats.key import EcKey, Key, RawKey, public_pem
from karat._formats.passphrases import given
from karat._formats.purpose import ANY, EXCHANGE, SIGNATURES, Purpose, peer_of
from karat._formats.read import File, Need, read_key
from karat._spec.build import Build, OperationNames
from karat._spec.cores import CORES, OPERATIONS


class _Choice(NamedTuple):
    core: str | None
    protected: bool
    waves: File | None
    operations: OperationNames
    bits: int | None
    device: File | None


def derive(
    key: File,
    peer: File,
    *,
    passphrase: str | bytes | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
    operations: OperationNames = None,
    bits: int | None = None,
    device: File | None = None,
) -> bytes:
    """The secret that a private key shares with a peer's public key. Refuses a secret that is all zeros."""
    choice = _Choice(core, protected, waves, operations, bits, device)
    private = _key_for(key, "private", passphrase, EXCHANGE)
    public = read_key(peer, "public", purpose=peer_of(private)).key
    if isinstance(private, EcKey) and isinstance(public, EcKey):
        if private.curve != public.curve:
            raise InputError(
                f"the keys are on different curves: {key} is on {private.curve_name}, and {peer} on {public.curve_name}"
            )
        with _core_for("point_mul", private, choice) as hardware:
            return ec_keys.derive(hardware, private, public)
    if isinstance(private, EcKey) or isinstance(public, EcKey) or public.kind != private.kind:
        raise InputError(f"{peer} holds a key of type {public.kind}, and {key} one of type {private.kind}")
    with _core_for(_deriving(private), private, choice) as hardware:
        if private.stored_public:
            _public_half(hardware, private)
        result = (hardware.x448 if private.kind == "X448" else hardware.x25519)(private.value, public.value)
        if result.is_zero:
            raise InputError(f"the shared secret is all zeros, as {peer} is a point of small order; get another key")
        return result.u


def public_key(
    key: File,
    *,
    passphrase: str | bytes | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
    operations: OperationNames = None,
    bits: int | None = None,
    device: File | None = None,
) -> bytes:
    """The public key of a private key, as PEM."""
    choice = _Choice(core, protected, waves, operations, bits, device)
    private = _key_for(key, "private", passphrase, ANY)
    if isinstance(private, EcKey):
        with _core_for("point_mul", private, choice) as hardware:
            return public_pem(ec_keys.public_key(hardware, private))
    with _core_for(_deriving(private), private, choice) as hardware:
        return public_pem(RawKey(private.kind, False, _public_half(hardware, private)))


def sign(
    key: File,
    message: bytes | BinaryIO,
    *,
    context: bytes = b"",
    prehash: bool = False,
    hash: str | None = None,
    deterministic: bool = False,
    passphrase: str | bytes | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
    operations: OperationNames = None,
    bits: int | None = None,
    device: File | None = None,
) -> bytes:
    """The signature, as OpenSSL writes it. With the hash "none", the message is an ECDSA digest already.

    `deterministic` takes ECDSA's nonce by RFC 6979. EdDSA is deterministic with it or without.
    """
    choice = _Choice(core, protected, waves, operations, bits, device)
    private = _key_for(key, "private", passphrase, SIGNATURES)
    _check_options(private.kind, context, prehash, hash)
    if isinstance(private, EcKey):
        if deterministic:
            ec_keys.require_hash_of_core(hash)
        digest = ec_keys.digest(private, message, hash)
        nonce_hash = ec_keys.hash_of(digest) if deterministic else None
        with _core_for("ecdsa_sign", private, choice) as hardware:
            return ec_keys.sign(hardware, private, digest, nonce_hash)
    with _core_for(f"{private.kind.lower()}_sign", private, choice) as hardware:
        _public_half(hardware, private)
        signing = hardware.ed448_sign if private.kind == "Ed448" else hardware.ed25519_sign
        return signing(message, context=context, prehash=prehash).signature


def verify(
    key: File,
    message: bytes | BinaryIO,
    signature: bytes,
    *,
    context: bytes = b"",
    prehash: bool = False,
    hash: str | None = None,
    passphrase: str | bytes | None = None,
    core: str | None = None,
    protected: bool = False,
    waves: File | None = None,
    operations: OperationNames = None,
    bits: int | None = None,
    device: File | None = None,
) -> bool:
    """Whether the signature holds. `key` is the signer's public key, or the private one."""
    choice = _Choice(core, protected, waves, operations, bits, device)
    signer = _key_for(key, "either", passphrase, SIGNATURES)
    _check_options(signer.kind, context, prehash, hash)
    if isinstance(signer, EcKey):
        digest = ec_keys.digest(signer, message, hash)
        with _core_for("ecdsa_verify", signer, choice) as hardware:
            return ec_keys.verify(hardware, signer, digest, signature)
    with _core_for(f"{signer.kind.lower()}_verify", signer, choice) as hardware:
        public = _public_half(hardware, signer) if signer.is_private else signer.value
        verifying = hardware.ed448_verify if signer.kind == "Ed448" else hardware.ed25519_verify
        return verifying(public, message, signature, context=context, prehash=prehash).valid


def _deriving(key: Key) -> str:
    """The operation that gives a private key's public half. For a raw key, the core's method has the same name."""
    return "point_mul" if isinstance(key, EcKey) else key.kind.lower() + "_keygen" * key.kind.startswith("Ed")


def _public_half(core: Core, private: RawKey) -> bytes:
    """Computes it, which leaves the key loaded, and compares it with the one that the file gives."""
    derived = getattr(core, _deriving(private))(private.value)
    public: bytes = derived.u if private.kind.startswith("X") else derived.public
    if private.stored_public not in (None, public):
        raise InputError(ec_keys.HALVES_DIFFER)
    return public


def _check_options(kind: str, context: bytes, prehash: bool, hash_name: str | None) -> None:
    if kind == "EC" and (context or prehash):
        raise InputError("a context and prehash belong to EdDSA; ECDSA has neither")
    if kind != "EC" and hash_name is not None:
        raise InputError(
            f"{kind} always hashes with {'SHAKE256' if kind == 'Ed448' else 'SHA-512'}; leave out the hash"
        )


def _core_for(operation: str, key: Key, choice: _Choice) -> Core:
    """The board's core, or the named one, or else the first that has the operation and is wide enough for the key.

    With `bits` that is `mini`.
    """
    name, protected, waves, operations, bits, device = choice
    if device is not None:
        with ExitStack() as stack:
            core = Core(name, protected=protected, waves=waves, operations=operations, bits=bits, device=device)
            _require(stack.enter_context(core)._build, operation, key)
            stack.pop_all()
        return core
    if not name and bits is not None:
        name = "mini"
    if not name:
        length = key.curve.bits if isinstance(key, EcKey) else 0
        name = next(
            core.name
            for core in CORES.values()
            if OPERATIONS[operation] in core.operations and length <= core.curve_bits
        )
    build = Build.of(name, protected, operations, bits=bits)
    _require(build, operation, key)
    listed = None if build.has_all_operations else build.all_names
    return Core(name, protected=protected, waves=waves, operations=listed, bits=bits)


def _require(build: Build, operation: str, key: Key) -> None:
    build.operation(operation)
    if isinstance(key, EcKey):
        check_curve(key.curve, build.core.name, build.core.curve_bits)
    # The core computes a private key's public half to verify with it, and to compare it with the one in its file.
    has_public_half = key.point if isinstance(key, EcKey) else key.stored_public
    derives = key.is_private and (has_public_half or OPERATIONS[operation].is_verification)
    if derives and _deriving(key) not in build.names:
        raise InputError(
            f"this build lacks the operation {_deriving(key)}, which computes the private key's public half; "
            "add it to the list of operations"
        )


def _key_for(path: File, need: Need, passphrase: str | bytes | None, purpose: Purpose) -> Key:
    key = read_key(path, need, given(passphrase), purpose).key
    if not purpose.takes(key):
        raise InputError(
            f"{path} holds a key of type {key.kind}; this needs {' or '.join(purpose.kinds)}, "
            f"as from `openssl genpkey -algorithm {purpose.kinds[0]}`"
        )
    return key
