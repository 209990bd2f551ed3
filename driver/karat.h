/* SPDX-License-Identifier: Apache-2.0 */

/* The driver of every Karat core. C99; no heap, no operating system, no global state.
 *
 * Calls on one core must not overlap. Byte strings are in the order of their standard. */

#ifndef KARAT_H
#define KARAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KARAT_X448_BYTES 56
#define KARAT_NAME_BYTES 16

typedef enum {
    KARAT_OK = 0,
    KARAT_ZERO = 1,        /* The X448 result is all zeros: refuse it as a shared secret. */
    KARAT_BUSY = 2,        /* A job is still running. */
    KARAT_TIMEOUT = 3,     /* The core stayed busy for poll_limit reads. karat_abort() ends the job. */
    KARAT_NOT_FOUND = 4,   /* No core of a version that this driver knows answers on the bus. */
    KARAT_UNSUPPORTED = 5, /* This core lacks the operation. */
    KARAT_NO_KEY = 6,      /* No whole key of the right kind is loaded. */
    KARAT_ABORTED = 7,     /* The job was aborted, or the core zeroized. */
    KARAT_NO_JOB = 8,      /* No job has run since reset. */
    KARAT_REFUSED = 9      /* The core refused an access: something else may be using it. */
} karat_status;

/* Whole, aligned 32-bit accesses, in order. `offset` counts bytes from the core's base address. */
typedef struct {
    uint32_t (*read)(void *context, uint32_t offset);
    void (*write)(void *context, uint32_t offset, uint32_t value);
    void *context;
} karat_bus;

typedef struct {
    karat_bus bus;
    uint32_t poll_limit; /* Status reads before KARAT_TIMEOUT. May be changed after karat_open(). */
    uint32_t version;
    uint32_t capabilities;
    char name[KARAT_NAME_BYTES + 1];
} karat_core;

/* Identifies the core, and waits until it is idle. */
karat_status karat_open(karat_core *core, karat_bus bus);

const char *karat_status_text(karat_status status);

bool karat_is_busy(const karat_core *core);

/* KARAT_OK once the core is idle, or KARAT_TIMEOUT. */
karat_status karat_wait(const karat_core *core);

/* The length of the last job. */
uint32_t karat_cycles(const karat_core *core);

/* The interrupt is raised when a job ends, until it is cleared or the job's result is read. */
void karat_enable_interrupt(const karat_core *core, bool enable);
void karat_clear_interrupt(const karat_core *core);

/* Ends a running job and clears its working values. The key stays. */
karat_status karat_abort(const karat_core *core);

/* Ends a running job, and clears the key and all other data. */
karat_status karat_zeroize(const karat_core *core);

/* result = X448(scalar, u), waiting for the core. The key stays loaded, until karat_zeroize(). */
karat_status karat_x448(const karat_core *core, uint8_t result[KARAT_X448_BYTES],
                        const uint8_t scalar[KARAT_X448_BYTES], const uint8_t u[KARAT_X448_BYTES]);

/* The same in steps, none of which waits. One key serves any number of jobs.
 * `result` is zeros unless the status is KARAT_OK. */
karat_status karat_x448_set_key(const karat_core *core, const uint8_t scalar[KARAT_X448_BYTES]);
karat_status karat_x448_start(const karat_core *core, const uint8_t u[KARAT_X448_BYTES]);
karat_status karat_x448_finish(const karat_core *core, uint8_t result[KARAT_X448_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
