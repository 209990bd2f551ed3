/* SPDX-License-Identifier: Apache-2.0 */

/* The same as karat_mbedtls.h, for psa_crypto_slot_management.c. */

#include "karat_mbedtls_keys.h"

#define psa_driver_wrapper_get_builtin_key(slot, attributes, ...)                         \
    (karat_is_ours(attributes) ? karat_psa_get_builtin_key(slot, attributes, __VA_ARGS__) \
                               : psa_driver_wrapper_get_builtin_key(slot, attributes, __VA_ARGS__))

/* A volatile key also ends when it is closed. */
#define psa_wipe_key_slot(held) \
    ((void)karat_psa_destroy_key(&(held)->attr, (held)->key.data, (held)->key.bytes), psa_wipe_key_slot(held))
