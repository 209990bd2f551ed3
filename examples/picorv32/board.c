/* SPDX-License-Identifier: Apache-2.0 */

#include "board.h"

#define CONSOLE ((volatile uint32_t *)0x10000000)
#define CORE_BASE ((void *)0x20000000)

static uint32_t bus_read(void *base, uint32_t offset) {
    return ((volatile uint32_t *)base)[offset / 4];
}

static void bus_write(void *base, uint32_t offset, uint32_t value) {
    ((volatile uint32_t *)base)[offset / 4] = value;
}

karat_bus core_bus(void) {
    return (karat_bus){bus_read, bus_write, CORE_BASE};
}

uint32_t cycles_since_reset(void) {
    uint32_t cycles;
    __asm__ volatile(".insn i 0x73, 2, %0, zero, -1024" : "=r"(cycles) : : "memory"); /* rdcycle */
    return cycles;
}

void print(const char *text) {
    while (*text) CONSOLE[0] = (uint8_t)*text++;
}

/* This processor has no divider. */
void print_number(uint32_t value) {
    uint32_t tens = (uint32_t)((uint64_t)value * 0xcccccccd >> 35);
    if (tens) print_number(tens);
    CONSOLE[0] = '0' + value - 10 * tens;
}

void leave(int status) {
    for (;;) CONSOLE[1] = (uint32_t)status;
}

void require(karat_status status) {
    if (status == KARAT_OK) return;
    print(karat_status_text(status));
    print("\n");
    leave(1);
}

void report(const char *step, bool is_right) {
    print(step);
    print(is_right ? ": ok\n" : ": WRONG\n");
    if (!is_right) leave(1);
}
