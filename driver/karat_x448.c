/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_internal.h"

static karat_status finish(const karat_core *core, karat_status ran, uint8_t *result) {
    karat_status status = karat__finish(core, ran, KARAT_OPERATION_X448);
    return karat__read_result(core, status, KARAT_RESULT(0), result, KARAT_X448_BYTES);
}

static karat_status start(const karat_core *core, karat_status has_key, const uint8_t *u) {
    karat_status status = has_key == KARAT_OK ? karat__prepare(core, KARAT_OPERATION_X448) : has_key;
    status = karat__write_window(core, status, KARAT_OPERAND(0), u, KARAT_X448_BYTES, KARAT_X448_BYTES);
    return karat__start(core, status, KARAT_OPERATION_X448, 0);
}

karat_status karat_x448_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X448_BYTES],
                                       const uint8_t second[KARAT_X448_BYTES]) {
    karat_status status = karat__prepare_key(core, KARAT_KEY_KIND_X448);
    return status == KARAT_OK ? karat__set_key(core, KARAT_KEY_KIND_X448, first, second, KARAT_X448_BYTES) : status;
}

karat_status karat_x448_set_key(const karat_core *core, const uint8_t scalar[KARAT_X448_BYTES]) {
    return karat_x448_set_key_shares(core, scalar, NULL);
}

karat_status karat_x448_start(const karat_core *core, const uint8_t u[KARAT_X448_BYTES]) {
    return start(core, KARAT_OK, u);
}

karat_status karat_x448_finish(const karat_core *core, uint8_t result[KARAT_X448_BYTES]) {
    return finish(core, KARAT_OK, result);
}

karat_status karat_x448(const karat_core *core, uint8_t result[KARAT_X448_BYTES],
                        const uint8_t scalar[KARAT_X448_BYTES], const uint8_t u[KARAT_X448_BYTES]) {
    return finish(core, karat__wait_if_started(core, start(core, karat_x448_set_key(core, scalar), u)), result);
}
