/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_broker.h"

#include <string.h>

#include "generated/karat_registers.h"

#define FIELD(value, field) (((value) & KARAT_##field##_MASK) >> KARAT_##field##_SHIFT)
#define OPERATION_CODES 48

/* One call's hold on the core. */
typedef struct {
    karat_broker *broker;
    karat_core core; /* It works on the key's slot. */
    unsigned curve_slot;
} call;

static bool has(const karat_broker *broker, unsigned operation) {
    return operation && broker->operations__ >> operation & 1;
}

void karat_broker_open(karat_broker *broker, const karat_core *core) {
    karat_select_key(&broker->core, core, 0);
    broker->operations__ = 0;
    broker->evicted__ = 0;
    broker->may_hold_secret = false;
    for (unsigned code = 1; code < OPERATION_CODES; code++) {
        broker->operations__ |= (uint64_t)karat_has_operation(core, code) << code;
    }
}

static bool fits(const karat_broker *broker, const karat_scheme *scheme) {
    return scheme && scheme->size <= FIELD(broker->core.capabilities, CAPABILITIES_KEY_BYTES);
}

bool karat_broker_can(const karat_broker *broker, const karat_scheme *scheme, karat_ability ability) {
    return fits(broker, scheme) && has(broker, scheme->operations[ability]);
}

/* By a key's kind, the operations that give its public half and that generate it. */
static const struct {
    uint8_t public_half, generate;
} kinds[] = {
    [KARAT_X448_KEY] = {KARAT_OPERATION_X448, KARAT_OPERATION_X448_GENERATE},
    [KARAT_X25519_KEY] = {KARAT_OPERATION_X25519, KARAT_OPERATION_X25519_GENERATE},
    [KARAT_ED448_KEY] = {KARAT_OPERATION_ED448_KEYGEN, KARAT_OPERATION_ED448_GENERATE},
    [KARAT_ED25519_KEY] = {KARAT_OPERATION_ED25519_KEYGEN, KARAT_OPERATION_ED25519_GENERATE},
    [KARAT_ECDH_KEY] = {KARAT_OPERATION_ECDH_PUBLIC, KARAT_OPERATION_ECDH_GENERATE},
    [KARAT_ECDSA_KEY] = {KARAT_OPERATION_ECDSA_PUBLIC, KARAT_OPERATION_ECDSA_GENERATE},
};

static bool has_kind(const karat_broker *broker, const karat_scheme *scheme, karat_key_kind kind) {
    return fits(broker, scheme) && (kind == scheme->exchanging || kind == scheme->signing);
}

/* As which kind of key a secret gets its public half, or KARAT_EMPTY. */
static karat_key_kind kind_for_public(const karat_broker *broker, const karat_scheme *scheme) {
    if (!fits(broker, scheme)) return KARAT_EMPTY;
    if (has(broker, kinds[scheme->signing].public_half)) return scheme->signing;
    return has(broker, kinds[scheme->exchanging].public_half) ? scheme->exchanging : KARAT_EMPTY;
}

bool karat_broker_can_give_public(const karat_broker *broker, const karat_scheme *scheme) {
    return kind_for_public(broker, scheme) != KARAT_EMPTY;
}

bool karat_broker_can_load(const karat_broker *broker, const karat_scheme *scheme, karat_key_kind kind) {
    bool has_store = has(broker, KARAT_OPERATION_KEY_ERASE);
    return has_store && has_kind(broker, scheme, kind) && has(broker, kinds[kind].public_half);
}

bool karat_broker_can_generate(const karat_broker *broker, const karat_scheme *scheme, karat_key_kind kind) {
    return has_kind(broker, scheme, kind) && has(broker, kinds[kind].generate);
}

/* Finds the scheme's curve in a curve slot, or loads it into an open one, or else in place of one that no key holds. */
static karat_status place_curve(call *self, const karat_scheme *scheme) {
    const karat_core *core = &self->broker->core;
    unsigned slots = FIELD(core->capabilities, CAPABILITIES_CURVES), open = slots, unheld = slots;
    for (unsigned i = slots; i; i--) {
        unsigned slot = self->curve_slot = (self->broker->evicted__ + i) % slots;
        uint32_t state = core->bus.read(core->bus.context, KARAT_CURVE_STATUS(slot));
        bool is_held = state & KARAT_CURVE_STATUS_HELD_MASK;
        if (!(state & KARAT_CURVE_STATUS_SEALED_MASK)) {
            if (!is_held) open = slot;
            continue;
        }
        if (!is_held) unheld = slot;
        if (FIELD(state, CURVE_STATUS_NAME) == scheme->curve_name) return KARAT_OK;
        if (FIELD(state, CURVE_STATUS_NAME)) continue;
        karat_status status = karat_check_curve(core, slot, scheme->curve);
        if (status != KARAT_WRONG_CURVE) return status;
    }
    if (open == slots && unheld == slots) return KARAT_LOCKED;
    self->curve_slot = self->broker->evicted__ = open < slots ? open : unheld;
    karat_status status = karat_load_curve(core, self->curve_slot, scheme->curve);
    return status == KARAT_OK ? karat_check_curve(core, self->curve_slot, scheme->curve) : status;
}

/* `scheme` may be null. */
static karat_status begin(call *self, karat_broker *broker, const karat_scheme *scheme, unsigned slot) {
    *self = (call){.broker = broker};
    /* An earlier call may have timed out even while it was cleaning up. */
    karat_status status = karat_is_busy(&broker->core) ? karat_abort(&broker->core) : KARAT_OK;
    if (status == KARAT_OK) status = karat_select_key(&self->core, &broker->core, slot);
    if (status != KARAT_OK || !scheme || !scheme->curve) return status;
    status = place_curve(self, scheme);
    if (status != KARAT_OK || !has(broker, KARAT_OPERATION_CURVE_IDENTIFY)) return status;
    /* With a name, the curve serves generated and sideloaded keys, and the next call finds it by one read. */
    status = karat_identify_curve(&broker->core, self->curve_slot);
    return status == KARAT_UNNAMED_CURVE ? KARAT_OK : status;
}

/* A core that cannot be cleared turns a success into a failure, and then `result` is zeros too. */
static karat_status end(const call *self, karat_status status, void *result, size_t size) {
    karat_broker *broker = self->broker;
    const karat_core *core = &broker->core;
    if (status == KARAT_TIMEOUT) karat_abort(core);
    if (broker->may_hold_secret) {
        /* A core that cannot erase has no other slots. */
        karat_status cleared = has(broker, KARAT_OPERATION_KEY_ERASE) ? karat_key_erase(core) : karat_zeroize(core);
        /* A locked working slot took no secret, and the next job clears the results. */
        broker->may_hold_secret = cleared != KARAT_OK && cleared != KARAT_LOCKED;
        if (status == KARAT_OK && broker->may_hold_secret) status = cleared;
    }
    if (status != KARAT_OK) karat_wipe(result, size);
    return status;
}

static karat_status begin_with(call *self, karat_broker *broker, karat_key key) {
    karat_status status = begin(self, broker, key.scheme, key.secret ? 0 : key.slot);
    if (status != KARAT_OK) return status;
    broker->may_hold_secret |= key.secret != NULL;
    if (key.secret) return KARAT_OK;
    if (!key.slot) return KARAT_NO_SLOT;
    if (!key.expected) return KARAT_OK;
    karat_public_key found;
    status = karat_key_public(&self->core, &found);
    if (status != KARAT_OK) return status == KARAT_NO_CURVE ? KARAT_WRONG_KEY : status;
    bool is_same = found.size == key.expected->size && !memcmp(found.bytes, key.expected->bytes, found.size);
    return is_same ? KARAT_OK : KARAT_WRONG_KEY;
}

static karat_bytes secret_of(karat_key key) {
    return (karat_bytes){key.secret, key.scheme->size};
}

karat_status karat_broker_public(karat_broker *broker, karat_public_key *public_key, karat_key key) {
    call self;
    karat_status status = begin_with(&self, broker, key);
    if (status == KARAT_OK) {
        karat_key_purpose purpose = {kind_for_public(broker, key.scheme), key.scheme->curve, self.curve_slot, false};
        status = key.secret ? karat_key_load(&self.core, public_key, &purpose, secret_of(key))
                            : karat_key_public(&self.core, public_key);
    }
    return end(&self, status, public_key, sizeof *public_key);
}

typedef struct {
    karat_bytes x, y;
} point;

/* This checks only the form, since the core checks every point itself. */
static karat_status read_point(point *read, const karat_scheme *scheme, karat_bytes encoded) {
    if (encoded.size != karat_public_size(scheme) || encoded.data[0] != 4) return KARAT_INVALID;
    *read = (point){{encoded.data + 1, scheme->size}, {encoded.data + 1 + scheme->size, scheme->size}};
    return KARAT_OK;
}

static karat_status derive_on_curve(const call *self, uint8_t *shared, karat_key key, karat_bytes peer) {
    point theirs;
    uint8_t y[KARAT_WIDEST_INTEGER_BYTES];
    karat_status status = read_point(&theirs, key.scheme, peer);
    if (status == KARAT_OK && key.secret) status = karat_ecdh_set_key(&self->core, self->curve_slot, secret_of(key));
    if (status != KARAT_OK) return status;
    status =
        karat_point_mul(&self->core, (karat_pair){shared, y, key.scheme->size}, self->curve_slot, theirs.x, theirs.y);
    karat_wipe(y, sizeof y);
    return status;
}

static karat_status derive_by_rfc7748(const karat_core *core, uint8_t *shared, karat_key key, karat_bytes peer) {
    bool is_448 = key.scheme->exchanging == KARAT_X448_KEY;
    if (peer.size != key.scheme->size) return KARAT_INVALID;
    karat_status status =
        key.secret ? (is_448 ? karat_x448_set_key : karat_x25519_set_key)(core, key.secret) : KARAT_OK;
    if (status == KARAT_OK) status = (is_448 ? karat_x448_start : karat_x25519_start)(core, peer.data);
    if (status == KARAT_OK) status = karat_wait(core);
    return status == KARAT_OK ? (is_448 ? karat_x448_finish : karat_x25519_finish)(core, shared) : status;
}

karat_status karat_broker_derive(karat_broker *broker, uint8_t *shared, karat_key key, karat_bytes peer) {
    call self;
    karat_status status = begin_with(&self, broker, key);
    if (status == KARAT_OK) {
        broker->may_hold_secret = true;
        status = key.scheme->curve ? derive_on_curve(&self, shared, key, peer)
                                   : derive_by_rfc7748(&self.core, shared, key, peer);
    }
    return end(&self, status, shared, key.scheme->size);
}

static karat_status sign_by_ecdsa(const call *self, uint8_t *signature, karat_key key, const karat_signed *what) {
    karat_pair halves = {signature, signature + key.scheme->size, key.scheme->size};
    karat_status status = key.secret ? karat_ecdsa_set_key(&self->core, self->curve_slot, secret_of(key)) : KARAT_OK;
    if (status != KARAT_OK) return status;
    if (!what->rfc6979) return karat_ecdsa_sign(&self->core, halves, self->curve_slot, what->data);
    return karat_ecdsa_sign_deterministic(&self->core, halves, self->curve_slot, what->rfc6979, what->data);
}

static karat_status sign_by_eddsa(const karat_core *core, uint8_t *signature, karat_key key, const karat_signed *what) {
    bool is_448 = key.scheme->signing == KARAT_ED448_KEY;
    uint8_t unused[KARAT_ED448_KEY_BYTES];
    karat_bytes data = what->data;
    karat_message message = karat_message_from_bytes(&data);
    karat_status status = KARAT_OK;
    if (key.secret) status = (is_448 ? karat_ed448_keygen : karat_ed25519_keygen)(core, unused, key.secret);
    if (status != KARAT_OK) return status;
    return is_448
               ? karat_ed448_sign(core, signature, message, &(karat_ed448_options){what->context, what->prehash, false})
               : karat_ed25519_sign(core, signature, message, &(karat_ed25519_options){what->context, what->prehash});
}

karat_status karat_broker_sign(karat_broker *broker, uint8_t *signature, karat_key key, const karat_signed *what) {
    call self;
    karat_status status = begin_with(&self, broker, key);
    if (status == KARAT_OK && key.scheme->curve && has(broker, KARAT_OPERATION_CURVE_COMB)) {
        status = karat_build_comb(&broker->core, self.curve_slot);
    }
    if (status == KARAT_OK) {
        status = key.scheme->curve ? sign_by_ecdsa(&self, signature, key, what)
                                   : sign_by_eddsa(&self.core, signature, key, what);
    }
    return end(&self, status, signature, 2u * key.scheme->size);
}

static karat_status verify(const call *self, const karat_scheme *scheme, karat_bytes public_key,
                           const uint8_t *signature, const karat_signed *what) {
    const karat_core *core = &self->core;
    karat_bytes data = what->data, r = {signature, scheme->size}, s = {signature + scheme->size, scheme->size};
    if (scheme->curve) {
        point key;
        karat_status status = read_point(&key, scheme, public_key);
        return status == KARAT_OK ? karat_ecdsa_verify(core, self->curve_slot, key.x, key.y, r, s, data) : status;
    }
    if (public_key.size != scheme->size) return KARAT_INVALID;
    karat_message message = karat_message_from_bytes(&data);
    if (scheme->signing == KARAT_ED448_KEY) {
        karat_ed448_options options = {what->context, what->prehash, false};
        return karat_ed448_verify(core, signature, public_key.data, message, &options);
    }
    karat_ed25519_options options = {what->context, what->prehash};
    return karat_ed25519_verify(core, signature, public_key.data, message, &options);
}

karat_status karat_broker_verify(karat_broker *broker, const karat_scheme *scheme, karat_bytes public_key,
                                 karat_bytes signature, const karat_signed *what) {
    if (signature.size != 2u * scheme->size) return KARAT_INVALID;
    call self;
    karat_status status = begin(&self, broker, scheme, 0);
    if (status == KARAT_OK) status = verify(&self, scheme, public_key, signature.data, what);
    return end(&self, status, NULL, 0);
}

karat_status karat_broker_store(karat_broker *broker, karat_public_key *public_key, karat_key key, karat_key_kind kind,
                                bool permits_rfc6979) {
    call self;
    karat_status status = begin(&self, broker, key.scheme, key.slot);
    if (status == KARAT_OK && !key.slot) status = KARAT_NO_SLOT;
    if (status != KARAT_OK) return end(&self, status, public_key, sizeof *public_key);
    karat_key_purpose purpose = {kind, key.scheme->curve, self.curve_slot, permits_rfc6979};
    status = key.secret ? karat_key_load(&self.core, public_key, &purpose, secret_of(key))
                        : karat_key_generate(&self.core, public_key, &purpose);
    status = end(&self, status, public_key, sizeof *public_key);
    /* The job may have succeeded just after the wait for it was given up. */
    if (status == KARAT_TIMEOUT) karat_broker_erase(broker, key.slot);
    return status;
}

karat_status karat_broker_describe(karat_broker *broker, unsigned slot, karat_key_info *info,
                                   const karat_scheme **scheme) {
    call self;
    karat_status status = begin(&self, broker, NULL, slot);
    if (status == KARAT_OK) status = karat_key_describe(&self.core, info);
    *scheme = NULL;
    for (const karat_scheme *each = karat_schemes; status == KARAT_OK && info->kind && each->name; each++) {
        if (has_kind(broker, each, info->kind) && each->curve_name == info->curve_name) *scheme = each;
    }
    return end(&self, status, info, sizeof *info);
}

karat_status karat_broker_lock(karat_broker *broker, unsigned slot) {
    karat_key_info info;
    const karat_scheme *scheme;
    karat_status status = karat_broker_describe(broker, slot, &info, &scheme);
    if (status != KARAT_OK) return status;
    /* The lock covers the key's curve, which must be there for it. */
    call self;
    status = begin(&self, broker, scheme, slot);
    return end(&self, status == KARAT_OK ? karat_key_lock(&self.core) : status, NULL, 0);
}

karat_status karat_broker_erase(karat_broker *broker, unsigned slot) {
    call self;
    karat_status status = begin(&self, broker, NULL, slot);
    return end(&self, status == KARAT_OK ? karat_key_erase(&self.core) : status, NULL, 0);
}
