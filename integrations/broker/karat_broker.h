/* SPDX-License-Identifier: Apache-2.0 */

/* Whole operations on keys, as a cryptographic library wants them. The OpenSSL provider and the PSA driver share this.
 * It is not for applications, and may change in any release.
 *
 * Each call sees to the curve, leaves no secret in the working slot, and leaves the core ready for the next call,
 * whatever went wrong. Calls must not overlap. C99; no heap, no operating system, no global state. */

#ifndef KARAT_BROKER_H
#define KARAT_BROKER_H

#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The largest secret, shared secret, or half of a signature. */
#define KARAT_LONGEST_SECRET KARAT_WIDEST_INTEGER_BYTES
#define KARAT_MOST_SLOTS 8

typedef enum {
    KARAT_CAN_DERIVE,
    KARAT_CAN_SIGN,
    KARAT_CAN_SIGN_BY_RFC6979,
    KARAT_CAN_VERIFY,
    KARAT_ABILITIES
} karat_ability;

/* A curve, and the protocols on it. */
typedef struct {
    const char *name;
    uint16_t bits;
    uint8_t size;                        /* Of a secret, a shared secret, and half a signature. */
    karat_key_kind exchanging, signing;  /* The kinds of its keys, or KARAT_EMPTY. */
    uint8_t operations[KARAT_ABILITIES]; /* What the core needs for each ability, or 0. */
    const karat_curve *curve;            /* Null but for a Weierstrass curve. */
    uint8_t curve_name;
} karat_scheme;

static inline size_t karat_public_size(const karat_scheme *scheme) {
    return scheme->curve ? 1 + 2u * scheme->size : scheme->size;
}

/* Ends with a row whose name is null. */
extern const karat_scheme karat_schemes[];

/* A secret that the caller holds, or else a key in a slot. */
typedef struct {
    const karat_scheme *scheme;
    const uint8_t *secret; /* `scheme->size` bytes, or null. */
    unsigned slot;         /* From 1 on. */
    /* For a key in a slot, unless this is null: the call first spends a job to check that the slot still has the key of
     * this public half, and else gives KARAT_WRONG_KEY. That job also prepares a sideloaded EdDSA key. */
    const karat_public_key *expected;
} karat_key;

/* What is signed. */
typedef struct {
    karat_bytes data; /* For ECDSA the digest, and for EdDSA the message. */
    karat_bytes context;
    bool prehash;                /* Ed25519ph or Ed448ph. */
    karat_hash_function rfc6979; /* The hash of a deterministic ECDSA nonce, or 0. */
} karat_signed;

typedef struct {
    karat_core core;
    bool may_hold_secret;  /* The last call could not clear the working slot. Any later call tries again. */
    uint64_t operations__; /* Private. Read once, so that a failing bus cannot pass for a core that lacks something. */
    unsigned evicted__;
} karat_broker;

/* `core` is open, and is copied. */
void karat_broker_open(karat_broker *broker, const karat_core *core);

/* These four do not use the bus, and take a null scheme too. */
bool karat_broker_can(const karat_broker *broker, const karat_scheme *scheme, karat_ability ability);
bool karat_broker_can_give_public(const karat_broker *broker, const karat_scheme *scheme);
bool karat_broker_can_load(const karat_broker *broker, const karat_scheme *scheme, karat_key_kind kind);
bool karat_broker_can_generate(const karat_broker *broker, const karat_scheme *scheme, karat_key_kind kind);

/* A result is written only with KARAT_OK, or else is zeros. Points are those of SEC 1, uncompressed, and a signature
 * is r and s, or the bytes of RFC 8032. */
karat_status karat_broker_public(karat_broker *broker, karat_public_key *public_key, karat_key key);
karat_status karat_broker_derive(karat_broker *broker, uint8_t *shared, karat_key key, karat_bytes peer);
karat_status karat_broker_sign(karat_broker *broker, uint8_t *signature, karat_key key, const karat_signed *what);
karat_status karat_broker_verify(karat_broker *broker, const karat_scheme *scheme, karat_bytes public_key,
                                 karat_bytes signature, const karat_signed *what);

/* Replaces the key of `key.slot` by `key.secret` or, if that is null, by one that the core makes. */
karat_status karat_broker_store(karat_broker *broker, karat_public_key *public_key, karat_key key, karat_key_kind kind,
                                bool permits_rfc6979);

/* `scheme` becomes null for an empty slot, and for a key on a curve that karat_schemes lacks. */
karat_status karat_broker_describe(karat_broker *broker, unsigned slot, karat_key_info *info,
                                   const karat_scheme **scheme);
karat_status karat_broker_lock(karat_broker *broker, unsigned slot);
karat_status karat_broker_erase(karat_broker *broker, unsigned slot);

/* These need no core, and take the same time for every secret that they accept. */

/* Whether `scheme->size` bytes are a secret: on a Weierstrass curve, a number from 1 to n - 1. */
bool karat_is_secret(const karat_scheme *scheme, const uint8_t *secret);

/* Draws a secret for the caller to hold. `fill` gives random bytes, or false. */
bool karat_draw_secret(const karat_scheme *scheme, uint8_t *secret, bool (*fill)(void *, uint8_t *, size_t),
                       void *context);

/* Sets and clears the bits that RFC 7748 fixes in a secret. Does nothing in any other scheme. */
void karat_clamp_secret(const karat_scheme *scheme, uint8_t *secret);

#ifdef __cplusplus
}
#endif

#endif
