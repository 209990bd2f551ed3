/* SPDX-License-Identifier: Apache-2.0 */

/* Point multiplication and ECDSA. */

#include "karat_internal.h"

/* A nonce gives r = 0 or s = 0 at most half the time, unless the curve is so small that a key cannot sign at all. */
#define SIGNING_ATTEMPTS 64

#define PAIR_JOBS KARAT_EITHER(KARAT_OPERATION_ECDSA_SIGN, KARAT_OPERATION_POINT_MUL)

static karat_status prepare(const karat_core *core, uint32_t operation, unsigned slot) {
    return karat__on_curve(core, karat__prepare(core, operation), slot);
}

bool karat__fits(const karat_core *core, karat_bytes value) {
    uint8_t beyond = 0;
    for (size_t i = karat__key_bytes(core); i < value.size; i++) beyond |= value.data[value.size - 1 - i];
    return !beyond;
}

/* Writes a big-endian integer, or gives KARAT_INVALID if it does not fit the window. */
static karat_status put_integer(const karat_core *core, karat_status status, uint32_t window, karat_bytes value) {
    if (status != KARAT_OK) return status;
    if (!karat__fits(core, value)) return KARAT_INVALID;
    size_t size = karat__key_bytes(core);
    for (size_t first = 0; first < size; first += 4) {
        uint32_t word = 0;
        for (size_t i = first; i < first + 4 && i < value.size; i++) {
            word |= (uint32_t)value.data[value.size - 1 - i] << 8 * (i - first);
        }
        status = karat__write_word(core, status, window + (uint32_t)first, word);
        karat_wipe(&word, sizeof word);
    }
    return status;
}

/* Bytes beyond the window are dropped: ECDSA uses only as many bits as n has, and n fits the window. */
karat_status karat__put_digest(const karat_core *core, karat_status status, karat_bytes digest) {
    if (digest.size > karat__key_bytes(core)) digest.size = karat__key_bytes(core);
    status = put_integer(core, status, KARAT_OPERAND(4), digest);
    return karat__write_word(core, status, KARAT_OPERAND(5), (uint32_t)digest.size);
}

static karat_status put_point(const karat_core *core, karat_status status, karat_bytes x, karat_bytes y) {
    return put_integer(core, put_integer(core, status, KARAT_OPERAND(0), x), KARAT_OPERAND(1), y);
}

karat_status karat__put_signed(const karat_core *core, karat_status status, karat_bytes x, karat_bytes y, karat_bytes r,
                               karat_bytes s) {
    status = put_integer(core, put_point(core, status, x, y), KARAT_OPERAND(2), r);
    return put_integer(core, status, KARAT_OPERAND(3), s);
}

karat_status karat__set_integer_key(const karat_core *core, uint32_t setup, karat_bytes key, const karat_bytes *share) {
    karat_status status = put_integer(core, karat__begin_key(core, setup, share != NULL), KARAT_KEY, key);
    if (share) status = put_integer(core, status, KARAT_KEY_SHARE, *share);
    karat__wipe_stack();
    /* A key that was only begun would still hold its curve. */
    if (status == KARAT_INVALID) karat__begin_key(core, KARAT_KEY_KIND_NONE, false);
    return status == KARAT_OK ? karat__refusal(core) : status;
}

static karat_status set_key(const karat_core *core, unsigned slot, uint32_t kind, karat_bytes key,
                            const karat_bytes *share) {
    karat_status status = karat__on_curve(core, karat__prepare_key(core, kind), slot);
    if (status != KARAT_OK) return status;
    return karat__set_integer_key(core, kind | slot << KARAT_KEY_SETUP_CURVE_SHIFT, key, share);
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
    /* The result may be a shared secret, so clear this copy. */
    karat_wipe(little_endian, held);
    return status;
}

/* Reads both results before it takes the outcome, so that a finish with too little room can be repeated with more. */
karat_status karat__get_pair(const karat_core *core, karat_status outcome, karat_pair result) {
    karat_status status = get_integer(core, outcome, KARAT_RESULT(0), result.first, result.size);
    status = karat__take(core, get_integer(core, status, KARAT_RESULT(1), result.second, result.size));
    if (status != KARAT_OK) {
        karat_wipe(result.first, result.size);
        karat_wipe(result.second, result.size);
    }
    return status;
}

static karat_status pair_outcome(const karat_core *core, karat_status ran) {
    return ran == KARAT_OK ? karat__outcome(core, PAIR_JOBS) : ran;
}

karat_status karat__finish_pair(const karat_core *core, karat_status ran, karat_pair result) {
    return karat__get_pair(core, pair_outcome(core, ran), result);
}

karat_status karat__finish_with_retries(const karat_core *core, karat_status ran, karat_pair signature, unsigned slot) {
    const uint32_t operation = KARAT_OPERATION_ECDSA_SIGN;
    karat_status status = pair_outcome(core, ran);
    for (int attempt = 1; attempt < SIGNING_ATTEMPTS && status == KARAT_UNLUCKY_NONCE; attempt++) {
        status = karat__start(core, prepare(core, operation, slot), operation, slot);
        status = pair_outcome(core, karat__wait_if_started(core, status));
    }
    return karat__get_pair(core, status, signature);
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
    karat_status status = put_point(core, prepare(core, KARAT_OPERATION_POINT_MUL, slot), x, y);
    return karat__start(core, status, KARAT_OPERATION_POINT_MUL, slot);
}

karat_status karat_ecdsa_sign_start(const karat_core *core, unsigned slot, karat_bytes digest) {
    karat_status status = karat__put_digest(core, prepare(core, KARAT_OPERATION_ECDSA_SIGN, slot), digest);
    return karat__start(core, status, KARAT_OPERATION_ECDSA_SIGN, slot);
}

karat_status karat_ecdsa_verify_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                      karat_bytes r, karat_bytes s, karat_bytes digest) {
    karat_status status = karat__put_signed(core, prepare(core, KARAT_OPERATION_ECDSA_VERIFY, slot), x, y, r, s);
    return karat__start(core, karat__put_digest(core, status, digest), KARAT_OPERATION_ECDSA_VERIFY, slot);
}

karat_status karat_pair_finish(const karat_core *core, karat_pair result) {
    return karat__finish_pair(core, KARAT_OK, result);
}

/* Since version 1.3, a protected core releases the r that it recomputed for a signature that holds. Comparing it with
 * the signature's own keeps the verdict from resting on the few bits of the outcome, which also cross the bus. */
karat_status karat__finish_verification(const karat_core *core, karat_status ran) {
    karat_status status = karat__finish(core, ran, KARAT_OPERATION_ECDSA_VERIFY);
    bool is_protected = core->capabilities & KARAT_CAPABILITIES_PROTECTED_MASK;
    if (status != KARAT_OK || !is_protected || KARAT_FIELD(core->version, VERSION_MINOR) < 3) return status;
    uint32_t differences = 0, set_bits = 0;
    for (uint32_t first = 0; first < karat__key_bytes(core); first += 4) {
        uint32_t word = karat__get(core, KARAT_RESULT(0) + first);
        differences |= word ^ karat__get(core, KARAT_OPERAND(2) + first);
        set_bits |= word;
    }
    status = karat__refusal(core);
    /* No valid r is zero, but a dead bus reads so. */
    return status == KARAT_OK && (differences || !set_bits) ? KARAT_INVALID : status;
}

karat_status karat_ecdsa_verify_finish(const karat_core *core) {
    return karat__finish_verification(core, KARAT_OK);
}

karat_status karat_point_mul(const karat_core *core, karat_pair result, unsigned slot, karat_bytes x, karat_bytes y) {
    return karat__finish_pair(core, karat__wait_if_started(core, karat_point_mul_start(core, slot, x, y)), result);
}

karat_status karat_ecdsa_sign(const karat_core *core, karat_pair signature, unsigned slot, karat_bytes digest) {
    karat_status ran = karat__wait_if_started(core, karat_ecdsa_sign_start(core, slot, digest));
    return karat__finish_with_retries(core, ran, signature, slot);
}

karat_status karat__put_secrets(const karat_core *core, unsigned slot, karat_bytes secret, karat_bytes nonce,
                                bool *has_secrets) {
    *has_secrets = false;
    if (karat__key_slot(core)) return core->key__ == KARAT_MISSING_SLOT ? KARAT_NO_SLOT : KARAT_NOT_PERMITTED;
    karat_status status = set_key(core, slot, KARAT_KEY_KIND_ECDSA_ONCE, secret, NULL);
    *has_secrets = status == KARAT_OK;
    status = put_integer(core, status, KARAT_NONCE, nonce);
    karat__wipe_stack();
    return status;
}

karat_status karat__forget_secrets(const karat_core *core, karat_status status, bool has_secrets) {
    /* A job voids the key as it starts. If none started, the core still holds the key and the nonce, either of which
     * reveals the other, so clear them. */
    if ((has_secrets || status == KARAT_REFUSED) && KARAT_FIELD(karat__get(core, KARAT_KEY_SETUP), KEY_SETUP_KIND)) {
        if (!karat__key_slot(core) && karat__clear_first_slot(core) == KARAT_FAULT) return KARAT_FAULT;
    }
    return status;
}

karat_status karat_ecdsa_sign_with_nonce(const karat_core *core, karat_pair signature, unsigned slot,
                                         karat_bytes digest, karat_bytes secret, karat_bytes nonce) {
    bool has_secrets;
    karat_status status = karat__put_digest(core, karat__put_secrets(core, slot, secret, nonce, &has_secrets), digest);
    status = karat__wait_if_started(core, karat__start(core, status, KARAT_OPERATION_ECDSA_SIGN_WITH_NONCE, slot));
    return karat__forget_secrets(core, karat__finish_pair(core, status, signature), has_secrets);
}

karat_status karat_ecdsa_verify(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y, karat_bytes r,
                                karat_bytes s, karat_bytes digest) {
    karat_status started = karat_ecdsa_verify_start(core, slot, x, y, r, s, digest);
    return karat__finish_verification(core, karat__wait_if_started(core, started));
}
