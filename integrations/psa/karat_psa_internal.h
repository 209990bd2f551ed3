/* SPDX-License-Identifier: Apache-2.0 */

/* What the PSA driver's two files share. Not for applications. */

#ifndef KARAT_PSA_INTERNAL_H
#define KARAT_PSA_INTERNAL_H

#include "karat_broker.h"
#include "karat_psa.h"

/* Ask it what the core can do at any time. Use the core only between karat_psa__lock() and karat_psa__unlock(). */
extern karat_broker karat_psa__broker;

void karat_psa__lock(void);

/* Also translates the status. `invalid` is what KARAT_INVALID means for this call. */
psa_status_t karat_psa__unlock(karat_status status, psa_status_t invalid);

/* The key's scheme, or null if it has none or lies at another driver's location. */
const karat_scheme *karat_psa__scheme(const psa_key_attributes_t *attributes);

/* Reads a key pair's buffer. The lock must be held. `room` must last as long as `key`. */
karat_status karat_psa__key(karat_key *key, karat_public_key *room, const psa_key_attributes_t *attributes,
                            karat_bytes buffer);

/* The public half of a key of any type. It is computed only for a plain key pair. */
psa_status_t karat_psa__public_half(karat_public_key *half, const psa_key_attributes_t *attributes, karat_bytes buffer);

#endif
