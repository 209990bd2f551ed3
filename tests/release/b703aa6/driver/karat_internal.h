/* SPDX-License-Identifier: Apache-2.0 */

/* What the driver's protocol files share. Not for applications. */

#ifndef KARAT_INTERNAL_H
#define KARAT_INTERNAL_H

#include "generated/karat_registers.h"
#include "karat.h"

#define KARAT_FIELD(value, field) (((value) & KARAT_##field##_MASK) >> KARAT_##field##_SHIFT)

static inline uint32_t karat__get(const karat_core *core, uint32_t offset) {
    return core->bus.read(core->bus.context, offset);
}

static inline void karat__put(const karat_core *core, uint32_t offset, uint32_t value) {
    core->bus.write(core->bus.context, offset, value);
}

static inline size_t karat__key_bytes(const karat_core *core) {
    return KARAT_FIELD(core->capabilities, CAPABILITIES_KEY_BYTES);
}

static inline bool karat__has(const karat_core *core, uint32_t operation) {
    return KARAT_FIELD(core->capabilities, CAPABILITIES_OPERATIONS) >> operation & 1;
}

/* Zeros the stack below the caller, where the functions that it called may have left words of a secret. */
void karat__wipe_stack(void);

/* KARAT_REFUSED if an access was refused since karat__prepare(), or KARAT_FAULT after an alert. */
karat_status karat__refusal(const karat_core *core);

/* Checks that the core has the operation and is idle, and forgets earlier refusals. */
karat_status karat__prepare(const karat_core *core, uint32_t operation);

/* The same for any work on a curve's slot. */
karat_status karat__prepare_curve(const karat_core *core, unsigned slot);

/* Writes `size` bytes to a window, and then zeros up to `padded_size`. */
void karat__write_window(const karat_core *core, uint32_t window, const uint8_t *bytes, size_t size,
                         size_t padded_size);

karat_status karat__begin_key(const karat_core *core, uint32_t setup, bool shared);
/* `share` may be null. */
karat_status karat__set_key(const karat_core *core, uint32_t kind, const uint8_t *key, const uint8_t *share,
                            size_t size);

/* Starts the job, unless one of the writes since karat__prepare() was refused. */
karat_status karat__start(const karat_core *core, uint32_t operation);

/* As karat_wait(), but gives KARAT_BUSY as soon as the core wants a chunk. */
karat_status karat__pause(const karat_core *core);

/* Streams the message for as long as the job wants it, and gives the job's outcome. */
karat_status karat__stream(const karat_core *core, karat_message message);

/* The outcome of the last job, or KARAT_BUSY. Clears the interrupt. */
karat_status karat__outcome(const karat_core *core);

/* Waits for a job if `started` is KARAT_OK, and gives its outcome; or else `started`. */
karat_status karat__outcome_of(const karat_core *core, karat_status started);

/* Reads a result if `outcome` is KARAT_OK, and gives zeros otherwise. */
karat_status karat__read_result(const karat_core *core, karat_status outcome, uint32_t window, uint8_t *bytes,
                                size_t size);

#endif
