/* SPDX-License-Identifier: Apache-2.0 */

#include "signature.h"

void signing_release(void *context) {
    signing *self = context;
    if (!self) return;
    if (self->software) SOFTWARE(self, freectx, FREECTX)(self->software);
    EVP_MD_CTX_free(self->hash);
    OPENSSL_clear_free(self, sizeof *self);
}

void *signing_create(provider *owner, key_type type) {
    signing *self = OPENSSL_malloc(sizeof *self);
    if (!self) return NULL;
    *self = (signing){.provider = owner, .functions = owner->signatures[type]};
    self->software = SOFTWARE(self, newctx, NEWCTX)(owner->software_context, NULL);
    if (self->software) return self;
    signing_release(self);
    return NULL;
}

void *signing_duplicate(void *context) {
    const signing *self = context;
    signing *copy = OPENSSL_memdup(self, sizeof *self);
    if (!copy) return NULL;
    copy->software = SOFTWARE(self, dupctx, DUPCTX)(self->software);
    copy->hash = self->hash ? EVP_MD_CTX_new() : NULL;
    if (copy->software && (!self->hash || (copy->hash && EVP_MD_CTX_copy_ex(copy->hash, self->hash)))) return copy;
    signing_release(copy);
    return NULL;
}

int signing_get_params(void *context, OSSL_PARAM params[]) {
    signing *self = context;
    return SOFTWARE(self, get_ctx_params, GET_CTX_PARAMS)(self->software, params);
}

int core_signs(const signing *self, uint8_t *signature, const karat_signed *what) {
    karat_key used;
    karat_broker *broker = enter_with(self->provider, &self->key, &used);
    return broker && device_leave(self->provider, karat_broker_sign(broker, signature, used, what));
}

int core_verifies(const signing *self, karat_bytes signature, const karat_signed *what) {
    karat_broker *broker = device_enter(self->provider, WITHOUT_SLOTS);
    if (!broker) return 0;
    karat_bytes half = {self->key.half.bytes, self->key.half.size};
    karat_status verdict = karat_broker_verify(broker, self->key.scheme, half, signature, what);
    /* A signature that does not hold is an answer, and no error. */
    return device_leave(self->provider, verdict == KARAT_INVALID ? KARAT_OK : verdict) && verdict == KARAT_OK;
}
