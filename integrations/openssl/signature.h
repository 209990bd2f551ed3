/* SPDX-License-Identifier: Apache-2.0 */

/* What ECDSA and EdDSA share. */

#ifndef KARAT_PROVIDER_SIGNATURE_H
#define KARAT_PROVIDER_SIGNATURE_H

#include <openssl/evp.h>

#include "provider.h"

#define SOFTWARE(self, name, NAME) FUNCTION((self)->functions, signature_##name, SIGNATURE_##NAME)

typedef struct {
    provider *provider;
    const OSSL_DISPATCH *functions;
    void *software;
    key_copy key;
    /* ECDSA. */
    EVP_MD_CTX *hash; /* Null unless the provider hashes the message. */
    unsigned nonce_type;
    /* EdDSA. */
    bool gets_digest;
    char instance[16];
    uint8_t context[KARAT_ED448_LONGEST_CONTEXT];
    size_t context_size;
} signing;

void *signing_create(provider *owner, key_type type);
void *signing_duplicate(void *context);
void signing_release(void *context);
int signing_get_params(void *context, OSSL_PARAM params[]);

/* Writes r and s, or the signature of RFC 8032. */
int core_signs(const signing *self, uint8_t *signature, const karat_signed *what);

/* Returns 1 only if the signature holds. After an error it returns 0 too, since callers mistake -1 for success. */
int core_verifies(const signing *self, karat_bytes signature, const karat_signed *what);

/* Defines what needs to know the type of key, and lists it with the rest of the above. */
#define SIGNING_FOR_TYPE(TYPE)                                                                    \
    static void *create_##TYPE(void *owner, const char *properties) {                             \
        (void)properties;                                                                         \
        return signing_create(owner, TYPE);                                                       \
    }                                                                                             \
    static const OSSL_PARAM *settable_##TYPE(signing *self, provider *owner) {                    \
        return listed_by(owner, owner->signatures[TYPE], OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS, \
                         self ? self->software : NULL);                                           \
    }                                                                                             \
    static const OSSL_PARAM *gettable_##TYPE(signing *self, provider *owner) {                    \
        return listed_by(owner, owner->signatures[TYPE], OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS, \
                         self ? self->software : NULL);                                           \
    }
#define OFFER_SIGNING(TYPE)                                                                             \
    OFFER(SIGNATURE_NEWCTX, create_##TYPE), OFFER(SIGNATURE_DUPCTX, signing_duplicate),                 \
        OFFER(SIGNATURE_FREECTX, signing_release), OFFER(SIGNATURE_GET_CTX_PARAMS, signing_get_params), \
        OFFER(SIGNATURE_GETTABLE_CTX_PARAMS, gettable_##TYPE), OFFER(SIGNATURE_SETTABLE_CTX_PARAMS, settable_##TYPE)

#endif
