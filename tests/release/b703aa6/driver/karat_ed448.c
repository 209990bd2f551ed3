/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_internal.h"

#define HALF KARAT_ED448_KEY_BYTES

static karat_status prepare(const karat_core *core, uint32_t operation, const karat_ed448_options *options) {
    size_t context_size = options ? options->context.size : 0;
    if (context_size > KARAT_ED448_LONGEST_CONTEXT) return KARAT_BAD_PARAMETER;
    karat_status status = karat__prepare(core, operation);
    if (status != KARAT_OK) return status;
    karat__put(core, KARAT_OPERAND(3), (uint32_t)context_size);
    karat__put(core, KARAT_OPERAND(3) + 4, options && options->prehash);
    if (options) karat__write_window(core, KARAT_OPERAND(4), options->context.data, context_size, context_size);
    return KARAT_OK;
}

static karat_status read_signature(const karat_core *core, karat_status status, uint8_t *signature) {
    status = karat__read_result(core, status, KARAT_RESULT(0), signature, HALF);
    status = karat__read_result(core, status, KARAT_RESULT(1), signature + HALF, HALF);
    /* If only S failed, this clears R. */
    return status == KARAT_OK ? status : karat__read_result(core, status, KARAT_RESULT(0), signature, HALF);
}

static karat_status start_keygen(const karat_core *core, uint32_t operation, const uint8_t *secret,
                                 const uint8_t *share) {
    karat_status status = karat__prepare(core, operation);
    if (status == KARAT_OK) status = karat__set_key(core, KARAT_KEY_KIND_ED448, secret, share, KARAT_ED448_KEY_BYTES);
    return status == KARAT_OK ? karat__start(core, operation) : status;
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
    return karat__read_result(core, karat__outcome(core), KARAT_RESULT(0), public_key, KARAT_ED448_KEY_BYTES);
}

karat_status karat_ed448_keygen(const karat_core *core, uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                const uint8_t secret[KARAT_ED448_KEY_BYTES]) {
    karat_status status = karat__outcome_of(core, karat_ed448_keygen_start(core, secret, false));
    return karat__read_result(core, status, KARAT_RESULT(0), public_key, KARAT_ED448_KEY_BYTES);
}

karat_status karat_ed448_sign_start(const karat_core *core, const karat_ed448_options *options) {
    bool by_ladder = options && options->by_ladder;
    uint32_t operation = by_ladder ? KARAT_OPERATION_ED448_SIGN_BY_LADDER : KARAT_OPERATION_ED448_SIGN;
    karat_status status = prepare(core, operation, options);
    return status == KARAT_OK ? karat__start(core, operation) : status;
}

karat_status karat_ed448_sign_finish(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES]) {
    return read_signature(core, karat__outcome(core), signature);
}

karat_status karat_ed448_sign(const karat_core *core, uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                              karat_message message, const karat_ed448_options *options) {
    karat_status status = karat_ed448_sign_start(core, options);
    return read_signature(core, status == KARAT_OK ? karat__stream(core, message) : status, signature);
}

karat_status karat_ed448_verify_start(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                      const uint8_t public_key[KARAT_ED448_KEY_BYTES],
                                      const karat_ed448_options *options) {
    karat_status status = prepare(core, KARAT_OPERATION_ED448_VERIFY, options);
    if (status != KARAT_OK) return status;
    karat__write_window(core, KARAT_OPERAND(0), public_key, KARAT_ED448_KEY_BYTES, KARAT_ED448_KEY_BYTES);
    karat__write_window(core, KARAT_OPERAND(1), signature, HALF, HALF);
    karat__write_window(core, KARAT_OPERAND(2), signature + HALF, HALF, HALF);
    return karat__start(core, KARAT_OPERATION_ED448_VERIFY);
}

karat_status karat_ed448_verify_finish(const karat_core *core) {
    return karat__outcome(core);
}

karat_status karat_ed448_verify(const karat_core *core, const uint8_t signature[KARAT_ED448_SIGNATURE_BYTES],
                                const uint8_t public_key[KARAT_ED448_KEY_BYTES], karat_message message,
                                const karat_ed448_options *options) {
    karat_status status = karat_ed448_verify_start(core, signature, public_key, options);
    return status == KARAT_OK ? karat__stream(core, message) : status;
}
