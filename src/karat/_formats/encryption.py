"""Decrypts private keys that are protected by a scheme of PKCS#8, or by OpenSSL's traditional PEM encryption.

`cryptography`'s key loaders never give the decrypted bytes, only a key on a curve that they know, and they lack
Camellia and SM4. So this module reads the scheme's parameters, limits its cost, and calls the primitives.
"""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from asn1crypto.algos import EncryptionAlgorithmId, HmacAlgorithmId, KdfAlgorithmId
from cryptography.hazmat.asn1 import TLV, decode_der
from cryptography.hazmat.decrepit.ciphers.algorithms import Camellia, TripleDES
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.ciphers import BlockCipherAlgorithm, Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7

from karat._common.errors import InputError
from karat._formats import der
from karat._formats.blocks import Block

Passphrases = Callable[[], Sequence[bytes]]
"""Returns the spellings of the user's passphrase to try, which may be none. It may ask on a terminal."""

Result = TypeVar("Result")
# Turns a passphrase into a cipher's key of the given number of bytes.
_Derivation = Callable[[bytes, int], bytes]

# Maps OpenSSL's name for a cipher to its object identifier, its algorithm, and the bytes in its key.
_CIPHERS: dict[str, tuple[str, Callable[[bytes], BlockCipherAlgorithm], int]] = {
    "AES-128-CBC": (EncryptionAlgorithmId.unmap("aes128_cbc"), algorithms.AES, 16),
    "AES-192-CBC": (EncryptionAlgorithmId.unmap("aes192_cbc"), algorithms.AES, 24),
    "AES-256-CBC": (EncryptionAlgorithmId.unmap("aes256_cbc"), algorithms.AES, 32),
    "DES-EDE3-CBC": (EncryptionAlgorithmId.unmap("tripledes_3key"), TripleDES, 24),
    "CAMELLIA-128-CBC": ("1.2.392.200011.61.1.1.1.2", Camellia, 16),
    "CAMELLIA-192-CBC": ("1.2.392.200011.61.1.1.1.3", Camellia, 24),
    "CAMELLIA-256-CBC": ("1.2.392.200011.61.1.1.1.4", Camellia, 32),
    "SM4-CBC": ("1.2.156.10197.1.104.2", algorithms.SM4, 16),
}
_HMAC_HASHES = {HmacAlgorithmId.unmap(name): name for name in ("sha1", "sha224", "sha256", "sha384", "sha512")}
_PBES2 = EncryptionAlgorithmId.unmap("pbes2")
_PBKDF2, _SCRYPT = KdfAlgorithmId.unmap("pbkdf2"), "1.3.6.1.4.1.11591.4.11"
# Old versions of OpenSSL and Java use these by default.
_OLD_SCHEMES = [EncryptionAlgorithmId.unmap(name) for name in ("pbes1_md5_des", "pkcs12_sha1_tripledes_3key")]
# Ctrl-C cannot interrupt a derivation, so none may take more than seconds.
_MAX_ITERATIONS = 10_000_000
_MAX_SCRYPT_BYTES = 2**30


def decrypted_der(block: Block, passphrases: Passphrases) -> bytes:
    """Returns the DER of a private key's block. Asks for the passphrase only if the block is encrypted."""
    if block.cipher:
        name, iv = block.cipher
        if name not in _CIPHERS:
            raise _unsupported(name)
        return unlock(partial(_decrypt, block.data, name, iv, partial(_traditional_key, iv[:8])), passphrases)
    if not (encrypted := der.try_decode(der.Encrypted, value := block.value)):
        return value
    if der.oid_of(encrypted.scheme) in _OLD_SCHEMES:
        _, iterations = der.parameters_of(encrypted.scheme, list[TLV])
        _check_cost(iterations.parse(int), _MAX_ITERATIONS)
        return unlock(partial(_decrypt_old_scheme, value), passphrases)
    if der.oid_of(encrypted.scheme) != _PBES2:
        raise _unsupported(der.oid_of(encrypted.scheme))
    derivation, cipher = (der.decode_field(list[TLV], part) for part in der.parameters_of(encrypted.scheme, list[TLV]))
    names = {identifier: name for name, (identifier, _, _) in _CIPHERS.items()}
    if der.oid_of(cipher) not in names:
        raise _unsupported(der.oid_of(cipher))
    name, iv = names[der.oid_of(cipher)], der.parameters_of(cipher, bytes)
    return unlock(partial(_decrypt, encrypted.ciphertext, name, iv, _derivation(derivation)), passphrases)


def unlock(attempt: Callable[[bytes], Result], passphrases: Passphrases) -> Result:
    """Calls `attempt` with each spelling of the passphrase, and returns the first result that is no ValueError."""
    if not (spellings := passphrases()):
        raise InputError("is encrypted; give its passphrase with --passphrase-file, or run on a terminal")
    for passphrase in spellings:
        with suppress(ValueError):
            return attempt(passphrase)
    raise InputError("cannot be decrypted: the passphrase is wrong, or the file is damaged")


def pkcs8_of(key: PrivateKeyTypes | serialization.SSHPrivateKeyTypes) -> bytes:
    return key.private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def _decrypt(ciphertext: bytes, name: str, iv: bytes, derive: _Derivation, passphrase: bytes) -> bytes:
    _, cipher_class, size = _CIPHERS[name]
    algorithm = cipher_class(derive(passphrase, size))
    decryptor = Cipher(algorithm, modes.CBC(iv)).decryptor()
    unpadder = PKCS7(algorithm.block_size).unpadder()
    plain = unpadder.update(decryptor.update(ciphertext) + decryptor.finalize()) + unpadder.finalize()
    # One wrong passphrase in 256 leaves valid padding by chance, so the result must also decode as a SEQUENCE.
    decode_der(list[TLV], plain := der.whole_value(plain))
    return plain


def _decrypt_old_scheme(encrypted: bytes, passphrase: bytes) -> bytes:
    """Uses `cryptography`'s loader, the only part of it with these schemes, so the curve must be one that it knows."""
    # The loader raises TypeError for an empty passphrase, so a NUL is passed in its place.
    return pkcs8_of(serialization.load_der_private_key(encrypted, passphrase or b"\0"))


def _derivation(algorithm: list[TLV]) -> _Derivation:
    """Checks the parameters of scrypt or PBKDF2, and returns that derivation."""
    if der.oid_of(algorithm) == _SCRYPT:
        scrypt = der.parameters_of(algorithm, der.Scrypt)
        n, r, p = scrypt.cost, scrypt.block_size, scrypt.parallelism
        _check_cost(128 * n * r * p if min(n, r, p) > 0 else 0, _MAX_SCRYPT_BYTES)
        return lambda passphrase, size: hashlib.scrypt(
            passphrase, salt=scrypt.salt, n=n, r=r, p=p, maxmem=2**31 - 1, dklen=size
        )
    if der.oid_of(algorithm) != _PBKDF2:
        raise _unsupported(der.oid_of(algorithm))
    pbkdf2 = der.parameters_of(algorithm, der.Pbkdf2)
    if pbkdf2.mac and der.oid_of(pbkdf2.mac) not in _HMAC_HASHES:
        raise _unsupported(der.oid_of(pbkdf2.mac))
    _check_cost(pbkdf2.iterations, _MAX_ITERATIONS)
    mac = _HMAC_HASHES[der.oid_of(pbkdf2.mac)] if pbkdf2.mac else "sha1"
    return lambda passphrase, size: hashlib.pbkdf2_hmac(mac, passphrase, pbkdf2.salt, pbkdf2.iterations, size)


def _traditional_key(salt: bytes, passphrase: bytes, size: int) -> bytes:
    """Derives a key of up to 32 bytes as OpenSSL's EVP_BytesToKey does, with MD5 and one iteration."""
    first = hashlib.md5(passphrase + salt).digest()
    return (first + hashlib.md5(first + passphrase + salt).digest())[:size]


def _check_cost(cost: int, limit: int) -> None:
    if not 0 < cost <= limit:
        raise InputError("is damaged, or asks for more work on its passphrase than Karat allows")


def _unsupported(name: str) -> InputError:
    return InputError(f"is encrypted by {name}, which Karat lacks; encrypt it again with `openssl pkey -aes256`")
