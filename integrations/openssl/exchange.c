/* SPDX-License-Identifier: Apache-2.0 */

/* X25519, X448 and ECDH. */

#include <openssl/kdf.h>
#include <string.h>

#include "provider.h"

#define SOFTWARE(self, name, NAME) FUNCTION((self)->functions, keyexch_##name, KEYEXCH_##NAME)

typedef struct {
    provider *provider;
    const OSSL_DISPATCH *functions;
    void *software;
    key_copy ours, theirs;
} exchange;

static void release(void *context) {
    exchange *self = context;
    if (self && self->software) SOFTWARE(self, freectx, FREECTX)(self->software);
    OPENSSL_clear_free(self, sizeof *self);
}

/* Returns a copy of `model` around this twin, or null if there is no twin. */
static void *around(const exchange *model, void *software) {
    exchange *self = software ? OPENSSL_memdup(model, sizeof *model) : NULL;
    if (self) self->software = software;
    else if (software) SOFTWARE(model, freectx, FREECTX)(software);
    return self;
}

static void *create(provider *owner, key_type type) {
    exchange model = {.provider = owner, .functions = owner->exchanges[type]};
    return around(&model, SOFTWARE(&model, newctx, NEWCTX)(owner->software_context));
}

static void *duplicate(void *context) {
    exchange *self = context;
    return around(self, SOFTWARE(self, dupctx, DUPCTX)(self->software));
}

static int init(void *context, void *given, const OSSL_PARAM params[]) {
    exchange *self = context;
    const key *ours = given;
    return ours && SOFTWARE(self, init, INIT)(self->software, ours->software, params) && key_read(&self->ours, ours);
}

static int set_peer(void *context, void *given) {
    exchange *self = context;
    const key *theirs = given;
    return theirs && SOFTWARE(self, set_peer, SET_PEER)(self->software, theirs->software) &&
           key_read(&self->theirs, theirs);
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    exchange *self = context;
    return given_to(self->functions, OSSL_FUNC_KEYEXCH_SET_CTX_PARAMS, self->software, params);
}

static int get_params(void *context, OSSL_PARAM params[]) {
    exchange *self = context;
    OSSL_FUNC_keyexch_get_ctx_params_fn *get = SOFTWARE(self, get_ctx_params, GET_CTX_PARAMS);
    return !get || get(self->software, params);
}

/* What ECDH does with the shared secret. Without a name, the result is the secret itself. */
typedef struct {
    char name[32], digest[64];
    size_t size, info_size;
    void *info;
} derivation;

static bool read_derivation(exchange *self, derivation *kdf) {
    *kdf = (derivation){.size = 0};
    OSSL_PARAM asked[] = {
        OSSL_PARAM_octet_ptr(OSSL_EXCHANGE_PARAM_KDF_UKM, &kdf->info, 0),
        OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, kdf->name, sizeof kdf->name - 1),
        OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, kdf->digest, sizeof kdf->digest - 1),
        OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, &kdf->size),
        OSSL_PARAM_END,
    };
    if (!get_params(self, asked)) return false;
    kdf->info_size = kdf->info ? asked[0].return_size : 0;
    if (!kdf->name[0]) kdf->size = self->ours.scheme->size;
    return true;
}

static bool expand(const exchange *self, derivation *kdf, uint8_t *shared, uint8_t *result) {
    OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, kdf->digest, 0),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, shared, self->ours.scheme->size),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, kdf->info, kdf->info_size),
        OSSL_PARAM_END,
    };
    EVP_KDF *method = EVP_KDF_fetch(self->provider->library, kdf->name, NULL);
    EVP_KDF_CTX *running = method ? EVP_KDF_CTX_new(method) : NULL;
    bool ok = running && EVP_KDF_derive(running, result, kdf->size, params) > 0;
    EVP_KDF_CTX_free(running);
    EVP_KDF_free(method);
    return ok;
}

static int derive(void *context, unsigned char *result, size_t *size, size_t room) {
    exchange *self = context;
    const provider *owner = self->provider;
    if (!core_takes(owner, &self->ours, KARAT_CAN_DERIVE))
        return SOFTWARE(self, derive, DERIVE)(self->software, result, size, room);
    derivation kdf;
    if (!read_derivation(self, &kdf)) return 0;
    if (result) {
        if (self->theirs.scheme != self->ours.scheme) return fail(owner, BAD_REQUEST, "there is no peer on this curve");
        /* OpenSSL cuts a plain ECDH secret to the room that it is given. */
        if (self->ours.scheme->curve && !kdf.name[0] && room < kdf.size) kdf.size = room;
        if (room < kdf.size) return fail(owner, BAD_REQUEST, "the result needs %zu bytes", kdf.size);
        uint8_t shared[KARAT_LONGEST_SECRET];
        karat_key used;
        karat_bytes peer = {self->theirs.half.bytes, self->theirs.half.size};
        karat_broker *broker = enter_with(owner, &self->ours, &used);
        bool ok = broker && device_leave(owner, karat_broker_derive(broker, shared, used, peer));
        if (ok && kdf.name[0]) ok = expand(self, &kdf, shared, result);
        else if (ok) memcpy(result, shared, kdf.size);
        OPENSSL_cleanse(shared, sizeof shared);
        if (!ok) return 0;
    }
    *size = kdf.size;
    return 1;
}

#define FOR_TYPE(TYPE)                                                                              \
    static void *create_##TYPE(void *owner) {                                                       \
        return create(owner, TYPE);                                                                 \
    }                                                                                               \
    static const OSSL_PARAM *settable_##TYPE(exchange *self, provider *owner) {                     \
        return listed_by(owner, owner->exchanges[TYPE], OSSL_FUNC_KEYEXCH_SETTABLE_CTX_PARAMS,      \
                         self ? self->software : NULL);                                             \
    }                                                                                               \
    static const OSSL_PARAM *gettable_##TYPE(exchange *self, provider *owner) {                     \
        return listed_by(owner, owner->exchanges[TYPE], OSSL_FUNC_KEYEXCH_GETTABLE_CTX_PARAMS,      \
                         self ? self->software : NULL);                                             \
    }                                                                                               \
    static const OSSL_DISPATCH own_##TYPE[] = {OFFER(KEYEXCH_NEWCTX, create_##TYPE),                \
                                               OFFER(KEYEXCH_FREECTX, release),                     \
                                               OFFER(KEYEXCH_DUPCTX, duplicate),                    \
                                               OFFER(KEYEXCH_INIT, init),                           \
                                               OFFER(KEYEXCH_SET_PEER, set_peer),                   \
                                               OFFER(KEYEXCH_DERIVE, derive),                       \
                                               OFFER(KEYEXCH_SET_CTX_PARAMS, set_params),           \
                                               OFFER(KEYEXCH_SETTABLE_CTX_PARAMS, settable_##TYPE), \
                                               OFFER(KEYEXCH_GET_CTX_PARAMS, get_params),           \
                                               OFFER(KEYEXCH_GETTABLE_CTX_PARAMS, gettable_##TYPE), \
                                               {0, NULL}};
FOR_TYPE(TYPE_X25519)
FOR_TYPE(TYPE_X448)
FOR_TYPE(TYPE_EC)

const OSSL_DISPATCH *const exchange_functions[KEY_TYPES] = {
    [TYPE_X25519] = own_TYPE_X25519, [TYPE_X448] = own_TYPE_X448, [TYPE_EC] = own_TYPE_EC};
