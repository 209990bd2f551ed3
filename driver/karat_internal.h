/* SPDX-License-Identifier: Apache-2.0 */

/* What the driver's protocol files share. Not for applications. */

#ifndef KARAT_INTERNAL_H
#define KARAT_INTERNAL_H

#include "generated/karat_registers.h"
#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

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

/* karat_core.key__ is the bits of COMMAND that name a key slot, or this for a slot that the core lacks. */
#define KARAT_MISSING_SLOT 0xffffu

static inline uint32_t karat__key_slot(const karat_core *core) {
    return KARAT_FIELD(core->key__, COMMAND_SLOT);
}

/* Reads a register that came with the key store, or gives 0 on a core that would refuse the read. */
static inline uint32_t karat__get_new(const karat_core *core, uint32_t offset) {
    return core->capabilities && KARAT_FIELD(core->version, VERSION_MINOR) >= 5 ? karat__get(core, offset) : 0;
}

/* Zeros the stack below the caller, where the functions that it called may have left words of a secret. */
void karat__wipe_stack(void);

/* KARAT_REFUSED or KARAT_LOCKED if an access was refused since karat__prepare(), or KARAT_FAULT after an alert. */
karat_status karat__refusal(const karat_core *core);

/* Reports an alert once, as KARAT_FAULT: the core is then ready for the next job. */
karat_status karat__acknowledge_alert(const karat_core *core);

/* The status for a write that did not take effect: KARAT_FAULT after an alert, and otherwise KARAT_REFUSED. */
karat_status karat__failed_write(const karat_core *core);

/* As karat_wait(), but gives KARAT_BUSY as soon as the core wants a chunk. */
karat_status karat__pause(const karat_core *core);

/* Functions that take a status do their work only if it is KARAT_OK, and otherwise pass it on. */

/* Writes a word. An operand is read back, since after a lost write the job would run on the last job's word. */
karat_status karat__write_word(const karat_core *core, karat_status status, uint32_t offset, uint32_t word);

/* Writes `size` bytes to a window, and then zeros up to `padded_size`. */
karat_status karat__write_window(const karat_core *core, karat_status status, uint32_t window, const uint8_t *bytes,
                                 size_t size, size_t padded_size);

/* Reads `size` bytes of a result window. `bytes` is left all zeros unless this returns KARAT_OK. */
karat_status karat__read_result(const karat_core *core, karat_status outcome, uint32_t window, uint8_t *bytes,
                                size_t size);

/* Reads `first` bytes of RESULT0 and then `second` of RESULT1. All are left zeros unless this returns KARAT_OK. */
karat_status karat__read_halves(const karat_core *core, karat_status outcome, uint8_t *bytes, size_t first,
                                size_t second);

static inline bool karat__is_hash(karat_hash_function hash) {
    return hash == KARAT_SHA256 || hash == KARAT_SHA384 || hash == KARAT_SHA512;
}

/* Names the job's hash, or gives KARAT_BAD_PARAMETER if there is no such. */
static inline karat_status karat__put_hash(const karat_core *core, karat_status status, karat_hash_function hash) {
    if (status == KARAT_OK && !karat__is_hash(hash)) return KARAT_BAD_PARAMETER;
    return karat__write_word(core, status, KARAT_OPERAND(6), (uint32_t)hash);
}

karat_status karat__begin_key(const karat_core *core, uint32_t setup, bool shared);
/* Writes these bits to KEY_SETUP, and then the key. `share` is its second share, or null if it comes whole. */
karat_status karat__set_key(const karat_core *core, uint32_t setup, const uint8_t *key, const uint8_t *share,
                            size_t size);

/* karat_job.c */

/* A row of generated/karat_operations.h. */
typedef struct {
    uint8_t code;
    uint8_t family; /* The operation that it is a variant of, or else its own code. */
    uint8_t key_kind;
    bool is_verification;
} karat__operation;

/* Adds an operation to a set. A set holds up to four operation codes, one a byte, so a single code is also a set.
 * An operation stands for its variants too. */
#define KARAT_EITHER(set, operation) ((uint32_t)(set) << 8 | (operation))

/* Checks that the core has the operation and is idle, and forgets earlier refusals. */
karat_status karat__prepare(const karat_core *core, uint32_t operation);

/* As karat__prepare(), before a key is loaded: the core must have some operation on that kind of key. */
karat_status karat__prepare_key(const karat_core *core, uint32_t kind);

/* As karat__prepare(), before a curve is loaded: the core must have that slot. */
karat_status karat__prepare_curve(const karat_core *core, unsigned slot);

/* KARAT_NO_CURVE unless the core has that slot. */
karat_status karat__on_curve(const karat_core *core, karat_status status, unsigned slot);

/* Starts the job if `loaded` is KARAT_OK. Every start must call this, even one that has already failed, so that no
 * finish can then succeed on an earlier job's outcome. `operation` may have the RFC6979 bit of COMMAND. */
karat_status karat__start(const karat_core *core, karat_status loaded, uint32_t operation, unsigned slot);

karat_status karat__wait_if_started(const karat_core *core, karat_status started);

/* The same, for a job with the start-up test of the entropy input, which takes a hundred times the usual words. */
karat_status karat__wait_for_source(const karat_core *core, karat_status started);

/* Runs a job that has neither operands nor results. */
karat_status karat__run(const karat_core *core, uint32_t operation, unsigned slot);

/* Streams the message for as long as the job wants it. KARAT_OK means only that the job has ended. */
karat_status karat__stream(const karat_core *core, karat_status started, karat_message message);

/* The last job's outcome if it is among `operations` and was not taken yet; else KARAT_NO_JOB, or KARAT_BUSY.
 * Clears the interrupt. */
karat_status karat__outcome(const karat_core *core, uint32_t operations);

/* If `outcome` is KARAT_OK, marks the job as finished, so that its success is reported only once. */
karat_status karat__take(const karat_core *core, karat_status outcome);

/* karat__outcome() and karat__take() in one. */
karat_status karat__finish(const karat_core *core, karat_status ran, uint32_t operations);

/* Whether the job that awaits its finish is a verification. */
bool karat__is_verifying(const karat_core *core);

/* Leaves a verification that awaits its finish without a verdict. Does nothing to any other job. */
void karat__void_verification(const karat_core *core);

/* karat_slots.c */

/* Ends any job, and clears all but the keys from slot 1 on. `core` must work on slot 0. */
karat_status karat__clear_first_slot(const karat_core *core);

/* Whether a key goes by its curve's name, or such a key may arrive on the sideload pins. */
bool karat__wants_names(const karat_core *core);

/* karat_curve.c */

/* The bytes of p, of the curve in that slot. */
size_t karat__coordinate_bytes(const karat_core *core, unsigned slot);

/* karat_ec.c */

/* Whether a big-endian integer fits a window. */
bool karat__fits(const karat_core *core, karat_bytes value);

/* As karat__set_key(), for a big-endian integer. */
karat_status karat__set_integer_key(const karat_core *core, uint32_t setup, karat_bytes key, const karat_bytes *share);

/* Reads both results of a job that ended with `outcome`, and takes that. */
karat_status karat__get_pair(const karat_core *core, karat_status outcome, karat_pair result);

/* Writes a digest and its length. */
karat_status karat__put_digest(const karat_core *core, karat_status status, karat_bytes digest);

/* Writes a verification's public key and signature. */
karat_status karat__put_signed(const karat_core *core, karat_status status, karat_bytes x, karat_bytes y, karat_bytes r,
                               karat_bytes s);

/* Loads a key for one signature, and its nonce. Sets `has_secrets` once the key is in the core. */
karat_status karat__put_secrets(const karat_core *core, unsigned slot, karat_bytes secret, karat_bytes nonce,
                                bool *has_secrets);

/* Ends a call that used karat__put_secrets(), and passes its status on. */
karat_status karat__forget_secrets(const karat_core *core, karat_status status, bool has_secrets);

/* Each of these finishes a job that has ended, if `ran` is KARAT_OK. The second signs the digest that lies in the core
 * again for as long as the nonces are unlucky. */
karat_status karat__finish_pair(const karat_core *core, karat_status ran, karat_pair result);
karat_status karat__finish_with_retries(const karat_core *core, karat_status ran, karat_pair signature, unsigned slot);
karat_status karat__finish_verification(const karat_core *core, karat_status ran);

/* generated/karat_moduli.c: what karat_curve.c would derive from each named curve's p and n. Lowest words first. */

#define KARAT_CURVE_WORDS 17
#define KARAT_CURVE_WIDTHS 3

typedef struct {
    size_t words; /* The length of the value and of each R^2. 0 ends the table. */
    const uint32_t *value;
    const uint32_t *inverse;                       /* Modulo 2^(32 KARAT_CURVE_WORDS). */
    const uint32_t *r_squared[KARAT_CURVE_WIDTHS]; /* For each width, or null where the value does not fit. */
} karat__modulus;

extern const uint8_t karat__curve_widths[KARAT_CURVE_WIDTHS]; /* The cores' KEY_BYTES. */
extern const karat__modulus karat__named_moduli[];

#ifdef __cplusplus
}
#endif

#endif
