/* SPDX-License-Identifier: Apache-2.0 */

/* Makes keys that OpenSSL holds. The secret comes from OpenSSL's generator, since none leaves the core, and the public
 * half from the core. store.c makes keys in slots. */

#include <openssl/rand.h>
#include <stdlib.h>

#include "provider.h"

#define SOFTWARE(self, name, NAME) FUNCTION((self)->provider->keys[(self)->type], keymgmt_##name, KEYMGMT_##NAME)

typedef struct {
    provider *provider;
    key_type type;
    /* Two twins, since a twin is told at its start what to make. The first makes only the parameters. */
    void *blank, *whole;
    bool is_for_software; /* No key pair is wanted, or one that follows from a seed, as in HPKE. */
} generation;

static void cleanup(void *context) {
    generation *self = context;
    if (self && self->blank) SOFTWARE(self, gen_cleanup, GEN_CLEANUP)(self->blank);
    if (self && self->whole) SOFTWARE(self, gen_cleanup, GEN_CLEANUP)(self->whole);
    free(self);
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    generation *self = context;
    const OSSL_DISPATCH *software = self->provider->keys[self->type];
    self->is_for_software |= OSSL_PARAM_locate_const(params, "dhkem-ikm") != NULL;
    return given_to(software, OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS, self->blank, params) &&
           given_to(software, OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS, self->whole, params);
}

static void *begin(provider *owner, key_type type, int selection, const OSSL_PARAM params[]) {
    generation *self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (generation){owner, type, NULL, NULL, !(selection & OSSL_KEYMGMT_SELECT_KEYPAIR)};
    self->blank = SOFTWARE(self, gen_init, GEN_INIT)(owner->software_context, OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, NULL);
    self->whole = SOFTWARE(self, gen_init, GEN_INIT)(owner->software_context, selection, NULL);
    if (self->blank && self->whole && set_params(self, params)) return self;
    cleanup(self);
    return NULL;
}

static int set_template(void *context, void *template) {
    generation *self = context;
    OSSL_FUNC_keymgmt_gen_set_template_fn *set = SOFTWARE(self, gen_set_template, GEN_SET_TEMPLATE);
    void *software = template ? ((key *)template)->software : NULL;
    return !set || !software || (set(self->blank, software) && set(self->whole, software));
}

static bool fill(void *library, uint8_t *bytes, size_t size) {
    return RAND_priv_bytes_ex(library, bytes, size, 0) > 0;
}

static bool draw(key *made, const karat_scheme *scheme) {
    const provider *owner = made->provider;
    key_copy drawn = {.scheme = scheme};
    karat_key used;
    karat_broker *broker =
        karat_draw_secret(scheme, drawn.secret, fill, owner->library) ? enter_with(owner, &drawn, &used) : NULL;
    bool ok = broker && device_leave(owner, karat_broker_public(broker, &drawn.half, used)) &&
              key_fill(made, scheme, &drawn.half, drawn.secret);
    OPENSSL_cleanse(&drawn, sizeof drawn);
    return ok;
}

static key *by_software(const generation *self, void *twin, OSSL_CALLBACK *progress, void *argument) {
    return key_around((key){self->provider, self->type, SOFTWARE(self, gen, GEN)(twin, progress, argument), 0});
}

static void *generate(void *context, OSSL_CALLBACK *progress, void *argument) {
    generation *self = context;
    if (self->is_for_software) return by_software(self, self->whole, progress, argument);
    key_copy blank;
    key *made = by_software(self, self->blank, progress, argument);
    bool is_read = made && key_read(&blank, made);
    bool is_for_core = is_read && karat_broker_can_give_public(self->provider->abilities, blank.scheme);
    if (is_for_core && draw(made, blank.scheme)) return made;
    key_free(made);
    return is_read && !is_for_core ? by_software(self, self->whole, progress, argument) : NULL;
}

#define FOR_TYPE(TYPE)                                                                                                \
    static void *begin_##TYPE(void *owner, int selection, const OSSL_PARAM params[]) {                                \
        return begin(owner, TYPE, selection, params);                                                                 \
    }                                                                                                                 \
    static const OSSL_PARAM *settable_##TYPE(generation *self, provider *owner) {                                     \
        return listed_by(owner, owner->keys[TYPE], OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS, self ? self->whole : NULL); \
    }                                                                                                                 \
    static const OSSL_DISPATCH own_##TYPE[] = {OFFER(KEYMGMT_GEN_INIT, begin_##TYPE),                                 \
                                               OFFER(KEYMGMT_GEN_SETTABLE_PARAMS, settable_##TYPE),                   \
                                               OFFER(KEYMGMT_GEN_SET_PARAMS, set_params),                             \
                                               OFFER(KEYMGMT_GEN_SET_TEMPLATE, set_template),                         \
                                               OFFER(KEYMGMT_GEN, generate),                                          \
                                               OFFER(KEYMGMT_GEN_CLEANUP, cleanup),                                   \
                                               {0, NULL}};
FOR_TYPE(TYPE_X25519)
FOR_TYPE(TYPE_X448)
FOR_TYPE(TYPE_ED25519)
FOR_TYPE(TYPE_ED448)
FOR_TYPE(TYPE_EC)

const OSSL_DISPATCH *const generation_functions[] = {own_TYPE_X25519, own_TYPE_X448, own_TYPE_ED25519, own_TYPE_ED448,
                                                     own_TYPE_EC};
