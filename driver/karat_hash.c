/* SPDX-License-Identifier: Apache-2.0 */

/* SHA-256, SHA-384 and SHA-512. */

#include "karat_internal.h"

#define HALF (KARAT_LONGEST_DIGEST / 2)

static karat_status finish(const karat_core *core, karat_status ran, uint8_t *digest, karat_hash_function hash) {
    /* The hash is also the size of the caller's buffer, so nothing is written for one that does not exist. */
    if (!karat__is_hash(hash)) return KARAT_BAD_PARAMETER;
    karat_status status = ran == KARAT_OK ? karat__outcome(core, KARAT_OPERATION_HASH) : ran;
    if (status == KARAT_OK && karat__get(core, KARAT_OPERAND(6)) != (uint32_t)hash) status = KARAT_BAD_PARAMETER;
    return karat__read_halves(core, karat__take(core, status), digest, HALF, (size_t)hash - HALF);
}

karat_status karat_hash_start(const karat_core *core, karat_hash_function hash) {
    karat_status status = karat__put_hash(core, karat__prepare(core, KARAT_OPERATION_HASH), hash);
    return karat__start(core, status, KARAT_OPERATION_HASH, 0);
}

karat_status karat_hash_finish(const karat_core *core, uint8_t *digest, karat_hash_function hash) {
    return finish(core, KARAT_OK, digest, hash);
}

karat_status karat_hash(const karat_core *core, uint8_t *digest, karat_hash_function hash, karat_message message) {
    return finish(core, karat__stream(core, karat_hash_start(core, hash), message), digest, hash);
}
