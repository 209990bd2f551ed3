/* SPDX-License-Identifier: Apache-2.0 */

/* A job from its start to its finish.
 *
 * A core shows its last outcome until the next command, so the outcome alone does not tell which job it belongs to.
 * The JOB register does: a command sets it, and the driver clears it when a start fails or a finish takes the
 * outcome. */

#include "karat_internal.h"

#include "generated/karat_operations.h"

#define SOURCE_WAITS 100
#define OPERATIONS (sizeof karat__operations / sizeof *karat__operations)

/* A core of version 1.0 lacks the JOB register, and karat_core holds the value instead. */
static bool has_job_register(const karat_core *core) {
    return KARAT_FIELD(core->version, VERSION_MINOR) >= 1;
}

static void keep_in_handle(const karat_core *core, uint32_t operation) {
    /* Casting away const is safe: karat_open() wrote to this object, so only the pointer to it is constant. */
    ((karat_core *)(uintptr_t)core)->job__ = (uint8_t)operation;
}

static uint32_t open_job(const karat_core *core) {
    return has_job_register(core) ? KARAT_FIELD(karat__get(core, KARAT_JOB), JOB_OPERATION) : core->job__;
}

/* Clears JOB, and returns false if the write does not arrive. It tries twice, since a start that has already failed
 * cannot report this failure too. */
static bool close_job(const karat_core *core) {
    for (int tries = 2; tries; tries--) {
        if (has_job_register(core)) karat__put(core, KARAT_JOB, 0);
        else keep_in_handle(core, 0);
        if (open_job(core) == 0) return true;
    }
    return false;
}

/* The row of an operation, or null for one that this driver does not know. */
static const karat__operation *row_of(uint32_t operation) {
    for (size_t i = 0; i < OPERATIONS; i++) {
        if (karat__operations[i].code == operation) return &karat__operations[i];
    }
    return NULL;
}

static uint32_t family_of(uint32_t operation) {
    const karat__operation *row = row_of(operation);
    return row ? row->family : operation;
}

static bool is_among(uint32_t operation, uint32_t operations) {
    for (; operations; operations >>= 8) {
        if ((operations & 0xff) == operation || (operations & 0xff) == family_of(operation)) return true;
    }
    return false;
}

bool karat_has_operation(const karat_core *core, uint32_t operation) {
    if (operation < 16) return KARAT_FIELD(core->capabilities, CAPABILITIES_OPERATIONS) >> operation & 1;
    /* A core before version 1.2 would refuse the read. */
    bool can_tell = core->capabilities && KARAT_FIELD(core->version, VERSION_MINOR) >= 2 && operation < 48;
    return can_tell && karat__get(core, KARAT_CAPABILITIES2) >> (operation - 16) & 1;
}

bool karat__is_verifying(const karat_core *core) {
    const karat__operation *row = row_of(open_job(core));
    return row && row->is_verification;
}

void karat__void_verification(const karat_core *core) {
    if (karat__is_verifying(core)) close_job(core);
}

static karat_status prepare(const karat_core *core, bool is_supported) {
    if (!is_supported) return KARAT_UNSUPPORTED;
    if (core->key__ == KARAT_MISSING_SLOT) return KARAT_NO_SLOT;
    uint32_t status = karat__get(core, KARAT_STATUS);
    if (status & KARAT_STATUS_ALERT_MASK) return karat__acknowledge_alert(core);
    if (status & KARAT_STATUS_BUSY_MASK) return KARAT_BUSY;
    karat__put(core, KARAT_CONTROL, KARAT_CONTROL_CLEAR_REFUSAL_MASK);
    return KARAT_OK;
}

karat_status karat__prepare(const karat_core *core, uint32_t operation) {
    return prepare(core, karat_has_operation(core, operation));
}

karat_status karat__prepare_key(const karat_core *core, uint32_t kind) {
    bool is_used = false;
    for (size_t i = 0; i < OPERATIONS && !is_used; i++) {
        is_used = karat__operations[i].key_kind == kind && karat_has_operation(core, karat__operations[i].code);
    }
    return prepare(core, is_used);
}

karat_status karat__on_curve(const karat_core *core, karat_status status, unsigned slot) {
    return status == KARAT_OK && slot >= KARAT_FIELD(core->capabilities, CAPABILITIES_CURVES) ? KARAT_NO_CURVE : status;
}

karat_status karat__prepare_curve(const karat_core *core, unsigned slot) {
    return karat__on_curve(core, prepare(core, KARAT_FIELD(core->capabilities, CAPABILITIES_CURVES) != 0), slot);
}

/* Reads a value that changes when the core takes a command. With the JOB register, the change lasts even if an
 * interrupt handler finishes the job at once. */
static uint32_t command_mark(const karat_core *core) {
    if (has_job_register(core)) return karat__get(core, KARAT_JOB) & KARAT_JOB_PARITY_MASK;
    return (karat__get(core, KARAT_STATUS) & (KARAT_STATUS_BUSY_MASK | KARAT_STATUS_DONE_MASK)) != 0;
}

/* Writes the command, and makes sure that the core took it. */
static karat_status command(const karat_core *core, uint32_t operation, unsigned slot) {
    if (!has_job_register(core)) karat_clear_interrupt(core);
    uint32_t before = command_mark(core);
    karat_status status = karat__refusal(core);
    if (status != KARAT_OK) return status;
    if (!has_job_register(core)) keep_in_handle(core, operation);
    karat__put(core, KARAT_COMMAND, operation | slot << KARAT_COMMAND_CURVE_SHIFT | core->key__);
    return command_mark(core) == before ? karat__failed_write(core) : karat__refusal(core);
}

karat_status karat__start(const karat_core *core, karat_status loaded, uint32_t operation, unsigned slot) {
    karat_status status = loaded == KARAT_OK ? command(core, operation, slot) : loaded;
    /* No capabilities means that karat_open() failed. The device may not be a Karat core, so write nothing to it. */
    if (status == KARAT_OK || !core->capabilities) return status;
    /* A running job can still be finished, unless both jobs are verifications: its verdict could then be mistaken for
     * one on the signature that was just refused. */
    if (status != KARAT_BUSY) close_job(core);
    else if (family_of(open_job(core)) == family_of(operation)) karat__void_verification(core);
    return status;
}

static karat_status status_of(uint32_t outcome) {
    switch (outcome) {
    case KARAT_OUTCOME_NONE: return KARAT_NO_JOB;
    case KARAT_OUTCOME_OK: return KARAT_OK;
    case KARAT_OUTCOME_ZERO: return KARAT_ZERO;
    case KARAT_OUTCOME_UNSUPPORTED: return KARAT_UNSUPPORTED;
    case KARAT_OUTCOME_NO_KEY: return KARAT_NO_KEY;
    case KARAT_OUTCOME_ABORTED:
    case KARAT_OUTCOME_ZEROIZED: return KARAT_ABORTED;
    case KARAT_OUTCOME_INVALID: return KARAT_INVALID;
    case KARAT_OUTCOME_BAD_PARAMETER: return KARAT_BAD_PARAMETER;
    case KARAT_OUTCOME_MESSAGE_CHANGED: return KARAT_MESSAGE_CHANGED;
    case KARAT_OUTCOME_INFINITY: return KARAT_INFINITY;
    case KARAT_OUTCOME_NO_CURVE: return KARAT_NO_CURVE;
    case KARAT_OUTCOME_NO_ENTROPY: return KARAT_NO_ENTROPY;
    case KARAT_OUTCOME_STUCK_ENTROPY: return KARAT_STUCK_ENTROPY;
    case KARAT_OUTCOME_UNLUCKY_NONCE: return KARAT_UNLUCKY_NONCE;
    case KARAT_OUTCOME_FAULT: return KARAT_FAULT;
    case KARAT_OUTCOME_LOCKED: return KARAT_LOCKED;
    case KARAT_OUTCOME_NO_SLOT: return KARAT_NO_SLOT;
    case KARAT_OUTCOME_WRONG_KEY: return KARAT_WRONG_KEY;
    case KARAT_OUTCOME_NOT_PERMITTED: return KARAT_NOT_PERMITTED;
    case KARAT_OUTCOME_UNNAMED_CURVE: return KARAT_UNNAMED_CURVE;
    case KARAT_OUTCOME_BAD_PAIR: return KARAT_BAD_PAIR;
    default: return KARAT_REFUSED;
    }
}

karat_status karat__outcome(const karat_core *core, uint32_t operations) {
    if (!core->capabilities) return KARAT_UNSUPPORTED;
    uint32_t status = karat__get(core, KARAT_STATUS);
    if (status & KARAT_STATUS_ALERT_MASK) return karat__acknowledge_alert(core);
    if (status & KARAT_STATUS_BUSY_MASK) return KARAT_BUSY;
    karat__put(core, KARAT_CONTROL, KARAT_CONTROL_CLEAR_DONE_MASK | KARAT_CONTROL_CLEAR_REFUSAL_MASK);
    karat_status outcome = status_of(KARAT_FIELD(status, STATUS_OUTCOME));
    if (outcome == KARAT_FAULT || is_among(open_job(core), operations)) return outcome;
    /* A fault in JOB raises the alert only when JOB is read, and the reset that follows clears JOB. So check for an
     * alert before reporting that there is no job. */
    return karat__refusal(core) == KARAT_FAULT ? KARAT_FAULT : KARAT_NO_JOB;
}

karat_status karat__take(const karat_core *core, karat_status outcome) {
    return outcome != KARAT_OK || close_job(core) ? outcome : karat__failed_write(core);
}

karat_status karat__wait_if_started(const karat_core *core, karat_status started) {
    return started == KARAT_OK ? karat_wait(core) : started;
}

karat_status karat__finish(const karat_core *core, karat_status ran, uint32_t operations) {
    return ran == KARAT_OK ? karat__take(core, karat__outcome(core, operations)) : ran;
}

karat_status karat__wait_for_source(const karat_core *core, karat_status started) {
    karat_status status = karat__wait_if_started(core, started);
    for (int waits = 1; started == KARAT_OK && status == KARAT_TIMEOUT && waits < SOURCE_WAITS; waits++) {
        status = karat_wait(core);
    }
    return status;
}

karat_status karat__run(const karat_core *core, uint32_t operation, unsigned slot) {
    karat_status started = karat__start(core, karat__prepare(core, operation), operation, slot);
    return karat__finish(core, karat__wait_if_started(core, started), operation);
}
