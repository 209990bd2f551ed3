/* SPDX-License-Identifier: Apache-2.0 */

/* The schemes, and the form of their secrets. */

#include "generated/karat_registers.h"
#include "karat_broker.h"

/* Each draw succeeds more often than not, so a sound source never needs so many. */
#define MOST_DRAWS 128

#define EXCHANGE(name, bits, size, NAME) \
    {name, bits, size, KARAT_##NAME##_KEY, KARAT_EMPTY, {KARAT_OPERATION_##NAME, 0, 0, 0}, NULL, 0}
#define EDDSA(name, bits, size, NAME)                                        \
    {name,                                                                   \
     bits,                                                                   \
     size,                                                                   \
     KARAT_EMPTY,                                                            \
     KARAT_##NAME##_KEY,                                                     \
     {0, KARAT_OPERATION_##NAME##_SIGN, 0, KARAT_OPERATION_##NAME##_VERIFY}, \
     NULL,                                                                   \
     0}
#define WEIERSTRASS(name, bits, curve, NAME)                                                           \
    {name,                                                                                             \
     bits,                                                                                             \
     (bits + 7) / 8,                                                                                   \
     KARAT_ECDH_KEY,                                                                                   \
     KARAT_ECDSA_KEY,                                                                                  \
     {KARAT_OPERATION_POINT_MUL, KARAT_OPERATION_ECDSA_SIGN, KARAT_OPERATION_ECDSA_SIGN_DETERMINISTIC, \
      KARAT_OPERATION_ECDSA_VERIFY},                                                                   \
     &curve,                                                                                           \
     KARAT_CURVE_NAME_##NAME}

const karat_scheme karat_schemes[] = {
    EXCHANGE("X25519", 255, KARAT_X25519_BYTES, X25519),
    EXCHANGE("X448", 448, KARAT_X448_BYTES, X448),
    EDDSA("Ed25519", 255, KARAT_ED25519_KEY_BYTES, ED25519),
    EDDSA("Ed448", 448, KARAT_ED448_KEY_BYTES, ED448),
    WEIERSTRASS("P-192", 192, karat_p192, P192),
    WEIERSTRASS("P-224", 224, karat_p224, P224),
    WEIERSTRASS("P-256", 256, karat_p256, P256),
    WEIERSTRASS("P-384", 384, karat_p384, P384),
    WEIERSTRASS("P-521", 521, karat_p521, P521),
    WEIERSTRASS("secp256k1", 256, karat_secp256k1, SECP256K1),
    WEIERSTRASS("brainpoolP256r1", 256, karat_brainpoolp256r1, BRAINPOOLP256R1),
    WEIERSTRASS("brainpoolP384r1", 384, karat_brainpoolp384r1, BRAINPOOLP384R1),
    WEIERSTRASS("brainpoolP512r1", 512, karat_brainpoolp512r1, BRAINPOOLP512R1),
    {NULL, 0, 0, KARAT_EMPTY, KARAT_EMPTY, {0}, NULL, 0},
};

bool karat_is_secret(const karat_scheme *scheme, const uint8_t *secret) {
    if (!scheme->curve) return true;
    /* Subtracts n, which borrows only if the secret is below it. */
    unsigned borrow = 0, set_bits = 0;
    for (size_t i = scheme->size; i--;) {
        borrow = ((unsigned)secret[i] - scheme->curve->n[i] - borrow) >> 8 & 1;
        set_bits |= secret[i];
    }
    return borrow & (set_bits + 0xff) >> 8;
}

void karat_clamp_secret(const karat_scheme *scheme, uint8_t *secret) {
    if (scheme->exchanging == KARAT_X25519_KEY) {
        secret[0] &= 0xf8;
        secret[31] = (uint8_t)((secret[31] & 0x7f) | 0x40);
    } else if (scheme->exchanging == KARAT_X448_KEY) {
        secret[0] &= 0xfc;
        secret[55] |= 0x80;
    }
}

bool karat_draw_secret(const karat_scheme *scheme, uint8_t *secret, bool (*fill)(void *, uint8_t *, size_t),
                       void *context) {
    for (int draws = 0; draws < MOST_DRAWS && fill(context, secret, scheme->size); draws++) {
        if (scheme->curve) secret[0] &= (uint8_t)(0xff >> (8 * scheme->size - scheme->bits));
        karat_clamp_secret(scheme, secret);
        if (karat_is_secret(scheme, secret)) return true;
    }
    karat_wipe(secret, scheme->size);
    return false;
}
