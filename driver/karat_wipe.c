/* SPDX-License-Identifier: Apache-2.0 */

/* Clears copies of secrets. */

#include "karat_internal.h"

/* This exceeds the stack frames of the driver's innermost function and a plain bus function, even unoptimised. */
#define STACK_WORDS 64

void karat_wipe(void *memory, size_t size) {
    for (size_t i = 0; i < size; i++) ((volatile uint8_t *)memory)[i] = 0;
}

static void wipe_own_frame(void) {
    volatile uint32_t frame[STACK_WORDS];
    for (size_t i = 0; i < STACK_WORDS; i++) frame[i] = 0;
    (void)frame;
}

void karat__wipe_stack(void) {
    /* The volatile pointer prevents inlining, which would put the wiped array in the caller's frame and not below
     * it. */
    void (*volatile wipe)(void) = wipe_own_frame;
    wipe();
}
