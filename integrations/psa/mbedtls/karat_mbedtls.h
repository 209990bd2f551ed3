/* SPDX-License-Identifier: Apache-2.0 */

/* Puts the driver in front of the dispatch of Mbed TLS 3.6. add_driver.py includes this in psa_crypto.c.
 *
 * Each macro sends that file's calls to a function that asks the driver first, and then the dispatch as it was. So
 * software, and any other driver, still get what the core lacks. */

#include "karat_mbedtls_keys.h"

#define KARAT_ASK_FIRST(entry, ...)                                                    \
    psa_status_t status = karat_psa_##entry(attributes, __VA_ARGS__);                  \
    if (status != PSA_ERROR_NOT_SUPPORTED || karat_is_ours(attributes)) return status; \
    return psa_driver_wrapper_##entry(attributes, __VA_ARGS__)

/* Whatever the key's location, the dispatch hashes a message and then asks for sign_hash or verify_hash. */
#define KARAT_ASK_FIRST_FOR_MESSAGE(entry, ...)                       \
    psa_status_t status = karat_psa_##entry(attributes, __VA_ARGS__); \
    return status != PSA_ERROR_NOT_SUPPORTED ? status : psa_driver_wrapper_##entry(attributes, __VA_ARGS__)

static psa_status_t karat_import_key(const psa_key_attributes_t *attributes, const uint8_t *data, size_t size,
                                     uint8_t *key, size_t room, size_t *length, size_t *bits) {
    KARAT_ASK_FIRST(import_key, data, size, key, room, length, bits);
}
#define psa_driver_wrapper_import_key karat_import_key

#define psa_driver_wrapper_get_key_buffer_size_from_key_data(attributes, data, length, size) \
    (karat_is_ours(attributes) ? karat_get_key_buffer_size(attributes, size)                 \
                               : psa_driver_wrapper_get_key_buffer_size_from_key_data(attributes, data, length, size))

/* Mbed TLS has checked that only an RSA key has custom parameters. */
static psa_status_t karat_generate_key(const psa_key_attributes_t *attributes,
                                       const psa_custom_key_parameters_t *custom, const uint8_t *data, size_t size,
                                       uint8_t *key, size_t room, size_t *length) {
    psa_status_t status = karat_psa_generate_key(attributes, key, room, length);
    if (status != PSA_ERROR_NOT_SUPPORTED || karat_is_ours(attributes)) return status;
    return psa_driver_wrapper_generate_key(attributes, custom, data, size, key, room, length);
}
#define psa_driver_wrapper_generate_key karat_generate_key

static psa_status_t karat_export_public_key(const psa_key_attributes_t *attributes, const uint8_t *key, size_t size,
                                            uint8_t *data, size_t room, size_t *length) {
    KARAT_ASK_FIRST(export_public_key, key, size, data, room, length);
}
#define psa_driver_wrapper_export_public_key karat_export_public_key

#define psa_driver_wrapper_export_key(attributes, ...) \
    (karat_is_ours(attributes) ? PSA_ERROR_NOT_SUPPORTED : psa_driver_wrapper_export_key(attributes, __VA_ARGS__))
#define psa_driver_wrapper_copy_key(attributes, ...) \
    (karat_is_ours(attributes) ? PSA_ERROR_NOT_SUPPORTED : psa_driver_wrapper_copy_key(attributes, __VA_ARGS__))

static psa_status_t karat_key_agreement(const psa_key_attributes_t *attributes, const uint8_t *key, size_t size,
                                        psa_algorithm_t alg, const uint8_t *peer, size_t peer_size, uint8_t *shared,
                                        size_t room, size_t *length) {
    KARAT_ASK_FIRST(key_agreement, key, size, alg, peer, peer_size, shared, room, length);
}
#define psa_driver_wrapper_key_agreement karat_key_agreement

#define KARAT_SIGN(entry, ASK)                                                                                 \
    static psa_status_t karat_##entry(const psa_key_attributes_t *attributes, const uint8_t *key, size_t size, \
                                      psa_algorithm_t alg, const uint8_t *input, size_t input_size,            \
                                      uint8_t *signature, size_t room, size_t *length) {                       \
        ASK(entry, key, size, alg, input, input_size, signature, room, length);                                \
    }
#define KARAT_VERIFY(entry, ASK)                                                                               \
    static psa_status_t karat_##entry(const psa_key_attributes_t *attributes, const uint8_t *key, size_t size, \
                                      psa_algorithm_t alg, const uint8_t *input, size_t input_size,            \
                                      const uint8_t *signature, size_t length) {                               \
        ASK(entry, key, size, alg, input, input_size, signature, length);                                      \
    }
KARAT_SIGN(sign_hash, KARAT_ASK_FIRST)
KARAT_VERIFY(verify_hash, KARAT_ASK_FIRST)
KARAT_SIGN(sign_message, KARAT_ASK_FIRST_FOR_MESSAGE)
KARAT_VERIFY(verify_message, KARAT_ASK_FIRST_FOR_MESSAGE)
#define psa_driver_wrapper_sign_hash karat_sign_hash
#define psa_driver_wrapper_verify_hash karat_verify_hash
#define psa_driver_wrapper_sign_message karat_sign_message
#define psa_driver_wrapper_verify_message karat_verify_message

#define psa_driver_wrapper_free() (karat_psa_free(), psa_driver_wrapper_free())

/* Mbed TLS tells no driver that a key is destroyed, and the caller must learn if the erasure fails. So its own
 * function gets another name, and this one takes its place. */
static psa_status_t karat_forget_key(mbedtls_svc_key_id_t key);

psa_status_t psa_destroy_key(mbedtls_svc_key_id_t key) {
    psa_key_slot_t *held;
    psa_status_t erased = PSA_SUCCESS;
    if (psa_get_and_lock_key_slot(key, &held) == PSA_SUCCESS) {
        erased = karat_psa_destroy_key(&held->attr, held->key.data, held->key.bytes);
        psa_unregister_read_under_mutex(held);
    }
    psa_status_t forgotten = karat_forget_key(key);
    return forgotten == PSA_SUCCESS ? erased : forgotten;
}
#define psa_destroy_key karat_forget_key
