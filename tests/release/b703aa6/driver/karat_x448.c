/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_internal.h"

karat_status karat_x448_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X448_BYTES],
                                       const uint8_t second[KARAT_X448_BYTES]) {
    karat_status status = karat__prepare(core, KARAT_OPERATION_X448);
    return status == KARAT_OK ? karat__set_key(core, KARAT_KEY_KIND_X448, first, second, KARAT_X448_BYTES) : status;
}

karat_status karat_x448_set_key(const karat_core *core, const uint8_t scalar[KARAT_X448_BYTES]) {
    return karat_x448_set_key_shares(core, scalar, NULL);
}

karat_status karat_x448_start(const karat_core *core, const uint8_t u[KARAT_X448_BYTES]) {
    karat_status status = karat__prepare(core, KARAT_OPERATION_X448);
    if (status != KARAT_OK) return status;
    karat__write_window(core, KARAT_OPERAND(0), u, KARAT_X448_BYTES, KARAT_X448_BYTES);
    return karat__start(core, KARAT_OPERATION_X448);
}

karat_status karat_x448_finish(const karat_core *core, uint8_t result[KARAT_X448_BYTES]) {
    return karat__read_result(core, karat__outcome(core), KARAT_RESULT(0), result, KARAT_X448_BYTES);
}

karat_status karat_x448(const karat_core *core, uint8_t result[KARAT_X448_BYTES],
                        const uint8_t scalar[KARAT_X448_BYTES], const uint8_t u[KARAT_X448_BYTES]) {
    karat_status status = karat_x448_set_key(core, scalar);
    if (status == KARAT_OK) status = karat__outcome_of(core, karat_x448_start(core, u));
    return karat__read_result(core, status, KARAT_RESULT(0), result, KARAT_X448_BYTES);
}
