/* SPDX-License-Identifier: Apache-2.0 */

/* Generates and loads keys of any kind, and gives their public halves. */

#include "karat_internal.h"

typedef struct {
    uint8_t kind, generate, derive; /* The last is the operation that gives the public key. */
    uint8_t size;                   /* Of the secret and of the public key; 0 on a loaded curve. */
    uint8_t base_u;                 /* The operand of `derive`, if it takes one. */
} key_scheme;

static const key_scheme schemes[] = {
    {KARAT_X448_KEY, KARAT_OPERATION_X448_GENERATE, KARAT_OPERATION_X448, KARAT_X448_BYTES, 5},
    {KARAT_X25519_KEY, KARAT_OPERATION_X25519_GENERATE, KARAT_OPERATION_X25519, KARAT_X25519_BYTES, 9},
    {KARAT_ED448_KEY, KARAT_OPERATION_ED448_GENERATE, KARAT_OPERATION_ED448_KEYGEN, KARAT_ED448_KEY_BYTES, 0},
    {KARAT_ED25519_KEY, KARAT_OPERATION_ED25519_GENERATE, KARAT_OPERATION_ED25519_KEYGEN, KARAT_ED25519_KEY_BYTES, 0},
    {KARAT_ECDH_KEY, KARAT_OPERATION_ECDH_GENERATE, KARAT_OPERATION_ECDH_PUBLIC, 0, 0},
    {KARAT_ECDSA_KEY, KARAT_OPERATION_ECDSA_GENERATE, KARAT_OPERATION_ECDSA_PUBLIC, 0, 0},
};

static const key_scheme *scheme_of(karat_key_kind kind) {
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        if (schemes[i].kind == kind) return &schemes[i];
    }
    return NULL;
}

/* Finishes a job that gives a public key. */
static karat_status finish(const karat_core *core, karat_status ran, uint32_t operation, const key_scheme *scheme,
                           unsigned curve_slot, karat_public_key *key) {
    karat_status status = ran == KARAT_OK ? karat__outcome(core, operation) : ran;
    if (status != KARAT_OK) return status;
    size_t size = scheme->size;
    if (size) {
        status = karat__read_result(core, karat__take(core, status), KARAT_RESULT(0), key->bytes, size);
    } else {
        size_t half = karat__coordinate_bytes(core, curve_slot);
        karat_pair point = {key->bytes + 1, key->bytes + 1 + half, half};
        key->bytes[0] = 4;
        size = 1 + 2 * half;
        status = karat__get_pair(core, status, point);
    }
    key->size = status == KARAT_OK ? size : 0;
    return status;
}

static karat_status derive(const karat_core *core, const key_scheme *scheme, unsigned curve_slot,
                           karat_public_key *key) {
    karat_status status = karat__prepare(core, scheme->derive);
    if (scheme->base_u) status = karat__write_window(core, status, KARAT_OPERAND(0), &scheme->base_u, 1, scheme->size);
    status = karat__wait_if_started(core, karat__start(core, status, scheme->derive, curve_slot));
    return finish(core, status, scheme->derive, scheme, curve_slot, key);
}

karat_status karat_key_public(const karat_core *core, karat_public_key *public_key) {
    karat_key_info key;
    public_key->size = 0;
    karat_status status = karat_key_describe(core, &key);
    if (status != KARAT_OK) return status;
    const key_scheme *scheme = scheme_of(key.kind);
    if (!scheme) return karat__refusal(core) == KARAT_FAULT ? KARAT_FAULT : KARAT_NO_KEY;
    if (!scheme->size && key.curve_slot < 0) return KARAT_NO_CURVE;
    return derive(core, scheme, scheme->size ? 0 : (unsigned)key.curve_slot, public_key);
}

/* Checks that the slot can take a key, and sees to its curve. That may be none of the named ones. */
static karat_status make_room(const karat_core *core, const karat_key_purpose *purpose, uint32_t operation) {
    karat_key_info old;
    karat_status status = karat__prepare(core, operation);
    if (status == KARAT_OK) status = karat_key_describe(core, &old);
    if (status != KARAT_OK) return status;
    if (old.is_locked) return KARAT_LOCKED;
    if (scheme_of(purpose->kind)->size) return KARAT_OK;
    if (!purpose->curve) return KARAT_BAD_PARAMETER;

    status = karat_check_curve(core, purpose->curve_slot, purpose->curve);
    if (status == KARAT_NO_CURVE || status == KARAT_WRONG_CURVE) {
        status = karat_load_curve(core, purpose->curve_slot, purpose->curve);
        if (status == KARAT_OK) status = karat_check_curve(core, purpose->curve_slot, purpose->curve);
    }
    if (status == KARAT_OK) status = karat_identify_curve(core, purpose->curve_slot);
    return status == KARAT_UNNAMED_CURVE ? KARAT_OK : status;
}

karat_status karat_key_generate(const karat_core *core, karat_public_key *public_key,
                                const karat_key_purpose *purpose) {
    const key_scheme *scheme = scheme_of(purpose->kind);
    public_key->size = 0;
    if (!scheme) return KARAT_BAD_PARAMETER;
    unsigned curve_slot = scheme->size ? 0 : purpose->curve_slot;
    bool permits = purpose->kind == KARAT_ECDSA_KEY && purpose->deterministic;
    karat_status status = make_room(core, purpose, scheme->generate);
    status = karat__start(core, status, scheme->generate | (permits ? KARAT_COMMAND_RFC6979_MASK : 0), curve_slot);
    return finish(core, karat__wait_for_source(core, status), scheme->generate, scheme, curve_slot, public_key);
}

static karat_status write_key(const karat_core *core, const karat_key_purpose *purpose, karat_bytes secret,
                              const karat_bytes *share) {
    if (scheme_of(purpose->kind)->size) {
        return karat__set_key(core, purpose->kind, secret.data, share ? share->data : NULL, secret.size);
    }
    uint32_t name = KARAT_FIELD(karat__get(core, KARAT_CURVE_STATUS(purpose->curve_slot)), CURVE_STATUS_NAME);
    uint32_t setup = purpose->curve_slot << KARAT_KEY_SETUP_CURVE_SHIFT | name << KARAT_KEY_SETUP_NAME_SHIFT;
    if (!purpose->deterministic) setup |= KARAT_KEY_SETUP_NO_RFC6979_MASK;
    return karat__set_integer_key(core, setup | purpose->kind, secret, share);
}

static karat_status load(const karat_core *core, karat_public_key *public_key, const karat_key_purpose *purpose,
                         karat_bytes secret, const karat_bytes *share) {
    const key_scheme *scheme = scheme_of(purpose->kind);
    karat_bytes second = share ? *share : secret;
    public_key->size = 0;
    if (!scheme || (scheme->size && (secret.size != scheme->size || second.size != scheme->size))) {
        return KARAT_BAD_PARAMETER;
    }
    if (share && !(core->capabilities & KARAT_CAPABILITIES_KEY_SHARES_MASK)) return KARAT_UNSUPPORTED;
    if (!scheme->size && !(karat__fits(core, secret) && karat__fits(core, second))) return KARAT_INVALID;
    karat_status status = make_room(core, purpose, scheme->derive);
    if (status != KARAT_OK) return status;

    status = write_key(core, purpose, secret, share);
    if (status == KARAT_OK) status = derive(core, scheme, scheme->size ? 0 : purpose->curve_slot, public_key);
    if (status == KARAT_OK || status == KARAT_FAULT) return status;
    /* A number out of range is no key, and voiding it leaves the job's cycles to be read. */
    bool is_out_of_range = status == KARAT_INVALID || status == KARAT_INFINITY;
    if (!is_out_of_range) karat_abort(core);
    karat_status emptied = is_out_of_range ? karat__begin_key(core, KARAT_EMPTY, false) : karat_key_erase(core);
    return emptied == KARAT_FAULT ? KARAT_FAULT : is_out_of_range ? KARAT_INVALID : status;
}

karat_status karat_key_load(const karat_core *core, karat_public_key *public_key, const karat_key_purpose *purpose,
                            karat_bytes secret) {
    return load(core, public_key, purpose, secret, NULL);
}

karat_status karat_key_load_shares(const karat_core *core, karat_public_key *public_key,
                                   const karat_key_purpose *purpose, karat_bytes first, karat_bytes second) {
    return load(core, public_key, purpose, first, &second);
}
