/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_internal.h"

#define HALF KARAT_ED448_KEY_BYTES
#define KEYGEN_JOBS KARAT_EITHER(KARAT_OPERATION_ED448_KEYGEN, KARAT_OPERATION_ED448_KEYGEN_BY_LADDER)
#define SIGNING_JOBS KARAT_EITHER(KARAT_OPERATION_ED448_SIGN, KARAT_OPERATION_ED448_SIGN_BY_LADDER)

static karat_status prepare(const karat_core *core, uint32_t operation, const karat_ed448_options *options) {
    const uint8_t *context = options ? options->context.data : NULL;
    size_t context_size = options ? options->context.size : 0;
    if (context_size > KARAT_ED448_LONGEST_CONTEXT) return KARAT_BAD_PARAMETER;
    karat_status status = karat__prepare(core, operation);
    status = karat__write_word(core, status, KARAT_OPERAND(3), (uint32_t)context_size);
    status = karat__write_word(core, status, KARAT_OPERAND(3) + 4, options && options->prehash);
    return karat__write_window(core, status, KARAT_OPERAND(4), context, context_size, context_size);
}

static karat_status finish_keygen(const karat_core *core, karat_status ran, uint8_t *public_key) {
    karat_status status = karat__finish(core, ran, KEYGEN_JOBS);
    return karat__read_result(core, status, KARAT_RESULT(0), public_key, KARAT_ED448_KEY_BYTES);
}

static karat_status finish_signing(const karat_core *core, karat_status ran, uint8_t *signature) {
    karat_status status = karat__finish(core, ran, SIGNING_JOBS);
    status = karat__read_result(core, status, KARAT_RESULT(0), signature, HALF);
    status = karat__read_result(core, status, KARAT_RESULT(1), signature + HALF, HALF);
    /* If reading S failed, R is already in the buffer. Given a failed status, this last call zeros it. */
    return status == KARAT_OK ? status : karat__read_result(core, status, KARAT_RESULT(0), signature, HALF);
}

static karat_status start_keygen(const karat_core *core, uint32_t operation, const uint8_t *secret,
                                 const uint8_t *share) {
    karat_status status = karat__prepare(core, operation);
    if (status == KARAT_OK) status = karat__set_key(core, KARAT_KEY_KIND_ED448, secret, share, KARAT_ED448_KEY_BYTES);
    return karat__start(core, status, operation, 0);
}

karat_status karat_ed448_keygen_start(const karat_core *core, const uint8_t secret[KARAT_ED448_KEY_BYTES],
                                      bool by_ladder) {
    uint32_t operation = by_ladder ? KARAT_OPERATION_ED448_KEYGEN_BY_LADDER : KARAT_OPERATION_ED448_KEYGEN;
    return start_keygen(core, operation, secret, NULL);
}

karat_status karat_ed448_keygen_start_shares(const karat_core *core, const uint8_t first[KARAT_ED448_KEY_BYTES],
                                             const uint8_t second[KARAT_ED448_KEY_BYTES]) {
    return start_keygen(core, KARAT_OPERATION_ED448_KEYGEN, first, second);
}

karat_status karat_ed448_keygen_finish(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES]) {
    return finish_keygen(core, KARAT_OK, public_key);
}

karat_status karat_ed448_keygen(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                const uint8_t secret[KARAT_ED448_KEY_BYTES]) {
    return finish_keygen(core, karat__wait_if_started(core, karat_ed448_keygen_start(core, secret, false)), public_key);
}

karat_status karat_ed448_sign_start(const karat_core *core, const karat_ed448_options *options) {
    bool by_ladder = options && options->by_ladder;
    uint32_t operation = by_ladder ? KARAT_OPERATION_ED448_SIGN_BY_LADDER : KARAT_OPERATION_ED448_SIGN;
    return karat__start(core, prepare(core, operation, options), operation, 0);
}

karat_status karat_ed448_sign_finish(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES]) {
    return finish_signing(core, KARAT_OK, signature);
}

karat_status karat_ed448_sign(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                              karat_message message, const karat_ed448_options *options) {
    karat_status status = karat_ed448_sign_start(core, options);
    return finish_signing(core, karat__stream(core, status, message), signature);
}

karat_status karat_ed448_verify_start(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                      const uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                      const karat_ed448_options *options) {
    karat_status status = prepare(core, KARAT_OPERATION_ED448_VERIFY, options);
    status = karat__write_window(core, status, KARAT_OPERAND(0), public_key, HALF, HALF);
    status = karat__write_window(core, status, KARAT_OPERAND(1), signature, HALF, HALF);
    status = karat__write_window(core, status, KARAT_OPERAND(2), signature + HALF, HALF, HALF);
    return karat__start(core, status, KARAT_OPERATION_ED448_VERIFY, 0);
}

karat_status karat_ed448_verify_finish(const karat_core *core) {
    return karat__finish(core, KARAT_OK, KARAT_OPERATION_ED448_VERIFY);
}

karat_status karat_ed448_verify(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                const uint8_t public_key[KARAT_ED448_KEY_BYTES], karat_message message,
                                const karat_ed448_options *options) {
    karat_status status = karat_ed448_verify_start(core, signature, public_key, options);
    return karat__finish(core, karat__stream(core, status, message), KARAT_OPERATION_ED448_VERIFY);
}
