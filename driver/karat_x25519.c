/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_exchange.h"

static const exchange curve = {KARAT_OPERATION_X25519, KARAT_KEY_KIND_X25519, KARAT_X25519_BYTES};

karat_status karat_x25519_set_key_shares(const karat_core *core, const uint8_t first[KARAT_X25519_BYTES],
                                         const uint8_t second[KARAT_X25519_BYTES]) {
    return exchange_set_key(&curve, core, first, second);
}

karat_status karat_x25519_set_key(const karat_core *core, const uint8_t scalar[KARAT_X25519_BYTES]) {
    return exchange_set_key(&curve, core, scalar, NULL);
}

karat_status karat_x25519_start(const karat_core *core, const uint8_t u[KARAT_X25519_BYTES]) {
    return exchange_start(&curve, core, KARAT_OK, u);
}

karat_status karat_x25519_finish(const karat_core *core, uint8_t result[KARAT_X25519_BYTES]) {
    return exchange_finish(&curve, core, KARAT_OK, result);
}

karat_status karat_x25519(const karat_core *core, uint8_t result[KARAT_X25519_BYTES],
                          const uint8_t scalar[KARAT_X25519_BYTES], const uint8_t u[KARAT_X25519_BYTES]) {
    return exchange_run(&curve, core, result, scalar, u);
}
