/* SPDX-License-Identifier: Apache-2.0 */

/* Runs the driver's self-test, and then a job whose end it learns by the interrupt. */

#include <generated/csr.h>
#include <generated/mem.h>
#include <generated/soc.h>
#include <irq.h>

#include "karat_litex.h"

static karat_core core;
static volatile bool has_ended;

__asm__(".section .start, \"ax\"\n.globl _start\n_start: la sp, stack_top\nj main\n.previous");

static void put(char byte) {
    while (uart_txfull_read()) {}
    uart_rxtx_write((uint8_t)byte);
}

static void print(const char *text) {
    while (*text) put(*text++);
}

/* The bench ends at a byte of 0 or 1. */
static void report(const char *step, karat_status status) {
    print(step);
    print(karat_status_text(status));
    print("\n");
    if (status != KARAT_OK) put(1);
}

__attribute__((interrupt("machine"), aligned(4))) static void on_interrupt(void) {
    if (irq_pending() & 1u << ECC_INTERRUPT) {
        karat_clear_interrupt(&core);
        has_ended = true;
    }
}

int main(void) {
    static const uint8_t scalar[KARAT_X25519_BYTES] = {1}, base_point[KARAT_X25519_BYTES] = {9};
    uint8_t public_key[KARAT_X25519_BYTES];

    report("LiteX finds the core: ", karat_open_named(&core, karat_litex_bus(ECC_BASE), "mini"));
    report("Self-test: ", karat_self_test(&core, 0));

    has_ended = false;
    csrw(mtvec, (uintptr_t)on_interrupt);
    csrs(mie, 1 << 11);
    irq_setmask(1u << ECC_INTERRUPT);
    irq_setie(1);
    karat_enable_interrupt(&core, true);
    report("X25519 has its key: ", karat_x25519_set_key(&core, scalar));
    report("X25519 starts: ", karat_x25519_start(&core, base_point));
    while (!has_ended) {}
    report("X25519 ends by interrupt: ", karat_x25519_finish(&core, public_key));
    for (;;) put(0);
}
