/* SPDX-License-Identifier: Apache-2.0 */

/* The forms of ECDSA that use the core's hash: on a message, and by RFC 6979. */

#include "karat_internal.h"

static karat_status prepare(const karat_core *core, uint32_t operation, unsigned slot, karat_hash_function hash) {
    return karat__put_hash(core, karat__on_curve(core, karat__prepare(core, operation), slot), hash);
}

static karat_status start(const karat_core *core, uint32_t operation, unsigned slot, karat_hash_function hash) {
    return karat__start(core, prepare(core, operation, slot, hash), operation, slot);
}

karat_status karat_ecdsa_sign_message_start(const karat_core *core, unsigned slot, karat_hash_function hash) {
    return start(core, KARAT_OPERATION_ECDSA_SIGN_MESSAGE, slot, hash);
}

karat_status karat_ecdsa_sign_message_deterministic_start(const karat_core *core, unsigned slot,
                                                          karat_hash_function hash) {
    return start(core, KARAT_OPERATION_ECDSA_SIGN_MESSAGE_DETERMINISTIC, slot, hash);
}

karat_status karat_ecdsa_sign_deterministic_start(const karat_core *core, unsigned slot, karat_hash_function hash,
                                                  karat_bytes digest) {
    const uint32_t operation = KARAT_OPERATION_ECDSA_SIGN_DETERMINISTIC;
    return karat__start(core, karat__put_digest(core, prepare(core, operation, slot, hash), digest), operation, slot);
}

karat_status karat_ecdsa_verify_message_start(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                              karat_bytes r, karat_bytes s, karat_hash_function hash) {
    const uint32_t operation = KARAT_OPERATION_ECDSA_VERIFY_MESSAGE;
    karat_status status = karat__put_signed(core, prepare(core, operation, slot, hash), x, y, r, s);
    return karat__start(core, status, operation, slot);
}

karat_status karat_ecdsa_sign_message(const karat_core *core, karat_pair signature, unsigned slot,
                                      karat_hash_function hash, karat_message message) {
    karat_status ran = karat__stream(core, karat_ecdsa_sign_message_start(core, slot, hash), message);
    return karat__finish_with_retries(core, ran, signature, slot);
}

karat_status karat_ecdsa_sign_message_deterministic(const karat_core *core, karat_pair signature, unsigned slot,
                                                    karat_hash_function hash, karat_message message) {
    karat_status started = karat_ecdsa_sign_message_deterministic_start(core, slot, hash);
    return karat__finish_pair(core, karat__stream(core, started, message), signature);
}

karat_status karat_ecdsa_sign_deterministic(const karat_core *core, karat_pair signature, unsigned slot,
                                            karat_hash_function hash, karat_bytes digest) {
    karat_status started = karat_ecdsa_sign_deterministic_start(core, slot, hash, digest);
    return karat__finish_pair(core, karat__wait_if_started(core, started), signature);
}

karat_status karat_ecdsa_sign_message_with_nonce(const karat_core *core, karat_pair signature, unsigned slot,
                                                 karat_hash_function hash, karat_message message, karat_bytes secret,
                                                 karat_bytes nonce) {
    const uint32_t operation = KARAT_OPERATION_ECDSA_SIGN_MESSAGE_WITH_NONCE;
    bool has_secrets = false;
    karat_status status = prepare(core, operation, slot, hash);
    if (status == KARAT_OK) status = karat__put_secrets(core, slot, secret, nonce, &has_secrets);
    status = karat__stream(core, karat__start(core, status, operation, slot), message);
    return karat__forget_secrets(core, karat__finish_pair(core, status, signature), has_secrets);
}

karat_status karat_ecdsa_verify_message(const karat_core *core, unsigned slot, karat_bytes x, karat_bytes y,
                                        karat_bytes r, karat_bytes s, karat_hash_function hash, karat_message message) {
    karat_status started = karat_ecdsa_verify_message_start(core, slot, x, y, r, s, hash);
    return karat__finish_verification(core, karat__stream(core, started, message));
}
