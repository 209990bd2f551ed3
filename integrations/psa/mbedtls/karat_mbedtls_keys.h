/* SPDX-License-Identifier: Apache-2.0 */

/* What karat_mbedtls.h and karat_mbedtls_slots.h share. */

#include "karat_psa.h"

static inline bool karat_is_ours(const psa_key_attributes_t *attributes) {
    return PSA_KEY_LIFETIME_GET_LOCATION(psa_get_key_lifetime(attributes)) == KARAT_PSA_LOCATION;
}

static inline psa_status_t karat_get_key_buffer_size(const psa_key_attributes_t *attributes, size_t *size) {
    if (!karat_is_ours(attributes)) return psa_driver_wrapper_get_key_buffer_size(attributes, size);
    *size = karat_psa_key_buffer_size();
    return PSA_SUCCESS;
}
#define psa_driver_wrapper_get_key_buffer_size karat_get_key_buffer_size
