/* SPDX-License-Identifier: Apache-2.0 */

/* The entry points of key agreement and signatures. */

#include "karat_psa_internal.h"

static karat_broker *const broker = &karat_psa__broker;

psa_status_t karat_psa_key_agreement(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                     size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *peer_key,
                                     size_t peer_key_length, uint8_t *shared_secret, size_t shared_secret_size,
                                     size_t *shared_secret_length) {
    const karat_scheme *scheme = karat_psa__scheme(attributes);
    if (alg != PSA_ALG_ECDH || !karat_broker_can(broker, scheme, KARAT_CAN_DERIVE)) return PSA_ERROR_NOT_SUPPORTED;
    /* PSA has no compressed points. */
    if (scheme->curve && peer_key_length != karat_public_size(scheme)) return PSA_ERROR_INVALID_ARGUMENT;
    if (shared_secret_size < scheme->size) return PSA_ERROR_BUFFER_TOO_SMALL;
    karat_key key;
    karat_public_key room;
    karat_psa__lock();
    karat_status status = karat_psa__key(&key, &room, attributes, (karat_bytes){key_buffer, key_buffer_size});
    if (status == KARAT_OK) {
        status = karat_broker_derive(broker, shared_secret, key, (karat_bytes){peer_key, peer_key_length});
    }
    *shared_secret_length = status == KARAT_OK ? scheme->size : 0;
    return karat_psa__unlock(status, PSA_ERROR_INVALID_ARGUMENT);
}

/* A signature that PSA asks for. `scheme` is null if the algorithm does not suit the key and the entry point. */
typedef struct {
    const psa_key_attributes_t *attributes;
    karat_bytes key_buffer;
    const karat_scheme *scheme;
    karat_signed what;
} request;

static request on_hash(const psa_key_attributes_t *attributes, karat_bytes key_buffer, psa_algorithm_t alg,
                       karat_bytes hash) {
    const karat_scheme *scheme = karat_psa__scheme(attributes);
    bool suits = scheme && scheme->curve && PSA_ALG_IS_ECDSA(alg);
    return (request){attributes, key_buffer, suits ? scheme : NULL, {.data = hash}};
}

static request on_message(const psa_key_attributes_t *attributes, karat_bytes key_buffer, psa_algorithm_t alg,
                          karat_bytes message) {
    const karat_scheme *scheme = karat_psa__scheme(attributes);
    psa_algorithm_t prehashed = scheme && scheme->signing == KARAT_ED448_KEY ? PSA_ALG_ED448PH : PSA_ALG_ED25519PH;
    bool suits = scheme && !scheme->curve && (alg == PSA_ALG_PURE_EDDSA || alg == prehashed);
    return (request){attributes, key_buffer, suits ? scheme : NULL, {.data = message, .prehash = alg == prehashed}};
}

static psa_status_t sign(const request *asked, uint8_t *signature, size_t room, size_t *length) {
    karat_ability ability = asked->what.rfc6979 ? KARAT_CAN_SIGN_BY_RFC6979 : KARAT_CAN_SIGN;
    if (!karat_broker_can(broker, asked->scheme, ability)) return PSA_ERROR_NOT_SUPPORTED;
    if (room < 2u * asked->scheme->size) return PSA_ERROR_BUFFER_TOO_SMALL;
    karat_key key;
    karat_public_key public_room;
    karat_psa__lock();
    karat_status status = karat_psa__key(&key, &public_room, asked->attributes, asked->key_buffer);
    if (status == KARAT_OK) status = karat_broker_sign(broker, signature, key, &asked->what);
    *length = status == KARAT_OK ? 2u * asked->scheme->size : 0;
    return karat_psa__unlock(status, PSA_ERROR_INVALID_ARGUMENT);
}

static psa_status_t verify(const request *asked, karat_bytes signature) {
    if (!karat_broker_can(broker, asked->scheme, KARAT_CAN_VERIFY)) return PSA_ERROR_NOT_SUPPORTED;
    karat_public_key half;
    psa_status_t result = karat_psa__public_half(&half, asked->attributes, asked->key_buffer);
    if (result != PSA_SUCCESS) return result;
    karat_bytes public_key = {half.bytes, half.size};
    karat_psa__lock();
    karat_status status = karat_broker_verify(broker, asked->scheme, public_key, signature, &asked->what);
    return karat_psa__unlock(status, PSA_ERROR_INVALID_SIGNATURE);
}

psa_status_t karat_psa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                 size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
                                 uint8_t *signature, size_t signature_size, size_t *signature_length) {
    request asked =
        on_hash(attributes, (karat_bytes){key_buffer, key_buffer_size}, alg, (karat_bytes){hash, hash_length});
    if (PSA_ALG_IS_DETERMINISTIC_ECDSA(alg)) {
        switch (PSA_ALG_SIGN_GET_HASH(alg)) {
        case PSA_ALG_SHA_256: asked.what.rfc6979 = KARAT_SHA256; break;
        case PSA_ALG_SHA_384: asked.what.rfc6979 = KARAT_SHA384; break;
        case PSA_ALG_SHA_512: asked.what.rfc6979 = KARAT_SHA512; break;
        default: return PSA_ERROR_NOT_SUPPORTED;
        }
    }
    return sign(&asked, signature, signature_size, signature_length);
}

psa_status_t karat_psa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                   size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash, size_t hash_length,
                                   const uint8_t *signature, size_t signature_length) {
    request asked =
        on_hash(attributes, (karat_bytes){key_buffer, key_buffer_size}, alg, (karat_bytes){hash, hash_length});
    return verify(&asked, (karat_bytes){signature, signature_length});
}

psa_status_t karat_psa_sign_message(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                    size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *input,
                                    size_t input_length, uint8_t *signature, size_t signature_size,
                                    size_t *signature_length) {
    request asked =
        on_message(attributes, (karat_bytes){key_buffer, key_buffer_size}, alg, (karat_bytes){input, input_length});
    return sign(&asked, signature, signature_size, signature_length);
}

psa_status_t karat_psa_verify_message(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                      size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *input,
                                      size_t input_length, const uint8_t *signature, size_t signature_length) {
    request asked =
        on_message(attributes, (karat_bytes){key_buffer, key_buffer_size}, alg, (karat_bytes){input, input_length});
    return verify(&asked, (karat_bytes){signature, signature_length});
}
