/* SPDX-License-Identifier: Apache-2.0 */

/* The driver's bus in a LiteX system: karat_open(&core, karat_litex_bus(ECC_BASE)), with generated/mem.h. */

#ifndef KARAT_LITEX_H
#define KARAT_LITEX_H

#include "karat.h"

static inline uint32_t karat_litex_read(void *base, uint32_t offset) {
    return ((volatile uint32_t *)base)[offset / 4];
}

static inline void karat_litex_write(void *base, uint32_t offset, uint32_t value) {
    ((volatile uint32_t *)base)[offset / 4] = value;
}

static inline karat_bus karat_litex_bus(uintptr_t base) {
    karat_bus bus = {karat_litex_read, karat_litex_write, (void *)base};
    return bus;
}

#endif
