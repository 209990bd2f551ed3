/* SPDX-License-Identifier: Apache-2.0 */

/* What the provider's files share. docs/openssl.md describes the provider.
 *
 * Every key and operation here wraps its twin in a private copy of OpenSSL's default provider, called "software". The
 * twin holds and checks the parameters, so they behave as that version of OpenSSL defines them. Only the arithmetic
 * goes to the core. OpenSSL picks a provider before it knows an EC key's curve, so the twin also does the arithmetic on
 * any curve that the core lacks. */

#ifndef KARAT_PROVIDER_H
#define KARAT_PROVIDER_H

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/params.h>

#include "karat_broker.h"

typedef enum { TYPE_X25519, TYPE_X448, TYPE_ED25519, TYPE_ED448, TYPE_EC, KEY_TYPES } key_type;

typedef struct device device;

typedef struct {
    const OSSL_CORE_HANDLE *handle;
    const OSSL_DISPATCH *upcalls;
    device *device;
    const karat_broker *abilities; /* Only for asking what the core can do. device_enter() gives the core itself. */
    OSSL_LIB_CTX *library;
    OSSL_PROVIDER *software;
    void *software_context; /* Null until the provider has started. */
    /* The software's functions, by type of key. */
    const OSSL_DISPATCH *keys[KEY_TYPES], *exchanges[KEY_TYPES], *signatures[KEY_TYPES];
    OSSL_ALGORITHM offered_keys[KEY_TYPES + 1], offered_exchanges[KEY_TYPES + 1], offered_signatures[KEY_TYPES + 1];
    OSSL_DISPATCH key_functions[KEY_TYPES][32];
    char version[16];
} provider;

/* provider.c */

typedef enum { CORE_ERROR = 1, UNREACHABLE, FORKED, BAD_URI, STAYS_IN_SLOT, BAD_REQUEST } reason;

/* Puts an error in OpenSSL's queue, and returns 0. */
__attribute__((format(printf, 3, 4))) int fail(const provider *self, reason why, const char *format, ...);

/* The function of this number in a table, or null. */
void (*function_in(const OSSL_DISPATCH *table, int number))(void);
#define FUNCTION(table, name, NAME) ((OSSL_FUNC_##name##_fn *)function_in(table, OSSL_FUNC_##NAME))
#define OFFER(NAME, function) {OSSL_FUNC_##NAME, (void (*)(void))(function)}

/* Asks the software for a list of parameters, which is empty if it has no such function. */
const OSSL_PARAM *listed_by(const provider *self, const OSSL_DISPATCH *table, int number, void *context);

/* Gives parameters to the software, which succeeds if it has no such function. */
int given_to(const OSSL_DISPATCH *table, int number, void *context, const OSSL_PARAM params[]);

extern const char *const type_names[KEY_TYPES];
key_type type_of(const karat_scheme *scheme);

/* device.c */

/* `name` is such as "uio:/dev/uio0", or null for the simulator beside the provider. Sets `device` and `abilities`. */
bool device_open(provider *self, const char *name);
void device_close(provider *self);
const char *device_name(const provider *self);

typedef enum { WITHOUT_SLOTS, USES_SLOTS, CHANGES_SLOTS } slot_use;

/* Takes the core from all other threads and processes. Returns null after an error. */
karat_broker *device_enter(const provider *self, slot_use use);

/* Gives it back. Returns 1 for KARAT_OK, and else reports the status. */
int device_leave(const provider *self, karat_status status);

/* keys.c */

typedef struct {
    provider *provider;
    key_type type;
    void *software;
    unsigned slot; /* 0 for a key that is all in `software`, which else has only the public half. */
} key;

/* What an operation needs of a key, and keeps even if the key changes. */
typedef struct {
    const karat_scheme *scheme; /* Null for a curve that has no name, or one that Karat lacks. */
    unsigned slot;
    bool has_secret;
    uint8_t secret[KARAT_LONGEST_SECRET];
    karat_public_key half; /* Its size is 0 if the key lacks it. */
} key_copy;

/* Fills `functions` for this type. */
void offer_keys(provider *self, key_type type, OSSL_DISPATCH *functions);

/* Copies a key to the heap. Returns null if it has no twin, or if memory is lacking, and then frees the twin. */
key *key_around(key made);

void *key_new(provider *self, key_type type);
void key_free(void *key);
bool key_read(key_copy *copy, const key *from);

/* Gives a key its public half, and its secret unless that is null. It keeps its other parameters. */
bool key_fill(key *self, const karat_scheme *scheme, const karat_public_key *half, const uint8_t *secret);

/* Whether the core is to do this with the key. A key in a slot has nowhere else to go. */
bool core_takes(const provider *self, const key_copy *copy, karat_ability ability);

/* Enters the device for an operation with this key, and sets `used`. Returns null after an error. */
karat_broker *enter_with(const provider *self, const key_copy *copy, karat_key *used);

/* generation.c, exchange.c, ecdsa.c, eddsa.c and store.c. Each array of tables is by type of key. */

extern const OSSL_DISPATCH *const generation_functions[KEY_TYPES], *const exchange_functions[KEY_TYPES];
extern const OSSL_DISPATCH ecdsa_functions[], ed25519_functions[], ed448_functions[], store_functions[];

#endif
