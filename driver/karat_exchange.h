/* SPDX-License-Identifier: Apache-2.0 */

/* What X448 and X25519 share. Not for applications. */

#ifndef KARAT_EXCHANGE_H
#define KARAT_EXCHANGE_H

#include "karat_internal.h"

typedef struct {
    uint8_t operation, key_kind, size;
} exchange;

static karat_status exchange_set_key(const exchange *curve, const karat_core *core, const uint8_t *key,
                                     const uint8_t *share) {
    karat_status status = karat__prepare_key(core, curve->key_kind);
    return status == KARAT_OK ? karat__set_key(core, curve->key_kind, key, share, curve->size) : status;
}

static karat_status exchange_start(const exchange *curve, const karat_core *core, karat_status has_key,
                                   const uint8_t *u) {
    karat_status status = has_key == KARAT_OK ? karat__prepare(core, curve->operation) : has_key;
    status = karat__write_window(core, status, KARAT_OPERAND(0), u, curve->size, curve->size);
    return karat__start(core, status, curve->operation, 0);
}

static karat_status exchange_finish(const exchange *curve, const karat_core *core, karat_status ran, uint8_t *result) {
    karat_status status = karat__finish(core, ran, curve->operation);
    return karat__read_result(core, status, KARAT_RESULT(0), result, curve->size);
}

static karat_status exchange_run(const exchange *curve, const karat_core *core, uint8_t *result, const uint8_t *scalar,
                                 const uint8_t *u) {
    karat_status started = exchange_start(curve, core, exchange_set_key(curve, core, scalar, NULL), u);
    return exchange_finish(curve, core, karat__wait_if_started(core, started), result);
}

#endif
