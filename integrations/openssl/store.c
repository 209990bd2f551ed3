/* SPDX-License-Identifier: Apache-2.0 */

/* The URIs that name the key slots. All the work is done as a URI is opened, where OpenSSL reports errors best. */

#include <openssl/core_object.h>
#include <openssl/store.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "provider.h"

#define SCHEME "karat:"

typedef struct {
    unsigned slot; /* 0 if the URI names none. */
    const karat_scheme *generate;
    bool derives, deterministic, lock, erase;
} request;

/* What a URI gives: a key, or else a name and a description for each of some slots. */
typedef struct {
    key *key;
    char descriptions[KARAT_MOST_SLOTS][96];
    unsigned next, end;
} listing;

/* Fails for a word that is unknown, or that was given before. */
static bool parse_word(request *asked, const char *word) {
    if (!strncmp(word, "slot=", 5) && !asked->slot) {
        if (word[5] >= '1' && word[5] < '0' + KARAT_MOST_SLOTS && !word[6]) asked->slot = (unsigned)(word[5] - '0');
        return asked->slot;
    }
    if (!strncmp(word, "generate=", 9) && !asked->generate) {
        for (const karat_scheme *each = karat_schemes; each->name; each++) {
            if (!strcasecmp(word + 9, each->name)) asked->generate = each;
        }
        return asked->generate;
    }
    const char *const names[] = {"derive", "deterministic", "lock", "erase"};
    bool *const flags[] = {&asked->derives, &asked->deterministic, &asked->lock, &asked->erase};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!strcmp(word, names[i]) && !*flags[i]) return *flags[i] = true;
    }
    return false;
}

static bool parse(const provider *owner, request *asked, const char *uri) {
    char text[128], *rest;
    *asked = (request){0};
    if (strncasecmp(uri, SCHEME, strlen(SCHEME))) return false;
    if (OPENSSL_strlcpy(text, uri + strlen(SCHEME), sizeof text) >= sizeof text)
        return fail(owner, BAD_URI, "it is too long");
    for (char *word = strtok_r(text, ";", &rest); word; word = strtok_r(NULL, ";", &rest)) {
        if (parse_word(asked, word)) continue;
        return fail(owner, BAD_URI,
                    "cannot take \"%s\"; it takes slot=1 to 7, generate=Ed25519 or P-256 and so on, derive, "
                    "deterministic, lock and erase",
                    word);
    }
    if ((asked->derives || asked->deterministic) && !(asked->generate && asked->generate->curve)) {
        return fail(owner, BAD_URI, "derive and deterministic go with generating an EC key");
    }
    if (asked->derives && asked->deterministic) return fail(owner, BAD_URI, "a key either derives or signs");
    if (asked->erase && (asked->generate || asked->lock)) return fail(owner, BAD_URI, "erase goes with a slot alone");
    if (!asked->slot && !asked->generate && (asked->erase || asked->lock)) return fail(owner, BAD_URI, "name a slot");
    return true;
}

static karat_status describe(karat_broker *broker, unsigned slot, listing *found) {
    static const char *const origins[] = {"loaded", "generated", "sideloaded", "?"};
    karat_key_info info;
    const karat_scheme *scheme;
    karat_status status = karat_broker_describe(broker, slot, &info, &scheme);
    const char *lock = info.is_locked ? ", locked" : "",
               *use = scheme && info.kind == scheme->signing ? "signs" : "derives";
    char *text = found->descriptions[slot];
    size_t room = sizeof found->descriptions[slot];
    if (!scheme) snprintf(text, room, "%s%s", info.kind ? "a key on another curve" : "empty", lock);
    else
        snprintf(text, room, "%s, %s%s, %s%s", scheme->name, use, info.deterministic ? " by RFC 6979 too" : "",
                 origins[info.origin], lock);
    return status;
}

/* Lists the slots, or erases one and lists that. */
static bool list(const provider *owner, const request *asked, listing *found) {
    karat_broker *broker = device_enter(owner, asked->erase ? CHANGES_SLOTS : USES_SLOTS);
    if (!broker) return false;
    karat_status status = asked->erase ? karat_broker_erase(broker, asked->slot) : KARAT_OK;
    found->next = asked->erase ? asked->slot : 1;
    found->end = asked->erase ? asked->slot + 1 : karat_key_slots(&broker->core);
    if (found->end > KARAT_MOST_SLOTS) status = KARAT_NOT_FOUND;
    for (unsigned slot = found->next; slot < found->end && status == KARAT_OK; slot++)
        status = describe(broker, slot, found);
    return device_leave(owner, status);
}

/* Never replaces a key. `problem` says why there was no room. */
static karat_status generate(karat_broker *broker, request *asked, karat_public_key *half, const char **problem) {
    const karat_scheme *scheme = asked->generate, *old;
    karat_key_kind kind = asked->derives || !scheme->signing ? scheme->exchanging : scheme->signing;
    if (!karat_broker_can_generate(broker, scheme, kind)) return KARAT_UNSUPPORTED;
    unsigned end = asked->slot ? asked->slot + 1 : karat_key_slots(&broker->core);
    for (unsigned slot = asked->slot ? asked->slot : 1; slot < end; slot++) {
        karat_key_info info;
        karat_status status = karat_broker_describe(broker, slot, &info, &old);
        if (status != KARAT_OK) return status;
        if (info.kind != KARAT_EMPTY || info.is_locked) continue;
        asked->slot = slot;
        return karat_broker_store(broker, half, (karat_key){scheme, NULL, slot, NULL}, kind, asked->deterministic);
    }
    *problem = asked->slot ? "that slot has a key or is locked; erase it, or name another" : "the key store is full";
    return KARAT_OK;
}

static karat_status find(karat_broker *broker, unsigned slot, const karat_scheme **scheme, karat_public_key *half,
                         const char **problem) {
    karat_key_info info;
    karat_status status = karat_broker_describe(broker, slot, &info, scheme);
    if (status != KARAT_OK) return status;
    if (*scheme) return karat_broker_public(broker, half, (karat_key){*scheme, NULL, slot, NULL});
    *problem = info.kind ? "that slot's key is on a curve that has no name here" : "that slot is empty";
    return KARAT_OK;
}

static bool fetch(provider *owner, request *asked, listing *found) {
    karat_broker *broker = device_enter(owner, asked->generate || asked->lock ? CHANGES_SLOTS : USES_SLOTS);
    if (!broker) return false;
    karat_public_key half;
    const karat_scheme *scheme = asked->generate;
    const char *problem = NULL;
    karat_status status =
        scheme ? generate(broker, asked, &half, &problem) : find(broker, asked->slot, &scheme, &half, &problem);
    if (status == KARAT_OK && !problem && asked->lock) status = karat_broker_lock(broker, asked->slot);
    if (!device_leave(owner, status)) return false;
    if (problem) return fail(owner, BAD_REQUEST, "%s", problem);
    found->key = key_new(owner, type_of(scheme));
    if (!found->key) return false;
    found->key->slot = asked->slot;
    return key_fill(found->key, scheme, &half, NULL);
}

static int close_uri(void *context) {
    key_free(((listing *)context)->key);
    free(context);
    return 1;
}

static void *open_uri(void *owner, const char *uri) {
    request asked;
    listing *found = parse(owner, &asked, uri) ? calloc(1, sizeof *found) : NULL;
    if (!found) return NULL;
    bool names_key = asked.generate || (asked.slot && !asked.erase);
    if (names_key) found->end = 1;
    if (names_key ? fetch(owner, &asked, found) : list(owner, &asked, found)) return found;
    close_uri(found);
    return NULL;
}

static const OSSL_PARAM *settable_params(void *owner) {
    static const OSSL_PARAM params[] = {OSSL_PARAM_int(OSSL_STORE_PARAM_EXPECT, NULL), OSSL_PARAM_END};
    (void)owner;
    return params;
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    listing *found = context;
    int expected = 0;
    const OSSL_PARAM *given = OSSL_PARAM_locate_const(params, OSSL_STORE_PARAM_EXPECT);
    if (given && !OSSL_PARAM_get_int(given, &expected)) return 0;
    /* Without its slot, the key is its public half. */
    if (found->key && expected == OSSL_STORE_INFO_PUBKEY) found->key->slot = 0;
    return 1;
}

static int is_at_end(void *context) {
    const listing *found = context;
    return found->next >= found->end;
}

static int load(void *context, OSSL_CALLBACK *take, void *argument, OSSL_PASSPHRASE_CALLBACK *ask, void *ask_argument) {
    listing *found = context;
    (void)ask, (void)ask_argument;
    if (is_at_end(found)) return 0;
    unsigned slot = found->next++;
    int type = found->key ? OSSL_OBJECT_PKEY : OSSL_OBJECT_NAME;
    char name[32];
    OSSL_PARAM params[4] = {OSSL_PARAM_int(OSSL_OBJECT_PARAM_TYPE, &type)};
    if (found->key) {
        strcpy(name, type_names[found->key->type]);
        params[1] = OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, name, 0);
        params[2] = OSSL_PARAM_construct_octet_string(OSSL_OBJECT_PARAM_REFERENCE, found->key, sizeof *found->key);
    } else {
        snprintf(name, sizeof name, SCHEME "slot=%u", slot);
        params[1] = OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA, name, 0);
        params[2] = OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DESC, found->descriptions[slot], 0);
    }
    return take(params, argument);
}

const OSSL_DISPATCH store_functions[] = {
    OFFER(STORE_OPEN, open_uri),
    OFFER(STORE_SETTABLE_CTX_PARAMS, settable_params),
    OFFER(STORE_SET_CTX_PARAMS, set_params),
    OFFER(STORE_LOAD, load),
    OFFER(STORE_EOF, is_at_end),
    OFFER(STORE_CLOSE, close_uri),
    {0, NULL},
};
