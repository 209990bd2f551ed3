/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_eddsa.h"

static const eddsa scheme = {KARAT_OPERATION_ED25519_KEYGEN, KARAT_OPERATION_ED25519_SIGN,
                             KARAT_OPERATION_ED25519_VERIFY, KARAT_KEY_KIND_ED25519, KARAT_ED25519_KEY_BYTES};

static eddsa_options given(const karat_ed25519_options *options) {
    eddsa_options common = {{options ? options->context.data : NULL, options ? options->context.size : 0},
                            options && options->prehash};
    return common;
}

karat_status karat_ed25519_keygen_start(const karat_core *core, const uint8_t secret[KARAT_ED25519_KEY_BYTES]) {
    return eddsa_keygen_start(&scheme, core, scheme.keygen, secret, NULL);
}

karat_status karat_ed25519_keygen_start_shares(const karat_core *core, const uint8_t first[KARAT_ED25519_KEY_BYTES],
                                               const uint8_t second[KARAT_ED25519_KEY_BYTES]) {
    return eddsa_keygen_start(&scheme, core, scheme.keygen, first, second);
}

karat_status karat_ed25519_keygen_finish(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES]) {
    return eddsa_keygen_finish(&scheme, core, KARAT_OK, public_key);
}

karat_status karat_ed25519_keygen(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES],
                                  const uint8_t secret[KARAT_ED25519_KEY_BYTES]) {
    karat_status started = eddsa_keygen_start(&scheme, core, scheme.keygen, secret, NULL);
    return eddsa_keygen_finish(&scheme, core, karat__wait_if_started(core, started), public_key);
}

karat_status karat_ed25519_prepare(const karat_core *core, uint8_t public_key[KARAT_ED25519_KEY_BYTES]) {
    return eddsa_prepare_key(&scheme, core, public_key);
}

karat_status karat_ed25519_sign_start(const karat_core *core, const karat_ed25519_options *options) {
    return eddsa_sign_start(core, scheme.sign, given(options));
}

karat_status karat_ed25519_sign_finish(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES]) {
    return eddsa_sign_finish(&scheme, core, KARAT_OK, signature);
}

karat_status karat_ed25519_sign(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                karat_message message, const karat_ed25519_options *options) {
    karat_status started = karat_ed25519_sign_start(core, options);
    return eddsa_sign_finish(&scheme, core, karat__stream(core, started, message), signature);
}

karat_status karat_ed25519_sign_hedged_start(const karat_core *core, const karat_ed25519_options *options) {
    return eddsa_sign_start(core, KARAT_OPERATION_ED25519_SIGN_HEDGED, given(options));
}

karat_status karat_ed25519_sign_hedged(const karat_core *core, uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                       karat_message message, const karat_ed25519_options *options) {
    karat_status started = karat_ed25519_sign_hedged_start(core, options);
    return eddsa_sign_finish(&scheme, core, karat__stream(core, started, message), signature);
}

karat_status karat_ed25519_verify_start(const karat_core *core, const uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                        const uint8_t public_key[KARAT_ED25519_KEY_BYTES],
                                        const karat_ed25519_options *options) {
    return eddsa_verify_start(&scheme, core, signature, public_key, given(options));
}

karat_status karat_ed25519_verify_finish(const karat_core *core) {
    return karat__finish(core, KARAT_OK, scheme.verify);
}

karat_status karat_ed25519_verify(const karat_core *core, const uint8_t signature[KARAT_ED25519_SIGNATURE_BYTES],
                                  const uint8_t public_key[KARAT_ED25519_KEY_BYTES], karat_message message,
                                  const karat_ed25519_options *options) {
    karat_status started = karat_ed25519_verify_start(core, signature, public_key, options);
    return karat__finish(core, karat__stream(core, started, message), scheme.verify);
}
