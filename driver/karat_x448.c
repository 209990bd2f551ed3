/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_exchange.h"

static const exchange curve = {KARAT_OPERATION_X448, KARAT_KEY_KIND_X448, KARAT_X448_BYTES};

karat_status karat_x448_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X448_BYTES],
                                       const uint8_t second[KARAT_X448_BYTES]) {
    return exchange_set_key(&curve, core, first, second);
}

karat_status karat_x448_set_key(const karat_core *core, const uint8_t scalar[KARAT_X448_BYTES]) {
    return exchange_set_key(&curve, core, scalar, NULL);
}

karat_status karat_x448_start(const karat_core *core, const uint8_t u[KARAT_X448_BYTES]) {
    return exchange_start(&curve, core, KARAT_OK, u);
}

karat_status karat_x448_finish(const karat_core *core, uint8_t result[KARAT_X448_BYTES]) {
    return exchange_finish(&curve, core, KARAT_OK, result);
}

karat_status karat_x448(const karat_core *core, uint8_t result[KARAT_X448_BYTES],
                        const uint8_t scalar[KARAT_X448_BYTES], const uint8_t u[KARAT_X448_BYTES]) {
    return exchange_run(&curve, core, result, scalar, u);
}
