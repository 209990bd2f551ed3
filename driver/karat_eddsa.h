/* SPDX-License-Identifier: Apache-2.0 */

/* What Ed448 and Ed25519 share. Not for applications. */

#ifndef KARAT_EDDSA_H
#define KARAT_EDDSA_H

#include "karat_internal.h"

typedef struct {
    uint8_t keygen, sign, verify, key_kind;
    uint8_t size; /* Of a key, and of each half of a signature. */
} eddsa;

/* A context, and whether the core is to prehash the message. */
typedef struct {
    karat_bytes context;
    bool prehash;
} eddsa_options;

static karat_status eddsa_prepare(const karat_core *core, uint32_t operation, eddsa_options options) {
    size_t size = options.context.size;
    if (size > KARAT_ED448_LONGEST_CONTEXT) return KARAT_BAD_PARAMETER;
    karat_status status = karat__prepare(core, operation);
    status = karat__write_word(core, status, KARAT_OPERAND(3), (uint32_t)size);
    status = karat__write_word(core, status, KARAT_OPERAND(3) + 4, options.prehash);
    return karat__write_window(core, status, KARAT_OPERAND(4), options.context.data, size, size);
}

static karat_status eddsa_keygen_start(const eddsa *scheme, const karat_core *core, uint32_t operation,
                                       const uint8_t *secret, const uint8_t *share) {
    karat_status status = karat__prepare(core, operation);
    if (status == KARAT_OK) status = karat__set_key(core, scheme->key_kind, secret, share, scheme->size);
    return karat__start(core, status, operation, 0);
}

static karat_status eddsa_keygen_finish(const eddsa *scheme, const karat_core *core, karat_status ran,
                                        uint8_t *public_key) {
    karat_status status = karat__finish(core, ran, scheme->keygen);
    return karat__read_result(core, status, KARAT_RESULT(0), public_key, scheme->size);
}

static karat_status eddsa_prepare_key(const eddsa *scheme, const karat_core *core, uint8_t *public_key) {
    karat_status started = karat__start(core, karat__prepare(core, scheme->keygen), scheme->keygen, 0);
    return eddsa_keygen_finish(scheme, core, karat__wait_if_started(core, started), public_key);
}

static karat_status eddsa_sign_start(const karat_core *core, uint32_t operation, eddsa_options options) {
    return karat__start(core, eddsa_prepare(core, operation, options), operation, 0);
}

static karat_status eddsa_sign_finish(const eddsa *scheme, const karat_core *core, karat_status ran,
                                      uint8_t *signature) {
    return karat__read_halves(core, karat__finish(core, ran, scheme->sign), signature, scheme->size, scheme->size);
}

static karat_status eddsa_verify_start(const eddsa *scheme, const karat_core *core, const uint8_t *signature,
                                       const uint8_t *public_key, eddsa_options options) {
    size_t size = scheme->size;
    karat_status status = eddsa_prepare(core, scheme->verify, options);
    status = karat__write_window(core, status, KARAT_OPERAND(0), public_key, size, size);
    status = karat__write_window(core, status, KARAT_OPERAND(1), signature, size, size);
    status = karat__write_window(core, status, KARAT_OPERAND(2), signature + size, size, size);
    return karat__start(core, status, scheme->verify, 0);
}

#endif
