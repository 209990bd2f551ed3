/* SPDX-License-Identifier: Apache-2.0 */

/* The provider's start and end, what it offers, and its errors. */

#include "provider.h"

#include <openssl/provider.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "generated/karat_registers.h"

#define PROPERTIES "provider=karat"

const char *const type_names[KEY_TYPES] = {"X25519", "X448", "ED25519", "ED448", "EC"};

key_type type_of(const karat_scheme *scheme) {
    key_type type = 0;
    while (type < TYPE_EC && strcasecmp(scheme->name, type_names[type])) type++;
    return type;
}

void (*function_in(const OSSL_DISPATCH *table, int number))(void) {
    while (table->function_id && table->function_id != number) table++;
    return table->function;
}

const OSSL_PARAM *listed_by(const provider *self, const OSSL_DISPATCH *table, int number, void *context) {
    static const OSSL_PARAM none[] = {OSSL_PARAM_END};
    const OSSL_PARAM *(*list)(void *, void *) = (const OSSL_PARAM *(*)(void *, void *))function_in(table, number);
    return list ? list(context, self->software_context) : none;
}

int given_to(const OSSL_DISPATCH *table, int number, void *context, const OSSL_PARAM params[]) {
    int (*set)(void *, const OSSL_PARAM *) = (int (*)(void *, const OSSL_PARAM *))function_in(table, number);
    return !set || !params || set(context, params);
}

int fail(const provider *self, reason why, const char *format, ...) {
    va_list values;
    /* OpenSSL drops the errors of a provider that its configuration cannot load, and goes on in software. */
    if (!self->software_context) {
        va_start(values, format);
        fputs("The Karat provider cannot start: ", stderr);
        vfprintf(stderr, format, values);
        fputs("\n", stderr);
        va_end(values);
    }
    va_start(values, format);
    FUNCTION(self->upcalls, core_new_error, CORE_NEW_ERROR)(self->handle);
    FUNCTION(self->upcalls, core_set_error_debug, CORE_SET_ERROR_DEBUG)(self->handle, "karat", 0, "");
    FUNCTION(self->upcalls, core_vset_error, CORE_VSET_ERROR)(self->handle, why, format, values);
    va_end(values);
    return 0;
}

static const OSSL_ITEM *reasons(void *context) {
    static const OSSL_ITEM texts[] = {
        {CORE_ERROR, "the core gave an error"},
        {UNREACHABLE, "cannot reach the core"},
        {FORKED, "used after fork"},
        {BAD_URI, "bad URI"},
        {STAYS_IN_SLOT, "the key stays in its slot"},
        {BAD_REQUEST, "bad request"},
        {0, NULL},
    };
    (void)context;
    return texts;
}

/* The software's algorithm that has this among its names, or null. */
static const OSSL_ALGORITHM *in_software(const provider *self, int operation, const char *name) {
    int no_cache;
    const OSSL_ALGORITHM *each = OSSL_PROVIDER_query_operation(self->software, operation, &no_cache);
    size_t size = strlen(name);
    for (; each && each->algorithm_names; each++) {
        for (const char *names = each->algorithm_names; names; names = strchr(names, ':'), names += names != NULL) {
            if (!strncasecmp(names, name, size) && (names[size] == ':' || !names[size])) return each;
        }
    }
    return NULL;
}

static bool core_can(const provider *self, key_type type, karat_ability ability) {
    for (const karat_scheme *each = karat_schemes; each->name; each++) {
        if (type_of(each) == type && karat_broker_can(self->abilities, each, ability)) return true;
    }
    return false;
}

/* Appends an algorithm to `offered` under the software's names, and returns the software's functions, or null. */
static const OSSL_DISPATCH *offer(const provider *self, OSSL_ALGORITHM *offered, int operation, const char *name,
                                  const OSSL_DISPATCH *functions) {
    const OSSL_ALGORITHM *twin = in_software(self, operation, name);
    while (offered->algorithm_names) offered++;
    if (twin) *offered = (OSSL_ALGORITHM){twin->algorithm_names, PROPERTIES, functions, "On a Karat core"};
    return twin ? twin->implementation : NULL;
}

static void offer_type(provider *self, key_type type) {
    const char *name = type_names[type];
    const karat_scheme *scheme = karat_schemes;
    while (type_of(scheme) != type) scheme++;
    bool exchanges = core_can(self, type, KARAT_CAN_DERIVE);
    bool signs = core_can(self, type, KARAT_CAN_SIGN) || core_can(self, type, KARAT_CAN_VERIFY);
    if (!exchanges && !signs && !karat_broker_can_give_public(self->abilities, scheme)) return;

    self->keys[type] = offer(self, self->offered_keys, OSSL_OP_KEYMGMT, name, self->key_functions[type]);
    if (!self->keys[type]) return;
    offer_keys(self, type, self->key_functions[type]);
    if (exchanges) {
        self->exchanges[type] = offer(self, self->offered_exchanges, OSSL_OP_KEYEXCH, type == TYPE_EC ? "ECDH" : name,
                                      exchange_functions[type]);
    }
    if (signs) {
        const OSSL_DISPATCH *eddsa = type == TYPE_ED448 ? ed448_functions : ed25519_functions;
        self->signatures[type] = offer(self, self->offered_signatures, OSSL_OP_SIGNATURE,
                                       type == TYPE_EC ? "ECDSA" : name, type == TYPE_EC ? ecdsa_functions : eddsa);
    }
}

static const OSSL_ALGORITHM *query_operation(void *context, int operation, int *no_cache) {
    static const OSSL_ALGORITHM stores[] = {{"karat", PROPERTIES, store_functions, "A core's key slots"}, {0}};
    const provider *self = context;
    *no_cache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT: return self->offered_keys;
    case OSSL_OP_KEYEXCH: return self->offered_exchanges;
    case OSSL_OP_SIGNATURE: return self->offered_signatures;
    case OSSL_OP_STORE: return stores;
    default: return NULL;
    }
}

typedef struct {
    const provider *provider;
    OSSL_CALLBACK *callback;
    void *argument;
} group_listener;

static int pass_group_on(const OSSL_PARAM params[], void *context) {
    const group_listener *listener = context;
    const char *name = "";
    OSSL_PARAM_get_utf8_string_ptr(OSSL_PARAM_locate_const(params, OSSL_CAPABILITY_TLS_GROUP_ALG), &name);
    for (key_type type = 0; type < KEY_TYPES; type++) {
        if (listener->provider->keys[type] && !strcasecmp(name, type_names[type])) {
            return listener->callback(params, listener->argument);
        }
    }
    return 1;
}

/* TLS takes a group only from the provider whose keys it prefers for that group. */
static int get_capabilities(void *context, const char *capability, OSSL_CALLBACK *callback, void *argument) {
    group_listener listener = {context, callback, argument};
    if (strcasecmp(capability, "TLS-GROUP")) return 1;
    return OSSL_PROVIDER_get_capabilities(listener.provider->software, capability, pass_group_on, &listener);
}

static const OSSL_PARAM *gettable_params(void *context) {
    static const OSSL_PARAM params[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
        OSSL_PARAM_END,
    };
    (void)context;
    return params;
}

static int get_params(void *context, OSSL_PARAM params[]) {
    const provider *self = context;
    int ok = 1;
    for (OSSL_PARAM *each = params; each && each->key; each++) {
        if (!strcmp(each->key, OSSL_PROV_PARAM_NAME)) ok &= OSSL_PARAM_set_utf8_ptr(each, "Karat");
        if (!strcmp(each->key, OSSL_PROV_PARAM_VERSION)) ok &= OSSL_PARAM_set_utf8_ptr(each, self->version);
        if (!strcmp(each->key, OSSL_PROV_PARAM_BUILDINFO)) ok &= OSSL_PARAM_set_utf8_ptr(each, device_name(self));
        if (!strcmp(each->key, OSSL_PROV_PARAM_STATUS)) ok &= OSSL_PARAM_set_int(each, 1);
    }
    return ok;
}

static void teardown(void *context) {
    provider *self = context;
    device_close(self);
    if (self->software) OSSL_PROVIDER_unload(self->software);
    OSSL_LIB_CTX_free(self->library);
    free(self);
}

/* The environment's choice, or else that of the provider's section in openssl.cnf, or else null. */
static const char *chosen_device(const provider *self) {
    char *name = secure_getenv("KARAT_DEVICE");
    OSSL_PARAM asked[] = {OSSL_PARAM_utf8_ptr("device", &name, 0), OSSL_PARAM_END};
    if (!name || !*name) FUNCTION(self->upcalls, core_get_params, CORE_GET_PARAMS)(self->handle, asked);
    return name && *name ? name : NULL;
}

__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *in,
                                                              const OSSL_DISPATCH **out, void **context) {
    static const OSSL_DISPATCH functions[] = {
        OFFER(PROVIDER_TEARDOWN, teardown),
        OFFER(PROVIDER_GETTABLE_PARAMS, gettable_params),
        OFFER(PROVIDER_GET_PARAMS, get_params),
        OFFER(PROVIDER_QUERY_OPERATION, query_operation),
        OFFER(PROVIDER_GET_CAPABILITIES, get_capabilities),
        OFFER(PROVIDER_GET_REASON_STRINGS, reasons),
        {0, NULL},
    };
    provider *self = calloc(1, sizeof *self);
    if (!self) return 0;
    *self = (provider){.handle = handle, .upcalls = in, .library = OSSL_LIB_CTX_new()};
    self->software = self->library ? OSSL_PROVIDER_load(self->library, "default") : NULL;
    if (!self->software || !device_open(self, chosen_device(self))) {
        teardown(self);
        return 0;
    }
    self->software_context = OSSL_PROVIDER_get0_provider_ctx(self->software);
    uint32_t version = self->abilities->core.version;
    snprintf(self->version, sizeof self->version, "%u.%u.%u", version >> KARAT_VERSION_MAJOR_SHIFT & 0xff,
             version >> KARAT_VERSION_MINOR_SHIFT & 0xff, version & KARAT_VERSION_PATCH_MASK);
    for (key_type type = 0; type < KEY_TYPES; type++) offer_type(self, type);
    *out = functions;
    *context = self;
    return 1;
}
