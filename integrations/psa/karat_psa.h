/* SPDX-License-Identifier: Apache-2.0 */

/* A PSA Crypto driver for one Karat core. docs/psa.md describes it.
 *
 * An application calls only karat_psa_attach(), and then the PSA API. The rest are the entry points that the PSA driver
 * interface defines. Each serves plain keys and keys at KARAT_PSA_LOCATION alike, and gives PSA_ERROR_NOT_SUPPORTED
 * for what the core lacks, and only for that. */

#ifndef KARAT_PSA_H
#define KARAT_PSA_H

#include <psa/crypto.h>

#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where the keys in slots are. Define another if this vendor's number is taken in your system. */
#ifndef KARAT_PSA_LOCATION
#define KARAT_PSA_LOCATION ((psa_key_location_t)0x804b52)
#endif

/* For psa_set_key_lifetime(). A core loses its keys at reset, so none is persistent. */
#define KARAT_PSA_LIFETIME \
    PSA_KEY_LIFETIME_FROM_PERSISTENCE_AND_LOCATION(PSA_KEY_PERSISTENCE_VOLATILE, KARAT_PSA_LOCATION)

/* For mbedtls_psa_platform_get_builtin_key(), with the number of a slot that was full before karat_psa_attach(), or
 * that belongs to the sideload pins. */
#define KARAT_PSA_BUILTIN_LIFETIME \
    PSA_KEY_LIFETIME_FROM_PERSISTENCE_AND_LOCATION(PSA_KEY_PERSISTENCE_READ_ONLY, KARAT_PSA_LOCATION)

typedef struct {
    void (*lock)(void *context), (*unlock)(void *context);
    void *context;
} karat_psa_mutex;

/* Gives the driver an open core, with its working slot and all key slots that are empty now. Both arguments are
 * copied. `mutex` may be null if only one thread uses PSA. Call this while no other thread does.
 * Until then, and after a call with a null core, the driver supports nothing. */
psa_status_t karat_psa_attach(const karat_core *core, const karat_psa_mutex *mutex);

/* Erases the keys that the driver has put into slots. Call this while no other thread uses PSA. */
void karat_psa_free(void);

/* The size of the buffer of a key at KARAT_PSA_LOCATION, which has its slot and its public half. */
size_t karat_psa_key_buffer_size(void);

psa_status_t karat_psa_import_key(const psa_key_attributes_t *attributes, const uint8_t *data, size_t data_length,
                                  uint8_t *key_buffer, size_t key_buffer_size, size_t *key_buffer_length, size_t *bits);
psa_status_t karat_psa_generate_key(const psa_key_attributes_t *attributes, uint8_t *key_buffer, size_t key_buffer_size,
                                    size_t *key_buffer_length);
psa_status_t karat_psa_get_builtin_key(uint64_t slot_number, psa_key_attributes_t *attributes, uint8_t *key_buffer,
                                       size_t key_buffer_size, size_t *key_buffer_length);
psa_status_t karat_psa_destroy_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                   size_t key_buffer_size);
psa_status_t karat_psa_export_public_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                         size_t key_buffer_size, uint8_t *data, size_t data_size, size_t *data_length);

psa_status_t karat_psa_key_agreement(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                     size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *peer_key,
                                     size_t peer_key_length, uint8_t *shared_secret, size_t shared_secret_size,
                                     size_t *shared_secret_length);

/* ECDSA. */
psa_status_t karat_psa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                 size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
                                 uint8_t *signature, size_t signature_size, size_t *signature_length);
psa_status_t karat_psa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                   size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
                                   const uint8_t *signature, size_t signature_length);

/* EdDSA. For ECDSA, the PSA core hashes the message, and calls the two above. */
psa_status_t karat_psa_sign_message(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                    size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *input,
                                    size_t input_length, uint8_t *signature, size_t signature_size,
                                    size_t *signature_length);
psa_status_t karat_psa_verify_message(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                      size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *input,
                                      size_t input_length, const uint8_t *signature, size_t signature_length);

#ifdef __cplusplus
}
#endif

#endif
