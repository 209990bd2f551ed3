/* SPDX-License-Identifier: Apache-2.0 */

/* What the driver's protocol files share. Not for applications. */

#ifndef KARAT_INTERNAL_H
#define KARAT_INTERNAL_H

#include "generated/karat_registers.h"
#include "karat.h"

#define KARAT_FIELD(value, field) (((value) & KARAT_##field##_MASK) >> KARAT_##field##_SHIFT)

/* Checks that the core has the operation and is idle, and forgets earlier refusals. */
karat_status karat__prepare(const karat_core *core, uint32_t operation);

/* Writes `size` bytes to a window, and then zeros up to `padded_size`. */
void karat__write_window(const karat_core *core, uint32_t window, const uint8_t *bytes, size_t size,
                         size_t padded_size);

karat_status karat__set_key(const karat_core *core, uint32_t kind, const uint8_t *key, size_t size);

/* Starts the job, unless one of the writes since karat__prepare() was refused. */
karat_status karat__start(const karat_core *core, uint32_t operation);

/* The outcome of the last job, or KARAT_BUSY. Clears the interrupt. */
karat_status karat__outcome(const karat_core *core);

/* Reads a result if `outcome` is KARAT_OK, and gives zeros otherwise. */
karat_status karat__read_result(const karat_core *core, karat_status outcome, uint32_t window, uint8_t *bytes,
                                size_t size);

#endif
