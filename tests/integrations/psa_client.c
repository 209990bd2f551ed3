/* SPDX-License-Identifier: Apache-2.0 */

/* Scenarios for the PSA driver inside Mbed TLS. Its software, with the driver detached, is the oracle. */

#include <pthread.h>

#include "check.h"
#include "karat_psa.h"
#include "troubled.h"

#define OK(call) CHECK((call) == PSA_SUCCESS)
#define PLAIN PSA_KEY_LIFETIME_VOLATILE
#define IN_SLOT KARAT_PSA_LIFETIME
#define ECDSA PSA_ALG_ECDSA(PSA_ALG_SHA_256)
#define RFC6979 PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_SHA_256)
#define OUT(value) (value).bytes, sizeof(value).bytes, &(value).size
#define IN(value) (value).bytes, (value).size

typedef struct {
    psa_ecc_family_t family;
    size_t bits;
} curve;

typedef struct {
    uint8_t bytes[160];
    size_t size;
} blob;

static const curve p256 = {PSA_ECC_FAMILY_SECP_R1, 256}, p384 = {PSA_ECC_FAMILY_SECP_R1, 384};
static const curve x448 = {PSA_ECC_FAMILY_MONTGOMERY, 448}, ed25519 = {PSA_ECC_FAMILY_TWISTED_EDWARDS, 255};
static const blob digest = {"thirty-two bytes of some digest", 32};
static karat_simulator *simulator;
static karat_core core;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

psa_status_t mbedtls_psa_platform_get_builtin_key(mbedtls_svc_key_id_t id, psa_key_lifetime_t *lifetime,
                                                  psa_drv_slot_number_t *slot) {
    *lifetime = KARAT_PSA_BUILTIN_LIFETIME;
    *slot = id - MBEDTLS_PSA_KEY_ID_BUILTIN_MIN;
    return PSA_SUCCESS;
}

static void lock(void *held) {
    pthread_mutex_lock(held);
}

static void unlock(void *held) {
    pthread_mutex_unlock(held);
}

static void use_core(bool uses) {
    OK(karat_psa_attach(uses ? &core : NULL, &(karat_psa_mutex){lock, unlock, &mutex}));
}

/* Whether the core has run a long job since the last call. */
static bool core_worked(void) {
    static uint64_t before;
    uint64_t spent = karat_simulator_cycles(simulator) - before;
    before += spent;
    return spent > 2500;
}

static bool is_same(blob first, blob second) {
    return first.size == second.size && !memcmp(first.bytes, second.bytes, first.size);
}

static blob from_hex(const char *text) {
    blob value = {.size = strlen(text) / 2};
    for (size_t i = 0; i < value.size; i++) CHECK(sscanf(text + 2 * i, "%2hhx", &value.bytes[i]) == 1);
    return value;
}

static psa_key_attributes_t attributes_of(curve on, psa_key_lifetime_t lifetime, psa_algorithm_t algorithm) {
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, PSA_KEY_TYPE_ECC_KEY_PAIR(on.family));
    psa_set_key_bits(&attributes, on.bits);
    psa_set_key_lifetime(&attributes, lifetime);
    psa_set_key_algorithm(&attributes, algorithm);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH | PSA_KEY_USAGE_DERIVE |
                                             PSA_KEY_USAGE_EXPORT);
    return attributes;
}

static psa_status_t generate(psa_key_id_t *key, curve on, psa_key_lifetime_t lifetime, psa_algorithm_t algorithm) {
    psa_key_attributes_t attributes = attributes_of(on, lifetime, algorithm);
    return psa_generate_key(&attributes, key);
}

/* Like many callers, it leaves the bits for the driver to find. */
static psa_status_t import(psa_key_id_t *key, curve on, psa_key_lifetime_t lifetime, psa_algorithm_t algorithm,
                           blob secret) {
    psa_key_attributes_t attributes = attributes_of((curve){on.family, 0}, lifetime, algorithm);
    return psa_import_key(&attributes, IN(secret), key);
}

static psa_status_t import_public(psa_key_id_t *key, curve on, psa_algorithm_t algorithm, blob half) {
    psa_key_attributes_t attributes = attributes_of(on, PLAIN, algorithm);
    psa_set_key_type(&attributes, PSA_KEY_TYPE_ECC_PUBLIC_KEY(on.family));
    return psa_import_key(&attributes, IN(half), key);
}

static blob public_half(psa_key_id_t key) {
    blob half;
    OK(psa_export_public_key(key, OUT(half)));
    return half;
}

static void exchanges(curve on, psa_key_lifetime_t lifetime) {
    psa_key_id_t peer, made, loaded;
    blob secret, shared, expected;
    use_core(false);
    OK(generate(&peer, on, PLAIN, PSA_ALG_ECDH));
    OK(psa_export_key(peer, OUT(secret)));
    blob theirs = public_half(peer);
    use_core(true);
    core_worked();
    OK(import(&loaded, on, lifetime, PSA_ALG_ECDH, secret));
    CHECK(is_same(public_half(loaded), theirs) && core_worked());
    OK(generate(&made, on, lifetime, PSA_ALG_ECDH));
    blob ours = public_half(made), bad = theirs;
    CHECK(core_worked());
    if (on.family == PSA_ECC_FAMILY_MONTGOMERY) memset(bad.bytes, 0, bad.size);
    else bad.bytes[5] ^= 1;
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, made, IN(bad), OUT(shared)) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, made, theirs.bytes, theirs.size - 1, OUT(shared)) ==
          PSA_ERROR_INVALID_ARGUMENT);
    core_worked();
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, made, IN(theirs), OUT(shared)));
    CHECK(core_worked());
    OK(psa_destroy_key(made));
    OK(psa_destroy_key(loaded));
    use_core(false);
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, peer, IN(ours), OUT(expected)));
    CHECK(is_same(shared, expected));
    OK(psa_destroy_key(peer));
}

static void signs(curve on, psa_key_lifetime_t lifetime) {
    psa_key_id_t known, made, loaded, verifier;
    blob secret, expected, signature;
    use_core(false);
    OK(generate(&known, on, PLAIN, RFC6979));
    OK(psa_export_key(known, OUT(secret)));
    OK(psa_sign_hash(known, RFC6979, IN(digest), OUT(expected)));
    blob half = public_half(known);
    use_core(true);
    OK(import(&loaded, on, lifetime, RFC6979, secret));
    OK(import_public(&verifier, on, RFC6979, half));
    core_worked();
    OK(psa_sign_hash(loaded, RFC6979, IN(digest), OUT(signature)));
    CHECK(is_same(signature, expected) && core_worked());
    CHECK(psa_sign_hash(loaded, RFC6979, IN(digest), signature.bytes, expected.size - 1, &signature.size) ==
          PSA_ERROR_BUFFER_TOO_SMALL);
    OK(psa_verify_hash(verifier, RFC6979, IN(digest), IN(expected)));
    CHECK(core_worked());
    OK(psa_verify_hash(loaded, RFC6979, IN(digest), IN(expected)));
    CHECK(psa_verify_hash(verifier, RFC6979, IN(digest), expected.bytes, expected.size + 1) ==
          PSA_ERROR_INVALID_SIGNATURE);
    expected.bytes[9] ^= 1;
    CHECK(psa_verify_hash(verifier, RFC6979, IN(digest), IN(expected)) == PSA_ERROR_INVALID_SIGNATURE);
    OK(psa_destroy_key(verifier));

    OK(generate(&made, on, lifetime, ECDSA));
    half = public_half(made);
    OK(psa_sign_message(made, ECDSA, IN(digest), OUT(signature)));
    use_core(false);
    OK(import_public(&verifier, on, ECDSA, half));
    OK(psa_verify_message(verifier, ECDSA, IN(digest), IN(signature)));
    psa_key_id_t all[] = {known, made, loaded, verifier};
    for (int i = 0; i < 4; i++) OK(psa_destroy_key(all[i]));
}

/* Five curves pass through the four curve slots. */
static void agrees_with_software(void) {
    static const curve curves[] = {{PSA_ECC_FAMILY_SECP_R1, 256},
                                   {PSA_ECC_FAMILY_SECP_R1, 192},
                                   {PSA_ECC_FAMILY_SECP_R1, 224},
                                   {PSA_ECC_FAMILY_SECP_K1, 256},
                                   {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 256}};
    for (int in_slot = 0; in_slot < 2; in_slot++) {
        exchanges((curve){PSA_ECC_FAMILY_MONTGOMERY, 255}, in_slot ? IN_SLOT : PLAIN);
        for (int i = 0; i < 5; i++) {
            exchanges(curves[i], in_slot ? IN_SLOT : PLAIN);
            signs(curves[i], in_slot ? IN_SLOT : PLAIN);
        }
    }
}

static void exchanges_on_448(void) {
    exchanges(x448, PLAIN);
    exchanges(x448, IN_SLOT);
}

static void agrees_on_521(void) {
    exchanges((curve){PSA_ECC_FAMILY_SECP_R1, 521}, PLAIN);
    signs((curve){PSA_ECC_FAMILY_SECP_R1, 521}, IN_SLOT);
    signs((curve){PSA_ECC_FAMILY_BRAINPOOL_P_R1, 512}, PLAIN);
}

static void derives_keys_from_a_slot(void) {
    const psa_algorithm_t algorithm = PSA_ALG_KEY_AGREEMENT(PSA_ALG_ECDH, PSA_ALG_HKDF(PSA_ALG_SHA_256));
    psa_key_id_t keys[2];
    blob results[2] = {{.size = 40}, {.size = 40}};
    OK(generate(&keys[0], p256, IN_SLOT, algorithm));
    OK(generate(&keys[1], p256, PLAIN, algorithm));
    for (int i = 0; i < 2; i++) {
        blob theirs = public_half(keys[1 - i]);
        psa_key_derivation_operation_t operation = PSA_KEY_DERIVATION_OPERATION_INIT;
        OK(psa_key_derivation_setup(&operation, algorithm));
        OK(psa_key_derivation_key_agreement(&operation, PSA_KEY_DERIVATION_INPUT_SECRET, keys[i], IN(theirs)));
        OK(psa_key_derivation_input_bytes(&operation, PSA_KEY_DERIVATION_INPUT_INFO, NULL, 0));
        OK(psa_key_derivation_output_bytes(&operation, IN(results[i])));
        OK(psa_key_derivation_abort(&operation));
    }
    CHECK(is_same(results[0], results[1]));
}

/* Mbed TLS has no EdDSA of its own. The environment has OpenSSL's answers on the digest, as a message. */
static void eddsa(void) {
    blob secret = from_hex(getenv("SECRET")), expected = from_hex(getenv("SIGNATURE")), signature;
    curve on = {PSA_ECC_FAMILY_TWISTED_EDWARDS, secret.size == 32 ? 255 : 448};
    for (int in_slot = 0; in_slot < 2; in_slot++) {
        psa_key_id_t key, verifier;
        OK(import(&key, on, in_slot ? IN_SLOT : PLAIN, PSA_ALG_PURE_EDDSA, secret));
        OK(psa_sign_message(key, PSA_ALG_PURE_EDDSA, IN(digest), OUT(signature)));
        CHECK(is_same(signature, expected));
        OK(import_public(&verifier, on, PSA_ALG_PURE_EDDSA, public_half(key)));
        OK(psa_verify_message(verifier, PSA_ALG_PURE_EDDSA, IN(digest), IN(signature)));
        CHECK(psa_verify_message(verifier, PSA_ALG_PURE_EDDSA, NULL, 0, IN(signature)) == PSA_ERROR_INVALID_SIGNATURE);
    }
    /* Mbed TLS lacks the hash of Ed448ph, and refuses that before it asks a driver. */
    psa_algorithm_t prehashed = on.bits == 255 ? PSA_ALG_ED25519PH : PSA_ALG_ED448PH;
    psa_key_attributes_t attributes = attributes_of(on, PLAIN, prehashed);
    OK(karat_psa_sign_message(&attributes, IN(secret), prehashed, IN(digest), OUT(signature)));
    CHECK(is_same(signature, from_hex(getenv("PREHASHED"))));
}

static void software_takes_over(void) {
    psa_key_id_t key;
    blob signature, shared;
    core_worked();
    OK(generate(&key, p384, PLAIN, ECDSA));
    OK(psa_sign_hash(key, ECDSA, IN(digest), OUT(signature)));
    OK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)));
    OK(generate(&key, x448, PLAIN, PSA_ALG_ECDH));
    blob half = public_half(key);
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, key, IN(half), OUT(shared)));
    const psa_algorithm_t with_sha224 = PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_SHA_224);
    OK(generate(&key, p256, PLAIN, with_sha224));
    OK(psa_sign_hash(key, with_sha224, digest.bytes, 28, OUT(signature)));
    CHECK(!core_worked());

    CHECK(generate(&key, p384, IN_SLOT, ECDSA) == PSA_ERROR_NOT_SUPPORTED);
    OK(generate(&key, p256, IN_SLOT, with_sha224));
    CHECK(psa_sign_hash(key, with_sha224, digest.bytes, 28, OUT(signature)) == PSA_ERROR_NOT_SUPPORTED);
    psa_key_attributes_t attributes = attributes_of(p256, KARAT_PSA_LIFETIME | PSA_KEY_PERSISTENCE_DEFAULT, ECDSA);
    psa_set_key_id(&attributes, 1);
    CHECK(psa_generate_key(&attributes, &key) == PSA_ERROR_NOT_SUPPORTED);
}

static void bad_keys(void) {
    psa_key_id_t key;
    blob zero = {.size = 32}, n = {.size = 32}, short_one = {{1}, 31};
    memcpy(n.bytes, karat_p256.n, 32);
    for (int in_slot = 0; in_slot < 2; in_slot++) {
        psa_key_lifetime_t lifetime = in_slot ? IN_SLOT : PLAIN;
        psa_key_attributes_t attributes = attributes_of(p256, lifetime, ECDSA);
        CHECK(psa_import_key(&attributes, IN(short_one), &key) == PSA_ERROR_INVALID_ARGUMENT);
        CHECK(import(&key, p256, lifetime, ECDSA, zero) == PSA_ERROR_INVALID_ARGUMENT);
        CHECK(import(&key, p256, lifetime, ECDSA, n) == PSA_ERROR_INVALID_ARGUMENT);
        n.bytes[31]--;
        OK(import(&key, p256, lifetime, ECDSA, n));
        CHECK(!memcmp(public_half(key).bytes + 1, karat_p256.gx, 32));
        n.bytes[31]++;
    }
    blob half = public_half(key);
    half.bytes[64] ^= 1;
    CHECK(import_public(&key, p256, ECDSA, half) == PSA_ERROR_INVALID_ARGUMENT);
}

static karat_key_kind kind_in(unsigned slot) {
    karat_core handle;
    karat_key_info info;
    CHECK(karat_select_key(&handle, &core, slot) == KARAT_OK && karat_key_describe(&handle, &info) == KARAT_OK);
    return info.kind;
}

static void full_store(void) {
    psa_key_id_t keys[4];
    blob signature;
    for (int i = 0; i < 3; i++) OK(generate(&keys[i], p256, IN_SLOT, ECDSA));
    CHECK(generate(&keys[3], p256, IN_SLOT, ECDSA) == PSA_ERROR_INSUFFICIENT_STORAGE);
    CHECK(import(&keys[3], p256, IN_SLOT, ECDSA, digest) == PSA_ERROR_INSUFFICIENT_STORAGE);
    OK(import(&keys[3], p256, PLAIN, ECDSA, digest));
    OK(psa_sign_hash(keys[3], ECDSA, IN(digest), OUT(signature)));
    CHECK(kind_in(0) == KARAT_EMPTY);
    OK(psa_destroy_key(keys[1]));
    CHECK(kind_in(2) == KARAT_EMPTY);
    OK(generate(&keys[1], ed25519, IN_SLOT, PSA_ALG_PURE_EDDSA));
    for (int i = 0; i < 4; i += 2) {
        OK(psa_sign_hash(keys[i], ECDSA, IN(digest), OUT(signature)));
        OK(psa_verify_hash(keys[i], ECDSA, IN(digest), IN(signature)));
    }
    mbedtls_psa_crypto_free();
    for (unsigned slot = 0; slot < 4; slot++) CHECK(kind_in(slot) == KARAT_EMPTY);
}

static void ends_of_keys(void) {
    psa_key_id_t key;
    for (int i = 0; i < 4; i++) {
        OK(generate(&key, ed25519, IN_SLOT, PSA_ALG_PURE_EDDSA));
        OK(psa_close_key(key));
        CHECK(kind_in(3) == KARAT_EMPTY);
    }
    /* A key that the driver did not make is neither replaced nor erased. */
    karat_core handle;
    karat_public_key made;
    karat_key_purpose exchanging = {KARAT_X25519_KEY, NULL, 0, false};
    CHECK(karat_select_key(&handle, &core, 3) == KARAT_OK &&
          karat_key_generate(&handle, &made, &exchanging) == KARAT_OK);
    OK(generate(&key, ed25519, IN_SLOT, PSA_ALG_PURE_EDDSA));
    mbedtls_psa_crypto_free();
    use_core(true);
    CHECK(kind_in(3) == KARAT_X25519_KEY && kind_in(2) == KARAT_EMPTY);
    karat_simulator_destroy(simulator);
    simulator = NULL;
    use_core(false);
}

static void builtin_key(void) {
    const psa_key_id_t key = MBEDTLS_PSA_KEY_ID_BUILTIN_MIN + 2;
    karat_core handle;
    karat_public_key made;
    karat_key_purpose signing = {KARAT_ECDSA_KEY, &karat_p256, 3, false};
    blob signature;
    use_core(false);
    CHECK(karat_select_key(&handle, &core, 2) == KARAT_OK && karat_key_generate(&handle, &made, &signing) == KARAT_OK);
    use_core(true);
    CHECK(!memcmp(public_half(key).bytes, made.bytes, made.size));
    OK(psa_sign_hash(key, ECDSA, IN(digest), OUT(signature)));
    OK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)));

    psa_key_id_t others[3];
    for (int i = 0; i < 3; i++)
        CHECK(generate(&others[i], p256, IN_SLOT, ECDSA) == (i < 2 ? PSA_SUCCESS : PSA_ERROR_INSUFFICIENT_STORAGE));
    for (psa_key_id_t slot = 0; slot < 10; slot++) {
        if (slot != 2)
            CHECK(psa_export_public_key(MBEDTLS_PSA_KEY_ID_BUILTIN_MIN + slot, OUT(signature)) ==
                  PSA_ERROR_INVALID_HANDLE);
    }
    CHECK(karat_key_generate(&handle, &made, &signing) == KARAT_OK);
    CHECK(psa_sign_hash(key, ECDSA, IN(digest), OUT(signature)) == PSA_ERROR_NOT_PERMITTED);
    CHECK(psa_destroy_key(key) == PSA_ERROR_NOT_PERMITTED && kind_in(2) == KARAT_ECDSA_KEY);
}

static void curves_after_a_reset(void) {
    psa_key_id_t key;
    blob signature;
    OK(generate(&key, p256, PLAIN, ECDSA));
    OK(psa_sign_hash(key, ECDSA, IN(digest), OUT(signature)));
    karat_simulator_reset(simulator);
    OK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)));
    trouble(STALL, KARAT_OPERATION_ECDSA_VERIFY);
    CHECK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)) == PSA_ERROR_COMMUNICATION_FAILURE);
    OK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)));
}

/* On a protected x448. */
static void recovers(void) {
    psa_key_id_t plain, lost, later;
    blob shared, expected;
    karat_simulator_set_entropy(simulator, KARAT_SIMULATOR_STUCK_ENTROPY);
    CHECK(generate(&lost, x448, IN_SLOT, PSA_ALG_ECDH) == PSA_ERROR_INSUFFICIENT_ENTROPY);
    karat_simulator_set_entropy(simulator, KARAT_SIMULATOR_SOUND_ENTROPY);
    trouble(STALL, KARAT_OPERATION_X448_GENERATE);
    core.poll_limit = 50000;
    use_core(true);
    CHECK(generate(&lost, x448, IN_SLOT, PSA_ALG_ECDH) == PSA_ERROR_COMMUNICATION_FAILURE);
    OK(generate(&lost, x448, IN_SLOT, PSA_ALG_ECDH));
    OK(generate(&plain, x448, PLAIN, PSA_ALG_ECDH));
    blob theirs = public_half(lost), ours = public_half(plain);

    trouble(STALL, KARAT_OPERATION_X448);
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, plain, IN(theirs), OUT(shared)) == PSA_ERROR_COMMUNICATION_FAILURE);
    CHECK(kind_in(0) == KARAT_EMPTY);
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, lost, IN(ours), OUT(expected)));

    trouble(FLIP, KARAT_OPERATION_X448);
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, plain, IN(theirs), OUT(shared)) == PSA_ERROR_CORRUPTION_DETECTED);
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, plain, IN(theirs), OUT(shared)));
    CHECK(is_same(shared, expected));

    /* The fault has emptied the slots. The old identifier must neither use nor erase the key that takes its place. */
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, lost, IN(ours), OUT(shared)) == PSA_ERROR_STORAGE_FAILURE);
    OK(generate(&later, x448, IN_SLOT, PSA_ALG_ECDH));
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, lost, IN(ours), OUT(shared)) == PSA_ERROR_STORAGE_FAILURE);
    OK(psa_destroy_key(lost));
    OK(psa_raw_key_agreement(PSA_ALG_ECDH, later, IN(ours), OUT(shared)));
}

static void *sign_often(void *lifetime) {
    for (int i = 0; i < 4; i++) {
        psa_key_id_t key;
        blob signature;
        OK(generate(&key, p256, (psa_key_lifetime_t)(uintptr_t)lifetime, ECDSA));
        OK(psa_sign_hash(key, ECDSA, IN(digest), OUT(signature)));
        OK(psa_verify_hash(key, ECDSA, IN(digest), IN(signature)));
        OK(psa_destroy_key(key));
    }
    return NULL;
}

static void threads(void) {
    pthread_t all[5];
    for (int i = 0; i < 5; i++)
        CHECK(!pthread_create(&all[i], NULL, sign_often, (void *)(uintptr_t)(i < 3 ? IN_SLOT : PLAIN)));
    for (int i = 0; i < 5; i++) pthread_join(all[i], NULL);
}

int main(int count, char **arguments) {
    static const scenario all[] = {
        SCENARIO(agrees_with_software),
        SCENARIO(exchanges_on_448),
        SCENARIO(agrees_on_521),
        SCENARIO(derives_keys_from_a_slot),
        SCENARIO(eddsa),
        SCENARIO(software_takes_over),
        SCENARIO(bad_keys),
        SCENARIO(full_store),
        SCENARIO(builtin_key),
        SCENARIO(ends_of_keys),
        SCENARIO(curves_after_a_reset),
        SCENARIO(recovers),
        SCENARIO(threads),
        {0},
    };
    simulator = karat_simulator_create();
    CHECK(karat_open(&core, karat_simulator_bus(simulator)) == KARAT_OK);
    use_core(true);
    OK(psa_crypto_init());
    run_scenario(all, arguments[count - 1]);
    mbedtls_psa_crypto_free();
    karat_simulator_destroy(simulator);
}
