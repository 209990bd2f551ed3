/* SPDX-License-Identifier: Apache-2.0 */

/* Scenarios for the provider that the openssl command cannot play. OPENSSL_CONF loads it, and a library context of its
 * own is the oracle. */

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <openssl/store.h>
#include <openssl/x509.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "troubled.h"

typedef struct {
    unsigned char bytes[160];
    size_t size;
} blob;

static const unsigned char text[] = "a message";
static OSSL_LIB_CTX *oracle;

/* Whether the queue has an error of the provider with these words. Empties it. */
static bool failed_with(const char *words) {
    const char *data;
    bool is_there = false;
    while (ERR_get_error_all(NULL, NULL, NULL, &data, NULL)) is_there |= strstr(data, words) != NULL;
    return is_there;
}

static EVP_PKEY *at(const char *uri) {
    OSSL_STORE_CTX *store = OSSL_STORE_open(uri, NULL, NULL, NULL, NULL);
    OSSL_STORE_INFO *found = store ? OSSL_STORE_load(store) : NULL;
    EVP_PKEY *key =
        found && OSSL_STORE_INFO_get_type(found) == OSSL_STORE_INFO_PKEY ? OSSL_STORE_INFO_get1_PKEY(found) : NULL;
    OSSL_STORE_INFO_free(found);
    OSSL_STORE_close(store);
    return key;
}

static EVP_PKEY *public_half(OSSL_LIB_CTX *library, EVP_PKEY *key) {
    unsigned char der[256], *end = der;
    const unsigned char *start = der;
    int size = i2d_PUBKEY(key, &end);
    EVP_PKEY *half = size > 0 ? d2i_PUBKEY_ex(NULL, &start, size, library, NULL) : NULL;
    CHECK(half);
    return half;
}

static bool derive(OSSL_LIB_CTX *library, blob *shared, EVP_PKEY *ours, EVP_PKEY *theirs) {
    EVP_PKEY *half = public_half(library, theirs);
    EVP_PKEY_CTX *first = EVP_PKEY_CTX_new_from_pkey(library, ours, NULL);
    CHECK(EVP_PKEY_derive_init(first) == 1 && EVP_PKEY_derive_set_peer(first, half) == 1);
    EVP_PKEY_CTX *copy = EVP_PKEY_CTX_dup(first);
    EVP_PKEY_CTX_free(first);
    shared->size = sizeof shared->bytes;
    int result = EVP_PKEY_derive(copy, shared->bytes, &shared->size);
    EVP_PKEY_CTX_free(copy);
    EVP_PKEY_free(half);
    return result == 1;
}

/* False if the provider fails. A wrong answer ends the test, and so does a stray error, which TLS would act on. */
static bool exchanges(EVP_PKEY *ours, EVP_PKEY *theirs) {
    blob shared, expected;
    if (!derive(NULL, &shared, ours, theirs)) return false;
    CHECK(derive(oracle, &expected, theirs, ours) && !ERR_peek_error());
    CHECK(shared.size == expected.size && !memcmp(shared.bytes, expected.bytes, shared.size));
    return true;
}

static int verify(OSSL_LIB_CTX *library, EVP_PKEY *key, const blob *signature) {
    EVP_PKEY *half = public_half(library, key);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    CHECK(EVP_DigestVerifyInit_ex(context, NULL, NULL, library, NULL, half, NULL) == 1);
    int verdict = EVP_DigestVerify(context, signature->bytes, signature->size, text, sizeof text);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(half);
    return verdict;
}

static bool signs(EVP_PKEY *key, blob *signature) {
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    signature->size = sizeof signature->bytes;
    CHECK(EVP_DigestSignInit_ex(context, NULL, NULL, NULL, NULL, key, NULL) == 1);
    int result = EVP_DigestSign(context, signature->bytes, &signature->size, text, sizeof text);
    EVP_MD_CTX_free(context);
    if (result == 1) CHECK(verify(oracle, key, signature) == 1 && !ERR_peek_error());
    return result == 1;
}

static void *work(void *shared_key) {
    for (int i = 0; i < 3; i++) {
        blob signature;
        EVP_PKEY *ours = EVP_PKEY_Q_keygen(NULL, NULL, "X25519"), *theirs = EVP_PKEY_Q_keygen(oracle, NULL, "X25519");
        CHECK(ours && exchanges(ours, theirs) && signs(shared_key, &signature) &&
              verify(NULL, shared_key, &signature) == 1);
        EVP_PKEY_free(ours), EVP_PKEY_free(theirs);
    }
    return NULL;
}

static void threads(void) {
    EVP_PKEY *keys[] = {at("karat:generate=P-256"), at("karat:generate=Ed25519"),
                        EVP_PKEY_Q_keygen(NULL, NULL, "EC", "secp256k1")};
    pthread_t all[6];
    for (int i = 0; i < 6; i++) CHECK(keys[i % 3] && !pthread_create(&all[i], NULL, work, keys[i % 3]));
    for (int i = 0; i < 6; i++) pthread_join(all[i], NULL);
    for (int i = 0; i < 3; i++) EVP_PKEY_free(keys[i]);
}

static void forks(void) {
    blob signature;
    EVP_PKEY *in_slot = at("karat:generate=P-256"), *plain = EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");
    CHECK(signs(in_slot, &signature));
    pid_t child = fork();
    if (!child) {
        CHECK(verify(NULL, in_slot, &signature) == 0 && failed_with("after the fork"));
        CHECK(!signs(in_slot, &signature) && failed_with("after the fork"));
        CHECK(!signs(plain, &signature) && failed_with("after the fork"));
        CHECK(!at("karat:slot=1;erase") && failed_with("after the fork"));

        /* A provider that the child loads itself works, on the same slots. */
        OSSL_LIB_CTX *own = OSSL_LIB_CTX_new();
        CHECK(OSSL_LIB_CTX_load_config(own, getenv("OPENSSL_CONF")) && OSSL_LIB_CTX_set0_default(own));
        EVP_PKEY *again = at("karat:slot=1");
        CHECK(again && signs(again, &signature));
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    CHECK(signs(in_slot, &signature) && signs(plain, &signature));
    EVP_PKEY_free(in_slot), EVP_PKEY_free(plain);
}

static void keys_in_slots(void) {
    blob signature;
    unsigned slot = 0;
    BIGNUM *secret = NULL;
    OSSL_PARAM *values = NULL, asked[] = {OSSL_PARAM_uint("karat-slot", &slot), OSSL_PARAM_END};
    EVP_PKEY *old = at("karat:slot=2;generate=P-256"), *copy = EVP_PKEY_dup(old), *half = public_half(oracle, old);
    CHECK(!ERR_peek_error());
    CHECK(EVP_PKEY_get_params(copy, asked) && slot == 2 && EVP_PKEY_eq(old, half) == 1);
    CHECK(signs(copy, &signature));
    CHECK(!EVP_PKEY_get_bn_param(old, "priv", &secret) && i2d_PrivateKey(old, NULL) <= 0);
    CHECK(EVP_PKEY_todata(old, EVP_PKEY_KEYPAIR, &values) != 1 && failed_with("only its public key"));

    /* A handle does not sign with the key that has taken its slot. */
    at("karat:slot=2;erase");
    CHECK(!signs(old, &signature) && failed_with("no key"));
    EVP_PKEY *new = at("karat:slot=2;generate=P-256");
    CHECK(!signs(old, &signature) && failed_with("another key") && signs(new, &signature));
    EVP_PKEY_free(old), EVP_PKEY_free(copy), EVP_PKEY_free(half), EVP_PKEY_free(new);
}

static void contexts(void) {
    blob signature = {.size = sizeof signature.bytes};
    EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
    EVP_MD_CTX *first = EVP_MD_CTX_new(), *copy = EVP_MD_CTX_new();
    CHECK(EVP_DigestSignInit_ex(first, NULL, "SHA256", NULL, NULL, key, NULL) == 1);
    CHECK(EVP_DigestSignUpdate(first, text, 4) && EVP_MD_CTX_copy_ex(copy, first) &&
          EVP_DigestSignUpdate(first, text, 4));
    CHECK(EVP_DigestSignUpdate(copy, text + 4, sizeof text - 4));
    CHECK(EVP_DigestSignFinal(copy, signature.bytes, &signature.size) == 1 && verify(oracle, key, &signature) == 1);
    CHECK(EVP_DigestSignInit_ex(first, NULL, NULL, NULL, NULL, NULL, NULL) == 1);
    signature.size = sizeof signature.bytes;
    CHECK(EVP_DigestSign(first, signature.bytes, &signature.size, text, sizeof text) == 1);
    CHECK(verify(oracle, key, &signature) == 1);
    signature.size = 20;
    CHECK(EVP_DigestSignInit_ex(copy, NULL, NULL, NULL, NULL, NULL, NULL) == 1);
    CHECK(EVP_DigestSign(copy, signature.bytes, &signature.size, text, sizeof text) != 1 && failed_with("needs"));

    CHECK(signs(key, &signature));
    trouble(STALL, KARAT_OPERATION_ECDSA_VERIFY);
    CHECK(verify(NULL, key, &signature) == 0 && failed_with("did not finish") && verify(NULL, key, &signature) == 1);
    EVP_MD_CTX_free(first), EVP_MD_CTX_free(copy), EVP_PKEY_free(key);
}

/* On a protected x448. */
static void recovers(void) {
    EVP_PKEY *theirs = EVP_PKEY_Q_keygen(oracle, NULL, "X448"), *plain = EVP_PKEY_Q_keygen(NULL, NULL, "X448");
    karat_simulator_set_entropy(troubled_simulator(), KARAT_SIMULATOR_STUCK_ENTROPY);
    CHECK(!at("karat:generate=X448") && failed_with("stuck"));
    karat_simulator_set_entropy(troubled_simulator(), KARAT_SIMULATOR_SOUND_ENTROPY);
    EVP_PKEY *lost = at("karat:generate=X448");
    trouble(STALL, KARAT_OPERATION_X448);
    CHECK(!exchanges(plain, theirs) && failed_with("did not finish in time"));
    CHECK(exchanges(plain, theirs) && exchanges(lost, theirs));
    trouble(FLIP, KARAT_OPERATION_X448);
    CHECK(!exchanges(plain, theirs) && failed_with("a fault check failed"));
    CHECK(exchanges(plain, theirs) && !exchanges(lost, theirs) && failed_with("no key"));
    EVP_PKEY *later = at("karat:generate=X448");
    CHECK(later && exchanges(later, theirs));
    EVP_PKEY_free(theirs), EVP_PKEY_free(plain), EVP_PKEY_free(lost), EVP_PKEY_free(later);
}

/* Derives once for each character on standard input, and says how that went. */
static void on_demand(void) {
    EVP_PKEY *theirs = EVP_PKEY_Q_keygen(oracle, NULL, "X25519");
    EVP_PKEY *ours = EVP_PKEY_new_raw_private_key_ex(NULL, "X25519", NULL, (const unsigned char[32]){1, 2, 3}, 32);
    while (puts("ready"), fflush(stdout), getchar() != EOF) {
        puts(exchanges(ours, theirs) ? "derived" : failed_with("did not answer") ? "silent" : "failed");
    }
    EVP_PKEY_free(ours), EVP_PKEY_free(theirs);
}

int main(int count, char **arguments) {
    static const scenario all[] = {SCENARIO(threads),
                                   SCENARIO(forks),
                                   SCENARIO(keys_in_slots),
                                   SCENARIO(contexts),
                                   SCENARIO(recovers),
                                   SCENARIO(on_demand),
                                   {0}};
    oracle = OSSL_LIB_CTX_new();
    CHECK(OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, NULL) && OSSL_PROVIDER_available(NULL, "karat"));
    run_scenario(all, arguments[count - 1]);
    OSSL_LIB_CTX_free(oracle);
    OPENSSL_cleanup();
}
