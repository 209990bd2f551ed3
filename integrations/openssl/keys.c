/* SPDX-License-Identifier: Apache-2.0 */

/* Key management, but for generation. */

#include <openssl/ec.h>
#include <openssl/objects.h>
#include <stdlib.h>
#include <string.h>

#include "provider.h"

#define SOFTWARE(self, name, NAME) FUNCTION((self)->provider->keys[(self)->type], keymgmt_##name, KEYMGMT_##NAME)
#define SECRET OSSL_KEYMGMT_SELECT_PRIVATE_KEY
#define SLOT_PARAMETER "karat-slot"

key *key_around(key made) {
    key *self = made.software ? malloc(sizeof *self) : NULL;
    if (self) *self = made;
    else if (made.software) SOFTWARE(&made, free, FREE)(made.software);
    return self;
}

void *key_new(provider *owner, key_type type) {
    if (!owner->keys[type]) return NULL;
    void *software = FUNCTION(owner->keys[type], keymgmt_new, KEYMGMT_NEW)(owner->software_context);
    return key_around((key){owner, type, software, 0});
}

void key_free(void *context) {
    key *self = context;
    if (self) SOFTWARE(self, free, FREE)(self->software);
    free(self);
}

static const karat_scheme *scheme_of(const key *self) {
    char group[64] = "";
    OSSL_PARAM asked[] = {OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, group, sizeof group - 1), OSSL_PARAM_END};
    if (self->type == TYPE_EC && !SOFTWARE(self, get_params, GET_PARAMS)(self->software, asked)) return NULL;
    const char *by_nist = EC_curve_nid2nist(OBJ_sn2nid(group));
    for (const karat_scheme *each = karat_schemes; each->name; each++) {
        if (each->curve ? !strcmp(each->name, by_nist ? by_nist : group) : type_of(each) == self->type) return each;
    }
    return NULL;
}

/* OpenSSL keeps an integer in the processor's order of bytes. This turns it to big-endian, and back. */
static void swap_if_little_endian(uint8_t *bytes, size_t size) {
    for (size_t i = 0; __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && i < size / 2; i++) {
        uint8_t first = bytes[i];
        bytes[i] = bytes[size - 1 - i];
        bytes[size - 1 - i] = first;
    }
}

static OSSL_PARAM secret_parameter(const karat_scheme *scheme, uint8_t *bytes) {
    return (scheme->curve ? OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, bytes, scheme->size)
                          : OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, bytes, scheme->size));
}

bool key_read(key_copy *copy, const key *from) {
    *copy = (key_copy){.scheme = scheme_of(from), .slot = from->slot};
    const karat_scheme *scheme = copy->scheme;
    if (!scheme) return true;
    uint8_t point[KARAT_LONGEST_POINT];
    OSSL_PARAM asked[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point, sizeof point),
                          secret_parameter(scheme, copy->secret), OSSL_PARAM_END};
    if (!SOFTWARE(from, get_params, GET_PARAMS)(from->software, asked)) return false;
    copy->has_secret = OSSL_PARAM_modified(&asked[1]);
    if (scheme->curve) swap_if_little_endian(copy->secret, scheme->size);
    if (!OSSL_PARAM_modified(&asked[0])) return true;

    /* The key may have asked for a compressed or a hybrid point. */
    uint8_t *whole = copy->half.bytes;
    size_t size = asked[0].return_size;
    copy->half.size = karat_public_size(scheme);
    if (size == copy->half.size) {
        memcpy(whole, point, size);
    } else if (!scheme->curve || karat_point_decode((karat_pair){whole + 1, whole + 1 + scheme->size, scheme->size},
                                                    scheme->curve, (karat_bytes){point, size})) {
        return fail(from->provider, BAD_REQUEST, "the public key is no point of its curve");
    }
    if (scheme->curve) whole[0] = 4;
    return true;
}

typedef struct {
    key *key;
    const OSSL_PARAM *values;
} filling;

static int import_merged(const OSSL_PARAM old[], void *context) {
    const filling *new = context;
    OSSL_PARAM *merged = OSSL_PARAM_merge(old, new->values);
    int ok = merged && SOFTWARE(new->key, import, IMPORT)(new->key->software, OSSL_KEYMGMT_SELECT_ALL, merged);
    OSSL_PARAM_free(merged);
    return ok;
}

bool key_fill(key *self, const karat_scheme *scheme, const karat_public_key *half, const uint8_t *secret) {
    key_copy values = {.half = *half};
    if (secret) memcpy(values.secret, secret, scheme->size);
    if (scheme->curve) swap_if_little_endian(values.secret, scheme->size);
    OSSL_PARAM params[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, values.half.bytes, half->size),
                           OSSL_PARAM_END, OSSL_PARAM_END, OSSL_PARAM_END};
    if (secret) params[1] = secret_parameter(scheme, values.secret);

    filling new = {self, params};
    int ok;
    if (scheme->curve && scheme_of(self)) {
        ok = SOFTWARE(self, export, EXPORT)(self->software, OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, import_merged, &new);
    } else {
        char group[32];
        OPENSSL_strlcpy(group, scheme->name, sizeof group);
        if (scheme->curve)
            params[secret ? 2 : 1] = OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, group, 0);
        ok = SOFTWARE(self, import, IMPORT)(self->software, OSSL_KEYMGMT_SELECT_ALL, params);
    }
    OPENSSL_cleanse(&values, sizeof values);
    return ok;
}

bool core_takes(const provider *self, const key_copy *copy, karat_ability ability) {
    if (ability == KARAT_CAN_VERIFY) return copy->half.size && karat_broker_can(self->abilities, copy->scheme, ability);
    return copy->slot || (copy->has_secret && karat_broker_can(self->abilities, copy->scheme, ability));
}

karat_broker *enter_with(const provider *self, const key_copy *copy, karat_key *used) {
    /* Another process, or this one, may have put another key into the slot since. */
    *used = (karat_key){copy->scheme, copy->slot ? NULL : copy->secret, copy->slot, &copy->half};
    return device_enter(self, copy->slot ? USES_SLOTS : WITHOUT_SLOTS);
}

/* What of a selection the software can answer for. */
static int in_software(const key *self, int selection) {
    return self->slot && selection & SECRET ? (selection & ~SECRET) | OSSL_KEYMGMT_SELECT_PUBLIC_KEY : selection;
}

static int has(const void *context, int selection) {
    const key *self = context;
    return self && SOFTWARE(self, has, HAS)(self->software, in_software(self, selection));
}

static int match(const void *first, const void *second, int selection) {
    const key *self = first, *other = second;
    selection = in_software(self, in_software(other, selection));
    return SOFTWARE(self, match, MATCH)(self->software, other->software, selection);
}

static int validate(const void *context, int selection, int kind) {
    const key *self = context;
    return SOFTWARE(self, validate, VALIDATE)(self->software, in_software(self, selection), kind);
}

static int import(void *context, int selection, const OSSL_PARAM params[]) {
    key *self = context;
    if (self->slot) return fail(self->provider, STAYS_IN_SLOT, "the key of slot %u cannot be changed", self->slot);
    return SOFTWARE(self, import, IMPORT)(self->software, selection, params);
}

/* Giving just the public half would make OpenSSL try to sign with that in another provider. */
static int export(void *context, int selection, OSSL_CALLBACK *callback, void *argument) {
    key *self = context;
    if (self->slot && selection & SECRET) {
        return fail(self->provider, STAYS_IN_SLOT,
                    "slot %u gives only its public key, and only this provider can use it", self->slot);
    }
    return SOFTWARE(self, export, EXPORT)(self->software, selection, callback, argument);
}

static int get_params(void *context, OSSL_PARAM params[]) {
    key *self = context;
    OSSL_PARAM *slot = OSSL_PARAM_locate(params, SLOT_PARAMETER);
    if (slot && self->slot && !OSSL_PARAM_set_uint(slot, self->slot)) return 0;
    return SOFTWARE(self, get_params, GET_PARAMS)(self->software, params);
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    key *self = context;
    if (self->slot && OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY))
        return import(self, 0, params);
    return given_to(self->provider->keys[self->type], OSSL_FUNC_KEYMGMT_SET_PARAMS, self->software, params);
}

static void *duplicate(const void *context, int selection) {
    const key *self = context;
    void *software = SOFTWARE(self, dup, DUP)(self->software, in_software(self, selection));
    return key_around((key){self->provider, self->type, software, selection & SECRET ? self->slot : 0});
}

/* The reference is a key of store.c. */
static void *load(const void *reference, size_t size) {
    return size == sizeof(key) ? duplicate(reference, OSSL_KEYMGMT_SELECT_ALL) : NULL;
}

static const OSSL_PARAM *list(const provider *self, key_type type, int number) {
    return ((OSSL_FUNC_keymgmt_gettable_params_fn *)function_in(self->keys[type], number))(self->software_context);
}

/* These get no key, which would tell them the type. */
#define FOR_TYPE(TYPE)                                                                          \
    static void *new_##TYPE(void *self) {                                                       \
        return key_new(self, TYPE);                                                             \
    }                                                                                           \
    static const OSSL_PARAM *gettable_##TYPE(void *self) {                                      \
        return list(self, TYPE, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS);                             \
    }                                                                                           \
    static const OSSL_PARAM *settable_##TYPE(void *self) {                                      \
        return list(self, TYPE, OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS);                             \
    }                                                                                           \
    static const OSSL_DISPATCH own_##TYPE[] = {OFFER(KEYMGMT_NEW, new_##TYPE),                  \
                                               OFFER(KEYMGMT_GETTABLE_PARAMS, gettable_##TYPE), \
                                               OFFER(KEYMGMT_SETTABLE_PARAMS, settable_##TYPE), \
                                               {0, NULL}};
FOR_TYPE(TYPE_X25519)
FOR_TYPE(TYPE_X448)
FOR_TYPE(TYPE_ED25519)
FOR_TYPE(TYPE_ED448)
FOR_TYPE(TYPE_EC)

void offer_keys(provider *self, key_type type, OSSL_DISPATCH *functions) {
    static const OSSL_DISPATCH *const own[] = {own_TYPE_X25519, own_TYPE_X448, own_TYPE_ED25519, own_TYPE_ED448,
                                               own_TYPE_EC};
    static const OSSL_DISPATCH common[] = {
        OFFER(KEYMGMT_FREE, key_free),
        OFFER(KEYMGMT_HAS, has),
        OFFER(KEYMGMT_MATCH, match),
        OFFER(KEYMGMT_VALIDATE, validate),
        OFFER(KEYMGMT_IMPORT, import),
        OFFER(KEYMGMT_EXPORT, export),
        OFFER(KEYMGMT_GET_PARAMS, get_params),
        OFFER(KEYMGMT_SET_PARAMS, set_params),
        OFFER(KEYMGMT_DUP, duplicate),
        OFFER(KEYMGMT_LOAD, load),
        {0, NULL},
    };
    /* These take no context at all, so the software's own serve. */
    static const int borrowed[] = {OSSL_FUNC_KEYMGMT_IMPORT_TYPES, OSSL_FUNC_KEYMGMT_EXPORT_TYPES,
                                   OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME};
    const OSSL_DISPATCH *parts[] = {common, own[type], generation_functions[type]};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        for (const OSSL_DISPATCH *each = parts[i]; each->function_id; each++) *functions++ = *each;
    }
    for (size_t i = 0; i < sizeof borrowed / sizeof *borrowed; i++) {
        OSSL_DISPATCH found = {borrowed[i], function_in(self->keys[type], borrowed[i])};
        if (found.function) *functions++ = found;
    }
}
