/* SPDX-License-Identifier: Apache-2.0 */

/* The driver of every Karat core. C99; no heap, no operating system, no global state.
 *
 * Calls on one core must not overlap. Byte strings are in the order of their standard. */

#ifndef KARAT_H
#define KARAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KARAT_X448_BYTES 56
#define KARAT_ED448_KEY_BYTES 57
#define KARAT_ED448_SIGNATURE_BYTES 114
#define KARAT_ED448_LONGEST_CONTEXT 255
#define KARAT_X25519_BYTES 32
#define KARAT_ED25519_KEY_BYTES 32
#define KARAT_ED25519_SIGNATURE_BYTES 64
#define KARAT_ED25519_LONGEST_CONTEXT 255
#define KARAT_LONGEST_DIGEST 64
#define KARAT_CHUNK_BYTES 256
#define KARAT_WIDEST_INTEGER_BYTES 66
#define KARAT_LONGEST_POINT (1 + 2 * KARAT_WIDEST_INTEGER_BYTES)
#define KARAT_LONGEST_DER_SIGNATURE (3 + 2 * (3 + KARAT_WIDEST_INTEGER_BYTES))
#define KARAT_NAME_BYTES 16

typedef enum {
    KARAT_OK = 0,
    KARAT_ZERO = 1,        /* The result of X448 or X25519 is all zeros: refuse it as a shared secret. */
    KARAT_BUSY = 2,        /* A job is still running. */
    KARAT_TIMEOUT = 3,     /* The core stayed busy for poll_limit reads. karat_abort() ends the job. */
    KARAT_NOT_FOUND = 4,   /* No core of a version that this driver knows answers on the bus. */
    KARAT_UNSUPPORTED = 5, /* This core lacks the operation. */
    KARAT_NO_KEY = 6,      /* No whole key of the right kind is loaded. */
    KARAT_ABORTED = 7,     /* The job was aborted, or the core zeroized. */
    KARAT_NO_JOB = 8,      /* No job of this kind was started, or its finish has succeeded already. */
    KARAT_REFUSED = 9,     /* The core refused a write or did not get it: something else may be using the core. */
    KARAT_INVALID = 10,    /* The signature does not hold, or a point or scalar is out of range. */
    KARAT_BAD_PARAMETER = 11,   /* A context or chunk is too long, a result too short, or a curve or hash invalid. */
    KARAT_MESSAGE_CHANGED = 12, /* The message differed between its two readings; there is no signature. */
    KARAT_READ_FAILED = 13,     /* The message could not be read, and the job was aborted. */
    KARAT_INFINITY = 14,        /* The scalar is zero, and the multiple the point at infinity. */
    KARAT_NO_CURVE = 15,        /* No curve is loaded in that slot. */
    KARAT_NO_ENTROPY = 16,      /* The entropy input gave no word in time. */
    KARAT_STUCK_ENTROPY = 17,   /* The entropy input failed a health test. */
    KARAT_UNLUCKY_NONCE = 18,   /* r or s was zero, as happens only on tiny curves. Sign again. */
    KARAT_FAULT = 19,           /* A fault check failed. Load curves and keys, and enable the interrupt, again. */
    KARAT_WRONG_CORE = 20,      /* A core answers, but not the one that was asked for. */
    KARAT_WRONG_ANSWER = 21,    /* The self-test got a wrong answer: do not use this core. */
    KARAT_LOCKED = 22,          /* The key slot is locked, or a key holds the curve. */
    KARAT_NO_SLOT = 23,         /* The core has no such key slot. */
    KARAT_WRONG_KEY = 24,       /* The selected key is of another kind, or for another curve. */
    KARAT_NOT_PERMITTED = 25,   /* The selected key may not sign by RFC 6979, or with a given nonce. */
    KARAT_UNNAMED_CURVE = 26,   /* The curve is none of the named ones. */
    KARAT_BAD_PAIR = 27,        /* A new key failed the check of its pair, and was erased. */
    KARAT_WRONG_CURVE = 28      /* The slot has another curve than the one that was asked for. */
} karat_status;

/* Whole, aligned 32-bit accesses, in order. `offset` counts bytes from the core's base address. */
typedef struct {
    uint32_t (*read)(void *context, uint32_t offset);
    void (*write)(void *context, uint32_t offset, uint32_t value);
    void *context;
} karat_bus;

typedef struct {
    karat_bus bus;
    uint32_t poll_limit; /* Status reads before KARAT_TIMEOUT. May be changed after karat_open(). */
    uint32_t version;
    uint32_t capabilities;
    char name[KARAT_NAME_BYTES + 1];
    volatile uint8_t job__; /* Private: stands in for the JOB register of a core of version 1.0. */
    uint16_t key__;         /* Private: the key slot that karat_select_key() chose. */
} karat_core;

/* Identifies the core, and waits until it is idle. Aborts a job that was left waiting for its message, and voids the
 * verdict of a verification that was never finished. */
karat_status karat_open(karat_core *core, karat_bus bus);

/* As karat_open(), but only for a core of this name, such as "curve448". Writes nothing to any other core. */
karat_status karat_open_named(karat_core *core, karat_bus bus, const char *name);

/* Runs each of the core's operations on known answers, and offers it a forged signature. It begins with the
 * start-up test of the entropy input, unless that is tied low on a core that can do without. It works in key slot 0,
 * which must not be locked, and ends by clearing all but the other key slots. It leaves P-256 in `slot`, which a core
 * without curves ignores. */
karat_status karat_self_test(const karat_core *core, unsigned slot);

/* Zeros memory in a way that the compiler cannot optimise away. Use it on your own keys and shared secrets. */
void karat_wipe(void *memory, size_t size);

const char *karat_status_text(karat_status status);

/* Whether the core has an operation, which is one of KARAT_OPERATION_... in generated/karat_registers.h. */
bool karat_has_operation(const karat_core *core, uint32_t operation);

bool karat_is_busy(const karat_core *core);

/* KARAT_OK once the core is idle, or KARAT_TIMEOUT. */
karat_status karat_wait(const karat_core *core);

/* The number of cycles that the last job took. */
uint32_t karat_cycles(const karat_core *core);

/* The interrupt is raised when a job ends, until it is cleared or the job's result is read.
 * It is also raised while the core wants a chunk of a message. */
void karat_enable_interrupt(const karat_core *core, bool enable);
void karat_clear_interrupt(const karat_core *core);

/* Ends a running job and clears its working values. The keys stay, but for one that is being generated. */
karat_status karat_abort(const karat_core *core);

/* Ends a running job, and clears every key and all other data. Locked slots stay locked. */
karat_status karat_zeroize(const karat_core *core);

/* result = X448(scalar, u), waiting for the core. The key stays loaded, until karat_zeroize(). */
karat_status karat_x448(const karat_core *core, uint8_t result[KARAT_X448_BYTES],
                        const uint8_t scalar[KARAT_X448_BYTES], const uint8_t u[KARAT_X448_BYTES]);

/* karat_x448() in steps, none of which waits. One key serves any number of jobs.
 * `result` is zeros unless the status is KARAT_OK.
 *
 * Every finish in this header gives KARAT_OK only once, and only if the last start was of its own kind and succeeded.
 * Otherwise it gives KARAT_NO_JOB. After a start that gives KARAT_BUSY, the running job can still be finished, unless
 * both are verifications. */
karat_status karat_x448_set_key(const karat_core *core, const uint8_t scalar[KARAT_X448_BYTES]);
karat_status karat_x448_start(const karat_core *core, const uint8_t u[KARAT_X448_BYTES]);
karat_status karat_x448_finish(const karat_core *core, uint8_t result[KARAT_X448_BYTES]);

/* X25519, in the same forms. */
karat_status karat_x25519(const karat_core *core, uint8_t result[KARAT_X25519_BYTES],
                          const uint8_t scalar[KARAT_X25519_BYTES], const uint8_t u[KARAT_X25519_BYTES]);
karat_status karat_x25519_set_key(const karat_core *core, const uint8_t scalar[KARAT_X25519_BYTES]);
karat_status karat_x25519_start(const karat_core *core, const uint8_t u[KARAT_X25519_BYTES]);
karat_status karat_x25519_finish(const karat_core *core, uint8_t result[KARAT_X25519_BYTES]);

/* A message, which may be read twice from its start. `read` fills `buffer` with the `size` bytes at `offset`, or with
 * fewer where the message ends, and returns their number; or it returns -1. */
typedef struct {
    int (*read)(void *context, uint64_t offset, uint8_t *buffer, size_t size);
    void *context;
} karat_message;

typedef struct {
    const uint8_t *data;
    size_t size;
} karat_bytes;

/* A message in memory. `bytes` must outlive it. */
karat_message karat_message_from_bytes(karat_bytes *bytes);

/* Options that are all zeros, or a null pointer in their place, mean plain Ed448 without a context. */
typedef struct {
    karat_bytes context;
    bool prehash;   /* Ed448ph. The core does that hashing too. */
    bool by_ladder; /* Signs by the published method, which is slower; for comparison. */
} karat_ed448_options;

/* Loads a secret and derives its public key. The key then signs any number of messages, until another is loaded. */
karat_status karat_ed448_keygen(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                const uint8_t secret[KARAT_ED448_KEY_BYTES]);

/* The same for a key that is in its slot already, such as a sideloaded one. */
karat_status karat_ed448_prepare(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES]);

/* `signature` is zeros unless the status is KARAT_OK. */
karat_status karat_ed448_sign(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                              karat_message message, const karat_ed448_options *options);

/* As karat_ed448_sign(), but the nonce also takes entropy, so each signature is another. All verify as usual. */
karat_status karat_ed448_sign_hedged(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                     karat_message message, const karat_ed448_options *options);

/* KARAT_OK only if the signature holds. Leaves a loaded key as it is. */
karat_status karat_ed448_verify(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                const uint8_t public_key[KARAT_ED448_KEY_BYTES], karat_message message,
                                const karat_ed448_options *options);

/* The Ed448 functions in steps, none of which waits. After a start, give a chunk whenever the core wants one. A chunk
 * of fewer than KARAT_CHUNK_BYTES, even an empty one, ends the message; if the core then wants more, begin the message
 * again. To give up on a message, call karat_abort(). */
karat_status karat_ed448_keygen_start(const karat_core *core, const uint8_t secret[KARAT_ED448_KEY_BYTES],
                                      bool by_ladder);
karat_status karat_ed448_keygen_finish(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES]);
karat_status karat_ed448_sign_start(const karat_core *core, const karat_ed448_options *options);
karat_status karat_ed448_sign_hedged_start(const karat_core *core, const karat_ed448_options *options);
karat_status karat_ed448_sign_finish(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES]);
karat_status karat_ed448_verify_start(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                      const uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                      const karat_ed448_options *options);
karat_status karat_ed448_verify_finish(const karat_core *core);
bool karat_wants_message(const karat_core *core);
karat_status karat_give_chunk(const karat_core *core, const uint8_t *chunk, size_t size);

/* Options that are all zeros, or a null pointer in their place, mean plain Ed25519. A context makes it Ed25519ctx. */
typedef struct {
    karat_bytes context;
    bool prehash; /* Ed25519ph, with a context or without. The core does that hashing too. */
} karat_ed25519_options;

/* Ed25519, in the same forms as Ed448. */
karat_status karat_ed25519_keygen(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES],
                                  const uint8_t secret[KARAT_ED25519_KEY_BYTES]);
karat_status karat_ed25519_prepare(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES]);
karat_status karat_ed25519_sign(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                karat_message message, const karat_ed25519_options *options);
karat_status karat_ed25519_sign_hedged(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                       karat_message message, const karat_ed25519_options *options);
karat_status karat_ed25519_verify(const karat_core *core, const uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                  const uint8_t public_key[KARAT_ED25519_KEY_BYTES], karat_message message,
                                  const karat_ed25519_options *options);
karat_status karat_ed25519_keygen_start(const karat_core *core, const uint8_t secret[KARAT_ED25519_KEY_BYTES]);
karat_status karat_ed25519_keygen_finish(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES]);
karat_status karat_ed25519_sign_start(const karat_core *core, const karat_ed25519_options *options);
karat_status karat_ed25519_sign_hedged_start(const karat_core *core, const karat_ed25519_options *options);
karat_status karat_ed25519_sign_finish(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES]);
karat_status karat_ed25519_verify_start(const karat_core *core, const uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                        const uint8_t public_key[KARAT_ED25519_KEY_BYTES],
                                        const karat_ed25519_options *options);
karat_status karat_ed25519_verify_finish(const karat_core *core);

/* Each value is the number of bytes of that hash's digest. */
typedef enum { KARAT_SHA256 = 32, KARAT_SHA384 = 48, KARAT_SHA512 = 64 } karat_hash_function;

/* `digest` has room for `hash` bytes, and is zeros unless the status is KARAT_OK. Leaves a loaded key as it is. */
karat_status karat_hash(const karat_core *core, uint8_t *digest, karat_hash_function hash, karat_message message);

/* karat_hash() in steps, with chunks between them as for Ed448. Both must name the same hash. */
karat_status karat_hash_start(const karat_core *core, karat_hash_function hash);
karat_status karat_hash_finish(const karat_core *core, uint8_t *digest, karat_hash_function hash);

/* y^2 = x^3 + a x + b modulo p, where (gx, gy) has the order n. All six are big-endian, of `size` bytes. */
typedef struct {
    size_t size;
    const uint8_t *p, *a, *b, *n, *gx, *gy;
    bool cofactor_is_one;
} karat_curve;

extern const karat_curve karat_p192, karat_p224, karat_p256, karat_p384, karat_p521, karat_secp256k1, karat_sm2;
extern const karat_curve karat_brainpoolp256r1, karat_brainpoolp384r1, karat_brainpoolp512r1;

/* Room for x and y, or r and s: big-endian, of `size` bytes each. Zeros unless the status is KARAT_OK. */
typedef struct {
    uint8_t *first, *second;
    size_t size;
} karat_pair;

/* Loads a curve in slot 0 to 3, until reset. If a set_key function gave key slot 0 a key for that curve slot, the key
 * is erased. If another key holds the slot, this gives KARAT_LOCKED unless the slot has the same curve already.
 * Checks only sizes and ranges. The caller must make sure that p and n are prime and that the generator is right. */
karat_status karat_load_curve(const karat_core *core, unsigned slot, const karat_curve *curve);

/* Reads a curve back. KARAT_OK only if the slot has exactly what karat_load_curve() would write. */
karat_status karat_check_curve(const karat_core *core, unsigned slot, const karat_curve *curve);

/* Has the core build a table for a loaded curve, unless it has one. ECDSA then signs on that curve in about half the
 * time, until the slot is loaded again. Building takes as long as two or three signatures without the table.
 * KARAT_UNSUPPORTED on a core that keeps no such tables, which signs rightly all the same. */
karat_status karat_build_comb(const karat_core *core, unsigned slot);

/* A key serves only its slot and its purpose, for any number of jobs. Integers are big-endian, of any length.
 * These trust the curve that is in the slot. If other software may have changed it, use karat_key_load(). */
karat_status karat_ecdh_set_key(const karat_core *core, unsigned slot, karat_bytes scalar);
karat_status karat_ecdsa_set_key(const karat_core *core, unsigned slot, karat_bytes secret);

/* Multiplies a point, which the core validates, by the ECDH key. The shared secret is the result's x. */
karat_status karat_point_mul(const karat_core *core, karat_pair result, unsigned slot, karat_bytes x, karat_bytes y);

/* The core derives the nonce from its entropy input, the key and the digest. The digest may have any length. */
karat_status karat_ecdsa_sign(const karat_core *core, karat_pair signature, unsigned slot, karat_bytes digest);

/* Signs with a given nonce, for known-answer tests. Works only in key slot 0, and leaves no valid key there. */
karat_status karat_ecdsa_sign_with_nonce(const karat_core *core, karat_pair signature, unsigned slot,
                                         karat_bytes digest, karat_bytes secret, karat_bytes nonce);

/* KARAT_OK only if the signature (r, s) holds under the public key (x, y). */
karat_status karat_ecdsa_verify(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y, karat_bytes r,
                                karat_bytes s, karat_bytes digest);

/* Multiplication and ECDSA in steps, none of which waits. karat_pair_finish() ends a multiplication or a signature. */
karat_status karat_point_mul_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y);
karat_status karat_ecdsa_sign_start(const karat_core *core, unsigned slot, karat_bytes digest);
karat_status karat_pair_finish(const karat_core *core, karat_pair result);
karat_status karat_ecdsa_verify_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                      karat_bytes r, karat_bytes s, karat_bytes digest);
karat_status karat_ecdsa_verify_finish(const karat_core *core);

/* ECDSA on a message, which the core hashes and reads once. These need a core that has the hash. */
karat_status karat_ecdsa_sign_message(const karat_core *core, karat_pair signature, unsigned slot,
                                      karat_hash_function hash, karat_message message);
karat_status karat_ecdsa_sign_message_with_nonce(const karat_core *core, karat_pair signature, unsigned slot,
                                                 karat_hash_function hash, karat_message message, karat_bytes secret,
                                                 karat_bytes nonce);
karat_status karat_ecdsa_verify_message(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                        karat_bytes r, karat_bytes s, karat_hash_function hash, karat_message message);

/* Signs a digest or a message with the nonce of RFC 6979, which follows from the key and the digest by HMAC with
 * `hash`. The key passes through that hash whole, even in a protected core. */
karat_status karat_ecdsa_sign_deterministic(const karat_core *core, karat_pair signature, unsigned slot,
                                            karat_hash_function hash, karat_bytes digest);
karat_status karat_ecdsa_sign_message_deterministic(const karat_core *core, karat_pair signature, unsigned slot,
                                                    karat_hash_function hash, karat_message message);

/* The starts of those. Give a message in chunks as for Ed448, and end with karat_pair_finish() or
 * karat_ecdsa_verify_finish(). */
karat_status karat_ecdsa_sign_message_start(const karat_core *core, unsigned slot, karat_hash_function hash);
karat_status karat_ecdsa_sign_deterministic_start(const karat_core *core, unsigned slot, karat_hash_function hash,
                                                  karat_bytes digest);
karat_status karat_ecdsa_sign_message_deterministic_start(const karat_core *core, unsigned slot,
                                                          karat_hash_function hash);
karat_status karat_ecdsa_verify_message_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                              karat_bytes r, karat_bytes s, karat_hash_function hash);

/* A protected core can take a key as two shares whose XOR is the key, so that no wire ever carries the key itself.
 * Each of these replaces the function of the same name without "_shares". A plain core gives KARAT_UNSUPPORTED. */
karat_status karat_x448_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X448_BYTES],
                                       const uint8_t second[KARAT_X448_BYTES]);
karat_status karat_ed448_keygen_start_shares(const karat_core *core, const uint8_t first[KARAT_ED448_KEY_BYTES],
                                             const uint8_t second[KARAT_ED448_KEY_BYTES]);
karat_status karat_x25519_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X25519_BYTES],
                                         const uint8_t second[KARAT_X25519_BYTES]);
karat_status karat_ed25519_keygen_start_shares(const karat_core *core, const uint8_t first[KARAT_ED25519_KEY_BYTES],
                                               const uint8_t second[KARAT_ED25519_KEY_BYTES]);
karat_status karat_ecdh_set_key_shares(const karat_core *core, unsigned slot, karat_bytes first, karat_bytes second);
karat_status karat_ecdsa_set_key_shares(const karat_core *core, unsigned slot, karat_bytes first, karat_bytes second);

/* The key store. A handle works on one key slot, which is 0 after karat_open(). Every function in this header that
 * loads, uses or erases "the key" means the key of that slot. */

/* Makes `handle` a handle for the same core, which works on this key slot. It may be `core` itself.
 * After KARAT_NO_SLOT, it starts no job. */
karat_status karat_select_key(karat_core *handle, const karat_core *core, unsigned key_slot);

/* How many key slots the core has. With sideload pins, the highest is theirs. */
unsigned karat_key_slots(const karat_core *core);

typedef enum {
    KARAT_EMPTY = 0,
    KARAT_X448_KEY = 1,
    KARAT_ED448_KEY = 2,
    KARAT_ECDH_KEY = 3,
    KARAT_ECDSA_KEY = 4,
    KARAT_X25519_KEY = 6,
    KARAT_ED25519_KEY = 7
} karat_key_kind;

/* What a key is for. The members after `kind` count only for ECDH and ECDSA. */
typedef struct {
    karat_key_kind kind;
    const karat_curve *curve; /* It is loaded into `curve_slot`, unless it is read back from there. */
    unsigned curve_slot;
    bool deterministic; /* Permits RFC 6979, which sends the key whole through a hash that is not masked. */
} karat_key_purpose;

/* The bytes of RFC 7748 or RFC 8032, or an uncompressed point of SEC 1. `size` is 0 unless the status is KARAT_OK. */
typedef struct {
    size_t size;
    uint8_t bytes[KARAT_LONGEST_POINT];
} karat_public_key;

/* Replaces the key by one that the core makes, and that never leaves it. A curve must be a named one. If this fails
 * once the core has begun, the slot is empty. An EdDSA key is ready to sign. */
karat_status karat_key_generate(const karat_core *core, karat_public_key *public_key, const karat_key_purpose *purpose);

/* Replaces the key by `secret`: the bytes of its RFC, or a big-endian integer. If the core then finds that out of
 * range, the slot is empty. A key on any but a named curve holds its curve slot, except in key slot 0: erase it before
 * you give that curve slot another curve, even for the key that replaces it. */
karat_status karat_key_load(const karat_core *core, karat_public_key *public_key, const karat_key_purpose *purpose,
                            karat_bytes secret);
karat_status karat_key_load_shares(const karat_core *core, karat_public_key *public_key,
                                   const karat_key_purpose *purpose, karat_bytes first, karat_bytes second);

/* Computes the key's public half, and makes an EdDSA key ready to sign. The key's curve must be in some curve slot. */
karat_status karat_key_public(const karat_core *core, karat_public_key *public_key);

/* Until reset, the key can be used, but neither replaced nor erased alone, and its curve stays in its slot. */
karat_status karat_key_lock(const karat_core *core);

/* Clears the key, and all data in the core but the other keys. */
karat_status karat_key_erase(const karat_core *core);

typedef enum { KARAT_FROM_HOST = 0, KARAT_GENERATED = 1, KARAT_SIDELOADED = 2 } karat_key_origin;

typedef struct {
    karat_key_kind kind;
    karat_key_origin origin;
    bool is_locked, deterministic;
    unsigned curve_name; /* Its code in the register reference, or 0 for a key that goes by its curve slot. */
    int curve_slot;      /* One that the key can be used on, or -1. */
} karat_key_info;

/* Works at any time, and runs no job. */
karat_status karat_key_describe(const karat_core *core, karat_key_info *info);

/* Has the core compare a loaded curve with the named ones, which generated and sideloaded keys need. The functions
 * above and karat_load_curve() do this where it is needed. */
karat_status karat_identify_curve(const karat_core *core, unsigned slot);

/* Encodings. These need no core, and are for public values only: their time depends on the data. */

/* Writes a point by SEC 1, and returns its length. `point` has room for KARAT_LONGEST_POINT bytes. Returns 0 if a
 * coordinate is not below p. */
size_t karat_point_encode(uint8_t *point, const karat_curve *curve, karat_bytes x, karat_bytes y, bool compressed);

/* Reads a compressed or uncompressed point. KARAT_INVALID unless it is well formed, and on the curve. */
karat_status karat_point_decode(karat_pair coordinates, const karat_curve *curve, karat_bytes point);

/* Writes r and s in DER, and returns the length. `der` has room for KARAT_LONGEST_DER_SIGNATURE bytes. Returns 0 if
 * either is too long for any curve. */
size_t karat_signature_encode(uint8_t *der, karat_bytes r, karat_bytes s);

/* Reads a signature. KARAT_INVALID unless it is strict DER, with nothing after it, and r and s fit their room. */
karat_status karat_signature_decode(karat_pair signature, karat_bytes der);

#ifdef __cplusplus
}
#endif

#endif
