/* SPDX-License-Identifier: Apache-2.0 */

/* ECDSA. A message is hashed here, in software, which is quicker than any bus and knows every hash. So the twin only
 * ever sees digests. */

#include <string.h>

#include "signature.h"

#define BY_RFC6979 1

/* The name of the twin's hash, which is empty until it has one, and the size of its digests. */
typedef struct {
    char name[64];
    size_t size;
} hash_choice;

static bool read_hash(signing *self, hash_choice *hash) {
    *hash = (hash_choice){"", 0};
    OSSL_PARAM asked[] = {OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, hash->name, sizeof hash->name - 1),
                          OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, &hash->size), OSSL_PARAM_END};
    return signing_get_params(self, asked);
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    signing *self = context;
    const char *name;
    const OSSL_PARAM *nonce_type = OSSL_PARAM_locate_const(params, "nonce-type");
    const OSSL_PARAM *hash = self->hash ? OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST) : NULL;
    if (hash && !(OSSL_PARAM_get_utf8_string_ptr(hash, &name) && EVP_MD_is_a(EVP_MD_CTX_get0_md(self->hash), name))) {
        return fail(self->provider, BAD_REQUEST, "the hash cannot change once it has begun");
    }
    if (nonce_type && !OSSL_PARAM_get_uint(nonce_type, &self->nonce_type)) return 0;
    return given_to(self->functions, OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, self->software, params);
}

/* Without a key, the operation starts again with the one that it has. */
static int init(signing *self, OSSL_FUNC_signature_sign_init_fn *twin, const key *given, const OSSL_PARAM params[]) {
    EVP_MD_CTX_free(self->hash);
    self->hash = NULL;
    if (!twin(self->software, given ? given->software : NULL, NULL)) return 0;
    return (!given || key_read(&self->key, given)) && set_params(self, params);
}

static int sign_init(void *self, void *given, const OSSL_PARAM params[]) {
    return init(self, SOFTWARE((signing *)self, sign_init, SIGN_INIT), given, params);
}

static int verify_init(void *self, void *given, const OSSL_PARAM params[]) {
    return init(self, SOFTWARE((signing *)self, verify_init, VERIFY_INIT), given, params);
}

static bool begin_hash(signing *self, const char *name) {
    hash_choice hash;
    if (!read_hash(self, &hash)) return false;
    if (name && *name) OPENSSL_strlcpy(hash.name, name, sizeof hash.name);
    if (!hash.name[0]) strcpy(hash.name, "SHA256");
    OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, hash.name, 0), OSSL_PARAM_END};
    EVP_MD *method = set_params(self, params) ? EVP_MD_fetch(self->provider->library, hash.name, NULL) : NULL;
    EVP_MD_CTX *running = method ? EVP_MD_CTX_new() : NULL;
    if (running && EVP_DigestInit_ex(running, method, NULL)) self->hash = running;
    else EVP_MD_CTX_free(running);
    EVP_MD_free(method);
    return self->hash;
}

static int digest_sign_init(void *self, const char *hash, void *given, const OSSL_PARAM params[]) {
    return sign_init(self, given, params) && begin_hash(self, hash);
}

static int digest_verify_init(void *self, const char *hash, void *given, const OSSL_PARAM params[]) {
    return verify_init(self, given, params) && begin_hash(self, hash);
}

/* The hash as the core names it, or 0. */
static karat_hash_function in_core(const signing *self, const hash_choice *hash) {
    EVP_MD *method = hash->name[0] ? EVP_MD_fetch(self->provider->library, hash->name, NULL) : NULL;
    bool is_sha2 =
        method && (EVP_MD_is_a(method, "SHA256") || EVP_MD_is_a(method, "SHA384") || EVP_MD_is_a(method, "SHA512"));
    EVP_MD_free(method);
    return is_sha2 ? (karat_hash_function)hash->size : 0;
}

static bool read_hash_for(signing *self, hash_choice *hash, size_t digest_size) {
    if (!read_hash(self, hash)) return false;
    if (!hash->size || hash->size == digest_size) return true;
    return fail(self->provider, BAD_REQUEST, "a digest of %s has %zu bytes", hash->name, hash->size);
}

static int sign(void *context, unsigned char *der, size_t *size, size_t room, const unsigned char *digest,
                size_t digest_size) {
    signing *self = context;
    hash_choice hash;
    karat_signed what = {.data = {digest, digest_size}};
    bool is_for_core = der && core_takes(self->provider, &self->key, KARAT_CAN_SIGN);
    if (is_for_core && !read_hash_for(self, &hash, digest_size)) return 0;
    if (is_for_core && self->nonce_type) {
        what.rfc6979 = self->nonce_type == BY_RFC6979 ? in_core(self, &hash) : 0;
        is_for_core = what.rfc6979 && core_takes(self->provider, &self->key, KARAT_CAN_SIGN_BY_RFC6979);
        if (!is_for_core && self->key.slot)
            return fail(self->provider, BAD_REQUEST, "the core lacks this kind of nonce");
    }
    if (!is_for_core) return SOFTWARE(self, sign, SIGN)(self->software, der, size, room, digest, digest_size);

    uint8_t halves[2 * KARAT_LONGEST_SECRET], encoded[KARAT_LONGEST_DER_SIGNATURE];
    size_t half = self->key.scheme->size;
    if (!core_signs(self, halves, &what)) return 0;
    size_t length = karat_signature_encode(encoded, (karat_bytes){halves, half}, (karat_bytes){halves + half, half});
    if (length > room) return fail(self->provider, BAD_REQUEST, "the signature needs %zu bytes", length);
    memcpy(der, encoded, length);
    *size = length;
    return 1;
}

static int verify(void *context, const unsigned char *der, size_t size, const unsigned char *digest,
                  size_t digest_size) {
    signing *self = context;
    if (!core_takes(self->provider, &self->key, KARAT_CAN_VERIFY)) {
        return SOFTWARE(self, verify, VERIFY)(self->software, der, size, digest, digest_size);
    }
    hash_choice hash;
    uint8_t halves[2 * KARAT_LONGEST_SECRET];
    size_t half = self->key.scheme->size;
    if (!read_hash_for(self, &hash, digest_size)) return 0;
    if (karat_signature_decode((karat_pair){halves, halves + half, half}, (karat_bytes){der, size}) != KARAT_OK)
        return 0;
    return core_verifies(self, (karat_bytes){halves, 2 * half}, &(karat_signed){.data = {digest, digest_size}});
}

static int update(void *context, const unsigned char *data, size_t size) {
    signing *self = context;
    return self->hash && EVP_DigestUpdate(self->hash, data, size);
}

static int sign_final(void *context, unsigned char *der, size_t *size, size_t room) {
    signing *self = context;
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned digest_size = 0;
    /* Without room for the signature, the caller asks only for its size. */
    if (!self->hash || (der && !EVP_DigestFinal_ex(self->hash, digest, &digest_size))) return 0;
    return sign(self, der, size, room, der ? digest : NULL, digest_size);
}

static int verify_final(void *context, const unsigned char *der, size_t size) {
    signing *self = context;
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned digest_size;
    return self->hash && EVP_DigestFinal_ex(self->hash, digest, &digest_size)
               ? verify(self, der, size, digest, digest_size)
               : 0;
}

SIGNING_FOR_TYPE(TYPE_EC)

const OSSL_DISPATCH ecdsa_functions[] = {
    OFFER_SIGNING(TYPE_EC),
    OFFER(SIGNATURE_SET_CTX_PARAMS, set_params),
    OFFER(SIGNATURE_SIGN_INIT, sign_init),
    OFFER(SIGNATURE_SIGN, sign),
    OFFER(SIGNATURE_VERIFY_INIT, verify_init),
    OFFER(SIGNATURE_VERIFY, verify),
    OFFER(SIGNATURE_DIGEST_SIGN_INIT, digest_sign_init),
    OFFER(SIGNATURE_DIGEST_SIGN_UPDATE, update),
    OFFER(SIGNATURE_DIGEST_SIGN_FINAL, sign_final),
    OFFER(SIGNATURE_DIGEST_VERIFY_INIT, digest_verify_init),
    OFFER(SIGNATURE_DIGEST_VERIFY_UPDATE, update),
    OFFER(SIGNATURE_DIGEST_VERIFY_FINAL, verify_final),
    {0, NULL},
};
