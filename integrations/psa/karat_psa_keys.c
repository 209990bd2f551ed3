/* SPDX-License-Identifier: Apache-2.0 */

/* The core, its slots, and the entry points of key management. */

#include <string.h>

#include "karat_psa_internal.h"

/* The buffer of a key at KARAT_PSA_LOCATION. PSA does not align it, so it is always copied. */
typedef struct {
    unsigned slot;
    uint64_t ticket; /* 0 for a built-in key. */
    karat_public_key public_half;
} reference;

karat_broker karat_psa__broker;
static karat_broker *const broker = &karat_psa__broker;
static karat_psa_mutex mutex;
static bool is_ours[KARAT_MOST_SLOTS];
/* An erasure or a job that failed may have left a key that PSA does not know. */
static bool may_have_leftover[KARAT_MOST_SLOTS];
/* A fault empties the slots, and they are then filled anew. The tickets keep an old key's identifier from reaching the
 * new key. A slot whose ticket is 0 has no key that PSA knows. */
static uint64_t tickets[KARAT_MOST_SLOTS], last_ticket;

void karat_psa__lock(void) {
    if (mutex.lock) mutex.lock(mutex.context);
}

psa_status_t karat_psa__unlock(karat_status status, psa_status_t invalid) {
    if (mutex.unlock) mutex.unlock(mutex.context);
    switch (status) {
    case KARAT_OK: return PSA_SUCCESS;
    case KARAT_INVALID: return invalid;
    case KARAT_ZERO:
    case KARAT_INFINITY:
    case KARAT_BAD_PARAMETER: return PSA_ERROR_INVALID_ARGUMENT;
    case KARAT_NO_ENTROPY:
    case KARAT_STUCK_ENTROPY: return PSA_ERROR_INSUFFICIENT_ENTROPY;
    case KARAT_FAULT:
    case KARAT_BAD_PAIR:
    case KARAT_MESSAGE_CHANGED: return PSA_ERROR_CORRUPTION_DETECTED;
    case KARAT_NO_KEY: return PSA_ERROR_STORAGE_FAILURE;
    case KARAT_WRONG_KEY:
    case KARAT_LOCKED:
    case KARAT_NOT_PERMITTED: return PSA_ERROR_NOT_PERMITTED;
    case KARAT_TIMEOUT: return PSA_ERROR_COMMUNICATION_FAILURE;
    default: return PSA_ERROR_HARDWARE_FAILURE;
    }
}

/* The lock must be held. Even if this fails, the slot is free for the next key. */
static karat_status erase(unsigned slot) {
    karat_status status = karat_broker_erase(broker, slot);
    tickets[slot] = 0;
    may_have_leftover[slot] = status != KARAT_OK;
    return status;
}

void karat_psa_free(void) {
    /* With nothing to erase, this uses neither the core nor the mutex, which may both be gone. */
    for (unsigned slot = 1; slot < KARAT_MOST_SLOTS; slot++) {
        if (!tickets[slot] && !may_have_leftover[slot]) continue;
        karat_psa__lock();
        karat_psa__unlock(erase(slot), PSA_SUCCESS);
        may_have_leftover[slot] = false;
    }
}

psa_status_t karat_psa_attach(const karat_core *core, const karat_psa_mutex *given) {
    karat_psa_free();
    karat_wipe(broker, sizeof *broker);
    karat_wipe(is_ours, sizeof is_ours);
    mutex = given ? *given : (karat_psa_mutex){NULL, NULL, NULL};
    if (!core) return PSA_SUCCESS;
    if (!core->capabilities) return PSA_ERROR_INVALID_ARGUMENT;
    karat_psa__lock();
    karat_broker_open(broker, core);
    karat_status status = KARAT_OK;
    for (unsigned slot = 1; slot < karat_key_slots(core) && slot < KARAT_MOST_SLOTS && status == KARAT_OK; slot++) {
        karat_key_info info;
        const karat_scheme *scheme;
        status = karat_broker_describe(broker, slot, &info, &scheme);
        is_ours[slot] = status == KARAT_OK && info.kind == KARAT_EMPTY && !info.is_locked;
    }
    return karat_psa__unlock(status, PSA_ERROR_HARDWARE_FAILURE);
}

static psa_ecc_family_t family_of(const karat_scheme *scheme) {
    if (!scheme->curve) return scheme->signing ? PSA_ECC_FAMILY_TWISTED_EDWARDS : PSA_ECC_FAMILY_MONTGOMERY;
    if (scheme->curve == &karat_secp256k1) return PSA_ECC_FAMILY_SECP_K1;
    return scheme->name[0] == 'P' ? PSA_ECC_FAMILY_SECP_R1 : PSA_ECC_FAMILY_BRAINPOOL_P_R1;
}

static psa_key_location_t location_of(const psa_key_attributes_t *attributes) {
    return PSA_KEY_LIFETIME_GET_LOCATION(psa_get_key_lifetime(attributes));
}

static bool is_in_slot(const psa_key_attributes_t *attributes) {
    return location_of(attributes) == KARAT_PSA_LOCATION;
}

/* A key that is being imported may have no bits yet, and is then known by its length. */
static const karat_scheme *scheme_of(const psa_key_attributes_t *attributes, size_t length) {
    psa_key_type_t type = psa_get_key_type(attributes);
    size_t bits = psa_get_key_bits(attributes);
    if (!is_in_slot(attributes) && location_of(attributes) != PSA_KEY_LOCATION_LOCAL_STORAGE) return NULL;
    for (const karat_scheme *each = karat_schemes; PSA_KEY_TYPE_IS_ECC(type) && each->name; each++) {
        size_t size = PSA_KEY_TYPE_IS_KEY_PAIR(type) ? each->size : karat_public_size(each);
        if (family_of(each) == PSA_KEY_TYPE_ECC_GET_FAMILY(type) && (bits ? bits == each->bits : length == size)) {
            return each;
        }
    }
    return NULL;
}

const karat_scheme *karat_psa__scheme(const psa_key_attributes_t *attributes) {
    return scheme_of(attributes, 0);
}

size_t karat_psa_key_buffer_size(void) {
    return sizeof(reference);
}

static bool read_reference(reference *read, karat_bytes buffer) {
    if (buffer.size != sizeof *read) return false;
    memcpy(read, buffer.data, sizeof *read);
    return read->slot < KARAT_MOST_SLOTS && read->public_half.size <= sizeof read->public_half.bytes;
}

static psa_status_t give(uint8_t *to, size_t room, size_t *length, const void *from, size_t size) {
    if (size > room) return PSA_ERROR_BUFFER_TOO_SMALL;
    memcpy(to, from, size);
    *length = size;
    return PSA_SUCCESS;
}

karat_status karat_psa__key(karat_key *key, karat_public_key *room, const psa_key_attributes_t *attributes,
                            karat_bytes buffer) {
    reference held;
    *key = (karat_key){.scheme = karat_psa__scheme(attributes)};
    if (!PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes))) return KARAT_BAD_PARAMETER;
    if (!is_in_slot(attributes)) {
        key->secret = buffer.data;
        return buffer.size == key->scheme->size ? KARAT_OK : KARAT_BAD_PARAMETER;
    }
    if (!read_reference(&held, buffer)) return KARAT_BAD_PARAMETER;
    key->slot = held.slot;
    if (held.ticket) return held.ticket == tickets[held.slot] ? KARAT_OK : KARAT_NO_KEY;
    /* The sideload pins may have delivered another key. */
    *room = held.public_half;
    key->expected = room;
    return KARAT_OK;
}

/* A slot's key on a Weierstrass curve serves either ECDH or ECDSA, as its algorithm says. */
static karat_key_kind kind_of(const karat_scheme *scheme, const psa_key_attributes_t *attributes) {
    bool exchanges = scheme->curve ? PSA_ALG_IS_KEY_AGREEMENT(psa_get_key_algorithm(attributes)) : !scheme->signing;
    return exchanges ? scheme->exchanging : scheme->signing;
}

/* Sets `slot` to a free one, or to 0. */
static karat_status find_room(unsigned *slot) {
    for (*slot = KARAT_MOST_SLOTS - 1; *slot; --*slot) {
        karat_key_info info;
        const karat_scheme *scheme;
        if (!is_ours[*slot]) continue;
        karat_status status = karat_broker_describe(broker, *slot, &info, &scheme);
        if (status != KARAT_OK || (!info.is_locked && (info.kind == KARAT_EMPTY || may_have_leftover[*slot])))
            return status;
    }
    return KARAT_OK;
}

/* `secret` is null for a key that the core is to make. */
static psa_status_t store(const psa_key_attributes_t *attributes, const karat_scheme *scheme, const uint8_t *secret,
                          uint8_t *buffer, size_t room, size_t *length) {
    karat_key_kind kind = kind_of(scheme, attributes);
    bool is_possible = (secret ? karat_broker_can_load : karat_broker_can_generate)(broker, scheme, kind);
    if (!is_possible || psa_get_key_lifetime(attributes) != KARAT_PSA_LIFETIME) return PSA_ERROR_NOT_SUPPORTED;
    if (room < sizeof(reference)) return PSA_ERROR_BUFFER_TOO_SMALL;
    bool permits_rfc6979 = PSA_ALG_IS_DETERMINISTIC_ECDSA(psa_get_key_algorithm(attributes));
    reference made;
    karat_wipe(&made, sizeof made);

    karat_psa__lock();
    karat_status status = find_room(&made.slot);
    if (status == KARAT_OK && !made.slot) return karat_psa__unlock(KARAT_INVALID, PSA_ERROR_INSUFFICIENT_STORAGE);
    if (status == KARAT_OK) {
        karat_key key = {scheme, secret, made.slot, NULL};
        status = karat_broker_store(broker, &made.public_half, key, kind, permits_rfc6979);
        tickets[made.slot] = made.ticket = status == KARAT_OK ? ++last_ticket : 0;
        may_have_leftover[made.slot] = status != KARAT_OK;
    }
    psa_status_t result = karat_psa__unlock(status, PSA_ERROR_INVALID_ARGUMENT);
    return result == PSA_SUCCESS ? give(buffer, room, length, &made, sizeof made) : result;
}

/* Whether the core has any use for a plain key of this scheme. */
static bool is_used(const karat_scheme *scheme) {
    for (int ability = 0; ability < KARAT_ABILITIES; ability++) {
        if (karat_broker_can(broker, scheme, (karat_ability)ability)) return true;
    }
    return karat_broker_can_give_public(broker, scheme);
}

static bool is_public_key(const karat_scheme *scheme, karat_bytes data) {
    uint8_t x[KARAT_WIDEST_INTEGER_BYTES], y[KARAT_WIDEST_INTEGER_BYTES];
    if (data.size != karat_public_size(scheme)) return false;
    return !scheme->curve || karat_point_decode((karat_pair){x, y, scheme->size}, scheme->curve, data) == KARAT_OK;
}

psa_status_t karat_psa_import_key(const psa_key_attributes_t *attributes, const uint8_t *data, size_t data_length,
                                  uint8_t *key_buffer, size_t key_buffer_size, size_t *key_buffer_length,
                                  size_t *bits) {
    const karat_scheme *scheme = scheme_of(attributes, data_length);
    bool is_pair = PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes));
    if (!is_used(scheme) || (is_in_slot(attributes) && !is_pair)) return PSA_ERROR_NOT_SUPPORTED;
    bool is_valid = is_pair ? data_length == scheme->size && karat_is_secret(scheme, data)
                            : is_public_key(scheme, (karat_bytes){data, data_length});
    if (!is_valid) return PSA_ERROR_INVALID_ARGUMENT;
    *bits = scheme->bits;
    if (is_in_slot(attributes)) return store(attributes, scheme, data, key_buffer, key_buffer_size, key_buffer_length);
    psa_status_t status = give(key_buffer, key_buffer_size, key_buffer_length, data, data_length);
    if (status == PSA_SUCCESS && is_pair) karat_clamp_secret(scheme, key_buffer);
    return status;
}

static bool fill(void *status, uint8_t *bytes, size_t size) {
    return (*(psa_status_t *)status = psa_generate_random(bytes, size)) == PSA_SUCCESS;
}

psa_status_t karat_psa_generate_key(const psa_key_attributes_t *attributes, uint8_t *key_buffer, size_t key_buffer_size,
                                    size_t *key_buffer_length) {
    const karat_scheme *scheme = karat_psa__scheme(attributes);
    if (!is_used(scheme) || !PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes))) return PSA_ERROR_NOT_SUPPORTED;
    if (is_in_slot(attributes)) return store(attributes, scheme, NULL, key_buffer, key_buffer_size, key_buffer_length);
    /* Mbed TLS 3.6 allots a plain Ed448 key one byte too few. */
    if (key_buffer_size < scheme->size) return PSA_ERROR_NOT_SUPPORTED;
    /* No key leaves the core, so a plain one comes from PSA's generator. */
    psa_status_t status = PSA_SUCCESS;
    if (!karat_draw_secret(scheme, key_buffer, fill, &status)) return status ? status : PSA_ERROR_INSUFFICIENT_ENTROPY;
    *key_buffer_length = scheme->size;
    return PSA_SUCCESS;
}

static void set_policy(psa_key_attributes_t *attributes, const karat_scheme *scheme, const karat_key_info *info) {
    psa_key_usage_t signs = PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH;
    psa_algorithm_t ecdsa =
        info->deterministic ? PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_ANY_HASH) : PSA_ALG_ECDSA(PSA_ALG_ANY_HASH);
    bool exchanges = info->kind == scheme->exchanging;
    psa_set_key_type(attributes, PSA_KEY_TYPE_ECC_KEY_PAIR(family_of(scheme)));
    psa_set_key_bits(attributes, scheme->bits);
    psa_set_key_usage_flags(attributes, exchanges ? PSA_KEY_USAGE_DERIVE : signs);
    psa_set_key_algorithm(attributes, exchanges ? PSA_ALG_ECDH : scheme->curve ? ecdsa : PSA_ALG_PURE_EDDSA);
}

psa_status_t karat_psa_get_builtin_key(uint64_t slot_number, psa_key_attributes_t *attributes, uint8_t *key_buffer,
                                       size_t key_buffer_size, size_t *key_buffer_length) {
    if (!broker->core.capabilities) return PSA_ERROR_NOT_SUPPORTED;
    if (!slot_number || slot_number >= KARAT_MOST_SLOTS || is_ours[slot_number]) return PSA_ERROR_DOES_NOT_EXIST;
    reference found;
    karat_wipe(&found, sizeof found);
    found.slot = (unsigned)slot_number;
    karat_key_info info;
    const karat_scheme *scheme;

    karat_psa__lock();
    karat_status status = karat_broker_describe(broker, found.slot, &info, &scheme);
    if (status == KARAT_NO_SLOT || (status == KARAT_OK && !scheme)) status = KARAT_INVALID;
    /* PSA asks first without a buffer, to learn the attributes. */
    if (status == KARAT_OK && key_buffer_size >= sizeof found) {
        status = karat_broker_public(broker, &found.public_half, (karat_key){scheme, NULL, found.slot, NULL});
    }
    psa_status_t result = karat_psa__unlock(status, PSA_ERROR_DOES_NOT_EXIST);
    if (result != PSA_SUCCESS) return result;
    set_policy(attributes, scheme, &info);
    return give(key_buffer, key_buffer_size, key_buffer_length, &found, sizeof found);
}

psa_status_t karat_psa_destroy_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                   size_t key_buffer_size) {
    reference held;
    if (!is_in_slot(attributes)) return PSA_SUCCESS;
    if (!read_reference(&held, (karat_bytes){key_buffer, key_buffer_size})) return PSA_ERROR_INVALID_ARGUMENT;
    if (!held.ticket) return PSA_ERROR_NOT_PERMITTED;
    karat_psa__lock();
    karat_status status = held.ticket == tickets[held.slot] ? erase(held.slot) : KARAT_OK;
    return karat_psa__unlock(status, PSA_ERROR_HARDWARE_FAILURE);
}

psa_status_t karat_psa__public_half(karat_public_key *half, const psa_key_attributes_t *attributes,
                                    karat_bytes buffer) {
    reference held;
    karat_key key;
    if (is_in_slot(attributes)) {
        if (!read_reference(&held, buffer)) return PSA_ERROR_INVALID_ARGUMENT;
        *half = held.public_half;
        return PSA_SUCCESS;
    }
    if (PSA_KEY_TYPE_IS_PUBLIC_KEY(psa_get_key_type(attributes))) {
        return give(half->bytes, sizeof half->bytes, &half->size, buffer.data, buffer.size);
    }
    if (!karat_broker_can_give_public(broker, karat_psa__scheme(attributes))) return PSA_ERROR_NOT_SUPPORTED;
    karat_psa__lock();
    karat_status status = karat_psa__key(&key, half, attributes, buffer);
    if (status == KARAT_OK) status = karat_broker_public(broker, half, key);
    return karat_psa__unlock(status, PSA_ERROR_INVALID_ARGUMENT);
}

psa_status_t karat_psa_export_public_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                         size_t key_buffer_size, uint8_t *data, size_t data_size, size_t *data_length) {
    karat_public_key half;
    if (!is_used(karat_psa__scheme(attributes))) return PSA_ERROR_NOT_SUPPORTED;
    psa_status_t status = karat_psa__public_half(&half, attributes, (karat_bytes){key_buffer, key_buffer_size});
    return status == PSA_SUCCESS ? give(data, data_size, data_length, half.bytes, half.size) : status;
}
