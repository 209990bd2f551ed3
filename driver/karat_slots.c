/* SPDX-License-Identifier: Apache-2.0 */

/* The key slots: which one a handle works on, what it holds, and its lock. */

#include "karat_internal.h"

unsigned karat_key_slots(const karat_core *core) {
    if (!core->capabilities) return 0;
    if (KARAT_FIELD(core->version, VERSION_MINOR) < 5) return 1;
    return KARAT_FIELD(karat__get(core, KARAT_CAPABILITIES3), CAPABILITIES3_KEY_SLOTS);
}

karat_status karat_select_key(karat_core *handle, const karat_core *core, unsigned key_slot) {
    /* Byte by byte and through a volatile pointer, since the driver must not need memcpy(). */
    for (size_t i = 0; i < sizeof *core; i++) ((volatile uint8_t *)handle)[i] = ((const uint8_t *)core)[i];
    handle->key__ = KARAT_MISSING_SLOT;
    if (key_slot >= karat_key_slots(handle)) return KARAT_NO_SLOT;
    bool has_field = KARAT_FIELD(handle->version, VERSION_MINOR) >= 5;
    handle->key__ = has_field ? (uint16_t)(KARAT_COMMAND_BY_SLOT_MASK | key_slot << KARAT_COMMAND_SLOT_SHIFT) : 0;
    return KARAT_OK;
}

/* The key's own curve slot if that serves it, else the first that does, or -1. */
static int curve_slot_of(const karat_core *core, uint32_t key) {
    uint32_t name = KARAT_FIELD(key, KEY_STATUS_NAME), own = KARAT_FIELD(key, KEY_STATUS_CURVE);
    for (uint32_t i = 0; i < (name ? KARAT_FIELD(core->capabilities, CAPABILITIES_CURVES) : 1); i++) {
        uint32_t curve = karat__get(core, KARAT_CURVE_STATUS(own ^ i));
        bool serves = name ? KARAT_FIELD(curve, CURVE_STATUS_NAME) == name : !(key & KARAT_KEY_STATUS_ORIGIN_MASK);
        if (serves && curve & KARAT_CURVE_STATUS_SEALED_MASK) return (int)(own ^ i);
    }
    return -1;
}

karat_status karat_key_describe(const karat_core *core, karat_key_info *info) {
    bool has_slot = core->key__ != KARAT_MISSING_SLOT && karat_key_slots(core);
    uint32_t key = has_slot ? karat__get_new(core, KARAT_KEY_STATUS(karat__key_slot(core))) : 0;
    info->is_locked = key & KARAT_KEY_STATUS_LOCKED_MASK;
    if (!(key & KARAT_KEY_STATUS_VALID_MASK)) key = 0;
    info->kind = (karat_key_kind)KARAT_FIELD(key, KEY_STATUS_KIND);
    info->origin = (karat_key_origin)KARAT_FIELD(key, KEY_STATUS_ORIGIN);
    info->deterministic = info->kind == KARAT_ECDSA_KEY && !(key & KARAT_KEY_STATUS_NO_RFC6979_MASK);
    bool is_on_curve = (info->kind == KARAT_ECDH_KEY || info->kind == KARAT_ECDSA_KEY) &&
                       core->capabilities & KARAT_CAPABILITIES_CURVES_MASK;
    info->curve_name = is_on_curve ? KARAT_FIELD(key, KEY_STATUS_NAME) : 0;
    info->curve_slot = is_on_curve ? curve_slot_of(core, key) : -1;
    if (!core->capabilities || KARAT_FIELD(core->version, VERSION_MINOR) < 5) return KARAT_UNSUPPORTED;
    return has_slot ? KARAT_OK : KARAT_NO_SLOT;
}

karat_status karat_key_lock(const karat_core *core) {
    karat_key_info key;
    karat_key_describe(core, &key);
    return karat__run(core, KARAT_OPERATION_KEY_LOCK, key.curve_slot < 0 ? 0 : (unsigned)key.curve_slot);
}

karat_status karat_key_erase(const karat_core *core) {
    return karat__run(core, KARAT_OPERATION_KEY_ERASE, 0);
}

karat_status karat_identify_curve(const karat_core *core, unsigned slot) {
    karat_status status = karat__on_curve(core, karat__prepare(core, KARAT_OPERATION_CURVE_IDENTIFY), slot);
    if (status != KARAT_OK || karat__get(core, KARAT_CURVE_STATUS(slot)) & KARAT_CURVE_STATUS_NAME_MASK) return status;
    return karat__run(core, KARAT_OPERATION_CURVE_IDENTIFY, slot);
}

bool karat__wants_names(const karat_core *core) {
    if (!karat_has_operation(core, KARAT_OPERATION_CURVE_IDENTIFY)) return false;
    uint32_t store = karat__get(core, KARAT_CAPABILITIES3), names = store & KARAT_CAPABILITIES3_SIDELOAD_MASK;
    for (uint32_t slot = 0; slot < KARAT_FIELD(store, CAPABILITIES3_KEY_SLOTS); slot++) {
        names |= karat__get(core, KARAT_KEY_STATUS(slot)) & KARAT_KEY_STATUS_NAME_MASK;
    }
    return names != 0;
}

karat_status karat__clear_first_slot(const karat_core *core) {
    if (!karat_has_operation(core, KARAT_OPERATION_KEY_ERASE)) return karat_zeroize(core);
    if (karat_is_busy(core)) karat_abort(core);
    karat_status status = karat_key_erase(core);
    /* If a write was lost, the other keys are the price of leaving no secret behind. */
    return status == KARAT_REFUSED || status == KARAT_NO_JOB ? karat_zeroize(core) : status;
}
