/* SPDX-License-Identifier: Apache-2.0 */

/* Point multiplication and ECDSA. */

#include "karat_internal.h"

/* A nonce is unlucky at most half the time, unless the curve is so small that a key cannot sign at all. */
#define SIGNING_ATTEMPTS 64

/* Writes a big-endian integer. False if it does not fit the window, whatever was written. */
static bool put_integer(const karat_core *core, uint32_t window, karat_bytes value) {
    size_t size = karat__key_bytes(core);
    uint8_t beyond = 0;
    for (size_t i = size; i < value.size; i++) beyond |= value.data[value.size - 1 - i];
    if (beyond) return false;
    for (size_t first = 0; first < size; first += 4) {
        uint32_t word = 0;
        for (size_t i = first; i < first + 4 && i < value.size; i++) {
            word |= (uint32_t)value.data[value.size - 1 - i] << 8 * (i - first);
        }
        karat__put(core, window + (uint32_t)first, word);
        karat_wipe(&word, sizeof word);
    }
    return true;
}

/* No n is longer than the window, so the bytes beyond it would be cut anyway. */
static void put_digest(const karat_core *core, karat_bytes digest) {
    if (digest.size > karat__key_bytes(core)) digest.size = karat__key_bytes(core);
    put_integer(core, KARAT_OPERAND(4), digest);
    karat__put(core, KARAT_OPERAND(5), (uint32_t)digest.size);
}

static karat_status start(const karat_core *core, uint32_t operation, unsigned slot) {
    return karat__start(core, operation | slot << KARAT_COMMAND_CURVE_SHIFT);
}

static karat_status set_key(const karat_core *core, unsigned slot, uint32_t kind, karat_bytes key,
                            const karat_bytes *share) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status == KARAT_OK) status = karat__begin_key(core, kind | slot << KARAT_KEY_SETUP_CURVE_SHIFT, share != NULL);
    if (status != KARAT_OK) return status;
    bool fits = put_integer(core, KARAT_KEY, key) && (!share || put_integer(core, KARAT_KEY_SHARE, *share));
    karat__wipe_stack();
    return fits ? karat__refusal(core) : KARAT_INVALID;
}

static karat_status get_integer(const karat_core *core, karat_status status, uint32_t window, uint8_t *bytes,
                                size_t size) {
    uint8_t little_endian[KARAT_WIDEST_INTEGER_BYTES];
    size_t held = status == KARAT_OK ? karat__key_bytes(core) : 0;
    if (held > sizeof little_endian) return get_integer(core, KARAT_UNSUPPORTED, window, bytes, size);
    status = karat__read_result(core, status, window, little_endian, held);
    for (size_t i = size; i < held; i++) {
        if (little_endian[i]) status = KARAT_BAD_PARAMETER;
    }
    for (size_t i = 0; i < size; i++) bytes[size - 1 - i] = status == KARAT_OK && i < held ? little_endian[i] : 0;
    /* It may be a shared secret. */
    karat_wipe(little_endian, held);
    return status;
}

static karat_status get_pair(const karat_core *core, karat_status status, karat_pair result) {
    status = get_integer(core, status, KARAT_RESULT(0), result.first, result.size);
    status = get_integer(core, status, KARAT_RESULT(1), result.second, result.size);
    /* If only the second failed, this clears the first. */
    return status == KARAT_OK ? status : get_integer(core, status, KARAT_RESULT(0), result.first, result.size);
}

karat_status karat_ecdh_set_key(const karat_core *core, unsigned slot, karat_bytes scalar) {
    return set_key(core, slot, KARAT_KEY_KIND_ECDH, scalar, NULL);
}

karat_status karat_ecdh_set_key_shares(const karat_core *core, unsigned slot, karat_bytes first, karat_bytes second) {
    return set_key(core, slot, KARAT_KEY_KIND_ECDH, first, &second);
}

karat_status karat_ecdsa_set_key(const karat_core *core, unsigned slot, karat_bytes secret) {
    return set_key(core, slot, KARAT_KEY_KIND_ECDSA, secret, NULL);
}

karat_status karat_ecdsa_set_key_shares(const karat_core *core, unsigned slot, karat_bytes first, karat_bytes second) {
    return set_key(core, slot, KARAT_KEY_KIND_ECDSA, first, &second);
}

karat_status karat_point_mul_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;
    if (!put_integer(core, KARAT_OPERAND(0), x) || !put_integer(core, KARAT_OPERAND(1), y)) return KARAT_INVALID;
    return start(core, KARAT_OPERATION_POINT_MUL, slot);
}

karat_status karat_ecdsa_sign_start(const karat_core *core, unsigned slot, karat_bytes digest) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;
    put_digest(core, digest);
    return start(core, KARAT_OPERATION_ECDSA_SIGN, slot);
}

karat_status karat_ecdsa_verify_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                      karat_bytes r, karat_bytes s, karat_bytes digest) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;
    if (!put_integer(core, KARAT_OPERAND(0), x) || !put_integer(core, KARAT_OPERAND(1), y) ||
        !put_integer(core, KARAT_OPERAND(2), r) || !put_integer(core, KARAT_OPERAND(3), s)) {
        return KARAT_INVALID;
    }
    put_digest(core, digest);
    return start(core, KARAT_OPERATION_ECDSA_VERIFY, slot);
}

karat_status karat_pair_finish(const karat_core *core, karat_pair result) {
    return get_pair(core, karat__outcome(core), result);
}

karat_status karat_ecdsa_verify_finish(const karat_core *core) {
    return karat__outcome(core);
}

karat_status karat_point_mul(const karat_core *core, karat_pair result, unsigned slot, karat_bytes x, karat_bytes y) {
    return get_pair(core, karat__outcome_of(core, karat_point_mul_start(core, slot, x, y)), result);
}

karat_status karat_ecdsa_sign(const karat_core *core, karat_pair signature, unsigned slot, karat_bytes digest) {
    karat_status status = KARAT_UNLUCKY_NONCE;
    for (int attempt = 0; attempt < SIGNING_ATTEMPTS && status == KARAT_UNLUCKY_NONCE; attempt++) {
        status = karat__outcome_of(core, karat_ecdsa_sign_start(core, slot, digest));
    }
    return get_pair(core, status, signature);
}

karat_status karat_ecdsa_sign_with_nonce(const karat_core *core, karat_pair signature, unsigned slot,
                                         karat_bytes digest, karat_bytes secret, karat_bytes nonce) {
    karat_status status = set_key(core, slot, KARAT_KEY_KIND_ECDSA_ONCE, secret, NULL);
    if (status == KARAT_BUSY || status == KARAT_UNSUPPORTED) return get_pair(core, status, signature);
    if (status == KARAT_OK && !put_integer(core, KARAT_NONCE, nonce)) status = KARAT_INVALID;
    karat__wipe_stack();
    if (status == KARAT_OK) {
        put_digest(core, digest);
        status = start(core, KARAT_OPERATION_ECDSA_SIGN_WITH_NONCE, slot);
    }
    status = get_pair(core, karat__outcome_of(core, status), signature);
    /* If the job never started, someone else could still give this key a nonce. */
    if (karat__get(core, KARAT_STATUS) & KARAT_STATUS_KEY_VALID_MASK) karat_zeroize(core);
    return status;
}

karat_status karat_ecdsa_verify(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y, karat_bytes r,
                                karat_bytes s, karat_bytes digest) {
    return karat__outcome_of(core, karat_ecdsa_verify_start(core, slot, x, y, r, s, digest));
}
