/* SPDX-License-Identifier: Apache-2.0 */

/* The register port, as all protocols use it. */

#include "karat_internal.h"

#define MAJOR_VERSION 1u
/* A read takes at least three cycles, so this many reads last many times as long as any job. */
#define DEFAULT_POLL_LIMIT 4000000u
#define POLL_LIMIT_FOR_LONG_JOBS 100000000u

karat_status karat__acknowledge_alert(const karat_core *core) {
    karat_wait(core);
    karat__put(core, KARAT_CONTROL,
               KARAT_CONTROL_CLEAR_ALERT_MASK | KARAT_CONTROL_CLEAR_DONE_MASK | KARAT_CONTROL_CLEAR_REFUSAL_MASK);
    return KARAT_FAULT;
}

karat_status karat__refusal(const karat_core *core) {
    uint32_t status = karat__get(core, KARAT_STATUS);
    if (status & KARAT_STATUS_ALERT_MASK) return karat__acknowledge_alert(core);
    uint32_t refusal = KARAT_FIELD(status, STATUS_REFUSAL);
    return refusal == KARAT_REFUSAL_NONE ? KARAT_OK : refusal == KARAT_REFUSAL_LOCKED ? KARAT_LOCKED : KARAT_REFUSED;
}

karat_status karat__failed_write(const karat_core *core) {
    return karat__refusal(core) == KARAT_FAULT ? KARAT_FAULT : KARAT_REFUSED;
}

static void read_bytes(const karat_core *core, uint32_t offset, uint8_t *bytes, size_t size) {
    uint32_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word = i % 4 ? word >> 8 : karat__get(core, offset + (uint32_t)i);
        bytes[i] = (uint8_t)word;
    }
    karat_wipe(&word, sizeof word);
}

/* Whether the bytes form a core's name: a lower-case letter, then such letters, digits and hyphens, then only zeros. */
static bool is_a_name(const char *name) {
    for (size_t i = 1; i < KARAT_NAME_BYTES; i++) {
        char c = name[i];
        if (c && !(name[i - 1] && ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-'))) return false;
    }
    return name[0] >= 'a' && name[0] <= 'z';
}

static bool is_same_text(const char *first, const char *second) {
    while (*first && *first == *second) first++, second++;
    return *first == *second;
}

karat_status karat_open_named(karat_core *core, karat_bus bus, const char *name) {
    core->bus = bus;
    core->poll_limit = DEFAULT_POLL_LIMIT;
    core->capabilities = 0;
    core->job__ = 0;
    core->key__ = 0;
    core->version = karat__get(core, KARAT_VERSION);
    read_bytes(core, KARAT_NAME(0), (uint8_t *)core->name, KARAT_NAME_BYTES);
    core->name[KARAT_NAME_BYTES] = '\0';
    if (KARAT_FIELD(core->version, VERSION_MAJOR) != MAJOR_VERSION || !is_a_name(core->name)) {
        core->name[0] = '\0';
        return KARAT_NOT_FOUND;
    }
    if (name && !is_same_text(name, core->name)) return KARAT_WRONG_CORE;
    core->capabilities = karat__get(core, KARAT_CAPABILITIES);
    if (karat__get_new(core, KARAT_CAPABILITIES3) & KARAT_CAPABILITIES3_LONG_JOBS_MASK) {
        core->poll_limit = POLL_LIMIT_FOR_LONG_JOBS;
    }
    karat__void_verification(core);
    karat_status status = karat__pause(core);
    return status == KARAT_BUSY ? karat_abort(core) : status;
}

karat_status karat_open(karat_core *core, karat_bus bus) {
    return karat_open_named(core, bus, NULL);
}

const char *karat_status_text(karat_status status) {
    switch (status) {
    case KARAT_OK: return "ok";
    case KARAT_ZERO: return "the result is all zeros";
    case KARAT_BUSY: return "the core is busy";
    case KARAT_TIMEOUT: return "the core did not finish in time";
    case KARAT_NOT_FOUND: return "no known core answers";
    case KARAT_UNSUPPORTED: return "this core lacks the operation";
    case KARAT_NO_KEY: return "no key of the right kind is loaded";
    case KARAT_ABORTED: return "the job was aborted";
    case KARAT_NO_JOB: return "no job of this kind awaits its finish";
    case KARAT_REFUSED: return "the core refused an access, or did not get it";
    case KARAT_INVALID: return "a signature, point or scalar is invalid";
    case KARAT_BAD_PARAMETER: return "a length or a curve is out of range";
    case KARAT_MESSAGE_CHANGED: return "the message changed while it was being signed";
    case KARAT_READ_FAILED: return "the message could not be read";
    case KARAT_INFINITY: return "the result is the point at infinity";
    case KARAT_NO_CURVE: return "no curve is loaded in that slot";
    case KARAT_NO_ENTROPY: return "the entropy input gives nothing";
    case KARAT_STUCK_ENTROPY: return "the entropy input is stuck, or repeats itself";
    case KARAT_UNLUCKY_NONCE: return "every nonce gave r = 0 or s = 0";
    case KARAT_FAULT: return "a fault check failed, and the core has cleared itself";
    case KARAT_WRONG_CORE: return "another core answers than the one that was asked for";
    case KARAT_WRONG_ANSWER: return "the self-test got a wrong answer";
    case KARAT_LOCKED: return "the key slot is locked, or a key holds the curve";
    case KARAT_NO_SLOT: return "this core has no such key slot";
    case KARAT_WRONG_KEY: return "the slot's key is of another kind, or for another curve";
    case KARAT_NOT_PERMITTED: return "the slot's key may not sign in this way";
    case KARAT_UNNAMED_CURVE: return "the core makes keys only on the named curves";
    case KARAT_BAD_PAIR: return "the new key failed the check of its pair, and was erased";
    case KARAT_WRONG_CURVE: return "another curve is loaded in that slot";
    }
    return "unknown status";
}

bool karat_is_busy(const karat_core *core) {
    return (karat__get(core, KARAT_STATUS) & KARAT_STATUS_BUSY_MASK) != 0;
}

static karat_status poll_status(const karat_core *core, uint32_t give_up_on) {
    for (uint32_t polls = 0; polls < core->poll_limit; polls++) {
        uint32_t status = karat__get(core, KARAT_STATUS);
        if (!(status & KARAT_STATUS_BUSY_MASK)) return KARAT_OK;
        if (status & give_up_on) return KARAT_BUSY;
    }
    return KARAT_TIMEOUT;
}

karat_status karat_wait(const karat_core *core) {
    return poll_status(core, 0);
}

karat_status karat__pause(const karat_core *core) {
    return poll_status(core, KARAT_STATUS_WANTS_MESSAGE_MASK);
}

uint32_t karat_cycles(const karat_core *core) {
    return karat__get(core, KARAT_CYCLES);
}

void karat_enable_interrupt(const karat_core *core, bool enable) {
    karat__put(core, KARAT_INTERRUPT, enable ? KARAT_INTERRUPT_ENABLE_MASK : 0);
}

void karat_clear_interrupt(const karat_core *core) {
    karat__put(core, KARAT_CONTROL, KARAT_CONTROL_CLEAR_DONE_MASK);
}

static karat_status control_and_wait(const karat_core *core, uint32_t bit) {
    karat__put(core, KARAT_CONTROL, bit);
    karat_status status = karat_wait(core);
    karat_clear_interrupt(core);
    return status;
}

karat_status karat_abort(const karat_core *core) {
    return control_and_wait(core, KARAT_CONTROL_ABORT_MASK);
}

karat_status karat_zeroize(const karat_core *core) {
    karat_status waited = control_and_wait(core, KARAT_CONTROL_ZEROIZE_MASK);
    if (waited != KARAT_OK) return waited;
    /* The core would also be idle if the write had been lost, so check the outcome. A fault clears the core too, and so
     * counts as success. */
    uint32_t status = karat__get(core, KARAT_STATUS), outcome = KARAT_FIELD(status, STATUS_OUTCOME);
    bool is_clear = outcome == KARAT_OUTCOME_ZEROIZED || outcome == KARAT_OUTCOME_FAULT;
    /* That outcome may also be an earlier one. Only the sideload pins may have filled their slot again. */
    uint32_t store = karat__get_new(core, KARAT_CAPABILITIES3), slots = KARAT_FIELD(store, CAPABILITIES3_KEY_SLOTS);
    for (uint32_t slot = 1; slot + KARAT_FIELD(store, CAPABILITIES3_SIDELOAD) < slots; slot++) {
        if (karat__get(core, KARAT_KEY_STATUS(slot)) & KARAT_KEY_STATUS_VALID_MASK) is_clear = false;
    }
    return is_clear && !(status & KARAT_STATUS_KEY_VALID_MASK) ? KARAT_OK : KARAT_REFUSED;
}

karat_status karat__write_word(const karat_core *core, karat_status status, uint32_t offset, uint32_t word) {
    if (status != KARAT_OK) return status;
    karat__put(core, offset, word);
    bool is_operand = offset >= KARAT_OPERAND(0) && offset < KARAT_RESULT(0);
    return !is_operand || karat__get(core, offset) == word ? KARAT_OK : karat__failed_write(core);
}

karat_status karat__write_window(const karat_core *core, karat_status status, uint32_t window, const uint8_t *bytes,
                                 size_t size, size_t padded_size) {
    for (size_t first = 0; first < padded_size && status == KARAT_OK; first += 4) {
        uint32_t word = 0;
        for (size_t i = first; i < first + 4 && i < size; i++) word |= (uint32_t)bytes[i] << 8 * (i - first);
        status = karat__write_word(core, status, window + (uint32_t)first, word);
        karat_wipe(&word, sizeof word);
    }
    return status;
}

karat_status karat__begin_key(const karat_core *core, uint32_t setup, bool shared) {
    if (shared && !(core->capabilities & KARAT_CAPABILITIES_KEY_SHARES_MASK)) return KARAT_UNSUPPORTED;
    setup |= karat__key_slot(core) << KARAT_KEY_SETUP_SLOT_SHIFT | (shared ? KARAT_KEY_SETUP_SHARED_MASK : 0);
    karat__put(core, KARAT_KEY_SETUP, setup);
    /* After a lost write, the key would get the slot and the purpose that were set up last. */
    karat_status status = karat__refusal(core);
    return status == KARAT_OK && karat__get(core, KARAT_KEY_SETUP) != setup ? karat__failed_write(core) : status;
}

karat_status karat__set_key(const karat_core *core, uint32_t setup, const uint8_t *key, const uint8_t *share,
                            size_t size) {
    karat_status status = karat__begin_key(core, setup, share != NULL);
    status = karat__write_window(core, status, KARAT_KEY, key, size, karat__key_bytes(core));
    if (share) status = karat__write_window(core, status, KARAT_KEY_SHARE, share, size, karat__key_bytes(core));
    karat__wipe_stack();
    return status == KARAT_OK ? karat__refusal(core) : status;
}

karat_status karat__read_result(const karat_core *core, karat_status outcome, uint32_t window, uint8_t *bytes,
                                size_t size) {
    if (outcome == KARAT_OK) {
        read_bytes(core, window, bytes, size);
        karat__wipe_stack();
        outcome = karat__refusal(core);
    }
    if (outcome != KARAT_OK) karat_wipe(bytes, size);
    return outcome;
}

karat_status karat__read_halves(const karat_core *core, karat_status outcome, uint8_t *bytes, size_t first,
                                size_t second) {
    karat_status status = karat__read_result(core, outcome, KARAT_RESULT(0), bytes, first);
    status = karat__read_result(core, status, KARAT_RESULT(1), bytes + first, second);
    if (status != KARAT_OK) karat_wipe(bytes, first);
    return status;
}
