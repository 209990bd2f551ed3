/* SPDX-License-Identifier: Apache-2.0 */

/* Ed25519 and Ed448, with their contexts and prehashed forms. The core hashes the message. */

#include <string.h>
#include <strings.h>

#include "signature.h"

/* These came with OpenSSL 3.4, and earlier versions ignore them. */
#ifndef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT 27
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT 30
#endif

/* The names are those of OpenSSL 3.2, which the headers of 3.0 lack. */
static int set_params(void *context, const OSSL_PARAM params[]) {
    signing *self = context;
    const OSSL_PARAM *instance = OSSL_PARAM_locate_const(params, "instance");
    const OSSL_PARAM *text = OSSL_PARAM_locate_const(params, "context-string");
    char *name = self->instance;
    void *bytes = self->context;
    if (!given_to(self->functions, OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, self->software, params)) return 0;
    if (instance && !OSSL_PARAM_get_utf8_string(instance, &name, sizeof self->instance)) return 0;
    return !text || OSSL_PARAM_get_octet_string(text, &bytes, sizeof self->context, &self->context_size);
}

/* Without a key, the operation starts again with the one that it has. */
static int init(signing *self, OSSL_FUNC_signature_digest_sign_init_fn *twin, const char *hash, const key *given,
                const OSSL_PARAM params[]) {
    self->gets_digest = false;
    if (!twin(self->software, hash, given ? given->software : NULL, NULL)) return 0;
    if (given) {
        if (!key_read(&self->key, given)) return 0;
        strcpy(self->instance, self->key.scheme->name);
        self->context_size = 0;
    }
    return set_params(self, params);
}

static int sign_init(void *self, const char *hash, void *given, const OSSL_PARAM params[]) {
    return init(self, SOFTWARE((signing *)self, digest_sign_init, DIGEST_SIGN_INIT), hash, given, params);
}

static int verify_init(void *self, const char *hash, void *given, const OSSL_PARAM params[]) {
    return init(self, SOFTWARE((signing *)self, digest_verify_init, DIGEST_VERIFY_INIT), hash, given, params);
}

static int sign_message_init(void *self, void *given, const OSSL_PARAM params[]) {
    return sign_init(self, NULL, given, params);
}

static int verify_message_init(void *self, void *given, const OSSL_PARAM params[]) {
    return verify_init(self, NULL, given, params);
}

/* The core does the prehashing itself, so a digest that the caller has made is for the twin, if that takes one. */
static int init_for_digest(signing *self, OSSL_FUNC_signature_sign_init_fn *twin, const key *given,
                           const OSSL_PARAM params[]) {
    self->gets_digest = true;
    if (!twin) return fail(self->provider, BAD_REQUEST, "EdDSA takes the message itself, as with -rawin");
    return twin(self->software, given ? given->software : NULL, params);
}

static int sign_digest_init(void *self, void *given, const OSSL_PARAM params[]) {
    return init_for_digest(self, SOFTWARE((signing *)self, sign_init, SIGN_INIT), given, params);
}

static int verify_digest_init(void *self, void *given, const OSSL_PARAM params[]) {
    return init_for_digest(self, SOFTWARE((signing *)self, verify_init, VERIFY_INIT), given, params);
}

/* Fails unless the instance suits the key and the context. */
static bool describe(const signing *self, karat_signed *what, const unsigned char *message, size_t size) {
    const char *plain = self->key.scheme->name;
    const char *form = strncasecmp(self->instance, plain, strlen(plain)) ? "?" : self->instance + strlen(plain);
    *what = (karat_signed){{message, size}, {self->context, self->context_size}, !strcasecmp(form, "ph"), 0};
    bool needs_ctx = type_of(self->key.scheme) == TYPE_ED25519 && self->context_size;
    if (what->prehash || !strcasecmp(form, needs_ctx ? "ctx" : "")) return true;
    return fail(self->provider, BAD_REQUEST, "the instance does not suit this key and this context");
}

static int sign(void *context, unsigned char *signature, size_t *size, size_t room, const unsigned char *message,
                size_t message_size) {
    signing *self = context;
    if (self->gets_digest)
        return SOFTWARE(self, sign, SIGN)(self->software, signature, size, room, message, message_size);
    if (!signature || !core_takes(self->provider, &self->key, KARAT_CAN_SIGN)) {
        return SOFTWARE(self, digest_sign, DIGEST_SIGN)(self->software, signature, size, room, message, message_size);
    }
    karat_signed what;
    size_t length = 2u * self->key.scheme->size;
    if (room < length) return fail(self->provider, BAD_REQUEST, "the signature needs %zu bytes", length);
    if (!describe(self, &what, message, message_size) || !core_signs(self, signature, &what)) return 0;
    *size = length;
    return 1;
}

static int verify(void *context, const unsigned char *signature, size_t size, const unsigned char *message,
                  size_t message_size) {
    signing *self = context;
    if (self->gets_digest)
        return SOFTWARE(self, verify, VERIFY)(self->software, signature, size, message, message_size);
    if (!core_takes(self->provider, &self->key, KARAT_CAN_VERIFY)) {
        return SOFTWARE(self, digest_verify, DIGEST_VERIFY)(self->software, signature, size, message, message_size);
    }
    karat_signed what;
    return describe(self, &what, message, message_size) && core_verifies(self, (karat_bytes){signature, size}, &what);
}

SIGNING_FOR_TYPE(TYPE_ED25519)
SIGNING_FOR_TYPE(TYPE_ED448)

#define OFFER_EDDSA                                                                                                  \
    OFFER(SIGNATURE_SET_CTX_PARAMS, set_params), OFFER(SIGNATURE_DIGEST_SIGN_INIT, sign_init),                       \
        OFFER(SIGNATURE_DIGEST_SIGN, sign), OFFER(SIGNATURE_DIGEST_VERIFY_INIT, verify_init),                        \
        OFFER(SIGNATURE_DIGEST_VERIFY, verify), OFFER(SIGNATURE_SIGN_MESSAGE_INIT, sign_message_init),               \
        OFFER(SIGNATURE_SIGN_INIT, sign_digest_init), OFFER(SIGNATURE_SIGN, sign),                                   \
        OFFER(SIGNATURE_VERIFY_MESSAGE_INIT, verify_message_init), OFFER(SIGNATURE_VERIFY_INIT, verify_digest_init), \
        OFFER(SIGNATURE_VERIFY, verify)

const OSSL_DISPATCH ed25519_functions[] = {OFFER_SIGNING(TYPE_ED25519), OFFER_EDDSA, {0, NULL}};
const OSSL_DISPATCH ed448_functions[] = {OFFER_SIGNING(TYPE_ED448), OFFER_EDDSA, {0, NULL}};
