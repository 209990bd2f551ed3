/* SPDX-License-Identifier: Apache-2.0 */

/* The known-answer self-test. Its jobs are a table that follows from the operations' descriptions. */

#include "karat_internal.h"

#define WINDOW_BYTES 128

typedef enum {
    BEGIN,       /* Begins a job of operation `first`. It is skipped unless the core has that and `second`. */
    WITH_SOURCE, /* The job is also skipped if the entropy input is tied low. */
    ON_CURVE,    /* The job is on P-256. */
    SET_UP_KEY,  /* The job loads a key of kind `first`. */
    WRITE,       /* The bytes go to address `first`. If `second` is set, zeros follow up to the size of a key. */
    COPY,        /* The operand at `first` is the last job's result at `second`. */
    RUN,         /* The job runs, with the bytes as its message, and must end with the status `first`. */
    EXPECT       /* The result at address `first` must equal the bytes, padded as for WRITE. */
} test_action;

typedef struct {
    uint8_t action;
    uint16_t first, second, size;
    const uint8_t *bytes;
} test_step;

#include "generated/karat_known_answers.h"

typedef struct {
    const karat_core *core;
    unsigned slot;
    uint32_t operation;
    bool is_on_curve, has_loaded_curve;
} test_state;

/* Gives KARAT_WRONG_ANSWER for an unexpected answer. A failure to answer at all keeps its own, more telling status. */
static karat_status expect(karat_status status, karat_status wanted) {
    if (status == wanted) return KARAT_OK;
    bool answered = status == KARAT_OK || status == KARAT_ZERO || status == KARAT_INVALID || status == KARAT_INFINITY;
    return answered ? KARAT_WRONG_ANSWER : status;
}

static karat_status run(const karat_core *core, uint32_t operation, unsigned slot, const test_step *step) {
    karat_bytes message = {step->bytes, step->size};
    karat_status status = karat__start(core, KARAT_OK, operation, slot);
    status = karat__stream(core, status, karat_message_from_bytes(&message));
    return expect(karat__finish(core, status, operation), (karat_status)step->first);
}

static karat_status compare(const karat_core *core, const test_step *step, size_t size) {
    uint8_t result[WINDOW_BYTES];
    karat_status status = karat__read_result(core, KARAT_OK, step->first, result, size);
    for (size_t i = 0; i < size && status == KARAT_OK; i++) {
        if (result[i] != (i < step->size ? step->bytes[i] : 0)) return KARAT_WRONG_ANSWER;
    }
    return status;
}

static karat_status copy(const karat_core *core, const test_step *step, size_t size) {
    uint8_t result[WINDOW_BYTES];
    karat_status status = karat__read_result(core, KARAT_OK, step->second, result, size);
    return karat__write_window(core, status, step->first, result, size, size);
}

static karat_status take_step(test_state *state, const test_step *step) {
    const karat_core *core = state->core;
    unsigned slot = state->is_on_curve ? state->slot : 0;
    size_t size = step->second ? karat__key_bytes(core) : step->size;
    if (karat__key_bytes(core) > WINDOW_BYTES) return KARAT_UNSUPPORTED;
    switch ((test_action)step->action) {
    case BEGIN:
        state->operation = step->first;
        state->is_on_curve = false;
        return karat__prepare(core, state->operation);
    case WITH_SOURCE: return KARAT_OK;
    case ON_CURVE:
        state->is_on_curve = true;
        if (state->has_loaded_curve) return KARAT_OK;
        state->has_loaded_curve = true;
        return karat_load_curve(core, state->slot, &karat_p256);
    case SET_UP_KEY: return karat__begin_key(core, step->first | slot << KARAT_KEY_SETUP_CURVE_SHIFT, false);
    case WRITE: return karat__write_window(core, KARAT_OK, step->first, step->bytes, step->size, size);
    case COPY: return copy(core, step, size);
    case RUN: return run(core, state->operation, slot, step);
    case EXPECT: return compare(core, step, size);
    }
    return KARAT_WRONG_ANSWER;
}

static karat_status test_source(const karat_core *core) {
    const uint32_t operation = KARAT_OPERATION_ENTROPY_TEST;
    if (!karat_has_operation(core, operation)) return KARAT_OK;
    karat_status started = karat__start(core, karat__prepare(core, operation), operation, 0);
    return karat__finish(core, karat__wait_for_source(core, started), operation);
}

static karat_status self_test(const karat_core *core, unsigned slot) {
    bool has_source = core->capabilities & KARAT_CAPABILITIES_ENTROPY_MASK ||
                      karat__get_new(core, KARAT_CAPABILITIES3) & KARAT_CAPABILITIES3_SOURCE_SEEN_MASK;
    test_state state = {core, slot, 0, false, false};
    karat_status status = has_source ? test_source(core) : KARAT_OK;
    bool is_skipped = false;
    for (size_t i = 0; i < sizeof steps / sizeof *steps && status == KARAT_OK; i++) {
        const test_step *step = &steps[i];
        if (step->action == BEGIN) {
            is_skipped = !karat_has_operation(core, step->first) || !karat_has_operation(core, step->second);
        }
        if (step->action == WITH_SOURCE && !has_source) is_skipped = true;
        if (!is_skipped) status = take_step(&state, step);
    }
    /* If the core has none of the operations that this driver knows, nothing was tested, and that is no pass. */
    if (status == KARAT_OK && !state.operation) return KARAT_UNSUPPORTED;
    karat_status cleared = karat__clear_first_slot(core);
    return status == KARAT_OK ? cleared : status;
}

karat_status karat_self_test(const karat_core *core, unsigned slot) {
    if (!core->capabilities) return KARAT_UNSUPPORTED;
    if (karat_is_busy(core)) return KARAT_BUSY;
    if (!core->key__) return self_test(core, slot);
    karat_core first;
    karat_select_key(&first, core, 0);
    first.key__ = 0;
    return self_test(&first, slot);
}
