/* SPDX-License-Identifier: Apache-2.0 */

/* An application of the PSA API. Only its first lines, and the lifetime of its first key, know of Karat. */

#include <stdio.h>
#include <stdlib.h>

#include "karat_psa.h"
#include "karat_simulator.h"

#define SIGNING PSA_ALG_ECDSA(PSA_ALG_SHA_256)

static karat_simulator *simulator;

/* This device has no key from before its start, such as a sideloaded one. */
psa_status_t mbedtls_psa_platform_get_builtin_key(mbedtls_svc_key_id_t id, psa_key_lifetime_t *lifetime,
                                                  psa_drv_slot_number_t *slot) {
    (void)id, (void)lifetime, (void)slot;
    return PSA_ERROR_DOES_NOT_EXIST;
}

static void step(const char *title, psa_status_t status, psa_status_t expected) {
    static uint64_t before;
    uint64_t now = karat_simulator_cycles(simulator);
    printf("%-44s status %4d, %6llu cycles of the core and its bus\n", title, (int)status,
           (unsigned long long)(now - before));
    before = now;
    if (status != expected) exit(1);
}

static void sign_and_verify(const char *title, size_t bits, psa_key_lifetime_t lifetime) {
    static const uint8_t text[] = "firmware 1.0";
    uint8_t signature[PSA_SIGNATURE_MAX_SIZE], secret[PSA_EXPORT_KEY_PAIR_MAX_SIZE];
    size_t size;
    mbedtls_svc_key_id_t key;
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, PSA_KEY_TYPE_ECC_KEY_PAIR(PSA_ECC_FAMILY_SECP_R1));
    psa_set_key_bits(&attributes, bits);
    psa_set_key_lifetime(&attributes, lifetime);
    psa_set_key_algorithm(&attributes, SIGNING);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH | PSA_KEY_USAGE_EXPORT);

    step(title, psa_generate_key(&attributes, &key), PSA_SUCCESS);
    step("  signs", psa_sign_message(key, SIGNING, text, sizeof text, signature, sizeof signature, &size), PSA_SUCCESS);
    step("  verifies", psa_verify_message(key, SIGNING, text, sizeof text, signature, size), PSA_SUCCESS);
    step("  refuses another message", psa_verify_message(key, SIGNING, text, 8, signature, size),
         PSA_ERROR_INVALID_SIGNATURE);
    bool is_plain = lifetime == PSA_KEY_LIFETIME_VOLATILE;
    step(is_plain ? "  is exported" : "  cannot be exported", psa_export_key(key, secret, sizeof secret, &size),
         is_plain ? PSA_SUCCESS : PSA_ERROR_NOT_SUPPORTED);
    karat_wipe(secret, sizeof secret);
    step("  is destroyed", psa_destroy_key(key), PSA_SUCCESS);
}

int main(void) {
    karat_core core;
    simulator = karat_simulator_create();
    if (!simulator || karat_open(&core, karat_simulator_bus(simulator)) != KARAT_OK) return 1;
    step("The driver gets its core", karat_psa_attach(&core, NULL), PSA_SUCCESS);
    step("PSA starts", psa_crypto_init(), PSA_SUCCESS);

    sign_and_verify("A key on P-256, in a slot", 256, KARAT_PSA_LIFETIME);
    sign_and_verify("A plain key on P-256", 256, PSA_KEY_LIFETIME_VOLATILE);
    sign_and_verify("A plain key on P-384, which the core lacks", 384, PSA_KEY_LIFETIME_VOLATILE);

    mbedtls_psa_crypto_free();
    karat_simulator_destroy(simulator);
    return 0;
}
